//! The game's frames, on the page's own thread.

use std::cell::RefCell;

use super::bridge::{INBOX, VIEWPORT, ask, call, report_panics};
use super::host::Browser;
use super::parcel::Sender;
use crate::app::{App, Launch, Stimulus};
use crate::run::{Micros, SECOND};
use crate::shell::Platform;
use crate::shell::speaker::Speaker;
use crate::ui::{Input, Mirror, Motion, Viewport};

thread_local! {
    static GAME: RefCell<Option<(App, Page)>> = const { RefCell::new(None) };
}

/// When the next frame is needed, as `Next` in `frames.js` has it.
#[repr(u32)]
enum Next {
    OnInput,
    WithThePicture,
    AtOnce,
}

/// Runs a frame. With `may_paint`, its picture goes to the painter.
#[unsafe(no_mangle)]
extern "C" fn onepad_frame(milliseconds: f64, may_paint: bool) -> Next {
    GAME.with_borrow_mut(|game| {
        let (app, page) = game.get_or_insert_with(|| {
            report_panics();
            (App::new(Box::new(Browser), VIEWPORT.get(), Launch::Title), Page::default())
        });
        (page.now, page.may_paint) = ((milliseconds * 1000.0) as Micros, may_paint);
        match crate::shell::frame(app, page) {
            false => Next::OnInput,
            true if app.is_working() => Next::AtOnce,
            true => Next::WithThePicture,
        }
    })
}

/// How far the page's hidden words, such as the time, may lag behind a moving game. Each change
/// costs the browser a layout, which is more than the game's own frame, so a light frame takes it early.
const MIRROR_LAG: Micros = SECOND / 2;

#[derive(Default)]
struct Page {
    now: Micros,
    pictures: Sender,
    may_paint: bool,
    mirror: Mirror,
    mirror_due: Micros,
    speaker: Option<Speaker>,
    title: String,
}

impl Platform for Page {
    fn now(&self) -> Micros {
        self.now
    }

    fn viewport(&self) -> Viewport {
        VIEWPORT.get()
    }

    fn stimuli(&mut self) -> Vec<Stimulus> {
        let stimuli = INBOX.take();
        // A mouse that only passes over a running game would otherwise cost a layout on every frame.
        let is_a_move = |stimulus| matches!(stimulus, &Stimulus::Input(Input::Pointer(_, Motion::Move, _)));
        if !stimuli.iter().all(is_a_move) {
            self.mirror_due = 0;
        }
        // A browser refuses sound, with a warning, until the player has done something.
        if self.speaker.is_none() && !stimuli.is_empty() && ask("activated") > 0.0 {
            self.speaker = Some(Speaker::new());
        }
        stimuli
    }

    fn skips_picture(&self) -> bool {
        !self.may_paint
    }

    fn present(&mut self, app: &App) -> bool {
        if self.may_paint {
            self.pictures.send(&app.ui().screen().canvas);
        }
        let now = self.now;
        let may_lag = app.is_animating() && !app.is_traced();
        let early = if app.ui().was_redrawn() { MIRROR_LAG / 5 } else { 0 };
        if now + early >= self.mirror_due || !may_lag || !self.mirror.is_in_place(app.ui()) {
            self.mirror_due = now + MIRROR_LAG;
            self.mirror.changes(app.ui()).into_iter().for_each(|changes| _ = call("mirror", &changes, ""));
        }
        if self.title != app.place_name() {
            self.title = app.place_name().into();
            _ = call("title", &self.title, "");
        }
        self.speaker.as_mut().is_some_and(|speaker| speaker.update(app.audio(), now as f64 / SECOND as f64))
    }
}
