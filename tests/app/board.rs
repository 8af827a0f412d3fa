//! The play screen by mouse and by touch.

use onepad::app::Stimulus;
use onepad::ui::{Device, Input, Motion, vec2};

use crate::driver::{Driver, FINGER};
use crate::lane::GOOD_CELLS;

const CELL: [u32; 2] = GOOD_CELLS[0];
const THUMB: Device = Device::Touch(1);

#[test]
fn a_click_builds_and_a_right_click_sells() {
    let mut game = Driver::lane();
    game.tap_cell(Device::Mouse, CELL);
    game.expect(&["Coins 30"]);
    game.tap_cell(Device::Secondary, CELL);
    game.expect(&["Coins 40"]);
    assert_eq!(game.heard, ["build", "sell"]);
}

#[test]
fn a_click_on_the_road_or_beyond_the_purse_is_refused_with_a_reason() {
    let mut game = Driver::lane();
    game.tap_cell(Device::Mouse, [3, 4]);
    assert!(game.said.last().unwrap().contains("road"), "{:?}", game.said);
    game.tap_cell(Device::Mouse, CELL);
    game.click("Hex");
    game.tap_cell(Device::Mouse, GOOD_CELLS[1]);
    assert!(game.said.last().unwrap().contains("coin"), "{:?}", game.said);
    game.expect(&["Coins 30"]);
}

#[test]
fn a_finger_previews_and_builds_only_on_a_second_tap_in_the_same_place() {
    let mut game = Driver::lane();
    for cell in [GOOD_CELLS[1], CELL] {
        game.tap_cell(FINGER, cell);
        game.expect(&["Coins 40", "Tap again to build Bow for 10 coins."]);
    }
    game.tap_cell(FINGER, CELL);
    game.expect(&["Coins 30"]);
}

#[test]
fn a_tap_on_a_tower_only_opens_its_panel_which_upgrades_aims_and_sells() {
    let mut game = Driver::lane();
    game.resize(360.0, 640.0);
    (0..3).for_each(|_| game.tap_cell(FINGER, [5, 2]));
    game.expect(&["Coins 30", "Damage 9 (now 5)"]);
    game.tap("Upgrade · 15 coins");
    game.tap("Weakest");
    assert_eq!(game.control("Weakest").chosen, Some(true));
    game.tap("Sell · 25 coins");
    game.expect(&["Coins 40"]);
}

#[test]
fn a_tap_that_closes_a_dialog_does_not_reach_the_board_under_it() {
    let mut game = Driver::lane();
    game.click("Menu");
    game.click("Back to the game");
    assert_eq!((game.dialog(), game.towers()), (None, 0));
}

#[test]
fn a_drag_never_builds_or_sells_even_if_it_comes_back() {
    for device in [Device::Mouse, Device::Secondary, FINGER] {
        let mut game = Driver::lane();
        game.tap_cell(Device::Mouse, CELL);
        game.tap_cell(FINGER, GOOD_CELLS[1]);
        for cell in GOOD_CELLS {
            let at = game.cell(cell);
            game.drag(device, at, at + vec2(20.0, 0.0));
            game.pointer(device, Motion::Down, at);
            game.pointer(device, Motion::Move, at + vec2(60.0, 0.0));
            game.pointer(device, Motion::Move, at);
            game.pointer(device, Motion::Up, at);
        }
        game.expect(&["Coins 30"]);
    }
}

#[test]
fn a_pinch_zooms_and_builds_nothing_though_one_finger_never_moves() {
    let mut game = Driver::lane();
    game.tap_cell(FINGER, CELL);
    let (at, size) = (game.cell(CELL), game.cursor().1.w);
    game.pointer(FINGER, Motion::Down, at);
    game.drag(THUMB, at + vec2(60.0, 0.0), at + vec2(80.0, 0.0));
    game.pointer(FINGER, Motion::Up, at);
    assert!(game.cursor().1.w > size * 1.2);
    assert_eq!(game.towers(), 0);
}

#[test]
fn the_wheel_zooms_a_drag_then_pans_and_fit_shows_everything_again() {
    let mut game = Driver::lane();
    let (at, fitted) = (game.cell(CELL), game.cursor().1);
    game.input(Input::Wheel(at, -400.0));
    let zoomed = game.cursor().1;
    game.drag(Device::Mouse, at, at + vec2(40.0, 0.0));
    assert!(zoomed.w > fitted.w && (game.cursor().1.x - zoomed.x - 40.0).abs() <= 1.0);
    game.click("Fit the board");
    assert_eq!(game.cursor().1, fitted);
}

#[test]
fn a_press_does_not_outlast_losing_the_focus_or_being_hidden() {
    for interruption in [Stimulus::Input(Input::Release), Stimulus::Hidden] {
        let mut game = Driver::lane();
        for at in [game.cell(CELL), game.reveal("Start wave")] {
            game.pointer(Device::Mouse, Motion::Down, at);
            game.frame(vec![interruption.clone(), Stimulus::Shown]);
            game.pointer(Device::Mouse, Motion::Up, at);
        }
        game.expect(&["Coins 40", "Phase Ready"]);
    }
}

#[test]
fn the_board_does_not_stick_to_the_mouse_after_both_buttons_were_down() {
    let mut game = Driver::lane();
    let at = game.cell(CELL);
    game.input(Input::Wheel(at, -400.0));
    let before = game.cursor().1;
    game.pointer(Device::Mouse, Motion::Down, at);
    game.pointer(Device::Secondary, Motion::Up, at);
    game.pointer(Device::Mouse, Motion::Move, at + vec2(40.0, 0.0));
    assert_eq!((game.cursor().1, game.towers()), (before, 0));
}

#[test]
fn sliding_off_a_button_cancels_the_press() {
    let mut game = Driver::lane();
    let from = game.reveal("Start wave");
    game.drag(Device::Mouse, from, game.cell(CELL));
    game.expect(&["Coins 40", "Phase Ready"]);
}

#[test]
fn a_finger_scrolls_a_list_without_pressing_what_it_landed_on() {
    let mut game = Driver::title();
    game.resize(360.0, 640.0);
    game.tap("Settings");
    let from = game.reveal("Mute");
    game.drag(FINGER, from, from - vec2(0.0, 80.0));
    let mute = game.control("Mute");
    assert_eq!((mute.chosen, (from.y - mute.rect.center().y).round()), (Some(false), 80.0));
}

#[test]
fn a_click_on_an_enemy_shows_its_numbers() {
    let mut game = Driver::lane();
    game.click("Start wave");
    game.wait(1.5);
    game.click("Pause");
    game.tap_cell(Device::Mouse, [3, 4]);
    game.expect(&["Imp · E1", "10 of 10 HP", "Speed 2, with 6 cells to go"]);
}

#[test]
fn every_number_of_a_kind_can_be_read_in_play_and_in_the_almanac() {
    let expect_numbers = |game: &Driver, heading: &str, numbers: &str| {
        let texts = game.texts();
        let start = texts.iter().rposition(|text| text.contains(heading)).expect(heading);
        let card = texts[start..].iter().take(14).copied().collect::<Vec<_>>().join(" ");
        let words: Vec<&str> = card.split([' ', '%', ',']).collect();
        numbers.split(' ').for_each(|number| assert!(words.contains(&number), "no {number} in {card}"));
    };
    let (hex, ogre) = ("31 3.25 0.75 17 1.3 8.5 43 2.7 6 1.9 61", "23 1.45 19 3 2 29");
    let mut game = Driver::lane();
    game.type_text("2");
    expect_numbers(&game, "Hex · 31 coins", hex);
    expect_numbers(&game, "1 × Ogre", ogre);
    for label in ["Menu", "Almanac", "Hex"] {
        game.enter(label);
    }
    expect_numbers(&game, "Hex, level 1", hex);
    game.enter("Enemies");
    expect_numbers(&game, "Ogre", ogre);
}
