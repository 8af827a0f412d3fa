//! Draws again only what moves.
//!
//! Most frames fall between two steps, when every word and control is as it was.

use super::screen::{Contents, Screen};
use super::state::Ui;

impl<A: Copy> Screen<A> {
    /// Draws something that moves between steps. It must declare no node, and lie in no card.
    pub fn moving(&mut self, draw: Contents<A>) {
        let start = self.canvas.shapes.len();
        draw(self);
        self.motions.push(start..self.canvas.shapes.len());
    }
}

impl<A: Copy> Ui<A> {
    /// Whether the latest frame was only a [`Ui::redraw`], and so has time to spare.
    pub fn was_redrawn(&self) -> bool {
        self.redrawn
    }

    /// Keeps the screen as last described, but has `draw` redo each thing that was [`Screen::moving`], by
    /// number.
    pub fn redraw(&mut self, draw: &mut dyn FnMut(&mut Screen<A>, usize)) {
        self.redrawn = true;
        let screen = &mut self.screen;
        let (motions, mut end) = (std::mem::take(&mut screen.motions), 0);
        std::mem::swap(&mut screen.canvas.shapes, &mut self.spare_shapes);
        screen.canvas.shapes.clear();
        for (number, motion) in motions.into_iter().enumerate() {
            screen.canvas.shapes.extend_from_slice(&self.spare_shapes[end..motion.start]);
            screen.moving(&mut |screen| draw(screen, number));
            end = motion.end;
        }
        screen.canvas.shapes.extend_from_slice(&self.spare_shapes[end..]);
    }
}
