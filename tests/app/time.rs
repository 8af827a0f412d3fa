//! Speed, undo, rewind, forecast, hints, the report and replays.

use onepad::run::{SECOND, Stage};
use onepad::ui::{Device, Key};

use crate::driver::Driver;
use crate::lane::{GOOD_CELLS, LANE};

fn won() -> Driver {
    let mut game = Driver::counted_lane();
    game.defend();
    game.finish();
    game
}

fn switch_on(game: &mut Driver, setting: &str) {
    ["Menu", "Settings", setting, "Close", "Close"].into_iter().for_each(|label| game.click(label));
}

#[test]
fn speed_changes_the_pace_and_never_the_outcome() {
    let outcomes =
        [(",,", "Slower", "Time 0.1 s"), ("....", "Faster", "Time 6.4 s")].map(|(keys, limit, time)| {
            let mut game = Driver::lane();
            game.type_text(keys);
            assert!(game.reason(limit).is_some());
            game.type_text("n");
            game.wait(0.4);
            game.expect(&[time]);
            game.finish();
            game.run().game().checksum()
        });
    assert_eq!(outcomes[0], outcomes[1]);
}

#[test]
fn undo_takes_purchases_back_until_time_moves() {
    let mut game = Driver::lane();
    game.defend();
    game.click("Undo");
    game.expect(&["Coins 30"]);
    game.type_text("n");
    game.wait(0.2);
    game.key(Key::Undo);
    assert!(game.reason("Undo").is_some() && game.towers() == 1);
}

#[test]
fn a_sale_can_be_undone_for_five_seconds_even_after_a_long_pause_and_keeps_the_medal() {
    let mut game = Driver::counted_lane();
    game.defend();
    game.type_text("n");
    game.wait(0.5);
    game.type_text("pt");
    game.now += 60 * SECOND;
    game.type_text("sp");
    game.wait(2.0);
    game.click("Undo");
    assert_eq!((game.towers(), game.run().game().now()), (2, 5));
    game.wait_until(|game| game.run().stage() == Stage::Ready);
    game.finish();
    assert_eq!(game.stored_record().medals, [false, true, false]);
}

#[test]
fn undoing_the_sale_that_lost_the_game_opens_no_report() {
    let mut game = Driver::file(&LANE.replace("\"lives\": 4", "\"lives\": 1"));
    game.tap_cell(Device::Mouse, GOOD_CELLS[0]);
    game.type_text("..n");
    game.tap_cell(Device::Secondary, GOOD_CELLS[0]);
    game.wait_until(|game| game.run().stage() == Stage::Lost);
    game.click("Undo");
    game.wait(2.0);
    assert_eq!((game.dialog(), game.run().game().lives()), (None, 1));
}

#[test]
fn the_clock_waits_between_waves_unless_they_start_by_themselves() {
    let mut game = Driver::lane();
    game.defend();
    game.play_wave();
    game.wait(5.0);
    game.expect(&["Phase Ready", "Wave 2 of 3"]);
    switch_on(&mut game, "Auto-start waves");
    game.play_wave();
    assert_eq!(game.run().stage(), Stage::Won);
}

#[test]
fn calling_a_wave_early_pays_what_the_button_shows() {
    let mut game = Driver::lane();
    game.type_text("n");
    assert!(game.reason("Call wave").is_some());
    game.wait(2.2);
    game.click("Call wave +2");
    game.expect(&["Coins 42", "Wave 2 of 3"]);
}

#[test]
fn a_leak_pauses_if_asked_and_so_does_a_dialog() {
    let mut game = Driver::lane();
    switch_on(&mut game, "Pause on a leak");
    game.play_wave();
    game.expect(&["Phase Paused", "Lives 3", "Time 4.5 s"]);
    game.click("Resume");
    game.key(Key::Escape);
    game.wait(3.0);
    game.key(Key::Escape);
    game.expect(&["Phase Paused", "Time 4.5 s"]);
}

#[test]
fn the_timeline_goes_to_any_step_by_pointer_or_key_and_play_goes_on_from_there() {
    let mut game = Driver::lane();
    game.play_wave();
    let (end, track) = (game.run().game().checksum(), game.control("Timeline").track());
    game.drag(Device::Mouse, track.at(0.9, 0.5), track.at(0.2, 0.5));
    game.expect(&["Phase Paused", "Time 1.3 s", "Lives 4"]);
    game.key(Key::Left);
    game.expect(&["Time 1.2 s"]);
    game.click("Resume");
    game.wait(6.0);
    assert_eq!(game.run().game().checksum(), end);
    game.click("Back to a wave's start");
    game.expect(&["Phase Ready", "Wave 1 of 3", "Coins 40"]);
}

#[test]
fn the_forecast_tells_what_then_happens_and_what_a_build_would_change() {
    let mut game = Driver::lane();
    game.click("Forecast");
    game.pointer(Device::Mouse, onepad::ui::Motion::Move, game.cell(GOOD_CELLS[0]));
    game.wait(0.2);
    game.expect(&["Wave 1: 2 leak, the first at 4.5 s.", "With this, nothing gets through."]);
    game.play_wave();
    let leaks = &game.run().history().chronicle().leaks;
    assert_eq!((leaks.len(), leaks[0].tick), (2, 45));
}

#[test]
fn a_hint_puts_the_cursor_on_a_purchase_and_buys_nothing_itself() {
    let mut game = Driver::lane();
    game.click("Hint");
    game.wait_until(|game| !game.shows("thinking"));
    let place = game.cursor().0.split(':').next().unwrap().to_lowercase();
    assert!(game.shows("Build ") && game.shows(&format!(" at {place}")), "{:#?}", game.texts());
    game.expect(&["Coins 40"]);
}

#[test]
fn a_hint_stays_when_the_forecast_is_switched_on() {
    let mut game = Driver::lane();
    game.click("Hint");
    game.wait_until(|game| !game.shows("thinking"));
    let cards = |game: &Driver| {
        let shown = game.nodes().iter().filter(|node| !node.rect.is_empty());
        shown.filter(|node| node.label.starts_with("Build ") && node.label.contains(" at row")).count()
    };
    assert_eq!(cards(&game), 1);
    game.click("Forecast");
    assert_eq!(cards(&game), 1);
}

#[test]
fn a_clean_win_earns_three_stars_and_the_medal() {
    let game = won();
    game.expect(&["Victory!", "3 stars of 3", "Nothing got through."]);
    assert_eq!((game.stored_record().stars, game.stored_record().medals[1]), ([0, 3, 0], true));
}

#[test]
fn forecast_hint_and_rewind_each_cost_the_medal_even_across_a_reload() {
    for aid in ["Forecast", "Hint", "Back to a wave's start"] {
        let mut game = Driver::counted_lane();
        game.defend();
        game.play_wave();
        game.wait(1.0);
        game.click(aid);
        game.wait(0.3);
        let mut game = game.reopen();
        game.click("Continue");
        game.finish();
        assert_eq!((game.stored_record().stars[1], game.stored_record().medals[1]), (3, false), "{aid}");
    }
}

#[test]
fn a_loss_is_explained_and_one_button_goes_back_to_the_wave_that_leaked() {
    let mut game = Driver::counted_lane();
    game.finish();
    game.expect(&["The keep has fallen", "4.5 s", "Imp E1", "10", "None was built."]);
    assert_eq!((game.focused(), game.stored_record().best_stars()), ("Rewind to wave 1", 0));
    game.key(Key::Enter);
    game.expect(&["Phase Ready", "Lives 4", "Time 0.0 s"]);
}

#[test]
fn an_exported_replay_plays_to_the_same_end_and_earns_nothing() {
    let mut game = won();
    game.click("Export replay");
    let mut viewer = Driver::title();
    viewer.drop_file("lane.replay.json", &game.platform.exports.borrow()[0].1);
    viewer.wait(1.0);
    viewer.tap_cell(Device::Mouse, [1, 1]);
    viewer.wait_until(|viewer| viewer.dialog().is_some());
    assert_eq!(viewer.run().game().checksum(), game.run().game().checksum());
    assert_eq!(viewer.stored_record().best_stars(), 0);
}

#[test]
fn taking_over_a_replay_drops_its_future() {
    let mut game = won();
    game.click("Watch replay");
    game.wait(1.0);
    game.click("Take over");
    game.tap_cell(Device::Mouse, [1, 1]);
    assert_eq!((game.towers(), game.run().stage()), (3, Stage::Paused));
    assert_eq!(game.run().history().end(), game.run().history().present());
}

#[test]
fn nothing_outlives_a_restart() {
    let mut game = Driver::lane();
    game.defend();
    game.type_text("tf..n++");
    game.wait(0.6);
    game.enter("Menu");
    game.enter("Restart");
    let mut fresh = Driver::lane();
    [&mut game, &mut fresh].into_iter().for_each(|game| {
        game.type_text("1");
        game.wait(0.1);
    });
    assert_eq!((game.texts(), game.cursor()), (fresh.texts(), fresh.cursor()));
    assert!(!game.app.is_animating() && game.reopen().find("Continue").is_none());
}

#[test]
fn an_abandoned_level_wins_nothing_and_makes_no_sound() {
    let mut game = Driver::counted_lane();
    game.defend();
    (0..2).for_each(|_| game.play_wave());
    game.type_text("n");
    game.click("Menu");
    game.click("Main menu");
    game.heard.clear();
    game.wait(20.0);
    assert_eq!((game.stored_record().best_stars(), game.heard.len(), game.dialog()), (0, 0, None));
}

#[test]
fn a_still_screen_stops_asking_for_frames() {
    let (mut paused, mut lesson) = (Driver::lane(), Driver::built_in("one-pad"));
    for game in [&mut paused, &mut lesson] {
        game.type_text("n");
        game.wait(1.0);
        assert!(game.app.is_animating());
        game.type_text("fp");
    }
    for mut game in [Driver::title(), Driver::lane(), paused, lesson, won()] {
        game.wait(6.0);
        let shapes = game.app.ui().screen().canvas.shapes.clone();
        assert!(!game.app.is_animating(), "{:#?}", game.texts());
        game.skip(SECOND + 123_456);
        assert!(game.app.ui().screen().canvas.shapes == shapes, "{:#?}", game.texts());
    }
}
