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
    pub form: [f32; 4],
    pub color: [u8; 4],
}

/// Lends the graphics context for one statement or one function that calls nothing of macroquad's.
pub fn graphics() -> &'static mut dyn RenderingBackend {
    // SAFETY: macroquad is called from one thread, and no caller keeps the borrow while taking another.
    unsafe { macroquad::window::get_internal_gl() }.quad_context
}

/// How quads are painted.
#[derive(Clone, Copy, PartialEq)]
pub enum Brush {
    /// Slabs, and pictures from this texture, over what is there.
    Shapes(TextureId),
    /// This texture in place of what is there, at a fraction of the cost for each pixel.
    Copy(TextureId),
}

pub struct Quads {
    /// For each kind of [`Brush`].
    pipelines: [Pipeline; 2],
    /// Of the target, in pixels.
    size: Vec2,
    indices: BufferId,
    /// A frame fills each once, because writing to one that has been drawn from stalls some drivers.
    buffers: Vec<BufferId>,
    filled: usize,
    batch: Box<[[Vertex; 4]]>,
    count: usize,
    /// Each brush and scissor, with the first quad of the batch that it applies to.
    runs: Vec<(usize, Brush, [i32; 4])>,
}

fn pipeline(fragment: &str, color_blend: Option<BlendState>) -> Pipeline {
    let graphics = graphics();
    let source = ShaderSource::Glsl { vertex: include_str!("shape.vert"), fragment };
    let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("Size", UniformType::Float2)] };
    let Ok(shader) = graphics.new_shader(source, ShaderMeta { uniforms, images: vec!["Texture".into()] })
    else {
        panic!("the graphics driver refused the shader")
    };
    graphics.new_pipeline(
        &[BufferLayout::default()],
        &[
            VertexAttribute::new("corner", VertexFormat::Float4),
            VertexAttribute::new("style", VertexFormat::Float4),
            VertexAttribute::new("color", VertexFormat::Byte4),
        ],
        shader,
        PipelineParams { color_blend, ..PipelineParams::default() },
    )
}

impl Quads {
    pub fn new() -> Quads {
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let pipelines =
            [pipeline(include_str!("shape.frag"), Some(over)), pipeline(include_str!("copy.frag"), None)];
        let graphics = graphics();
        let indices: Vec<u16> =
            (0..6 * BATCH).map(|index| (index / 6 * 4) as u16 + [0, 1, 2, 2, 1, 3][index % 6]).collect();
        let indices = graphics.new_buffer(
            BufferType::IndexBuffer,
            BufferUsage::Immutable,
            BufferSource::slice(&indices),
        );
        let batch = vec![Default::default(); BATCH].into();
        Quads {
            pipelines,
            size: Vec2::default(),
            indices,
            buffers: Vec::new(),
            filled: 0,
            batch,
            count: 0,
            runs: Vec::new(),
        }
    }

    /// Starts on `target`, or else on the window. Whatever was not finished is dropped.
    pub fn begin(&mut self, target: Option<RenderPass>, size: Vec2, background: Option<Color>) {
        let graphics = graphics();
        graphics.begin_pass(target, macroquad::miniquad::PassAction::Nothing);
        if let Some(Color(channels)) = background {
            let [red, green, blue, _] = channels.map(|channel| f32::from(channel) / 255.0);
            graphics.clear(Some((red, green, blue, 1.0)), None, None);
        }
        (self.size, self.filled, self.count) = (size, 0, 0);
        self.runs.clear();
    }

    /// Gives the quads that follow a brush, and a clip in device pixels with y growing upward.
    pub fn switch(&mut self, brush: Brush, clip: Rect) {
        let [left, bottom, right, top] =
            [clip.x, clip.y, clip.right(), clip.bottom()].map(|edge| edge.round() as i32);
        self.runs.push((self.count, brush, [left, bottom, right - left, top - bottom]));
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
        for (index, &(start, brush, [x, y, w, h])) in self.runs.iter().enumerate() {
            let end = self.runs.get(index + 1).map_or(self.count, |next| next.0);
            if start < end {
                if bound.replace(brush) != Some(brush) {
                    let (pipeline, texture) = match brush {
                        Brush::Shapes(texture) => (&self.pipelines[0], texture),
                        Brush::Copy(texture) => (&self.pipelines[1], texture),
                    };
                    graphics.apply_pipeline(pipeline);
                    graphics.apply_uniforms(UniformsSource::table(&[self.size.x, self.size.y]));
                    graphics.apply_bindings_from_slice(&[buffer], self.indices, &[texture]);
                }
                graphics.apply_scissor_rect(x, y, w, h);
                graphics.draw(6 * start as i32, 6 * (end - start) as i32, 1);
            }
        }
        let current = self.runs.pop();
        self.runs.clear();
        self.runs.extend(current.map(|(_, brush, scissor)| (0, brush, scissor)));
        (self.filled, self.count) = (self.filled + 1, 0);
    }
}
