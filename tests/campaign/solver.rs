//! The search, on levels whose best answer is known and on awkward ones.

use onepad::content::{Level, Order, Plan};
use onepad::run::play_out;
use onepad::sim::{Command, Game, Mode, Phase};
use onepad::solver::{Goal, Options, Solution, Solver, solve};

use crate::support::*;

fn small() -> Options {
    Options { budget: 100_000, ..Options::default() }
}

/// The best win found, which must do what it claims when it is replayed.
fn solved(level: &Level, options: Options) -> Option<Solution> {
    let best = solve(&Game::new(level.rules.clone()), options, &mut |_| {})?;
    let end = play(&level.rules, &best.plan);
    let spent: u64 = end.towers().iter().map(|tower| tower.spent).sum();
    assert_eq!((end.phase(), end.lives(), spent), (Phase::Won, best.lives, best.spent));
    Some(best)
}

/// A straight road with a pad beside it for each of `pads`, and the given keys.
fn field(pads: &str, keys: &str) -> Level {
    let field =
        format!(r#"{{"width": 100, "height": 20, "paths": [[[0, 10], [100, 10]]], "pads": [{pads}]}}"#);
    Level::read("test", &format!(r#"{{"format": 1, "name": "Test", "field": {field}, {keys}}}"#)).unwrap()
}

fn three_guns(coins: u32, enemies: u32) -> Level {
    let keys = format!(
        r#""coins": {coins}, "lives": 3, "buildable": ["dear", "fair", "dud"],
        "towers": {{
          "dear": {{"cost": 50, "range": 30, "fire_rate": 5, "damage": 9}},
          "fair": {{"cost": 7, "range": 30, "fire_rate": 1, "damage": 2}},
          "dud": {{"cost": 1, "range": 30, "fire_rate": 9, "damage": 9, "hits": "air"}}
        }},
        "enemies": {{"imp": {{"hp": 10, "speed": 10}}}},
        "waves": [{{"groups": [{{"enemy": "imp", "count": {enemies}, "every": 0}}]}}]"#
    );
    field("[40, 5], [50, 5], [60, 5]", &keys)
}

#[test]
fn one_pad_takes_its_one_tower() {
    let best = solved(&built_in("one-pad"), small()).unwrap();
    assert_eq!((best.lives, best.spent, best.plan.orders.len()), (2, 2, 1));
}

#[test]
fn it_spends_the_least_on_kinds_that_it_has_never_seen() {
    let best = solved(&three_guns(1_000_000, 2), small()).unwrap();
    assert_eq!((best.lives, best.spent), (3, 14));
}

#[test]
fn lives_come_before_coins_even_when_some_must_be_lost() {
    let best = solved(&three_guns(9, 2), small()).unwrap();
    assert_eq!((best.lives, best.spent), (2, 7));
}

#[test]
fn it_buys_nothing_that_cannot_help() {
    let best = solved(&three_guns(3, 2), small()).unwrap();
    assert_eq!((best.lives, best.plan), (1, Plan::default()));
}

#[test]
fn it_keeps_to_the_one_kind_asked_for() {
    let level = three_guns(100, 2);
    assert_eq!(
        solved(&level, Options { only: level.rules.tower_named("dear"), ..small() }).unwrap().spent,
        50
    );
}

#[test]
fn with_no_win_it_still_suggests_a_purchase() {
    let level = three_guns(7, 9);
    let mut solver = Solver::new(&Game::new(level.rules.clone()), small());
    solver.work(usize::MAX);
    assert!(solver.is_done() && solver.best().is_none());
    let fair = level.rules.tower_named("fair").unwrap();
    assert!(
        matches!(solver.next_purchase(), Some(Order { command: Command::Build(_, kind), .. }) if kind == fair)
    );
}

#[test]
fn it_buys_during_a_wave_when_nothing_else_wins() {
    let level = field(
        "[30, 5], [70, 5]",
        r#""coins": 5, "lives": 1, "buildable": ["gun"],
        "towers": {"gun": {"cost": 5, "range": 20, "fire_rate": 1, "damage": 1}},
        "enemies": {"purse": {"hp": 1, "speed": 10, "reward": 5}, "ogre": {"hp": 7, "speed": 10}},
        "waves": [{"groups": [{"enemy": "purse", "count": 1}, {"enemy": "ogre", "count": 1, "start": 9}]}]"#,
    );
    assert!(solved(&level, small()).unwrap().plan.orders[1].at.is_some());
    assert!(solved(&level, Options { between_waves: true, ..small() }).is_none());
}

#[test]
fn it_changes_a_target_mode_when_nothing_else_wins() {
    let level = field(
        "[50, 5]",
        r#""coins": 5, "lives": 1, "buildable": ["gun"],
        "towers": {"gun": {"cost": 5, "range": 20, "fire_rate": 1, "damage": 1}},
        "enemies": {"decoy": {"hp": 99, "speed": 10, "lives": 0}, "imp": {"hp": 3, "speed": 10}},
        "waves": [{"groups": [{"enemy": "decoy", "count": 1}, {"enemy": "imp", "count": 1, "start": 0.2}]}]"#,
    );
    let orders = solved(&level, small()).unwrap().plan.orders;
    assert!(matches!(orders[1].command, Command::Target(_, mode) if mode != Mode::First));
}

#[test]
fn levels_with_no_site_or_no_tower_are_no_trouble() {
    let waves = r#""coins": 500, "lives": 2, "waves": [{"groups": [{"enemy": "runner", "count": 1}]}]"#;
    for level in [field("", waves), field("[50, 9]", &format!(r#""buildable": [], {waves}"#))] {
        assert_eq!(solved(&level, small()).unwrap().lives, 1);
    }
}

#[test]
fn slices_of_any_size_and_all_the_cores_find_the_same_plan() {
    let (level, options) = (built_in("crossroads"), Options { seed: 5, ..small() });
    let expected = solved(&level, options).unwrap().plan;
    for slice in [1, 7777] {
        let (mut solver, mut progress) = (Solver::new(&Game::new(level.rules.clone()), options), 0);
        while !solver.is_done() {
            solver.work(slice);
            assert!(std::mem::replace(&mut progress, solver.progress()) <= solver.progress());
        }
        assert_eq!((progress, &solver.best().unwrap().plan), (100, &expected));
    }
}

#[test]
fn it_takes_over_in_the_middle_of_a_wave() {
    let level = built_in("millpond");
    let mut game = Game::new(level.rules.clone());
    game.apply(Command::StartWave).unwrap();
    (0..30).for_each(|_| _ = game.step());
    let best = solve(&game, Options { goal: Goal::Safest, ..small() }, &mut |_| {}).unwrap();
    assert_eq!((best.plan.orders[0].wave, best.plan.orders[0].at), (1, Some(30)));
    assert_eq!(play(&level.rules, &best.plan).lives(), level.rules.lives);
}

#[test]
fn a_game_that_is_over_has_nothing_to_suggest() {
    let mut game = Game::new(built_in("one-pad").rules);
    _ = play_out(&mut game, &Plan::default(), None, |_, _| Ok::<(), ()>(()));
    let solver = Solver::new(&game, Options::quick());
    assert!(solver.is_done() && solver.best().is_none() && solver.next_purchase().is_none());
}

#[test]
fn following_the_hints_wins() {
    let mut game = Game::new(built_in("bat-hollow").rules);
    while !game.phase().is_over() {
        let mut solver = Solver::new(&game, Options { budget: 20_000, ..Options::quick() });
        solver.work(usize::MAX);
        let hint = solver.next_purchase().map(|order| order.command);
        game.apply(hint.filter(|&hint| game.check(hint).is_ok()).unwrap_or(Command::StartWave)).unwrap();
        while game.phase() == Phase::Running {
            game.step();
        }
    }
    assert_eq!(game.phase(), Phase::Won);
}

#[test]
fn the_largest_board_is_searched_in_many_small_slices() {
    let text = r#"{"format": 1, "name": "Vast", "coins": 900, "lives": 1,
        "board": {"rows": 128, "cols": 128, "paths": [[[3, 0], [3, 120], [7, 120], [7, 0]], [[127, 99], [60, 99]]]},
        "waves": [{"groups": [{"enemy": "goblin", "count": 9}, {"enemy": "bat", "count": 4, "path": 1}]}]}"#;
    let level = Level::read("vast", text).unwrap();
    let mut solver =
        Solver::new(&Game::new(level.rules.clone()), Options { goal: Goal::Flawless, ..small() });
    let mut slices = 0;
    while !solver.is_done() {
        solver.work(20_000);
        slices += 1;
    }
    assert!(slices > 100);
    assert_eq!(play(&level.rules, &solver.best().unwrap().plan).phase(), Phase::Won);
}
