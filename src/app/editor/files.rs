//! Opening and saving, and the draft. Nothing here replaces work without asking.

use super::sheets::Sheet;
use super::{Editor, EditorAction, Exit, Tab};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::dialogs::{Dialog, roll};
use crate::app::words::file_stem;
use crate::art::icons;
use crate::content::BuiltIn;
use crate::editor::{Document, Map, has_comments};
use crate::format::{Json, SizeLimit, parse};
use crate::run::{Micros, SECOND};
use crate::solver::Generator;
use crate::store::Shelf;
use crate::ui::Screen;

/// Keeps a stroke from writing the draft on every frame.
const DRAFT_DELAY: Micros = SECOND / 4;
/// A page has no paths, so what writes to one is left out of its download.
const HAS_FILES: bool = !cfg!(target_arch = "wasm32");

/// What the menu and its dialogs do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileAction {
    Menu,
    New,
    Blank,
    Generate,
    /// Starts from the built-in level at this place in play order.
    Copy(usize),
    Levels,
    /// Opens one of the player's levels.
    Open(u64),
    /// Deletes one of them, or first asks.
    Delete(u64, bool),
    /// Saves, or first asks if that would lose something.
    Save(bool),
    /// Hands over a copy, or first asks if that would lack comments.
    Export(bool),
    Share,
    Leave,
    KeepDraft,
    Discard,
}

impl From<FileAction> for Action {
    fn from(action: FileAction) -> Action {
        EditorAction::File(action).into()
    }
}

pub(super) fn draft(cx: &mut Context) -> Option<Document> {
    Document::from_draft(&cx.profile.vault.load(Shelf::Draft.name())?)
}

impl Editor {
    pub(super) fn plan_draft(&mut self, cx: &Context) {
        self.draft_due.get_or_insert(cx.now + DRAFT_DELAY);
    }

    /// Stores the draft if it is behind.
    pub fn store_draft(&mut self, cx: &mut Context) {
        if self.draft_due.take().is_some() {
            let stored = cx.profile.vault.save(Shelf::Draft.name(), &self.document.to_draft());
            cx.host.guard_work(self.unsaved && !stored);
        }
    }

    pub(super) fn save_button(&self, ui: &mut Screen<Action>) {
        // A file can hold a faulty level, but the player's list holds only playable ones.
        let refused = self.problem.is_some() && self.document.file.is_empty();
        ui.button("Save", FileAction::Save(false).into())
            .icon(icons::SAVE)
            .unless(refused, "Only a playable level goes in My levels. The draft is kept meanwhile.");
    }

    pub(super) fn share_button(&self, ui: &mut Screen<Action>) {
        self.playable_button(ui, "Share", icons::LINK, FileAction::Share.into());
    }

    pub fn show_levels(&self, cx: &mut Context) {
        let mut levels = Vec::new();
        for serial in cx.profile.vault.serials(Shelf::Level) {
            if let Some(json) = cx.profile.vault.load(&Shelf::Level.key(serial)) {
                levels.push((serial, json.text_at("name").into()));
            }
        }
        cx.dialogs.push(Sheet::Levels(levels).into());
    }

    pub(super) fn act_on_file(&mut self, action: FileAction, cx: &mut Context) -> Option<Exit> {
        match action {
            FileAction::Menu => cx.dialogs.push(Sheet::Menu.into()),
            FileAction::New => cx.dialogs.push(Sheet::new_level().into()),
            FileAction::Blank => self.open(Document::blank(), cx),
            FileAction::Generate => {
                let seed = roll(cx).into();
                cx.wait_behind(Dialog::Generating(Box::new(Generator::new(seed)), String::new()));
            }
            FileAction::Copy(index) => self.open(Document::new(BuiltIn::all().nth(index)?.load().source), cx),
            FileAction::Levels => self.show_levels(cx),
            FileAction::Open(serial) => {
                let key = Shelf::Level.key(serial);
                let mut document = Document::new(cx.profile.vault.load(&key)?);
                document.key = key;
                self.open(document, cx);
            }
            FileAction::Delete(serial, false) => cx.dialogs.push(Sheet::Delete(serial).into()),
            FileAction::Delete(serial, true) => {
                cx.profile.vault.delete(&Shelf::Level.key(serial));
                if self.document.key == Shelf::Level.key(serial) {
                    self.document.saved = Json::object();
                    self.after_edit(cx);
                }
                cx.dialogs.clear();
                self.show_levels(cx);
            }
            FileAction::Save(sure) => return self.save(sure, cx).then(|| self.go_on(cx))?,
            FileAction::Export(false) if self.document.commented => cx.dialogs.push(Sheet::Comments.into()),
            FileAction::Export(_) => {
                cx.dialogs.clear();
                let json = self.document.json();
                cx.export(&(file_stem(json.text_at("name")) + ".json"), &json.pretty());
            }
            FileAction::Share => cx.share(self.document.json(), SizeLimit::LEVEL),
            FileAction::Leave if self.unsaved => cx.dialogs.push(Sheet::Unsaved(None).into()),
            FileAction::Leave | FileAction::KeepDraft => return Some(Exit::Title),
            FileAction::Discard => {
                self.draft_due = None;
                cx.profile.vault.delete(Shelf::Draft.name());
                cx.host.guard_work(false);
                return self.go_on(cx);
            }
        }
        None
    }

    /// Takes up `document`, or first asks what should become of unsaved work.
    pub fn open(&mut self, document: Document, cx: &mut Context) {
        cx.dialogs.push(Sheet::Unsaved(Some(Box::new(document))).into());
        if !self.unsaved {
            self.go_on(cx);
        }
    }

    /// Closes the dialogs, and does what a question about unsaved work was holding up.
    fn go_on(&mut self, cx: &mut Context) -> Option<Exit> {
        while let Some(dialog) = cx.dialogs.pop() {
            if let Dialog::Editor(Sheet::Unsaved(next)) = dialog {
                cx.dialogs.clear();
                let Some(document) = next else { return Some(Exit::Title) };
                (self.document, self.level, self.tab) = (document, Map::stand_in(), Tab::Board);
                (self.search, self.typing) = (None, None);
                self.stakes.clear();
                self.bench.fit();
                self.after_edit(cx);
            }
        }
        None
    }

    /// Tells whether it was saved.
    fn save(&mut self, sure: bool, cx: &mut Context) -> bool {
        let to_file = HAS_FILES && !self.document.file.is_empty();
        if !(if to_file { self.save_file(sure, cx) } else { self.shelve(cx) }) {
            return false;
        }
        cx.tell(if to_file { "Saved to its file" } else { "Saved in My levels" });
        self.document.saved = self.document.json().clone();
        self.after_edit(cx);
        true
    }

    fn shelve(&mut self, cx: &mut Context) -> bool {
        let (vault, document) = (&mut cx.profile.vault, &mut self.document);
        // If another window has saved over it since, both versions are kept.
        if document.key.is_empty() || vault.load(&document.key).is_some_and(|held| held != document.saved) {
            document.key = vault.fresh_key(Shelf::Level, cx.host.unix_millis());
        }
        let saved = vault.save(&document.key, document.json());
        if !saved {
            cx.alert(
                "The level was not saved",
                "Its storage cannot be written. Export it from the menu instead.",
            );
        }
        saved
    }

    /// Looks at the file as it is now, since another program may have changed it.
    fn save_file(&mut self, sure: bool, cx: &mut Context) -> bool {
        let document = &mut self.document;
        let held = cx.host.read_file(&document.file);
        let loss = match &held {
            Ok(None) => None,
            Ok(Some(text)) if parse("", text).is_ok_and(|json| json == document.saved) => {
                if !document.is_unsaved() {
                    return true;
                }
                has_comments(text).then_some("The file has comments, which the editor cannot keep.")
            }
            _ => Some(
                "The file has changed since it was opened. Saving loses those changes, and any comments.",
            ),
        };
        if let Some(loss) = loss.filter(|_| !sure) {
            cx.dialogs.push(Sheet::Replace(loss).into());
            return false;
        }
        // Laying it out must not make a file too large to open.
        let (json, limit) = (document.json(), SizeLimit::LEVEL);
        let text = Some(json.pretty())
            .filter(|text| text.len() <= limit.bytes())
            .unwrap_or_else(|| json.to_string());
        let fits = limit.check(&document.file, text.len()).map_err(|error| error.to_string());
        let written = fits.and_then(|()| cx.host.write_file(&document.file, &text));
        match &written {
            Ok(()) => document.commented = false,
            Err(cause) => cx.alert("The file was not saved", cause),
        }
        written.is_ok()
    }
}
