//! One Pad Defense: the tower defense with no secrets.
//!
//! The game is one binary over this library, and the library works without a window:
//!
//! ```
//! use onepad::content::BuiltIn;
//! use onepad::sim::{Command, Event, Mode, Phase, Scenario, SiteId, UNIT};
//!
//! // Load a level. `Level::read` does the same for the text of any level file.
//! let rules = BuiltIn::find("one-pad").unwrap().load().rules;
//! let (pad, walker) = (rules.tower_named("pad").unwrap(), rules.enemy_named("walker").unwrap());
//!
//! // Place a tower, and an enemy 90 px along the path. `Game::new` starts from the level as it is.
//! let mut scenario = Scenario::new(rules.clone());
//! scenario.tower(SiteId(0), rules.towers[pad.index()].base, Mode::First)?;
//! let enemy = scenario.enemy(walker, 0, 90 * UNIT);
//! let mut game = scenario.start();
//!
//! // A command is applied, or refused with a reason.
//! game.apply(Command::Target(SiteId(0), Mode::Nearest))?;
//! let refusal = game.apply(Command::Sell(SiteId(0))).unwrap_err();
//! assert_eq!(refusal.to_string(), "This level does not allow selling.");
//!
//! // Step, and read the events.
//! let mut killed = Vec::new();
//! while game.phase() == Phase::Running {
//!     for event in game.step() {
//!         if let Event::Kill { enemy, .. } = event {
//!             killed.push(*enemy);
//!         }
//!     }
//! }
//! assert_eq!((killed, game.now(), game.phase()), (vec![enemy], 20, Phase::Won));
//! # Ok::<(), onepad::sim::Refusal>(())
//! ```
//!
//! `docs/architecture.md` maps the modules.

pub mod app;
pub mod art;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod content;
pub mod editor;
pub mod format;
pub mod run;
pub mod shell;
pub mod sim;
pub mod solver;
pub mod sound;
pub mod store;
pub mod ui;
