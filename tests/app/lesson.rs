//! The One Pad screen.

use onepad::app::Stimulus;
use onepad::run::SECOND;
use onepad::store::Storage;
use onepad::ui::{Device, Input, Key, Motion, Role};

use crate::driver::{Driver, FINGER};

const BUILD: &str = "Build pad · 2 coins";
const ADVANCE: &str = "Advance 1.0 s while paused";
const RESOLVE: &str = "Resolve wave without animation";
const CONTROLS: [&str; 7] = [BUILD, "Start wave", "Pause", "Resume", "Reset", ADVANCE, RESOLVE];
const FRESH: [&str; 5] = ["Phase Ready", "Coins 3", "Lives 2", "Time 0.0 s", "Cooldown none"];
const WON: [&str; 4] = ["Phase Won", "Coins 4", "Lives 2", "Time 8.1 s"];

fn after(presses: &[&str]) -> Driver {
    let mut game = Driver::built_in("one-pad");
    presses.iter().for_each(|label| game.click(label));
    game
}

/// One column of the first table with this label.
fn column<'a>(game: &'a Driver, table: &str, place: usize) -> Vec<&'a str> {
    let nodes = game.nodes();
    let table = nodes.iter().position(|node| node.role == Role::Table && node.label == table);
    let rows = (0..nodes.len()).filter(|&row| nodes[row].parent == table && table.is_some());
    rows.skip(1).map(|row| nodes[row + 1 + place].label.as_str()).collect()
}

#[test]
fn building_and_starting_wins_at_8_1_s() {
    let mut game = after(&[]);
    game.expect(&FRESH);
    game.click(BUILD);
    game.expect(&["Coins 1"]);
    game.click("Start wave");
    game.wait(9.0);
    game.expect(&WON);
    assert_eq!(column(&game, "Enemies", 1), ["Killed"; 3]);
}

#[test]
fn with_no_tower_it_is_lost_at_12_s_and_e3_never_resolves() {
    let mut game = after(&["Start wave"]);
    game.wait(14.0);
    game.expect(&["Phase Lost", "Coins 3", "Lives 0", "Time 12.0 s"]);
    assert_eq!(column(&game, "Enemies", 1), ["Leaked", "Leaked", "Active"]);
}

#[test]
fn each_phase_offers_its_own_controls_and_the_rest_say_why_not() {
    let phases: [(&[&str], &[&str]); 6] = [
        (&[], &[BUILD, "Start wave", "Reset", RESOLVE]),
        (&[BUILD], &["Start wave", "Reset", RESOLVE]),
        (&["Start wave"], &["Pause", "Reset", RESOLVE]),
        (&["Start wave", "Pause"], &["Resume", "Reset", ADVANCE, RESOLVE]),
        (&[BUILD, RESOLVE], &["Reset"]),
        (&[RESOLVE], &["Reset"]),
    ];
    for (presses, offered) in phases {
        let mut game = after(presses);
        for label in CONTROLS {
            let reason = game.reason(label).map(String::from);
            assert_eq!(reason.is_none(), offered.contains(&label), "{label} after {presses:?}");
            if let Some(reason) = reason {
                let before = (game.run().stage(), game.run().game().checksum());
                game.click(label);
                assert!(reason.ends_with('.') && game.shows(&reason), "{label}: {reason:?}");
                assert_eq!((game.said.last(), game.heard.last()), (Some(&reason), Some(&"refusal")));
                assert_eq!((game.run().stage(), game.run().game().checksum()), before);
            }
        }
        game.click("Reset");
        game.expect(&FRESH);
        assert_eq!(column(&game, "Enemies", 1), ["Pending"; 3]);
    }
}

#[test]
fn a_click_or_a_tap_on_the_pad_builds_once() {
    for device in [Device::Mouse, FINGER] {
        let mut game = after(&[]);
        let pad = game.nodes().iter().find(|node| node.role == Role::Hotspot).unwrap().rect.center();
        game.tap_at(Device::Secondary, pad);
        game.expect(&["Coins 3"]);
        (0..2).for_each(|_| game.tap_at(device, pad));
        game.expect(&["Coins 1"]);
    }
}

#[test]
fn advance_takes_ten_steps_stays_paused_and_stops_at_the_verdict() {
    let mut game = after(&[BUILD, "Start wave", "Pause", ADVANCE, ADVANCE, ADVANCE]);
    game.wait(2.0);
    game.expect(&["Phase Paused", "Time 3.0 s", "5,200 > 4,900, outside"]);
    game.click(ADVANCE);
    game.expect(&["E1: the only active enemy in range."]);
    (0..5).for_each(|_| game.click(ADVANCE));
    game.expect(&WON);
}

#[test]
fn resolve_reaches_the_same_verdict_from_ready_running_and_paused() {
    for presses in [&[BUILD][..], &[BUILD, "Start wave"], &[BUILD, "Start wave", "Pause", ADVANCE]] {
        let mut game = after(presses);
        game.wait(0.5);
        game.click(RESOLVE);
        game.expect(&WON);
        assert_eq!(column(&game, "With the tower", 1), column(&game, "With the tower", 0));
    }
}

#[test]
fn an_observed_cell_is_blank_until_this_run_produces_it() {
    let mut game = after(&[BUILD, "Start wave"]);
    assert_eq!(column(&game, "With the tower", 1), [""; 7]);
    game.wait(4.0);
    assert_eq!(column(&game, "With the tower", 1)[..2], ["3.1 s: E1 is shot at x = 93, 1 HP left", ""]);
    game.click(RESOLVE);
    assert_eq!(column(&game, "Without the tower", 1), [""; 3]);
    game.click("Reset");
    game.click(RESOLVE);
    assert_eq!(column(&game, "With the tower", 1), [""; 7]);
    assert_eq!(column(&game, "Without the tower", 1), column(&game, "Without the tower", 0));
}

#[test]
fn tab_and_shift_tab_cycle_through_the_controls_and_scroll_each_into_view() {
    let mut game = after(&[]);
    game.resize(320.0, 300.0);
    game.tab_to(BUILD);
    let mut walk = |key| {
        let stop = |_| {
            game.key(key);
            let node = game.nodes().iter().find(|node| Some(node.id) == game.app.ui().focus()).unwrap();
            assert!(node.visible().h >= node.rect.h - 0.5, "{} is out of view", node.label);
            node.label.clone()
        };
        (0..40).map(stop).collect::<Vec<_>>()
    };
    let (forward, mut backward) = (walk(Key::Tab), walk(Key::BackTab));
    assert_eq!(forward[..6], CONTROLS[1..]);
    assert!(forward.contains(&BUILD.into()));
    backward.reverse();
    assert_eq!(backward[1..], forward[..39]);
}

#[test]
fn enter_and_space_both_press() {
    let mut game = after(&[]);
    game.enter(BUILD);
    game.key(Key::Tab);
    game.type_text(" ");
    game.expect(&["Coins 1", "Phase Running"]);
}

#[test]
fn hiding_pauses_a_running_game_until_resume_which_catches_nothing_up() {
    let mut game = after(&["Start wave"]);
    game.wait(1.0);
    game.frame(vec![Stimulus::Hidden, Stimulus::Shown]);
    game.skip(60 * SECOND);
    game.expect(&["Phase Paused", "Time 1.0 s"]);
    game.now += 60 * SECOND;
    game.click("Resume");
    game.wait(0.5);
    game.expect(&["Phase Running", "Time 1.5 s"]);
}

#[test]
fn hiding_changes_nothing_in_ready_won_or_lost_but_the_volume() {
    for presses in [&[][..], &[BUILD, RESOLVE], &[RESOLVE]] {
        let mut game = after(presses);
        let before = game.texts().join("\n");
        game.send(Stimulus::Hidden);
        assert_eq!(game.app.audio().effects_volume, 0.0);
        game.send(Stimulus::Shown);
        assert!(game.app.audio().effects_volume > 0.0);
        assert_eq!(game.texts().join("\n"), before);
    }
}

#[test]
fn a_five_second_frame_runs_one_second() {
    let mut game = after(&["Start wave"]);
    game.skip(5 * SECOND);
    game.skip(0);
    game.expect(&["Time 1.0 s"]);
}

#[test]
fn a_press_or_a_frame_left_over_from_before_reset_does_nothing() {
    let mut game = after(&["Start wave"]);
    game.wait(3.0);
    let (build, reset) = (game.reveal(BUILD), game.control("Reset").id);
    game.pointer(Device::Mouse, Motion::Down, build);
    game.now += 5 * SECOND;
    let inputs = [Input::Press(reset), Input::Pointer(Device::Mouse, Motion::Up, build)];
    game.frame(inputs.map(Stimulus::Input).into());
    game.wait(3.0);
    game.expect(&FRESH);
}

#[test]
fn nothing_is_stored() {
    let mut game = after(&[BUILD, RESOLVE, "Reset", "Start wave"]);
    game.wait(3.0);
    game.send(Stimulus::Hidden);
    game.click("Main menu");
    game.app.close();
    assert_eq!(game.platform.keys(), Ok(Vec::new()));
}

#[test]
fn shots_kills_leaks_and_verdicts_each_make_a_sound() {
    let mut game = after(&[BUILD, "Start wave"]);
    game.wait(9.0);
    game.click("Reset");
    game.click("Start wave");
    game.wait(13.0);
    let times = |name| game.heard.iter().filter(|heard| **heard == name).count();
    assert_eq!(["pad", "kill", "win", "leak", "loss"].map(times), [6, 3, 1, 2, 1]);
}
