//! Reads the byte format that `build/outline.rs` writes, and flattens its curves.

use ab_glyph_rasterizer::{Point, point};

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

/// A path as straight lines, in pixels.
#[derive(Default)]
pub(super) struct Path {
    /// What a stroke follows.
    pub lines: Vec<[Point; 2]>,
    /// What a fill needs besides, to close the parts left open.
    pub gaps: Vec<[Point; 2]>,
    start: Point,
    end: Point,
}

fn mix(a: Point, b: Point, share: f32) -> Point {
    point(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share)
}

impl Path {
    /// The path in `bytes`, scaled by `zoom` and then moved right by `nudge`.
    pub fn read(bytes: &'static [u8], zoom: f32, nudge: f32) -> Path {
        let (mut reader, mut pen, mut path) = (Reader(bytes), point(nudge, 0.0), Path::default());
        while !reader.is_empty() {
            let letter = reader.take(1)[0];
            let mut next = || {
                pen = point(pen.x + reader.number() as f32 * zoom, pen.y + reader.number() as f32 * zoom);
                pen
            };
            match letter {
                b'M' => path.move_to(next()),
                b'L' => path.line_to(next()),
                b'Q' => {
                    let (handle, to) = (next(), next());
                    path.curve_to(mix(handle, path.end, 1.0 / 3.0), mix(handle, to, 1.0 / 3.0), to);
                }
                b'C' => path.curve_to(next(), next(), next()),
                b'E' => path.ellipse(next(), next()),
                _ => path.line_to(path.start),
            }
        }
        path.move_to(pen);
        path
    }

    fn move_to(&mut self, to: Point) {
        self.gaps.extend((self.end != self.start).then_some([self.end, self.start]));
        (self.start, self.end) = (to, to);
    }

    fn line_to(&mut self, to: Point) {
        self.lines.push([std::mem::replace(&mut self.end, to), to]);
    }

    fn curve_to(&mut self, first: Point, second: Point, to: Point) {
        // The error falls with the square of the pieces, and this keeps it near a twentieth of a pixel.
        let bend =
            |a: Point, b: Point, c: Point| (a.x - 2.0 * b.x + c.x).abs() + (a.y - 2.0 * b.y + c.y).abs();
        let from = self.end;
        let pieces = (bend(from, first, second).max(bend(first, second, to)) * 10.0).sqrt() as u32 + 1;
        for piece in 1..=pieces {
            let share = piece as f32 / pieces as f32;
            let middle = mix(first, second, share);
            self.line_to(mix(
                mix(mix(from, first, share), middle, share),
                mix(middle, mix(second, to, share), share),
                share,
            ));
        }
    }

    fn ellipse(&mut self, corner: Point, opposite: Point) {
        const HANDLE: f32 = 0.5523;
        let corners = [opposite, point(corner.x, opposite.y), corner, point(opposite.x, corner.y)];
        self.move_to(mix(corners[3], corners[0], 0.5));
        for (index, &corner) in corners.iter().enumerate() {
            let to = mix(corner, corners[(index + 1) % 4], 0.5);
            self.curve_to(mix(self.end, corner, HANDLE), mix(to, corner, HANDLE), to);
        }
    }

    /// Its left, top, right and bottom edges.
    pub fn bounds(&self) -> [f32; 4] {
        let first = self.lines.first().map_or(self.end, |line| line[0]);
        let mut edges = [first.x, first.y, first.x, first.y];
        for point in self.lines.as_flattened() {
            edges =
                [edges[0].min(point.x), edges[1].min(point.y), edges[2].max(point.x), edges[3].max(point.y)];
        }
        edges
    }
}
