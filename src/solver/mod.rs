//! Plays levels through ordinary commands, knowing only what a player can see.
//!
//! A `Survey` ranks the sites and tries out each tower. `Climber`s then improve shopping lists by
//! trial and error, and the [`Solver`] lets the better ones replace the worse. `docs/solver.md`
//! has the whole method.

#[cfg(not(target_arch = "wasm32"))]
pub mod balance;
#[cfg(not(target_arch = "wasm32"))]
mod careless;
mod climber;
mod generator;
mod instinct;
mod line;
mod search;
mod survey;
mod tryout;
mod variation;

use crate::content::Plan;
use crate::sim::{Coins, TowerKindId};

pub use generator::Generator;
pub use search::Solver;
#[cfg(not(target_arch = "wasm32"))]
pub use search::solve;

/// What a search may do, and how long it may take.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Selects the search's choices.
    pub seed: u64,
    /// The steps to simulate. A crowded step counts as several.
    pub budget: u64,
    /// How many lines to improve side by side, which is the most cores that the search can use.
    pub width: usize,
    /// What to do once a win keeps every life.
    pub goal: Goal,
    /// The one kind of tower to buy.
    pub only: Option<TowerKindId>,
    /// Whether to buy only while the game is Ready.
    pub between_waves: bool,
}

/// What a search wants, after the most lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The fewest coins spent.
    Cheapest,
    /// The earliest kills. This is the better advice for a person, who needs room for error.
    Safest,
    /// Nothing: it stops at a win that keeps every life.
    Flawless,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            seed: 0,
            budget: 5_000_000,
            width: 8,
            goal: Goal::Cheapest,
            only: None,
            between_waves: false,
        }
    }
}

impl Options {
    /// A search short enough for a hint.
    pub fn quick() -> Options {
        Options { budget: 500_000, width: 2, goal: Goal::Safest, ..Options::default() }
    }
}

/// A win.
#[derive(Clone, Debug)]
pub struct Solution {
    /// Its commands, from the position that was searched.
    pub plan: Plan,
    /// The lives that it keeps.
    pub lives: u32,
    /// The coins that it spends.
    pub spent: Coins,
}

/// What work of this `effort` takes from a budget. Few steps of the campaign count as more than one.
fn steps_for(effort: usize) -> u64 {
    1 + effort as u64 / 256
}
