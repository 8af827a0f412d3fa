//! Gives each key to the focused control, or else to the screen, or else to the game.

use super::geometry::{Vec2, vec2};
use super::input::{Gesture, Key, Signal};
use super::node::Role;
use super::state::Ui;

/// The most characters that a field takes: enough for a share link.
const LONGEST_FIELD: usize = 1 << 20;

/// The way that `key` points, if it is an arrow.
fn direction(key: Key) -> Option<Vec2> {
    match key {
        Key::Left => Some(vec2(-1.0, 0.0)),
        Key::Right => Some(vec2(1.0, 0.0)),
        Key::Up => Some(vec2(0.0, -1.0)),
        Key::Down => Some(vec2(0.0, 1.0)),
        _ => None,
    }
}

impl<A: Copy + PartialEq> Ui<A> {
    pub(super) fn key(&mut self, key: Key) -> Option<Signal<A>> {
        self.keyboard = true;
        self.stop_explaining();
        let Some(index) = self.focused() else { return self.screen_key(key) };
        let node = &self.screen.nodes[index];
        let [value, most] = node.range;
        let stride = (most / 20.0).ceil();
        match (node.role, key, direction(key)) {
            (Role::Button, Key::Enter | Key::Char(' '), _) => self.press(index),
            (Role::Grid, Key::Enter, _) => Some(Signal::Gesture(node.action?, Gesture::Enter)),
            (Role::Grid, _, Some(way)) => Some(Signal::Gesture(node.action?, Gesture::Arrow(way))),
            (Role::Slider, _, Some(way)) => self.slide(index, value + way.x - way.y),
            (Role::Slider, Key::PageUp, _) => self.slide(index, value + stride),
            (Role::Slider, Key::PageDown, _) => self.slide(index, value - stride),
            (Role::Slider, Key::Home, _) => self.slide(index, 0.0),
            (Role::Slider, Key::End, _) => self.slide(index, most),
            (Role::Field, Key::Char(letter), _) => self.type_in(index, false, &letter.to_string()),
            (Role::Field, Key::Backspace, _) => self.type_in(index, true, ""),
            _ => self.screen_key(key),
        }
    }

    /// A key that the focused control has no use for.
    fn screen_key(&mut self, key: Key) -> Option<Signal<A>> {
        match key {
            Key::Tab | Key::BackTab => {
                self.tab(key == Key::BackTab);
                return None;
            }
            Key::Escape => self.hush_tooltip(),
            Key::Char(letter) => {
                let shortcut = Some(letter.to_ascii_lowercase());
                let mut front = self.screen.front()..self.screen.nodes.len();
                if let Some(index) = front.find(|&index| self.screen.nodes[index].shortcut == shortcut) {
                    return self.press(index);
                }
            }
            _ if self.scroll_by_key(key) => return None,
            _ => {}
        }
        Some(Signal::Key(key))
    }

    pub(super) fn type_in(&self, index: usize, erase: bool, typed: &str) -> Option<Signal<A>> {
        let node = Some(&self.screen.nodes[index]).filter(|node| node.role == Role::Field)?;
        let mut text = node.value.clone();
        if erase {
            text.pop();
        }
        text.extend(
            typed
                .chars()
                .filter(|letter| !letter.is_control())
                .take(LONGEST_FIELD.saturating_sub(text.len())),
        );
        Some(Signal::Edit(node.action?, text))
    }
}
