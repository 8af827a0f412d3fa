//! A way to start in the middle of things, for fixtures, benchmarks and embedders.

use std::sync::Arc;

use super::command::{Mode, Refusal};
use super::enemy::Enemy;
use super::game::{Game, Phase, WaveState, by_id};
use super::rules::Rules;
use super::schedule::Arrival;
use super::units::{Coins, EnemyId, EnemyKindId, Length, SiteId, TierId, TowerId};

/// Builds a starting state. Placed towers are free, and placed enemies stand in for the first wave.
#[derive(Clone, Debug)]
pub struct Scenario {
    game: Game,
}

impl Scenario {
    /// The level's own starting state.
    pub fn new(rules: Arc<Rules>) -> Scenario {
        Scenario { game: Game::new(rules) }
    }

    /// Sets the coins held.
    pub fn coins(&mut self, coins: Coins) {
        self.game.state.coins = coins;
    }

    /// Places a tower of any tier on free ground.
    pub fn tower(&mut self, site: SiteId, tier: TierId, mode: Mode) -> Result<TowerId, Refusal> {
        self.game.check_site(site)?;
        let index = self.game.state.erect(&self.game.rules, site, tier);
        let tower = &mut self.game.state.towers[index];
        tower.mode = mode;
        Ok(tower.id)
    }

    /// Places an active enemy with full HP at `progress` along `path`.
    pub fn enemy(&mut self, kind: EnemyKindId, path: u16, progress: Length) -> EnemyId {
        self.wounded_enemy(kind, path, progress, u32::MAX)
    }

    /// Places an active enemy with at most `hp` left.
    pub fn wounded_enemy(&mut self, kind: EnemyKindId, path: u16, progress: Length, hp: u32) -> EnemyId {
        let (state, rules) = (&mut self.game.state, &*self.game.rules);
        if state.waves.is_empty() {
            state.waves.push(WaveState { started: 0, unresolved: 0 });
            (state.open_waves, state.phase) = (1, Phase::Running);
        }
        state.waves[0].unresolved += 1;
        let (id, route) = (state.schedule.next_id(), rules.route_for(path, kind));
        let arrival = Arrival { id, kind, route, due: 0, hp_percent: 100, wave: 0, summoned: false };
        let mut enemy = Enemy::new(&arrival, progress.max(0), 0, rules);
        enemy.hp = hp.min(enemy.max_hp);
        let slot = state.crowd.insert(enemy);
        if hp == 0 {
            state.resolving.push(by_id(id, slot));
        }
        id
    }

    /// The game: Running if any enemy was placed, and otherwise Ready.
    pub fn start(self) -> Game {
        self.game
    }
}
