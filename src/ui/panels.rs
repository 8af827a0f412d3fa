//! Containers that can be seen: panels, cards, columns, scrolls and dialogs.

use super::geometry::Rect;
use super::node::Role;
use super::screen::{Contents, Screen};
use super::theme::{Color, GAP, PAD, TARGET};
use crate::art::icons;

const PANEL_RADIUS: f32 = 14.0;

impl<A: Copy> Screen<A> {
    /// Draws a sheet of paper that lies on the scenery.
    pub fn panel(&mut self, rect: Rect) {
        self.canvas.outline(rect.moved(0.0, 4.0), PANEL_RADIUS, 8.0, Color::OUTLINE.faded(0.25));
        self.canvas.fill(rect.inset(1.0), PANEL_RADIUS, self.theme.paper);
        self.canvas.outline(rect, PANEL_RADIUS, 2.0, self.theme.ink);
    }

    /// Draws a sheet of paper that runs off each edge of the window that `rect` touches.
    pub fn edge_panel(&mut self, rect: Rect) {
        let bleed = |touches: bool| if touches { PANEL_RADIUS + 4.0 } else { 0.0 };
        let (left, top) = (bleed(rect.x < 1.0), bleed(rect.y < 1.0));
        let (right, bottom) =
            (bleed(rect.right() > self.window.w - 1.0), bleed(rect.bottom() > self.window.h - 1.0));
        self.panel(Rect::new(rect.x - left, rect.y - top, rect.w + left + right, rect.h + top + bottom));
    }

    /// A light card in the column. One with a `title` is a region under that heading.
    pub fn card(&mut self, title: &str, padding: f32, contents: Contents<A>) {
        let role = if title.is_empty() { Role::Group } else { Role::Region };
        self.section(role, title, title, &mut |ui| {
            // Its height is known only afterward, so its background is drawn then and moved behind.
            let first = ui.canvas.shapes.len();
            let height = ui.within(ui.column.inset(padding), &mut |ui| {
                ui.heading(title);
                contents(ui);
            });
            let rect = ui.take(height + 2.0 * padding);
            ui.canvas.fill(rect, 12.0, ui.theme.card);
            ui.canvas.outline(rect, 12.0, 1.0, ui.theme.line);
            ui.canvas.shapes[first..].rotate_right(2);
        });
    }

    /// Side by side, in these shares of the width. `contents` is given each column's number.
    pub fn columns(&mut self, shares: &[f32], gap: f32, contents: &mut dyn FnMut(&mut Screen<A>, usize)) {
        let (mut rest, mut height) = (self.column, 0.0_f32);
        let unit = (rest.w - gap * (shares.len() - 1) as f32) / shares.iter().sum::<f32>();
        for (index, share) in shares.iter().enumerate() {
            height = height.max(self.within(rest.cut_left(share * unit), &mut |ui| contents(ui, index)));
            rest.cut_left(gap);
        }
        self.take(height);
    }

    /// Equal tiles at least `least_width` wide, in as many rows as they need.
    pub fn tiles(
        &mut self,
        count: usize,
        least_width: f32,
        height: f32,
        tile: &mut dyn FnMut(&mut Screen<A>, usize, Rect),
    ) {
        const SEAM: f32 = 4.0;
        let across = (((self.column.w + SEAM) / (least_width + SEAM)) as usize).max(1);
        let pitch = (self.column.w + SEAM) / across as f32;
        let area = self.take((count.div_ceil(across) as f32 * (height + SEAM) - SEAM).max(0.0));
        for index in 0..count {
            let (x, y) = ((index % across) as f32 * pitch, (index / across) as f32 * (height + SEAM));
            tile(self, index, Rect::new(area.x + x, area.y + y, pitch - SEAM, height));
        }
    }

    /// A window at `rect` onto `contents`, which are laid out with `padding` around them.
    pub fn scroll(&mut self, label: &str, rect: Rect, padding: f32, contents: Contents<A>) {
        let index = self.nodes.len();
        self.container(Role::Scroll, label, label, rect, &mut |ui| {
            let offset = ui.attention.scroll_of(ui.nodes[index].id);
            let mut height = 0.0;
            let inner = rect.moved(0.0, -ui.canvas.snap(offset)).inset(padding);
            ui.clipped(rect, &mut |ui| height = ui.within(inner, contents) + 2.0 * padding);
            ui.nodes[index].range = [offset, height];
            if ui.nodes[index].hidden_height() > 0.0 {
                let track = Rect::new(rect.right() - 6.0, rect.y + 4.0, 4.0, rect.h - 8.0);
                let thumb = (track.h * rect.h / height).max(24.0);
                let top = track.y + (track.h - thumb) * (offset / (height - rect.h)).min(1.0);
                ui.canvas.fill(Rect { y: top, h: thumb, ..track }, 2.0, ui.theme.muted.faded(0.6));
            }
        });
    }

    /// A panel over everything else that holds the focus. `close` is what its corner button does.
    pub fn dialog(&mut self, title: &str, width: f32, close: A, contents: Contents<A>) {
        let room = self.window.inset(GAP);
        let width = (width * self.text_scale).min(room.w);
        let style = if room.h < 400.0 || width < 420.0 { self.large() } else { self.huge() };
        let head_height = style.height(title, width - TARGET - 2.0 * PAD).max(TARGET) + GAP;
        let body_height = self.measure(width - 2.0 * PAD, contents) + 2.0 * PAD;
        let rect = Rect::around(room.center(), width, (head_height + body_height).min(room.h).ceil());

        self.canvas.fill(self.window, 0.0, Color::OUTLINE.faded(0.55));
        self.panel(rect);
        self.container(Role::Dialog, title, title, rect, &mut |ui| {
            let mut body = rect;
            let mut head = body.cut_top(head_height).inset_by(GAP, 0.0);
            head.cut_top(GAP);
            let corner = Rect { h: TARGET, ..head.cut_right(TARGET) };
            ui.text_in(Role::Heading, head.inset_by(PAD - GAP, 0.0), style, title);
            ui.button("Close", close).only(icons::CLOSE);
            ui.place(corner);
            ui.scroll("Contents", body.inset(2.0), PAD - 2.0, contents);
        });
    }
}
