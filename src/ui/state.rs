//! What the interface remembers between frames, and how it answers the page's controls.

use super::canvas::Shape;
use super::focus::Layer;
use super::geometry::Vec2;
use super::input::{Input, Signal};
use super::node::{Id, Role};
use super::pointer::Grip;
use super::screen::{Contents, Screen, Viewport};
use super::theme::Theme;

/// Where the player's attention is. Widgets read it as they are declared.
#[derive(Clone, Debug, Default)]
pub(super) struct Attention {
    /// Whether a browser's own controls press buttons, move the focus and scroll.
    pub native: bool,
    pub focus: Option<Id>,
    pub hovered: Option<Id>,
    pub held: Option<Id>,
    pub touched: bool,
    /// The offset of each scroll.
    pub scrolls: Vec<(Id, f32)>,
}

impl Attention {
    pub fn scroll_of(&self, id: Id) -> f32 {
        self.scrolls.iter().find(|&&(scroll, _)| scroll == id).map_or(0.0, |&(_, offset)| offset)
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
    pub(super) explaining: Option<Id>,
    /// A control whose tooltip was dismissed.
    pub(super) hushed: Option<Id>,
    /// The open screen, then its dialogs.
    pub(super) layers: Vec<Layer>,
    pub(super) wanted_focus: Option<A>,
    /// Where the focused node stood in the list, for finding a neighbor if it goes.
    pub(super) focus_place: usize,
    pub(super) must_reveal: bool,
    pub(super) redrawn: bool,
    /// Kept for its memory.
    pub(super) spare_shapes: Vec<Shape>,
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
            redrawn: false,
            spare_shapes: Vec::new(),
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
        (self.screen.theme, self.screen.text_scale, self.redrawn) = (theme, text_scale, false);
        // Focus and scrolling depend on the layout and the layout on them, so it may take more passes.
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
}
