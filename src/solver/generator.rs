//! Proves a random level winnable, with a player too simple ever to need tuning.
//!
//! It shares nothing with the search, so a better search never changes a generated level.

use crate::content::{Level, Order, Plan, random_level};
use crate::format::Json;
use crate::sim::{Command, Game, Phase, Reach, SiteId};

/// The towers that the player builds, in turn. A failed attempt starts one further along.
const REPERTOIRE: [&str; 7] = ["basic", "cannon", "sniper", "storm", "frost", "ember", "basic"];
const ATTEMPTS_PER_PURSE: usize = REPERTOIRE.len();

/// Makes a random board level, and a plan that wins it.
///
/// The board and the waves depend on the number alone. If the player cannot win, only the starting
/// coins rise, until it can.
pub struct Generator {
    /// The level and the attempt at it.
    draft: (Level, Plan),
    game: Game,
    attempts: usize,
}

impl Generator {
    /// The generator of the map with this number.
    pub fn new(seed: u64) -> Generator {
        let level = compile(&random_level(seed));
        Generator { game: Game::new(level.rules.clone()), draft: (level, Plan::default()), attempts: 0 }
    }

    /// Works for about `effort`, in the units of [`Game::effort`].
    pub fn work(&mut self, effort: usize) {
        let mut done = 0;
        while done < effort && self.result().is_none() {
            match self.game.phase() {
                Phase::Running => _ = self.game.step(),
                Phase::Ready => {
                    done += 8 * self.game.rules().sites.len();
                    match self.purchase().filter(|&command| self.game.apply(command).is_ok()) {
                        Some(command) => self.draft.1.orders.push(Order::now(&self.game, command)),
                        None => _ = self.game.apply(Command::StartWave),
                    }
                }
                Phase::Won | Phase::Lost => self.try_again(),
            }
            done += self.game.effort();
        }
    }

    /// The level and its winning plan, once they are ready.
    pub fn result(&self) -> Option<&(Level, Plan)> {
        (self.game.phase() == Phase::Won).then_some(&self.draft)
    }

    fn try_again(&mut self) {
        let (level, plan) = &mut self.draft;
        self.attempts += 1;
        if self.attempts.is_multiple_of(ATTEMPTS_PER_PURSE) {
            *level = compile(&level.source.clone().with("coins", level.rules.coins as u32 / 40 * 50 + 50));
        }
        plan.orders.clear();
        self.game = Game::new(level.rules.clone());
    }

    /// Spreads out to a few towers, then upgrades the cheapest, and builds again when that is dear.
    fn purchase(&self) -> Option<Command> {
        let (game, rules) = (&self.game, self.game.rules());
        let built = game.towers().len();
        let upgrades = game.towers().iter().filter_map(|tower| {
            let next = rules.tier(*rules.tier(tower.tier).next.first()?);
            Some((next.cost, Command::Upgrade(tower.site, next.form)))
        });
        let upgrade = upgrades.min_by_key(|&(cost, _)| cost).map(|(_, command)| command);
        if upgrade.is_some() && built >= 4 + game.waves_started() / 3 {
            return upgrade;
        }
        let kind = rules.tower_named(REPERTOIRE[(built + self.attempts) % REPERTOIRE.len()])?;
        let road_in_range = |site: &SiteId| {
            let spans =
                rules.coverage(rules.sites[site.index()].position, rules.base_tier(kind).range, Reach::Both);
            spans.map(|span| span.to - span.from).sum::<i64>()
        };
        let free = (0..rules.sites.len() as u32).map(SiteId).filter(|&site| game.check_site(site).is_ok());
        free.max_by_key(road_in_range).map(|site| Command::Build(site, kind))
    }
}

fn compile(file: &Json) -> Level {
    Level::compile(file).unwrap_or_else(|_| panic!("a generated level is faulty"))
}
