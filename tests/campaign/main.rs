//! The campaign, the solver that proves it fair, and the generator. One binary, because linking is slow.
//!
//! After a change to the catalog or a level, `onepad balance --plans tests/plans` renews the stored plans.

mod command_line;
mod endless;
mod generator;
mod plans;
mod solver;
mod structure;
mod support;
