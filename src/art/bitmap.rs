//! Pixels, and painting a path onto them.

use zeno::{Command, Mask, Style};

/// Premultiplied RGBA pixels, with a clear border so that filtering never reaches a neighbor.
#[derive(Clone, Debug)]
pub struct Bitmap {
    /// The first column, counted from the origin of what was drawn.
    pub left: i32,
    /// The first row, counted from that origin.
    pub top: i32,
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// Row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    /// A clear bitmap that covers these left, top, right and bottom edges.
    pub(super) fn covering([left, top, right, bottom]: [f32; 4]) -> Bitmap {
        let (left, top) = (left.floor() as i32 - 1, top.floor() as i32 - 1);
        let (width, height) =
            ((right.ceil() as i32 + 1 - left) as usize, (bottom.ceil() as i32 + 1 - top) as usize);
        Bitmap { left, top, width, height, pixels: vec![[0; 4]; width * height] }
    }

    pub(super) fn paint(&mut self, path: &[Command], style: Style, [red, green, blue, alpha]: [u8; 4]) {
        let (coverage, place) = Mask::new(path).style(style).render();
        for (y, row) in (place.top - self.top..).zip(coverage.chunks(place.width.max(1) as usize)) {
            for (x, &covered) in (place.left - self.left..).zip(row) {
                if covered > 0 && (x as usize) < self.width && (y as usize) < self.height {
                    let opacity = u32::from(covered) * u32::from(alpha) / 255;
                    let pixel = &mut self.pixels[y as usize * self.width + x as usize];
                    for (under, over) in pixel.iter_mut().zip([red, green, blue, 255]) {
                        *under = ((u32::from(over) * opacity + u32::from(*under) * (255 - opacity) + 127)
                            / 255) as u8;
                    }
                }
            }
        }
    }
}
