//! Playing by keys alone, and what a screen reader is told.

use onepad::run::Stage;
use onepad::ui::Key;

use crate::driver::Driver;
use crate::lane::LANE;

#[test]
fn a_level_is_won_by_keys_alone() {
    let mut game = Driver::lane();
    for _ in 0..2 {
        game.type_text("1g");
        assert!(game.cursor().0.contains("free. Bow would cover"), "{}", game.cursor().0);
        game.key(Key::Enter);
    }
    game.type_text("tu");
    game.expect(&["Coins 5"]);
    game.finish();
    assert_eq!(game.dialog(), Some("Victory!"));
}

#[test]
fn arrows_follow_the_screen_on_a_turned_board_too_and_stop_at_its_edge() {
    for (width, height, corner) in [(1280.0, 720.0, "Row 6, column 10"), (360.0, 640.0, "Row 10, column 6")] {
        let mut game = Driver::lane();
        game.resize(width, height);
        game.tab_to("Board");
        (0..12).for_each(|_| [Key::Right, Key::Down].into_iter().for_each(|key| game.key(key)));
        assert!(game.cursor().0.starts_with(corner), "{}", game.cursor().0);
    }
}

#[test]
fn a_zoomed_board_keeps_the_cursor_clear_of_the_panels() {
    let mut game = Driver::lane();
    game.type_text("1++++");
    for key in [Key::Right, Key::Down, Key::Left, Key::Up] {
        (0..10).for_each(|_| game.key(key));
        let (words, square) = game.cursor();
        assert!(game.control("Board").rect.contains(square.center()), "{words}");
    }
}

#[test]
fn enter_on_a_tower_goes_to_its_panel_and_escape_comes_back() {
    let mut game = Driver::lane();
    game.type_text("1");
    (0..2).for_each(|_| game.key(Key::Enter));
    assert_eq!(game.focused(), "Upgrade · 15 coins");
    game.key(Key::Escape);
    assert_eq!(game.focused(), "Board");
    game.type_text("s");
    game.expect(&["Coins 40"]);
}

#[test]
fn a_dialog_holds_the_focus_and_the_keys_and_gives_the_focus_back() {
    let mut game = Driver::lane();
    game.enter("Menu");
    game.enter("Settings");
    for _ in 0..40 {
        game.key(Key::Tab);
        assert!(game.front().iter().any(|node| Some(node.id) == game.app.ui().focus()));
    }
    game.type_text("n");
    game.key(Key::Escape);
    assert_eq!((game.dialog(), game.focused()), (Some("Menu"), "Settings"));
    game.key(Key::Escape);
    assert_eq!((game.dialog(), game.focused(), game.run().stage()), (None, "Menu", Stage::Ready));
}

#[test]
fn a_remapped_key_replaces_the_old_one_and_is_remembered() {
    let mut game = Driver::title();
    game.type_text("?");
    game.enter("N: Start");
    game.type_text("3");
    assert_eq!(game.dialog(), Some("Change a key"));
    game.type_text("ж");
    let mut game = game.reopen();
    game.drop_file("lane.json", LANE);
    game.type_text("n");
    game.expect(&["Phase Ready"]);
    game.type_text("ж");
    game.expect(&["Phase Running"]);
}

#[test]
fn taking_another_shortcuts_key_trades_with_it() {
    let mut game = Driver::title();
    game.type_text("?");
    game.enter("N: Start");
    game.type_text("P");
    game.expect(&["P: Start or call the next wave", "N: Pause or resume"]);
    game.enter("Reset keys");
    game.expect(&["N: Start or call the next wave"]);
}

#[test]
fn shortcuts_work_while_a_small_screen_shows_the_timeline() {
    let mut game = Driver::lane();
    game.resize(360.0, 640.0);
    game.type_text("1");
    game.key(Key::Enter);
    game.type_text("rzf");
    game.wait(0.2);
    assert!(game.towers() == 0 && game.shows("Wave 1: 2 leak"), "{:#?}", game.texts());
}

#[test]
fn a_level_opens_with_its_road_in_words_and_keys_read_the_rest() {
    let mut game = Driver::lane();
    game.wait(0.1);
    assert!(game.said[0].contains("Road 1 starts at row 3, column 1, and goes right 9"), "{:?}", game.said);
    game.type_text("wn");
    game.wait(1.0);
    game.type_text("il");
    let said = game.said.join("\n");
    for words in ["Next wave: 2 Imp with 10 HP", "40 coins, 4 lives", "Imp with 10 HP at row 3, column 3"] {
        assert!(said.contains(words), "no {words:?} in {said}");
    }
}

#[test]
fn narration_at_16x_speaks_at_most_every_three_seconds_and_misses_no_leak() {
    let flood = LANE.replace("\"lives\": 4", "\"lives\": 900");
    let mut game =
        Driver::file(&flood.replace("\"count\": 2, \"every\": 2", "\"count\": 400, \"every\": 0.5"));
    game.type_text("....");
    game.said.clear();
    game.play_wave();
    game.wait(3.0);
    assert!(game.said.len() as u64 <= 1 + game.now / 3_000_000, "{:#?}", game.said);
    let leaks = game.said.iter().flat_map(|line| line.split(' ').next().unwrap().parse::<u32>());
    assert_eq!(leaks.sum::<u32>(), 400);
}

#[test]
fn a_typed_number_gives_its_random_map() {
    let mut game = Driver::title();
    game.enter("Random map");
    game.tab_to("Map number");
    (0..6).for_each(|_| game.key(Key::Backspace));
    assert!(game.reason("Play").is_some());
    game.type_text("42");
    game.key(Key::Enter);
    game.wait_until(|game| game.app.run().is_some());
    assert!(game.shows("Map 42,"), "{:#?}", game.texts());
}
