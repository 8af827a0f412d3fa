//! Pixels, and painting a path onto them.

use ab_glyph_rasterizer::{Point, Rasterizer, point};

use super::outline::Path;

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

/// The left, top, width and height of the whole pixels that hold these edges with `margin` to spare.
fn window([left, top, right, bottom]: [f32; 4], margin: f32) -> (i32, i32, usize, usize) {
    let (left, top) = ((left - margin).floor(), (top - margin).floor());
    (
        left as i32,
        top as i32,
        ((right + margin).ceil() - left) as usize,
        ((bottom + margin).ceil() - top) as usize,
    )
}

impl Bitmap {
    /// A clear bitmap that covers these left, top, right and bottom edges.
    pub(super) fn covering(edges: [f32; 4]) -> Bitmap {
        let (left, top, width, height) = window(edges, 1.0);
        Bitmap { left, top, width, height, pixels: vec![[0; 4]; width * height] }
    }

    pub(super) fn fill(&mut self, path: &Path, color: [u8; 4]) {
        let (left, top, width, height) = window(path.bounds(), 1.0);
        let mut rasterizer = Rasterizer::new(width, height);
        let local = |at: Point| point(at.x - left as f32, at.y - top as f32);
        for &[from, to] in path.lines.iter().chain(&path.gaps) {
            rasterizer.draw_line(local(from), local(to));
        }
        let mut coverage = vec![0.0; width * height];
        rasterizer.for_each_pixel(|index, covered| coverage[index] = covered);
        self.blend(left, top, width, &coverage, color);
    }

    /// With round joins and ends, a stroke is every point within half its width of the path. That
    /// takes a few lines, where a library's general stroker took a tenth of the download.
    #[expect(
        clippy::manual_clamp,
        reason = "the panic in `clamp` would add float formatting to the download"
    )]
    pub(super) fn stroke(&mut self, path: &Path, thickness: f32, color: [u8; 4]) {
        let reach = thickness / 2.0 + 0.5;
        let (left, top, width, height) = window(path.bounds(), reach);
        let mut coverage = vec![0.0_f32; width * height];
        for &[from, to] in &path.lines {
            let run = point(to.x - from.x, to.y - from.y);
            let per_length = 1.0 / (run.x * run.x + run.y * run.y).max(1e-6);
            let (x, y, columns, rows) =
                window([from.x.min(to.x), from.y.min(to.y), from.x.max(to.x), from.y.max(to.y)], reach);
            for y in y..y + rows as i32 {
                let (down, start) =
                    (y as f32 + 0.5 - from.y, (y - top) as usize * width + (x - left) as usize);
                let mut across = x as f32 + 0.5 - from.x;
                for covered in &mut coverage[start..start + columns] {
                    let along = (across * run.x + down * run.y) * per_length;
                    let along = if along < 0.0 {
                        0.0
                    } else if along > 1.0 {
                        1.0
                    } else {
                        along
                    };
                    let (off_x, off_y) = (across - run.x * along, down - run.y * along);
                    let depth = reach - (off_x * off_x + off_y * off_y).sqrt();
                    if depth > *covered {
                        *covered = depth.min(thickness);
                    }
                    across += 1.0;
                }
            }
        }
        self.blend(left, top, width, &coverage, color);
    }

    fn blend(
        &mut self,
        left: i32,
        top: i32,
        width: usize,
        coverage: &[f32],
        [red, green, blue, alpha]: [u8; 4],
    ) {
        for (y, row) in (top - self.top..).zip(coverage.chunks(width)) {
            for (x, &covered) in (left - self.left..).zip(row) {
                if covered > 0.002 && (x as usize) < self.width && (y as usize) < self.height {
                    let opacity = ((covered * 255.0) as u32).min(255) * u32::from(alpha) / 255;
                    let over = |under: u8, over: u8| {
                        ((u32::from(over) * opacity + u32::from(under) * (255 - opacity) + 127) / 255) as u8
                    };
                    let pixel = &mut self.pixels[y as usize * self.width + x as usize];
                    *pixel = [
                        over(pixel[0], red),
                        over(pixel[1], green),
                        over(pixel[2], blue),
                        over(pixel[3], 255),
                    ];
                }
            }
        }
    }
}
