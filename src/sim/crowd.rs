//! The enemies on the field, kept in order of progress along each route.
//!
//! A circle covers a few spans of progress, so "who is in range" is two binary searches for each
//! span, however many enemies there are.

use std::ops::{Index, Range, RangeInclusive};

use super::enemy::{Enemy, Status};
use super::kinds::Reach;
use super::ranking::Rankings;
use super::route::Span;
use super::rules::Rules;
use super::units::{EnemyId, Length, Point, Tick};

/// Where an enemy is stored. It is reused once the enemy has gone.
pub(super) type Slot = u32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub progress: Length,
    pub id: EnemyId,
    pub slot: Slot,
}

impl Entry {
    fn order(&self) -> (Length, EnemyId) {
        (-self.progress, self.id)
    }
}

/// The enemies on one route, leader first, with ties by ID.
#[derive(Clone, Debug, Default)]
pub(super) struct Lane {
    pub entries: Vec<Entry>,
    pub rankings: Rankings,
}

impl Lane {
    /// The progress from its hindmost enemy to its leader, unless it is empty.
    pub fn stretch(&self) -> Option<RangeInclusive<Length>> {
        Some(self.entries.last()?.progress..=self.entries.first()?.progress)
    }

    /// The positions of the entries with progress in `from..=to`.
    pub fn between(&self, from: Length, to: Length) -> Range<usize> {
        let start = self.entries.partition_point(|entry| entry.progress > to);
        match self.entries.get(start) {
            Some(entry) if entry.progress >= from => {
                start..start + self.entries[start..].partition_point(|entry| entry.progress >= from)
            }
            _ => start..start,
        }
    }

    /// Few enemies overtake in one step, so insertion sort is nearly free. It hands over to a
    /// general sort when a dense crowd of mixed speeds would make it quadratic.
    fn sort(&mut self) {
        let entries = &mut self.entries[..];
        let mut budget = 8 * entries.len();
        for next in 1..entries.len() {
            if entries[next].order() > entries[next - 1].order() {
                continue;
            }
            let (overtaker, mut place) = (entries[next], next);
            while place > 0 && overtaker.order() < entries[place - 1].order() {
                entries[place] = entries[place - 1];
                place -= 1;
            }
            entries[place] = overtaker;
            match budget.checked_sub(next - place) {
                Some(left) => budget = left,
                None => return entries.sort_unstable_by_key(Entry::order),
            }
        }
    }
}

/// An enemy that has resolved stays here until the next step, so that its last move can be drawn.
#[derive(Clone, Debug, Default)]
pub(super) struct Crowd {
    pub enemies: Vec<Enemy>,
    pub lanes: Vec<Lane>,
    free: Vec<Slot>,
}

impl Index<Slot> for Crowd {
    type Output = Enemy;

    fn index(&self, slot: Slot) -> &Enemy {
        &self.enemies[slot as usize]
    }
}

impl Crowd {
    pub fn new(rules: &Rules) -> Crowd {
        Crowd { lanes: vec![Lane::default(); rules.routes.len()], ..Crowd::default() }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Enemy> {
        self.lanes.iter().flat_map(|lane| &lane.entries).map(|entry| &self[entry.slot])
    }

    /// The lane is out of order until the next `sort`.
    pub fn insert(&mut self, enemy: Enemy) -> Slot {
        let slot = self.free.pop().unwrap_or(self.enemies.len() as Slot);
        self.lanes[enemy.route.index()].entries.push(Entry { progress: enemy.progress, id: enemy.id, slot });
        match self.enemies.get_mut(slot as usize) {
            Some(vacant) => *vacant = enemy,
            None => self.enemies.push(enemy),
        }
        slot
    }

    /// Drops the resolved and moves the rest. Lists in `restless` those that burn or have abilities.
    pub fn advance(&mut self, rules: &Rules, now: Tick, restless: &mut Vec<Slot>) {
        for (lane, route) in self.lanes.iter_mut().zip(&rules.routes) {
            lane.entries.retain_mut(|entry| {
                let enemy = &mut self.enemies[entry.slot as usize];
                if enemy.status != Status::Active {
                    self.free.push(entry.slot);
                    return false;
                }
                let kind = rules.enemy(enemy.kind);
                (enemy.previous_progress, enemy.previous_hp) = (enemy.progress, enemy.hp);
                enemy.progress = route.length().min(enemy.progress + enemy.stride(kind, now));
                enemy.underground = kind.is_underground(enemy.progress);
                entry.progress = enemy.progress;
                if !kind.abilities.is_empty() || enemy.burn.fire.at(now) > 0 {
                    restless.push(entry.slot);
                }
                true
            });
        }
    }

    pub fn sort(&mut self) {
        for lane in &mut self.lanes {
            lane.sort();
            lane.rankings.forget();
        }
    }

    /// Changes anything about an enemy but its place, and keeps the rankings true.
    pub fn update<T>(&mut self, slot: Slot, change: impl FnOnce(&mut Enemy) -> T) -> T {
        let enemy = &mut self.enemies[slot as usize];
        let result = change(enemy);
        let lane = &mut self.lanes[enemy.route.index()];
        if lane.rankings.in_use() {
            let place = lane.entries.partition_point(|entry| entry.order() < (-enemy.progress, enemy.id));
            lane.rankings.update(place, enemy, slot);
        }
        result
    }

    /// The enemies within reach on `span`, leader first.
    pub fn on(&self, span: Span) -> impl Iterator<Item = Slot> + '_ {
        let lane = &self.lanes[span.route.index()];
        let entries = &lane.entries[lane.between(span.from, span.to)];
        entries.iter().map(|entry| entry.slot).filter(|&slot| self[slot].is_within_reach())
    }

    /// The enemies within reach in a circle.
    pub fn around<'a>(
        &'a self,
        rules: &'a Rules,
        center: Point,
        radius: Length,
        reach: Reach,
    ) -> impl Iterator<Item = Slot> + 'a {
        rules
            .routes_in(reach)
            .filter_map(|(id, route)| Some((id, route, self.lanes[id.index()].stretch()?)))
            .flat_map(move |(id, route, stretch)| route.spans(id, center, radius, stretch))
            .flat_map(|span| self.on(span))
    }
}
