//! What reading, selling, seeking, forecasting and saving cost.
//!
//! Run with `cargo bench --bench crowds`.

#[path = "growth/loads.rs"]
mod loads;

use divan::Bencher;
use onepad::content::{Level, Replay, Stop};
use onepad::run::{Forecast, History, Moment};
use onepad::sim::{Command, Game, Phase};

use self::loads::*;

fn main() {
    divan::main();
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
