//! A player who spends everything at random, which a level should not let win too often.

use std::sync::Arc;

use rayon::prelude::*;

use crate::content::Random;
use crate::sim::{Command, Game, Phase, Rules, SiteId, TowerKindId, UNIT};

/// The percentage of `games` won by spending everything at random before each wave.
pub fn careless_percent(rules: &Arc<Rules>, games: u64) -> u64 {
    let start = Game::new(rules.clone());
    let rooms: Vec<_> = rules.offers().map(|kind| Room::new(&start, kind)).collect();
    let wins = |&seed: &u64| {
        let (mut game, mut rooms, mut random) = (start.clone(), rooms.clone(), Random::new(seed));
        while !game.phase().is_over() {
            let command = purchase(&game, &rooms, &mut random).unwrap_or(Command::StartWave);
            _ = game.apply(command);
            if let Command::Build(site, _) = command {
                rooms.iter_mut().for_each(|room| room.note_tower(rules, site));
            }
            while game.phase() == Phase::Running {
                game.step();
            }
        }
        game.phase() == Phase::Won
    };
    100 * (0..games).into_par_iter().filter(wins).count() as u64 / games.max(1)
}

/// The free sites for one kind, in order.
#[derive(Clone)]
struct Room {
    kind: TowerKindId,
    useful: Vec<SiteId>,
    /// Where a kind with no weapon has no tower to help yet.
    lonely: Vec<SiteId>,
}

impl Room {
    fn new(game: &Game, kind: TowerKindId) -> Room {
        let mut free = sites_in_reach(game.rules(), kind);
        free.retain(|&site| game.check_site(site).is_ok());
        match game.rules().base_tier(kind).weapon {
            Some(_) => Room { kind, useful: free, lonely: Vec::new() },
            None => Room { kind, useful: Vec::new(), lonely: free },
        }
    }

    fn note_tower(&mut self, rules: &Rules, built: SiteId) {
        let position = |site: SiteId| rules.sites[site.index()].position;
        let range = rules.base_tier(self.kind).range;
        for site in self.lonely.extract_if(.., |site| position(*site).is_within(range, position(built))) {
            self.useful.insert(self.useful.partition_point(|&other| other < site), site);
        }
        if let Ok(place) = self.useful.binary_search(&built) {
            self.useful.remove(place);
        }
    }

    fn random_build(&self, game: &Game, random: &mut Random) -> Option<Command> {
        let build = |site| Command::Build(site, self.kind);
        // Every free site gets the same answer.
        let allowed = self.useful.first().is_some_and(|&site| game.check(build(site)).is_ok());
        random.pick(if allowed { &self.useful } else { &[] }).map(build)
    }
}

/// The sites from which `kind` reaches a whole unit of a route that some enemy takes.
fn sites_in_reach(rules: &Rules, kind: TowerKindId) -> Vec<SiteId> {
    let mut used = vec![false; rules.routes.len()];
    for group in rules.waves.iter().flat_map(|wave| &wave.groups) {
        used[rules.route_for(group.path, group.kind).index()] = true;
    }
    let tier = rules.base_tier(kind);
    let reaches = |site: &SiteId| {
        tier.weapon.as_ref().is_none_or(|weapon| {
            let mut spans = rules.coverage(rules.sites[site.index()].position, tier.range, weapon.reach);
            spans.any(|span| used[span.route.index()] && span.to - span.from >= UNIT)
        })
    };
    (0..rules.sites.len() as u32).map(SiteId).filter(reaches).collect()
}

/// A random kind on a random site where it is of some use, or with no site left, a random upgrade.
fn purchase(game: &Game, rooms: &[Room], random: &mut Random) -> Option<Command> {
    let mut commands: Vec<_> = rooms.iter().filter_map(|room| room.random_build(game, random)).collect();
    if rooms.iter().all(|room| room.useful.is_empty() && room.lonely.is_empty()) {
        let rules = game.rules();
        let upgrades = game.towers().iter().flat_map(|tower| {
            rules
                .tier(tower.tier)
                .next
                .iter()
                .map(|&next| Command::Upgrade(tower.site, rules.tier(next).form))
        });
        commands.extend(upgrades.filter(|&upgrade| game.check(upgrade).is_ok()));
    }
    random.pick(&commands)
}
