//! The note beside a button: its name, its hint and its key, or why it is unavailable.

use super::geometry::{Rect, bounded};
use super::node::{Node, Role};
use super::state::Ui;
use super::theme::GAP;

impl<A: Copy + PartialEq> Ui<A> {
    pub(super) fn stop_explaining(&mut self) {
        self.explaining = None;
    }

    pub(super) fn hush_tooltip(&mut self) {
        self.hushed = self.tooltip_owner().map(|index| self.screen.nodes[index].id);
    }

    fn tooltip_owner(&self) -> Option<usize> {
        let attention = &self.screen.attention;
        let id = self.explaining.or(if self.keyboard { attention.focus } else { attention.hovered })?;
        self.screen.find(id).filter(|&index| self.screen.nodes[index].role == Role::Button)
    }

    pub(super) fn draw_tooltip(&mut self) {
        let owner = self.tooltip_owner().map(|index| &self.screen.nodes[index]);
        self.hushed = self.hushed.filter(|&id| owner.is_some_and(|node| node.id == id));
        let Some(node) = owner.filter(|node| self.hushed.is_none() && !node.visible().is_empty()) else {
            return;
        };
        let text = words(node);
        if text.is_empty() {
            return;
        }
        let (anchor, room) = (node.visible(), self.screen.window.inset(4.0));
        let screen = &mut self.screen;
        let style = screen.small().colored(screen.theme.card);
        let width = style.width(&text).min(260.0 * screen.text_scale).min(room.w - 2.0 * GAP);
        let mut rect = Rect::around(anchor.center(), width + 2.0 * GAP, style.height(&text, width) + GAP);
        rect.x = bounded(rect.x, room.x, room.right() - rect.w);
        rect.y =
            if anchor.y - GAP - rect.h >= room.y { anchor.y - GAP - rect.h } else { anchor.bottom() + GAP };
        screen.canvas.fill(rect, 7.0, screen.theme.ink);
        // A screen reader expects everything to be in a landmark or a dialog.
        let front = screen.front();
        screen.declare(Role::Tooltip, "tooltip", &text, rect).parent = Some(front);
        screen.canvas.paragraph(rect.inset_by(GAP, 0.0), style, &text);
    }
}

/// What the tooltip of `node` says, which may be nothing.
fn words<A>(node: &Node<A>) -> String {
    let mut text = String::from(if node.wordless && !node.unavailable { &node.label } else { "" });
    if !text.is_empty() && !node.description.is_empty() {
        text += ": ";
    }
    text += &node.description;
    if let Some(key) = node.shortcut.filter(|_| !node.unavailable && !text.is_empty()) {
        text += &format!(" ({})", key.to_ascii_uppercase());
    }
    text
}
