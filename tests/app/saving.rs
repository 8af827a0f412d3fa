//! What the player sees of the store: Continue, saved games, notices, export and import.

use onepad::app::Stimulus;
use onepad::content::BuiltIn;
use onepad::store::{Profile, Record, Shelf, Storage};
use onepad::ui::Key;

use crate::driver::Driver;

fn shelved(game: &Driver, shelf: Shelf) -> usize {
    Profile::open(Box::new(game.platform.clone())).vault.serials(shelf).len()
}

fn in_mid_wave() -> Driver {
    let mut game = Driver::counted_lane();
    game.defend();
    game.play_wave();
    game.type_text("n");
    game.wait(0.7);
    game
}

#[test]
fn continue_returns_paused_to_the_step_where_the_window_closed() {
    let mut game = in_mid_wave();
    game.app.close();
    let mut next = game.reopen();
    next.click("Continue");
    next.wait(1.0);
    next.expect(&["Phase Paused"]);
    assert_eq!(next.run().game().checksum(), game.run().game().checksum());
}

#[test]
fn a_crash_loses_no_purchase_and_at_most_two_seconds() {
    let mut game = Driver::lane();
    game.tap_cell(onepad::ui::Device::Mouse, [6, 1]);
    game.type_text("n");
    game.wait(5.9);
    let mut next = game.reopen();
    next.click("Continue");
    assert!(next.towers() == 1 && next.run().game().now() + 20 >= game.run().game().now());
}

#[test]
fn two_windows_that_continue_one_game_each_keep_their_own() {
    let mut first = in_mid_wave();
    first.send(Stimulus::Hidden);
    let mut second = first.reopen();
    second.click("Continue");
    for (game, seconds) in [(&mut second, 0.2), (&mut first, 0.5)] {
        game.click("Resume");
        game.wait(seconds);
        game.app.close();
    }
    assert_eq!(shelved(&first, Shelf::Game), 2);
}

#[test]
fn a_finished_game_becomes_one_replay_however_often_its_end_is_revisited() {
    let mut game = Driver::lane();
    game.finish();
    game.key(Key::Escape);
    game.type_text("r");
    for key in [Key::End, Key::Left, Key::End, Key::End] {
        game.key(key);
        game.wait(0.5);
    }
    assert_eq!([Shelf::Game, Shelf::Replay].map(|shelf| shelved(&game, shelf)), [0, 1]);
    let mut next = game.reopen();
    ["Saved games", "Watch replay"].into_iter().for_each(|label| next.click(label));
    assert!(next.run().is_watching());
}

#[test]
fn deleting_a_game_asks_first() {
    let mut game = in_mid_wave().reopen();
    ["Saved games", "Delete", "Close"].into_iter().for_each(|label| game.click(label));
    assert_eq!(shelved(&game, Shelf::Game), 1);
    ["Delete", "Delete", "Close"].into_iter().for_each(|label| game.click(label));
    assert!(game.platform.keys().unwrap().is_empty() && game.find("Continue").is_none());
}

#[test]
fn a_game_that_no_longer_reproduces_goes_back_to_its_last_wave_and_says_why() {
    let mut game = in_mid_wave();
    game.app.close();
    for key in game.platform.keys().unwrap() {
        let text = game.platform.read(&key).unwrap().unwrap();
        game.platform
            .write(
                &key,
                &text.replace("\"reward\":4", "\"reward\":5").replace("\"reward\": 4", "\"reward\": 5"),
            )
            .unwrap();
    }
    let mut next = game.reopen();
    next.click("Continue");
    assert!(next.shows("back at the start of wave 2"), "{:#?}", next.texts());
    next.click("OK");
    next.expect(&["Phase Ready", "Wave 2 of 3"]);
    assert_eq!(next.towers(), 2);
}

#[test]
fn full_storage_is_reported_once_and_the_win_can_still_be_exported() {
    let mut game = Driver::counted_lane();
    *game.platform.write_failure.borrow_mut() = Some("the disk is full".into());
    game.type_text("1");
    game.key(Key::Enter);
    assert!(game.shows("the disk is full"));
    game.click("OK");
    game.type_text("z");
    game.defend();
    game.finish();
    ["Main menu", "Settings", "Export"].into_iter().for_each(|label| game.click(label));

    let mut elsewhere = Driver::title();
    elsewhere.drop_file("profile.json", &game.platform.exports.borrow()[0].1);
    assert_eq!((elsewhere.dialog(), elsewhere.stored_record().best_stars()), (Some("Imported"), 3));
}

#[test]
fn a_faulty_file_is_explained_and_leaves_the_game_as_it_was() {
    let mut game = Driver::lane();
    game.defend();
    game.drop_file("bend.json", &crate::lane::LANE.replace("\"enemy\": \"ogre\"", "\"enemy\": \"orge\""));
    assert!(game.shows("bend.json:") && game.shows("waves[2].groups[0].enemy"), "{:#?}", game.texts());
    game.click("OK");
    assert_eq!(game.towers(), 2);
}

#[test]
fn a_win_in_another_window_opens_the_next_level_here() {
    let mut game = Driver::title();
    game.click("Campaign");
    assert_eq!(game.reason("Level 2:"), Some("Win level 1 first."));
    let first = BuiltIn::campaign().next().unwrap().id;
    Profile::open(Box::new(game.platform.clone()))
        .record(first, Record { stars: [1, 0, 0], ..Record::default() });
    game.send(Stimulus::StorageChanged);
    assert!(game.reason("Level 2:").is_none() && game.reason("Level 3:").is_some());
}
