//! Getting from page to page, and opening what the player brings.

use super::action::Place;
use super::campaign::Campaign;
use super::dialogs::Dialog;
use super::lesson::Lesson;
use super::play::Play;
use super::title::Title;
use super::{App, Launch, Page};
use crate::content::{BuiltIn, Difficulty, Level, Playable, Replay, date};
use crate::editor::Document;
use crate::format::{FileError, SizeLimit, parse, quoted};
use crate::solver::Generator;
use crate::store::Shelf;

/// The simulation that one slice spends on proving a generated map, in units of `Game::effort`.
const GENERATOR_EFFORT: usize = 600_000;

impl App {
    /// Leaves the page, with its game or its draft stored, and returns it.
    pub(super) fn turn_to(&mut self, page: Page) -> Page {
        self.store_game();
        self.cx.dialogs.retain(|dialog| matches!(dialog, Dialog::Notice(..)));
        self.cx.hush();
        (self.parked, self.followed) = (None, None);
        self.visits += 1;
        std::mem::replace(&mut self.page, page)
    }

    pub(super) fn store_game(&mut self) {
        match &mut self.page {
            Page::Play(play) => play.autosave(&mut self.cx, true),
            Page::Editor(editor) => editor.store_draft(&mut self.cx),
            _ => {}
        }
    }

    pub(super) fn launch(&mut self, launch: Launch) {
        match launch {
            Launch::Title => self.go(Place::Title),
            Launch::BuiltIn(level, difficulty) => self.play(level.load(), difficulty, Some(level.id.into())),
            Launch::File(playable, difficulty) => match *playable {
                Playable::Level(level) => self.play(level, difficulty, None),
                Playable::Replay(replay) => self.reopen(Replay { id: None, ..replay }, None),
            },
            Launch::Link(fragment) => self.follow_link(&fragment),
            Launch::Editor => self.enter_editor(),
            #[cfg(not(target_arch = "wasm32"))]
            Launch::Edit(path, text) => {
                if let Err(error) = self.edit_file(&path, &path, &text) {
                    self.cx.alert("That file cannot be opened", &error.to_string());
                }
            }
            #[cfg(not(target_arch = "wasm32"))]
            Launch::Follow(path, level, difficulty) => self.follow_file(path, *level, difficulty),
        }
    }

    fn play(&mut self, level: Level, difficulty: Difficulty, id: Option<String>) {
        self.turn_to(match Lesson::suits(&level) {
            true => Page::Lesson(Box::new(Lesson::new(level))),
            false => Page::Play(Box::new(Play::new(level.at(difficulty), id))),
        });
    }

    pub(super) fn go(&mut self, place: Place) {
        let (difficulty, built_in) =
            (self.cx.settings().difficulty, |index| BuiltIn::all().nth(index).expect("a listed level"));
        match place {
            Place::Title => {
                self.store_game();
                self.turn_to(Page::Title(Box::new(Title::new(&self.cx))));
            }
            Place::Campaign => _ = self.turn_to(Page::Campaign(Campaign::new())),
            Place::Level(index) => self.launch(Launch::BuiltIn(built_in(index), difficulty)),
            Place::Endless(index) => {
                let level = Level::compile(&built_in(index).load().source.with("endless", true));
                self.play(
                    level.expect("any level can be endless"),
                    Difficulty::Normal,
                    Some(built_in(index).id.into()),
                );
            }
            Place::Editor | Place::MyLevels => {
                self.enter_editor();
                if let (Place::MyLevels, Page::Editor(editor)) = (place, &self.page) {
                    editor.show_levels(&mut self.cx);
                }
            }
            Place::Daily => {
                let [year, month, day] = date(self.cx.host.unix_millis());
                self.generate(year * 10_000 + month * 100 + day);
            }
            Place::Run(shelf, serial) => match self.cx.profile.load_run(&shelf.key(serial)) {
                Some(replay) => self.reopen(replay, (shelf == Shelf::Game).then(|| shelf.key(serial))),
                None => {
                    self.go(Place::Title);
                    self.cx.tell("That game is no longer stored here.");
                }
            },
        }
    }

    pub(super) fn generate(&mut self, seed: u64) {
        self.cx.wait_behind(Dialog::Generating(Box::new(Generator::new(seed)), format!("map-{seed}")));
    }

    /// Works on the map being made, and opens it once it is proven.
    pub(super) fn keep_generating(&mut self) {
        if let Some(Dialog::Generating(generator, id)) = self.cx.dialogs.last_mut() {
            generator.work(GENERATOR_EFFORT);
            if let Some((level, _)) = generator.result() {
                let (level, id) = (level.clone(), id.clone());
                if let Page::Editor(_) = self.page {
                    self.cx.dialogs.clear();
                    return self.edit(Document::new(level.source));
                }
                self.play(level, Difficulty::Normal, Some(id));
            }
        }
    }

    /// Opens what a page's address names after its `#`.
    fn follow_link(&mut self, fragment: &str) {
        if fragment == "editor" {
            return self.enter_editor();
        }
        let Some(id) = fragment.strip_prefix("level=") else { return };
        match BuiltIn::find(id) {
            Some(level) => self.launch(Launch::BuiltIn(level, Difficulty::Normal)),
            None => self
                .cx
                .alert("That link does not work", &format!("There is no built-in level {}.", quoted(id))),
        }
    }

    /// Opens a level, a replay or an exported profile. A faulty one changes nothing.
    pub(super) fn open_file(&mut self, name: &str, text: &str, bytes: usize) -> Result<(), FileError> {
        if text.contains("\"profile\"") && bytes <= SizeLimit::REPLAY.bytes() {
            let json = parse(name, text)?;
            if json.get("profile").is_some() {
                self.cx.profile.import(&json).map_err(|fault| fault.locate(name, &json))?;
                self.cx.dialogs.retain(|dialog| !matches!(dialog, Dialog::File(_)));
                self.refresh_title();
                self.cx.alert(
                    "Imported",
                    "Its stars, games and levels were added to yours, and its settings are in use.",
                );
                return Ok(());
            }
        }
        if matches!(self.page, Page::Editor(_)) && !Playable::may_be_replay(text) {
            SizeLimit::LEVEL.check(name, bytes)?;
            return self.edit_file(name, if self.cx.host.is_browser() { "" } else { name }, text);
        }
        self.launch(Launch::File(Box::new(Playable::read(name, text, bytes)?), Difficulty::Normal));
        Ok(())
    }

    pub(super) fn refresh_title(&mut self) {
        if let Page::Title(title) = &mut self.page {
            title.saved = self.cx.profile.vault.serials(Shelf::Game).first().copied();
        }
    }
}
