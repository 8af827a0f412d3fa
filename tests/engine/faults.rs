//! Faults that players of other tower defense games have met.

use onepad::content::{Plan, Random};
use onepad::run::{Run, SECOND, Speed, Stage};
use onepad::sim::Command::{Build, Sell, StartWave, Upgrade};
use onepad::sim::{Event, Phase, SiteId};

use crate::support::*;

#[test]
fn speed_does_not_change_burns_paths_or_aim() {
    let level = read(crate::frozen::LEVEL);
    let opening = Plan::read("plan", crate::frozen::PLAN, &level).unwrap();
    let stories = [Speed::all().next(), Speed::all().last()].map(|speed| {
        let mut run = Run::new(after(&level, &[]));
        (run.speed, run.auto_start) = (speed.unwrap(), true);
        let builds = opening.orders.iter().filter(|order| order.wave == 1 && order.at.is_none());
        builds.map(|order| order.command).chain([StartWave]).for_each(|command| _ = run.command(command));
        (0..100_000).for_each(|frame| run.frame(frame * SECOND / 60));
        assert!(run.game().phase().is_over());
        Log(run.news().collect())
    });
    assert!(!stories[0].burns().is_empty());
    assert_eq!(format!("{:?}", stories[0].0), format!("{:?}", stories[1].0));
}

#[test]
fn a_minute_of_firing_matches_the_stated_rate_to_within_one() {
    for thousandths in [17, 333, 700, 1000, 1500, 3000, 3333, 6100, 7000, 9999, 10_000] {
        let level = duel(&format!(r#""fire_rate": {thousandths}e-3, "damage": 0, "range": 999"#), "");
        let shots = play(&mut range_with(&level, &[0]), 600).shots().len();
        assert!((shots * 1000).abs_diff(thousandths * 60) <= 1000, "{shots} shots at {thousandths}");
    }
}

#[test]
fn a_tower_that_has_waited_does_not_fire_twice_on_finding_a_target() {
    assert_eq!(
        play(&mut range_with(&duel(r#""fire_rate": 3"#, ""), &[0]), 60).shot_times(),
        [50, 54, 57, 60]
    );
}

#[test]
fn two_hits_in_one_step_pay_one_reward() {
    let mut game =
        staged(&duel(r#""damage": 100, "projectile_speed": 999"#, ""), &["gun"; 2], &[("mob", 100)]);
    let log = finish(&mut game);
    assert_eq!((log.hits(), log.kills(), game.coins()), (vec![(1, 1, 100), (1, 1, 0)], vec![(1, 1)], 104));
}

#[test]
fn an_enemy_killed_at_the_keep_costs_no_life() {
    let mut game = range_with(&duel(r#""damage": 100, "range": 999"#, ""), &[999]);
    assert_eq!((finish(&mut game).kills(), game.lives()), (vec![(1, 1)], 10));
}

#[test]
fn a_bonus_is_paid_once() {
    let mut game = after(&arena(&waves(&[ONE_MOB; 2])), &[StartWave]);
    finish(&mut game);
    (0..5).for_each(|_| assert!(game.step().is_empty()));
    assert_eq!(game.coins(), 105);
    game.apply(StartWave).unwrap();
    finish(&mut game);
    assert_eq!(game.coins(), 110);
}

#[test]
fn no_order_of_trading_undoing_rewinding_or_reloading_gains_coins() {
    let level = duel(r#""cost": 13, "damage": 0, "upgrades": [{"cost": 17}, {"cost": 1}]"#, "");
    for seed in 0..20 {
        let (mut random, mut run) = (Random::new(seed), Run::new(after(&level, &[])));
        for _ in 0..100 {
            let site = SiteId(random.between(0, 3));
            match random.below(20) {
                0 => run = reloaded(&level, &run),
                1 => run.seek(run.history().moment_at(random.between(0, run.game().now()))),
                2 | 3 => run.undo(),
                4..7 => run.advance(1),
                _ => {
                    _ = run.command(
                        [Build(site, GUN), Upgrade(site, None), Sell(site), StartWave][random.below(4)],
                    )
                }
            }
            let game = run.game();
            assert!(game.coins() + game.towers().iter().map(|tower| tower.spent).sum::<u64>() <= 100);
        }
    }
}

#[test]
fn stalling_a_summoner_pays_nothing() {
    let level = arena(
        r#""lives": 999, "towers": {"gun": {"range": 999, "pulse": true, "slow": {"percent": 80, "seconds": 9}}},
        "enemies": {"mob": {"hp": 1, "split": {"enemy": "crumb", "count": 2}}, "crumb": {"hp": 1, "speed": 9, "reward": 3},
        "caller": {"hp": 99999, "speed": 50, "summon": {"enemy": "mob", "count": 1, "every": 1}}}"#,
    );
    let mut game = staged(&level, &["gun"], &[("caller", 0)]);
    assert!(finish(&mut game).kills().len() > 200);
    assert_eq!(game.coins(), 100);
}

#[test]
fn a_wave_ends_even_under_the_deepest_slow() {
    let level = duel(r#""damage": 0, "range": 999, "slow": {"percent": 80, "seconds": 3600}"#, "");
    assert_eq!(finish(&mut range_with(&level, &[0])).leaks(), [(4996, 1)]);
}

#[test]
fn a_boss_that_costs_more_lives_than_remain_loses_the_game() {
    let mut game = staged(&duel("", r#""lives": 50"#), &[], &[("mob", 999)]);
    assert!(matches!(game.step(), [Event::Leak { lives: 10, .. }, Event::End { won: false }]));
    assert_eq!((game.phase(), game.lives()), (Phase::Lost, 0));
}

#[test]
fn a_level_with_no_route_is_refused() {
    let refusal = |paths| complaint(&arena_text(&format!(r#""field": {{"paths": {paths}}}"#)));
    assert_eq!(refusal("[]"), "field.paths: there are no paths; give at least one");
    for nowhere in ["[[]]", "[[[5, 5]]]", "[[[5, 5], [5, 5]]]"] {
        assert_eq!(
            refusal(nowhere),
            "field.paths[0]: this path is no route: it needs at least two different points"
        );
    }
}

fn mid_battle() -> Run {
    let level = duel(r#""range": 999, "projectile_speed": 90, "burn": {"damage": 1, "seconds": 9}"#, "");
    let mut run = Run::new(after(&level, &[]));
    for command in [Build(PAD, GUN), Build(FAR_PAD, GUN), StartWave] {
        run.command(command).unwrap();
    }
    run.advance(25);
    run.command(Sell(FAR_PAD)).unwrap();
    run
}

#[test]
fn nothing_outlives_a_reset() {
    let mut run = mid_battle();
    let fresh = Run::new(onepad::sim::Game::new(run.game().rules().clone()));
    run.reset();
    assert_eq!(format!("{:?}", run.history()), format!("{:?}", fresh.history()));
    assert_eq!((run.undo_point(), run.news().count()), (None, 0));
}

#[test]
fn nothing_ticks_during_a_pause() {
    let mut run = mid_battle();
    run.pause();
    let before = format!("{:?}", run.game());
    (0..60).for_each(|second| run.frame(second * SECOND));
    assert_eq!((run.stage(), format!("{:?}", run.game())), (Stage::Paused, before));
}
