//! What every page shares.

use super::action::Action;
use super::audio::Audio;
use super::dialogs::Dialog;
use super::host::Host;
use crate::format::{Json, SizeLimit};
use crate::run::{Micros, SECOND};
use crate::store::{Motion, Profile, Settings, Shortcut};
use crate::ui::{Color, GAP, Rect, Role, Screen, Vec2};

const TOAST_TIME: Micros = 3 * SECOND;
const DOUBLE_PRESS: Micros = SECOND / 2;

/// The platform, the profile, and the ways to reach the player.
pub struct Context {
    pub host: Box<dyn Host>,
    pub profile: Profile,
    pub audio: Audio,
    /// Real time.
    pub now: Micros,
    /// The open dialogs. Only the last is shown.
    pub dialogs: Vec<Dialog>,
    /// The control to focus on the next screen.
    pub focus: Option<Action>,
    /// What the mouse or the keyboard is on.
    pub pointed: Option<Action>,
    /// Where the mouse is, while it is what points.
    pub mouse: Option<Vec2>,
    /// Whether the player is using a finger.
    pub touched: bool,
    /// When the latest wait began.
    waiting_since: Micros,
    /// The latest things said, each under a number of its own so that a repeat is said again.
    said: Vec<(u32, String)>,
    /// The text on show, and until when.
    toast: Option<(String, Micros)>,
}

impl Context {
    pub fn new(host: Box<dyn Host>) -> Context {
        Context {
            profile: Profile::open(host.storage()),
            host,
            audio: Audio::default(),
            now: 0,
            dialogs: Vec::new(),
            focus: None,
            pointed: None,
            mouse: None,
            touched: false,
            waiting_since: 0,
            said: Vec::new(),
            toast: None,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    pub fn key(&self, shortcut: Shortcut) -> Option<char> {
        Some(self.settings().key(shortcut))
    }

    /// Opens a dialog that stays until its work is done or canceled.
    pub fn wait_behind(&mut self, dialog: Dialog) {
        self.dialogs.push(dialog);
        self.waiting_since = self.now;
    }

    /// Cancel appears under the finger and takes the focus, so a double press would hit it.
    pub fn has_just_begun_waiting(&self) -> bool {
        matches!(self.dialogs.last(), Some(Dialog::Generating(..) | Dialog::Reopening(_)))
            && self.now < self.waiting_since + DOUBLE_PRESS
    }

    pub fn seconds(&self) -> f64 {
        self.now as f64 / SECOND as f64
    }

    /// Whether motion is reduced.
    pub fn calm(&self) -> bool {
        match self.settings().motion {
            Motion::System => self.host.prefers_reduced_motion(),
            motion => motion == Motion::Reduced,
        }
    }

    /// Has a screen reader say `text` when it is free.
    pub fn say(&mut self, text: &str) {
        let number = self.said.last().map_or(0, |(last, _)| last + 1);
        self.said.retain(|(earlier, _)| earlier + 2 >= number);
        self.said.push((number, text.into()));
    }

    /// Shows `text` for a moment, and says it.
    pub fn tell(&mut self, text: &str) {
        self.say(text);
        self.toast = Some((text.into(), self.now + TOAST_TIME + text.len() as Micros * 25_000));
    }

    pub fn refuse(&mut self, reason: &str) {
        self.audio.play("refusal");
        self.tell(reason);
    }

    /// Shows `text` until the player dismisses it.
    pub fn alert(&mut self, title: &str, text: &str) {
        self.dialogs.push(Dialog::Notice(title.into(), text.into()));
    }

    /// Hands the player a file, and tells them how that went.
    pub fn export(&mut self, name: &str, text: &str) {
        match self.host.export(name, text) {
            Ok(place) => self.tell(&place),
            Err(cause) => self.alert("The file was not saved", &cause),
        }
    }

    /// Asks for a link to `json`, unless that would be too large to open.
    pub fn share(&mut self, json: &Json, limit: SizeLimit) {
        let text = json.to_string();
        match limit.check("link", text.len()) {
            Ok(()) => self.host.make_link(&text),
            Err(error) => self.alert("That is too large to share", &error.cause),
        }
    }

    pub fn hush(&mut self) {
        self.toast = None;
    }

    pub fn has_toast(&self) -> bool {
        self.toast.as_ref().is_some_and(|&(_, until)| self.now < until)
    }

    /// Declares the live region, and draws the toast near the top.
    pub fn describe(&self, ui: &mut Screen<Action>) {
        ui.container(Role::Live, "live", "", Rect::default(), &mut |ui| {
            for (number, text) in &self.said {
                ui.declare(Role::Text, &number.to_string(), text, Rect::default());
            }
        });
        if let Some((text, _)) = self.toast.as_ref().filter(|_| self.has_toast()) {
            let style = ui.body().colored(ui.theme.card).centered();
            let width = style.width(text).min(ui.window.w - 6.0 * GAP).min(480.0 * ui.text_scale);
            let rect = Rect::new((ui.window.w - width) / 2.0, 76.0, width, style.height(text, width));
            ui.canvas.fill(rect.inset_by(-14.0, -GAP), 12.0, ui.theme.ink);
            ui.canvas.outline(rect.inset_by(-14.0, -GAP), 12.0, 1.5, Color::WHITE.faded(0.5));
            ui.canvas.paragraph(rect, style, text);
        }
    }
}
