//! Sends quads to the graphics card, through miniquad.
//!
//! macroquad's own batcher copies every vertex twice, and sets up a whole pass for each clip.

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Equation, Pipeline, PipelineParams, RenderPass, RenderingBackend, ShaderMeta, ShaderSource, TextureId,
    UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
};

use crate::ui::{Color, Rect, Vec2};

/// Quads to a buffer: few enough to stay in the processor's cache until they are sent.
const BATCH: usize = 4096;

/// A corner of a quad. `shape.vert` says what `place` and `form` hold.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Vertex {
    pub position: Vec2,
    pub place: Vec2,
    pub form: Vec2,
    pub color: [u8; 4],
}

/// Lends the graphics context for one statement or one function that calls nothing of macroquad's.
pub fn graphics() -> &'static mut dyn RenderingBackend {
    // SAFETY: macroquad is called from one thread, and no caller keeps the borrow while taking another.
    unsafe { macroquad::window::get_internal_gl() }.quad_context
}

pub struct Quads {
    pipeline: Pipeline,
    indices: BufferId,
    /// A frame fills each once, because writing to one that has been drawn from stalls some drivers.
    buffers: Vec<BufferId>,
    filled: usize,
    batch: Box<[[Vertex; 4]]>,
    count: usize,
    /// Each texture and scissor, with the first quad of the batch that it applies to.
    runs: Vec<(usize, TextureId, [i32; 4])>,
}

impl Quads {
    pub fn new() -> Quads {
        let graphics = graphics();
        let source =
            ShaderSource::Glsl { vertex: include_str!("shape.vert"), fragment: include_str!("shape.frag") };
        let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("Size", UniformType::Float2)] };
        let Ok(shader) = graphics.new_shader(source, ShaderMeta { uniforms, images: vec!["Texture".into()] })
        else {
            panic!("the graphics driver refused the shader")
        };
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let pipeline = graphics.new_pipeline(
            &[BufferLayout::default()],
            &[
                VertexAttribute::new("corner", VertexFormat::Float4),
                VertexAttribute::new("style", VertexFormat::Float2),
                VertexAttribute::new("color", VertexFormat::Byte4),
            ],
            shader,
            PipelineParams { color_blend: Some(over), ..PipelineParams::default() },
        );
        let indices: Vec<u16> =
            (0..6 * BATCH).map(|index| (index / 6 * 4) as u16 + [0, 1, 2, 2, 1, 3][index % 6]).collect();
        let indices = graphics.new_buffer(
            BufferType::IndexBuffer,
            BufferUsage::Immutable,
            BufferSource::slice(&indices),
        );
        let batch = vec![Default::default(); BATCH].into();
        Quads { pipeline, indices, buffers: Vec::new(), filled: 0, batch, count: 0, runs: Vec::new() }
    }

    /// Starts on `target`, or else on the window. Whatever was not finished is dropped.
    pub fn begin(&mut self, target: Option<RenderPass>, size: Vec2, background: Option<Color>) {
        let graphics = graphics();
        graphics.begin_pass(target, macroquad::miniquad::PassAction::Nothing);
        if let Some(Color(channels)) = background {
            let [red, green, blue, _] = channels.map(|channel| f32::from(channel) / 255.0);
            graphics.clear(Some((red, green, blue, 1.0)), None, None);
        }
        graphics.apply_pipeline(&self.pipeline);
        graphics.apply_uniforms(UniformsSource::table(&[size.x, size.y]));
        (self.filled, self.count) = (0, 0);
        self.runs.clear();
    }

    /// Gives the quads that follow a texture, and a clip in device pixels with y growing upward.
    pub fn switch(&mut self, texture: TextureId, clip: Rect) {
        let [left, bottom, right, top] =
            [clip.x, clip.y, clip.right(), clip.bottom()].map(|edge| edge.round() as i32);
        self.runs.push((self.count, texture, [left, bottom, right - left, top - bottom]));
    }

    /// The next quad, for the caller to fill: top left, top right, bottom left, bottom right.
    #[inline(always)]
    pub fn next(&mut self) -> &mut [Vertex; 4] {
        if self.count == BATCH {
            self.send();
        }
        self.count += 1;
        &mut self.batch[self.count - 1]
    }

    pub fn finish(&mut self) {
        self.send();
        graphics().end_render_pass();
    }

    fn send(&mut self) {
        let graphics = graphics();
        if self.filled == self.buffers.len() {
            let room = BufferSource::empty::<[Vertex; 4]>(BATCH);
            self.buffers.push(graphics.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room));
        }
        let buffer = self.buffers[self.filled];
        graphics.buffer_update(buffer, BufferSource::slice(&self.batch[..self.count]));
        let mut bound = None;
        for (index, &(start, texture, [x, y, w, h])) in self.runs.iter().enumerate() {
            let end = self.runs.get(index + 1).map_or(self.count, |next| next.0);
            if start < end {
                graphics.apply_scissor_rect(x, y, w, h);
                if bound.replace(texture) != Some(texture) {
                    graphics.apply_bindings_from_slice(&[buffer], self.indices, &[texture]);
                }
                graphics.draw(6 * start as i32, 6 * (end - start) as i32, 1);
            }
        }
        let current = self.runs.pop();
        self.runs.clear();
        self.runs.extend(current.map(|(_, texture, scissor)| (0, texture, scissor)));
        (self.filled, self.count) = (self.filled + 1, 0);
    }
}
