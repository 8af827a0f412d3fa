//! Keeps each tower's boost, and the stretches that it covers, true as towers come and go.

use super::game::State;
use super::kinds::Boost;
use super::rules::Rules;
use super::units::{Length, Point, SiteId, TierId, squared};

/// The aura of a standing tower.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aura {
    site: SiteId,
    center: Point,
    range: Length,
    boost: Boost,
}

impl Aura {
    fn of(rules: &Rules, site: SiteId, tier: TierId) -> Option<Aura> {
        let (center, tier) = (rules.sites[site.index()].position, rules.tier(tier));
        tier.aura.map(|boost| Aura { site, center, range: tier.range, boost })
    }

    /// Auras strengthen other towers' weapons only, so banners never feed each other.
    fn reaches(&self, rules: &Rules, site: SiteId, tier: TierId) -> bool {
        let position = rules.sites[site.index()].position;
        (position.x - self.center.x).abs() <= self.range
            && position.distance_squared(self.center) <= squared(self.range)
            && site != self.site
            && rules.tier(tier).weapon.is_some()
    }
}

impl State {
    /// Takes account of the tower on `site`, which was `before` and has been built, upgraded or sold.
    pub(super) fn refit_around(&mut self, rules: &Rules, site: SiteId, before: Option<TierId>) {
        let standing = self.tower_index_at(rules, site);
        let gone = before.and_then(|tier| Aura::of(rules, site, tier));
        let come = standing.and_then(|index| Aura::of(rules, site, self.towers[index].tier));
        if gone.is_some() {
            self.auras.retain(|aura| aura.site != site);
        }
        self.auras.extend(come);
        let wider = gone.into_iter().chain(come).max_by_key(|aura| aura.range);
        for id in wider.iter().flat_map(|aura| self.plots.around(aura.center, aura.range, &mut 0)) {
            let index = id.find_in(&self.towers).expect("a standing tower");
            let tower = &self.towers[index];
            let reaching =
                |aura: Option<Aura>| aura.filter(|aura| aura.reaches(rules, tower.site, tower.tier));
            let mut boost = reaching(come).map_or(tower.boost, |aura| tower.boost.strongest(aura.boost));
            if reaching(gone).is_some() {
                boost = self.boost_at(rules, tower.site, tower.tier, Some(boost));
            }
            if boost != tower.boost {
                self.towers[index].refit(rules, boost, false);
            }
        }
        if let Some(index) = standing {
            let boost = self.boost_at(rules, site, self.towers[index].tier, None);
            self.towers[index].refit(rules, boost, true);
        }
    }

    /// The search stops at a known `ceiling`, or one sale among many like banners would be quadratic.
    pub(super) fn boost_at(
        &self,
        rules: &Rules,
        site: SiteId,
        tier: TierId,
        ceiling: Option<Boost>,
    ) -> Boost {
        let mut boost = Boost::default();
        for aura in self.auras.iter().rev().filter(|aura| aura.reaches(rules, site, tier)) {
            boost = boost.strongest(aura.boost);
            if Some(boost) == ceiling {
                break;
            }
        }
        boost
    }
}
