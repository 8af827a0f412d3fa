//! Guesses a good next purchase without simulating. The search keeps the guesses that work out.

use super::line::Wish;
use super::survey::{Survey, length, look_ahead, view};
use crate::content::Random;
use crate::sim::{Boost, Coins, Delivery, Game, Mode, Rules, SiteId, Span, Tier, TierId, UNIT};

const SITES_PER_KIND: usize = 5;
const UPGRADES: usize = 16;

/// A liking for each tier. Lines grown from different tastes try different strategies.
pub(super) fn random_taste(rules: &Rules, random: &mut Random) -> Vec<f32> {
    let for_upgrades = random.between(8, 22) as f32 / 10.0;
    let mut for_kind = 0.0;
    let liking = |tier: &Tier| {
        if tier.level == 1 {
            for_kind = random.between(30, 100) as f32;
            return for_kind;
        }
        for_kind * for_upgrades * random.between(75, 125) as f32 / 100.0
    };
    rules.tiers.iter().map(liking).collect()
}

/// The effort of one call to [`suggest`].
pub(super) fn effort(survey: &Survey, game: &Game) -> usize {
    (SITES_PER_KIND * survey.offers.len() + UPGRADES) * (survey.coverage_effort + game.towers().len())
}

/// The purchase that seems to give the most for its price, of those that cost at most `limit`.
pub(super) fn suggest(
    survey: &Survey,
    game: &Game,
    taste: &[f32],
    limit: Coins,
    random: &mut Random,
) -> Option<Wish> {
    let (rules, appraisal) = (game.rules(), Appraisal::new(survey, game));
    let mut best = (0.0, None);
    let mut consider = |wish: Wish, tier: TierId, replaced: f32| {
        let cost = rules.tier(tier).cost;
        if cost <= limit {
            // With nothing built nothing is earned, so saving up would be waiting forever.
            let patience = if cost > game.coins() && game.towers().is_empty() { 0.01 } else { 1.0 };
            // A tower that seems useless may still be needed, so it is a last resort.
            let gain = (appraisal.value(wish.site, tier) - replaced).max(1e-25);
            let appeal = gain * patience * taste[tier.index()] / (cost + 1) as f32;
            if appeal > best.0 {
                best = (appeal, Some(wish));
            }
        }
    };
    for offer in &survey.offers {
        for _ in 0..SITES_PER_KIND {
            if let Some(site) = offer.site(random).filter(|&site| game.tower_at(site).is_none()) {
                let wish = Wish { site, kind: offer.kind, fork: 0, mode: Mode::First };
                consider(wish, rules.towers[offer.kind.index()].base, 0.0);
            }
        }
    }
    let towers = game.towers();
    for tower in towers.iter().cycle().skip(random.below(towers.len())).take(UPGRADES.min(towers.len())) {
        let tier = rules.tier(tower.tier);
        if survey.options.only.is_none_or(|only| only == tier.kind) {
            for (fork, &next) in (0..).zip(&tier.next) {
                let wish = Wish { site: tower.site, kind: tier.kind, fork, mode: tower.mode };
                consider(wish, next, appraisal.value(tower.site, tower.tier));
            }
        }
    }
    best.1
}

/// What a position lacks.
struct Appraisal<'a> {
    survey: &'a Survey,
    game: &'a Game,
    /// For each route and foe, how much a little more damage would help.
    need: Vec<f32>,
    /// What each standing tower does about that need.
    values: Vec<f32>,
}

impl<'a> Appraisal<'a> {
    fn new(survey: &'a Survey, game: &'a Game) -> Appraisal<'a> {
        let (rules, foes) = (game.rules(), survey.foes.len());
        // Starting from part of a tower keeps a bare route from seeming infinitely needy.
        let mut defense = vec![0.001; rules.routes.len() * foes];
        for offer in &survey.offers {
            let base = rules.towers[offer.kind.index()].base;
            let range = rules.tier(base).range as f32 / UNIT as f32;
            for (defense, worth) in defense.iter_mut().zip(survey.worth(base).iter().cycle()) {
                *defense = (worth * range / 2.0).max(*defense);
            }
        }
        for tower in game.towers() {
            for &span in tower.coverage.iter() {
                for (defense, worth) in
                    defense[span.route.index() * foes..].iter_mut().zip(survey.worth(tower.tier))
                {
                    *defense += worth * length(span);
                }
            }
        }
        // The danger is HP over defense, and this is its slope.
        let mut need = vec![0.0; defense.len()];
        look_ahead(game, 0.6, &mut |group, share| {
            let foe = survey.foes.iter().position(|foe| foe.kind == group.kind).unwrap_or(0);
            let index = rules.route_for(group.path, group.kind).index() * foes + foe;
            need[index] += share / (defense[index] * defense[index]);
        });
        let mut appraisal = Appraisal { survey, game, need, values: Vec::new() };
        for tower in game.towers() {
            let value = |&span: &Span| length(span) * appraisal.use_of(tower.tier, span.route.index());
            let value = tower.coverage.iter().map(value).sum();
            appraisal.values.push(value);
        }
        appraisal
    }

    /// What `tier` does about the need with each unit of `route` that it reaches.
    fn use_of(&self, tier: TierId, route: usize) -> f32 {
        let need = &self.need[route * self.survey.foes.len()..];
        self.survey.worth(tier).iter().zip(need).map(|(worth, need)| worth * need).sum()
    }

    /// What `tier` would do on `site`, by itself and for its neighbors.
    fn value(&self, site: SiteId, id: TierId) -> f32 {
        let rules = self.game.rules();
        let (tier, center) = (rules.tier(id), rules.sites[site.index()].position);
        let (mut boosted, mut helped, mut rivals) = (0.0, 0.0, 1.0);
        for (tower, value) in self.game.towers().iter().zip(&self.values) {
            if tower.site != site && tower.position.distance_squared(center) <= i128::from(tier.range).pow(2)
            {
                boosted += value * (tier.aura.map_or(0.0, share) - share(tower.boost)).max(0.0);
                helped += value;
                // Effects do not add up, so a second tower with one adds little.
                rivals += 8.0 * hindrance(rules.tier(tower.tier));
            }
        }
        let own = view(rules, site, id, &|route| self.use_of(id, route));
        own * (1.0 + share(self.game.boost_at(site, id))) + boosted + helped * hindrance(tier) / rivals
    }
}

fn share(boost: Boost) -> f32 {
    (boost.damage + boost.fire_rate + boost.range) as f32 / 100.0
}

/// The share that a tier's slow and exposure add to the damage of the towers around it.
fn hindrance(tier: &Tier) -> f32 {
    let Some(weapon) = &tier.weapon else { return 0.0 };
    let percent: u32 = [weapon.slow, weapon.expose].iter().flatten().map(|effect| effect.strength).sum();
    percent as f32 / if weapon.delivery == Delivery::Pulse { 100.0 } else { 250.0 }
}
