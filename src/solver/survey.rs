//! What the solver learns before it plays: where each kind sees the most, and what each tier is worth.

use std::sync::Arc;

use super::Options;
use super::tryout::Tryout;
use crate::content::Random;
use crate::run::sort_key;
use crate::sim::{Game, Group, Phase, Reach, Rules, SiteId, Span, TierId, TowerKindId, UNIT, Wave};

/// The most runs of road to hold against sites. A level with more has only some of its sites ranked.
const MOST_RUN_TESTS: u64 = 40_000_000;
const MOST_OFFERS: usize = 64;
const MOST_FOES: usize = 16;
const WAVES_AHEAD: usize = 16;
const GROUPS_PER_WAVE: usize = 256;

/// A kind of tower that the search may buy.
pub(super) struct Offer {
    pub kind: TowerKindId,
    /// The free sites that are of any use to it, worst first, each packed under its rating.
    sites: Vec<u64>,
}

impl Offer {
    /// A random site, most often a good one.
    pub fn site(&self, random: &mut Random) -> Option<SiteId> {
        let mut rank = random.below(self.sites.len());
        rank = random.below(rank + 2).min(rank);
        self.sites.iter().nth_back(rank).map(|&packed| SiteId(sort_key::unpack(packed).1 as u32))
    }
}

pub(super) struct Survey {
    pub start: Game,
    pub options: Options,
    pub offers: Vec<Offer>,
    /// One group of each kind of enemy ahead.
    pub foes: Vec<Group>,
    /// The effort of working out what one site covers.
    pub coverage_effort: usize,
    /// For each tier, what its tryout against each foe found.
    worth: Vec<f32>,
    /// For each route, its share of the HP ahead.
    traffic: Vec<f32>,
    ranked: usize,
    next_site: usize,
    proving_ground: Arc<Rules>,
    tryout: Option<Tryout>,
}

impl Survey {
    pub fn new(game: &Game, options: Options) -> Survey {
        let rules = game.rules();
        let kinds = rules.offers().filter(|&kind| options.only.is_none_or(|only| only == kind));
        // No route counts for nothing: an enemy may split into others that fly, or that do not.
        let (mut foes, mut traffic) = (Vec::<Group>::new(), vec![0.001; rules.routes.len()]);
        look_ahead(game, 1.0, &mut |group, share| {
            traffic[rules.route_for(group.path, group.kind).index()] += share;
            match foes.iter().position(|foe| foe.kind == group.kind) {
                Some(known) => foes[known] = *group,
                None if foes.len() < MOST_FOES => foes.push(*group),
                None => {}
            }
        });
        Survey {
            start: game.clone(),
            options,
            offers: kinds.take(MOST_OFFERS).map(|kind| Offer { kind, sites: Vec::new() }).collect(),
            foes,
            coverage_effort: rules.routes.iter().map(|route| 2 * route.corners().count()).sum(),
            worth: Vec::new(),
            traffic,
            ranked: 0,
            next_site: 0,
            proving_ground: rules.clone(),
            tryout: None,
        }
    }

    /// The damage that `tier` does to each of the foes, for each unit of its range.
    pub fn worth(&self, tier: TierId) -> &[f32] {
        &self.worth[tier.index() * self.foes.len()..][..self.foes.len()]
    }

    pub fn is_done(&self) -> bool {
        self.worth.len() == self.start.rules().tiers.len() * self.foes.len()
    }

    /// Does a little more, and returns the effort.
    pub fn advance(&mut self) -> usize {
        if self.ranked < self.offers.len() { self.rank_site() } else { self.try_tier() }
    }

    fn rank_site(&mut self) -> usize {
        let rules = self.start.rules();
        let tests = (rules.sites.len() * self.offers.len()) as u64 * self.coverage_effort as u64;
        let (offer, site) = (&mut self.offers[self.ranked], SiteId(self.next_site as u32));
        if self.next_site >= rules.sites.len() {
            offer.sites.sort_unstable();
            (self.ranked, self.next_site) = (self.ranked + 1, 0);
            return offer.sites.len();
        }
        self.next_site += 1 + (tests / MOST_RUN_TESTS) as usize;
        if self.start.check_site(site).is_ok() {
            // Its upgrades count too, since one of them may be the first to reach anything.
            let (mut tier, mut rating) = (Some(rules.towers[offer.kind.index()].base), 0.0);
            while let Some(id) = tier {
                rating += view(rules, site, id, &|route| self.traffic[route]);
                tier = rules.tier(id).next.last().copied();
            }
            if rating > 0.0 {
                // Positive floats sort as their bits do.
                offer.sites.push(sort_key::pack(f32::to_bits(rating), site.index()));
            }
        }
        4 * self.coverage_effort
    }

    fn try_tier(&mut self) -> usize {
        if let Some(tryout) = &mut self.tryout {
            let Some(worth) = tryout.worth() else { return tryout.advance() };
            self.worth.push(worth);
            self.tryout = None;
        } else {
            let tier = TierId((self.worth.len() / self.foes.len()) as u16);
            let (kind, foe) =
                (self.start.rules().tier(tier).kind, self.foes[self.worth.len() % self.foes.len()]);
            let offered = self.offers.iter().any(|offer| offer.kind == kind);
            self.tryout = offered.then(|| Tryout::new(&mut self.proving_ground, tier, foe)).flatten();
            self.worth.extend(self.tryout.is_none().then_some(0.0));
        }
        64
    }
}

/// Shows `visit` each group ahead with its share of its wave's HP. Each wave counts `fade` times
/// the one before.
pub(super) fn look_ahead(game: &Game, fade: f32, visit: &mut dyn FnMut(&Group, f32)) {
    let (rules, mut weight) = (game.rules(), 1.0);
    let hp = |group: &Group| group.count as f32 * rules.enemy(group.kind).scaled_hp(group.hp_percent) as f32;
    let current = game.waves_started().saturating_sub((game.phase() != Phase::Ready).into());
    for Wave { groups, .. } in rules.waves[current..].iter().take(WAVES_AHEAD) {
        let groups = &groups[..groups.len().min(GROUPS_PER_WAVE)];
        let total: f32 = groups.iter().map(hp).sum();
        groups.iter().for_each(|group| visit(group, weight * hp(group) / total));
        weight *= fade;
    }
}

/// The length of `span` in units. Even a single point counts for something.
pub(super) fn length(span: Span) -> f32 {
    (span.to - span.from + UNIT / 10) as f32 / UNIT as f32
}

/// The length of route that `tier` reaches from `site`, with each route weighted by `weight`.
pub(super) fn view(rules: &Rules, site: SiteId, tier: TierId, weight: &dyn Fn(usize) -> f32) -> f32 {
    let tier = rules.tier(tier);
    // A tower with no weapon sees through its neighbors.
    let (range, reach) =
        tier.weapon.as_ref().map_or((2 * tier.range, Reach::Both), |w| (tier.range, w.reach));
    let spans = rules.coverage(rules.sites[site.index()].position, range, reach);
    spans.map(|span| length(span) * weight(span.route.index())).sum()
}
