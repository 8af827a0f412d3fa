//! The ways into a game: the campaign map and its briefings, Endless, and generated maps.

use onepad::app::{Launch, Stimulus};
use onepad::content::{BuiltIn, Difficulty, Level};
use onepad::solver::Generator;
use onepad::store::{Profile, Record};
use onepad::ui::Key;

use crate::driver::{Driver, Platform};

fn campaign_level(number: usize) -> BuiltIn {
    BuiltIn::campaign().nth(number - 1).unwrap()
}

fn map_after_winning_level_one() -> Driver {
    let platform = Platform::default();
    let win = Record::of_win(Difficulty::Normal, 20, 20, false);
    Profile::open(Box::new(platform.clone())).record(campaign_level(1).id, win);
    let mut game = Driver::launch(&platform, Launch::Title);
    game.click("Campaign");
    game
}

fn expect_playing(game: &mut Driver, level: &Level) {
    game.wait_until(|game| game.app.run().is_some());
    game.expect(&[&level.name, "Phase Ready"]);
    assert_eq!(format!("{:?}", game.run().game().rules()), format!("{:?}", level.rules));
}

fn generated(seed: u64) -> Level {
    let mut generator = Generator::new(seed);
    generator.work(usize::MAX);
    generator.result().unwrap().0.clone()
}

#[test]
fn a_win_opens_the_next_level_whose_briefing_shows_only_what_is_new() {
    let mut game = map_after_winning_level_one();
    assert_eq!((game.reason("Level 2:"), game.reason("Level 3:")), (None, Some("Win level 2 first.")));
    game.click("Level 2:");
    let cards: Vec<_> = game.texts().into_iter().filter(|text| text.starts_with("New ")).collect();
    assert_eq!(cards, ["New tower: Cannon", "New enemy: Beetle"]);
    assert_eq!(game.reason("Endless"), Some("Win this level first."));
}

#[test]
fn a_level_is_played_at_the_difficulty_chosen_in_its_briefing() {
    let mut game = map_after_winning_level_one();
    ["Level 2:", "Hard", "Play"].into_iter().for_each(|label| game.click(label));
    expect_playing(&mut game, &campaign_level(2).load().at(Difficulty::Hard));
}

#[test]
fn endless_on_a_beaten_level_records_the_waves_survived() {
    let mut game = map_after_winning_level_one();
    ["Level 1:", "Endless"].into_iter().for_each(|label| game.click(label));
    assert_eq!(game.run().game().rules().waves.len(), 1000);
    game.play_wave();
    let profile = Profile::open(Box::new(game.platform.clone()));
    assert_eq!(profile.progress().record(campaign_level(1).id).endless, 1);
}

#[test]
fn the_daily_map_is_that_of_todays_date() {
    let mut game = Driver::title();
    game.click("Daily map");
    expect_playing(&mut game, &generated(20_270_115));
}

#[test]
fn a_random_map_is_that_of_the_number_typed() {
    let mut game = Driver::title();
    game.click("Random map");
    game.tab_to("Map number");
    (0..5).for_each(|_| game.key(Key::Backspace));
    assert!(game.reason("Play").is_some());
    game.type_text("42");
    game.key(Key::Enter);
    expect_playing(&mut game, &generated(42));
}

#[test]
fn motion_follows_the_system_so_a_new_tower_throws_no_dust() {
    let shapes_that_pass = |prefers_reduced_motion| {
        let mut game =
            Driver::launch(&Platform { prefers_reduced_motion, ..Platform::default() }, Launch::Title);
        game.send(Stimulus::Launch(Launch::BuiltIn(campaign_level(2), Difficulty::Normal)));
        game.type_text("1g");
        game.key(Key::Enter);
        let at_once = game.app.ui().screen().canvas.shapes.len();
        game.wait(1.0);
        at_once - game.app.ui().screen().canvas.shapes.len()
    };
    assert!(shapes_that_pass(false) > 0);
    assert_eq!(shapes_that_pass(true), 0);
}
