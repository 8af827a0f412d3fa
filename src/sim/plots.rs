//! Which tower stands where, in reading order, so that those near a point are found without a scan.

use super::rules::Rules;
use super::units::{Length, Point, SiteId, TowerId, count_before, count_near, squared};

#[derive(Clone, Debug, Default)]
pub(super) struct Plots(Vec<Plot>);

#[derive(Clone, Copy, Debug)]
struct Plot {
    position: Point,
    site: SiteId,
    tower: TowerId,
}

impl Plot {
    #[inline(always)]
    fn precedes(&self, Point { x, y }: Point) -> bool {
        self.position.y < y || self.position.y == y && self.position.x < x
    }
}

impl Plots {
    /// Where in the list `site`, which is at `position`, is or would be.
    fn place(&self, site: SiteId, position: Point) -> usize {
        count_before(&self.0, |plot| {
            plot.precedes(position) || plot.position == position && plot.site.0 < site.0
        })
    }

    pub fn tower_on(&self, rules: &Rules, site: SiteId) -> Option<TowerId> {
        let plot = self.0.get(self.place(site, rules.sites.get(site.index())?.position))?;
        (plot.site == site).then_some(plot.tower)
    }

    pub fn occupy(&mut self, site: SiteId, position: Point, tower: TowerId) {
        self.0.insert(self.place(site, position), Plot { position, site, tower });
    }

    pub fn vacate(&mut self, site: SiteId, position: Point) {
        self.0.remove(self.place(site, position));
    }

    /// The towers within `range` of `center`. `bookmark` is where the latest search began, and a search
    /// that begins close to it is quick.
    pub fn around(
        &self,
        center: Point,
        range: Length,
        bookmark: &mut usize,
    ) -> impl Iterator<Item = TowerId> + use<'_> {
        let first_from = move |y: Length, guess: usize| {
            count_near(&self.0, guess, |plot| plot.precedes(Point { x: center.x - range, y }))
        };
        let mut next = first_from(center.y - range, *bookmark);
        *bookmark = next;
        std::iter::from_fn(move || {
            loop {
                let plot = self.0.get(next).filter(|plot| plot.position.y <= center.y + range)?;
                let aside = plot.position.x - center.x;
                if aside.abs() > range {
                    // The rest of this side of the row is skipped.
                    next = first_from(plot.position.y + Length::from(aside > 0), next);
                    continue;
                }
                next += 1;
                if plot.position.distance_squared(center) <= squared(range) {
                    return Some(plot.tower);
                }
            }
        })
    }
}
