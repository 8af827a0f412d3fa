//! The game's typeface: measuring needs no window, and glyphs rasterize at any size.

use std::sync::LazyLock;

use super::bitmap::Bitmap;
use super::outline::{Path, Reader};

const UNITS_PER_EM: f32 = 250.0;
/// The kerning table covers printable ASCII, from the space to the tilde.
const ASCII_COUNT: usize = 95;
/// Drawn in place of a character that the typeface lacks.
const STAND_IN: char = '◊';

/// The two weights of the typeface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// For running text.
    Regular,
    /// For headings, buttons and numbers.
    Bold,
}

/// One weight of the typeface. Its measures are fractions of the font size.
#[derive(Debug)]
pub struct Font {
    kerning: &'static [u8],
    /// Sorted by character, starting with all of printable ASCII.
    glyphs: Box<[Glyph]>,
}

#[derive(Debug)]
struct Glyph {
    letter: u32,
    advance: f32,
    outline: &'static [u8],
}

impl Weight {
    /// The font of this weight.
    pub fn font(self) -> &'static Font {
        static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
            let regular = Font::read(include_bytes!(concat!(env!("OUT_DIR"), "/regular.font")));
            [regular, Font::read(include_bytes!(concat!(env!("OUT_DIR"), "/bold.font")))]
        });
        &FONTS[self as usize]
    }
}

/// Moves along a line of text.
#[derive(Default)]
struct Pen {
    x: f32,
    /// The latest character's place in the kerning table.
    previous: Option<usize>,
}

impl Pen {
    /// Moves past `letter`, and returns where that starts.
    #[inline(always)]
    fn write(&mut self, font: &Font, letter: char) -> f32 {
        let index = ascii_index(letter);
        if let (Some(first), Some(second)) = (std::mem::replace(&mut self.previous, index), index) {
            self.x += f32::from(font.kerning[first * ASCII_COUNT + second].cast_signed()) / UNITS_PER_EM;
        }
        let start = self.x;
        self.x += match index {
            Some(index) => font.glyphs[index].advance,
            None => font.glyph(letter).advance,
        };
        start
    }
}

#[inline(always)]
fn ascii_index(letter: char) -> Option<usize> {
    (letter as usize).checked_sub(' ' as usize).filter(|&index| index < ASCII_COUNT)
}

impl Font {
    /// The height of a capital letter.
    pub const CAP_HEIGHT: f32 = 0.668;

    fn read(bytes: &'static [u8]) -> Font {
        let mut reader = Reader(bytes);
        let (kerning, mut glyphs, mut letter) = (reader.block(), Vec::new(), 0);
        while !reader.is_empty() {
            letter += reader.number() as u32;
            glyphs.push(Glyph {
                letter,
                advance: reader.number() as f32 / UNITS_PER_EM,
                outline: reader.block(),
            });
        }
        Font { kerning, glyphs: glyphs.into() }
    }

    fn find(&self, letter: char) -> Option<&Glyph> {
        let search = || self.glyphs.binary_search_by_key(&(letter as u32), |glyph| glyph.letter).ok();
        self.glyphs.get(ascii_index(letter).or_else(search)?)
    }

    fn glyph(&self, letter: char) -> &Glyph {
        self.find(letter).or_else(|| self.find(STAND_IN)).expect("the typeface has the stand-in")
    }

    /// Whether it can draw all of `text`.
    pub fn covers(&self, text: &str) -> bool {
        text.chars().all(|letter| self.find(letter).is_some())
    }

    /// Each character of `text` with where it starts and ends, kerning included.
    pub fn spacing<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (char, f32, f32)> + 'a {
        let mut pen = Pen::default();
        text.chars().map(move |letter| (letter, pen.write(self, letter), pen.x))
    }

    /// The width of `text` on one line.
    pub fn width(&self, text: &str) -> f32 {
        let mut pen = Pen::default();
        for letter in text.chars() {
            pen.write(self, letter);
        }
        pen.x
    }

    /// The place in `text` of the first letter whose end is `too_far`. Spaces and the first character
    /// always fit.
    #[inline(always)]
    pub fn overflow(&self, text: &str, too_far: impl Fn(f32) -> bool) -> Option<usize> {
        let (mut pen, mut place) = (Pen::default(), 0);
        for letter in text.chars() {
            pen.write(self, letter);
            if too_far(pen.x) && letter != ' ' && place > 0 {
                return Some(place);
            }
            place += letter.len_utf8();
        }
        None
    }

    /// `letter` in white at `size` pixels, with its origin on the baseline and `nudge` pixels to its left.
    pub fn rasterize(&self, letter: char, size: f32, nudge: f32) -> Bitmap {
        let path = Path::read(self.glyph(letter).outline, size / UNITS_PER_EM, nudge);
        let mut bitmap = Bitmap::covering(path.bounds());
        bitmap.fill(&path, [255; 4]);
        bitmap
    }
}
