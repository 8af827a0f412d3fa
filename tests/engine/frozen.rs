//! Files of format 1, which every later version must read and play the same.
//!
//! Never edit them or these checksums: if a test here fails, players' saves would break too.

use onepad::content::{Plan, Playable, Replay};
use onepad::run::{Run, Stage, play_out};
use onepad::sim::Game;

use crate::support::*;

pub const LEVEL: &str = include_str!("../frozen/level-1.json");
pub const PLAN: &str = include_str!("../frozen/plan-1.json");
pub const REPLAY: &str = include_str!("../frozen/replay-1.json");

/// The game at its verdict, and every event on the way.
fn played(plan: &str) -> (Game, String) {
    let level = read(LEVEL);
    let (mut game, mut events) = (after(&level, &[]), String::new());
    let played: Result<(), ()> =
        play_out(&mut game, &Plan::read("plan", plan, &level).unwrap(), None, |_, outcome| {
            events += &format!("{outcome:?}");
            Ok(())
        });
    played.map(|()| (game, events)).unwrap()
}

#[test]
fn the_frozen_level_ends_as_it_always_has_with_no_towers() {
    assert_eq!(played(r#"{"format": 1, "commands": []}"#).0.checksum().to_string(), "89235667dc6dd0fb");
}

#[test]
fn the_frozen_plan_ends_as_it_always_has() {
    assert_eq!(played(PLAN).0.checksum().to_string(), "92cb922f19eb37d0");
}

#[test]
fn the_frozen_plan_brings_out_every_kind_of_event_and_power() {
    let events = played(PLAN).1;
    let names = "Build Upgrade Sell Target Wave Spawn Shot Hit Blast Kill Leak Cleared End Err Chain( Burn \
        Heal( Haste( Ward( Summon( Stun(";
    assert_eq!(names.split(' ').find(|name| !events.contains(name)), None);
}

#[test]
fn the_frozen_replay_still_verifies() {
    let replay = Replay::read("replay", REPLAY).unwrap();
    let (run, faithful) = Run::restore(&replay);
    assert!(faithful && matches!(run.stage(), Stage::Won | Stage::Lost));
    assert_eq!(run.game().checksum().to_string(), "2d62864908c00a26");
}

#[test]
fn a_file_opens_as_the_level_or_the_replay_that_it_is() {
    assert!(matches!(Playable::read("file", LEVEL, LEVEL.len()), Ok(Playable::Level(_))));
    assert!(matches!(Playable::read("file", REPLAY, REPLAY.len()), Ok(Playable::Replay(_))));
}

#[test]
fn a_save_embeds_the_catalog_kinds_that_it_uses() {
    let level =
        arena(&format!(r#""buildable": ["basic"], {}"#, waves(&[r#"{"enemy": "goblin", "count": 1}"#])));
    let file = level.standalone(&[]);
    let has = |kinds, name| file.get(kinds).and_then(|kinds| kinds.get(name)).is_some();
    assert!(has("towers", "basic") && has("enemies", "goblin") && !has("towers", "sniper"));
}
