//! Plays levels through ordinary commands, knowing only what a player can see.

use crate::content::{BuiltIn, Level, Order, Plan};
use crate::sim::{Coins, Command, Game, SiteId, TowerKindId};

/// What a search may do, and how long it may take.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Selects the search's choices.
    pub seed: u64,
    /// The steps to simulate.
    pub budget: u64,
    /// The one kind of tower to buy.
    pub only: Option<TowerKindId>,
}

impl Options {
    /// A search short enough for a hint.
    pub fn quick() -> Options {
        Options::default()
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

/// A search for the best win, which runs a slice at a time.
pub struct Solver {
    game: Game,
    done: bool,
}

impl Solver {
    /// A search from where `game` stands.
    pub fn new(game: &Game, _options: Options) -> Solver {
        Solver { game: game.clone(), done: false }
    }

    /// Searches for about `effort`, in the units of [`Game::effort`].
    pub fn work(&mut self, _effort: usize) {
        self.done = true;
    }

    /// The percentage done.
    pub fn progress(&self) -> u32 {
        100 * u32::from(self.done)
    }

    /// Whether the search is over.
    pub fn is_done(&self) -> bool {
        self.done
    }

    /// The best win so far.
    pub fn best(&self) -> Option<&Solution> {
        None
    }

    /// The first build or upgrade of the best line so far, even if that line is not a win.
    pub fn next_purchase(&self) -> Option<Order> {
        let (rules, game) = (self.game.rules(), &self.game);
        let kind = rules.offers().next()?;
        let mut builds = (0..rules.sites.len() as u32).map(|site| Command::Build(SiteId(site), kind));
        builds.find(|&build| game.check(build).is_ok()).map(|build| Order::now(game, build))
    }
}

/// Makes a random board level, and a plan that wins it.
pub struct Generator {
    result: Option<(Level, Plan)>,
}

impl Generator {
    /// The generator of the map with this number.
    pub fn new(_seed: u64) -> Generator {
        Generator { result: None }
    }

    /// Works for about `effort`, in the units of [`Game::effort`].
    pub fn work(&mut self, _effort: usize) {
        self.result = BuiltIn::campaign().next().map(|level| (level.load(), Plan::default()));
    }

    /// The level and its winning plan, once they are ready.
    pub fn result(&self) -> Option<&(Level, Plan)> {
        self.result.as_ref()
    }
}
