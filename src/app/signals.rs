//! Sends each signal from the interface to whatever it concerns.

use super::action::{Action, Opening, Place};
use super::dialogs::{Dialog, roll};
use super::editor::EditorAction;
use super::play::PlayAction;
use super::settings::{self, SettingsAction};
use super::{App, Page};
use crate::store::Shortcut;
use crate::ui::{Input, Key, Signal};

impl App {
    pub(super) fn handle(&mut self, input: Input) -> Option<Signal<Action>> {
        let digit = matches!(input, Input::Key(Key::Char('1'..='9')));
        let signal = self.ui.handle(input);
        // A number key chooses a tower in order to place it, so the board takes the focus.
        if digit && matches!(signal, Some(Signal::Press(Action::Play(PlayAction::Choose(_))))) {
            self.cx.focus = Some(PlayAction::Board.into());
        }
        signal
    }

    pub(super) fn signal(&mut self, signal: Signal<Action>) {
        let cx = &mut self.cx;
        match (signal, &mut self.page) {
            (Signal::Press(action), _) => self.press(action),
            (Signal::Refused(reason), _) => {
                cx.audio.play("refusal");
                cx.say(&reason);
            }
            (Signal::Slide(Action::Settings(action), value), _) => settings::act(action, value, cx),
            (Signal::Slide(_, tick), Page::Play(play)) => play.scrub(tick, cx),
            (Signal::Edit(Action::Editor(EditorAction::Type(property)), text), Page::Editor(editor)) => {
                editor.type_in(property, text, cx)
            }
            (Signal::Gesture(Action::Editor(action), gesture), Page::Editor(editor)) => {
                editor.gesture(action, gesture, cx)
            }
            (Signal::Edit(_, text), _) => {
                if let Some(field) = cx.dialogs.last_mut().and_then(Dialog::text_mut) {
                    *field = text;
                }
            }
            (Signal::Gesture(_, gesture), Page::Lesson(lesson)) => lesson.gesture(gesture, cx),
            (Signal::Gesture(_, gesture), Page::Play(play)) => play.gesture(gesture, cx),
            (Signal::Key(key), _) => self.key(key),
            (Signal::Slide(..) | Signal::Gesture(..), _) => {}
        }
    }

    fn press(&mut self, action: Action) {
        let cx = &mut self.cx;
        if !matches!(action, Action::Play(PlayAction::Command(_))) {
            cx.audio.play("click");
        }
        match (action, &mut self.page) {
            (Action::Go(place), _) => {
                // The list of saved games stays, for an opening that is canceled to come back to.
                cx.dialogs.retain(|dialog| matches!(dialog, Dialog::Games(_)));
                cx.host.leave_link();
                self.go(place);
            }
            (Action::Open(opening), page) => {
                let dialog = Dialog::open(opening, page, cx);
                cx.dialogs.extend(dialog);
            }
            (Action::Close, _) if cx.has_just_begun_waiting() => {}
            (Action::Close, _) => self.close_dialog(),
            (Action::Confirm, _) => self.confirm(),
            (Action::Roll, _) => self.signal(Signal::Edit(Action::Text, roll(&self.cx).to_string())),
            (Action::Turn(page), _) => {
                if let Some(Dialog::Almanac(almanac)) = cx.dialogs.last_mut() {
                    almanac.page = page;
                }
            }
            (Action::Delete(shelf, serial), _) => cx.dialogs.push(Dialog::Delete(shelf, serial)),
            (Action::Quit, _) => cx.host.quit(),
            (Action::Settings(action), _) => settings::act(action, 0, cx),
            (Action::Lesson(action), Page::Lesson(lesson)) => lesson.act(action, cx),
            (Action::Play(action), Page::Play(play)) => play.act(action, cx),
            (Action::Editor(action), Page::Editor(editor)) => {
                if let Some(exit) = editor.act(action, cx) {
                    self.leave_editor(exit);
                }
            }
            (Action::Text | Action::Editor(_) | Action::Lesson(_) | Action::Play(_), _) => {}
        }
    }

    fn close_dialog(&mut self) {
        // The address may hold a link to the game that is being canceled.
        match (self.cx.dialogs.pop(), &self.page) {
            (Some(Dialog::Reopening(_)), Page::Editor(_)) => self.cx.host.enter_editor(),
            (Some(Dialog::Reopening(_)), _) => self.cx.host.leave_link(),
            _ => {}
        }
    }

    fn confirm(&mut self) {
        let cx = &mut self.cx;
        match cx.dialogs.last() {
            Some(Dialog::RandomMap(number)) => {
                if let Ok(seed) = number.trim().parse() {
                    self.generate(seed);
                }
            }
            // Terminals and file managers put quotes around a path that they copy.
            Some(Dialog::File(path)) => cx.host.open_file(path.trim().trim_matches(['"', '\''])),
            Some(Dialog::Link(_)) => self.copy_link(),
            Some(&Dialog::Delete(shelf, serial)) => {
                cx.profile.vault.delete(&shelf.key(serial));
                cx.dialogs.pop();
                if let Some(Dialog::Games(games)) = cx.dialogs.last_mut() {
                    games.forget(shelf, serial);
                }
                self.refresh_title();
            }
            _ => {}
        }
    }

    fn key(&mut self, key: Key) {
        let cx = &mut self.cx;
        let shortcut = if let Key::Char(letter) = key { cx.settings().shortcut(letter) } else { None };
        match (key, cx.dialogs.last(), &mut self.page) {
            (Key::Escape, Some(_), _) => self.close_dialog(),
            (Key::Char(letter), Some(&Dialog::Rebind(shortcut)), _) => {
                cx.profile.change_settings(&|settings| _ = settings.bind(shortcut, letter));
                match cx.settings().shortcut(letter) == Some(shortcut) {
                    true => drop(cx.dialogs.pop()),
                    false => cx.refuse("Digits, + and − already have their jobs. Press another key."),
                }
            }
            (Key::Enter, Some(Dialog::RandomMap(_) | Dialog::File(_)), _) => self.confirm(),
            _ if shortcut == Some(Shortcut::Mute) => {
                settings::act(SettingsAction::Mute, 0, cx);
                cx.tell(if cx.settings().muted { "Sound off" } else { "Sound on" });
            }
            (_, Some(_), _) => {}
            _ if shortcut == Some(Shortcut::Help) => self.press(Action::Open(Opening::Help)),
            (_, None, Page::Play(play)) => play.key(key, cx),
            (_, None, Page::Editor(editor)) => editor.key(key, cx),
            (Key::Escape, None, Page::Campaign(_) | Page::Lesson(_)) => self.press(Action::Go(Place::Title)),
            _ => {}
        }
    }
}
