//! Buttons and chips, and the rows that hold them and wrap.

use std::fmt::Display;

use super::geometry::{Rect, vec2};
use super::node::{Node, Role};
use super::screen::Screen;
use super::text::TextStyle;
use super::theme::{Color, GAP, TARGET};
use crate::art::{Picture, icons};

const ITEM_GAP: f32 = 6.0;

/// How a row uses spare width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    /// Leaves it at the right.
    Start,
    /// Leaves it on both sides.
    Center,
    /// Shares it among the items.
    Fill,
}

/// A button or a chip, waiting for its row to be laid out.
#[derive(Clone, Debug)]
pub struct Item<A> {
    node: Node<A>,
    key: String,
    caption: String,
    icon: Option<Picture>,
    primary: bool,
    ink: Option<Color>,
    margin: f32,
    /// Words that it leaves room for.
    widest: &'static str,
}

impl<A> Item<A> {
    /// Shows a picture before the words.
    pub fn icon(&mut self, icon: Picture) -> &mut Self {
        self.icon = Some(icon);
        self
    }

    /// Shows `caption` in place of the label, which must contain it.
    pub fn caption(&mut self, caption: &str) -> &mut Self {
        self.caption = caption.into();
        self.node.wordless = caption.is_empty();
        self
    }

    /// Shows only a picture. The label becomes its tooltip.
    pub fn only(&mut self, icon: Picture) -> &mut Self {
        self.icon(icon).caption("")
    }

    /// Keeps its identity, and so the focus, when its label changes.
    pub fn key(&mut self, key: &str) -> &mut Self {
        self.key = key.into();
        self
    }

    /// Makes it the main button, which also takes the focus when its screen opens.
    pub fn primary(&mut self, primary: bool) -> &mut Self {
        (self.primary, self.node.preferred) = (primary, primary);
        self
    }

    /// Shows it as pressed in, or not: for a mode, or one of a set of choices.
    pub fn chosen(&mut self, chosen: bool) -> &mut Self {
        self.node.chosen = Some(chosen);
        self
    }

    /// Makes it a switch that shows whether it is on by its icon too.
    pub fn switch(&mut self, on: bool) -> &mut Self {
        self.chosen(on).icon(if on { icons::CHECK } else { icons::BOX })
    }

    /// Gives it a key that presses it from anywhere.
    pub fn shortcut(&mut self, key: Option<char>) -> &mut Self {
        self.node.shortcut = key;
        self
    }

    /// Says more about it, in its tooltip.
    pub fn hint(&mut self, hint: &str) -> &mut Self {
        if !self.node.unavailable {
            self.node.description = hint.into();
        }
        self
    }

    /// Makes it unavailable for `reason` if `refused`. The first reason given stands.
    pub fn unless(&mut self, refused: bool, reason: &str) -> &mut Self {
        if refused {
            self.hint(reason).node.unavailable = true;
        }
        self
    }

    /// Makes it unavailable if `verdict` is a refusal, which gives the reason.
    pub fn checked(&mut self, verdict: Result<(), impl Display>) -> &mut Self {
        match verdict {
            Ok(()) => self,
            Err(refusal) => self.unless(true, &refusal.to_string()),
        }
    }

    /// Sets the color of a chip's words.
    pub fn ink(&mut self, color: Color) -> &mut Self {
        self.ink = Some(color);
        self
    }

    /// Leaves this much more room around it.
    pub fn margin(&mut self, margin: f32) -> &mut Self {
        self.margin = margin;
        self
    }

    /// Makes it wide enough for `words`, so that it keeps still when its own change.
    pub fn at_least(&mut self, words: &'static str) -> &mut Self {
        self.widest = words;
        self
    }

    fn is_button(&self) -> bool {
        self.node.role == Role::Button
    }
}

impl<A: Copy> Screen<A> {
    /// Adds a button to the row in the making.
    pub fn button(&mut self, label: &str, action: A) -> &mut Item<A> {
        let item = self.chip(label).key(label);
        (item.node.role, item.node.action) = (Role::Button, Some(action));
        item
    }

    /// Adds a short text to the row in the making.
    pub fn chip(&mut self, label: &str) -> &mut Item<A> {
        let node = Node::new(Role::Text, label);
        self.pending.push_mut(Item {
            node,
            key: String::new(),
            caption: label.into(),
            icon: None,
            primary: false,
            ink: None,
            margin: 0.0,
            widest: "",
        })
    }

    fn item_style(&self) -> TextStyle {
        self.body().bold()
    }

    /// The room that an item takes beside its words: its icon, and the padding on both sides.
    fn trimmings(&self, item: &Item<A>) -> (f32, f32) {
        let spacing = if item.caption.is_empty() { 0.0 } else { 5.0 };
        let icon = item.icon.map_or(0.0, |icon| self.icon_size(item, icon) + spacing);
        (icon, if item.is_button() { 20.0 } else { 4.0 })
    }

    fn icon_size(&self, item: &Item<A>, icon: Picture) -> f32 {
        match (item.is_button(), icon.bounds()[2] > 13.0 || icon.bounds()[1] < -13.0) {
            (_, true) => 28.0,
            (true, false) => 20.0,
            (false, false) => self.item_style().size + 4.0,
        }
    }

    fn item_width(&self, item: &Item<A>) -> f32 {
        let (icon, padding) = self.trimmings(item);
        let width = icon
            + padding
            + item.margin
            + self.item_style().width(&item.caption).max(self.item_style().width(item.widest));
        match (item.is_button(), item.caption.is_empty()) {
            (true, true) => TARGET,
            (true, false) => width.max(TARGET),
            (false, _) => width,
        }
    }

    fn item_height(&self, item: &Item<A>, width: f32) -> f32 {
        let (icon, padding) = self.trimmings(item);
        let words = self.item_style().height(&item.caption, width - icon - padding);
        if item.is_button() { (words + 14.0).max(TARGET) } else { words.max(icon - 5.0) }
    }

    /// The width that the row in the making needs to stay on one line.
    pub fn row_width(&self) -> f32 {
        self.pending.iter().map(|item| self.item_width(item) + ITEM_GAP).sum::<f32>() - ITEM_GAP
    }

    /// Forgets the row in the making, and returns the width that it would have needed.
    pub fn drop_row(&mut self) -> f32 {
        let width = self.row_width();
        self.pending.clear();
        width
    }

    /// Lays out the row in the making, on as many lines as it needs.
    pub fn row(&mut self, spread: Spread) {
        let (mut items, room) = (std::mem::take(&mut self.pending).into_iter(), self.column.w);
        while items.len() > 0 {
            let (mut widths, mut spare) = (Vec::new(), room + ITEM_GAP);
            for item in items.as_slice() {
                let width = self.item_width(item).min(room);
                if width + ITEM_GAP > spare + 0.01 {
                    break;
                }
                widths.push(width);
                spare -= width + ITEM_GAP;
            }
            // Worded buttons get the spare width if there are any, so that icon buttons stay square.
            let line = &items.as_slice()[..widths.len()];
            let any_worded = line.iter().any(|item| item.is_button() && !item.caption.is_empty());
            let any_chip = line.iter().any(|item| !item.is_button());
            let grows = |item: &Item<A>| match (any_worded, any_chip) {
                (true, _) => item.is_button() && !item.caption.is_empty(),
                (false, true) => !item.is_button(),
                (false, false) => true,
            };
            let growers = line.iter().filter(|item| grows(item)).count();
            let mut height: f32 = 0.0;
            for (item, width) in line.iter().zip(&mut widths) {
                if spread == Spread::Fill && grows(item) {
                    *width += spare / growers as f32;
                }
                height = height.max(self.item_height(item, *width));
            }
            let mut strip = self.take(height);
            strip.cut_left(if spread == Spread::Center { spare / 2.0 } else { 0.0 });
            for (width, item) in widths.into_iter().zip(&mut items) {
                self.lay(item, strip.cut_left(width));
                strip.cut_left(ITEM_GAP);
            }
            self.space(if items.len() == 0 { 0.0 } else { ITEM_GAP - GAP });
        }
    }

    /// Lays out the latest item alone in `rect`.
    pub fn place(&mut self, rect: Rect) {
        let item = self.pending.pop().expect("an item to place");
        self.lay(item, rect);
    }

    /// Lays out the latest button with a blank face. Returns that face and its ink, for the caller to fill.
    pub fn tile(&mut self, rect: Rect) -> (Rect, Color) {
        let Item { node, key, primary, .. } = self.pending.pop().expect("a button to place");
        let index = self.add(node, &key, rect);
        self.button_face(index, primary)
    }

    fn lay(&mut self, item: Item<A>, rect: Rect) {
        let ((icon_room, padding), is_button) = (self.trimmings(&item), item.is_button());
        let icon = item.icon.map(|icon| (icon, self.icon_size(&item, icon)));
        let index = self.add(item.node, &item.key, rect);
        if !self.shows(rect) {
            return;
        }
        let (face, ink) = match is_button {
            true => self.button_face(index, item.primary),
            false => (rect, item.ink.unwrap_or(self.theme.ink)),
        };
        let style = self.item_style().colored(ink);
        let words = style.width(&item.caption).min(rect.w - icon_room - padding).max(0.0);
        let lead =
            if is_button || item.icon.is_none() { (face.w - icon_room - words) / 2.0 } else { padding / 2.0 };
        let left = face.x + lead;
        if let Some((icon, size)) = icon {
            self.canvas.icon(icon, vec2(left + size / 2.0, face.center().y), size, ink);
        }
        self.write(Rect { x: left + icon_room, w: words, ..face }, style.centered(), &item.caption);
    }

    /// A button stands on a darker lip, and sinks onto it when held or chosen.
    fn button_face(&mut self, index: usize, primary: bool) -> (Rect, Color) {
        const RADIUS: f32 = 10.0;
        const LIP: f32 = 3.0;
        let (theme, Node { id, rect, unavailable, chosen, .. }) = (self.theme, &self.nodes[index]);
        let (rect, chosen) = (*rect, *chosen == Some(true));
        let (hovered, held) = (self.attention.hovered == Some(*id), self.attention.held == Some(*id));
        if *unavailable && !chosen {
            self.canvas.fill(rect, RADIUS, theme.shade);
            self.canvas.outline(rect, RADIUS, 1.0, theme.line);
            return (rect, theme.muted);
        }
        let (color, ink) = match (chosen, primary) {
            (true, _) => (theme.accent, theme.card),
            (false, true) => (theme.gold, theme.ink),
            (false, false) => (theme.card, theme.ink),
        };
        let mut face = rect.inset(1.0);
        if chosen || held {
            face.cut_top(LIP - 1.0)
        } else {
            face.cut_bottom(LIP + 1.0)
        };
        let light = if primary {
            theme.card
        } else if chosen {
            theme.ink
        } else {
            theme.gold
        };
        self.canvas.fill(
            rect.inset(1.0),
            RADIUS,
            color.mixed(Color::hex(0x8a4a1c), if chosen { 0.0 } else { 0.35 }),
        );
        self.canvas.fill(face, RADIUS - 1.0, color.mixed(light, if hovered { 0.28 } else { 0.0 }));
        self.canvas.outline(rect, RADIUS, 2.0, theme.ink);
        (face, ink)
    }
}
