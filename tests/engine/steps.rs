//! Geometry, schedules, cooldowns, and the order of one step.

use onepad::content::Difficulty;
use onepad::sim::Command::{Build, CallWave, StartWave};
use onepad::sim::{Event, Phase, Point, RouteId, UNIT};

use crate::support::*;

#[test]
fn a_road_runs_from_center_to_center_however_its_cells_are_listed() {
    for path in ["[1, 0], [1, 2], [3, 2]", "[1, 0], [1, 1], [1, 2], [1, 2], [2, 2], [3, 2]"] {
        let level = read(&board_text(&format!(r#""rows": 4, "cols": 4, "paths": [[{path}]]"#)));
        let road = level.rules.route(RouteId(0));
        assert_eq!((road.length(), road.corners().count()), (4 * UNIT, 3));
        assert_eq!(road.position(3 * UNIT), Point { x: 2_500_000, y: 2_500_000 });
    }
}

#[test]
fn a_diagonal_run_has_its_length_rounded_down() {
    let level = arena(r#""field": {"paths": [[[0, 0], [1, 1]]]}"#);
    assert_eq!(level.rules.route(RouteId(0)).length(), 1_414_213);
}

#[test]
fn enemies_are_numbered_by_due_time_then_group_and_on_from_earlier_waves() {
    let groups = r#"{"enemy": "mob", "count": 2, "start": 1, "path": 1}, {"enemy": "mob", "count": 2}"#;
    let mut game = after(&arena(&waves(&[ONE_MOB, groups])), &[StartWave, CallWave]);
    let pending: Vec<_> =
        game.pending().iter().map(|next| (next.id.0, next.due, next.route.path())).collect();
    assert_eq!(pending, [(3, 1000, 1), (4, 1000, 0), (5, 2000, 1)]);
    assert_eq!(play(&mut game, 20).spawns(), [(10, 3), (10, 4), (20, 5)]);
}

#[test]
fn an_enemy_due_between_steps_enters_with_the_progress_that_it_has_earned() {
    let mut game = after(&arena(&waves(&[r#"{"enemy": "mob", "count": 1, "start": 0.25}"#])), &[StartWave]);
    assert_eq!(play(&mut game, 3).spawns(), [(3, 1)]);
    assert_eq!(enemy(&game, 1).progress(game.now()), UNIT / 2);
}

#[test]
fn progress_stops_at_the_end_of_the_path() {
    let mut game = staged(&duel("", r#""speed": 999"#), &[], &[("mob", 990)]);
    assert_eq!(play(&mut game, 1).leaks(), [(1, 1)]);
    assert_eq!(enemy(&game, 1).progress(game.now()), 1000 * UNIT);
}

#[test]
fn a_step_reports_shots_then_kills_then_leaks_then_the_verdict_each_in_order() {
    let level = duel(r#""damage": 100"#, "");
    let mut game =
        staged(&level, &["gun", "gun"], &[("mob", 100), ("mob", 999), ("mob", 110), ("mob", 1000)]);
    let names = play(&mut game, 1).pick(|event| match event {
        Event::Shot { tower, enemy, .. } => Some(format!("{tower} shoots {enemy}")),
        Event::Kill { enemy, .. } => Some(format!("{enemy} dies")),
        Event::Leak { enemy, .. } => Some(format!("{enemy} leaks")),
        Event::End { won } => Some(format!("won: {won}")),
        _ => None,
    });
    let names: Vec<_> = names.into_iter().map(|(_, name)| name).collect();
    assert_eq!(
        names,
        ["T1 shoots E3", "T2 shoots E1", "E1 dies", "E3 dies", "E2 leaks", "E4 leaks", "won: true"]
    );
}

#[test]
fn a_loss_pays_no_bonus_and_stops_the_schedule() {
    let level = arena(&format!(
        r#""lives": 1, {}"#,
        waves(&[ONE_MOB, r#"{"enemy": "mob", "count": 1, "start": 200}"#])
    ));
    let mut game = after(&level, &[StartWave, CallWave]);
    let coins = game.coins();
    finish(&mut game);
    assert!(game.step().is_empty());
    assert_eq!((game.phase(), game.now(), game.coins(), game.pending().len()), (Phase::Lost, 1000, coins, 1));
}

#[test]
fn overlapping_waves_each_pay_when_cleared_and_the_win_waits_for_both() {
    let level = arena(&waves(&[ONE_MOB, r#"{"enemy": "mob", "count": 1, "path": 1}"#]));
    let mut game = after(&level, &[StartWave, CallWave]);
    let cleared = finish(&mut game)
        .pick(|event| if let Event::Cleared { wave, .. } = event { Some(wave) } else { None });
    assert_eq!((cleared, game.phase(), game.now()), (vec![(700, 2), (1000, 1)], Phase::Won, 1000));
}

#[test]
fn ready_discards_projectiles_and_keeps_cooldowns() {
    let kinds = r#""towers": {"gun": {"range": 5000, "projectile_speed": 1, "fire_rate": 0.4}},
        "enemies": {"mob": {"speed": 1000}}"#;
    let mut game =
        after(&arena(&format!("{kinds}, {}", waves(&[ONE_MOB; 2]))), &[Build(FAR_PAD, GUN), StartWave]);
    finish(&mut game);
    assert_eq!((game.phase(), game.projectiles().len()), (Phase::Ready, 0));
    assert_eq!(game.towers()[0].cooldown(game.rules()), 1600);
}

#[test]
fn three_shots_a_second_are_counted_from_when_the_tower_became_ready() {
    let mut game = range_with(&duel(r#""fire_rate": 3, "damage": 1"#, ""), &[100]);
    assert_eq!(play(&mut game, 21).shot_times(), [1, 5, 8, 11, 15, 18, 21]);
}

#[test]
fn a_warm_up_that_ends_between_steps_counts_toward_the_next_shot() {
    let mut game = range_with(&duel(r#""fire_rate": 4, "warm_up": 0.25, "damage": 1"#, ""), &[100]);
    assert_eq!(play(&mut game, 10).shot_times(), [3, 5, 8, 10]);
}

#[test]
fn warm_up_counts_from_the_build() {
    let mut game = staged(&duel(r#""warm_up": 1"#, ""), &[], &[("mob", 100)]);
    play(&mut game, 7);
    game.apply(Build(PAD, GUN)).unwrap();
    assert_eq!(play(&mut game, 15).shot_times(), [17]);
}

#[test]
fn difficulty_scales_hp_and_never_below_one() {
    let hp = |mob: &str, percent: u32| {
        let group = format!(r#"{{"enemy": "mob", "count": 1, "hp_percent": {percent}}}"#);
        let level = arena(&format!(r#""enemies": {{"mob": {{"hp": {mob}}}}}, {}"#, waves(&[&group])));
        Difficulty::NAMED
            .map(|(_, difficulty)| enemy(&after(&level.clone().at(difficulty), &[StartWave]), 1).hp)
    };
    assert_eq!(hp("100", 100), [75, 100, 120]);
    assert_eq!(hp("100", 200), [150, 200, 240]);
    assert_eq!(hp("1", 100), [1, 1, 1]);
    assert_eq!(hp("10000", 1), [100, 100, 100]);
}

#[test]
fn endless_repeats_the_later_waves_ever_tougher_within_the_limits() {
    let counts = [1, 2, 3, 4].map(|count| format!(r#"{{"enemy": "mob", "count": {count}}}"#));
    let rules =
        arena(&format!(r#""endless": true, {}"#, waves(&counts.each_ref().map(String::as_str)))).rules;
    let group = |wave: usize| (rules.waves[wave].groups[0].count, rules.waves[wave].groups[0].hp_percent);
    assert_eq!([3, 4, 5, 6].map(group), [(4, 100), (3, 112), (4, 125), (3, 140)]);
    assert_eq!((rules.waves.len(), rules.enemies[0].scaled_hp(group(999).1)), (1000, 1_000_000_000));
}
