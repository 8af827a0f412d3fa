//! Learns what a tower is worth against an enemy by marching a group of them past it.
//!
//! This is the solver's only knowledge of weapons, so it copes with kinds that it has never seen.

use std::sync::Arc;

use crate::sim::{
    Command, Game, Group, Mode, Phase, Point, Route, Rules, Scenario, Site, SiteId, Tick, TierId, UNIT, Wave,
};

const MOST_ENEMIES: u32 = 24;
const MOST_STEPS: Tick = 300;
/// The level's limits hold for its own roads. On this one, a summoner could fill the memory.
const MOST_EFFORT: usize = 5000;

/// One tower beside a straight road.
pub(super) struct Tryout(Game);

impl Tryout {
    /// `ground` is a copy of the rules, which each tryout lays out anew.
    pub fn new(ground: &mut Arc<Rules>, tier: TierId, group: Group) -> Option<Tryout> {
        let rules = Arc::make_mut(ground);
        let range = rules.tier(tier).range;
        // The road goes on past the tower's range, so that burns have time to act.
        let road = [Point::default(), Point { x: 4 * range, y: 0 }];
        rules.routes = vec![Route::new(&road, false)?, Route::new(&road, true)?];
        rules.sites = vec![Site { position: Point { x: range, y: range / 4 }, obstacle: None }];
        // Tougher enemies keep a strong tower from running out of work.
        let (count, hp_percent) = (group.count.min(MOST_ENEMIES), group.hp_percent.max(200));
        let groups = vec![Group { count, hp_percent, start: 0, path: 0, ..group }];
        (rules.waves, rules.lives) = (vec![Wave { groups, bonus: 0 }], u32::MAX);

        let mut scenario = Scenario::new(ground.clone());
        scenario.tower(SiteId(0), tier, Mode::First).ok()?;
        let mut game = scenario.start();
        game.apply(Command::StartWave).ok()?;
        Some(Tryout(game))
    }

    /// Takes a step, and returns the effort.
    pub fn advance(&mut self) -> usize {
        self.0.step();
        self.0.effort()
    }

    /// Once it is over, the damage done for each unit of range.
    pub fn worth(&self) -> Option<f32> {
        let (game, tower) = (&self.0, &self.0.towers()[0]);
        let range = tower.range(game.rules()) as f32 / UNIT as f32;
        (game.phase() != Phase::Running || game.now() >= MOST_STEPS || game.effort() > MOST_EFFORT)
            .then_some(tower.damage_dealt as f32 / range)
    }
}
