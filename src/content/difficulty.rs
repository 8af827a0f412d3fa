//! The three difficulties. They change enemies' HP and nothing else, so a player can see all of it.

use std::sync::Arc;

use super::level::Level;
use crate::sim::percent_of;

/// How tough the enemies are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    /// Less HP.
    Easy,
    /// The level file exactly as written.
    #[default]
    Normal,
    /// More HP.
    Hard,
}

impl Difficulty {
    /// Every difficulty, with its name in files.
    pub const NAMED: [(&'static str, Difficulty); 3] =
        [("easy", Difficulty::Easy), ("normal", Difficulty::Normal), ("hard", Difficulty::Hard)];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        Difficulty::NAMED[self as usize].0
    }

    /// Enemies' HP, as a percentage of the file's.
    pub fn hp_percent(self) -> u32 {
        [75, 100, 120][self as usize]
    }
}

impl Level {
    /// This level, as read from its file, at `difficulty`.
    #[must_use]
    pub fn at(mut self, difficulty: Difficulty) -> Level {
        assert!(self.difficulty == Difficulty::Normal, "a difficulty applies to the file's own numbers");
        self.difficulty = difficulty;
        for group in Arc::make_mut(&mut self.rules).waves.iter_mut().flat_map(|wave| &mut wave.groups) {
            group.hp_percent = percent_of(group.hp_percent, difficulty.hp_percent()).max(1);
        }
        self
    }
}
