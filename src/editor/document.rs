//! A level being edited: its tree, its undo history, and where it is saved.

use super::edit::{Edit, Selection};
use super::path::plain;
use crate::content::Level;
use crate::format::{FileError, Json, SizeLimit, parse};

const DRAFT_FORMAT: u32 = 1;
/// Each step is a whole copy of the tree, which no edit can get wrong.
const UNDO_STEPS: usize = 500;
const BLANK: &str = r#"{"format":1,"name":"My level","region":"meadow",
"board":{"rows":8,"cols":12,"paths":[]},"coins":200,"lives":20,
"waves":[{"bonus":30,"groups":[{"enemy":"goblin","count":6,"every":2}]}]}"#;

/// A level being edited.
#[derive(Debug)]
pub struct Document {
    pub(super) json: Json,
    /// What edits apply to.
    pub selection: Selection,
    /// The path of the file that it is saved to, or nothing.
    pub file: String,
    /// Otherwise its key among the player's levels, once it has one.
    pub key: String,
    /// Whether the text that it was read from had comments, which a tree cannot hold.
    pub commented: bool,
    /// The tree as it was opened or last saved.
    pub saved: Json,
    past: Vec<(Json, Selection)>,
    future: Vec<(Json, Selection)>,
    /// The tree before a stroke, or a run of typing, that may go on.
    origin: Option<Json>,
    /// Whether that already has its step in `past`.
    recorded: bool,
}

/// What the level reader refuses, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// As the reader words it.
    pub error: FileError,
    /// Its path, with dots between all the steps.
    pub path: String,
}

impl Problem {
    /// Whether it is at `path` exactly.
    pub fn is_at(&self, path: &str) -> bool {
        self.path == plain(path)
    }
}

impl Document {
    /// A document of `json`, with nothing unsaved.
    pub fn new(json: Json) -> Document {
        Document {
            saved: json.clone(),
            json,
            selection: Selection::default(),
            file: String::new(),
            key: String::new(),
            commented: false,
            past: Vec::new(),
            future: Vec::new(),
            origin: None,
            recorded: false,
        }
    }

    /// A board with one wave and no road yet.
    pub fn blank() -> Document {
        Document::new(blank())
    }

    /// Opens the text of a level file. It may be a faulty level, but must be JSON of a known format.
    pub fn read(file: &str, text: &str) -> Result<Document, FileError> {
        SizeLimit::LEVEL.check(file, text.chars().count())?;
        let json = parse(file, text)?;
        json.format_up_to(1).map_err(|fault| fault.locate(file, &json))?;
        Ok(Document { commented: has_comments(text), ..Document::new(json) })
    }

    /// What is stored so that a crash loses nothing but the undo history.
    pub fn to_draft(&self) -> Json {
        let mut draft = Json::object();
        draft.set("format", DRAFT_FORMAT.into());
        draft.set("file", self.file.as_str().into());
        draft.set("key", self.key.as_str().into());
        draft.set("commented", self.commented.into());
        draft.set("level", self.json.clone());
        draft.set("saved", self.saved.clone());
        draft
    }

    /// The document that [`Document::to_draft`] stored.
    pub fn from_draft(draft: &Json) -> Option<Document> {
        let mut document = Document::new(draft.get("saved")?.clone());
        document.json = draft.get("level")?.clone();
        document.file = draft.text_at("file").into();
        document.key = draft.text_at("key").into();
        document.commented = draft.get("commented") == Some(&true.into());
        Some(document)
    }

    /// The level as it stands.
    pub fn json(&self) -> &Json {
        &self.json
    }

    /// Whether it differs from what was opened or last saved.
    pub fn is_unsaved(&self) -> bool {
        self.json != self.saved
    }

    /// The level that it makes, or the reader's first objection.
    pub fn compile(&self) -> Result<Level, Problem> {
        Level::compile(&self.json).map_err(|fault| {
            let error = fault.locate("", &self.json);
            Problem { path: plain(&error.path), error }
        })
    }

    /// Makes `edit` as a step of its own.
    pub fn apply(&mut self, edit: Edit) {
        self.end_step();
        self.extend(edit);
        self.end_step();
    }

    /// Makes `edit` as part of a stroke, which is undone as one.
    pub fn extend(&mut self, edit: Edit) {
        self.change(&|document| document.carry_out(edit));
    }

    /// Sets a property to what has been typed for it so far. A run of typing is undone as one.
    pub fn type_in(&mut self, property: usize, text: &str) {
        // Starting over keeps the 1 on the way to 16 from cropping the board.
        if let Some(origin) = &self.origin {
            self.json = origin.clone();
        }
        self.change(&|document| document.set_typed(property, text));
    }

    /// Ends a stroke or a run of typing.
    pub fn end_step(&mut self) {
        (self.origin, self.recorded) = (None, false);
    }

    fn change(&mut self, change: &dyn Fn(&mut Document)) {
        let (origin, selection) = (self.origin.take().unwrap_or_else(|| self.json.clone()), self.selection);
        change(self);
        self.settle_selection();
        if !self.recorded && self.json != origin {
            if self.past.len() == UNDO_STEPS {
                self.past.remove(0);
            }
            self.past.push((origin.clone(), selection));
            self.future.clear();
            self.recorded = true;
        }
        self.origin = Some(origin);
    }

    /// Whether there is a step to undo, or with `redo` one to redo.
    pub fn can_undo(&self, redo: bool) -> bool {
        !(if redo { &self.future } else { &self.past }).is_empty()
    }

    /// Undoes a step or, with `redo`, redoes one. The selection goes back with it.
    pub fn undo(&mut self, redo: bool) {
        self.end_step();
        let (from, to) =
            if redo { (&mut self.future, &mut self.past) } else { (&mut self.past, &mut self.future) };
        if let Some((json, selection)) = from.pop() {
            to.push((std::mem::replace(&mut self.json, json), self.selection));
            self.selection = selection;
        }
    }
}

pub(super) fn blank() -> Json {
    parse("", BLANK).unwrap_or_else(|_| unreachable!())
}

/// Whether a JSON text has comments. Outside a string, a slash can begin nothing else.
pub fn has_comments(text: &str) -> bool {
    let (mut quoted, mut escaped) = (false, false);
    text.bytes().any(|byte| {
        quoted ^= byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        byte == b'/' && !quoted
    })
}
