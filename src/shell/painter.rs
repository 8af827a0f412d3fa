//! Paints a canvas: every shape is a quad, with one atlas.

use std::rc::Rc;

use macroquad::miniquad::{FilterMode, RenderPass, TextureId, TextureParams};

use super::atlas::{Atlas, Full, Slot};
use super::quads::{Brush, Quads, Vertex, graphics};
use crate::art::Weight;
use crate::ui::{Canvas, Color, Edge, Form, Pose, Rect, Shape, Vec2, vec2};

/// Small glyphs are rasterized at this many positions within a pixel, for even spacing.
const NUDGES: f32 = 3.0;
/// An outline with a hole of twice this many pixels each way is painted as four sides, to spare those pixels.
const LEAST_HOLE: f32 = 10.0;

pub struct Painter {
    atlas: Atlas,
    quads: Quads,
    /// A canvas's backdrop is painted here once, and then costs one quad a frame.
    backdrop: (TextureId, RenderPass),
    kept: Option<Kept>,
}

/// What the backdrop's texture shows.
struct Kept {
    shapes: Rc<[Shape]>,
    size: Vec2,
    background: Color,
}

impl Painter {
    pub fn new() -> Painter {
        let (min_filter, mag_filter) = (FilterMode::Nearest, FilterMode::Nearest);
        let params =
            TextureParams { width: 1, height: 1, min_filter, mag_filter, ..TextureParams::default() };
        let texture = graphics().new_render_texture(params);
        let backdrop = (texture, graphics().new_render_pass(texture, None));
        Painter { atlas: Atlas::new(), quads: Quads::new(), backdrop, kept: None }
    }

    pub fn paint(&mut self, canvas: &Canvas) {
        // A full atlas starts afresh. If even one frame's pictures overflow it, they get coarser.
        for detail in [1.0, 1.0, 0.6, 0.3, 0.1] {
            let painted = self.attempt(canvas, detail);
            self.quads.finish();
            if painted.is_ok() {
                break;
            }
            self.atlas.clear();
        }
    }

    fn attempt(&mut self, canvas: &Canvas, detail: f32) -> Result<(), Full> {
        let (width, height) = macroquad::miniquad::window::screen_size();
        let (size, (texture, pass), background) = (vec2(width, height), self.backdrop, canvas.background);
        let Some(shapes) = &canvas.backdrop else {
            self.quads.begin(None, size, Some(background));
            return self.add(canvas, &canvas.shapes, size, detail);
        };
        let is_current = |kept: &Kept| {
            Rc::ptr_eq(&kept.shapes, shapes) && kept.size == size && kept.background == background
        };
        if !self.kept.as_ref().is_some_and(is_current) {
            if self.kept.take().is_none_or(|kept| kept.size != size) {
                graphics().texture_resize(texture, width.max(1.0) as u32, height.max(1.0) as u32, None);
            }
            self.quads.begin(Some(pass), size, Some(background));
            self.add(canvas, shapes, size, detail)?;
            self.quads.finish();
            self.kept = Some(Kept { shapes: shapes.clone(), size, background });
        }
        self.quads.begin(None, size, None);
        self.quads.switch(Brush::Copy(texture), Rect::new(0.0, 0.0, width, height));
        let whole = Slot { offset: Vec2::default(), size, from: vec2(0.0, 1.0), to: vec2(1.0, 0.0) };
        self.quad(Pose::at(Vec2::default()), whole, Color::WHITE, picture(0));
        self.add(canvas, &canvas.shapes, size, detail)
    }

    fn add(&mut self, canvas: &Canvas, shapes: &[Shape], window: Vec2, detail: f32) -> Result<(), Full> {
        let (ratio, enlargement) = (canvas.pixel_ratio, 1.0 / detail);
        self.quads.switch(Brush::Shapes(self.atlas.texture), Rect::new(0.0, 0.0, window.x, window.y));
        for shape in shapes {
            let pose = Pose { origin: shape.pose.origin * ratio, ..shape.pose };
            match shape.form {
                Form::Slab { half, radius, edge } => {
                    let edge = match edge {
                        Edge::Crisp => 0.0,
                        Edge::Band(width) => width,
                        Edge::Soft(blur) => -blur,
                    };
                    self.slab(pose, half * ratio, radius * ratio, edge * ratio, shape.color);
                }
                Form::Sprite { sprite, zoom, flash } => {
                    let zoom = zoom * ratio * detail;
                    let key = u64::from(zoom.to_bits()) << 32 | u64::from(sprite.key());
                    let slot = self.atlas.slot(key, &move || sprite.rasterize(zoom))?;
                    self.quad(pose.scaled(enlargement, enlargement), slot, shape.color, picture(flash));
                }
                Form::Text { start, end, size, weight } => {
                    let letters = &canvas.letters[start as usize..end as usize];
                    self.write(letters, pose.origin, size * ratio, weight, shape.color)?;
                }
                Form::Clip(Rect { x, y, w, h }) => {
                    let clip = Rect::new(x * ratio, window.y - (y + h) * ratio, w * ratio, h * ratio);
                    self.quads.switch(Brush::Shapes(self.atlas.texture), clip);
                }
            }
        }
        Ok(())
    }

    /// `edge` is the width of its band, or minus its blur.
    fn slab(&mut self, pose: Pose, half: Vec2, radius: f32, edge: f32, color: Color) {
        let margin = if edge < 0.0 { 0.5 - edge } else { 1.0 };
        let form = [half.x, half.y, if radius > 0.0 { radius } else { 0.0 }, edge];
        let outer = half + vec2(margin, margin);
        // The corner of the hole clears the inside of a round corner.
        let thickness = edge + margin + 0.3 * radius;
        let inner = half - vec2(thickness, thickness);
        if edge <= 0.0 || inner.x < LEAST_HOLE || inner.y < LEAST_HOLE {
            let slot = Slot { offset: outer * -1.0, size: outer * 2.0, from: outer * -1.0, to: outer };
            return self.quad(pose, slot, color, form);
        }
        const CORNERS: [Vec2; 5] =
            [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)];
        for side in 0..4 {
            for (index, vertex) in self.quads.next().iter_mut().enumerate() {
                let (corner, reach) = (CORNERS[side + index % 2], if index < 2 { outer } else { inner });
                let place = vec2(corner.x * reach.x, corner.y * reach.y);
                *vertex = Vertex { position: pose.origin + pose.offset(place), place, form, color: color.0 };
            }
        }
    }

    fn write(&mut self, text: &str, left: Vec2, size: f32, weight: Weight, color: Color) -> Result<(), Full> {
        let (font, nudges, y) = (weight.font(), if size < 24.0 { NUDGES } else { 1.0 }, left.y.round());
        for (letter, along, _) in font.spacing(text) {
            if letter == ' ' {
                continue;
            }
            let x = ((left.x + along * size) * nudges + 0.5).floor() / nudges;
            let nudge = x - x.floor();
            let glyph =
                1 << 31 | (weight as u32) << 30 | ((nudge * NUDGES + 0.5) as u32) << 24 | letter as u32;
            let key = u64::from(size.to_bits()) << 32 | u64::from(glyph);
            let slot = self.atlas.slot(key, &move || font.rasterize(letter, size, nudge))?;
            self.quad(Pose::at(vec2(x.floor(), y)), slot, color, picture(0));
        }
        Ok(())
    }

    #[inline(always)]
    fn quad(
        &mut self,
        pose: Pose,
        Slot { offset, size, from, to }: Slot,
        Color(color): Color,
        form: [f32; 4],
    ) {
        let (corner, right, down) =
            (pose.origin + pose.offset(offset), pose.right * size.x, pose.down * size.y);
        let quad = self.quads.next();
        quad[0] = Vertex { position: corner, place: from, form, color };
        quad[1] = Vertex { position: corner + right, place: vec2(to.x, from.y), form, color };
        quad[2] = Vertex { position: corner + down, place: vec2(from.x, to.y), form, color };
        quad[3] = Vertex { position: corner + right + down, place: to, form, color };
    }
}

/// The `form` of a textured quad.
fn picture(flash: u8) -> [f32; 4] {
    [f32::from(flash) / 255.0, 0.0, -1.0, 0.0]
}
