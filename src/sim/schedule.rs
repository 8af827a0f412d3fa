//! Who enters when: the latest wave's timetable, and enemies born of others.

use std::sync::Arc;

use super::enemy::Enemy;
use super::event::Event;
use super::game::{Phase, State, WaveState};
use super::kinds::Offspring;
use super::rules::Rules;
use super::units::{Coins, EnemyId, EnemyKindId, Length, Millis, RouteId, STEP_MILLIS, quotient};

/// A pending enemy.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    /// Its number.
    pub id: EnemyId,
    /// Its kind.
    pub kind: EnemyKindId,
    /// The route that it will take.
    pub route: RouteId,
    /// When it is due, from its wave's start.
    pub due: Millis,
    /// Scales its HP.
    pub hp_percent: u32,
    pub(super) wave: u16,
    pub(super) summoned: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Schedule {
    /// Shared, so that a snapshot does not copy up to 100,000 entries.
    timetable: Arc<[Arrival]>,
    entered: usize,
    /// Enemies that enter on the next step, each at the given progress.
    pub newborn: Vec<(Arrival, Length)>,
    pub last_id: u32,
}

impl Schedule {
    pub fn pending(&self) -> &[Arrival] {
        &self.timetable[self.entered..]
    }

    /// The entries of its timetable, those that have entered included.
    pub fn len(&self) -> usize {
        self.timetable.len()
    }

    pub fn next_id(&mut self) -> EnemyId {
        self.last_id += 1;
        EnemyId(self.last_id)
    }
}

impl Rules {
    /// The enemies of wave `wave` (from 0) by due time, then by group, numbered on from `last_id`.
    pub fn timetable(&self, wave: usize, last_id: u32) -> Vec<Arrival> {
        let groups = &self.waves[wave].groups;
        let mut order: Vec<u64> = Vec::new();
        for (index, group) in (0..).zip(groups) {
            order.extend(
                (0..group.count).map(|member| u64::from(group.start + member * group.every) << 32 | index),
            );
        }
        order.sort_unstable();
        let arrival = |(key, id): (u64, u32)| {
            let group = &groups[key as u32 as usize];
            Arrival {
                id: EnemyId(id),
                kind: group.kind,
                route: self.route_for(group.path, group.kind),
                due: (key >> 32) as Millis,
                hp_percent: group.hp_percent,
                wave: wave as u16,
                summoned: false,
            }
        };
        order.into_iter().zip(last_id + 1..).map(arrival).collect()
    }
}

impl State {
    pub(super) fn start_wave(&mut self, rules: &Rules, payment: Coins) {
        let timetable = rules.timetable(self.waves.len(), self.schedule.last_id);
        let count = timetable.len() as u32;
        self.schedule.last_id += count;
        self.schedule.timetable = timetable.into();
        self.schedule.entered = 0;
        self.waves.push(WaveState { started: self.now, unresolved: count });
        self.open_waves += 1;
        self.coins += payment;
        self.phase = Phase::Running;
        self.events.push(Event::Wave { wave: self.waves.len() as u32, coins: payment });
        self.admit_due(rules);
    }

    pub(super) fn admit_due(&mut self, rules: &Rules) {
        let Some(latest) = self.waves.last() else { return };
        let elapsed = Length::from(self.now - latest.started) * Length::from(STEP_MILLIS);
        while let Some(&arrival) = self.schedule.pending().first()
            && Length::from(arrival.due) <= elapsed
        {
            self.schedule.entered += 1;
            self.admit(
                rules,
                &arrival,
                rules.enemy(arrival.kind).speed * (elapsed - Length::from(arrival.due)),
            );
        }
    }

    pub(super) fn admit_newborn(&mut self, rules: &Rules) {
        for index in 0..self.schedule.newborn.len() {
            let (arrival, progress) = self.schedule.newborn[index];
            self.admit(rules, &arrival, progress);
        }
        self.schedule.newborn.clear();
    }

    fn admit(&mut self, rules: &Rules, arrival: &Arrival, progress: Length) {
        let enemy = Enemy::new(arrival, progress, self.now, rules);
        self.events.push(Event::Spawn { enemy: enemy.id, kind: enemy.kind, spot: enemy.spot(self.now) });
        self.crowd.insert(enemy);
    }

    /// Schedules the children of `parent` for the next step. They hold the verdict from now on.
    pub(super) fn beget(&mut self, rules: &Rules, parent: &Enemy, offspring: Offspring, summoned: bool) {
        let route = rules.route_for(parent.route.path(), offspring.kind);
        // A walker born of a flyer, or the reverse, keeps the share of the way already covered.
        let covered = i128::from(parent.progress(self.now)) * i128::from(rules.route(route).length());
        let progress = quotient(covered, rules.route(parent.route).length());
        for _ in 0..offspring.count {
            let arrival = Arrival {
                id: self.schedule.next_id(),
                kind: offspring.kind,
                route,
                due: 0,
                hp_percent: parent.hp_percent,
                wave: parent.wave,
                summoned: summoned || parent.summoned,
            };
            self.schedule.newborn.push((arrival, progress));
        }
        self.waves[usize::from(parent.wave)].unresolved += offspring.count;
    }
}
