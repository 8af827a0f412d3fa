//! Measures whether a level is fair and interesting. `docs/balance.md` says what each figure should be.

use std::sync::Arc;

pub use super::careless::careless_percent;
use super::{Goal, Options, Solution, solve};
use crate::content::{Difficulty, Level, Plan};
use crate::run::play_out;
use crate::sim::{Coins, Game, Phase, Rules, Tier, TowerKindId};

const CARELESS_GAMES: u64 = 200;

/// What the measurements found on one level.
#[derive(Clone, Debug)]
pub struct Report {
    /// The best win found on easy, normal and hard.
    pub wins: [Option<Solution>; 3],
    /// The best win found on normal with 10% fewer coins, buying only between waves.
    pub frugal: Option<Solution>,
    /// Whether the level is lost with no towers, even on easy.
    pub needs_towers: bool,
    /// The percentage of games that the careless player wins on normal.
    pub careless_percent: u64,
    /// The kinds that keep every life on hard by themselves.
    pub sufficient_kinds: Vec<TowerKindId>,
}

impl Report {
    /// Measures `level`, as read from its file, with the seed and budget of `options` for each search.
    pub fn measure(level: &Level, options: Options) -> Report {
        let search = |rules: &Arc<Rules>, options| solve(&Game::new(rules.clone()), options, &mut |_| {});
        let [easy, normal, hard] =
            Difficulty::NAMED.map(|(_, difficulty)| level.clone().at(difficulty).rules);
        let flawless = Options { goal: Goal::Flawless, ..options };
        let suffices = |&kind: &TowerKindId| {
            search(&hard, Options { only: Some(kind), ..flawless }).is_some_and(|win| win.lives == hard.lives)
        };
        Report {
            wins: [search(&easy, flawless), search(&normal, options), search(&hard, flawless)],
            frugal: search(&with_fewer_coins(&normal), Options { between_waves: true, ..flawless }),
            needs_towers: outcome(&easy, &Plan::default()).phase() == Phase::Lost,
            careless_percent: careless_percent(&normal, CARELESS_GAMES),
            sufficient_kinds: hard.offers().filter(suffices).collect(),
        }
    }
}

/// The game at the end of `plan`.
pub fn outcome(rules: &Arc<Rules>, plan: &Plan) -> Game {
    let mut game = Game::new(rules.clone());
    _ = play_out(&mut game, plan, None, |_, _| Ok::<(), ()>(()));
    game
}

/// `rules` with 10% fewer coins from every source. Counting in tenths of a coin keeps that exact.
pub fn with_fewer_coins(rules: &Rules) -> Arc<Rules> {
    let mut rules = rules.clone();
    rules.coins *= 9;
    rules.waves.iter_mut().for_each(|wave| wave.bonus *= 9);
    rules.tiers.iter_mut().for_each(|tier| tier.cost *= 10);
    for enemy in &mut rules.enemies {
        (enemy.reward, enemy.steals) = (9 * enemy.reward, 10 * enemy.steals);
    }
    Arc::new(rules)
}

/// `plan` with no commands after the first two thirds of the waves, rounded up.
pub fn cut_short(rules: &Rules, plan: &Plan) -> Plan {
    let last = (2 * rules.waves.len()).div_ceil(3) as u32;
    Plan { orders: plan.orders.iter().copied().filter(|order| order.wave <= last).collect() }
}

/// The coins spent on each kind, and the final forms reached, over any number of games.
#[derive(Clone, Debug, Default)]
pub struct Usage {
    /// Each kind on offer, by name.
    pub coins: Vec<(String, Coins)>,
    /// Each final form on offer, by name, and how many towers took it.
    pub forms: Vec<(String, u64)>,
}

impl Usage {
    /// Counts the towers that stand in `game`.
    pub fn add(&mut self, game: &Game) {
        let rules = game.rules();
        for tier in rules.tiers.iter().filter(|tier| rules.towers[tier.kind.index()].on_offer) {
            self.count(rules, tier, 0, 0);
        }
        for tower in game.towers() {
            self.count(rules, rules.tier(tower.tier), tower.spent, 1);
        }
    }

    fn count(&mut self, rules: &Rules, tier: &Tier, coins: Coins, towers: u64) {
        let tally = |list: &mut Vec<(String, u64)>, name: &String, amount| match list
            .iter_mut()
            .find(|(known, _)| known == name)
        {
            Some((_, total)) => *total += amount,
            None => list.push((name.clone(), amount)),
        };
        tally(&mut self.coins, &rules.towers[tier.kind.index()].name, coins);
        if let Some(form) = tier.form {
            tally(&mut self.forms, &rules.forms[form.index()], towers);
        }
    }
}
