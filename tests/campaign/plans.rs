//! Replays the stored plans, and holds the campaign to the targets in `docs/balance.md` that need no search.

use onepad::content::{Difficulty, Plan};
use onepad::sim::{Command, Event, Game, Phase, Reach, STEPS_PER_SECOND, SiteId, UNIT};
use onepad::solver::balance::{Usage, careless_percent, cut_short, outcome, with_fewer_coins};

use crate::support::*;

#[test]
fn every_level_has_a_plan_that_keeps_every_life_on_every_difficulty() {
    for (_, id, level) in campaign() {
        for (name, difficulty) in Difficulty::NAMED {
            let game = play(&level.clone().at(difficulty).rules, &stored_plan(id, name, &level));
            assert_eq!((game.phase(), game.lives()), (Phase::Won, level.rules.lives), "{id} on {name}");
        }
    }
}

#[test]
fn every_life_can_be_kept_with_fewer_coins_and_no_purchase_during_a_wave() {
    for (_, id, level) in campaign() {
        let plan = stored_plan(id, "frugal", &level);
        assert!(plan.orders.iter().all(|order| order.at.is_none()), "{id}");
        let game = play(&with_fewer_coins(&level.rules), &plan);
        assert_eq!((game.phase(), game.lives()), (Phase::Won, level.rules.lives), "{id}");
    }
}

#[test]
fn every_level_is_lost_with_no_towers() {
    for (_, id, level) in campaign() {
        assert_eq!(outcome(&level.at(Difficulty::Easy).rules, &Plan::default()).phase(), Phase::Lost, "{id}");
    }
}

#[test]
fn the_last_third_of_every_level_matters() {
    for (_, id, level) in campaign() {
        let plan = cut_short(&level.rules, &stored_plan(id, "normal", &level));
        assert!(outcome(&level.rules, &plan).lives() < level.rules.lives, "{id}");
    }
}

#[test]
fn every_level_lasts_four_to_ten_minutes() {
    for (_, id, level) in campaign() {
        let seconds = play(&level.rules, &stored_plan(id, "normal", &level)).now() / STEPS_PER_SECOND;
        assert!((240..=600).contains(&seconds), "{id} lasts {seconds} s");
    }
}

#[test]
fn the_best_plans_use_every_tower_and_form_and_lean_on_none() {
    let mut usage = Usage::default();
    campaign().for_each(|(_, id, level)| usage.add(&play(&level.rules, &stored_plan(id, "normal", &level))));
    assert_eq!((usage.coins.len(), usage.forms.len()), (8, 16));
    let total: u64 = usage.coins.iter().map(|(_, coins)| coins).sum();
    assert!(usage.coins.iter().all(|&(_, coins)| coins > 0 && 100 * coins <= 35 * total), "{usage:?}");
    assert!(usage.forms.iter().all(|&(_, towers)| towers > 0), "{usage:?}");
}

#[test]
fn carelessness_wins_the_first_levels_and_less_in_each_region() {
    // Telling 5% from 10% takes more games than the other targets do.
    let games = |number| if number > 18 { 200 } else { 40 };
    let percents: Vec<_> =
        campaign().map(|(number, _, level)| careless_percent(&level.rules, games(number))).collect();
    let regions: Vec<u64> = percents.chunks(8).map(|region| region.iter().sum()).collect();
    assert!(percents[..2].iter().all(|&percent| percent >= 80), "{percents:?}");
    assert!(regions[0] > regions[1] && regions[1] > regions[2], "{percents:?}");
    assert!(percents[18..].iter().all(|&percent| percent < 10), "{percents:?}");
}

#[test]
fn level_one_is_won_by_archers_beside_the_road_with_a_kill_inside_30_seconds() {
    let rules = built_in("first-steps").rules;
    let archer = rules.tower_named("basic").unwrap();
    let beside_the_road = |site: &SiteId| {
        let center = rules.sites[site.index()].position;
        rules.coverage(center, UNIT, Reach::Ground).next().is_some()
    };
    // It fills the roadside in reading order, and never upgrades.
    let sites: Vec<_> = (0..rules.sites.len() as u32).map(SiteId).filter(beside_the_road).collect();
    let (mut game, mut first_kill) = (Game::new(rules.clone()), None);
    while !game.phase().is_over() {
        for &site in &sites {
            _ = game.apply(Command::Build(site, archer));
        }
        game.apply(Command::StartWave).unwrap();
        while game.phase() == Phase::Running {
            if game.step().iter().any(|event| matches!(event, Event::Kill { .. })) {
                first_kill.get_or_insert(game.now());
            }
        }
    }
    assert!(game.phase() == Phase::Won && 2 * game.lives() >= rules.lives, "{} lives", game.lives());
    assert!(first_kill.unwrap() < 30 * STEPS_PER_SECOND);
}
