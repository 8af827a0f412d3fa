//! One entry in the description of a screen.

use super::geometry::Rect;

/// Names a node from frame to frame. It comes from the node's key and those of its ancestors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Id(pub u32);

impl Id {
    pub(super) fn child(self, key: &[u8]) -> Id {
        let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193).rotate_left(5);
        Id(key.iter().fold(self.0 ^ 0x811c_9dc5, mix).max(1))
    }
}

/// What a node is. The page picks its HTML element by this, in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "those without a note are the ARIA roles of the same names")]
pub enum Role {
    #[default]
    Text,
    /// The screen's main heading.
    Title,
    Heading,
    Image,
    Button,
    Slider,
    /// A line of text to type in.
    Field,
    /// The board: one Tab stop that takes gestures and arrow keys.
    Grid,
    /// The cell of a grid that its cursor is on.
    Cursor,
    Main,
    Region,
    Group,
    Dialog,
    /// A window onto something taller.
    Scroll,
    Table,
    Row,
    ColumnHeader,
    Cell,
    Tooltip,
    /// Holds what a screen reader should say next. It is never drawn.
    Live,
    /// Part of a picture that takes gestures. A button does the same, so Tab and the page skip it.
    Hotspot,
}

/// A control, a text, or a container of others. `A` is what the game's controls do.
#[derive(Clone, Debug, PartialEq)]
pub struct Node<A> {
    /// Its name from frame to frame.
    pub id: Id,
    /// The container that it is in, as an index into the screen's nodes.
    pub parent: Option<usize>,
    /// What it is.
    pub role: Role,
    /// Its text, or its accessible name.
    pub label: String,
    /// Where it is on the screen.
    pub rect: Rect,
    /// The part of the screen that it can show in.
    pub clip: Rect,
    /// What using it does.
    pub action: Option<A>,
    /// Why it is unavailable, or else more about it.
    pub description: String,
    /// Whether using it is refused.
    pub unavailable: bool,
    /// Whether it is switched on, for a button that can be.
    pub chosen: Option<bool>,
    /// The key that presses it from anywhere.
    pub shortcut: Option<char>,
    /// A slider's value and its most, or a scroll's offset and the height of its contents.
    pub range: [f32; 2],
    /// A field's text, or a slider's value in words.
    pub value: String,
    /// Whether the focus goes here when its screen or dialog opens.
    pub preferred: bool,
    /// Whether its tooltip should name it, because it shows only a picture.
    pub wordless: bool,
    /// The font size, if the browser is to draw its text: a field's, or one in a script that the game lacks.
    pub foreign: Option<f32>,
}

impl<A> Node<A> {
    pub(super) fn new(role: Role, label: &str) -> Node<A> {
        Node {
            id: Id::default(),
            parent: None,
            role,
            label: label.into(),
            rect: Rect::default(),
            clip: Rect::default(),
            action: None,
            description: String::new(),
            unavailable: false,
            chosen: None,
            shortcut: None,
            range: [0.0; 2],
            value: String::new(),
            preferred: false,
            wordless: false,
            foreign: None,
        }
    }

    /// Whether Tab stops here. A scroll with more to show is a stop, so that keys can move it.
    pub fn is_focusable(&self) -> bool {
        self.action.is_some() && self.role != Role::Hotspot
            || self.role == Role::Scroll && self.hidden_height() > 0.0
    }

    /// How far a scroll can move.
    pub(super) fn hidden_height(&self) -> f32 {
        (self.range[1] - self.rect.h).floor().max(0.0)
    }

    /// The part of it that can be seen.
    pub fn visible(&self) -> Rect {
        self.rect.within(self.clip)
    }
}
