//! Which tower stands where, in order from top to bottom, so that those near a point are found without a
//! scan.

use super::rules::Rules;
use super::units::{Length, Point, SiteId, TowerId, count_before, squared};

#[derive(Clone, Debug, Default)]
pub(super) struct Plots(Vec<Plot>);

#[derive(Clone, Copy, Debug)]
struct Plot {
    position: Point,
    site: SiteId,
    tower: TowerId,
}

impl Plots {
    /// Where in the list `site`, which is at `position`, is or would be.
    fn place(&self, site: SiteId, position: Point) -> usize {
        count_before(&self.0, |plot| {
            plot.position.y < position.y || plot.position.y == position.y && plot.site.0 < site.0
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

    /// The towers within `range` of `center`.
    pub fn around(&self, center: Point, range: Length) -> impl Iterator<Item = TowerId> {
        let from_top = &self.0[count_before(&self.0, |plot| plot.position.y < center.y - range)..];
        let band = from_top.iter().take_while(move |plot| plot.position.y <= center.y + range);
        let is_within = move |plot: &&Plot| {
            (plot.position.x - center.x).abs() <= range
                && plot.position.distance_squared(center) <= squared(range)
        };
        band.filter(is_within).map(|plot| plot.tower)
    }
}
