//! The land of the campaign map: a band for each region, and one road that snakes through them all.

use super::STOP;
use crate::app::action::Action;
use crate::app::scene::{Palette, scatter};
use crate::content::Region;
use crate::ui::{Canvas, Color, GAP, Rect, Screen, Vec2, vec2};

const PIECES_PER_LEG: u32 = 10;

/// A region's stretch of the map.
pub struct Band {
    pub rect: Rect,
    pub region: Region,
    /// The index of its first stop.
    pub first: usize,
}

pub struct Land {
    pub bands: Vec<Band>,
    pub stops: Vec<Vec2>,
    /// The width that each stop has to itself.
    pub spacing: f32,
}

impl Land {
    /// Takes at least `height` of the column, for stops in these `regions`.
    pub fn lay_out(ui: &mut Screen<Action>, regions: &[Region], height: f32) -> Land {
        let room = ui.column.w / ui.text_scale;
        let across = if room >= 960.0 {
            8
        } else if room >= 340.0 {
            4
        } else {
            2
        };
        let mut land = Land { bands: Vec::new(), stops: Vec::new(), spacing: ui.column.w / across as f32 };
        let runs: Vec<&[Region]> = regions.chunk_by(|a, b| a == b).collect();
        let rows: usize = runs.iter().map(|run| run.len().div_ceil(across)).sum();
        let head = ui.large().leading() + 40.0;
        let least = STOP + 56.0 + 2.0 * ui.small().leading();
        let pitch = least.max((height - head * runs.len() as f32) / rows as f32).floor();

        let mut first_row = 0;
        for run in runs {
            let band = ui.take(head + pitch * run.len().div_ceil(across) as f32);
            ui.space(-GAP);
            land.bands.push(Band { rect: band, region: run[0], first: land.stops.len() });
            for index in 0..run.len() {
                let (row, step) = (index / across, index % across);
                let column = if (first_row + row) % 2 == 0 { step } else { across - 1 - step };
                let dip = (index % 2) as f32 * (pitch - least + 22.0).min(50.0);
                let down = head + row as f32 * pitch + STOP / 2.0 + dip;
                land.stops.push(band.at(0.0, 0.0) + vec2(land.spacing * (column as f32 + 0.5), down));
            }
            first_row += run.len().div_ceil(across);
        }
        ui.space(GAP);
        land
    }

    /// Points along the road. It is level at each stop, and swings outward to change rows.
    fn road(&self) -> Vec<Vec2> {
        let (mut from, mut heading) = (self.stops[0] - vec2(self.spacing, -30.0), self.spacing / 2.0);
        let mut road = vec![from];
        for &to in &self.stops {
            let turning = (to.x - from.x).abs() < 1.0;
            let leaving = vec2(heading, 0.0);
            heading = if turning { -heading } else { heading };
            let (first, second) = (from + leaving, to - vec2(heading, 0.0));
            for piece in 1..=PIECES_PER_LEG {
                let share = piece as f32 / PIECES_PER_LEG as f32;
                let middle = first.lerp(second, share);
                let early = from.lerp(first, share).lerp(middle, share);
                road.push(early.lerp(middle.lerp(second.lerp(to, share), share), share));
            }
            from = to;
        }
        road
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for &Band { rect: band, region, .. } in &self.bands {
            let palette = Palette::of(region);
            for (lift, color) in [(5.0, palette.wild), (0.0, palette.ground)] {
                canvas.fill(band, 0.0, color);
                for lobe in 0..=(band.w / 56.0) as u32 + 1 {
                    let radius = 40.0 + 22.0 * scatter(lobe + region as u32 * 100);
                    canvas.disc(vec2(lobe as f32 * 56.0, band.y + 32.0), radius + lift, color);
                }
            }
        }
        let (road, meadow) = (self.road(), Palette::of(Region::Meadow));
        for (width, color) in [(25.0, meadow.verge), (20.0, meadow.road)] {
            road.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], width, color));
        }
        for band in &self.bands {
            self.plant(canvas, band, &road);
        }
    }

    /// Scatters scenery over `band`, clear of the road and the stops.
    fn plant(&self, canvas: &mut Canvas, &Band { rect: band, region, first }: &Band, road: &[Vec2]) {
        let kinds = ["tree", "tree", "tree", "rock", "detail"];
        let mut scenery = kinds.map(|kind| Palette::of(region).scenery(kind)).concat();
        scenery.extend(Palette::of(region).scenery("landmark"));
        let columns = (band.w / 38.0) as u32 + 1;
        for index in 0..columns * (band.h / 26.0) as u32 {
            let seed = index * 4 + first as u32 * 999;
            let spot =
                vec2(((index % columns) as f32 + scatter(seed)) * 38.0, (index / columns) as f32 * 26.0);
            let at = band.at(0.0, 0.0) + spot;
            let clear = |points: &[Vec2], shift: f32, gap: f32| {
                points.iter().all(|&point| (point + vec2(0.0, shift) - at).length() > gap)
            };
            if scatter(seed + 1) < 0.55 && clear(road, 6.0, 36.0) && clear(&self.stops, 26.0, 58.0) {
                let picture = scenery[(scatter(seed + 2) * scenery.len() as f32) as usize];
                canvas.picture(picture, at, 0.66, Color::WHITE);
            }
        }
    }
}
