//! Choosing a target: filter by range first, then rank by mode, with ties to the lowest ID.

use super::command::Mode;
use super::crowd::{Crowd, Slot};
use super::game::Game;
use super::kinds::Reach;
use super::ranking::{Candidate, Order};
use super::route::Span;
use super::rules::Rules;
use super::tower::Tower;
use super::units::{EnemyId, Length, Point, SiteId};

/// Up to this many enemies, looking at each is faster than building a ranking.
const LONGEST_SCAN: usize = 64;

impl Game {
    /// The enemy that the tower on `site` would choose as things stand, loaded or not.
    pub fn target_of(&self, site: SiteId) -> Option<EnemyId> {
        let tower = &mut self.tower_at(site)?.clone();
        let mut crowd = self.state.crowd.clone();
        crowd.sort();
        let reach = self.rules.tier(tower.tier).weapon.as_ref()?.reach;
        let slot = crowd.choose(&self.rules, tower, reach)?;
        Some(crowd[slot].id)
    }
}

impl Crowd {
    /// The enemy that `tower` would shoot now.
    pub(super) fn choose(&mut self, rules: &Rules, tower: &mut Tower, reach: Reach) -> Option<Slot> {
        let order = match tower.mode {
            Mode::First => Order::Ahead,
            Mode::Last => Order::Behind,
            Mode::Weakest => Order::Weak,
            Mode::Strongest => Order::Strong,
            Mode::Nearest => {
                tower.coverage.iter().find_map(|&span| self.on(span).next())?;
                return self.nearest(rules, tower.position, tower.range(rules), reach);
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

    /// The enemy closest to `center`. On a straight run that is the leader of those approaching
    /// or the hindmost of those leaving.
    pub(super) fn nearest(
        &mut self,
        rules: &Rules,
        center: Point,
        radius: Length,
        reach: Reach,
    ) -> Option<Slot> {
        // A large field's squared distances outgrow a candidate's score, so they are kept apart.
        let (mut best, mut bookmark) = ((true, i128::MAX, EnemyId(0), None), 0);
        for (id, route) in rules.routes_in(reach) {
            let Some(stretch) = self.lanes[id.index()].stretch() else { continue };
            for chord in route.chords(center, radius, stretch) {
                let approaching = Span { route: id, from: chord.from, to: chord.closest.min(chord.to) };
                let leaving = Span { route: id, from: chord.closest.max(chord.from), to: chord.to };
                for (span, order) in [(approaching, Order::Ahead), (leaving, Order::Behind)] {
                    if let Some(candidate) = self.best_on(span, order, &mut bookmark) {
                        let enemy = &self[candidate.slot()];
                        let distance =
                            route.position(self.spot(candidate.slot()).progress).distance_squared(center);
                        best = best.min((candidate.is_doomed(), distance, enemy.id, Some(candidate.slot())));
                    }
                }
            }
        }
        best.3
    }

    fn best_on(&mut self, span: Span, order: Order, bookmark: &mut u32) -> Option<Candidate> {
        let lane = &mut self.lanes[span.route.index()];
        let (entries, enemies) = (&*lane.entries, &*self.enemies);
        let candidate =
            |place: usize| Candidate::new(order, &entries[place], &enemies[entries[place].slot as usize]);
        // The lane's own order usually gives the answer at one end, and the other need not be found.
        let start = lane.beyond_near(span.to, bookmark);
        entries.get(start).filter(|leader| leader.progress >= span.from)?;
        if order == Order::Ahead
            && let leader = candidate(start)
            && !leader.is_doomed()
        {
            return Some(leader);
        }
        let end = lane.beyond(span.from - 1);
        let alone = end - start == 1 || entries[end - 2].progress != entries[end - 1].progress;
        if order == Order::Behind
            && alone
            && let last = candidate(end - 1)
            && !last.is_doomed()
        {
            Some(last)
        } else if end - start <= LONGEST_SCAN {
            order.scan(&entries[start..end], enemies).real()
        } else {
            self.ranked = true;
            lane.rankings.best(order, start..end, entries, enemies).real()
        }
    }
}
