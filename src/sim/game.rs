//! The state of a run, what can be read from it, and the order of a step.

use std::sync::Arc;

use super::auras::Aura;
use super::crowd::{Crowd, Slot};
use super::enemy::{Enemy, Status};
use super::event::Event;
use super::plots::Plots;
use super::projectile::Projectile;
use super::rules::Rules;
use super::schedule::{Arrival, Schedule};
use super::tower::Tower;
use super::units::{Coins, EnemyId, SiteId, Tick};

/// Where a run stands. Pausing belongs to the clock, not to the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the next wave, with time standing still.
    #[default]
    Ready,
    /// A wave is under way.
    Running,
    /// The last wave has resolved, with lives left.
    Won,
    /// No lives are left.
    Lost,
}

impl Phase {
    /// Whether the verdict is in.
    pub fn is_over(self) -> bool {
        matches!(self, Phase::Won | Phase::Lost)
    }
}

/// One run of a level. Cloning it takes a snapshot.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) rules: Arc<Rules>,
    pub(super) state: State,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct WaveState {
    pub started: Tick,
    /// Its enemies that are pending or active.
    pub unresolved: u32,
}

/// Kept apart from the rules so that a step can change one while it reads the other.
#[derive(Clone, Debug, Default)]
pub(super) struct State {
    pub phase: Phase,
    pub now: Tick,
    pub coins: Coins,
    pub lives: u32,
    pub kills: u32,
    pub leaks: u32,
    /// One for each wave that has started.
    pub waves: Vec<WaveState>,
    pub open_waves: u32,
    pub schedule: Schedule,
    pub crowd: Crowd,
    /// In build order, which is ID order.
    pub towers: Vec<Tower>,
    pub towers_built: u32,
    pub plots: Plots,
    pub auras: Vec<Aura>,
    pub projectiles: Vec<Projectile>,
    pub events: Vec<Event>,
    // Working lists. They are empty between steps, and kept so that a step allocates nothing.
    pub restless: Vec<Slot>,
    pub victims: Vec<Slot>,
    /// Enemies about to resolve, each packed by [`by_id`].
    pub resolving: Vec<u64>,
    pub cleared: Vec<u64>,
}

/// Packs an enemy so that sorting puts it in ID order, and `as Slot` gets the slot back.
pub(super) fn by_id(id: EnemyId, slot: Slot) -> u64 {
    u64::from(id.0) << 32 | u64::from(slot)
}

impl Game {
    /// A run in Ready, before its first wave.
    pub fn new(rules: Arc<Rules>) -> Game {
        let state =
            State { coins: rules.coins, lives: rules.lives, crowd: Crowd::new(&rules), ..State::default() };
        Game { rules, state }
    }

    /// Advances 0.1 s and returns what happened. Outside [`Phase::Running`] it does nothing.
    pub fn step(&mut self) -> &[Event] {
        let (state, rules) = (&mut self.state, &*self.rules);
        state.events.clear();
        if state.phase == Phase::Running {
            state.now += 1;
            state.move_enemies(rules);
            state.fire_towers(rules);
            state.fly_projectiles(rules);
            state.run_effects(rules);
            state.resolve_kills(rules);
            state.resolve_leaks(rules);
            state.judge(rules);
        }
        &state.events
    }

    /// What the latest step or accepted command did.
    pub fn events(&self) -> &[Event] {
        &self.state.events
    }

    /// Roughly what the latest step cost, for budgets that must come out the same on every machine.
    pub fn effort(&self) -> usize {
        let state = &self.state;
        let enemies: usize = state.crowd.lanes.iter().map(|lane| lane.entries.len()).sum();
        8 + enemies + state.towers.len() + 4 * (state.projectiles.len() + state.events.len())
    }

    /// Roughly the memory that a snapshot adds to an `earlier` one, in enemies' worth. Slots count even once
    /// they are vacant.
    pub fn footprint(&self, earlier: &Game) -> usize {
        let state = &self.state;
        // Snapshots of one wave share its timetable.
        let timetable = if earlier.waves_started() < self.waves_started() { state.schedule.len() } else { 0 };
        let small = state.events.len() + timetable + state.schedule.newborn.len() + state.waves.len();
        state.crowd.enemies.len() + state.towers.len() + state.projectiles.len() + small / 4
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Where it stands.
    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    /// Steps taken since the first wave started.
    pub fn now(&self) -> Tick {
        self.state.now
    }

    /// Coins held.
    pub fn coins(&self) -> Coins {
        self.state.coins
    }

    /// Lives left.
    pub fn lives(&self) -> u32 {
        self.state.lives
    }

    /// Enemies killed.
    pub fn kills(&self) -> u32 {
        self.state.kills
    }

    /// Enemies leaked.
    pub fn leaks(&self) -> u32 {
        self.state.leaks
    }

    /// How many waves have started.
    pub fn waves_started(&self) -> usize {
        self.state.waves.len()
    }

    /// How many waves have been survived.
    pub fn waves_cleared(&self) -> u32 {
        self.state.waves.len() as u32 - self.state.open_waves
    }

    /// When wave `wave` (from 0) started, if it has.
    pub fn wave_start(&self, wave: usize) -> Option<Tick> {
        self.state.waves.get(wave).map(|wave| wave.started)
    }

    /// The enemies of the latest wave that have yet to enter, in order.
    pub fn pending(&self) -> &[Arrival] {
        self.state.schedule.pending()
    }

    /// The active enemies, route by route.
    pub fn enemies(&self) -> impl Iterator<Item = &Enemy> {
        self.recent_enemies().filter(|enemy| enemy.status == Status::Active)
    }

    /// The active enemies, and those that resolved on the latest step.
    pub fn recent_enemies(&self) -> impl Iterator<Item = &Enemy> {
        self.state.crowd.iter()
    }

    /// The towers, in build order.
    pub fn towers(&self) -> &[Tower] {
        &self.state.towers
    }

    /// The tower on `site`.
    pub fn tower_at(&self, site: SiteId) -> Option<&Tower> {
        self.state.tower_index_at(&self.rules, site).map(|index| &self.state.towers[index])
    }

    /// The projectiles in flight, and those that landed on the latest step.
    pub fn projectiles(&self) -> &[Projectile] {
        &self.state.projectiles
    }
}

impl State {
    fn move_enemies(&mut self, rules: &Rules) {
        self.crowd.advance(rules, self.now, &mut self.restless);
        self.admit_due(rules);
        self.admit_newborn(rules);
        self.crowd.sort();
    }

    pub fn tower_index_at(&self, rules: &Rules, site: SiteId) -> Option<usize> {
        self.plots.tower_on(rules, site)?.find_in(&self.towers)
    }
}
