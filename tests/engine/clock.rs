//! Real time, speed, pausing and undo.

use onepad::run::{Run, SECOND, Speed, Stage};
use onepad::sim::{Command, Event};

use crate::support::*;

/// Three waves of one mob, each of which leaks after 1 s.
fn started() -> Run {
    let level = arena(&format!(r#""enemies": {{"mob": {{"speed": 1000}}}}, {}"#, waves(&[ONE_MOB; 3])));
    let mut run = Run::new(after(&level, &[]));
    run.command(Command::StartWave).unwrap();
    run.frame(0);
    run
}

/// One wave that lasts 100 s, with a tower built before it.
fn long_run() -> Run {
    let mut run = Run::new(after(&arena(""), &[]));
    run.command(Command::Build(FAR_PAD, GUN)).unwrap();
    run.command(Command::StartWave).unwrap();
    run.frame(0);
    run
}

#[test]
fn the_cap_on_a_frame_scales_with_the_speed() {
    let steps = Speed::all().map(|speed| {
        let mut run = long_run();
        run.speed = speed;
        run.frame(60 * SECOND);
        run.game().now()
    });
    assert_eq!(steps.collect::<Vec<_>>(), [2, 5, 10, 20, 40, 80, 160]);
}

#[test]
fn the_picture_glides_between_steps_and_a_stopped_game_draws_the_latest() {
    let mut run = long_run();
    run.frame(SECOND / 8);
    assert_eq!(run.blend(), 0.25);
    run.pause();
    assert_eq!(run.blend(), 1.0);
}

#[test]
fn the_clock_stands_still_between_waves() {
    let mut run = started();
    (1..10).for_each(|second| run.frame(second * SECOND));
    assert_eq!((run.stage(), run.game().now()), (Stage::Ready, 10));
    run.command(Command::StartWave).unwrap();
    run.frame(20 * SECOND);
    assert_eq!(run.game().now(), 10);
}

#[test]
fn only_a_running_game_pauses() {
    let mut run = Run::new(after(&arena(""), &[]));
    run.pause();
    assert_eq!(run.stage(), Stage::Ready);
    run.command(Command::StartWave).unwrap();
    assert_eq!(run.stage(), Stage::Running);
}

#[test]
fn auto_start_begins_each_wave_as_the_last_one_ends() {
    let mut run = started();
    run.auto_start = true;
    (1..=3).for_each(|second| run.frame(second * SECOND));
    assert_eq!((run.stage(), run.game().now(), run.game().wave_start(2)), (Stage::Won, 30, Some(20)));
}

#[test]
fn advancing_while_paused_stays_paused_and_stops_with_the_wave_even_under_auto_start() {
    let mut run = started();
    run.auto_start = true;
    run.pause();
    run.advance(15);
    assert_eq!((run.stage(), run.game().now(), run.game().waves_started()), (Stage::Paused, 10, 2));
}

#[test]
fn taking_over_a_replay_between_waves_catches_nothing_up() {
    let mut run = started();
    run.advance(10);
    run.command(Command::StartWave).unwrap();
    run.advance(10);
    run.watch();
    run.frame(0);
    run.frame(SECOND);
    run.take_over();
    assert_eq!((run.stage(), run.blend()), (Stage::Ready, 1.0));
    run.command(Command::StartWave).unwrap();
    run.frame(30 * SECOND);
    assert_eq!(run.game().now(), 10);
}

#[test]
fn news_brings_each_event_once_with_its_time() {
    let mut run = started();
    run.frame(SECOND);
    let log = Log(run.news().collect());
    assert_eq!((log.spawns(), log.leaks()), (vec![(0, 1)], vec![(10, 1)]));
    assert!(matches!(log.0.last(), Some((10, Event::Cleared { wave: 1, coins: 5 }))));
    assert_eq!(run.news().count(), 0);
}

#[test]
fn undo_takes_back_a_build_only_until_the_next_step() {
    let mut run = long_run();
    run.command(Command::Build(PAD, GUN)).unwrap();
    run.undo();
    assert_eq!((run.game().coins(), run.stage()), (90, Stage::Running));
    run.command(Command::Build(PAD, GUN)).unwrap();
    run.advance(1);
    assert_eq!(run.undo_point(), None);
}

#[test]
fn undo_returns_to_just_before_a_sale_for_five_seconds() {
    let mut run = long_run();
    run.frame(SECOND);
    let before = run.game().checksum();
    run.command(Command::Sell(FAR_PAD)).unwrap();
    (2..=6).for_each(|second| run.frame(second * SECOND));
    let mut late = run.clone();
    late.frame(6 * SECOND + 1);
    assert_eq!(late.undo_point(), None);
    run.undo();
    assert_eq!(run.game().checksum(), before);
}
