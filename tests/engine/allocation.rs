//! Memory: a steady step allocates nothing, a game grows with its crowd, and a history stays bounded.

use onepad::content::{Level, Plan};
use onepad::run::History;
use onepad::sim::{Command, EnemyKindId, Phase, Scenario, UNIT};

use crate::counting::{ALLOCATIONS, BYTES_HELD};
use crate::support::*;
use crate::variants::{LOADS, VARIANTS, most_bytes};

#[test]
fn a_steady_step_allocates_nothing() {
    let tireless = r#"{"hp": 1000000, "speed": 0.01, "heal": {"hp": 1, "range": 1, "every": 1}}"#;
    let level = read(&crate::frozen::LEVEL.replace(r#"{"hp": 20, "speed": 1.5, "reward": 2}"#, tireless));
    let mut scenario = Scenario::new(level.rules.clone());
    (0..300).for_each(|index| _ = scenario.enemy(EnemyKindId(0), 0, index * UNIT / 15));
    let mut game = scenario.start();
    for order in Plan::read("plan", crate::frozen::PLAN, &level).unwrap().orders {
        if order.command != Command::CallWave {
            _ = game.apply(order.command);
        }
    }
    // Working lists grow to their full size first.
    play(&mut game, 500);
    let before = ALLOCATIONS.get();
    let events: usize = (0..300).map(|_| game.step().len()).sum();
    assert_eq!(ALLOCATIONS.get() - before, 0);
    assert!(events > 1000);
}

#[test]
fn ten_times_the_crowd_takes_at_most_twelve_times_the_memory() {
    for (name, variant) in VARIANTS {
        let bytes = LOADS.map(|load| most_bytes(load, variant));
        assert!(bytes.windows(2).all(|pair| pair[1] <= 12 * pair[0]), "{name}: {bytes:?}");
    }
}

/// The bytes that the history of a whole undefended game holds.
fn history_bytes(level: &Level) -> isize {
    let before = BYTES_HELD.get();
    let mut history = History::new(after(level, &[]));
    while history.game().phase() != Phase::Won {
        _ = history.apply(Command::StartWave);
        history.step();
    }
    BYTES_HELD.get() - before
}

#[test]
fn snapshots_stay_bounded_over_hours_of_play() {
    let level = arena(&format!(r#""enemies": {{"mob": {{"speed": 0.3}}}}, {}"#, waves(&[ONE_MOB; 4])));
    assert!(history_bytes(&level) < 1 << 20);
}

#[test]
fn snapshots_stay_bounded_after_a_huge_crowd_has_gone() {
    let horde = r#"{"enemy": "dasher", "count": 20000, "every": 0}, {"enemy": "mob", "count": 1}"#;
    let kinds = r#""enemies": {"dasher": {"hp": 1, "speed": 9999, "lives": 0}, "mob": {"speed": 2.5}}"#;
    assert!(history_bytes(&arena(&format!("{kinds}, {}", waves(&[horde])))) < 24 << 20);
}
