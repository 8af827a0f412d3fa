//! Work that is spread over frames, and frames that skip work.

use onepad::app::Stimulus;
use onepad::content::{Level, Plan, Replay, Stop};
use onepad::run::SECOND;
use onepad::sim::{Command, Game};
use onepad::solver::Generator;
use onepad::store::Storage;
use onepad::ui::{Device, Input, Key, Motion};

use crate::driver::Driver;
use crate::lane::{GOOD_CELLS, LANE};

/// The lane, with a first wave of `count` slow imps.
fn crowded_lane(count: u32) -> String {
    let crowd = format!(r#""count": {count}, "every": 0.01"#);
    LANE.replace(r#""count": 2, "every": 2"#, &crowd).replace(r#""speed": 2,"#, r#""speed": 0.05,"#)
}

fn save_of(level: &str, steps: u32) -> Replay {
    let level = Level::read("lane.json", level).unwrap();
    let mut game = Game::new(level.rules.clone());
    game.apply(Command::StartWave).unwrap();
    (0..steps).for_each(|_| _ = game.step());
    Replay { id: None, assisted: false, level, plan: Plan::default(), stop: Stop::of(&game) }
}

#[test]
fn a_long_save_opens_over_several_frames_and_cancel_keeps_the_game_in_play() {
    let save = save_of(&crowded_lane(5000), 1500);
    let mut game = Driver::lane();
    game.defend();
    game.drop_file("long.json", &save.to_json().to_string());
    assert_eq!(game.dialog(), Some("Opening the game"));
    assert!(game.app.is_working());
    game.key(Key::Escape);
    game.wait(1.0);
    assert_eq!((game.dialog(), game.towers()), (None, 2));

    game.drop_file("long.json", &save.to_json().to_string());
    game.wait_until(|game| game.dialog().is_none());
    game.expect(&["Phase Paused", "Time 150.0 s"]);
    assert_eq!(game.run().game().checksum(), save.stop.checksum);
}

#[test]
fn a_double_press_does_not_cancel_an_opening_and_one_cancel_ends_all_of_them() {
    let save = save_of(&crowded_lane(5000), 3000).to_json().to_string();
    let mut game = Driver::title();
    game.drop_file("first.json", &save);
    game.drop_file("second.json", &save);
    game.skip(SECOND / 5);
    game.key(Key::Enter);
    assert_eq!((game.dialog(), game.focused()), (Some("Opening the game"), "Cancel"));
    game.skip(SECOND);
    game.key(Key::Enter);
    assert_eq!((game.dialog(), game.app.run().is_some()), (None, false));
}

#[test]
fn a_double_press_does_not_cancel_the_making_of_a_map() {
    let takes_some_frames = |&number: &u64| {
        let mut generator = Generator::new(number);
        generator.work(2_000_000);
        generator.result().is_none()
    };
    let number = (1..200).find(takes_some_frames).unwrap();
    let mut game = Driver::title();
    game.enter("Random map");
    game.input(Input::Edit(game.control("Map number").id, number.to_string()));
    game.enter("Play");
    assert_eq!((game.dialog(), game.focused()), (Some("Making the map"), "Cancel"));
    game.key(Key::Enter);
    game.wait_until(|game| game.dialog() != Some("Making the map"));
    game.expect(&["Phase Ready"]);
}

#[test]
fn a_canceled_opening_comes_back_to_the_list_of_saved_games() {
    let mut game = Driver::title();
    game.platform.write("game-1", &save_of(&crowded_lane(5000), 1500).to_json().to_string()).unwrap();
    game.send(Stimulus::StorageChanged);
    game.enter("Saved games");
    game.enter("Continue");
    assert_eq!(game.dialog(), Some("Opening the game"));
    game.key(Key::Escape);
    assert_eq!((game.dialog(), game.focused()), (Some("Saved games"), "Continue"));
    game.key(Key::Enter);
    game.wait_until(|game| game.dialog().is_none());
    game.expect(&["Phase Paused", "Time 150.0 s"]);
}

#[test]
fn the_almanac_of_a_hundred_kinds_has_each_on_exactly_one_page() {
    let kinds = |kind: &str| (0..100).map(|number| format!(r#""odd{number}": {kind},"#)).collect::<String>();
    let level = LANE
        .replace(
            r#""towers": {"#,
            &format!(r#""towers": {{{}"#, kinds(r#"{"cost": 1, "range": 1, "fire_rate": 1, "damage": 1}"#)),
        )
        .replace(r#""enemies": {"#, &format!(r#""enemies": {{{}"#, kinds(r#"{"hp": 1, "speed": 1}"#)));
    let mut game = Driver::file(&level);
    game.click("Menu");
    game.click("Almanac");
    for topic in ["Towers", "Enemies"] {
        game.click(topic);
        assert_eq!(game.reason("Previous page"), Some("This is the first page."));
        let mut seen = Vec::new();
        for _ in 0..5 {
            assert!(game.front().len() < 200);
            seen.extend(
                game.front().iter().filter_map(|node| node.label.strip_prefix("Odd")?.parse::<u32>().ok()),
            );
            game.click("Next page");
        }
        assert_eq!(game.reason("Next page"), Some("This is the last page."));
        assert_eq!(seen, Vec::from_iter(0..100));
        game.click("Previous page");
        assert!(game.shows("73 to 96 of "));
    }
}

#[test]
fn unseen_frames_leave_the_screen_alone_until_the_work_is_done() {
    let save = save_of(&crowded_lane(5000), 1500);
    let mut game = Driver::title();
    game.drop_file("long.json", &save.to_json().to_string());
    let (before, mut slices) = (game.texts().join("\n"), 0);
    while game.app.is_working() {
        assert_eq!(game.texts().join("\n"), before);
        game.app.work(game.now);
        slices += 1;
    }
    assert!(slices > 1);
    game.expect(&["Phase Paused", "Time 150.0 s"]);
    assert_eq!(game.run().game().checksum(), save.stop.checksum);
}

#[test]
fn a_replay_that_opens_in_a_hidden_window_waits_to_be_resumed() {
    let mut game = Driver::title();
    game.send(Stimulus::Hidden);
    game.drop_file(
        "lost.json",
        &save_of(&LANE.replace(r#""count": 2,"#, r#""count": 99,"#), 9000).to_json().to_string(),
    );
    game.wait(2.0);
    game.send(Stimulus::Shown);
    assert_eq!((game.run().is_watching(), game.run().game().now()), (true, 0));
    game.click("Resume");
    game.wait(2.0);
    assert!(game.run().game().now() > 0);
}

#[test]
fn every_stored_game_is_listed_and_a_delete_takes_out_only_its_own() {
    let mut game = Driver::title();
    for serial in 1..=30 {
        game.platform.write(&format!("game-{serial}"), &save_of(LANE, serial).to_json().to_string()).unwrap();
    }
    game.send(Stimulus::StorageChanged);
    game.click("Saved games");
    game.wait_until(|game| !game.app.is_working());
    let listed = |game: &Driver| game.texts().iter().filter(|text| text.contains(" · wave 1 · ")).count();
    assert_eq!(listed(&game), 30);
    game.click("Delete");
    game.click("Delete");
    assert_eq!((listed(&game), game.shows("3.0 s"), game.shows("2.9 s")), (29, false, true));
}

#[test]
fn a_frame_between_steps_draws_what_a_full_one_would() {
    for (width, height) in [(1280.0, 720.0), (360.0, 640.0)] {
        let mut game = Driver::lane();
        game.defend();
        game.resize(width, height);
        game.type_text("n");
        let mut redrawn = 0;
        while game.run().is_moving() {
            let step = game.run().game().now();
            game.skip(SECOND / 60);
            let between_steps = game.run().game().now() == step;
            redrawn += usize::from(between_steps && game.app.ui().was_redrawn());
            // A text's place among the letters differs, so shapes are compared by pose and color.
            let seen = |game: &Driver| {
                let screen = game.app.ui().screen();
                let shapes = screen.canvas.shapes.iter().map(|shape| (shape.pose, shape.color));
                (shapes.collect::<Vec<_>>(), screen.canvas.backdrop.clone(), game.texts().join("\n"))
            };
            let quick = seen(&game);
            game.input(Input::Release);
            assert!(!game.app.ui().was_redrawn());
            assert!(!between_steps || quick == seen(&game), "at step {step}");
        }
        assert!(redrawn > 100, "only {redrawn} frames were redrawn");
    }
}

#[test]
fn at_top_speed_the_readings_are_never_more_than_a_tenth_of_a_second_old() {
    let mut game = Driver::file(&crowded_lane(3));
    game.type_text("....n");
    for _ in 0..100 {
        game.skip(SECOND / 60);
        let shown =
            game.texts().into_iter().find_map(|text| text.strip_prefix("Time ")?.strip_suffix(" s")).unwrap();
        let behind = f64::from(game.run().game().now()) / 10.0 - shown.parse::<f64>().unwrap();
        assert!(behind <= 1.6, "{behind} s of the game's time behind");
    }
    game.type_text("p");
    let now = game.run().game().now();
    game.expect(&[&format!("Time {}.{} s", now / 10, now % 10)]);
}

#[test]
fn a_what_if_stays_on_show_while_the_game_runs_and_is_exact_once_it_stops() {
    let pointing = |game: &mut Driver| game.pointer(Device::Mouse, Motion::Move, game.cell(GOOD_CELLS[0]));
    let what_if =
        |game: &Driver| game.texts().into_iter().find(|text| text.starts_with("With this")).map(String::from);
    let mut game = Driver::file(&crowded_lane(1000));
    game.type_text("fn");
    pointing(&mut game);
    game.wait_until(|game| what_if(game).is_some());
    for _ in 0..200 {
        game.skip(SECOND / 20);
        assert!(what_if(&game).unwrap().ends_with("(as of a moment ago)."));
    }
    game.send(Stimulus::Hidden);
    assert_eq!(what_if(&game), None, "the result for a moment ago is dropped");
    game.wait_until(|game| !game.app.is_working());
    let promised = what_if(&game).unwrap();
    game.tap_cell(Device::Mouse, GOOD_CELLS[0]);
    game.wait_until(|game| !game.app.is_working());
    game.expect(&[&promised.replace("With this,", "Wave 1:")]);
}
