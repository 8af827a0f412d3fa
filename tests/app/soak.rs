//! Memory stays flat over a long game, and over many short ones.

use onepad::app::{Launch, Stimulus};
use onepad::content::{BuiltIn, Difficulty};
use onepad::run::SECOND;
use onepad::ui::Key;

use crate::counting::BYTES_HELD;
use crate::driver::Driver;

/// The bytes in use, less the driver's own notes.
fn held(driver: &mut Driver) -> isize {
    (driver.heard, driver.said) = Default::default();
    BYTES_HELD.get()
}

fn build_a_tower(driver: &mut Driver, digit: char) {
    [Key::Char(digit), Key::Char('g'), Key::Enter].into_iter().for_each(|key| driver.key(key));
}

#[test]
fn an_hour_of_endless_play_keeps_memory_flat() {
    let mut driver = Driver::file(include_str!("soak.json"));
    "1345".chars().for_each(|digit| build_a_tower(&mut driver, digit));
    driver.click("Auto-start");
    driver.type_text("....fn");
    let mut play_until = |minutes: u32| {
        while driver.run().game().now() < minutes * 600 {
            assert!(driver.run().is_moving());
            driver.skip(SECOND / 2);
        }
        held(&mut driver)
    };
    let (early, late) = (play_until(15), play_until(60));
    // The log and the report's notes do grow, by a few bytes for each command, leak and second.
    assert!(late - early < 500_000, "{early} bytes grew to {late}");
}

#[test]
fn two_hundred_level_changes_keep_memory_flat() {
    let mut driver = Driver::title();
    let mut change_levels = |count| {
        for level in BuiltIn::campaign().collect::<Vec<_>>().into_iter().cycle().take(count) {
            driver.send(Stimulus::Launch(Launch::BuiltIn(level, Difficulty::Normal)));
            build_a_tower(&mut driver, '1');
            driver.type_text("n");
            driver.skip(SECOND);
            assert_eq!(driver.run().game().towers().len(), 1);
        }
        held(&mut driver)
    };
    // The first rounds fill the shelf of saved games.
    let (early, late) = (change_levels(48), change_levels(216));
    assert!(late - early < 20_000, "{early} bytes grew to {late}");
}
