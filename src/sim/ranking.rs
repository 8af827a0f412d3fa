//! The best enemy in a stretch of a lane, in logarithmic time.
//!
//! Scanning would cost towers × enemies when a crowd bunches up in range of everything. So once a step's long
//! scans add up to the whole lane, a tournament tree is built over it, at most once for each order.

use std::ops::Range;

use super::crowd::Slot;
use super::enemy::Enemy;
use super::game::by_id;
use super::lane::Entry;

/// What makes one enemy a better target than another on the same route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Ahead,
    Behind,
    Weak,
    Strong,
}

impl Order {
    /// The lower, the better.
    #[inline(always)]
    fn score(self, entry: &Entry, enemy: &Enemy) -> i64 {
        match self {
            Order::Ahead => -entry.progress,
            Order::Behind => entry.progress,
            Order::Weak => i64::from(enemy.hp),
            Order::Strong => -i64::from(enemy.hp),
        }
    }

    /// The best of `entries`, by looking at each, and how many it looked at.
    fn scan(self, entries: &[Entry], enemies: &[Enemy]) -> (Candidate, usize) {
        // Most lose to the best that is not doomed on score and ID alone.
        let (mut best, mut bar, mut bar_id) = (Candidate::NONE, i64::MAX, 0);
        for (place, entry) in entries.iter().enumerate() {
            let (enemy, id) = (&enemies[entry.slot as usize], entry.id);
            let score = self.score(entry, enemy);
            if score < bar || score == bar && id.0 < bar_id {
                let candidate = Candidate::new(self, entry, enemy);
                best = best.min(candidate);
                if !candidate.is_doomed() {
                    if self == Order::Ahead {
                        return (best, place + 1);
                    }
                    (bar, bar_id) = (score, id.0);
                }
            }
        }
        (best, entries.len())
    }
}

/// Up to this many enemies, looking at each is as fast as asking a tree.
const SHORT_SCAN: usize = 64;

const ORDERS: [Order; 4] = [Order::Ahead, Order::Behind, Order::Weak, Order::Strong];

/// A possible target. The least is the best: first one that is not doomed, then by score, then by ID.
///
/// The parts are packed in that order, because comparing them one by one mispredicts branches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate(u128);

/// Added to each score, so that none is negative.
const SCORE_BIAS: i64 = 1 << 62;

impl Candidate {
    /// Loses to every real candidate.
    pub const NONE: Candidate = Candidate(u128::MAX);

    pub fn new(order: Order, entry: &Entry, enemy: &Enemy) -> Candidate {
        if !enemy.is_within_reach() || enemy.struck {
            return Candidate::NONE;
        }
        let rank = u64::from(enemy.is_doomed()) << 63 | (order.score(entry, enemy) + SCORE_BIAS) as u64;
        Candidate(u128::from(rank) << 64 | u128::from(by_id(entry.id, entry.slot)))
    }

    pub fn is_doomed(self) -> bool {
        self.0 >> 127 == 1
    }

    pub fn slot(self) -> Slot {
        self.0 as Slot
    }

    /// The same candidate with `amount` added to its score.
    pub fn plus(self, amount: i64) -> Candidate {
        Candidate(self.0.wrapping_add_signed(i128::from(amount) << 64))
    }

    pub fn real(self) -> Option<Candidate> {
        (self != Candidate::NONE).then_some(self)
    }
}

#[derive(Debug, Default)]
pub(super) struct Rankings {
    /// One for each order, empty until needed. Node i is the better of nodes 2i and 2i + 1, and the second
    /// half holds the lane.
    trees: [Vec<Candidate>; 4],
    has_trees: bool,
    /// The enemies that this step's long scans have looked at.
    scanned: usize,
}

/// The trees last for one step, so a snapshot leaves them behind.
impl Clone for Rankings {
    fn clone(&self) -> Rankings {
        Rankings::default()
    }
}

impl Rankings {
    pub fn forget(&mut self) {
        self.scanned = 0;
        if std::mem::take(&mut self.has_trees) {
            self.trees.iter_mut().for_each(Vec::clear);
        }
    }

    pub fn has_trees(&self) -> bool {
        self.has_trees
    }

    pub fn best(
        &mut self,
        order: Order,
        places: Range<usize>,
        lane: &[Entry],
        enemies: &[Enemy],
    ) -> Candidate {
        let tree = &mut self.trees[order as usize];
        // A scan for the leader stops at the first fit target, so it is seldom long.
        let expected = if order == Order::Ahead { 0 } else { places.len() };
        if places.len() <= SHORT_SCAN || tree.is_empty() && self.scanned + expected < lane.len() {
            let (best, looked) = order.scan(&lane[places], enemies);
            self.scanned += if looked > SHORT_SCAN { looked } else { 0 };
            return best;
        }
        if tree.is_empty() {
            self.has_trees = true;
            tree.resize(lane.len(), Candidate::NONE);
            tree.extend(lane.iter().map(|entry| Candidate::new(order, entry, &enemies[entry.slot as usize])));
            for node in (1..lane.len()).rev() {
                tree[node] = tree[2 * node].min(tree[2 * node + 1]);
            }
        }
        if places.len() == lane.len() {
            return tree[1];
        }
        let (mut low, mut high) = (places.start + lane.len(), places.end + lane.len());
        let mut best = Candidate::NONE;
        while low < high {
            if low % 2 == 1 {
                best = best.min(tree[low]);
            }
            if high % 2 == 1 {
                best = best.min(tree[high - 1]);
            }
            (low, high) = (low.div_ceil(2), high / 2);
        }
        best
    }

    pub fn update(&mut self, place: usize, entry: &Entry, enemy: &Enemy) {
        for (order, tree) in ORDERS.into_iter().zip(&mut self.trees).filter(|(_, tree)| !tree.is_empty()) {
            let mut node = place + tree.len() / 2;
            let mut winner = Candidate::new(order, entry, enemy);
            while node > 0 && tree[node] != winner {
                tree[node] = winner;
                winner = winner.min(tree[node ^ 1]);
                node /= 2;
            }
        }
    }
}
