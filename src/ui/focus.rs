//! Keeps the focus somewhere sensible as the screen changes.

use super::node::{Id, Role};
use super::state::Ui;

/// A screen, or a dialog over it.
#[derive(Clone, Debug)]
pub(super) struct Layer {
    root: Id,
    /// The focus to give back when it closes.
    opener: Option<Id>,
}

impl<A: Copy + PartialEq> Ui<A> {
    pub(super) fn tab_stops(&self) -> impl DoubleEndedIterator<Item = usize> + '_ {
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
        match self.layers.iter().position(|layer| layer.root == front.id) {
            Some(depth) => {
                if let Some(closed) = self.layers.get(depth + 1) {
                    self.screen.attention.focus = closed.opener;
                }
                self.layers.truncate(depth + 1);
            }
            None => {
                // The first screen leaves the focus alone, as any web page does.
                opened = !self.layers.is_empty();
                if front.role != Role::Dialog {
                    self.layers.clear();
                }
                self.layers.push(Layer { root: front.id, opener: before });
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

    pub(super) fn draw_focus_ring(&mut self) {
        let Some(index) = self.focused().filter(|_| self.keyboard) else { return };
        let (node, theme) = (&self.screen.nodes[index], self.screen.theme);
        // A surface that fills its place has no room for a ring outside it.
        let ring =
            if matches!(node.role, Role::Grid | Role::Scroll) { node.rect } else { node.rect.inset(-4.0) };
        let (clip, window, canvas) = (node.clip, self.screen.window, &mut self.screen.canvas);
        canvas.clip(clip);
        canvas.outline(ring, 13.0, 4.5, theme.card);
        canvas.outline(ring, 13.0, 3.0, theme.focus);
        canvas.clip(window);
    }
}
