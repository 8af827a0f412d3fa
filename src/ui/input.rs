//! What comes in from the player, and what the interface makes of it.

use super::geometry::Vec2;
use super::node::Id;

/// One thing that the player did.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A mouse button or a finger, at a point.
    Pointer(Device, Motion, Vec2),
    /// The wheel turned at a point, by this many pixels downward.
    Wheel(Vec2, f32),
    /// A key.
    Key(Key),
    /// Text from the clipboard.
    Paste(String),
    /// The window lost the keyboard or the pointer, so nothing is held any more.
    Release,
    /// The browser pressed a button. This and those below come from the page's own controls.
    Press(Id),
    /// The browser moved the focus, and tells whether it would show a ring.
    Focus(Id, bool),
    /// The browser scrolled to an offset, or moved a slider to a value.
    Set(Id, f32),
    /// The browser changed a field's text.
    Edit(Id, String),
}

/// What points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// The mouse, and its left button.
    Mouse,
    /// The mouse's right button.
    Secondary,
    /// A finger, by number.
    Touch(u32),
}

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Went down.
    Down,
    /// Moved, down or not.
    Move,
    /// Came up.
    Up,
}

/// A key by its meaning, so that shortcuts follow the keyboard's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the keys of the same names")]
pub enum Key {
    /// A typed character, the space included.
    Char(char),
    Tab,
    /// Shift+Tab.
    BackTab,
    Enter,
    Escape,
    Backspace,
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    /// Ctrl+Z.
    Undo,
    /// Ctrl+Y, or Ctrl+Shift+Z.
    Redo,
}

/// What the game has to act on. `A` is the action of the control concerned.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal<A> {
    /// A button was pressed.
    Press(A),
    /// An unavailable button was pressed, and this is why it does nothing.
    Refused(String),
    /// A slider was moved to a value.
    Slide(A, u32),
    /// A field's text changed.
    Edit(A, String),
    /// Something was done on a grid.
    Gesture(A, Gesture),
    /// A key that no control took.
    Key(Key),
}

/// What can be done on a grid. One press gives a tap or a drag, never both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A press and release in one place.
    Tap(Device, Vec2),
    /// A held pointer moved between two points. The flag marks the first move of a drag.
    Drag(Device, [Vec2; 2], bool),
    /// A pinch or the wheel took one point to another, and scaled by a factor about it.
    Zoom([Vec2; 2], f32),
    /// An arrow key, as a direction.
    Arrow(Vec2),
    /// The Enter key.
    Enter,
}
