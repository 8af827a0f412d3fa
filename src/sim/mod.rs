//! The simulation: plain structs and integers, with no floats, clocks, files or drawing.
//!
//! [`Rules`] never change during a run. A [`Game`] changes only through [`Game::apply`] and
//! [`Game::step`], which report what they did as [`Event`]s.

mod abilities;
mod auras;
mod checksum;
mod command;
mod crowd;
mod enemy;
mod event;
mod firing;
mod game;
mod gate;
mod impact;
mod kinds;
mod lane;
mod plots;
mod projectile;
mod ranking;
mod resolve;
mod route;
mod rules;
mod scenario;
mod schedule;
mod targeting;
mod tower;
mod units;

pub use checksum::Checksum;
pub use command::{Command, Mode, Refusal};
pub use enemy::{Burn, Enemy, Lasting, Spot, Status};
pub use event::{Cause, Event};
pub use game::{Game, Phase};
pub use kinds::{
    Ability, Boost, Burrow, Chain, Delivery, Effect, EnemyKind, Offspring, Pierce, Power, Reach, Tier,
    TowerKind, Weapon,
};
pub use projectile::Projectile;
pub use route::{Route, Span};
pub use rules::{Group, Obstacle, Rules, Site, Wave};
pub use scenario::Scenario;
pub use schedule::Arrival;
pub use tower::Tower;
pub use units::{
    Coins, EnemyId, EnemyKindId, FormId, Length, MAX_AIDED, MAX_FIRE_RATE, MAX_SLOW_PERCENT, MAX_STRUCK,
    Millis, Point, RouteId, STEP_MILLIS, STEPS_PER_SECOND, SiteId, Tick, TierId, TowerId, TowerKindId, UNIT,
    percent_of,
};
