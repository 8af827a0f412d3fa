//! Moves scrolls: by the wheel, a drag or a key, and to keep the focus in view.

use super::input::Key;
use super::node::Role;
use super::state::Ui;
use super::theme::GAP;

/// How far an arrow key scrolls.
const LINE: f32 = 48.0;

impl<A: Copy + PartialEq> Ui<A> {
    pub(super) fn scroll_to(&mut self, index: usize, offset: f32) {
        let node = &self.screen.nodes[index];
        let (id, offset) = (node.id, offset.min(node.hidden_height()).max(0.0));
        self.screen.attention.scrolls.retain(|&(scroll, _)| scroll != id);
        self.screen.attention.scrolls.push((id, offset));
    }

    pub(super) fn scroll_by(&mut self, index: usize, pixels: f32) {
        self.scroll_to(index, self.screen.attention.scroll_of(self.screen.nodes[index].id) + pixels);
    }

    /// The innermost scroll that holds `nodes[index]` and has somewhere to go.
    pub(super) fn scroll_around(&self, index: usize) -> Option<usize> {
        let nodes = &self.screen.nodes;
        self.screen
            .lineage(index)
            .find(|&index| nodes[index].role == Role::Scroll && nodes[index].is_focusable())
    }

    /// Reveals the focus, and pulls back a scroll whose contents have shrunk. Tells whether any moved.
    pub(super) fn settle_scrolls(&mut self) -> bool {
        let mut scrolls = std::mem::take(&mut self.screen.attention.scrolls);
        scrolls.retain(|&(scroll, _)| self.screen.find(scroll).is_some());
        self.screen.attention.scrolls = scrolls;

        let revealed = self.focused().filter(|_| std::mem::take(&mut self.must_reveal));
        let mut moved = false;
        for index in 0..self.screen.nodes.len() {
            let node = &self.screen.nodes[index];
            if node.role == Role::Scroll {
                let (id, window, shown) = (node.id, node.rect.inset(GAP), node.range[0]);
                let inside = revealed.filter(|&focus| focus != index && self.screen.is_inside(focus, index));
                let shift = inside.map(|focus| self.screen.nodes[focus].rect).map_or(0.0, |rect| {
                    (rect.bottom() - window.bottom()).max(0.0).min(rect.y - window.y).round()
                });
                self.scroll_by(index, shift);
                moved |= self.screen.attention.scroll_of(id) != shown;
            }
        }
        moved
    }

    /// Moves the scroll that the focus is in or, on a screen with no grid, the last one.
    pub(super) fn scroll_by_key(&mut self, key: Key) -> bool {
        let nodes = &self.screen.nodes;
        let has_grid = self.tab_stops().any(|index| nodes[index].role == Role::Grid);
        let any = || self.tab_stops().rfind(|&index| nodes[index].role == Role::Scroll && !has_grid);
        let Some(index) = self.focused().and_then(|focus| self.scroll_around(focus)).or_else(any) else {
            return false;
        };
        let (page, all) = (nodes[index].rect.h * 0.85, nodes[index].range[1]);
        let pixels = match key {
            Key::Up => -LINE,
            Key::Down => LINE,
            Key::PageUp => -page,
            Key::PageDown => page,
            Key::Home => -all,
            Key::End => all,
            _ => return false,
        };
        self.scroll_by(index, pixels.round());
        true
    }
}
