//! Type styles, measuring, and breaking text into lines.

use super::canvas::Canvas;
use super::geometry::{Rect, vec2};
use super::theme::Color;
use crate::art::{Font, Weight};

/// Where a line sits in its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// At the left.
    Start,
    /// In the middle.
    Center,
}

/// How text is set. [`Screen`](super::Screen) gives the type scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// In CSS pixels.
    pub size: f32,
    /// Regular or bold.
    pub weight: Weight,
    /// Its ink.
    pub color: Color,
    /// Where each line sits.
    pub align: Align,
}

impl TextStyle {
    /// In bold.
    pub fn bold(self) -> TextStyle {
        TextStyle { weight: Weight::Bold, ..self }
    }

    /// In another ink.
    pub fn colored(self, color: Color) -> TextStyle {
        TextStyle { color, ..self }
    }

    /// Centered.
    pub fn centered(self) -> TextStyle {
        TextStyle { align: Align::Center, ..self }
    }

    /// The height of one line.
    pub fn leading(self) -> f32 {
        (self.size * if self.weight == Weight::Bold { 1.25 } else { 1.36 }).round()
    }

    pub(super) fn cap_height(self) -> f32 {
        self.size * Font::CAP_HEIGHT
    }

    /// The width of `text` on one line, rounded up.
    pub fn width(self, text: &str) -> f32 {
        (self.weight.font().width(text) * self.size).ceil()
    }

    /// The width below which a word of `text` would have to be broken.
    pub(super) fn least_width(self, text: &str) -> f32 {
        text.split(' ').map(|word| self.width(word)).fold(0.0, f32::max)
    }

    /// The height of `text` when wrapped to `width`.
    pub fn height(self, text: &str, width: f32) -> f32 {
        self.lines(text, width).count() as f32 * self.leading()
    }

    /// Breaks at spaces, and inside a word only if it is wider than a whole line.
    fn lines(self, mut rest: &str, width: f32) -> impl Iterator<Item = &str> {
        std::iter::from_fn(move || {
            let length = match self.weight.font().overflow(rest, |end| end * self.size > width + 0.5) {
                Some(overflow) => last_break(rest, overflow).unwrap_or(overflow),
                None => rest.len(),
            };
            let (line, after) = Some(rest).filter(|rest| !rest.is_empty())?.split_at(length);
            rest = after.trim_start_matches(' ');
            Some(line)
        })
    }
}

/// The last space before `limit` that `text` may be broken at.
fn last_break(text: &str, limit: usize) -> Option<usize> {
    (0..limit).rev().filter(|&place| text.as_bytes()[place] == b' ').find(|&place| {
        // An equation stays on one line, and so do seconds and their number.
        let next_word = text[place + 1..].split([' ', ',', '.', ':']).next();
        !text[..place].ends_with('=') && !matches!(next_word, Some("=" | "s"))
    })
}

impl Canvas {
    /// `text` wrapped to the width of `rect`, and centered in its height.
    pub fn paragraph(&mut self, rect: Rect, style: TextStyle, text: &str) {
        let (first, mut height) = (self.shapes.len(), 0.0);
        for line in style.lines(text, rect.w) {
            match style.align {
                Align::Start => self.text(vec2(rect.x, height), style, line),
                Align::Center => self.label(vec2(rect.center().x, height), style, line),
            }
            height += style.leading();
        }
        for line in &mut self.shapes[first..] {
            line.pose.origin.y += rect.y + (rect.h - height + style.leading()) / 2.0;
        }
    }
}
