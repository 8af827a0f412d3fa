//! The screens and the store, tested with no window. One binary, because linking is slow.
//!
//! Scenarios play a level with kinds of its own, so that tuning the catalog cannot break them.

mod board;
mod contrast;
#[path = "../../benches/growth/counting.rs"]
mod counting;
mod driver;
mod keyboard;
mod killed;
mod lane;
mod layering;
mod lesson;
mod modes;
mod monkey;
mod saving;
mod slices;
mod soak;
mod store;
mod sweep;
mod time;
