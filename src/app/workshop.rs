//! Going into the editor and out again, and the links that levels and replays travel by.

use super::dialogs::Dialog;
use super::editor::{Editor, Exit};
use super::{App, Launch, Page};
use crate::content::{Difficulty, Playable};
use crate::editor::Document;
use crate::format::FileError;

impl App {
    /// Turns to the editor: as a play-test left it, or else on its draft.
    pub(super) fn enter_editor(&mut self) {
        if !matches!(self.page, Page::Editor(_)) {
            let editor = self.parked.take().unwrap_or_else(|| Box::new(Editor::new(&mut self.cx)));
            self.turn_to(Page::Editor(editor));
            self.cx.host.enter_editor();
        }
    }

    /// Offers the editor `document`.
    pub(super) fn edit(&mut self, document: Document) {
        self.enter_editor();
        if let Page::Editor(editor) = &mut self.page {
            editor.open(document, &mut self.cx);
        }
    }

    /// Offers the editor the text of a file. It is saved back to `path`, unless that is empty.
    pub(super) fn edit_file(&mut self, name: &str, path: &str, text: &str) -> Result<(), FileError> {
        let mut document = Document::read(name, text)?;
        document.file = path.into();
        self.edit(document);
        Ok(())
    }

    pub(super) fn leave_editor(&mut self, exit: Exit) {
        match exit {
            Exit::Title => {
                self.cx.host.leave_link();
                self.launch(Launch::Title);
            }
            Exit::Test(mut play) => {
                play.testing = true;
                if let Page::Editor(editor) = self.turn_to(Page::Play(play)) {
                    self.parked = Some(editor);
                }
            }
        }
    }

    /// Plays what a link holds. That is never a profile, and its results count for no built-in level.
    pub(super) fn open_shared(&mut self, text: Result<String, FileError>) {
        match text.and_then(|text| Playable::read("link", &text, text.len())) {
            Ok(playable) => self.launch(Launch::File(Box::new(playable), Difficulty::Normal)),
            Err(error) => self.cx.alert("That link does not work", &error.to_string()),
        }
    }

    pub(super) fn copy_link(&mut self) {
        if let Some(Dialog::Link(link)) = self.cx.dialogs.last() {
            let copied = self.cx.host.copy(link);
            self.cx.tell(if copied {
                "Link copied"
            } else {
                "Copying is blocked here. Select the link and copy it yourself."
            });
        }
    }
}
