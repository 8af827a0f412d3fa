//! Reduces each font to outlines, advances and kerning, at half the size of its file.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::outline::{Outline, Writer};

/// Must match `src/art/font.rs`.
const UNITS_PER_EM: f32 = 250.0;

/// All that the game itself writes besides ASCII.
const SYMBOLS: &str = "²·¼½×–‘’“”„…−≤◊";

pub fn compile(out: &Path) {
    for (weight, target) in [("Medium", "regular.font"), ("ExtraBold", "bold.font")] {
        let file = fs::read(format!("assets/fonts/AtkinsonHyperlegibleNext-{weight}.ttf")).expect("the font");
        crate::write(out.join(target), reduce(&Face::parse(&file, 0).expect("a valid font")));
    }
}

fn reduce(face: &Face) -> Vec<u8> {
    let scale = UNITS_PER_EM / f32::from(face.units_per_em());
    let mut writer = Writer::default();

    let ascii = || (' '..='~').map(|letter| glyph(face, letter));
    let pairs = ascii().flat_map(|first| ascii().map(move |second| (first, second)));
    let kerning =
        pairs.map(|(first, second)| (f32::from(kern(face, first, second)) * scale).round() as i8 as u8);
    writer.block(&kerning.collect::<Vec<u8>>());

    let mut codes = BTreeSet::new();
    for table in face.tables().cmap.expect("a character map").subtables {
        table.codepoints(|code| _ = codes.insert(code));
    }
    // A browser draws any text that the game's own glyphs cannot, so its download has only these.
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        codes.retain(|&code| code < 128 || SYMBOLS.chars().any(|symbol| symbol as u32 == code));
    }
    let mut previous = 0;
    for letter in
        codes.into_iter().filter_map(char::from_u32).filter(|&c| c >= ' ' && face.glyph_index(c).is_some())
    {
        let id = glyph(face, letter);
        let mut pen = Pen { outline: Outline::default(), scale };
        face.outline_glyph(id, &mut pen);
        writer.number(letter as i32 - previous);
        writer.number((f32::from(face.glyph_hor_advance(id).unwrap_or(0)) * scale).round() as i32);
        writer.block(&pen.outline.bytes());
        previous = letter as i32;
    }
    writer.bytes
}

/// Digits come from the tabular set, so that a counter keeps still as it counts.
fn glyph(face: &Face, letter: char) -> GlyphId {
    let id = face.glyph_index(letter).expect("a mapped character");
    let tabular = face.glyph_name(id).and_then(|name| face.glyph_index_by_name(&format!("{name}.tf")));
    tabular.filter(|_| letter.is_ascii_digit()).unwrap_or(id)
}

fn kern(face: &Face, first: GlyphId, second: GlyphId) -> i16 {
    let lookups = face.tables().gpos.expect("a positioning table").lookups.into_iter();
    let mut tables = lookups.flat_map(|lookup| lookup.subtables.into_iter::<PositioningSubtable>());
    let adjustment = tables.find_map(|table| match table {
        PositioningSubtable::Pair(PairAdjustment::Format1 { coverage, sets }) => {
            sets.get(coverage.get(first)?)?.get(second)
        }
        PositioningSubtable::Pair(PairAdjustment::Format2 { coverage, classes, matrix }) => {
            coverage.get(first)?;
            matrix.get((classes.0.get(first), classes.1.get(second)))
        }
        _ => None,
    });
    adjustment.map_or(0, |(first, _)| first.x_advance)
}

struct Pen {
    outline: Outline,
    scale: f32,
}

impl Pen {
    fn push<const N: usize>(&mut self, letter: u8, points: [[f32; 2]; N]) {
        self.outline.push(letter, &points.map(|[x, y]| [x * self.scale, -y * self.scale]));
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.push(b'M', [[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.push(b'L', [[x, y]]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.push(b'Q', [[x1, y1], [x, y]]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.push(b'C', [[x1, y1], [x2, y2], [x, y]]);
    }

    fn close(&mut self) {
        self.push(b'Z', []);
    }
}
