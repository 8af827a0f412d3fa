//! One tower: its boosted numbers, its reload, and what it would sell for.

use std::sync::Arc;

use super::command::Mode;
use super::enemy::Spot;
use super::kinds::Boost;
use super::route::Span;
use super::rules::Rules;
use super::units::{
    Coins, EnemyId, Length, MAX_FIRE_RATE, Millis, Point, STEP_MILLIS, SiteId, Tick, TierId, TowerId,
    percent_of,
};

/// The charge of a loaded tower. Charge grows by the fire rate (in thousandths) each millisecond,
/// so a third of a second is exact, and an upgrade keeps the share of the reload already done.
const LOADED: u32 = 1_000_000;
const REFUND_PERCENT: Coins = 70;

/// A tower that stands on a site.
#[derive(Clone, Debug)]
pub struct Tower {
    /// Its number.
    pub id: TowerId,
    /// Where it stands.
    pub site: SiteId,
    /// The center of that site.
    pub position: Point,
    /// Its kind and level.
    pub tier: TierId,
    /// How it chooses a target.
    pub mode: Mode,
    /// The strongest of each boost from the auras that reach it.
    pub boost: Boost,
    /// The stretches of route that its weapon reaches.
    pub coverage: Arc<[Span]>,
    /// Whom it last fired at, where, and on which step.
    pub last_shot: Option<(EnemyId, Spot, Tick)>,
    /// The last step that it misses for being stunned.
    pub stunned_until: Tick,
    /// The step on which it was built.
    pub built: Tick,
    /// Coins spent on it.
    pub spent: Coins,
    /// Shots fired.
    pub shots: u32,
    /// Enemies that it took the last HP of.
    pub kills: u32,
    /// HP that it has taken, without overkill.
    pub damage_dealt: u64,
    /// Steps spent loaded with nothing to shoot.
    pub idle_steps: Tick,
    /// Where in the crowd it last found each of its first few stretches. It only saves time.
    pub(super) bookmarks: [usize; 4],
    /// Its fire rate with boosts, or zero if it has no weapon.
    pub(super) fire_rate: u32,
    pub(super) charge: u32,
    pub(super) warm_up_left: Millis,
    /// The step after which it was last paid for, and the coins spent on it since that step.
    latest_spending: (Tick, Coins),
}

impl TowerId {
    /// Its place among `towers`, which are in build order, unless it has been sold.
    pub(super) fn find_in(self, towers: &[Tower]) -> Option<usize> {
        // Until a tower is sold, its number gives its place.
        let unsold = (self.0 as usize).wrapping_sub(1);
        match towers.get(unsold) {
            Some(tower) if tower.id == self => Some(unsold),
            _ => towers.binary_search_by_key(&self, |tower| tower.id).ok(),
        }
    }
}

impl Tower {
    pub(super) fn new(id: TowerId, site: SiteId, tier: TierId, now: Tick, rules: &Rules) -> Tower {
        Tower {
            id,
            site,
            position: rules.sites[site.index()].position,
            tier,
            mode: Mode::default(),
            boost: Boost::default(),
            coverage: Arc::default(),
            last_shot: None,
            stunned_until: 0,
            built: now,
            spent: 0,
            shots: 0,
            kills: 0,
            damage_dealt: 0,
            idle_steps: 0,
            bookmarks: [0; 4],
            fire_rate: 0,
            charge: LOADED,
            warm_up_left: rules.tier(tier).warm_up,
            latest_spending: (now, 0),
        }
    }

    /// Its range, with boosts.
    pub fn range(&self, rules: &Rules) -> Length {
        self.boost.range_of(rules, self.tier)
    }

    /// The time until it can fire again, rounded up.
    pub fn cooldown(&self, rules: &Rules) -> Millis {
        let rate = self.boost.fire_rate_of(rules, self.tier).max(1);
        self.warm_up_left + LOADED.saturating_sub(self.charge).div_ceil(rate)
    }

    /// What selling it pays: all that was spent since the last step, and 70% of the rest.
    pub fn refund(&self, now: Tick) -> Coins {
        let fresh = self.spent_since(now);
        fresh + (self.spent - fresh) * REFUND_PERCENT / 100
    }

    fn spent_since(&self, now: Tick) -> Coins {
        if self.latest_spending.0 == now { self.latest_spending.1 } else { 0 }
    }

    pub(super) fn record_spending(&mut self, coins: Coins, now: Tick) {
        self.latest_spending = (now, self.spent_since(now) + coins);
        self.spent += coins;
    }

    /// Takes `boost`, and works out what follows from that. `retooled` says that its tier has changed too.
    pub(super) fn refit(&mut self, rules: &Rules, boost: Boost, retooled: bool) {
        self.fire_rate = boost.fire_rate_of(rules, self.tier);
        if std::mem::replace(&mut self.boost, boost).range == boost.range && !retooled {
            return;
        }
        self.coverage = match &rules.tier(self.tier).weapon {
            Some(weapon) => rules.coverage(self.position, self.range(rules), weapon.reach).collect(),
            None => Arc::default(),
        };
    }

    /// Reloads for one step, and tells whether it can fire.
    pub(super) fn reload(&mut self) -> bool {
        let rate = self.fire_rate;
        if self.warm_up_left > 0 {
            let warming = self.warm_up_left.min(STEP_MILLIS);
            self.warm_up_left -= warming;
            if warming < STEP_MILLIS {
                self.charge += rate * (STEP_MILLIS - warming);
            }
            return self.warm_up_left == 0;
        }
        // A tower that was already loaded a step ago gains nothing: it stores no shots.
        if self.charge < LOADED {
            self.charge += rate * STEP_MILLIS;
        }
        self.charge >= LOADED
    }

    /// Charge beyond a full load was gained since it became ready, and counts toward the next shot.
    pub(super) fn discharge(&mut self) {
        self.charge -= LOADED;
        self.shots += 1;
    }

    pub(super) fn hold_fire(&mut self) {
        self.charge = self.charge.min(LOADED);
    }
}

impl Boost {
    /// Auras do not add up: the strongest of each kind of boost counts.
    pub(super) fn strongest(self, other: Boost) -> Boost {
        Boost {
            damage: self.damage.max(other.damage),
            fire_rate: self.fire_rate.max(other.fire_rate),
            range: self.range.max(other.range),
        }
    }

    /// The damage of one hit from `tier` with this boost.
    pub fn damage_of(self, rules: &Rules, tier: TierId) -> u32 {
        rules.tier(tier).weapon.as_ref().map_or(0, |weapon| percent_of(weapon.damage, 100 + self.damage))
    }

    /// The fire rate of `tier` with this boost, in thousandths of a shot per second.
    pub fn fire_rate_of(self, rules: &Rules, tier: TierId) -> u32 {
        let weapon = rules.tier(tier).weapon.as_ref();
        weapon.map_or(0, |weapon| percent_of(weapon.fire_rate, 100 + self.fire_rate).min(MAX_FIRE_RATE))
    }

    /// The range of `tier` with this boost.
    pub fn range_of(self, rules: &Rules, tier: TierId) -> Length {
        rules.tier(tier).range * Length::from(100 + self.range) / 100
    }
}
