//! The least that a place to keep things must do.

use std::cell::RefCell;
use std::rc::Rc;

/// Texts under keys. Each error is a phrase that says what went wrong.
pub trait Storage {
    /// Every key.
    fn keys(&self) -> Result<Vec<String>, String>;
    /// The text under `key`, if there is any.
    fn read(&self, key: &str) -> Result<Option<String>, String>;
    /// Replaces the text under `key` wholly or not at all, even if the process dies.
    fn write(&mut self, key: &str, text: &str) -> Result<(), String>;
    /// Moves what is under `key` to `new_key`, byte for byte, or deletes it if there is no new key.
    fn remove(&mut self, key: &str, new_key: Option<&str>) -> Result<(), String>;
    /// Keeps other windows out from one call with `true` to the next with `false`, where that can be done.
    fn lock(&mut self, _locked: bool) {}
}

/// Storage that lasts as long as the process. Its clones share it, as two windows would.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<RefCell<Vec<(String, String)>>>);

impl Storage for MemoryStorage {
    fn keys(&self) -> Result<Vec<String>, String> {
        Ok(self.0.borrow().iter().map(|entry| entry.0.clone()).collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.0.borrow().iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone()))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.remove(key, None)?;
        self.0.borrow_mut().push((key.into(), text.into()));
        Ok(())
    }

    fn remove(&mut self, key: &str, new_key: Option<&str>) -> Result<(), String> {
        let text = self.read(key)?;
        self.0.borrow_mut().retain(|entry| entry.0 != key);
        new_key.zip(text).map_or(Ok(()), |(new_key, text)| self.write(new_key, &text))
    }
}
