//! Random maps.

use onepad::content::{Level, Plan, random_level};
use onepad::sim::Phase;
use onepad::solver::Generator;
use onepad::solver::balance::outcome;

use crate::support::*;

fn generated(seed: u64, slice: usize) -> (Level, Plan) {
    let mut generator = Generator::new(seed);
    while generator.result().is_none() {
        generator.work(slice);
    }
    generator.result().unwrap().clone()
}

#[test]
fn every_map_is_won_by_its_plan_and_lost_without_it() {
    for seed in (0..100).chain([u64::MAX]) {
        let (level, plan) = generated(seed, usize::MAX);
        let level = Level::read("generated", &level.source.pretty()).unwrap();
        assert_eq!(play(&level.rules, &plan).phase(), Phase::Won, "{seed}");
        assert_eq!(outcome(&level.rules, &Plan::default()).phase(), Phase::Lost, "{seed}");
    }
}

#[test]
fn proving_a_map_changes_nothing_but_its_coins() {
    for seed in 0..30 {
        let (level, _) = generated(seed, 5000);
        assert_eq!(level.source, random_level(seed).with("coins", level.rules.coins as u32), "{seed}");
    }
}

#[test]
fn the_size_of_the_slices_changes_nothing() {
    let [(a, plan_a), (b, plan_b)] = [1, usize::MAX].map(|slice| generated(13, slice));
    assert_eq!((a.source, plan_a), (b.source, plan_b));
}

/// If this fails, numbers that people have traded now give other maps.
#[test]
fn a_number_gives_the_same_map_forever() {
    let fingerprint = |seed| {
        let text = generated(seed, usize::MAX).0.source.to_string();
        text.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!([0, 7, 20270102, u64::MAX].map(fingerprint), [2321328065, 3139913833, 2037722736, 2916160907]);
}
