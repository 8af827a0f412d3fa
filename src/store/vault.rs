//! Keeps each thing twice, and never writes over one that it cannot read.

use super::progress::Progress;
use super::settings::Settings;
use super::storage::Storage;
use crate::content::{Level, Replay};
use crate::format::{Fault, Json, parse};

const BACKUP: &str = ".backup";

/// The kinds of stored thing. Each key is a shelf's name, and for some a dash and a serial number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// Results by level.
    Progress,
    /// The player's settings.
    Settings,
    /// Unfinished runs.
    Game,
    /// Finished runs.
    Replay,
    /// Levels that the player made.
    Level,
    /// What the editor had open.
    Draft,
}

impl Shelf {
    const NAMED: [(&'static str, Shelf); 6] = [
        ("progress", Shelf::Progress),
        ("settings", Shelf::Settings),
        ("game", Shelf::Game),
        ("replay", Shelf::Replay),
        ("level", Shelf::Level),
        ("draft", Shelf::Draft),
    ];

    /// Its name, which is the whole key of a shelf that holds one thing.
    pub fn name(self) -> &'static str {
        Shelf::NAMED[self as usize].0
    }

    /// The key of the thing with this serial number.
    pub fn key(self, serial: u64) -> String {
        format!("{}-{serial}", self.name())
    }

    /// The shelf that `key` belongs to, and its serial number.
    pub(super) fn of(key: &str) -> Option<(Shelf, u64)> {
        let (name, serial) = key.split_once('-').unwrap_or((key, "0"));
        let shelf = Shelf::NAMED.into_iter().find(|named| named.0 == name)?.1;
        let serial = serial.parse().ok().filter(|&serial| serial < 1 << 53)?;
        (key == name || key == shelf.key(serial)).then_some((shelf, serial))
    }

    /// Whether this release can read `json` as one of its things.
    pub(super) fn check(self, json: &Json) -> Result<(), Fault> {
        match self {
            Shelf::Progress => Progress::from_json(json).map(drop),
            Shelf::Settings => Settings::from_json(json).map(drop),
            Shelf::Game | Shelf::Replay => Replay::from_json(json).map(drop),
            Shelf::Level => Level::compile(json).map(drop),
            // A draft may be far from a valid level.
            Shelf::Draft => json.format_up_to(1),
        }
    }
}

/// Careful access to a [`Storage`]. Nothing here fails: play goes on, and the player gets a notice.
pub struct Vault {
    storage: Box<dyn Storage>,
    notices: Vec<String>,
    failure_told: bool,
    /// The text last written. Finding it still there saves checking it again.
    latest_text: String,
}

impl Vault {
    /// A vault over `storage`.
    pub fn new(storage: Box<dyn Storage>) -> Vault {
        Vault { storage, notices: Vec::new(), failure_told: false, latest_text: String::new() }
    }

    /// Takes the next thing that the player should be told.
    pub fn take_notice(&mut self) -> Option<String> {
        (!self.notices.is_empty()).then(|| self.notices.remove(0))
    }

    fn report(&mut self, outcome: Result<(), String>) {
        if let Err(cause) = outcome
            && !std::mem::replace(&mut self.failure_told, true)
        {
            self.notices.push(format!(
                "Progress cannot be saved: {cause}. You can play on, and export it in Settings."
            ));
        }
    }

    /// The serial numbers on `shelf`, highest first.
    pub fn serials(&self, shelf: Shelf) -> Vec<u64> {
        let keys = self.storage.keys().unwrap_or_default();
        let found = keys.iter().filter_map(|key| Shelf::of(key.trim_end_matches(BACKUP)));
        let mut serials: Vec<u64> = found.filter(|found| found.0 == shelf).map(|found| found.1).collect();
        serials.sort_unstable();
        serials.dedup();
        serials.reverse();
        serials
    }

    /// A key on `shelf` that is newer than any other there. `now` is the time in milliseconds.
    pub fn fresh_key(&self, shelf: Shelf, now: u64) -> String {
        shelf.key(self.serials(shelf).first().map_or(now, |newest| now.max(newest + 1)))
    }

    /// What is under `key`, or else its backup. Storage that cannot be read counts as empty.
    pub fn load(&mut self, key: &str) -> Option<Json> {
        [key, &format!("{key}{BACKUP}")].into_iter().find_map(|copy| self.inspect(key, copy).ok().flatten())
    }

    /// Reads one copy of `key`, and sets it aside if it is damaged or from a newer release.
    fn inspect(&mut self, key: &str, copy: &str) -> Result<Option<Json>, String> {
        let (Some(text), Some((shelf, _))) = (self.storage.read(copy)?, Shelf::of(key)) else {
            return Ok(None);
        };
        let checked =
            |json: Json| shelf.check(&json).map_err(|fault| fault.locate(copy, &json)).map(|()| json);
        let error = match parse(copy, &text).and_then(checked) {
            Ok(json) => return Ok(Some(json)),
            Err(error) => error,
        };
        let keys = self.storage.keys()?;
        let aside = (1..).map(|count| format!("{copy}.aside-{count}")).find(|aside| !keys.contains(aside));
        let aside = aside.expect("there are more numbers than keys");
        self.storage.remove(copy, Some(&aside))?;
        self.notices.push(format!(
            "Stored data could not be read ({error}). It was set aside as \"{aside}\", and the last good \
             copy is used if there is one."
        ));
        Ok(None)
    }

    /// Stores `json` under `key`, and tells whether at least one copy is there.
    pub fn save(&mut self, key: &str, json: &Json) -> bool {
        let (text, mut stored) = (json.to_string(), false);
        let outcome = [key, &format!("{key}{BACKUP}")].into_iter().try_for_each(|copy| {
            if self.storage.read(copy)?.is_some_and(|old| old != self.latest_text) {
                self.inspect(key, copy)?;
            }
            self.storage.write(copy, &text).map(|()| stored = true)
        });
        self.latest_text = text;
        self.report(outcome);
        stored
    }

    /// Deletes what is under `key`.
    pub fn delete(&mut self, key: &str) {
        let outcome = self
            .storage
            .remove(&format!("{key}{BACKUP}"), None)
            .and_then(|()| self.storage.remove(key, None));
        self.report(outcome);
    }

    pub(super) fn lock(&mut self, locked: bool) {
        self.storage.lock(locked);
    }
}
