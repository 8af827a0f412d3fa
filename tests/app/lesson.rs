//! The One Pad screen.

use crate::driver::Driver;

#[test]
fn building_and_starting_wins() {
    let mut game = Driver::built_in("one-pad");
    game.click("Build pad · 2 coins");
    game.enter("Start wave");
    game.wait(9.0);
    game.expect(&["Phase Won", "Coins 4", "Lives 2", "Time 8.1 s"]);
}
