//! Sliders, progress bars, text fields and the grid.

use super::geometry::{Rect, Vec2, bounded, vec2};
use super::node::{Node, Role};
use super::screen::{Contents, Screen};
use super::theme::{GAP, TARGET};

const THUMB_RADIUS: f32 = 11.0;

impl<A> Node<A> {
    /// The line that a slider's thumb moves along.
    pub fn track(&self) -> Rect {
        Rect::around(self.rect.center(), self.rect.w - 2.0 * THUMB_RADIUS, 8.0)
    }

    pub(super) fn value_at(&self, point: Vec2) -> u32 {
        let track = self.track();
        (bounded((point.x - track.x) / track.w, 0.0, 1.0) * self.range[1]).round() as u32
    }
}

impl<A: Copy> Screen<A> {
    /// A slider in `rect` at `value` out of `most`, which `words` spells out. `marks` draws on its track.
    pub fn slider(
        &mut self,
        rect: Rect,
        (label, words): (&str, &str),
        [value, most]: [u32; 2],
        action: A,
        marks: &mut dyn FnMut(&mut Screen<A>, Rect),
    ) {
        let node = self.declare(Role::Slider, label, label, rect);
        (node.action, node.range, node.value) = (Some(action), [value as f32, most as f32], words.into());
        let (track, share, theme) = (node.track(), value as f32 / most.max(1) as f32, self.theme);
        self.canvas.fill(track.inset(-1.0), 5.0, theme.card);
        self.canvas.fill(Rect { w: track.w * share, ..track }, 4.0, theme.accent);
        self.canvas.outline(track.inset(-2.0), 6.0, 2.0, theme.ink);
        marks(self, track);
        self.canvas.disc(track.at(share, 0.5), THUMB_RADIUS, theme.ink);
        self.canvas.disc(track.at(share, 0.5), THUMB_RADIUS - 2.0, theme.gold);
    }

    /// A bar in the column that is `percent` full, and never quite empty.
    pub fn progress_bar(&mut self, percent: u32) {
        let bar = self.take(10.0);
        self.canvas.fill(bar, 5.0, self.theme.shade);
        self.canvas.fill(Rect { w: bar.w * (percent + 4) as f32 / 104.0, ..bar }, 5.0, self.theme.accent);
    }

    /// A line to type `text` in, under its label.
    pub fn field(&mut self, label: &str, text: &str, action: A) {
        self.note(label);
        self.space(2.0 - GAP);
        let rect = self.take(TARGET.max(self.body().leading() + GAP));
        self.field_in(rect, label, text, action);
    }

    /// The same in `rect`, with its label left for the caller to show.
    pub fn field_in(&mut self, rect: Rect, label: &str, text: &str, action: A) {
        let (style, theme, native) = (self.body(), self.theme, self.attention.native);
        let node = self.declare(Role::Field, label, label, rect);
        // The browser draws the text of its own input, with its own caret and selection.
        (node.action, node.value, node.foreign) = (Some(action), text.into(), native.then_some(style.size));
        let focused = Some(node.id) == self.attention.focus;
        self.canvas.fill(rect, 8.0, theme.card);
        self.canvas.outline(rect, 8.0, 2.0, theme.ink);
        if !native {
            let inner = rect.inset_by(10.0, 0.0);
            let mut tails = text.char_indices().rev().map(|(index, _)| &text[index..]);
            let shown =
                tails.by_ref().take_while(|tail| style.width(tail) <= inner.w).last().unwrap_or_default();
            self.canvas.text(inner.at(0.0, 0.5), style, shown);
            let caret = inner.at(0.0, 0.5) + vec2(style.width(shown) + 1.0, 0.0);
            self.canvas.fill(
                Rect::around(caret, if focused { 2.0 } else { 0.0 }, style.leading()),
                0.0,
                theme.ink,
            );
        }
    }

    /// A surface in `rect` that takes gestures and arrow keys. `contents` draws it, and may call `cursor`.
    pub fn grid(&mut self, label: &str, rect: Rect, action: A, contents: Contents<A>) -> &mut Node<A> {
        let index = self.container(Role::Grid, label, label, rect, &mut |ui| ui.clipped(rect, contents));
        self.nodes[index].action = Some(action);
        &mut self.nodes[index]
    }

    /// Makes `rect` take taps.
    pub fn hotspot(&mut self, rect: Rect, action: A) {
        self.declare(Role::Hotspot, "", "", rect).action = Some(action);
    }

    /// Tells assistive technology which cell of the open grid the cursor is on, and what is there.
    pub fn cursor(&mut self, key: &str, description: &str, rect: Rect) {
        self.container(Role::Row, key, "", rect, &mut |ui| {
            _ = ui.declare(Role::Cursor, key, description, rect)
        });
    }
}
