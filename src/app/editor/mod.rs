//! The editor's screen: a document, what the designer has in hand and in view, and what their controls do.

mod board;
mod check;
mod files;
mod kinds;
mod layout;
mod sheets;
mod tools;
mod waves;
mod widgets;

pub use self::sheets::Sheet;

use self::board::Workbench;
use self::check::Search;
use self::tools::Tool;
use super::action::Action;
use super::context::Context;
use super::play::Play;
use crate::content::Level;
use crate::editor::{Document, Edit, Family, List, Map, PROPERTIES, Problem, Scope, Stakes, ledger};
use crate::run::Micros;
use crate::ui::{Gesture, Key, Rect};

/// What the editor's controls do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    Edit(Edit),
    /// The field of a property.
    Type(usize),
    /// Undoes, or with `true` redoes.
    Undo(bool),
    Tab(Tab),
    Tool(Tool),
    Road(usize),
    Item(List, usize),
    Kind(Family, usize),
    Tier(usize),
    Board,
    Chart,
    Fit,
    Coverage,
    ShowProblem,
    Solve,
    WatchWin,
    /// Plays from the wave at this index.
    Test(usize),
    File(files::FileAction),
}

impl From<EditorAction> for Action {
    fn from(action: EditorAction) -> Action {
        Action::Editor(action)
    }
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Action {
        Action::Editor(EditorAction::Edit(edit))
    }
}

/// A page of the side panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Board,
    Waves,
    Kinds,
    Rules,
    Check,
}

/// Where a control takes the designer.
pub enum Exit {
    Title,
    /// A play-test, from which they come back.
    Test(Box<Play>),
}

pub struct Editor {
    document: Box<Document>,
    /// The latest version that was playable. Pictures and titles come from it.
    pub level: Level,
    stakes: Vec<Stakes>,
    problem: Option<Problem>,
    unsaved: bool,
    tab: Tab,
    bench: Workbench,
    /// The property being typed, and its text, which may be on its way to a number.
    typing: Option<(usize, String)>,
    /// The first wave's column of the chart.
    chart: Rect,
    search: Option<Search>,
    /// When the draft is to be stored, if it is behind.
    draft_due: Option<Micros>,
}

impl Editor {
    /// The editor on its draft, or on a blank board.
    pub fn new(cx: &mut Context) -> Editor {
        let level = Map::stand_in();
        let mut editor = Editor {
            document: Box::new(files::draft(cx).unwrap_or_else(Document::blank)),
            bench: Workbench::new(level.clone()),
            level,
            stakes: Vec::new(),
            problem: None,
            unsaved: false,
            tab: Tab::Board,
            typing: None,
            chart: Rect::default(),
            search: None,
            draft_due: None,
        };
        editor.refresh();
        editor
    }

    /// Works out again all that follows from the document.
    fn refresh(&mut self) {
        self.problem = match self.document.compile() {
            Ok(level) => {
                if level.source != self.level.source {
                    self.search = None;
                }
                (self.stakes, self.level) = (ledger(&level), level);
                None
            }
            Err(problem) => {
                self.search = None;
                Some(problem)
            }
        };
        self.unsaved = self.document.is_unsaved();
        self.bench.refresh(&self.document, &self.level);
    }

    fn after_edit(&mut self, cx: &mut Context) {
        let before = self.problem.take();
        self.refresh();
        self.plan_draft(cx);
        if self.problem.is_some() && self.problem != before {
            cx.say(&self.problem_in_words());
        }
    }

    fn end_step(&mut self) {
        self.typing = None;
        self.document.end_step();
    }

    pub fn act(&mut self, action: EditorAction, cx: &mut Context) -> Option<Exit> {
        self.end_step();
        let selection = &mut self.document.selection;
        match action {
            EditorAction::Edit(edit) => {
                self.document.apply(edit);
                self.after_edit(cx);
                if let Edit::Set(property, _) = edit {
                    cx.say(&format!("{} {}", PROPERTIES[property].label, self.text_of(property)));
                }
            }
            EditorAction::Undo(redo) => {
                self.document.undo(redo);
                self.after_edit(cx);
            }
            EditorAction::Tab(tab) => self.tab = tab,
            EditorAction::Tool(tool) => self.bench.tool = tool,
            EditorAction::Road(road) => (selection.road, self.bench.tool) = (road, Tool::Road),
            EditorAction::Item(List::Waves, wave) => (selection.wave, selection.group) = (wave, 0),
            EditorAction::Item(List::Groups, group) => selection.group = group,
            EditorAction::Kind(family, kind) => {
                (selection.family, selection.kind, selection.tier) = (family, kind, 0)
            }
            EditorAction::Tier(tier) => selection.tier = tier,
            EditorAction::Fit => self.bench.fit(),
            EditorAction::Coverage => {
                self.bench.shows_coverage ^= true;
                self.refresh();
            }
            EditorAction::ShowProblem => self.show_problem(cx),
            EditorAction::Solve => self.toggle_search(),
            EditorAction::WatchWin => return self.watch_win(cx),
            EditorAction::Test(wave) => return self.test(wave),
            EditorAction::File(action) => return self.act_on_file(action, cx),
            EditorAction::Type(_) | EditorAction::Board | EditorAction::Chart => {}
        }
        self.document.settle_selection();
        None
    }

    fn show_problem(&mut self, cx: &mut Context) {
        let Some(problem) = &self.problem else { return };
        self.tab = match self.document.select_problem(problem) {
            Scope::Level => Tab::Rules,
            Scope::Board => Tab::Board,
            Scope::Wave | Scope::Group => Tab::Waves,
            Scope::Tower | Scope::Enemy => Tab::Kinds,
        };
        // Towers and enemies share some keys, and so paths.
        let hidden =
            if self.document.selection.family == Family::Towers { Scope::Enemy } else { Scope::Tower };
        for (index, property) in PROPERTIES.iter().enumerate() {
            if property.scope != hidden && problem.is_at(&self.document.path(index)) {
                cx.focus = Some(EditorAction::Type(index).into());
            }
        }
    }

    pub fn type_in(&mut self, property: usize, text: String, cx: &mut Context) {
        if self.typing.as_ref().is_none_or(|(typed, _)| *typed != property) {
            self.end_step();
        }
        // The reader takes this character for a sign of a damaged file.
        if text.contains("\u{fffd}") {
            return;
        }
        self.document.type_in(property, &text);
        self.typing = Some((property, text));
        self.after_edit(cx);
    }

    pub fn gesture(&mut self, action: EditorAction, gesture: Gesture, cx: &mut Context) {
        match (action, gesture) {
            (EditorAction::Chart, Gesture::Tap(_, at)) => {
                let wave = (at.x - self.chart.x) / self.chart.w;
                self.act(EditorAction::Item(List::Waves, wave as usize), cx);
                self.tab = Tab::Waves;
            }
            _ => self.use_board(gesture, cx),
        }
    }

    pub fn key(&mut self, key: Key, cx: &mut Context) {
        match key {
            Key::Undo | Key::Redo => drop(self.act(EditorAction::Undo(key == Key::Redo), cx)),
            Key::Escape => cx.dialogs.push(Sheet::Menu.into()),
            Key::Char(sign @ ('+' | '=' | '-')) => self.bench.zoom(sign != '-'),
            _ => {}
        }
    }

    pub fn update(&mut self, cx: &mut Context) {
        self.keep_searching(cx);
        if self.draft_due.is_some_and(|due| cx.now >= due) {
            self.store_draft(cx);
        }
    }

    pub fn is_animating(&self) -> bool {
        self.draft_due.is_some()
    }

    /// The reader's objection, after its key. The whole path would count waves from 0, unlike the screen.
    fn problem_in_words(&self) -> String {
        match &self.problem {
            Some(Problem { error, .. }) if error.path.is_empty() => error.cause.clone(),
            Some(Problem { error, .. }) => {
                let key = error.path.split('.').fold("", |_, step| step);
                format!("{key}: {}", error.cause)
            }
            None => String::new(),
        }
    }
}
