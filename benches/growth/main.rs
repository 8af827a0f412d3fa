//! How a step's time and a game's memory grow with ten times the enemies, towers and road.
//!
//! Run with `cargo bench --bench growth`, and add `-- NAME` for only the variants with that in their name.

mod counting;
mod loads;
mod variants;

use std::hint::black_box;
use std::time::Instant;

use self::loads::{Variant, scenario};
use self::variants::{LOADS, STEPS, VARIANTS, most_bytes};

const ROUNDS: usize = 15;

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    println!("{:22}{:>44}{:>44}", "", "µs a step, and its growth", "KB at most, and its growth");
    for (name, variant) in VARIANTS.into_iter().filter(|(name, _)| name.contains(&wanted)) {
        let microseconds = step_microseconds(variant);
        let kilobytes = LOADS.map(|load| most_bytes(load, variant) as f64 / 1000.0);
        println!("{name:22}{}{}", columns(microseconds), columns(kilobytes));
    }
}

fn columns([small, medium, large]: [f64; 3]) -> String {
    format!("{small:10.2}{medium:9.2}{large:9.1}{:7.1}×{:7.1}×", medium / small, large / medium)
}

/// The loads take turns, and each span of steps counts at its least over the rounds. So a machine
/// whose speed swings favors none of them.
fn step_microseconds(variant: Variant) -> [f64; 3] {
    const SPAN: usize = 20;
    let starts = LOADS.map(|load| scenario(load, 1, variant));
    let mut least = [[f64::MAX; STEPS as usize / SPAN]; 3];
    for _ in 0..ROUNDS {
        for (start, spans) in starts.iter().zip(&mut least) {
            let mut game = start.clone();
            for span in spans {
                let began = Instant::now();
                (0..SPAN).for_each(|_| _ = black_box(game.step()));
                *span = span.min(began.elapsed().as_secs_f64());
            }
        }
    }
    least.map(|spans| spans.iter().sum::<f64>() * 1e6 / f64::from(STEPS))
}
