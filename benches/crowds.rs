//! What a step costs as crowds grow, and what reading, selling, seeking, forecasting and saving cost.
//!
//! Run with `cargo bench --bench crowds`. Every figure under `step` is the time of one step.

use std::fmt;

use divan::Bencher;
use onepad::content::{Level, Replay, Stop};
use onepad::run::{Forecast, History, Moment};
use onepad::sim::{Command, Game, Length, Mode, Phase, Scenario, SiteId, Tick, UNIT};

const COLS: u32 = 64;
/// A sample is this many steps from the starting state. No enemy dies within them, and nearly all stay in
/// range.
const STEPS: Tick = 200;
const PLAIN: Variant =
    Variant { mode: Mode::First, weapon: "", auras: false, mixed_speeds: false, powers: "", bunched: false };
/// Each has ten times the enemies, towers and road of the one before.
const LOADS: [Load; 3] = [
    Load { enemies: 100, towers: 10 },
    Load { enemies: 1000, towers: 100 },
    Load { enemies: 10_000, towers: 1000 },
];

fn main() {
    divan::main();
}

#[derive(Clone, Copy)]
struct Load {
    enemies: u32,
    towers: u32,
}

impl fmt::Display for Load {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} enemies, {} towers", self.enemies, self.towers)
    }
}

#[derive(Clone, Copy)]
struct Variant {
    mode: Mode,
    /// Further keys of the tower, each followed by a comma.
    weapon: &'static str,
    /// Whether every fifth tower is a banner.
    auras: bool,
    mixed_speeds: bool,
    /// Further keys of the enemies, each followed by a comma.
    powers: &'static str,
    /// Whether all enemies share one cell, in range of every tower.
    bunched: bool,
}

/// A level whose road sweeps back and forth `sweeps` times, with `waves` waves of 50.
fn level_text(sweeps: u32, waves: usize, variant: Variant) -> String {
    let corners = (0..sweeps).map(|sweep| {
        let (row, [from, to]) = (3 * sweep, if sweep % 2 == 0 { [0, COLS - 1] } else { [COLS - 1, 0] });
        format!("[{row}, {from}], [{row}, {to}]")
    });
    let corners = corners.collect::<Vec<_>>().join(", ");
    let waves = vec![r#"{"groups": [{"enemy": "runner", "count": 50, "every": 0.5}]}"#; waves].join(",\n");
    let Variant { weapon, powers, .. } = variant;
    let (rows, range) = (3 * sweeps, if variant.bunched { 200.0 } else { 1.8 });
    format!(
        r#"{{"format": 1, "name": "Crowds", "coins": 0, "lives": 1000000,
        "board": {{"rows": {rows}, "cols": {COLS}, "paths": [[{corners}]]}},
        "towers": {{
            "gun": {{{weapon} "cost": 0, "range": {range}, "fire_rate": 4, "damage": 1}},
            "flag": {{"cost": 0, "range": 5, "aura": {{"damage": 100, "range": 20}}}}
        }},
        "enemies": {{
            "steady": {{{powers} "hp": 1000000000, "speed": 0.1}},
            "brisk": {{"hp": 1000000000, "speed": 0.2}},
            "slow": {{"hp": 1000000000, "speed": 0.05}},
            "runner": {{"hp": 1000000000, "speed": 1}}
        }},
        "waves": [{waves}]}}"#
    )
}

/// Towers beside the road, two cells apart, with the enemies spread along the same stretch.
fn scenario(Load { enemies, towers }: Load, waves: usize, variant: Variant) -> Game {
    let per_sweep = COLS / 2 - 1;
    let text = level_text(towers / per_sweep + 2, waves, variant);
    let rules = Level::read("crowds", &text).expect("a sound level").rules;
    let mut scenario = Scenario::new(rules.clone());
    for index in 0..towers {
        let (sweep, along) = (index / per_sweep, 1 + 2 * (index % per_sweep));
        let site = SiteId((3 * sweep + 1) * COLS + if sweep % 2 == 0 { along } else { COLS - 1 - along });
        let kind = rules.tower_named(if variant.auras && index % 5 == 2 { "flag" } else { "gun" });
        let tier = rules.towers[kind.expect("a listed tower").index()].base;
        scenario.tower(site, tier, variant.mode).expect("free ground");
    }
    let stretch = if variant.bunched { UNIT } else { 2 * Length::from(towers) * UNIT };
    for index in 0..enemies {
        let name = ["steady", "brisk", "slow"][if variant.mixed_speeds { index as usize % 3 } else { 0 }];
        let progress = stretch * Length::from(enemies - index) / Length::from(enemies);
        scenario.enemy(rules.enemy_named(name).expect("a listed enemy"), 0, progress);
    }
    scenario.start()
}

#[divan::bench_group(sample_size = STEPS, sample_count = 15)]
mod step {
    use super::*;

    fn measure(bencher: Bencher, load: Load, variant: Variant) {
        let start = scenario(load, 1, variant);
        let mut game = start.clone();
        bencher.bench_local(|| {
            if game.now() == STEPS {
                game = start.clone();
            }
            game.step().len()
        });
    }

    macro_rules! variants {
        ($($name:ident: $variant:expr;)*) => {$(
            #[divan::bench(args = LOADS)]
            fn $name(bencher: Bencher, load: Load) {
                measure(bencher, load, $variant);
            }
        )*};
    }

    const BUNCHED: Variant = Variant { bunched: true, ..PLAIN };

    variants! {
        plain: PLAIN;
        mode_last: Variant { mode: Mode::Last, ..PLAIN };
        mode_weakest: Variant { mode: Mode::Weakest, ..PLAIN };
        mode_strongest: Variant { mode: Mode::Strongest, ..PLAIN };
        mode_nearest: Variant { mode: Mode::Nearest, ..PLAIN };
        homing: Variant { weapon: r#""projectile_speed": 8,"#, ..PLAIN };
        splash: Variant { weapon: r#""splash": 0.5,"#, ..PLAIN };
        chain: Variant { weapon: r#""chain": {"jumps": 3, "range": 1.5},"#, ..PLAIN };
        pierce: Variant { weapon: r#""pierce": {"count": 4, "width": 0.4},"#, ..PLAIN };
        auras: Variant { auras: true, ..PLAIN };
        mixed_speeds: Variant { mixed_speeds: true, ..PLAIN };
        slow: Variant { weapon: r#""slow": {"percent": 30, "seconds": 1},"#, ..PLAIN };
        healers: Variant { powers: r#""heal": {"hp": 1, "range": 0.5, "every": 0.1},"#, ..PLAIN };
        stunners: Variant { powers: r#""stun": {"seconds": 0.1, "range": 1.2, "every": 0.2},"#, ..PLAIN };
        bunched: BUNCHED;
        bunched_strongest: Variant { mode: Mode::Strongest, ..BUNCHED };
        bunched_nearest: Variant { mode: Mode::Nearest, ..BUNCHED };
        bunched_mixed_speeds: Variant { mixed_speeds: true, ..BUNCHED };
    }
}

#[divan::bench(args = [10, 1000])]
fn read_waves(bencher: Bencher, waves: usize) {
    let text = level_text(if waves > 10 { 42 } else { 3 }, waves, PLAIN);
    bencher.bench(|| Level::read("crowds", &text));
}

/// About the size of a campaign level, in Ready.
fn campaign() -> Game {
    scenario(Load { enemies: 0, towers: 20 }, 3, PLAIN)
}

/// Selling the oldest tower and building it again, among `towers` others of which every fifth is a banner.
#[divan::bench(args = [50, 500], sample_size = 50)]
fn sell_and_build(bencher: Bencher, towers: u32) {
    let mut game = scenario(Load { enemies: 0, towers }, 1, Variant { auras: true, ..PLAIN });
    bencher.bench_local(|| {
        let (site, kind) = (game.towers()[0].site, game.rules().tier(game.towers()[0].tier).kind);
        for command in [Command::Sell(site), Command::Build(site, kind)] {
            game.apply(command).expect("towers are free");
        }
    });
}

fn played() -> History {
    let mut history = History::new(campaign());
    while !history.game().phase().is_over() {
        if history.game().phase() == Phase::Ready {
            history.apply(Command::StartWave).expect("the game is Ready");
        }
        history.step();
    }
    history
}

#[divan::bench(args = [10, 1000])]
fn save(bencher: Bencher, waves: usize) {
    let level = Level::read("crowds", &level_text(3, waves, PLAIN)).expect("a sound level");
    let history = played();
    let replay =
        Replay { id: None, assisted: false, level, plan: history.plan(), stop: Stop::of(history.game()) };
    bencher.bench(|| replay.to_json().to_string());
}

#[divan::bench(sample_size = 50)]
fn seek(bencher: Bencher) {
    let mut history = played();
    let mut ticks = (0..history.end().tick).rev().step_by(97).cycle();
    bencher.bench_local(|| {
        let moment: Moment = history.moment_at(ticks.next().unwrap_or(0));
        history.seek(moment);
    });
}

#[divan::bench]
fn forecast(bencher: Bencher) {
    let game = campaign();
    bencher.bench(|| {
        let mut forecast = Forecast::new(&game, None).expect("the game is Ready");
        forecast.work(&mut { usize::MAX });
        forecast
    });
}
