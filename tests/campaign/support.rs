//! What the tests share.

use std::path::Path;
use std::sync::Arc;

use onepad::content::{BuiltIn, Level, Plan};
use onepad::run::play_out;
use onepad::sim::{Game, Rules};

/// Each level of the campaign, with its number and id.
pub fn campaign() -> impl Iterator<Item = (u8, &'static str, Level)> {
    BuiltIn::campaign().map(|level| (level.number.unwrap(), level.id, level.load()))
}

pub fn built_in(id: &str) -> Level {
    BuiltIn::find(id).unwrap().load()
}

/// The plan in `tests/plans/ID/NAME.json`.
pub fn stored_plan(id: &str, name: &str, level: &Level) -> Plan {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/plans/{id}/{name}.json"));
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    Plan::read(name, &text, level).unwrap()
}

/// The game at the end of `plan`, none of whose commands may be refused.
pub fn play(rules: &Arc<Rules>, plan: &Plan) -> Game {
    let mut game = Game::new(rules.clone());
    assert_eq!(play_out(&mut game, plan, None, |_, outcome| outcome.map(drop)), Ok(()));
    game
}
