//! The game's pictures, each made of parts that can move.

use std::ops::Range;
use std::sync::LazyLock;

use super::bitmap::Bitmap;
use super::outline::{Path, Reader};

/// The numbers of each folder's pictures.
static FOLDERS: &[(&str, Range<u16>)] = include!(concat!(env!("OUT_DIR"), "/folders.rs"));
static PALETTE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/palette.bin"));
static PICTURES: LazyLock<Vec<Drawing>> = LazyLock::new(|| {
    let mut reader = Reader(include_bytes!(concat!(env!("OUT_DIR"), "/pictures.bin")));
    std::iter::from_fn(|| (!reader.is_empty()).then(|| Drawing::read(&mut reader))).collect()
});

/// One SVG file of `assets/art`. Its units are the file's own, and its anchor is the file's origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture(pub(super) u16);

/// How a part moves, named by the id of its group in the SVG file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Not at all.
    Still,
    /// Rotates to aim.
    Turn,
    /// Mirrors to aim.
    Face,
    /// Bobs.
    Float,
    /// Stretches like a flame.
    Flicker,
    /// Rocks.
    Sway,
    /// Swings like a leg.
    Step,
    /// Swings like the other leg.
    Counterstep,
    /// Beats like a wing.
    Flap,
}

/// Shapes that move together.
#[derive(Debug)]
pub struct Part {
    /// How they move.
    pub motion: Motion,
    /// The point that they move about.
    pub pivot: [f32; 2],
    bounds: [f32; 4],
    shapes: &'static [u8],
}

/// What is rasterized in one piece: a whole picture, or one of its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    picture: Picture,
    part: Option<u8>,
}

struct Drawing {
    name: &'static str,
    dots_per_unit: f32,
    white: bool,
    bounds: [f32; 4],
    parts: Vec<Part>,
}

impl Drawing {
    fn read(reader: &mut Reader) -> Drawing {
        use Motion::*;
        let name = str::from_utf8(reader.block()).expect("a file name");
        let (dots_per_unit, white) = (reader.number() as f32, reader.number() == 1);
        let parts = (0..reader.number()).map(|_| {
            let motion =
                [Still, Turn, Face, Float, Flicker, Sway, Step, Counterstep, Flap][reader.number() as usize];
            let [x, y, bounds @ ..] = [(); 6].map(|()| reader.number() as f32 / dots_per_unit);
            Part { motion, pivot: [x, y], bounds, shapes: reader.block() }
        });
        let parts: Vec<Part> = parts.collect();
        let union =
            |a: [f32; 4], b: [f32; 4]| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])];
        let bounds = parts.iter().map(|part| part.bounds).reduce(union).unwrap_or_default();
        Drawing { name, dots_per_unit, white, bounds, parts }
    }
}

impl Picture {
    /// The pictures in one folder, each with its name.
    pub fn all_in(folder: &str) -> impl Iterator<Item = (&'static str, Picture)> {
        let numbers = FOLDERS.iter().find(|(own, _)| *own == folder).map_or(0..0, |found| found.1.clone());
        let drawings = &PICTURES[usize::from(numbers.start)..];
        numbers.zip(drawings).map(|(number, drawing)| (drawing.name, Picture(number)))
    }

    /// The picture in `assets/art/{folder}/{name}.svg`.
    pub fn named(folder: &str, name: &str) -> Option<Picture> {
        Picture::all_in(folder).find(|&(own, _)| own == name).map(|(_, picture)| picture)
    }

    fn drawing(self) -> &'static Drawing {
        &PICTURES[usize::from(self.0)]
    }

    /// Whether it is all white, and so takes any color as a tint.
    pub fn is_white(self) -> bool {
        self.drawing().white
    }

    /// Its parts, back to front.
    pub fn parts(self) -> impl Iterator<Item = (Sprite, &'static Part)> {
        (0..)
            .zip(&self.drawing().parts)
            .map(move |(index, part)| (Sprite { picture: self, part: Some(index) }, part))
    }

    /// Its left, top, right and bottom edges.
    pub fn bounds(self) -> [f32; 4] {
        self.drawing().bounds
    }
}

impl From<Picture> for Sprite {
    fn from(picture: Picture) -> Sprite {
        Sprite { picture, part: None }
    }
}

impl Sprite {
    /// A number that no other sprite has.
    #[inline(always)]
    pub fn key(self) -> u32 {
        u32::from(self.picture.0) << 8 | u32::from(self.part.unwrap_or(u8::MAX))
    }

    fn parts(self) -> &'static [Part] {
        let parts = &self.picture.drawing().parts;
        self.part.map_or(parts, |index| std::slice::from_ref(&parts[usize::from(index)]))
    }

    /// Its left, top, right and bottom edges.
    pub fn bounds(self) -> [f32; 4] {
        if self.part.is_some() { self.parts()[0].bounds } else { self.picture.bounds() }
    }

    /// Draws it at `zoom` pixels to the unit.
    pub fn rasterize(self, zoom: f32) -> Bitmap {
        let mut bitmap = Bitmap::covering(self.bounds().map(|edge| edge * zoom));
        let dot = zoom / self.picture.drawing().dots_per_unit;
        let color = |number: i32| PALETTE.as_chunks().0.get((number as usize).wrapping_sub(1)).copied();
        for part in self.parts() {
            let mut reader = Reader(part.shapes);
            while !reader.is_empty() {
                let (fill, stroke, width) = (color(reader.number()), color(reader.number()), reader.number());
                let path = Path::read(reader.block(), dot, 0.0);
                if let Some(fill) = fill {
                    bitmap.fill(&path, fill);
                }
                if let Some(stroke) = stroke {
                    bitmap.stroke(&path, width as f32 * dot, stroke);
                }
            }
        }
        bitmap
    }
}
