//! Making a level through the interface.

use onepad::app::Launch;
use onepad::run::Stage;
use onepad::ui::{Device, Key};

use crate::desk::{Desk, Window};
use crate::driver::FINGER;

const ROAD: &str = "[[[1, 0], [1, 5], [5, 5], [5, 11]]]";

#[test]
fn a_road_is_drawn_by_mouse_finger_or_keys() {
    assert_eq!(Window::with_road().value("board.paths"), ROAD);

    let mut phone = Desk::default().open(Launch::Editor);
    phone.resize(320.0, 568.0);
    assert!(phone.shows("Tap where enemies come in") && phone.reason("Play").is_some());
    for ends in [[[1, 0], [1, 5]], [[1, 5], [5, 5]], [[5, 5], [5, 11]]] {
        let [from, to] = ends.map(|cell| phone.cell(cell));
        phone.drag(FINGER, from, to);
    }
    assert_eq!(phone.value("board.paths"), ROAD);
    phone.tap("Undo");
    assert_eq!(phone.value("board.paths"), "[[[1, 0], [1, 5], [5, 5]]]");

    let mut keys = Desk::default().open(Launch::Editor);
    keys.tab_to("Map");
    for (key, times) in [(Key::Down, 1), (Key::Right, 5), (Key::Down, 4), (Key::Right, 20)] {
        (0..times).for_each(|_| keys.key(key));
        keys.key(Key::Enter);
    }
    assert_eq!(keys.value("board.paths"), ROAD);
    [Key::Up, Key::Char('2'), Key::Enter].into_iter().for_each(|key| keys.key(key));
    keys.expect(&["Row 4, column 11: tree"]);
    keys.key(Key::Undo);
    keys.expect(&["Row 4, column 11: open ground"]);
    keys.key(Key::Redo);
    keys.expect(&["Row 4, column 11: tree"]);
}

#[test]
fn waves_are_added_copied_reordered_and_filled() {
    let mut window = Window::with_road();
    window.press(&["Waves", "Add wave", "Troll", "Add group", "Increase Start"]);
    window.fill("Spacing (s)", "0.5");
    window.press(&[
        "Move group earlier",
        "Copy wave",
        "Increase Bonus",
        "Move wave earlier",
        "Move wave earlier",
    ]);
    window.expect(&["Wave 1 of 3", "Group 1: 6 × Goblin", "Group 2: 8 × Troll", "200 coins by then"]);
    let group = r#"{"enemy": "goblin", "count": 6, "every": 0.5, "start": 6}"#;
    assert_eq!([window.value("waves.0.groups.0"), window.value("waves.0.bonus")], [group, "40"]);
    window.press(&["Delete wave", "Delete wave"]);
    assert_eq!(window.reason("Delete wave"), Some("It is the only one."));
}

#[test]
fn rules_offers_and_variants_reach_the_game() {
    let mut window = Window::with_road();
    window.press(&["Snow", "Kinds", "Make a variant"]);
    window.fill("Title", "Longbow");
    window.fill("Cost", "7");
    window.press(&["Rules", "Selling", "Before wave 1", "Sniper", "Decrease Lives"]);
    window.press(&["Play"]);
    let rules = window.run().game().rules().clone();
    assert_eq!((rules.selling, rules.build_after_start, rules.lives), (false, false, 19));
    let offers: Vec<_> = rules.offers().map(|kind| rules.towers[kind.index()].name.as_str()).collect();
    assert!(offers.contains(&"basic 2") && !offers.contains(&"sniper"), "{offers:?}");
    assert_eq!(rules.base_tier(rules.tower_named("basic 2").unwrap()).cost, 7);
    assert!(window.shows("Longbow"));
}

#[test]
fn the_readers_error_is_shown_at_its_place() {
    let mut window = Window::with_road();
    window.press(&["Waves", "Add wave"]);
    window.fill("Count", "0");
    window.press(&["Previous wave", "Rules"]);
    window.expect(&["count: must be at least 1"]);
    assert!(["Play", "Share", "Save"].iter().all(|label| window.reason(label).is_some()));
    window.press(&["Show the problem"]);
    window.expect(&["Wave 2 of 2", "must be at least 1"]);
    assert_eq!(window.focused(), "Count");

    window.press(&["Increase Count", "Kinds", "Cannon", "Level 2"]);
    window.fill("Shots a second", "11");
    window.press(&["Enemies", "Board", "Show the problem"]);
    window.expect(&["fire_rate: must be at most 10", "must be at most 10"]);
    assert_eq!(window.focused(), "Shots a second");
}

#[test]
fn the_solver_answers_over_many_frames_and_shows_its_win() {
    let mut window = Window::with_road();
    window.press(&["Waves", "Add wave", "Add wave", "Check", "Can it be won?"]);
    window.wait_until(|window| !window.app.is_animating());
    assert!(window.shows("Yes. The solver kept 20 of 20 lives"));
    window.press(&["Watch the win"]);
    window.wait_until(|window| window.run().stage() == Stage::Won);
    window.press(&["Back to the editor", "Rules"]);

    window.fill("Coins", "0");
    window.fill("Lives", "1");
    window.press(&["Check"]);
    assert!(!window.shows("Yes."), "an answer about another version");
    window.press(&["Can it be won?"]);
    window.expect(&["Stop", "Looking for a win…"]);
    window.wait_until(|window| !window.app.is_animating());
    assert!(window.shows("No win was found"));
}

#[test]
fn a_play_test_starts_at_any_wave_stores_no_game_and_comes_back() {
    let mut window = Window::with_road();
    window.press(&["Waves", "Add wave"]);
    let coins = window.texts().iter().find_map(|text| text.strip_suffix(" coins by then")?.parse().ok());
    window.press(&["Play from this wave"]);
    window.expect(&["My level, from wave 2"]);
    assert!(Some(window.run().game().coins()) == coins && coins > Some(230));
    window.press(&["Start"]);
    window.wait(3.0);
    window.press(&["Back to the editor"]);
    window.expect(&["Wave 2 of 2"]);
    window.press(&["Undo"]);
    window.expect(&["Wave 1 of 1"]);
    assert!(window.desk.stored().keys().all(|key| key.starts_with("draft")));
}

#[test]
fn a_level_starts_from_a_generated_map_or_a_built_in_one() {
    let mut window = Desk::default().open(Launch::Title);
    window.press(&["Editor", "Menu", "New level", "Generated map"]);
    window.wait_until(|window| window.dialog().is_none());
    assert!(window.reason("Play").is_none() && window.level().items_at("waves").len() > 1);
    window.press(&["Menu", "New level", "Millpond"]);
    assert_eq!(window.value("name"), "\"Millpond\"");
}

#[test]
fn the_largest_board_can_be_edited_and_is_still_at_rest() {
    let mut window = Window::with_road();
    window.fill("Columns", "128");
    window.fill("Rows", "128");
    window.press(&["Road coverage", "Water"]);
    let (from, to) = (window.cell([100, 10]), window.cell([100, 110]));
    window.drag(Device::Mouse, from, to);
    let water = window
        .level()
        .items_at("board.terrain")
        .iter()
        .map(|row| row.to_string().matches('~').count())
        .sum::<usize>();
    assert!((99..=103).contains(&water), "{water} cells");
    assert!(window.reason("Play").is_none() && !window.app.is_animating());
}
