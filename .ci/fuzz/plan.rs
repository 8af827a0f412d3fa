//! The plan reader, against a level that uses every behavior.
#![no_main]

use std::sync::LazyLock;

use onepad::content::{Level, Plan};

static LEVEL: LazyLock<Level> = LazyLock::new(|| {
    Level::read("level", include_str!("../../tests/frozen/level-1.json")).expect("a valid level")
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(plan) = Plan::read("fuzz", text, &LEVEL) {
        onepad_fuzz::play(LEVEL.clone(), plan);
    }
});
