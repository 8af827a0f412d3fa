//! The level editor and share links: the model, the screens with no window, and the command line.

#[expect(dead_code, reason = "the tests of the other screens use the rest")]
#[path = "../app/driver.rs"]
mod driver;

mod desk;
mod files;
mod links;
mod model;
mod screens;
