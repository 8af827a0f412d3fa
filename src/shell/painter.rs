//! Paints a canvas with macroquad: every shape is a quad, with one texture and one shader.

use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::{Vec4, vec3};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource, UniformDesc, UniformType,
};
use macroquad::models::Vertex;
use macroquad::window::{clear_background, get_internal_gl};

use super::atlas::{Atlas, Full, Slot};
use crate::ui::{Canvas, Color, Edge, Form, Pose, Rect, Shape, Vec2, vec2};

/// Quads to a draw call. Each call keeps its buffers for good, so they are few and large.
pub const BATCH_QUADS: usize = 8192;
/// Small glyphs are rasterized at this many positions within a pixel, for even spacing.
const NUDGES: f32 = 3.0;

pub struct Painter {
    atlas: Atlas,
    material: Material,
    vertices: Vec<Vertex>,
    indices: Vec<u16>,
    /// Each clip in device pixels, with the first vertex that it applies to.
    clips: Vec<(usize, Rect)>,
}

impl Painter {
    pub fn new() -> Painter {
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let shader =
            ShaderSource::Glsl { vertex: include_str!("shape.vert"), fragment: include_str!("shape.frag") };
        let params = MaterialParams {
            pipeline_params: PipelineParams { color_blend: Some(over), ..PipelineParams::default() },
            uniforms: vec![UniformDesc::new("Size", UniformType::Float2)],
            ..MaterialParams::default()
        };
        let Ok(material) = load_material(shader, params) else {
            panic!("the graphics driver refused the shader")
        };
        let indices = (0..BATCH_QUADS as u16)
            .flat_map(|quad| [0, 1, 2, 2, 1, 3].map(|corner| quad * 4 + corner))
            .collect();
        Painter { atlas: Atlas::new(), material, vertices: Vec::new(), indices, clips: Vec::new() }
    }

    pub fn paint(&mut self, canvas: &Canvas, background: Color) {
        // A full atlas starts afresh. If even one frame's pictures overflow it, they get coarser.
        for detail in [1.0, 1.0, 0.6, 0.3, 0.1] {
            if self.tessellate(canvas, detail).is_ok() {
                break;
            }
            self.atlas.clear();
        }
        let (width, height) = macroquad::miniquad::window::screen_size();
        clear_background(background.0.into());
        self.material.set_uniform("Size", [width, height]);
        gl_use_material(&self.material);
        // SAFETY: macroquad is called from one thread, and nothing else of it is called while this lives.
        let gl = unsafe { get_internal_gl() }.quad_gl;
        gl.texture(Some(&self.atlas.texture));
        let ends = self.clips.iter().skip(1).map(|clip| clip.0).chain([self.vertices.len()]);
        for (&(start, clip), end) in self.clips.iter().zip(ends) {
            let [left, top, right, bottom] =
                [clip.x, clip.y, clip.right(), clip.bottom()].map(|edge| edge.round() as i32);
            gl.scissor(Some((left, top, right - left, bottom - top)));
            for batch in self.vertices[start..end].chunks(4 * BATCH_QUADS) {
                gl.geometry(batch, &self.indices[..batch.len() / 4 * 6]);
            }
        }
        gl.scissor(None);
    }

    fn tessellate(&mut self, canvas: &Canvas, detail: f32) -> Result<(), Full> {
        let (ratio, (width, height)) = (canvas.pixel_ratio, macroquad::miniquad::window::screen_size());
        self.vertices.clear();
        self.clips.clear();
        self.clips.push((0, Rect::new(0.0, 0.0, width, height)));
        for &Shape { pose, color, form } in &canvas.shapes {
            let pose = Pose { origin: pose.origin * ratio, ..pose };
            match form {
                Form::Slab { half, radius, edge } => {
                    let (band, blur) = match edge {
                        Edge::Crisp => (0.0, 0.5),
                        Edge::Band(width) => (width * ratio, 0.5),
                        Edge::Soft(blur) => (0.0, blur * ratio),
                    };
                    let (half, reach) = (half * ratio, half * ratio + vec2(blur + 0.5, blur + 0.5));
                    let corner = reach * -1.0;
                    let slot = Slot { offset: corner, size: reach * 2.0, from: corner, to: reach };
                    self.quad(pose, slot, color, blur, Vec4::new(half.x, half.y, radius * ratio, band));
                }
                Form::Sprite { sprite, zoom, flash } => {
                    let zoom = zoom * ratio * detail;
                    let slot = self
                        .atlas
                        .slot(u64::from(zoom.to_bits()) << 32 | u64::from(sprite.key()), &|| {
                            sprite.rasterize(zoom)
                        })?;
                    self.quad(
                        pose.scaled(1.0 / detail, 1.0 / detail),
                        slot,
                        color,
                        0.0,
                        Vec4::splat(f32::from(flash) / 255.0),
                    );
                }
                Form::Text { start, end, size, weight } => {
                    let (font, size) = (weight.font(), size * ratio);
                    let nudges = if size < 24.0 { NUDGES } else { 1.0 };
                    for (letter, along, _) in font
                        .spacing(&canvas.letters[start as usize..end as usize])
                        .filter(|glyph| glyph.0 != ' ')
                    {
                        let x = ((pose.origin.x + along * size) * nudges).round() / nudges;
                        let nudge = x - x.floor();
                        let glyph = 1 << 31
                            | (weight as u32) << 30
                            | ((nudge * NUDGES + 0.5) as u32) << 24
                            | letter as u32;
                        let slot =
                            self.atlas.slot(u64::from(size.to_bits()) << 32 | u64::from(glyph), &|| {
                                font.rasterize(letter, size, nudge)
                            })?;
                        self.quad(
                            Pose::at(vec2(x.floor(), pose.origin.y.round())),
                            slot,
                            color,
                            0.0,
                            Vec4::ZERO,
                        );
                    }
                }
                Form::Clip(rect) => {
                    self.clips.push((
                        self.vertices.len(),
                        Rect::new(rect.x * ratio, rect.y * ratio, rect.w * ratio, rect.h * ratio),
                    ));
                }
            }
        }
        Ok(())
    }

    /// `blur` is zero for a textured quad. `shape.frag` says what `normal` holds.
    #[inline]
    fn quad(
        &mut self,
        pose: Pose,
        Slot { offset, size, from, to }: Slot,
        color: Color,
        blur: f32,
        normal: Vec4,
    ) {
        let (corner, right, down) =
            (pose.origin + pose.offset(offset), pose.right * size.x, pose.down * size.y);
        let vertex = |at: Vec2, u: f32, v: f32| Vertex {
            position: vec3(at.x, at.y, blur),
            uv: (u, v).into(),
            color: color.0,
            normal,
        };
        self.vertices.extend_from_slice(&[
            vertex(corner, from.x, from.y),
            vertex(corner + right, to.x, from.y),
            vertex(corner + down, from.x, to.y),
            vertex(corner + right + down, to.x, to.y),
        ]);
    }
}
