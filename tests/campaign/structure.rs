//! The rules of composition that every level of the campaign follows.

use onepad::content::{Region, Terrain};
use onepad::sim::UNIT;

use crate::support::*;

const TOWERS: [&str; 8] = ["basic", "sniper", "cannon", "frost", "ember", "storm", "ballista", "banner"];

#[test]
fn three_regions_of_eight_levels_each_end_in_their_boss() {
    let mut bosses = Vec::new();
    for (place, (number, id, level)) in campaign().enumerate() {
        assert_eq!((usize::from(number), level.region), (place + 1, Region::NAMED[place / 8].1), "{id}");
        for (wave, groups) in level.rules.waves.iter().map(|wave| &wave.groups).enumerate() {
            for group in groups.iter().filter(|group| level.enemy_look(group.kind).boss) {
                assert_eq!(wave + 1, level.rules.waves.len(), "{id}");
                bosses.push(format!("{number} {}", level.rules.enemy(group.kind).name));
            }
        }
    }
    assert_eq!(bosses, ["8 king", "16 witch", "24 giant"]);
}

#[test]
fn each_level_brings_at_most_one_new_tower_and_one_new_enemy() {
    let (mut towers, mut enemies) = (Vec::new(), Vec::new());
    let learn = |known: &mut Vec<String>, names: &mut dyn Iterator<Item = &String>| {
        let before = known.len();
        names.for_each(|name| known.extend((!known.contains(name)).then(|| name.clone())));
        known.len() - before
    };
    for (number, id, level) in campaign() {
        let rules = &level.rules;
        let groups = rules.waves.iter().flat_map(|wave| &wave.groups);
        assert!(
            learn(&mut towers, &mut rules.offers().map(|kind| &rules.towers[kind.index()].name)) <= 1,
            "{id}"
        );
        assert!(learn(&mut enemies, &mut groups.map(|group| &rules.enemy(group.kind).name)) <= 1, "{id}");
        assert!(number < 12 || towers.len() == TOWERS.len(), "{id}");
    }
    assert_eq!(enemies.len(), 12 + 3);
}

#[test]
fn towers_are_offered_in_the_order_of_the_catalog() {
    for (_, id, level) in campaign() {
        let place = |name: &String| TOWERS.iter().position(|known| known == name).unwrap();
        assert!(
            level.rules.offers().map(|kind| place(&level.rules.towers[kind.index()].name)).is_sorted(),
            "{id}"
        );
    }
}

#[test]
fn each_level_has_its_own_name_and_tells_its_idea_in_one_sentence() {
    let mut names = Vec::new();
    for (_, id, level) in campaign() {
        assert!(level.description.ends_with('.') && level.description.matches('.').count() == 1, "{id}");
        assert!(!names.contains(&level.name), "{id}");
        names.push(level.name);
    }
}

#[test]
fn each_board_fits_a_phone_and_has_scenery_and_headroom() {
    for (_, id, level) in campaign() {
        let board = level.ground.board().unwrap();
        assert!(board.cols <= 14 && board.rows <= 9, "{id}");
        let scenery =
            board.terrain.iter().filter(|cell| !matches!(cell, Terrain::Open | Terrain::Pad)).count();
        assert!((15..=50).contains(&(100 * scenery / board.terrain.len())), "{id}");
        // Gates and keeps are drawn taller than a cell.
        for route in &level.rules.routes {
            assert!(route.position(0).y > UNIT && route.position(route.length()).y > UNIT, "{id}");
        }
    }
}

#[test]
fn only_the_last_two_waves_scale_hp_and_never_past_double() {
    for (_, id, level) in campaign() {
        for (from_last, wave) in level.rules.waves.iter().rev().enumerate() {
            let most = if from_last < 2 { 200 } else { 100 };
            assert!(wave.groups.iter().all(|group| (100..=most).contains(&group.hp_percent)), "{id}");
        }
    }
}
