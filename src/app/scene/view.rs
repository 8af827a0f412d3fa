//! Maps a level's own coordinates onto the screen. Scaling never changes the former.

use crate::content::Level;
use crate::sim::{Length, Point, UNIT};
use crate::ui::{Pose, Rect, Vec2, bounded, vec2};

/// A cell's size in the art.
const ART_CELL: f32 = 64.0;
const LARGEST_ZOOMED_CELL: f32 = 128.0;
/// The factor by which one press of + or − zooms.
const ZOOM_STEP: f32 = 1.3;

/// A length in cells or logical pixels.
pub fn units(length: Length) -> f32 {
    length as f32 / UNIT as f32
}

/// A position in cells or logical pixels.
pub fn world(point: Point) -> Vec2 {
    vec2(units(point.x), units(point.y))
}

/// The size of a tower's plot. A field has no cells, so it is given nine along its longer side.
pub fn nominal_cell(level: &Level) -> f32 {
    let size = world(level.ground.size());
    if level.ground.board().is_some() { 1.0 } else { size.x.max(size.y) / 9.0 }
}

/// How far the player has zoomed and panned from the view that fits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    zoom: f32,
    pan: Vec2,
}

/// Where a level is on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    /// The part of the screen that shows it.
    pub area: Rect,
    /// The part of that which no panel covers.
    pub frame: Rect,
    /// The board or field itself.
    pub bounds: Rect,
    /// Pixels to a cell or logical pixel.
    pub scale: f32,
    /// Pixels across a tower's plot.
    pub cell: f32,
    /// Whether it is turned a quarter clockwise, to suit a tall screen. Pictures stay upright.
    pub turned: bool,
    /// The cell size that pictures are rasterized for. It moves in strides, or a pinch would redraw them all.
    raster_cell: f32,
}

impl Camera {
    /// Shows everything.
    pub const FIT: Camera = Camera { zoom: 1.0, pan: vec2(0.0, 0.0) };

    /// Whether it shows less than everything.
    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// Shows `level` in `area`, fitted to `frame`. Zoom and pan are first pulled back within bounds.
    pub fn view(&mut self, level: &Level, area: Rect, frame: Rect) -> View {
        let (size, cell) = (world(level.ground.size()), nominal_cell(level));
        let board = level.ground.board().is_some();
        let turned = board && frame.h > frame.w && size.x > size.y;
        let size = if turned { vec2(size.y, size.x) } else { size };
        let fitting =
            |margin: Vec2| (frame.w / (size.x / cell + margin.x)).min(frame.h / (size.y / cell + margin.y));
        // Room for tall things on the edges is given up before cells get too small to touch.
        let fit = fitting(vec2(0.3, 0.5)).max(fitting(Vec2::default()).min(36.0)).min(LARGEST_ZOOMED_CELL);
        let fit = if fit >= 8.0 { fit.floor() } else { fit.max(0.5) };

        self.zoom = self.zoom.min(LARGEST_ZOOMED_CELL / fit).max(1.0);
        let scale = fit * self.zoom / cell;
        let extent = size * scale;
        let slack = |extent: f32, room: f32| {
            if self.zoom > 1.0 { (extent - room).max(0.0) / 2.0 + scale * cell } else { 0.0 }
        };
        let limit = vec2(slack(extent.x, frame.w), slack(extent.y, frame.h));
        self.pan = vec2(bounded(self.pan.x, -limit.x, limit.x), bounded(self.pan.y, -limit.y, limit.y));
        let headroom = bounded((frame.h - extent.y) / 2.0, 0.0, fit * 0.12);
        let bounds = Rect::around(frame.center() + self.pan + vec2(0.0, headroom), extent.x, extent.y);

        let mut raster_cell = fit;
        while raster_cell < fit * self.zoom {
            raster_cell *= 1.3;
        }
        let bounds = Rect { x: bounds.x.round(), y: bounds.y.round(), ..bounds };
        View { area, frame, bounds, scale, cell: fit * self.zoom, turned, raster_cell }
    }

    /// Carries the point under `from` to `to`, and zooms by `factor` about it.
    pub fn shift(&mut self, view: View, [from, to]: [Vec2; 2], factor: f32) {
        let factor = factor.min(LARGEST_ZOOMED_CELL / view.cell).max(1.0 / self.zoom);
        let center = view.bounds.center();
        self.zoom *= factor;
        self.pan = self.pan + to + (center - from) * factor - center;
    }

    /// Zooms in or out by one press of a key, about `center`.
    pub fn step_zoom(&mut self, view: View, center: Vec2, closer: bool) {
        self.shift(view, [center; 2], if closer { ZOOM_STEP } else { 1.0 / ZOOM_STEP });
    }

    /// Pans just enough to bring `point` well into view.
    pub fn follow(&mut self, view: View, point: Vec2) {
        let room = view.frame.inset(view.cell * 0.75);
        let inside = vec2(bounded(point.x, room.x, room.right()), bounded(point.y, room.y, room.bottom()));
        self.pan = self.pan + inside - point;
    }
}

impl View {
    /// A direction in the level, on the screen.
    pub fn heading(&self, heading: Vec2) -> Vec2 {
        if self.turned { heading.across() } else { heading }
    }

    fn origin(&self) -> Vec2 {
        self.bounds.at(if self.turned { 1.0 } else { 0.0 }, 0.0)
    }

    /// A position in the level, on the screen.
    #[inline(always)]
    pub fn screen(&self, position: Vec2) -> Vec2 {
        self.origin() + self.heading(position) * self.scale
    }

    /// The same for a position of the simulation's.
    pub fn point(&self, point: Point) -> Vec2 {
        self.screen(world(point))
    }

    /// A point on the screen, in the level.
    pub fn position(&self, point: Vec2) -> Vec2 {
        let offset = (point - self.origin()) * (1.0 / self.scale);
        if self.turned { vec2(offset.y, -offset.x) } else { offset }
    }

    /// A length of the simulation's, in pixels.
    pub fn pixels(&self, length: Length) -> f32 {
        units(length) * self.scale
    }

    /// The plot around `center`.
    pub fn plot(&self, center: Vec2) -> Rect {
        Rect::around(center, self.cell, self.cell)
    }

    /// The zoom to rasterize the art at.
    pub fn art_zoom(&self) -> f32 {
        self.raster_cell / ART_CELL
    }

    /// Pixels to a unit of the art.
    pub fn art_unit(&self) -> f32 {
        self.cell / ART_CELL
    }

    /// The pose of a picture rasterized at `art_zoom` and anchored at `at`.
    pub fn pose(&self, at: Vec2) -> Pose {
        Pose::at(at).scaled(self.cell / self.raster_cell, self.cell / self.raster_cell)
    }
}
