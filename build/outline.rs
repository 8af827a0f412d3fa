//! Writes the byte format that `src/art/outline.rs` reads.

/// A point in the outline's own whole units.
pub type Dot = [i32; 2];

#[derive(Default)]
pub struct Writer {
    pub bytes: Vec<u8>,
}

impl Writer {
    /// One byte for a small number, and three for a large one.
    pub fn number(&mut self, number: i32) {
        match i8::try_from(number) {
            Ok(small) if small != i8::MIN => self.bytes.push(small.cast_unsigned()),
            _ => {
                self.bytes.push(i8::MIN.cast_unsigned());
                self.bytes.extend(i16::try_from(number).expect("a number within 16 bits").to_le_bytes());
            }
        }
    }

    pub fn block(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as i32);
        self.bytes.extend(bytes);
    }
}

/// A path, as a letter for each command followed by its points. Each point is relative to the one
/// before, which keeps numbers small and lets gzip find a shape that is drawn twice.
#[derive(Default)]
pub struct Outline {
    commands: Vec<(u8, Vec<Dot>)>,
}

impl Outline {
    pub fn push(&mut self, letter: u8, points: &[[f32; 2]]) {
        self.commands.push((letter, points.iter().map(|point| point.map(|c| c.round() as i32)).collect()));
    }

    pub fn bytes(&self) -> Vec<u8> {
        let ellipse = self.as_ellipse().map(|corners| [(b'E', corners.to_vec())]);
        let mut writer = Writer::default();
        let mut pen = [0, 0];
        for (letter, points) in ellipse.as_ref().map_or(&self.commands[..], |ellipse| ellipse) {
            writer.bytes.push(*letter);
            for &point in points {
                writer.number(point[0] - pen[0]);
                writer.number(point[1] - pen[1]);
                pen = point;
            }
        }
        writer.bytes
    }

    /// The corners of its box, if this is an upright ellipse: 2 points instead of 13, and rounder.
    fn as_ellipse(&self) -> Option<[Dot; 2]> {
        if !self.commands.iter().map(|(letter, _)| letter).eq(b"MCCCCZ") {
            return None;
        }
        let [bottom, left, top, right] = [1, 2, 3, 4].map(|curve| self.commands[curve].1[2]);
        let center = [f64::from(left[0] + right[0]) / 2.0, f64::from(top[1] + bottom[1]) / 2.0];
        let radii = [f64::from(right[0]) - center[0], f64::from(bottom[1]) - center[1]];
        let near = |dot: Dot, unit: [f64; 2]| {
            (0..2).all(|axis| (f64::from(dot[axis]) - center[axis] - unit[axis] * radii[axis]).abs() <= 1.5)
        };
        const HANDLE: f64 = 0.5523;
        let mut quarter = [[1.0, HANDLE], [HANDLE, 1.0], [0.0, 1.0]];
        let follows = self.commands[1..5].iter().all(|(_, points)| {
            let matches = points.iter().zip(quarter).all(|(&dot, unit)| near(dot, unit));
            quarter = quarter.map(|[x, y]| [-y, x]);
            matches
        });
        follows.then_some([[left[0], top[1]], [right[0], bottom[1]]])
    }
}
