//! Reads the byte format that `build/outline.rs` writes.

use zeno::{Command, PathBuilder, Point};

pub(super) struct Reader(pub &'static [u8]);

impl Reader {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn take(&mut self, count: usize) -> &'static [u8] {
        self.0.split_off(..count).expect("the build script wrote whole records")
    }

    pub fn number(&mut self) -> i32 {
        match self.take(1)[0].cast_signed() {
            i8::MIN => i16::from_le_bytes([self.take(1)[0], self.take(1)[0]]).into(),
            small => small.into(),
        }
    }

    pub fn block(&mut self) -> &'static [u8] {
        let length = self.number();
        self.take(length as usize)
    }
}

/// The path in `bytes`, scaled by `zoom` and then moved by `shift`.
pub(super) fn path(bytes: &'static [u8], zoom: f32, shift: [f32; 2]) -> Vec<Command> {
    let mut reader = Reader(bytes);
    let mut pen = Point::from(shift);
    let mut path = Vec::new();
    while !reader.is_empty() {
        let letter = reader.take(1)[0];
        let mut next = || {
            pen = pen + Point::new(reader.number() as f32, reader.number() as f32) * zoom;
            pen
        };
        match letter {
            b'M' => path.move_to(next()),
            b'L' => path.line_to(next()),
            b'Q' => path.quad_to(next(), next()),
            b'C' => path.curve_to(next(), next(), next()),
            b'E' => {
                let (first, second) = (next(), next());
                let radii = (second - first) * 0.5;
                path.add_ellipse(first + radii, radii.x, radii.y)
            }
            _ => path.close(),
        };
    }
    path
}
