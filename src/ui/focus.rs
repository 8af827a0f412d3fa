//! Keeps the focus somewhere sensible as the screen changes, and keeps it in view.

use super::input::Key;
use super::node::Role;
use super::state::Ui;
use super::theme::GAP;

const LINE: f32 = 48.0;

impl<A: Copy + PartialEq> Ui<A> {
    fn tab_stops(&self) -> impl DoubleEndedIterator<Item = usize> + '_ {
        (self.screen.front()..self.screen.nodes.len())
            .filter(|&index| self.screen.nodes[index].is_focusable())
    }

    pub(super) fn move_focus(&mut self, index: Option<usize>, reveal: bool) {
        self.screen.attention.focus = index.map(|index| self.screen.nodes[index].id);
        self.focus_place = index.unwrap_or(0);
        self.must_reveal = reveal;
        self.stop_explaining();
    }

    pub(super) fn tab(&mut self, backward: bool) {
        let here = self.focused();
        let next = match backward {
            false => self.tab_stops().find(|&index| Some(index) > here).or(self.tab_stops().next()),
            true => self.tab_stops().rfind(|&index| Some(index) < here).or(self.tab_stops().next_back()),
        };
        self.move_focus(next, true);
    }

    /// A new screen or dialog takes the focus, a closed dialog gives it back, and a control that
    /// goes passes it to a neighbor. Tells whether it moved.
    pub(super) fn settle_focus(&mut self) -> bool {
        let before = self.focus();
        let Some(front) = self.screen.nodes.get(self.screen.front()) else { return false };
        let mut opened = false;
        match self.layers.iter().position(|layer| layer.0 == front.id) {
            Some(depth) => {
                if let Some(&(_, held)) = self.layers.get(depth + 1) {
                    self.screen.attention.focus = held;
                }
                self.layers.truncate(depth + 1);
            }
            None => {
                // The first screen leaves the focus alone, as any web page does.
                opened = !self.layers.is_empty();
                if front.role != Role::Dialog {
                    self.layers.clear();
                }
                self.layers.push((front.id, before));
            }
        }

        let nodes = &self.screen.nodes;
        let first = |test: &dyn Fn(usize) -> bool| self.tab_stops().find(|&index| test(index));
        let wanted = first(&|index| self.wanted_focus.is_some() && nodes[index].action == self.wanted_focus);
        let kept = first(&|index| Some(nodes[index].id) == self.focus());
        let preferred = || first(&|index| nodes[index].preferred && !nodes[index].unavailable);
        let target = match wanted.or(kept) {
            None if opened => preferred().or_else(|| first(&|index| nodes[index].action.is_some())),
            None if before.is_some() => {
                first(&|index| index >= self.focus_place).or(self.tab_stops().next_back())
            }
            target => target,
        };
        self.wanted_focus = None;
        self.focus_place = target.unwrap_or(0);
        let moved = target.map(|index| self.screen.nodes[index].id) != before;
        if moved {
            self.move_focus(target, self.keyboard);
        }
        moved
    }

    pub(super) fn scroll_to(&mut self, index: usize, offset: f32) {
        let node = &self.screen.nodes[index];
        let (id, offset) = (node.id, offset.min(node.hidden_height()).max(0.0));
        self.screen.attention.scrolls.retain(|scroll| scroll.0 != id);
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
        scrolls.retain(|scroll| self.screen.find(scroll.0).is_some());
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
