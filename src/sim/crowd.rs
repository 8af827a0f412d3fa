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
use super::units::{EnemyId, Length, Point, Tick, count_before};

/// How many entries around a bookmark are searched before the whole lane is.
const NEARBY: usize = 18;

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
    /// How many entries at the front are known to be in order.
    sorted: usize,
}

impl Lane {
    /// The progress from its hindmost enemy to its leader, unless it is empty.
    pub fn stretch(&self) -> Option<RangeInclusive<Length>> {
        Some(self.entries.last()?.progress..=self.entries.first()?.progress)
    }

    /// How many entries are beyond `progress`.
    pub fn beyond(&self, progress: Length) -> usize {
        count_before(&self.entries, |entry| entry.progress > progress)
    }

    /// The same, for a search that is repeated. `bookmark` keeps the answer, and the next is seldom far from it.
    pub fn beyond_near(&self, progress: Length, bookmark: &mut u32) -> usize {
        let (entries, is_beyond) = (&*self.entries, |entry: &Entry| entry.progress > progress);
        let from = (*bookmark as usize).saturating_sub(NEARBY / 2);
        let count = match entries.get(from..from + NEARBY) {
            Some([first, within @ .., last]) if is_beyond(first) && !is_beyond(last) => {
                from + 1 + count_before(within, is_beyond)
            }
            _ => self.beyond(progress),
        };
        *bookmark = count as u32;
        count
    }

    /// The positions of the entries with progress in `from..=to`.
    pub fn between(&self, from: Length, to: Length) -> Range<usize> {
        let start = self.beyond(to);
        match self.entries.get(start) {
            Some(entry) if entry.progress >= from => start..self.beyond(from - 1),
            _ => start..start,
        }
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

/// An enemy that has resolved stays here until the next step, so that its last move can be drawn.
#[derive(Clone, Debug, Default)]
pub(super) struct Crowd {
    pub enemies: Vec<Enemy>,
    pub lanes: Vec<Lane>,
    /// Whether any lane has built a ranking in this step.
    pub ranked: bool,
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
    #[inline(never)]
    pub fn advance(&mut self, rules: &Rules, now: Tick, restless: &mut Vec<Slot>) {
        // This is the one loop over every enemy, so it keeps to slices, which cost no calls in wasm.
        let (enemies, kinds) = (&mut *self.enemies, &*rules.enemies);
        for (lane, route) in self.lanes.iter_mut().zip(&rules.routes) {
            let (entries, length) = (&mut *lane.entries, route.length());
            let (mut kept, mut sorted) = (0, 0);
            let mut ahead = Entry { progress: Length::MAX, id: EnemyId(0), slot: 0 };
            for place in 0..entries.len() {
                let Entry { id, slot, .. } = entries[place];
                let enemy = &mut enemies[slot as usize];
                // Most of a large crowd is only walking.
                if enemy.cruise > 0 && enemy.progress + enemy.cruise < length {
                    enemy.previous_progress = enemy.progress;
                    enemy.progress += enemy.cruise;
                } else if enemy.status != Status::Active {
                    self.free.push(slot);
                    continue;
                } else if enemy.advance(&kinds[enemy.kind.index()], length, now) {
                    restless.push(slot);
                }
                let entry = Entry { progress: enemy.progress, id, slot };
                if sorted == kept && ahead.leads(&entry) {
                    sorted += 1;
                }
                (entries[kept], ahead) = (entry, entry);
                kept += 1;
            }
            lane.entries.truncate(kept);
            lane.sorted = sorted;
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

    /// Changes anything about an enemy but its place, and keeps the rankings true.
    pub fn update<T>(&mut self, slot: Slot, change: impl FnOnce(&mut Enemy) -> T) -> T {
        let enemy = &mut self.enemies[slot as usize];
        enemy.cruise = 0;
        let result = change(enemy);
        if self.ranked {
            self.rerank(slot);
        }
        result
    }

    fn rerank(&mut self, slot: Slot) {
        let enemy = &self.enemies[slot as usize];
        let lane = &mut self.lanes[enemy.route.index()];
        let own = Entry { progress: enemy.progress, id: enemy.id, slot };
        lane.rankings.update(count_before(&lane.entries, |entry| entry.leads(&own)), enemy, slot);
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
