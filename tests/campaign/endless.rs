//! Endless mode on the campaign's maps, far past where anyone will get.

use std::sync::Arc;

use onepad::content::{Difficulty, Level, limits};
use onepad::sim::{Game, Phase, Rules};
use onepad::solver::balance::outcome;
use onepad::solver::{Options, Solver};

use crate::support::*;

fn endless(level: &Level) -> Level {
    Level::compile(&level.source.clone().with("endless", true)).unwrap()
}

#[test]
fn every_map_goes_on_past_its_last_wave_and_beats_its_plan_in_the_end() {
    for (_, id, level) in campaign() {
        let end = play(&endless(&level).rules, &stored_plan(id, "normal", &level));
        assert!(end.phase() == Phase::Lost && end.waves_started() > level.rules.waves.len(), "{id}");
    }
}

#[test]
fn the_last_waves_on_hard_overflow_nothing() {
    for (_, id, level) in campaign() {
        let far = endless(&level).at(Difficulty::Hard).rules;
        assert_eq!(far.waves.len(), limits::WAVES);
        // The opening pays for the towers, and the lives let them meet each of the waves that repeat.
        let waves = [&far.waves[..level.rules.waves.len()], &far.waves[limits::WAVES - 6..]].concat();
        let rules = Arc::new(Rules { waves, lives: limits::AMOUNT, ..Rules::clone(&far) });
        let end = outcome(&rules, &stored_plan(id, "hard", &level));
        assert!(end.phase() == Phase::Won && end.leaks() > 0, "{id}");
    }
}

#[test]
fn a_hint_is_given_though_there_is_no_win() {
    let game = Game::new(endless(&built_in("first-steps")).rules);
    let mut solver = Solver::new(&game, Options { budget: 50_000, ..Options::quick() });
    solver.work(usize::MAX);
    assert!(solver.best().is_none() && game.check(solver.next_purchase().unwrap().command).is_ok());
}
