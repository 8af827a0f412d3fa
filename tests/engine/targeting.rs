//! The five modes, held to a reference that looks at every enemy.

use onepad::content::Random;
use onepad::sim::{Enemy, EnemyKindId, Event, Game, Mode, Scenario, SiteId, TierId, Tower, UNIT};

use crate::support::*;

/// The choice that the rules describe. `hp` and `incoming` are by ID, as earlier towers left them.
fn reference(game: &Game, tower: &Tower, hp: &[u32], incoming: &[u32]) -> Option<u32> {
    let rules = game.rules();
    let distance = |enemy: &Enemy| enemy.spot(game.now()).position(rules).distance_squared(tower.position);
    let eligible = |enemy: &&Enemy| {
        hp[enemy.id.0 as usize] > 0
            && !enemy.underground
            && distance(enemy) <= i128::from(tower.range(rules)).pow(2)
    };
    let rank = |enemy: &&Enemy| {
        let (left, id) =
            (i128::from(rules.route(enemy.route).length() - enemy.progress(game.now())), enemy.id.0 as usize);
        let score = match tower.mode {
            Mode::First => left,
            Mode::Last => -left,
            Mode::Weakest => hp[id].into(),
            Mode::Strongest => -i128::from(hp[id]),
            Mode::Nearest => distance(enemy),
        };
        (incoming[id] >= hp[id], score, id)
    };
    game.recent_enemies().filter(eligible).min_by_key(rank).map(|enemy| enemy.id.0)
}

/// Twelve towers that fire on every step, over crossing roads and `count` enemies.
fn crowd(random: &mut Random, count: u32, stretch: u32) -> Game {
    let pads: Vec<_> = (0..12).map(|_| format!("[{}, {}]", random.below(41), random.below(41))).collect();
    let (pads, range) = (pads.join(", "), random.between(5, 40));
    let level = arena(&format!(
        r#""lives": 9999, "field": {{"pads": [{pads}], "paths": [
            [[0, 10], [30, 10], [30, 30], [10, 30], [10, 0]], [[0, 20], [40, 20]], [[20, 40], [20, 5], [20, 25], [40, 25]]
        ]}},
        "towers": {{
            "gun": {{"range": {range}, "fire_rate": 10, "damage": 2}},
            "snail": {{"cost": 0, "range": {range}, "fire_rate": 10, "damage": 2, "projectile_speed": 0.001}}
        }},
        "enemies": {{
            "mob": {{"hp": 9}}, "quick": {{"hp": 9, "speed": 25}},
            "digger": {{"hp": 9, "speed": 5, "burrow": {{"above": 2, "below": 2}}}}
        }}"#
    ));
    let mut scenario = Scenario::new(level.rules.clone());
    for pad in 0..12 {
        // A shot from a pad on the road could land at once, so those get the instant gun.
        let spot = level.rules.sites[pad as usize].position;
        let on_road = [spot.x, spot.y].iter().any(|at| at % (5 * UNIT) == 0);
        let tier = TierId(u16::from(!on_road && random.chance(50)));
        scenario.tower(SiteId(pad), tier, Mode::NAMED[random.below(5)].1).unwrap();
    }
    for _ in 0..count {
        let progress = i64::from(random.between(0, stretch)) * UNIT / 2;
        let (kind, path) = (EnemyKindId(random.below(3) as u16), random.below(3) as u16);
        scenario.wounded_enemy(kind, path, progress, random.between(1, 9));
    }
    scenario.start()
}

fn agrees_with_the_reference(seeds: u64, count: u32, stretch: u32) {
    let mut shots = 0;
    for seed in 0..seeds {
        let mut game = crowd(&mut Random::new(seed), count, stretch);
        let mut incoming = vec![0; count as usize + 1];
        for _ in 0..12 {
            let mut hp = vec![0; count as usize + 1];
            game.enemies().for_each(|enemy| hp[enemy.id.0 as usize] = enemy.hp);
            game.step();
            for tower in game.towers() {
                let chosen = game.events().iter().find_map(|event| match event {
                    Event::Shot { tower: id, enemy, .. } if *id == tower.id => Some(enemy.0),
                    _ => None,
                });
                assert_eq!(chosen, reference(&game, tower, &hp, &incoming), "seed {seed}, {:?}", tower.mode);
                match chosen.map(|id| id as usize) {
                    Some(id) if tower.tier == TierId(0) => hp[id] = hp[id].saturating_sub(2),
                    Some(id) => incoming[id] += 2,
                    None => continue,
                }
                shots += 1;
            }
        }
    }
    assert!(shots > 20 * seeds, "the towers had something to choose from");
}

#[test]
fn every_mode_agrees_with_the_reference_on_small_crowds() {
    agrees_with_the_reference(150, 30, 120);
}

#[test]
fn every_mode_agrees_with_the_reference_on_large_spread_crowds() {
    agrees_with_the_reference(20, 700, 160);
}

#[test]
fn every_mode_agrees_with_the_reference_on_large_bunched_crowds() {
    agrees_with_the_reference(20, 700, 6);
}

#[test]
fn a_tower_passes_over_an_enemy_that_a_shot_from_this_step_will_kill() {
    let level = duel(r#""damage": 100, "projectile_speed": 20"#, "");
    let mut game = staged(&level, &["gun"; 3], &[("mob", 140), ("mob", 130)]);
    assert_eq!(play(&mut game, 1).shots(), [(1, 1), (1, 2), (1, 1)]);
}

#[test]
fn armor_and_shields_count_in_telling_whether_an_enemy_will_die() {
    for defense in [r#""armor": 1"#, r#""shield": 1"#] {
        let level = duel(r#""damage": 100, "projectile_speed": 20"#, defense);
        let mut game = staged(&level, &["gun"; 2], &[("mob", 140), ("mob", 130)]);
        assert_eq!(play(&mut game, 1).shots(), [(1, 1), (1, 1)]);
    }
}
