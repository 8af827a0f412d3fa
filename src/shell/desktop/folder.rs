//! Storage as a folder of JSON files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use crate::store::Storage;

const EXTENSION: &str = ".json";

/// A folder with one file for each key. It is made when something is first written.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    lock: Option<File>,
}

impl Folder {
    /// The folder at `path`.
    pub fn at(path: PathBuf) -> Folder {
        Folder { path, lock: None }
    }

    fn file(&self, key: &str) -> PathBuf {
        self.path.join(format!("{key}{EXTENSION}"))
    }

    /// What is not there is no failure.
    fn answer<T: Default>(&self, outcome: io::Result<T>) -> Result<T, String> {
        match outcome {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(T::default()),
            outcome => outcome.map_err(|error| self.phrase(&error)),
        }
    }

    fn phrase(&self, error: &io::Error) -> String {
        format!("{} gave \"{error}\"", self.path.display())
    }
}

impl Storage for Folder {
    fn keys(&self) -> Result<Vec<String>, String> {
        let key = |entry: fs::DirEntry| Some(entry.file_name().to_str()?.strip_suffix(EXTENSION)?.to_owned());
        self.answer(fs::read_dir(&self.path).map(|entries| entries.flatten().filter_map(key).collect()))
    }

    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.answer(
            fs::read(self.file(key)).map(|bytes| Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned())),
        )
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        let write = || {
            fs::create_dir_all(&self.path)?;
            let mut file = tempfile::NamedTempFile::new_in(&self.path)?;
            file.write_all(text.as_bytes())?;
            // Waiting for the disk can cost frames, so only what is written under the lock does:
            // results, and the first save of a game.
            if self.lock.is_some() {
                file.as_file().sync_all()?;
            }
            file.persist(self.file(key))?;
            Ok(())
        };
        write().map_err(|error| self.phrase(&error))
    }

    fn remove(&mut self, key: &str, new_key: Option<&str>) -> Result<(), String> {
        self.answer(match new_key {
            Some(new_key) => fs::rename(self.file(key), self.file(new_key)),
            None => fs::remove_file(self.file(key)),
        })
    }

    fn lock(&mut self, locked: bool) {
        let take = || {
            fs::create_dir_all(&self.path)?;
            let file = File::create(self.path.join("lock"))?;
            file.lock().map(|()| file)
        };
        // Where a lock cannot be had, nothing can be written either, and that is reported.
        self.lock = locked.then(take).and_then(Result::ok);
    }
}
