//! Immediate-mode controls, layout, focus and gestures. It knows neither the game nor macroquad.
//!
//! Each frame the game declares a [`Screen`]: a list of nodes, and the shapes that show them. That
//! one description is painted, gives the Tab order and the hit tests, is mirrored into the web page,
//! and is what tests press by label. [`Ui`] holds what lasts between frames, and turns each
//! [`Input`] into a [`Signal`].

mod canvas;
mod controls;
mod focus;
mod geometry;
mod input;
mod items;
mod keys;
mod mirror;
mod motion;
mod node;
mod panels;
mod pointer;
mod screen;
mod scrolling;
mod state;
mod table;
mod text;
mod theme;
mod tooltip;

pub use canvas::{Canvas, Edge, Form, Pose, Shape};
pub use geometry::{Rect, Vec2, bounded, vec2};
pub use input::{Device, Gesture, Input, Key, Motion, Signal};
pub use items::{Item, Spread};
pub use mirror::Mirror;
pub use node::{Id, Node, Role};
pub use screen::{Contents, Screen, Viewport};
pub use state::Ui;
pub use text::{Align, TextStyle};
pub use theme::{Color, GAP, PAD, TARGET, Theme};
