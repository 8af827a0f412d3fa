//! The enemies of one route, kept in order of progress.
//!
//! A circle covers a few spans of progress, so "who is in range" is a search for each span, however many
//! enemies there are. A lane holds all that moving a walker needs, so a step does not touch the enemy itself.

use super::crowd::Slot;
use super::enemy::Enemy;
use super::ranking::Rankings;
use super::route::Stretch;
use super::units::{EnemyId, Length, Tick, count_near};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub progress: Length,
    /// Its stride while it is only walking. Otherwise zero, and each step looks at the enemy itself.
    pub cruise: Length,
    pub id: EnemyId,
    pub slot: Slot,
}

impl Entry {
    pub fn of(enemy: &Enemy, slot: Slot, now: Tick) -> Entry {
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
    #[inline(always)]
    pub fn occupied(&self, stretch: Stretch) -> Option<Stretch> {
        let from = stretch.from.max(self.entries.last()?.progress);
        let to = stretch.to.min(self.entries.first()?.progress);
        (from <= to).then_some(Stretch { from, to })
    }

    /// How many entries are beyond `progress`. It is quick if that is close to `guess`.
    pub fn beyond(&self, progress: Length, guess: usize) -> usize {
        count_near(&self.entries, guess, |entry| entry.progress > progress)
    }

    /// The position of `own`.
    pub fn find(&mut self, own: &Entry) -> usize {
        self.bookmark = count_near(&self.entries, self.bookmark, |entry| entry.leads(own));
        self.bookmark
    }

    /// Moves each cruising entry that stays short of `length`. `attend` moves any other, or tells it to go.
    #[inline(always)]
    pub fn advance(&mut self, length: Length, mut attend: impl FnMut(&mut Entry) -> bool) {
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

    pub fn sort(&mut self, Spare(spare): &mut Spare) {
        let sorted = std::mem::replace(&mut self.sorted, self.entries.len());
        if sorted < self.entries.len() {
            spare.resize(spare.len().max(self.entries.len()), Entry::default());
            reorder(&mut self.entries, sorted.max(1), spare);
        }
    }
}

/// Sorts `entries`, of which the first `sorted` are in order. `spare` is room for as many.
///
/// Enemies of one speed keep their order. So setting the overtakers aside leaves the slowest in order, the
/// overtakers are sorted the same way, and the two are merged: one pass for each speed, however dense the
/// crowd.
fn reorder(entries: &mut [Entry], sorted: usize, spare: &mut [Entry]) {
    let (mut kept, mut aside) = (sorted, 0);
    for place in sorted..entries.len() {
        let entry = entries[place];
        if entries[kept - 1].leads(&entry) {
            (entries[kept], kept) = (entry, kept + 1);
        } else {
            (spare[aside], aside) = (entry, aside + 1);
        }
    }
    let overtakers = &mut spare[..aside];
    if aside > 16 * kept {
        // There are too many speeds for that to pay.
        overtakers.sort_unstable_by_key(Entry::order);
    } else if aside > 1 {
        reorder(overtakers, 1, &mut entries[kept..]);
    }
    while aside > 0 {
        if kept > 0 && overtakers[aside - 1].leads(&entries[kept - 1]) {
            (entries[kept + aside - 1], kept) = (entries[kept - 1], kept - 1);
        } else {
            (entries[kept + aside - 1], aside) = (overtakers[aside - 1], aside - 1);
        }
    }
}

/// Moves the entries at the front that cruise with one stride, and so keep their order. Tells how many
/// they are.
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

/// Room to sort in, which a snapshot leaves behind.
#[derive(Debug, Default)]
pub(super) struct Spare(Vec<Entry>);

impl Clone for Spare {
    fn clone(&self) -> Spare {
        Spare::default()
    }
}
