//! The game's screens. It knows neither macroquad nor the platform, so tests run it with no window.

mod action;
mod almanac;
mod audio;
mod briefing;
mod campaign;
mod context;
mod dialogs;
mod editor;
mod facts;
mod games;
mod help;
mod host;
mod layout;
mod lesson;
mod navigation;
mod play;
#[cfg(not(target_arch = "wasm32"))]
mod reload;
mod reopening;
mod scene;
mod settings;
mod signals;
mod title;
mod words;
mod workshop;

pub use self::action::Action;
pub use self::audio::Audio;
pub use self::host::Host;

use self::campaign::Campaign;
use self::context::Context;
use self::dialogs::Dialog;
use self::editor::Editor;
use self::lesson::Lesson;
use self::play::Play;
use self::title::Title;
use crate::content::{BuiltIn, Difficulty, Level, Playable};
use crate::format::FileError;
use crate::run::{Micros, Run, Stage};
use crate::sound::Sound;
use crate::ui::{Input, Role, Theme, Ui, Viewport};

/// What to open on.
#[derive(Clone, Debug)]
pub enum Launch {
    /// The title screen.
    Title,
    /// A level that ships with the game.
    BuiltIn(BuiltIn, Difficulty),
    /// A level or a replay from a file.
    File(Box<Playable>, Difficulty),
    /// What a page's address names after its `#`.
    Link(String),
    /// The editor, on its draft.
    Editor,
    /// The editor, on a file's path and text. With no path, it is saved among the player's levels.
    #[cfg(not(target_arch = "wasm32"))]
    Edit(String, String),
    /// A level that is reloaded whenever the file at this path changes.
    #[cfg(not(target_arch = "wasm32"))]
    Follow(String, Box<Level>, Difficulty),
}

/// Something that the platform reports.
#[derive(Clone, Debug)]
pub enum Stimulus {
    /// The player did something.
    Input(Input),
    /// The window was hidden, or is closing.
    Hidden,
    /// The window is in view again.
    Shown,
    /// Something is to be opened.
    Launch(Launch),
    /// The player brought a file: its name, its text and its size in bytes.
    File(Result<(String, String, usize), FileError>),
    /// Another window changed what is stored.
    StorageChanged,
    /// The player brought a share link, and this is the text in it.
    Shared(Result<String, FileError>),
    /// The link that [`Host::make_link`] was asked for.
    LinkMade(String),
    /// The file that [`App::followed_file`] names has this text now.
    #[cfg(not(target_arch = "wasm32"))]
    FileChanged(Result<String, FileError>),
}

enum Page {
    Title(Box<Title>),
    Campaign(Campaign),
    Lesson(Box<Lesson>),
    Play(Box<Play>),
    Editor(Box<Editor>),
}

impl Page {
    fn level(&self) -> Option<&Level> {
        match self {
            Page::Lesson(lesson) => Some(&lesson.level),
            Page::Play(play) => Some(&play.level),
            Page::Title(_) | Page::Campaign(_) | Page::Editor(_) => None,
        }
    }
}

/// The whole game.
pub struct App {
    ui: Ui<Action>,
    cx: Context,
    page: Page,
    /// The editor, while its level is being play-tested.
    parked: Option<Box<Editor>>,
    /// The file that the level in play came from.
    followed: Option<(String, Difficulty)>,
    /// Counts pages, so that each is a new screen to the interface, with its own focus and scrolling.
    visits: u32,
    viewport: Viewport,
    hidden: bool,
}

impl App {
    /// The game, opened on `launch`.
    pub fn new(host: Box<dyn Host>, viewport: Viewport, launch: Launch) -> App {
        let (ui, cx) = (Ui::new(host.is_browser()), Context::new(host));
        let mut app = App {
            ui,
            page: Page::Title(Box::new(Title::new(&cx))),
            cx,
            parked: None,
            followed: None,
            visits: 0,
            viewport,
            hidden: false,
        };
        if !matches!(launch, Launch::Title) {
            app.launch(launch);
            app.keep_reopening();
        }
        if app.cx.settings().full_screen {
            app.cx.host.set_full_screen(true);
        }
        app.describe();
        app
    }

    /// Answers `stimuli` in order, lets time pass up to `now`, and describes the screen.
    pub fn frame(&mut self, now: Micros, viewport: Viewport, stimuli: Vec<Stimulus>) {
        let untouched = stimuli.is_empty() && viewport == self.viewport;
        (self.cx.now, self.viewport) = (now, viewport);
        self.cx.audio.effects.clear();
        let mut stale = false;
        for stimulus in stimuli {
            // Each input meets the screen that the one before it left, so none can reach a run that is gone.
            if std::mem::take(&mut stale) {
                self.update();
                self.describe();
            }
            let era = self.era();
            stale = self.answer(stimulus);
            if era != self.era() && !self.ui.is_sliding() {
                self.ui.release();
            }
        }
        self.update();
        match &mut self.page {
            Page::Play(play) if untouched && play.keeps_panels(&self.cx) => {
                self.ui.redraw(&mut |ui, layer| play.draw_moving(ui, layer, &self.cx))
            }
            _ => self.describe(),
        }
    }

    /// Takes a frame that nobody will see, for a slice of what the player waits for. The screen is left as it
    /// is until that work ends or the page turns, because drawing a crowd can cost more than the slice.
    pub fn work(&mut self, now: Micros) {
        let visits = self.visits;
        self.cx.now = now;
        self.cx.audio.effects.clear();
        self.update();
        if !self.is_working() || self.visits != visits {
            self.describe();
        }
    }

    /// Changes when a press that is still held should no longer count.
    fn era(&self) -> (u32, Option<(u32, bool)>) {
        (self.visits, self.run().map(|run| (run.generation(), run.stage() == Stage::Paused)))
    }

    /// Tells whether the screen may have changed.
    fn answer(&mut self, stimulus: Stimulus) -> bool {
        match stimulus {
            Stimulus::Input(input) => {
                let pointing = matches!(input, Input::Pointer(..));
                let Some(signal) = self.handle(input) else { return !pointing };
                self.signal(signal);
            }
            Stimulus::Hidden => {
                self.hidden = true;
                self.ui.release();
                match &mut self.page {
                    Page::Lesson(lesson) => lesson.run.pause(),
                    Page::Play(play) => play.pause(&mut self.cx),
                    Page::Title(_) | Page::Campaign(_) | Page::Editor(_) => {}
                }
                self.store_game();
            }
            Stimulus::Shown | Stimulus::StorageChanged => {
                self.hidden &= !matches!(stimulus, Stimulus::Shown);
                self.cx.profile.refresh();
                self.refresh_title();
            }
            Stimulus::Launch(launch) => self.launch(launch),
            Stimulus::Shared(text) => self.open_shared(text),
            Stimulus::LinkMade(link) => self.cx.dialogs.push(Dialog::Link(link)),
            #[cfg(not(target_arch = "wasm32"))]
            Stimulus::FileChanged(text) => self.reload(text),
            Stimulus::File(file) => {
                if let Err(error) = file.and_then(|(name, text, bytes)| self.open_file(&name, &text, bytes)) {
                    self.cx.alert("That file cannot be opened", &error.to_string());
                }
            }
        }
        true
    }

    /// What the keyboard or else the mouse is on.
    fn pointed(&self) -> Option<Action> {
        self.ui.keyboard_target().or(self.ui.hover().map(|(action, _)| action))
    }

    fn update(&mut self) {
        (self.cx.pointed, self.cx.mouse) = (self.pointed(), self.ui.hover().map(|(_, at)| at));
        self.cx.touched = self.ui.screen().is_touched();
        self.keep_generating();
        self.keep_reopening();
        if let Some(Dialog::Games(games)) = self.cx.dialogs.last_mut() {
            games.keep_reading(&mut self.cx.profile);
        }
        match &mut self.page {
            Page::Lesson(lesson) => lesson.update(&mut self.cx),
            Page::Play(play) => play.update(&mut self.cx),
            Page::Editor(editor) => editor.update(&mut self.cx),
            Page::Title(_) | Page::Campaign(_) => {}
        }
        while let Some(notice) = self.cx.profile.vault.take_notice() {
            self.cx.alert("About your saved data", &notice);
        }
        self.set_sound();
    }

    /// Sets the volumes, and picks the music for the page.
    fn set_sound(&mut self) {
        let settings = self.cx.profile.settings();
        let volume = |percent: u32| if settings.muted || self.hidden { 0.0 } else { percent as f32 / 100.0 };
        (self.cx.audio.effects_volume, self.cx.audio.music_volume) =
            (volume(settings.effects_volume), volume(settings.music_volume));
        self.cx.audio.music = match &self.page {
            Page::Lesson(_) | Page::Editor(_) => None,
            Page::Play(play) => Sound::named(play.level.region.name()),
            Page::Title(_) | Page::Campaign(_) => Sound::named("meadow"),
        };
    }

    fn describe(&mut self) {
        let (page, cx) = (&mut self.page, &mut self.cx);
        if let Some(action) = cx.focus.take() {
            self.ui.focus_on(action);
        }
        let theme = if cx.settings().high_contrast { Theme::HIGH_CONTRAST } else { Theme::STORYBOOK };
        let (scale, key) = (cx.settings().text_percent as f32 / 100.0, self.visits.to_string());
        self.ui.describe(self.viewport, theme, scale, &mut |ui| {
            ui.container(Role::Main, &key, "", ui.window, &mut |ui| match page {
                Page::Title(title) => title.describe(ui, cx),
                Page::Campaign(campaign) => campaign.describe(ui, cx),
                Page::Lesson(lesson) => lesson.describe(ui, cx),
                Page::Play(play) => play.describe(ui, cx),
                Page::Editor(editor) => editor.describe(ui, cx),
            });
            if let Some(mut dialog) = cx.dialogs.pop() {
                dialog.describe(ui, page, cx);
                cx.dialogs.push(dialog);
            }
            cx.describe(ui);
        });
    }

    /// The interface, with the screen as last described.
    pub fn ui(&self) -> &Ui<Action> {
        &self.ui
    }

    /// The name of the level on the screen, or nothing.
    pub fn place_name(&self) -> &str {
        self.page.level().map_or("", |level| &level.name)
    }

    /// Whether the page's words are there to be followed step by step, as in One Pad.
    pub fn is_traced(&self) -> bool {
        matches!(self.page, Page::Lesson(_))
    }

    /// Stores the game in play. The window is gone.
    pub fn close(&mut self) {
        self.store_game();
    }

    /// What should be heard this frame.
    pub fn audio(&self) -> &Audio {
        &self.cx.audio
    }

    /// The run on the screen, if there is one.
    pub fn run(&self) -> Option<&Run> {
        match &self.page {
            Page::Lesson(lesson) => Some(&lesson.run),
            Page::Play(play) => Some(&play.run),
            Page::Title(_) | Page::Campaign(_) | Page::Editor(_) => None,
        }
    }

    /// Whether the player waits for something that each frame does a slice of, so that frames cannot come
    /// too fast.
    pub fn is_working(&self) -> bool {
        self.cx.dialogs.last().is_some_and(Dialog::is_working)
            || match &self.page {
                Page::Play(play) => play.is_working(),
                Page::Editor(editor) => editor.is_searching(),
                Page::Title(_) | Page::Campaign(_) | Page::Lesson(_) => false,
            }
    }

    /// Whether another frame is needed even if nothing comes in. A still screen costs nothing.
    pub fn is_animating(&self) -> bool {
        self.pointed() != self.cx.pointed
            || self.cx.has_toast()
            || self.is_working()
            || match &self.page {
                Page::Lesson(lesson) => lesson.is_animating(&self.cx),
                Page::Play(play) => play.is_animating(&self.cx),
                Page::Editor(editor) => editor.is_animating(),
                Page::Title(_) | Page::Campaign(_) => false,
            }
    }
}
