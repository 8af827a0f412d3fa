//! The levels and the catalog that ship inside the game.

use std::sync::LazyLock;

use super::level::Level;
use crate::format::{Json, parse};

const LEVELS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

pub(super) static TOWERS: LazyLock<Json> = LazyLock::new(|| asset(include_str!("../../assets/towers.json")));
pub(super) static ENEMIES: LazyLock<Json> =
    LazyLock::new(|| asset(include_str!("../../assets/enemies.json")));

/// The game's own towers, then its enemies, each by name.
pub fn catalog() -> [&'static Json; 2] {
    [&TOWERS, &ENEMIES]
}

fn asset(text: &str) -> Json {
    parse("catalog", text).unwrap_or_else(|error| panic!("{error}"))
}

/// A level in `assets/levels`. One whose file is named `NN-id.json` is level NN of the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn {
    /// What names it on the command line, in links and in saved progress.
    pub id: &'static str,
    /// Its place in the campaign, from 1.
    pub number: Option<u8>,
    /// Its file.
    pub text: &'static str,
}

impl BuiltIn {
    /// Every built-in level in play order: those that stand apart, then the campaign.
    pub fn all() -> impl Iterator<Item = BuiltIn> {
        BuiltIn::files().filter(|level| level.number.is_none()).chain(BuiltIn::campaign())
    }

    /// The campaign, in order.
    pub fn campaign() -> impl Iterator<Item = BuiltIn> {
        BuiltIn::files().filter(|level| level.number.is_some())
    }

    fn files() -> impl Iterator<Item = BuiltIn> {
        LEVELS.iter().map(|&(stem, text)| {
            let numbered = stem.split_once('-').and_then(|(number, id)| Some((number.parse().ok()?, id)));
            BuiltIn {
                id: numbered.map_or(stem, |(_, id)| id),
                number: numbered.map(|(number, _)| number),
                text,
            }
        })
    }

    /// The built-in level with this id.
    pub fn find(id: &str) -> Option<BuiltIn> {
        BuiltIn::files().find(|level| level.id == id)
    }

    /// Reads it with the same reader as any other level.
    pub fn load(self) -> Level {
        Level::read(self.id, self.text).unwrap_or_else(|error| panic!("a built-in level is faulty: {error}"))
    }
}
