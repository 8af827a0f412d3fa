//! Damaged and extreme files are refused or played, and never panic. Overflow checks are on here.

use onepad::content::{Difficulty, Level, Plan, Random, Replay};
use onepad::format::{Json, Value};
use onepad::run::Script;
use onepad::sim::Game;

use crate::frozen::{LEVEL, PLAN, REPLAY};
use crate::properties::audit;
use crate::support::*;

const EXTREMES: &str =
    "0 0.001 1 2 10 16 80 1000 3600 100000 1000000 1000000000 4294967295 4294967296 1e30 -1";

fn truncations(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().char_indices().map(|(end, _)| &text[..end])
}

#[test]
fn every_truncation_of_a_level_a_plan_and_a_replay_is_refused() {
    let level = read(LEVEL);
    assert!(truncations(LEVEL).all(|text| Level::read("cut", text).is_err()));
    assert!(truncations(PLAN).all(|text| Plan::read("cut", text, &level).is_err()));
    assert!(truncations(REPLAY).all(|text| Replay::read("cut", text).is_err()));
}

/// Follows a replay for a while. Crowds are cut short, since they cost time and add nothing here.
fn follow(replay: &Replay) {
    let mut game = Game::new(replay.level.rules.clone());
    let mut script = Script::new(&replay.plan, Some(replay.stop));
    let mut effort = 0;
    while effort < 8000 {
        while let Some(command) = script.next_command(&game) {
            _ = game.apply(command);
        }
        game.step();
        effort += game.effort();
    }
    game.checksum();
    assert!(Replay::read("again", &replay.to_json().to_string()).is_ok(), "what is read can be saved");
}

#[test]
fn files_with_scrambled_characters_are_refused_or_played() {
    let alphabet: Vec<char> = "{}[]\",:\\/*-+.eu0123456789 \n\ré🏰".chars().collect();
    let mut accepted = 0;
    for seed in 0..2000 {
        let (mut random, mut text) = (Random::new(seed), REPLAY.chars().collect::<Vec<_>>());
        for _ in 0..random.between(1, 3) {
            let at = random.below(text.len() - 2);
            let inserted: Vec<_> = (0..random.below(3)).filter_map(|_| random.pick(&alphabet)).collect();
            text.splice(at..at + random.below(3), inserted);
        }
        if let Ok(replay) = Replay::read("scrambled", &String::from_iter(text)) {
            follow(&replay);
            accepted += 1;
        }
    }
    assert!(accepted > 50);
}

fn numbers<'a>(json: &'a mut Json, found: &mut Vec<&'a mut Json>) {
    if matches!(json.value, Value::Number(_)) {
        return found.push(json);
    }
    match &mut json.value {
        Value::List(items) => items.iter_mut().for_each(|item| numbers(item, found)),
        Value::Object(members) => members.iter_mut().for_each(|(_, member)| numbers(member, found)),
        _ => {}
    }
}

/// Pushes one number after another to an extreme, and keeps each change that the reader accepts.
fn pushed_to_extremes(mut file: Json, random: &mut Random, accepts: impl Fn(&Json) -> bool) -> Json {
    let extremes: Vec<&str> = EXTREMES.split(' ').collect();
    for _ in 0..60 {
        let (mut changed, mut found) = (file.clone(), Vec::new());
        numbers(&mut changed, &mut found);
        let index = random.below(found.len());
        *found[index] = json(random.pick(&extremes).unwrap());
        if accepts(&changed) {
            file = changed;
        }
    }
    file
}

#[test]
fn replays_with_extreme_numbers_play_without_overflow() {
    for seed in 0..25 {
        let read = |file: &Json| Replay::read("extreme", &file.to_string());
        let file = pushed_to_extremes(json(REPLAY), &mut Random::new(seed), |file| read(file).is_ok());
        follow(&read(&file).unwrap());
    }
}

/// A level with every number at its upper bound.
const UTMOST: &str = r#"{
    "format": 1, "name": "Utmost", "coins": 1e9, "lives": 1e9, "endless": true, "buildable": ["a", "b", "c"],
    "field": {"width": 1e5, "height": 1e5, "pads": [[0, 0], [1e5, 0], [1e5, 1e5], [0.001, 0.001], [5e4, 5e4]],
        "paths": [[[0, 0], [0.001, 0.001], [1e5, 1e5], [0, 1e5], [1e5, 0], [0, 0]]]},
    "towers": {
        "a": {"cost": 0, "range": 1e6, "fire_rate": 10, "damage": 1e9, "splash": 1e6,
            "pierce": {"count": 16, "width": 1e6}, "chain": {"jumps": 15, "range": 1e6},
            "aura": {"damage": 1000, "fire_rate": 1000, "range": 1000}, "upgrades": [{"cost": 1e9, "projectile_speed": 1e6}]},
        "b": {"cost": 1, "range": 1e6, "fire_rate": 10, "damage": 1, "lobbed": true, "projectile_speed": 0.001, "splash": 1e6},
        "c": {"cost": 1, "range": 1e6, "fire_rate": 10, "damage": 1, "pulse": true, "slow": {"percent": 80, "seconds": 3600},
            "burn": {"damage": 1e9, "seconds": 3600}, "expose": {"percent": 1000, "seconds": 3600}}
    },
    "enemies": {
        "x": {"hp": 1e9, "speed": 1e6, "reward": 1e9, "steals": 1e9, "flies": true, "armor": 1e9, "regenerate": 1e9},
        "y": {"hp": 1e9, "speed": 1e4, "reward": 1e9, "split": {"enemy": "x", "count": 2}, "burrow": {"above": 1e6, "below": 1e6},
            "heal": {"hp": 1e9, "range": 1e6, "every": 0.1}, "haste": {"percent": 1000, "seconds": 3600, "range": 1e6, "every": 0.1},
            "stun": {"seconds": 3600, "range": 1, "every": 0.1}, "ward": {"hits": 1e9, "range": 1e6, "every": 2}}
    },
    "waves": [{"groups": [{"enemy": "y", "count": 4, "every": 0.1}, {"enemy": "x", "count": 4, "every": 0.1}], "bonus": 1e9}]
}"#;

#[test]
fn levels_at_the_bounds_of_every_number_keep_the_books_without_overflow() {
    let mut kills = 0;
    for seed in 0..24 {
        let mut random = Random::new(seed);
        let small = |level: Level| level.rules.waves[0].groups.iter().all(|group| group.count < 99);
        let accepts = |file: &Json| Level::compile(file).is_ok_and(small);
        let file =
            if seed < 8 { json(UTMOST) } else { pushed_to_extremes(json(UTMOST), &mut random, accepts) };
        let mut game = after(&read(&file.to_string()).at(Difficulty::Hard), &[]);
        audit(&mut game, &mut random, 250);
        kills += game.kills();
    }
    assert!(kills > 100);
}
