//! What the timeline and the report need to know about a run's past.

use super::history::Moment;
use crate::sim::{Coins, EnemyId, EnemyKindId, Event, Game, STEPS_PER_SECOND, Spot, Tick, Tower};

/// A level can be written to leak millions, and nobody reads that list.
const MOST_LEAKS: usize = 10_000;

/// An enemy that reached the keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leak {
    /// When.
    pub tick: Tick,
    /// Its wave, from 0.
    pub wave: usize,
    /// Which one.
    pub enemy: EnemyId,
    /// Its kind.
    pub kind: EnemyKindId,
    /// The end of its route.
    pub spot: Spot,
    /// The HP that it had left.
    pub hp: u32,
}

impl Leak {
    /// Adds those of the latest step of `game` to `leaks`, in ID order.
    pub(super) fn collect(game: &Game, leaks: &mut Vec<Leak>) {
        for event in game.events() {
            if let Event::Leak { enemy, kind, spot, hp, wave, .. } = *event
                && leaks.len() < MOST_LEAKS
            {
                leaks.push(Leak { tick: game.now(), wave: wave as usize - 1, enemy, kind, spot, hp });
            }
        }
    }
}

/// The player's purse and lives at one time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// When.
    pub tick: Tick,
    /// Coins held.
    pub coins: Coins,
    /// Lives left.
    pub lives: u32,
}

/// Notes taken as a run goes.
#[derive(Clone, Debug, Default)]
pub struct Chronicle {
    /// Every leak, in order.
    pub leaks: Vec<Leak>,
    /// At most one a second, and only when something changed.
    pub samples: Vec<Sample>,
    /// Each sold tower as it last stood, and the moment before the sale.
    pub sold: Vec<(Moment, Tower)>,
}

impl Chronicle {
    pub(super) fn note_step(&mut self, game: &Game) {
        Leak::collect(game, &mut self.leaks);
        let sample = Sample { tick: game.now(), coins: game.coins(), lives: game.lives() };
        let stale = |last: &Sample| (last.coins, last.lives) != (sample.coins, sample.lives);
        let due = sample.tick.is_multiple_of(STEPS_PER_SECOND) || game.phase().is_over();
        if self.samples.last().is_none_or(|last| due && stale(last)) {
            self.samples.push(sample);
        }
    }

    pub(super) fn forget_after(&mut self, moment: Moment) {
        self.leaks.retain(|leak| leak.tick <= moment.tick);
        self.samples.retain(|sample| sample.tick <= moment.tick);
        self.sold.retain(|(before, _)| before.commands < moment.commands);
    }
}
