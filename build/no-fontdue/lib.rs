//! A font engine with no glyphs.
//!
//! macroquad has no feature that leaves out its text drawing. It links a TrueType parser and a
//! font, and parses that font twice at start-up, for an eighth of the whole download. The game draws
//! its own text, so this takes the engine's place. The game also builds and runs with the real one.

pub type FontResult<T> = Result<T, &'static str>;

#[derive(Default)]
pub struct FontSettings {}

pub struct Font;

#[derive(Default)]
pub struct Metrics {
    pub xmin: i32,
    pub ymin: i32,
    pub width: usize,
    pub height: usize,
    pub advance_width: f32,
    pub advance_height: f32,
}

#[derive(Default)]
pub struct LineMetrics {
    pub ascent: f32,
    pub descent: f32,
    pub new_line_size: f32,
}

impl Font {
    #[inline]
    pub fn from_bytes(_: &[u8], _: FontSettings) -> FontResult<Font> {
        Ok(Font)
    }

    pub fn horizontal_line_metrics(&self, _: f32) -> Option<LineMetrics> {
        Some(LineMetrics::default())
    }

    pub fn horizontal_kern(&self, _: char, _: char, _: f32) -> Option<f32> {
        None
    }

    pub fn rasterize(&self, _: char, _: f32) -> (Metrics, Vec<u8>) {
        Default::default()
    }
}
