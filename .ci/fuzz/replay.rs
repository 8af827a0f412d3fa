//! The replay reader, which also reads saved games.
#![no_main]

use onepad::content::Replay;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(replay) = Replay::read("fuzz", text) {
        onepad_fuzz::play(replay.level, replay.plan);
    }
});
