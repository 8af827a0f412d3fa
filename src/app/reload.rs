//! Follows the file of a level opened with `onepad play`, for designers who write theirs by hand.

use super::dialogs::Dialog;
use super::{App, Launch};
use crate::content::{Difficulty, Level, Playable};
use crate::format::FileError;

const FAULTY: &str = "The file has an error";

impl App {
    /// The path of the file that the level on the screen follows.
    pub fn followed_file(&self) -> Option<&str> {
        self.followed.as_ref().map(|(path, _)| path.as_str())
    }

    pub(super) fn follow_file(&mut self, path: String, level: Level, difficulty: Difficulty) {
        self.launch(Launch::File(Box::new(Playable::Level(level)), difficulty));
        self.followed = Some((path, difficulty));
    }

    /// Starts the new version of the level. A faulty one is reported, and the game in play stays.
    pub(super) fn reload(&mut self, text: Result<String, FileError>) {
        let Some((path, difficulty)) = self.followed.clone() else { return };
        self.cx.dialogs.retain(|dialog| !matches!(dialog, Dialog::Notice(title, _) if title == FAULTY));
        match text.and_then(|text| Level::read(&path, &text)) {
            Ok(level) if self.page.level().is_some_and(|old| old.source == level.source) => {}
            Ok(level) => {
                self.follow_file(path, level, difficulty);
                self.cx.tell("The file changed, so the level was reloaded.");
            }
            Err(error) => self.cx.alert(FAULTY, &error.to_string()),
        }
    }
}
