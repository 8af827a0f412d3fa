//! The enemies on the field: where they are stored, how they move, and who is in an area.

use std::ops::Index;

use super::enemy::{Enemy, Spot, Status};
use super::kinds::Reach;
use super::lane::{Entry, Lane, Spare};
use super::route::{Span, Stretch};
use super::rules::Rules;
use super::units::{Length, Point, Tick};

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

/// An enemy that has resolved stays here until the next step, so that its last move can be drawn.
#[derive(Clone, Debug, Default)]
pub(super) struct Crowd {
    pub enemies: Vec<Enemy>,
    pub lanes: Vec<Lane>,
    /// Whether any lane has built a ranking in this step.
    pub ranked: bool,
    free: Vec<Slot>,
    spare: Spare,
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
        if let Some(vacant) = self.enemies.get_mut(slot as usize) {
            *vacant = enemy;
            return slot;
        }
        // Enemies are most of a game's memory, so their room grows by an eighth, where a list's would double.
        if self.enemies.len() == self.enemies.capacity() {
            self.enemies.reserve_exact(self.enemies.len() / 8 + 16);
        }
        self.enemies.push(enemy);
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
            lane.sort(&mut self.spare);
            lane.rankings.forget();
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
        let place = lane.find(&own);
        if enemy.is_disturbed(self.now) {
            (enemy.cruising, lane.entries[place].cruise) = (false, 0);
        }
        lane.rankings.update(place, &own, enemy);
    }

    /// A stretch that holds every enemy within `radius` of `center` along both axes.
    pub fn stretch_near(&self, rules: &Rules, center: Point, radius: Length, reach: Reach) -> Stretch {
        let mut stretch = Stretch::EMPTY;
        for (id, route) in rules.routes_in(reach) {
            if let Some(occupied) = self.lanes[id.index()].occupied(Stretch::ALL) {
                route.widen(&mut stretch, center, radius, occupied);
            }
        }
        stretch
    }

    /// Shows `visit` the enemies within reach on `span`, leader first, until it returns false. Then so
    /// does this.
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
    pub fn visit_around(&mut self, rules: &Rules, area: Area, visit: Visit) {
        let Area { center, radius, reach, stretch } = area;
        for (id, route) in rules.routes_in(reach) {
            let Some(stretch) = self.lanes[id.index()].occupied(stretch) else { continue };
            if !route.spans(id, center, radius, stretch).all(|span| self.visit_on(span, visit)) {
                return;
            }
        }
    }
}
