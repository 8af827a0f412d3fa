//! Choosing a target: filter by range first, then rank by mode, with ties to the lowest ID.

use super::command::Mode;
use super::crowd::{Crowd, Slot};
use super::game::Game;
use super::kinds::Reach;
use super::lane::Entry;
use super::ranking::{Candidate, Order};
use super::route::{Span, Stretch};
use super::rules::Rules;
use super::tower::Tower;
use super::units::{EnemyId, Length, Point, SiteId};

/// A search for the enemy closest to the center of a circle.
struct Nearest {
    center: Point,
    radius: Length,
    slot: Option<Slot>,
    /// Whether that one is doomed, its squared distance and its ID. A large field's outgrow a candidate's
    /// score.
    rank: (bool, i128, EnemyId),
}

impl Nearest {
    fn to(center: Point, radius: Length) -> Nearest {
        Nearest { center, radius, slot: None, rank: (true, i128::MAX, EnemyId(0)) }
    }
}

impl Game {
    /// The enemy that the tower on `site` would choose as things stand, loaded or not.
    pub fn target_of(&self, site: SiteId) -> Option<EnemyId> {
        let tower = &mut self.tower_at(site)?.clone();
        let mut crowd = self.state.crowd.clone();
        crowd.sort();
        let slot = crowd.choose(&self.rules, tower)?;
        Some(crowd[slot].id)
    }
}

impl Crowd {
    /// The enemy that `tower` would shoot now.
    pub(super) fn choose(&mut self, rules: &Rules, tower: &mut Tower) -> Option<Slot> {
        let order = match tower.mode {
            Mode::First => Order::Ahead,
            Mode::Last => Order::Behind,
            Mode::Weakest => Order::Weak,
            Mode::Strongest => Order::Strong,
            Mode::Nearest => {
                let mut nearest = Nearest::to(tower.position, tower.range(rules));
                tower.coverage.iter().for_each(|&span| self.look_for(&mut nearest, rules, span));
                return nearest.slot;
            }
        };
        let (spans, mut best, mut settled) = (&*tower.coverage, Candidate::NONE, None);
        for index in 0..spans.len() {
            // A route's spans are in order, so from the right end the first with a fit target has the best.
            let span = spans[if order == Order::Ahead { spans.len() - 1 - index } else { index }];
            if settled != Some(span.route)
                && let Some(candidate) = self.best_on(span, order, &mut tower.bookmarks[index.min(3)])
            {
                if matches!(order, Order::Ahead | Order::Behind) && !candidate.is_doomed() {
                    settled = Some(span.route);
                }
                // Routes differ in length, so they compare by the path left, not by progress.
                best = best.min(match order {
                    Order::Ahead => candidate.plus(rules.route(span.route).length()),
                    Order::Behind => candidate.plus(-rules.route(span.route).length()),
                    Order::Weak | Order::Strong => candidate,
                });
            }
        }
        best.real().map(Candidate::slot)
    }

    /// The enemy closest to `center`.
    pub(super) fn nearest(
        &mut self,
        rules: &Rules,
        center: Point,
        radius: Length,
        reach: Reach,
    ) -> Option<Slot> {
        let mut nearest = Nearest::to(center, radius);
        for (route, _) in rules.routes_in(reach) {
            self.look_for(&mut nearest, rules, Span { route, from: 0, to: Length::MAX });
        }
        nearest.slot
    }

    /// Looks along the runs that a span touches. On a straight run, the nearest is the leader of those
    /// approaching or the hindmost of those leaving.
    fn look_for(&mut self, nearest: &mut Nearest, rules: &Rules, Span { route: id, from, to }: Span) {
        let (route, lane) = (rules.route(id), &self.lanes[id.index()]);
        let (Some(stretch), mut bookmark) = (lane.occupied(Stretch { from, to }), lane.bookmark) else {
            return;
        };
        for chord in route.chords(nearest.center, nearest.radius, stretch) {
            let approaching = Span { route: id, from: chord.from, to: chord.closest.min(chord.to) };
            let leaving = Span { route: id, from: chord.closest.max(chord.from), to: chord.to };
            for (span, order) in [(approaching, Order::Ahead), (leaving, Order::Behind)] {
                let Some(candidate) = self.best_on(span, order, &mut bookmark) else { continue };
                let position = route.position(self.spot(candidate.slot()).progress);
                let rank = (
                    candidate.is_doomed(),
                    position.distance_squared(nearest.center),
                    self[candidate.slot()].id,
                );
                if rank < nearest.rank {
                    (nearest.rank, nearest.slot) = (rank, Some(candidate.slot()));
                }
            }
        }
        self.lanes[id.index()].bookmark = bookmark;
    }

    fn best_on(&mut self, span: Span, order: Order, bookmark: &mut usize) -> Option<Candidate> {
        let lane = &mut self.lanes.as_mut_slice()[span.route.index()];
        lane.occupied(Stretch { from: span.from, to: span.to })?;
        let (entries, enemies) = (&*lane.entries, &*self.enemies);
        let fit = |entry: &Entry| {
            Some(Candidate::new(order, entry, &enemies[entry.slot as usize])).filter(|it| !it.is_doomed())
        };
        // The lane's own order usually gives the answer at one end, and the other need not be found.
        let start = lane.beyond(span.to, *bookmark);
        *bookmark = start;
        let leader = entries.get(start).filter(|leader| leader.progress >= span.from)?;
        if order == Order::Ahead
            && let Some(leader) = fit(leader)
        {
            return Some(leader);
        }
        let end = lane.beyond(span.from - 1, start);
        let alone = end - start == 1 || entries[end - 2].progress != entries[end - 1].progress;
        if order == Order::Behind
            && alone
            && let Some(last) = fit(&entries[end - 1])
        {
            return Some(last);
        }
        let best = lane.rankings.best(order, start..end, entries, enemies);
        self.ranked |= lane.rankings.has_trees();
        best.real()
    }
}
