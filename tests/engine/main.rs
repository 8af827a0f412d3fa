//! The headless engine, tested through its public API. One binary, because linking is slow.
//!
//! Every level here defines its own kinds, so that tuning the catalog cannot break a test.

mod allocation;
mod clock;
mod command_line;
mod commands;
#[path = "../../benches/growth/counting.rs"]
mod counting;
mod crowds;
mod documents;
mod enemies;
mod faults;
mod frozen;
mod fuzz;
mod generate;
mod limits;
#[path = "../../benches/growth/loads.rs"]
mod loads;
mod messages;
mod one_pad;
mod plans;
mod properties;
mod rewind;
mod schemas;
mod spellings;
mod steps;
mod support;
mod targeting;
mod validator;
#[path = "../../benches/growth/variants.rs"]
mod variants;
mod weapons;
mod winding;
