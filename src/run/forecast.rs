//! What a wave will do against the defense as it stands: the real steps, taken early on a copy.

use super::chronicle::Leak;
use crate::sim::{Command, Event, Game, Length, Phase, Spot};

/// A forecast that is worked out a slice at a time, so that it never holds up a frame.
#[derive(Clone, Debug)]
pub struct Forecast {
    game: Game,
    leaks_before: u32,
    outlook: Outlook,
}

/// How the waves under way, or else the next one, will end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    /// The last wave that it covers, from 1.
    pub wave: usize,
    /// How many enemies leak.
    pub leak_count: u32,
    /// Those leaks, in order.
    pub leaks: Vec<Leak>,
    /// Lives left afterward.
    pub lives: u32,
    /// For each route, the furthest spot where an enemy dies.
    pub last_stands: Vec<Spot>,
}

impl Forecast {
    /// Starts from `game`, after `purchase` if one is given. There is none if that would be refused.
    pub fn new(game: &Game, purchase: Option<Command>) -> Option<Forecast> {
        let mut game = Some(game).filter(|game| !game.phase().is_over())?.clone();
        let start = (game.phase() == Phase::Ready).then_some(Command::StartWave);
        for command in purchase.into_iter().chain(start) {
            game.apply(command).ok()?;
        }
        let outlook = Outlook { wave: game.waves_started(), ..Outlook::default() };
        Some(Forecast { leaks_before: game.leaks(), game, outlook })
    }

    /// Works until it is done or `effort` is spent. Effort is counted as in [`Game::effort`].
    pub fn work(&mut self, effort: &mut usize) {
        while self.game.phase() == Phase::Running && *effort > 0 {
            for event in self.game.step() {
                if let Event::Kill { spot, .. } = *event {
                    match self.outlook.last_stands.iter_mut().find(|stand| stand.route == spot.route) {
                        Some(stand) => stand.progress = Length::max(stand.progress, spot.progress),
                        None => self.outlook.last_stands.push(spot),
                    }
                }
            }
            Leak::collect(&self.game, &mut self.outlook.leaks);
            *effort = effort.saturating_sub(self.game.effort());
        }
        (self.outlook.leak_count, self.outlook.lives) =
            (self.game.leaks() - self.leaks_before, self.game.lives());
    }

    /// The result, once it is worked out.
    pub fn outlook(&self) -> Option<&Outlook> {
        (self.game.phase() != Phase::Running).then_some(&self.outlook)
    }
}
