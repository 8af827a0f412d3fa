//! The enemies on the field, kept in order of progress along each route.
//!
//! A circle covers a few spans of progress, so "who is in range" is two binary searches for each
//! span, however many enemies there are.

use std::ops::Index;

use super::enemy::{Enemy, Spot, Status};
use super::kinds::Reach;
use super::ranking::Rankings;
use super::route::{Span, Stretch};
use super::rules::Rules;
use super::units::{EnemyId, Length, Point, Tick, count_near};

/// Where an enemy is stored. It is reused once the enemy has gone.
pub(super) type Slot = u32;

/// A circle to look for enemies in.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub center: Point,
    pub radius: Length,
    pub reach: Reach,
    /// No route meets the circle outside this.
    pub stretch: Stretch,
}

impl Area {
    pub fn new(center: Point, radius: Length, reach: Reach) -> Area {
        Area { center, radius, reach, stretch: Stretch::ALL }
    }
}

/// Looks at an enemy, and tells whether to go on.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&Entry) -> bool;

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub progress: Length,
    /// Its stride while it is only walking. Otherwise zero, and each step looks at the enemy itself.
    cruise: Length,
    pub id: EnemyId,
    pub slot: Slot,
}

impl Entry {
    fn of(enemy: &Enemy, slot: Slot, now: Tick) -> Entry {
        Entry { progress: enemy.progress(now), cruise: 0, id: enemy.id, slot }
    }

    fn order(&self) -> (Length, EnemyId) {
        (-self.progress, self.id)
    }

    #[inline(always)]
    fn leads(&self, other: &Entry) -> bool {
        self.progress > other.progress || self.progress == other.progress && self.id.0 < other.id.0
    }
}

/// The enemies on one route, leader first, with ties by ID.
#[derive(Clone, Debug, Default)]
pub(super) struct Lane {
    pub entries: Vec<Entry>,
    pub rankings: Rankings,
    /// Where the latest search ended. Those of one shot lie close together.
    pub bookmark: usize,
    /// How many entries at the front are known to be in order.
    sorted: usize,
}

impl Lane {
    /// The part of `stretch` from its hindmost enemy to its leader, if there is any.
    pub fn occupied(&self, stretch: Stretch) -> Option<Stretch> {
        let from = stretch.from.max(self.entries.last()?.progress);
        let to = stretch.to.min(self.entries.first()?.progress);
        (from <= to).then_some(Stretch { from, to })
    }

    /// How many entries are beyond `progress`. It is quick if that is close to `guess`.
    pub fn beyond(&self, progress: Length, guess: usize) -> usize {
        count_near(&self.entries, guess, |entry| entry.progress > progress)
    }

    /// Moves each cruising entry that stays short of `length`. `attend` moves any other, or tells it to go.
    #[inline(always)]
    fn advance(&mut self, length: Length, mut attend: impl FnMut(&mut Entry) -> bool) {
        let (entries, mut place, mut kept) = (&mut *self.entries, 0, 0);
        self.sorted = usize::MAX;
        while place < entries.len() {
            let mut moved = cruise(&mut entries[place..], length);
            if moved == 0 {
                if !attend(&mut entries[place]) {
                    place += 1;
                    continue;
                }
                moved = 1;
            }
            if kept < place {
                entries.copy_within(place..place + moved, kept);
            }
            if kept > 0 && !entries[kept - 1].leads(&entries[kept]) {
                self.sorted = self.sorted.min(kept);
            }
            (place, kept) = (place + moved, kept + moved);
        }
        self.entries.truncate(kept);
        self.sorted = self.sorted.min(kept);
    }

    /// Few enemies overtake in one step, so insertion sort is nearly free. It hands over to a
    /// general sort when a dense crowd of mixed speeds would make it quadratic.
    fn sort(&mut self) {
        let entries = &mut self.entries[..];
        let mut budget = 8 * entries.len();
        for next in std::mem::replace(&mut self.sorted, entries.len()).max(1)..entries.len() {
            if entries[next - 1].leads(&entries[next]) {
                continue;
            }
            let (overtaker, mut place) = (entries[next], next);
            while place > 0 && overtaker.leads(&entries[place - 1]) {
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

/// Moves the entries at the front that cruise with one stride, and so keep their order. Tells how many they are.
#[inline(always)]
fn cruise(entries: &mut [Entry], length: Length) -> usize {
    let Entry { cruise: stride, progress, .. } = entries[0];
    let mut moved = 0;
    if stride > 0 && progress + stride < length {
        while moved < entries.len() && entries[moved].cruise == stride {
            entries[moved].progress += stride;
            moved += 1;
        }
    }
    moved
}

/// An enemy that has resolved stays here until the next step, so that its last move can be drawn.
#[derive(Clone, Debug, Default)]
pub(super) struct Crowd {
    pub enemies: Vec<Enemy>,
    pub lanes: Vec<Lane>,
    /// Whether any lane has built a ranking in this step.
    pub ranked: bool,
    free: Vec<Slot>,
    now: Tick,
}

impl Index<Slot> for Crowd {
    type Output = Enemy;

    #[inline(always)]
    fn index(&self, slot: Slot) -> &Enemy {
        &self.enemies.as_slice()[slot as usize]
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
        self.lanes[enemy.route.index()].entries.push(Entry::of(&enemy, slot, self.now));
        match self.enemies.get_mut(slot as usize) {
            Some(vacant) => *vacant = enemy,
            None => self.enemies.push(enemy),
        }
        slot
    }

    /// Drops the resolved and moves the rest. Lists in `restless` those that burn or have abilities.
    pub fn advance(&mut self, rules: &Rules, now: Tick, restless: &mut Vec<Slot>) {
        self.now = now;
        for (lane, route) in self.lanes.iter_mut().zip(&rules.routes) {
            lane.advance(route.length(), |entry| {
                let enemy = &mut self.enemies.as_mut_slice()[entry.slot as usize];
                if enemy.status != Status::Active {
                    self.free.push(entry.slot);
                    return false;
                }
                let kind = rules.enemy(enemy.kind);
                enemy.advance(kind, route.length(), now);
                if !kind.abilities.is_empty() || enemy.burn.fire.at(now) > 0 {
                    restless.push(entry.slot);
                }
                enemy.cruising =
                    kind.abilities.is_empty() && kind.burrow.is_none() && !enemy.is_disturbed(now);
                entry.progress = enemy.progress(now);
                entry.cruise = if enemy.cruising { enemy.last_stride() } else { 0 };
                true
            });
        }
    }

    pub fn sort(&mut self) {
        for lane in &mut self.lanes {
            lane.sort();
            if self.ranked {
                lane.rankings.forget();
            }
        }
        self.ranked = false;
    }

    /// Where an enemy is.
    #[inline(always)]
    pub fn spot(&self, slot: Slot) -> Spot {
        self[slot].spot(self.now)
    }

    /// Changes anything about an enemy but its place, and keeps its lane true.
    pub fn update<T>(&mut self, slot: Slot, change: impl FnOnce(&mut Enemy) -> T) -> T {
        let enemy = &mut self.enemies[slot as usize];
        let result = change(enemy);
        if self.ranked || enemy.cruising && enemy.is_disturbed(self.now) {
            self.update_lane(slot);
        }
        result
    }

    fn update_lane(&mut self, slot: Slot) {
        let enemy = &mut self.enemies[slot as usize];
        let (lane, own) = (&mut self.lanes[enemy.route.index()], Entry::of(enemy, slot, self.now));
        let place = count_near(&lane.entries, lane.bookmark, |entry| entry.leads(&own));
        lane.bookmark = place;
        if enemy.is_disturbed(self.now) {
            (enemy.cruising, lane.entries[place].cruise) = (false, 0);
        }
        lane.rankings.update(place, &own, enemy);
    }

    /// Shows `visit` the enemies within reach on `span`, leader first, until it returns false. Then so does this.
    pub fn visit_on(&mut self, span: Span, visit: Visit) -> bool {
        let lane = &mut self.lanes[span.route.index()];
        lane.bookmark = lane.beyond(span.to, lane.bookmark);
        for entry in &lane.entries[lane.bookmark..] {
            if entry.progress < span.from {
                break;
            }
            if self.enemies[entry.slot as usize].is_within_reach() && !visit(entry) {
                return false;
            }
        }
        true
    }

    /// The same for those in `area`, route by route.
    pub fn visit_around(
        &mut self,
        rules: &Rules,
        Area { center, radius, reach, stretch }: Area,
        visit: Visit,
    ) {
        for (id, route) in rules.routes_in(reach) {
            let Some(stretch) = self.lanes[id.index()].occupied(stretch) else { continue };
            if !route.spans(id, center, radius, stretch).all(|span| self.visit_on(span, visit)) {
                return;
            }
        }
    }
}
