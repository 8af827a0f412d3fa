//! Seeded levels and commands for the property tests.

use onepad::content::{Difficulty, Level, Random, winding_path};
use onepad::sim::{Command, FormId, Game, Mode, SiteId};

use crate::support::*;

const DELIVERIES: [&str; 10] = [
    r#""fire_rate": 1.3"#,
    r#""fire_rate": 3, "projectile_speed": 2"#,
    r#""fire_rate": 10, "projectile_speed": 7, "splash": 0.8"#,
    r#""fire_rate": 0.7, "projectile_speed": 3, "lobbed": true, "splash": 1.1"#,
    r#""fire_rate": 1, "pulse": true"#,
    r#""fire_rate": 2, "chain": {"jumps": 3, "range": 1.5, "percent": 60}"#,
    r#""fire_rate": 1, "pierce": {"count": 3, "width": 0.4}"#,
    r#""fire_rate": 2, "projectile_speed": 5, "pierce": {"count": 16, "width": 0.5}"#,
    r#""fire_rate": 1, "projectile_speed": 4, "splash": 1, "pierce": {"count": 2, "width": 1}, "chain": {"jumps": 2, "range": 2}"#,
    r#""fire_rate": 0.9, "hits": "ground""#,
];
const EXTRAS: [&str; 7] = [
    r#""slow": {"percent": 45, "seconds": 1.5}"#,
    r#""burn": {"damage": 2, "seconds": 2}"#,
    r#""expose": {"percent": 60, "seconds": 1}"#,
    r#""aura": {"damage": 30, "fire_rate": 40, "range": 20}"#,
    r#""ignores_armor": true"#,
    r#""strips_shields": true"#,
    r#""warm_up": 0.45"#,
];
const TRAITS: [&str; 11] = [
    r#""armor": 2"#,
    r#""shield": 2"#,
    r#""flies": true"#,
    r#""steals": 15"#,
    r#""lives": 3"#,
    r#""regenerate": 2"#,
    r#""burrow": {"above": 2, "below": 1.5}"#,
    r#""heal": {"hp": 3, "range": 2, "every": 1}"#,
    r#""haste": {"percent": 50, "seconds": 1, "range": 2, "every": 1.5}"#,
    r#""ward": {"hits": 1, "range": 1.5, "every": 2}"#,
    r#""stun": {"seconds": 0.7, "range": 1.5, "every": 2}"#,
];

fn list(count: u32, item: impl FnMut(u32) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(", ")
}

fn some_of(random: &mut Random, members: &[&str]) -> String {
    members.iter().filter(|_| random.chance(25)).map(|member| format!(", {member}")).collect()
}

fn tower(random: &mut Random, index: u32) -> String {
    let (cost, range, damage) = (random.between(3, 25), random.between(12, 35), random.between(0, 8));
    let (delivery, extras) = (DELIVERIES[random.below(DELIVERIES.len())], some_of(random, &EXTRAS));
    format!(
        r#""t{index}": {{"cost": {cost}, "range": {range}e-1, "damage": {damage}, {delivery}{extras},
        "upgrades": [{{"cost": 7, "damage": 9}}],
        "forms": {{"far": {{"cost": 9, "range": 5, "aura": null}}, "kind": {{"cost": 4, "aura": {{"range": 50}}}}}}}}"#
    )
}

fn enemy_kind(random: &mut Random, index: u32) -> String {
    let (hp, speed, reward) = (random.between(1, 60), random.between(1500, 4000), random.between(0, 9));
    let mut traits = some_of(random, &TRAITS);
    if index > 0 && random.chance(40) {
        traits += &format!(r#", "split": {{"enemy": "e{}", "count": 2}}"#, random.between(0, index - 1));
    }
    if index > 0 && random.chance(20) {
        traits += r#", "summon": {"enemy": "e0", "count": 1, "every": 3}"#;
    }
    format!(r#""e{index}": {{"hp": {hp}, "speed": {speed}e-3, "reward": {reward}{traits}}}"#)
}

fn wave(random: &mut Random) -> String {
    let groups = list(random.between(1, 3), |_| {
        let [kind, count, start, every, path] = [3, 5, 2000, 1200, 1].map(|most| random.between(0, most));
        let count = count + 1;
        format!(
            r#"{{"enemy": "e{kind}", "count": {count}, "start": {start}e-3, "every": {every}e-3, "path": {path}}}"#
        )
    });
    format!(r#"{{"groups": [{groups}], "bonus": {}}}"#, random.between(0, 20))
}

/// A small board with two roads, and kinds that mix every behavior.
pub fn level(random: &mut Random) -> Level {
    let paths = list(2, |_| format!("{:?}", winding_path(7, 9, random)));
    let towers = list(3, |index| tower(random, index));
    let enemies = list(4, |index| enemy_kind(random, index));
    let waves = list(random.between(1, 4), |_| wave(random));
    let (coins, lives) = (random.between(10, 150), random.between(1, 60));
    let level = read(&format!(
        r#"{{"format": 1, "name": "Random", "board": {{"rows": 7, "cols": 9, "paths": [{paths}]}},
        "coins": {coins}, "lives": {lives}, "buildable": ["t0", "t1", "t2"],
        "towers": {{{towers}}}, "enemies": {{{enemies}}}, "waves": [{waves}]}}"#
    ));
    level.at(Difficulty::NAMED[random.below(3)].1)
}

/// A command that has a fair chance of being accepted, and of being refused.
pub fn command(random: &mut Random, game: &Game) -> Command {
    let anywhere = SiteId(random.below(game.rules().sites.len() + 1) as u32);
    let standing =
        game.towers().get(random.below(game.towers().len() + 1)).map_or(anywhere, |tower| tower.site);
    let offer = random.pick(&game.rules().offers().collect::<Vec<_>>()).unwrap_or(GUN);
    match random.below(12) {
        0..5 => Command::Build(anywhere, offer),
        5 | 6 => Command::Upgrade(standing, [None, None, Some(FormId(0)), Some(FormId(1))][random.below(4)]),
        7 => Command::Sell(standing),
        8 => Command::Target(standing, Mode::NAMED[random.below(5)].1),
        9 => Command::CallWave,
        _ => Command::StartWave,
    }
}
