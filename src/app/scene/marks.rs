//! What is drawn on the ground to explain: plots, ranges, covered road and the flyers' way.

use super::Scene;
use super::ground::ROAD;
use super::view::{View, units};
use crate::sim::{Length, Rules, Span};
use crate::ui::{Canvas, Color, Vec2};

/// The color of what is selected.
pub const CHOSEN: Color = Color::hex(0xffd95e);

impl Scene {
    /// A frame around the plot at `center`.
    pub fn mark_plot(canvas: &mut Canvas, view: View, center: Vec2, color: Color) {
        let (plot, radius) = (view.plot(center), view.cell * 0.18);
        canvas.outline(plot.inset(-1.5), radius + 1.5, 5.5, Color::OUTLINE.faded(0.8));
        canvas.outline(plot, radius, 2.5, color);
    }

    /// A circle of `range` around `center`.
    pub fn mark_range(canvas: &mut Canvas, view: View, center: Vec2, range: Length, color: Color) {
        let radius = view.pixels(range);
        canvas.disc(center, radius, color.faded(0.16));
        canvas.ring(center, radius + 1.5, 4.5, Color::OUTLINE.faded(0.45));
        canvas.ring(center, radius + 0.5, 2.5, color);
    }

    /// Lights up a stretch of road, or dots a stretch of the flyers' way. `color` must be opaque.
    pub fn mark_span(&self, canvas: &mut Canvas, view: View, rules: &Rules, span: Span, color: Color) {
        let track = &self.tracks[span.route.index()];
        let (from, to) = (units(span.from), units(span.to));
        if rules.route(span.route).airborne() {
            let spacing = (0.35 * view.cell).max(8.0) / view.scale;
            for index in (from / spacing).ceil() as u32..=(to / spacing) as u32 {
                let at = view.screen(track.place(index as f32 * spacing).0);
                canvas.disc(at, 0.05 * view.cell + 1.5, Color::OUTLINE.faded(0.6));
                canvas.disc(at, 0.05 * view.cell, color);
            }
            return;
        }
        let points = track.trace(from, to, 6);
        for (width, color) in [
            (ROAD * 0.3 * view.cell + 3.0, color.mixed(Color::OUTLINE, 0.4)),
            (ROAD * 0.3 * view.cell, color),
        ] {
            points
                .windows(2)
                .for_each(|pair| canvas.line(view.screen(pair[0]), view.screen(pair[1]), width, color));
        }
    }
}
