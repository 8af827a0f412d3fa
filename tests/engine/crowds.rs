//! The shortcuts that make crowds cheap, each held to the plain way of getting the same answer.

use onepad::content::Random;
use onepad::sim::{
    EnemyId, EnemyKindId, Event, Game, Length, Mode, Point, Reach, Scenario, SiteId, TierId, UNIT,
};

use crate::support::*;

#[test]
fn a_distance_is_the_exact_root_on_either_side_of_every_whole_length() {
    let mut random = Random::new(1);
    for _ in 0..200_000 {
        let x = (random.bits() >> random.between(26, 63)) as Length;
        // With these, the square falls on a whole length's, just short of the next, or just past it.
        for y in [0, (2 * x).isqrt(), (2 * x).isqrt() + 1] {
            let (point, origin) = (Point { x, y }, Point::default());
            assert_eq!(
                i128::from(point.distance(origin)),
                point.distance_squared(origin).isqrt(),
                "{point:?}"
            );
        }
    }
}

#[test]
fn a_dense_crowd_of_many_speeds_moves_stride_by_stride_and_stays_in_order() {
    for (seed, speeds) in [1, 2, 5, 300].into_iter().enumerate() {
        let kinds: Vec<_> = (0..speeds)
            .map(|kind| format!(r#""k{kind}": {{"hp": 40, "speed": {}}}"#, 20 + kind * 7 % 311))
            .collect();
        let level = arena(&format!(
            r#""lives": 9999, "enemies": {{{}}},
            "towers": {{"gun": {{"range": 200, "fire_rate": 10, "damage": 9, "splash": 3, "slow": {{"percent": 50, "seconds": 0.5}}}}}}"#,
            kinds.join(", ")
        ));
        let (rules, mut random) = (&level.rules, Random::new(seed as u64));
        let mut scenario = Scenario::new(rules.clone());
        scenario.tower(PAD, TierId(0), Mode::Nearest).unwrap();
        for _ in 0..900 {
            let kind = rules.enemy_named(&format!("k{}", random.below(speeds))).unwrap();
            scenario.enemy(kind, 0, Length::from(random.between(0, 2000)) * UNIT / 10);
        }
        let mut game = scenario.start();
        while !game.phase().is_over() {
            let (now, mut expected) = (game.now() + 1, Vec::new());
            for enemy in game.enemies() {
                let reached = enemy.progress(now - 1) + enemy.stride(rules.enemy(enemy.kind), now);
                expected.push((-reached.min(rules.route(enemy.route).length()), enemy.id, enemy.hp));
            }
            expected.sort();
            game.step();
            let found =
                game.recent_enemies().map(|enemy| (-enemy.progress(now), enemy.id, enemy.previous_hp(now)));
            assert_eq!(found.collect::<Vec<_>>(), expected, "{speeds} speeds, step {now}");
        }
        assert!(
            game.kills() > 0 && game.leaks() > 0,
            "the tower slowed and killed some, and others got through"
        );
    }
}

/// The corners of a road that crosses itself often, on a field of 100 × 100.
fn tangle(random: &mut Random, turns: usize) -> Vec<[u32; 2]> {
    let mut corners = vec![[50, 50]];
    for turn in 0..turns {
        let mut corner = corners[turn];
        corner[turn % 2] = (corner[turn % 2] + random.between(1, 9)) % 100;
        corners.push(corner);
    }
    corners
}

#[test]
fn a_range_covers_exactly_the_points_inside_it_on_a_road_of_many_turns() {
    let mut random = Random::new(2);
    let corners = tangle(&mut random, 300);
    let rules =
        arena(&format!(r#""field": {{"paths": [{corners:?}]}}, "enemies": {{"mob": {{"speed": 99}}}}"#))
            .rules;
    for _ in 0..50 {
        let [x, y, range] = [100, 100, 20].map(|most| Length::from(random.between(1, most)) * UNIT);
        let (center, road) = (Point { x, y }, &rules.routes[0]);
        let spans: Vec<_> = rules.coverage(center, range, Reach::Ground).collect();
        for progress in (0..road.length()).step_by(UNIT as usize / 2) {
            let inside = is_inside(road.position(progress), center, range);
            assert_eq!(spans.iter().any(|span| (span.from..=span.to).contains(&progress)), inside);
        }
    }
}

#[test]
fn a_stun_reaches_exactly_the_towers_in_its_range_and_on_its_very_edge() {
    let mut random = Random::new(3);
    let pads: Vec<_> = (0..200).map(|_| [random.below(41), random.below(41)]).collect();
    let level = arena(&format!(
        r#""field": {{"paths": [[[0, 20], [40, 20]]], "pads": {pads:?}}}, "towers": {{"gun": {{"damage": 0}}}},
        "enemies": {{"mob": {{"speed": 10, "stun": {{"seconds": 1, "range": 13, "every": 0.1}}}}}}"#
    ));
    let mut scenario = Scenario::new(level.rules.clone());
    (0..200).rev().for_each(|pad| _ = scenario.tower(SiteId(pad), TierId(0), Mode::First));
    scenario.enemy(EnemyKindId(0), 0, 19 * UNIT);
    let mut game = scenario.start();
    assert!(game.step().iter().any(|event| matches!(event, Event::Ability { .. })));
    for tower in game.towers() {
        let square = tower.position.distance_squared(Point { x: 20 * UNIT, y: 20 * UNIT });
        assert_eq!(tower.stunned_until > 0, square <= i128::from(13 * UNIT).pow(2), "{:?}", tower.position);
    }
}

/// The circle of each ability that the next step uses, with its user.
fn abilities(game: &mut Game) -> Vec<(EnemyId, Point, Length)> {
    let rules = game.rules().clone();
    let circle = |event: &Event| match *event {
        Event::Ability { enemy, spot, range, .. } => Some((enemy, spot.position(&rules), range)),
        _ => None,
    };
    game.step().iter().filter_map(circle).collect()
}

fn is_inside(point: Point, center: Point, range: Length) -> bool {
    point.distance_squared(center) <= i128::from(range).pow(2)
}

#[test]
fn stuns_reach_exactly_the_towers_in_their_ranges_whatever_the_order_of_the_pads() {
    let mut random = Random::new(3);
    let pads: Vec<_> = (0..600).map(|_| [random.below(100), 2 * random.below(12)]).collect();
    let level = arena(&format!(
        r#""field": {{"paths": [[[0, 0], [100, 24]]], "pads": {pads:?}}}, "towers": {{"gun": {{"damage": 0}}}},
        "enemies": {{"mob": {{"speed": 10, "stun": {{"seconds": 1, "range": 7, "every": 0.1}}}}}}"#
    ));
    let mut scenario = Scenario::new(level.rules.clone());
    (0..600).rev().for_each(|pad| _ = scenario.tower(SiteId(pad), TierId(0), Mode::First));
    for cells in [0, 2, 31, 33, 70, 98] {
        scenario.enemy(EnemyKindId(0), 0, cells * UNIT);
    }
    let mut game = scenario.start();
    let stuns = abilities(&mut game);
    assert_eq!(stuns.len(), 6);
    for tower in game.towers() {
        let reached = stuns.iter().any(|&(_, center, range)| is_inside(tower.position, center, range));
        assert_eq!(tower.stunned_until > 0, reached, "{:?}", tower.position);
    }
}

#[test]
fn a_crowd_of_healers_reaches_exactly_those_in_range_on_roads_that_cross() {
    let mut random = Random::new(4);
    let paths = [tangle(&mut random, 40), tangle(&mut random, 40)];
    let healer =
        |range| format!(r#"{{"hp": 999, "speed": 10, "heal": {{"hp": 1, "range": {range}, "every": 0.1}}}}"#);
    let (mob, elder) = (healer(1.5), healer(4.0));
    let level =
        arena(&format!(r#""field": {{"paths": {paths:?}}}, "enemies": {{"mob": {mob}, "elder": {elder}}}"#));
    let mut scenario = Scenario::new(level.rules.clone());
    for _ in 0..400 {
        let (kind, path) = (EnemyKindId((random.below(8) / 7) as _), random.below(2) as u16);
        scenario.wounded_enemy(kind, path, Length::from(random.between(0, 1500)) * UNIT / 10, 1);
    }
    let mut game = scenario.start();
    let heals = abilities(&mut game);
    assert_eq!(heals.len(), 400);
    for enemy in game.enemies() {
        let position = enemy.spot(game.now()).position(game.rules());
        let aids = |&&(user, center, range): &&_| user != enemy.id && is_inside(position, center, range);
        assert_eq!(enemy.hp as usize, 1 + heals.iter().filter(aids).count(), "{position:?}");
    }
}
