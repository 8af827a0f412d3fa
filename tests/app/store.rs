//! The store against old, damaged and newer files, other windows and failing storage.

use onepad::content::Difficulty;
use onepad::format::parse;
use onepad::run::Run;
use onepad::store::{MemoryStorage, Motion, Profile, Record, Shelf, Shortcut, Storage};

const PROGRESS: &str = include_str!("../frozen/progress-1.json");
const SETTINGS: &str = include_str!("../frozen/settings-1.json");
const GAME: &str = include_str!("../frozen/game-1.json");
const PROFILE: &str = include_str!("../frozen/profile-1.json");
const STORED: [(&str, &str); 3] = [("progress", PROGRESS), ("settings", SETTINGS), ("game-7", GAME)];
const WIN: Record = Record { stars: [0, 2, 0], medals: [false; 3], endless: 0 };

fn holding(entries: &[(&str, &str)]) -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    entries.iter().for_each(|(key, text)| storage.write(key, text).unwrap());
    storage
}

fn open(storage: &(impl Storage + Clone + 'static)) -> Profile {
    Profile::open(Box::new(storage.clone()))
}

fn expect_frozen_contents(profile: &mut Profile) {
    let record = Record { stars: [3, 2, 0], medals: [true, false, false], endless: 14 };
    assert_eq!(profile.progress().record("first-steps"), record);
    assert_eq!(profile.progress().record("a-retired-level").stars, [0, 0, 1]);
    let settings = profile.settings();
    assert_eq!((settings.text_percent, settings.music_volume, settings.pause_on_leak), (150, 35, true));
    assert_eq!((settings.motion, settings.difficulty), (Motion::Reduced, Difficulty::Hard));
    assert_eq!([Shortcut::Wave, Shortcut::Pause].map(|shortcut| settings.key(shortcut)), ['p', 'n']);
    let (run, faithful) = Run::restore(&profile.load_run("game-7").unwrap());
    assert!(faithful && run.game().towers().len() == 2 && run.game().waves_started() == 2);
}

#[test]
fn the_first_format_of_each_stored_file_still_reads() {
    let mut profile = open(&holding(&STORED));
    expect_frozen_contents(&mut profile);
    assert_eq!(profile.vault.take_notice(), None);
}

#[test]
fn an_old_export_imports_and_exports_again_with_nothing_lost_or_doubled() {
    let mut file = parse("profile.json", PROFILE).unwrap();
    for _ in 0..2 {
        let storage = MemoryStorage::default();
        let mut profile = open(&storage);
        profile.record("own", WIN);
        (0..2).for_each(|_| profile.import(&file).unwrap());
        expect_frozen_contents(&mut open(&storage));
        assert_eq!((profile.progress().record("own"), profile.vault.serials(Shelf::Game)), (WIN, vec![7]));
        file = parse("again.json", &profile.export().pretty()).unwrap();
    }
}

fn truncations(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().char_indices().map(|(length, _)| &text[..length])
}

#[test]
fn every_truncation_of_a_stored_file_is_set_aside_and_its_backup_is_used() {
    for (key, text) in STORED {
        for cut in truncations(text) {
            let mut storage = holding(&STORED);
            storage.remove(key, Some(&format!("{key}.backup"))).unwrap();
            storage.write(key, cut).unwrap();
            let mut profile = open(&storage);
            expect_frozen_contents(&mut profile);
            assert!(profile.vault.take_notice().unwrap().contains("set aside"));
            assert_eq!(storage.read(&format!("{key}.aside-1")).unwrap().as_deref(), Some(cut));
        }
    }
}

#[test]
fn every_truncation_of_an_export_is_refused_and_stores_nothing() {
    for cut in truncations(PROFILE).filter(|cut| !cut.is_empty()) {
        assert!(parse("profile.json", cut).is_err(), "{cut}");
    }
    let mut game = crate::driver::Driver::title();
    game.drop_file("profile.json", &PROFILE[..PROFILE.len() - 9]);
    assert_eq!((game.dialog(), game.platform.keys()), (Some("That file cannot be opened"), Ok(Vec::new())));
}

#[test]
fn an_export_with_one_bad_part_imports_nothing() {
    let storage = MemoryStorage::default();
    let file = parse("profile.json", &PROFILE.replace("\"checksum\"", "\"check\"")).unwrap();
    assert!(open(&storage).import(&file).is_err());
    assert_eq!(storage.keys(), Ok(Vec::new()));
}

#[test]
fn damaged_and_newer_files_are_never_overwritten_even_if_they_appear_during_play() {
    let mut storage = MemoryStorage::default();
    let mut profile = open(&storage);
    let strangers = ["{\"format\": 2, \"trophies\": 9}", "\0\0\0", "{\"format\": 1, \"levels\": 3}"];
    for (index, text) in strangers.into_iter().enumerate() {
        ["progress", "settings"].into_iter().for_each(|key| storage.write(key, text).unwrap());
        profile.change_settings(&|settings| settings.muted ^= true);
        profile.record(&format!("level-{index}"), WIN);
    }
    for (index, text) in strangers.into_iter().enumerate() {
        for key in ["progress", "settings"] {
            assert_eq!(storage.read(&format!("{key}.aside-{}", index + 1)).unwrap().as_deref(), Some(text));
        }
        assert_eq!(open(&storage).progress().record(&format!("level-{index}")), WIN);
    }
    assert!(profile.vault.take_notice().unwrap().contains("updat"));
}

#[test]
fn two_windows_keep_the_better_of_each_others_results() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (open(&storage), open(&storage));
    first.record("shared", Record::of_win(Difficulty::Normal, 20, 20, true));
    first.record("own", WIN);
    second.record("shared", Record::of_win(Difficulty::Normal, 1, 20, false));
    let best = Record { stars: [0, 3, 0], medals: [false, true, false], endless: 0 };
    assert_eq!(["shared", "own"].map(|id| open(&storage).progress().record(id)), [best, WIN]);
}

#[test]
fn stars_are_for_a_win_half_the_lives_and_all_of_them() {
    let stars = |left| Record::of_win(Difficulty::Easy, left, 20, false).best_stars();
    assert_eq!([1, 9, 10, 19, 20].map(stars), [1, 1, 2, 2, 3]);
}

#[test]
fn only_the_oldest_runs_make_way_for_new_ones() {
    let (mut profile, run) = (open(&MemoryStorage::default()), parse("game.json", GAME).unwrap());
    (1..=32).for_each(|_| _ = profile.shelve_run(Shelf::Game, &run, None, 1));
    assert_eq!(profile.vault.serials(Shelf::Game), (3..=32).rev().collect::<Vec<_>>());
}

/// Has room for this many keys. With none, it cannot be read either.
#[derive(Clone)]
struct Cramped(MemoryStorage, usize);

impl Storage for Cramped {
    fn keys(&self) -> Result<Vec<String>, String> {
        if self.1 == 0 { Err("it is blocked".into()) } else { self.0.keys() }
    }

    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.keys().and(self.0.read(key))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        let others = self.keys()?.iter().filter(|held| *held != key).count();
        if others < self.1 { self.0.write(key, text) } else { Err("it is full".into()) }
    }

    fn remove(&mut self, key: &str, new_key: Option<&str>) -> Result<(), String> {
        self.keys().and_then(|_| self.0.remove(key, new_key))
    }
}

#[test]
fn blocked_storage_is_reported_once_and_results_last_for_the_visit() {
    let mut profile = open(&Cramped(MemoryStorage::default(), 0));
    ["one", "two"].into_iter().for_each(|id| profile.record(id, WIN));
    profile.refresh();
    assert!(profile.vault.take_notice().unwrap().contains("it is blocked"));
    assert_eq!((profile.vault.take_notice(), profile.progress().record("one")), (None, WIN));
}

#[test]
fn settings_that_storage_refuses_last_for_the_visit() {
    let platform = crate::driver::Platform { storage: holding(&STORED), ..Default::default() };
    let mut profile = open(&platform);
    platform.write_failure.replace(Some("it is full".into()));
    profile.change_settings(&|settings| settings.text_percent = 200);
    profile.refresh();
    assert_eq!(profile.settings().text_percent, 200);
}

#[test]
fn a_run_that_does_not_fit_leaves_the_old_one_and_one_that_just_fits_replaces_it() {
    for (room, kept) in [(1, 7), (2, 8)] {
        let mut profile = open(&Cramped(holding(&[("game-7", GAME)]), room));
        profile.shelve_run(Shelf::Game, &parse("game.json", GAME).unwrap(), Some("game-7"), 0);
        assert_eq!(profile.vault.serials(Shelf::Game), [kept]);
        assert!(profile.vault.take_notice().unwrap().contains("it is full"));
    }
}
