//! A real process that writes to a real folder, killed at random moments.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use onepad::content::Random;
use onepad::format::parse;
use onepad::shell::Folder;
use onepad::store::{Profile, Record, Shelf};

const FOLDER: &str = "ONEPAD_WRITER_FOLDER";

fn open(folder: &Path) -> Profile {
    Profile::open(Box::new(Folder::at(folder.into())))
}

/// Raises a record and moves a saved game to a new key, over and over, and prints each record once it is stored.
fn write_until_killed(folder: &Path) -> ! {
    let (mut profile, game) =
        (open(folder), parse("game.json", include_str!("../frozen/game-1.json")).unwrap());
    loop {
        let endless = profile.progress().record("lane").endless + 1;
        let old_key = profile.vault.serials(Shelf::Game).last().map(|&serial| Shelf::Game.key(serial));
        let key = profile.shelve_run(Shelf::Game, &game, old_key.as_deref(), 0).unwrap();
        profile.vault.save(&key, &game);
        profile.record("lane", Record { endless, ..Record::default() });
        println!("\nrecorded {endless}");
    }
}

/// The writer is this same test, run again with a folder named in its environment.
#[test]
fn a_writer_killed_at_200_random_moments_loses_nothing() {
    if let Some(folder) = std::env::var_os(FOLDER) {
        write_until_killed(folder.as_ref());
    }
    let (folder, mut random) = (tempfile::tempdir().unwrap(), Random::new(5));
    for _ in 0..200 {
        let mut writer = Command::new(std::env::current_exe().unwrap())
            .args(["--nocapture", "killed::"])
            .env(FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(writer.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut records = lines.filter_map(|line| line.strip_prefix("recorded ")?.parse::<u32>().ok());
        let first = records.next().expect("the writer runs");
        std::thread::sleep(Duration::from_micros(random.between(0, 8_000).into()));
        writer.kill().unwrap();
        writer.wait().unwrap();

        let mut profile = open(folder.path());
        assert!(profile.progress().record("lane").endless >= records.last().unwrap_or(first));
        let newest = profile.vault.serials(Shelf::Game)[0];
        assert!(profile.load_run(&Shelf::Game.key(newest)).is_some());
        assert_eq!(profile.vault.take_notice(), None);
    }
}
