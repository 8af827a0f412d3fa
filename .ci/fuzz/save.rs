//! The readers of stored data: the input as each stored file, and as an exported profile.
#![no_main]

use onepad::format::parse;
use onepad::store::{MemoryStorage, Profile, Shelf, Storage};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut storage = MemoryStorage::default();
    for key in ["progress", "settings", "game-1"] {
        storage.write(key, text).expect("memory has room");
    }
    let mut profile = Profile::open(Box::new(storage));
    if let Ok(json) = parse("fuzz", text) {
        _ = profile.import(&json);
    }
    for serial in profile.vault.serials(Shelf::Game) {
        if let Some(run) = profile.load_run(&Shelf::Game.key(serial)) {
            onepad_fuzz::play(run.level, run.plan);
        }
    }
    let exported = parse("exported", &profile.export().pretty()).expect("an export parses");
    Profile::open(Box::new(MemoryStorage::default())).import(&exported).expect("an export imports");
});
