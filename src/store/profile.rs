//! All that one player has stored, and moving it between the desktop and the browser.

use super::progress::{Progress, Record};
use super::settings::Settings;
use super::storage::Storage;
use super::vault::{Shelf, Vault};
use crate::content::Replay;
use crate::format::{Fault, Json};

const FORMAT: u32 = 1;

/// The player's progress and settings, and the vault that they and all else are kept in.
pub struct Profile {
    /// Saved games and levels are read from here as needed.
    pub vault: Vault,
    settings: Settings,
    /// Whether storage refused the latest change, so that what it holds is out of date.
    settings_unsaved: bool,
    progress: Progress,
}

impl Profile {
    /// How many unfinished runs are kept, and how many finished ones. A new one pushes out the oldest.
    pub const RUNS_KEPT: usize = 30;

    /// Reads what `storage` holds. It writes nothing until there is something new to keep.
    pub fn open(storage: Box<dyn Storage>) -> Profile {
        let mut profile = Profile {
            vault: Vault::new(storage),
            settings: Settings::default(),
            settings_unsaved: false,
            progress: Progress::default(),
        };
        profile.refresh();
        profile
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The results.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Takes in what another window has stored, and puts back any result of ours that it wrote over.
    pub fn refresh(&mut self) {
        let settings =
            self.vault.load(Shelf::Settings.name()).and_then(|json| Settings::from_json(&json).ok());
        self.settings = settings.filter(|_| !self.settings_unsaved).unwrap_or(self.settings.clone());
        let mut stored = self
            .vault
            .load(Shelf::Progress.name())
            .and_then(|json| Progress::from_json(&json).ok())
            .unwrap_or_default();
        if stored.merge(&self.progress) {
            self.vault.save(Shelf::Progress.name(), &stored.to_json());
        }
        self.progress = stored;
    }

    /// Changes the settings and stores them.
    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.settings_unsaved = !self.vault.save(Shelf::Settings.name(), &self.settings.to_json());
        }
    }

    /// Adds a result to the stored progress.
    pub fn record(&mut self, id: &str, record: Record) {
        if self.progress.improve(id, record) {
            self.store_progress();
        }
    }

    fn store_progress(&mut self) {
        self.vault.lock(true);
        self.refresh();
        self.vault.lock(false);
    }

    /// The run stored under `key`.
    pub fn load_run(&mut self, key: &str) -> Option<Replay> {
        Replay::from_json(&self.vault.load(key)?).ok()
    }

    /// Stores a run under a new key on `shelf`, which it returns, and then deletes it from `old_key`.
    pub fn shelve_run(
        &mut self,
        shelf: Shelf,
        run: &Json,
        old_key: Option<&str>,
        now: u64,
    ) -> Option<String> {
        self.vault.lock(true);
        let key = Some(self.vault.fresh_key(shelf, now)).filter(|key| self.vault.save(key, run));
        if key.is_some() {
            old_key.into_iter().for_each(|old_key| self.vault.delete(old_key));
            for serial in self.vault.serials(shelf).into_iter().skip(Profile::RUNS_KEPT) {
                self.vault.delete(&shelf.key(serial));
            }
        }
        self.vault.lock(false);
        key
    }

    /// Everything, as one file.
    pub fn export(&mut self) -> Json {
        let mut stored = Json::object()
            .with(Shelf::Progress.name(), self.progress.to_json())
            .with(Shelf::Settings.name(), self.settings.to_json());
        for shelf in [Shelf::Game, Shelf::Replay, Shelf::Level] {
            for key in self.vault.serials(shelf).into_iter().map(|serial| shelf.key(serial)) {
                self.vault.load(&key).into_iter().for_each(|json| stored.set(&key, json));
            }
        }
        Json::object().with("format", FORMAT).with("profile", stored)
    }

    /// Adds an exported file to what is here, if all of it can be read. Only the settings are replaced.
    pub fn import(&mut self, file: &Json) -> Result<(), Fault> {
        file.format_up_to(FORMAT)?;
        let mut checked = Vec::new();
        for (key, json) in file.fields("format profile")?.need("profile")?.members()? {
            let (shelf, serial) =
                Shelf::of(key).ok_or_else(|| json.fault("a profile holds no such thing"))?;
            shelf.check(json)?;
            checked.push((shelf, serial, json));
        }
        for (shelf, serial, json) in checked {
            match shelf {
                Shelf::Progress => {
                    self.progress.merge(&Progress::from_json(json)?);
                    self.store_progress();
                }
                Shelf::Settings => {
                    let imported = Settings::from_json(json)?;
                    self.change_settings(&|settings| settings.clone_from(&imported));
                }
                _ => {
                    let mut keys = (serial..).map(|serial| shelf.key(serial));
                    let key = keys.find(|key| self.vault.load(key).is_none_or(|held| held == *json));
                    self.vault.save(&key.expect("there are more numbers than keys"), json);
                }
            }
        }
        Ok(())
    }
}
