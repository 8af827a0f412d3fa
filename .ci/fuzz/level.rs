//! The level reader.
#![no_main]

use onepad::content::{Level, Playable};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(level) = Level::read("fuzz", text) {
        onepad_fuzz::open(Playable::Level(level));
    }
});
