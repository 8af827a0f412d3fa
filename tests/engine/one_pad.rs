//! The cases of One Pad, one test each.

use onepad::content::{BuiltIn, Level};
use onepad::run::{Run, SECOND, Stage};
use onepad::sim::{
    Command, EnemyKindId, Event, Game, Length, Mode, Phase, Point, Refusal, Scenario, Status, TierId, UNIT,
};

use crate::support::*;

const BUILD: Command = Command::Build(PAD, GUN);
const WALKER: EnemyKindId = EnemyKindId(0);

fn level() -> Level {
    BuiltIn::find("one-pad").unwrap().load()
}

fn running(commands: &[Command]) -> Run {
    let mut run = Run::new(Game::new(level().rules));
    commands.iter().for_each(|&command| run.command(command).unwrap());
    run.frame(0);
    run
}

/// Whom the tower shoots as it becomes ready at 1.0 s, when walkers stand at `xs`.
fn first_target(level: &Level, xs: &[Length]) -> Option<u32> {
    let walkers: Vec<_> = xs.iter().map(|x| ("walker", x - 30)).collect();
    play(&mut staged(level, &["pad"], &walkers), 10).shots().first().map(|&(_, enemy)| enemy)
}

fn assert_refused(game: &mut Game, command: Command, reason: Refusal) {
    let before = format!("{game:?}");
    assert_eq!(game.apply(command).err(), Some(reason));
    assert_eq!(format!("{game:?}"), before);
}

fn assert_fresh(run: &Run) {
    let game = run.game();
    assert_eq!((run.stage(), game.coins(), game.lives(), game.now()), (Stage::Ready, 3, 2, 0));
    assert!(game.towers().is_empty() && game.recent_enemies().next().is_none());
    assert_eq!((game.waves_started(), game.rules().timetable(0, 0).len()), (0, 3));
    assert_eq!(game.checksum(), Game::new(level().rules).checksum());
}

#[test]
fn building_turns_three_coins_into_one_and_a_tower() {
    assert_eq!(after(&level(), &[]).coins(), 3);
    let game = after(&level(), &[BUILD]);
    assert_eq!((game.coins(), game.towers().len()), (1, 1));
}

#[test]
fn building_again_with_one_coin_or_after_start_is_refused() {
    assert_refused(&mut after(&level(), &[BUILD]), BUILD, Refusal::Occupied);
    let mut poor = Scenario::new(level().rules);
    poor.coins(1);
    assert_refused(&mut poor.start(), BUILD, Refusal::TooFewCoins { needed: 2, held: 1 });
    assert_refused(&mut after(&level(), &[Command::StartWave]), BUILD, Refusal::BuildingClosed);
}

#[test]
fn starting_twice_schedules_one_wave() {
    let mut game = after(&level(), &[Command::StartWave]);
    assert_refused(&mut game, Command::StartWave, Refusal::WaveUnderWay);
    assert_eq!(game.enemies().map(|enemy| enemy.id.0).collect::<Vec<_>>(), [1]);
    assert_eq!(finish(&mut game).spawns(), [(20, 2), (40, 3)]);
}

#[test]
fn e2_enters_at_two_seconds_with_no_progress() {
    let mut game = after(&level(), &[Command::StartWave]);
    play(&mut game, 20);
    assert_eq!(enemy(&game, 2).progress(game.now()), 0);
}

#[test]
fn x_90_is_outside_the_range_and_x_93_inside() {
    let level = level();
    let pad = level.rules.sites[0].position;
    let squared = |x| pad.distance_squared(Point { x: x * UNIT, y: 100 * UNIT }) / i128::from(UNIT * UNIT);
    assert_eq!((squared(90), first_target(&level, &[90])), (5200, None));
    assert_eq!((squared(93), first_target(&level, &[93])), (4849, Some(1)));
}

#[test]
fn a_distance_of_exactly_70_is_inside() {
    // No point of the real path is exactly 70 away, so the pad moves: 42² + 56² = 70².
    let moved = read(&BuiltIn::find("one-pad").unwrap().text.replace("[150, 60]", "[150, 58]"));
    let targets = [93, 94, 206, 207].map(|x| first_target(&moved, &[x]));
    assert_eq!(targets, [None, Some(1), Some(1), None]);
}

#[test]
fn of_enemies_at_150_and_200_the_one_at_200_is_chosen() {
    assert_eq!(first_target(&level(), &[150, 200]), Some(2));
}

#[test]
fn an_enemy_further_ahead_but_out_of_range_is_excluded() {
    assert_eq!(first_target(&level(), &[250, 150]), Some(2));
}

#[test]
fn equal_progress_goes_to_the_lowest_id() {
    assert_eq!(first_target(&level(), &[150, 150, 150]), Some(1));
}

#[test]
fn a_pending_killed_or_leaked_enemy_is_never_a_target() {
    // This tower covers the gate and the keep, and is ready on every step.
    let text = BuiltIn::find("one-pad").unwrap().text.replace(r#""range": 70"#, r#""range": 500"#);
    let eager = read(&text.replace(r#""fire_rate": 1"#, r#""fire_rate": 10"#));
    let shots = finish(&mut after(&eager, &[BUILD, Command::StartWave])).shots();
    assert_eq!(shots, [(10, 1), (11, 1), (20, 2), (21, 2), (40, 3), (41, 3)]);

    let log = finish(&mut staged(&eager, &["pad"], &[("walker", 273), ("walker", 0)]));
    assert_eq!((log.leaks(), log.shots()), (vec![(9, 1)], vec![(10, 2), (11, 2)]));
}

#[test]
fn an_enemy_in_range_early_is_first_shot_at_one_second() {
    assert_eq!(play(&mut staged(&level(), &["pad"], &[("walker", 120)]), 15).shot_times(), [10]);
}

#[test]
fn ready_with_no_target_neither_fires_nor_postpones() {
    let mut game = after(&level(), &[BUILD, Command::StartWave]);
    assert_eq!(play(&mut game, 30).shots(), []);
    assert_eq!(game.towers()[0].cooldown(game.rules()), 0);
    assert_eq!(play(&mut game, 1).shots(), [(31, 1)]);
}

#[test]
fn more_frames_at_the_same_time_do_no_more_damage() {
    let mut run = running(&[BUILD, Command::StartWave]);
    (1..=31).for_each(|step| run.frame(step * SECOND / 10));
    (0..100).for_each(|_| run.frame(31 * SECOND / 10));
    assert_eq!((run.game().now(), enemy(run.game(), 1).hp), (31, 1));
}

#[test]
fn with_the_tower_the_game_is_won_at_8_1() {
    let mut game = after(&level(), &[BUILD, Command::StartWave]);
    let shots = finish(&mut game).pick(|event| match event {
        Event::Shot { enemy, spot, .. } => Some((enemy.0, spot.progress / UNIT)),
        _ => None,
    });
    let expected =
        [(31, (1, 93)), (41, (1, 123)), (51, (2, 93)), (61, (2, 123)), (71, (3, 93)), (81, (3, 123))];
    assert_eq!(shots, expected);
    assert_eq!((game.phase(), game.now(), game.coins(), game.lives()), (Phase::Won, 81, 4, 2));
}

#[test]
fn without_the_tower_the_game_is_lost_at_12() {
    let mut game = after(&level(), &[Command::StartWave]);
    assert_eq!(finish(&mut game).leaks(), [(100, 1), (120, 2)]);
    assert_eq!((game.phase(), game.now(), game.coins(), game.lives()), (Phase::Lost, 120, 3, 0));
    assert!(game.step().is_empty());
    assert_eq!(enemy(&game, 3).status, Status::Active);
}

#[test]
fn a_kill_or_a_leak_is_not_settled_again() {
    let mut killed = after(&level(), &[BUILD, Command::StartWave]);
    play(&mut killed, 41);
    assert_eq!((enemy(&killed, 1).status, killed.coins()), (Status::Killed, 2));
    play(&mut killed, 5);
    assert_eq!(killed.coins(), 2);

    let mut leaked = after(&level(), &[Command::StartWave]);
    play(&mut leaked, 100);
    assert_eq!((enemy(&leaked, 1).status, leaked.lives()), (Status::Leaked, 1));
    play(&mut leaked, 5);
    assert_eq!(leaked.lives(), 1);
}

#[test]
fn no_hp_at_progress_300_is_killed_once_and_never_leaked() {
    let mut scenario = Scenario::new(level().rules);
    scenario.tower(PAD, TierId(0), Mode::First).unwrap();
    scenario.wounded_enemy(WALKER, 0, 300 * UNIT, 0);
    let mut game = scenario.start();
    let log = finish(&mut game);
    assert_eq!((log.kills(), log.leaks(), game.coins(), game.lives()), (vec![(1, 1)], vec![], 4, 2));
}

#[test]
fn an_empty_field_with_an_enemy_pending_is_not_a_win() {
    let sparse = read(&BuiltIn::find("one-pad").unwrap().text.replace(r#""every": 2"#, r#""every": 5"#));
    let mut game = after(&sparse, &[BUILD, Command::StartWave]);
    play(&mut game, 45);
    assert_eq!((game.enemies().count(), game.pending().len(), game.phase()), (0, 2, Phase::Running));
}

#[test]
fn a_five_second_frame_runs_ten_steps_and_discards_the_rest() {
    let mut run = running(&[Command::StartWave]);
    run.frame(5 * SECOND);
    assert_eq!(run.game().now(), 10);
    run.frame(5 * SECOND + 1);
    assert_eq!(run.game().now(), 10);
}

#[test]
fn pausing_waiting_and_resuming_passes_no_time() {
    let mut run = running(&[Command::StartWave]);
    run.frame(SECOND);
    run.pause();
    run.frame(30 * SECOND);
    assert_eq!((run.stage(), run.game().now()), (Stage::Paused, 10));
    run.resume();
    run.resume();
    run.frame(60 * SECOND);
    assert_eq!((run.stage(), run.game().now()), (Stage::Running, 10));
    run.frame(61 * SECOND);
    assert_eq!(run.game().now(), 20);
}

#[test]
fn build_start_and_resume_are_ignored_after_the_verdict() {
    for (commands, verdict) in
        [(&[BUILD, Command::StartWave][..], Stage::Won), (&[Command::StartWave], Stage::Lost)]
    {
        let mut run = running(commands);
        run.advance(1000);
        let before = run.game().checksum();
        assert_eq!([BUILD, Command::StartWave].map(|command| run.command(command)), [Err(Refusal::Over); 2]);
        run.resume();
        (1..4).for_each(|second| run.frame(second * SECOND));
        assert_eq!((run.stage(), run.game().checksum()), (verdict, before));
    }
}

#[test]
fn reset_in_any_phase_gives_the_first_state() {
    let both = [BUILD, Command::StartWave];
    let cases = [
        (&both[..1], 0, Stage::Ready),
        (&both[..], 35, Stage::Running),
        (&both[..], 35, Stage::Paused),
        (&both[..], 1000, Stage::Won),
        (&both[1..], 1000, Stage::Lost),
    ];
    for (commands, steps, stage) in cases {
        let mut run = running(commands);
        run.advance(steps);
        if stage == Stage::Paused {
            run.pause();
        }
        assert_eq!(run.stage(), stage);
        run.reset();
        assert_fresh(&run);
    }
}

#[test]
fn a_frame_left_over_from_before_reset_does_nothing() {
    let mut run = running(&[BUILD, Command::StartWave]);
    run.frame(SECOND - 1);
    let generation = run.generation();
    run.reset();
    run.frame(2 * SECOND);
    assert_fresh(&run);
    assert_eq!(run.news().count(), 0);
    assert_ne!(run.generation(), generation, "queued input can tell that it is stale");
    run.command(Command::StartWave).unwrap();
    run.frame(3 * SECOND);
    assert_eq!(run.game().now(), 0);
}
