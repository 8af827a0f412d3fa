//! What the interface remembers between frames, and how it answers keys and the page's controls.

use super::geometry::{Rect, Vec2, vec2};
use super::input::{Gesture, Input, Key, Signal};
use super::node::{Id, Role};
use super::pointer::Grip;
use super::screen::{Contents, Screen, Viewport};
use super::theme::{GAP, Theme};

/// The most characters that a field takes: enough for a share link.
const LONGEST_FIELD: usize = 1 << 20;

/// Where the player's attention is. Widgets read it as they are declared.
#[derive(Clone, Debug, Default)]
pub(super) struct Attention {
    /// Whether a browser's own controls press buttons, move the focus and scroll.
    pub native: bool,
    pub focus: Option<Id>,
    pub hovered: Option<Id>,
    pub held: Option<Id>,
    pub touched: bool,
    pub scrolls: Vec<(Id, f32)>,
}

impl Attention {
    pub fn scroll_of(&self, id: Id) -> f32 {
        self.scrolls.iter().find(|scroll| scroll.0 == id).map_or(0.0, |scroll| scroll.1)
    }
}

/// The interface: the latest screen, and the focus, scrolling and pointers that outlast it.
#[derive(Clone, Debug)]
pub struct Ui<A> {
    pub(super) screen: Screen<A>,
    /// Whether the player is using the keyboard, and so needs the focus ring.
    pub(super) keyboard: bool,
    pub(super) mouse: Option<Vec2>,
    pub(super) grip: Option<Grip>,
    /// An unavailable control that was pressed. It gives its reason until the next input.
    explaining: Option<Id>,
    /// A control whose tooltip was dismissed.
    hushed: Option<Id>,
    /// The open screen and dialogs, each with the focus to give back when it closes.
    pub(super) layers: Vec<(Id, Option<Id>)>,
    pub(super) wanted_focus: Option<A>,
    /// Where the focused node stood in the list, for finding a neighbor if it goes.
    pub(super) focus_place: usize,
    pub(super) must_reveal: bool,
}

impl<A: Copy + PartialEq> Ui<A> {
    /// `native` says that the controls are mirrored into a web page, which then operates them.
    pub fn new(native: bool) -> Ui<A> {
        Ui {
            screen: Screen::new(Attention { native, ..Attention::default() }),
            keyboard: false,
            mouse: None,
            grip: None,
            explaining: None,
            hushed: None,
            layers: Vec::new(),
            wanted_focus: None,
            focus_place: 0,
            must_reveal: false,
        }
    }

    /// The screen as last described.
    pub fn screen(&self) -> &Screen<A> {
        &self.screen
    }

    /// The focused node.
    pub fn focus(&self) -> Option<Id> {
        self.screen.attention.focus
    }

    /// Moves the focus to the control with this action, on the next screen.
    pub fn focus_on(&mut self, action: A) {
        self.wanted_focus = Some(action);
    }

    /// The action of the control that the keyboard is on.
    pub fn keyboard_target(&self) -> Option<A> {
        self.screen.nodes[self.focused().filter(|_| self.keyboard)?].action
    }

    /// The action of the control under the mouse, and where the mouse is. A drag is not a hover.
    pub fn hover(&self) -> Option<(A, Vec2)> {
        let index = self
            .screen
            .find(self.screen.attention.hovered?)
            .filter(|_| !self.keyboard && !self.is_dragging())?;
        self.screen.nodes[index].action.zip(self.mouse)
    }

    /// Has `contents` declare the screen anew.
    pub fn describe(&mut self, viewport: Viewport, theme: Theme, text_scale: f32, contents: Contents<A>) {
        (self.screen.theme, self.screen.text_scale) = (theme, text_scale);
        // Focus and scrolling depend on the layout and the layout on them, so it may take a second pass.
        for _ in 0..3 {
            self.screen.restart(viewport);
            contents(&mut self.screen);
            let moved = self.settle_focus() | self.settle_scrolls() | self.settle_hover();
            if !moved {
                break;
            }
        }
        self.draw_focus_ring();
        self.draw_tooltip();
    }

    /// Answers one input, against the screen as last described.
    pub fn handle(&mut self, input: Input) -> Option<Signal<A>> {
        let front = self.screen.front();
        let usable = |ui: &Self, id| ui.screen.find(id).filter(|&index| index >= front);
        match input {
            Input::Pointer(device, motion, at) => return self.point(device, motion, at),
            Input::Wheel(at, pixels) => return self.wheel(at, pixels),
            Input::Key(key) => return self.key(key),
            Input::Paste(text) => return self.type_in(self.focused()?, false, text.trim()),
            Input::Release => self.release(),
            Input::Press(id) => return self.press(usable(self, id)?),
            Input::Focus(id, ring) => {
                self.keyboard = ring;
                self.move_focus(usable(self, id), ring);
            }
            Input::Set(id, value) => match usable(self, id)? {
                index if self.screen.nodes[index].role == Role::Scroll => self.scroll_to(index, value),
                index => return self.slide(index, value),
            },
            Input::Edit(id, text) => {
                return Some(Signal::Edit(self.screen.nodes[usable(self, id)?].action?, text));
            }
        }
        None
    }

    pub(super) fn focused(&self) -> Option<usize> {
        self.screen.find(self.focus()?)
    }

    pub(super) fn stop_explaining(&mut self) {
        self.explaining = None;
    }

    pub(super) fn press(&mut self, index: usize) -> Option<Signal<A>> {
        let node = &self.screen.nodes[index];
        (self.explaining, self.hushed) =
            if node.unavailable { (Some(node.id), None) } else { (None, Some(node.id)) };
        if node.unavailable {
            Some(Signal::Refused(node.description.clone()))
        } else {
            node.action.map(Signal::Press)
        }
    }

    pub(super) fn slide(&self, index: usize, value: f32) -> Option<Signal<A>> {
        let node = &self.screen.nodes[index];
        Some(Signal::Slide(node.action?, value.min(node.range[1]) as u32))
    }

    fn type_in(&self, index: usize, erase: bool, typed: &str) -> Option<Signal<A>> {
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

    fn key(&mut self, key: Key) -> Option<Signal<A>> {
        (self.keyboard, self.explaining) = (true, None);
        let focused = self.focused();
        let arrow =
            [(Key::Left, -1.0, 0.0), (Key::Right, 1.0, 0.0), (Key::Up, 0.0, -1.0), (Key::Down, 0.0, 1.0)];
        let arrow = arrow.into_iter().find(|arrow| arrow.0 == key).map(|(_, x, y)| vec2(x, y));
        if let Some(index) = focused {
            let node = &self.screen.nodes[index];
            let [value, most] = node.range;
            let stride = (most / 20.0).ceil();
            match (node.role, key, arrow) {
                (Role::Button, Key::Enter | Key::Char(' '), _) => return self.press(index),
                (Role::Grid, Key::Enter, _) => return Some(Signal::Gesture(node.action?, Gesture::Enter)),
                (Role::Grid, _, Some(way)) => {
                    return Some(Signal::Gesture(node.action?, Gesture::Arrow(way)));
                }
                (Role::Slider, _, Some(way)) => return self.slide(index, value + way.x - way.y),
                (Role::Slider, Key::PageUp, _) => return self.slide(index, value + stride),
                (Role::Slider, Key::PageDown, _) => return self.slide(index, value - stride),
                (Role::Slider, Key::Home, _) => return self.slide(index, 0.0),
                (Role::Slider, Key::End, _) => return self.slide(index, most),
                (Role::Field, Key::Char(letter), _) => {
                    return self.type_in(index, false, &letter.to_string());
                }
                (Role::Field, Key::Backspace, _) => return self.type_in(index, true, ""),
                _ => {}
            }
        }
        match key {
            Key::Tab | Key::BackTab => self.tab(key == Key::BackTab),
            Key::Escape => {
                self.hushed = self.tooltip_owner().map(|index| self.screen.nodes[index].id);
                return Some(Signal::Key(key));
            }
            Key::Char(letter) => {
                let shortcut = Some(letter.to_ascii_lowercase());
                let mut front = self.screen.front()..self.screen.nodes.len();
                return match front.find(|&index| self.screen.nodes[index].shortcut == shortcut) {
                    Some(index) => self.press(index),
                    None => Some(Signal::Key(key)),
                };
            }
            _ if self.scroll_by_key(key) => {}
            _ => return Some(Signal::Key(key)),
        }
        None
    }

    fn draw_focus_ring(&mut self) {
        let Some(index) = self.focused().filter(|_| self.keyboard) else { return };
        let (node, theme) = (&self.screen.nodes[index], self.screen.theme);
        // A surface that fills its place has no room for a ring outside it.
        let ring =
            if matches!(node.role, Role::Grid | Role::Scroll) { node.rect } else { node.rect.inset(-4.0) };
        let (clip, window, canvas) = (node.clip, self.screen.window, &mut self.screen.canvas);
        canvas.clip(clip);
        canvas.outline(ring, 13.0, 4.5, theme.card);
        canvas.outline(ring, 13.0, 3.0, theme.focus);
        canvas.clip(window);
    }

    fn tooltip_owner(&self) -> Option<usize> {
        let attention = &self.screen.attention;
        let id = self.explaining.or(if self.keyboard { attention.focus } else { attention.hovered })?;
        self.screen.find(id).filter(|&index| self.screen.nodes[index].role == Role::Button)
    }

    fn draw_tooltip(&mut self) {
        let owner = self.tooltip_owner().map(|index| &self.screen.nodes[index]);
        self.hushed = self.hushed.filter(|&id| owner.is_some_and(|node| node.id == id));
        let Some(node) = owner.filter(|node| self.hushed.is_none() && !node.visible().is_empty()) else {
            return;
        };
        let mut text = if node.wordless && !node.unavailable { node.label.clone() } else { String::new() };
        if !node.description.is_empty() {
            text = if text.is_empty() {
                node.description.clone()
            } else {
                format!("{text}: {}", node.description)
            };
        }
        match node.shortcut.filter(|_| !node.unavailable && !text.is_empty()) {
            Some(' ') => text += " (Space)",
            Some(key) => text += &format!(" ({})", key.to_ascii_uppercase()),
            None if text.is_empty() => return,
            None => {}
        }
        let (anchor, room) = (node.visible(), self.screen.window.inset(4.0));
        let screen = &mut self.screen;
        let style = screen.small().colored(screen.theme.card);
        let width = style.width(&text).min(260.0 * screen.text_scale).min(room.w - 2.0 * GAP);
        let mut rect = Rect::around(anchor.center(), width + 2.0 * GAP, style.height(&text, width) + GAP);
        rect.x = rect.x.min(room.right() - rect.w).max(room.x);
        rect.y =
            if anchor.y - GAP - rect.h >= room.y { anchor.y - GAP - rect.h } else { anchor.bottom() + GAP };
        screen.canvas.fill(rect, 7.0, screen.theme.ink);
        // A screen reader expects everything to be in a landmark or a dialog.
        let front = screen.front();
        screen.declare(Role::Tooltip, "tooltip", &text, rect).parent = Some(front);
        screen.canvas.paragraph(rect.inset_by(GAP, 0.0), style, &text);
    }
}
