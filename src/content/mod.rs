//! Levels and plans: the built-in ones, and the readers that check a file and compile it into rules.

mod builtin;
mod calendar;
mod difficulty;
mod enemies;
mod generate;
mod ground;
mod level;
pub mod limits;
mod looks;
mod plan;
mod random;
mod replay;
mod towers;
mod waves;
mod winding;

pub use builtin::{BuiltIn, catalog};
pub use calendar::{date, days_in_month};
pub use difficulty::Difficulty;
pub use generate::{GENERATOR_VERSION, random_level};
pub use ground::{Board, Ground, Region, Terrain};
pub use level::Level;
pub use looks::{EnemyLook, Look, ShotLook, TowerLook};
pub use plan::{Order, Plan, seconds};
pub use random::Random;
pub use replay::{Playable, Replay, Stop};
pub use winding::winding_path;
