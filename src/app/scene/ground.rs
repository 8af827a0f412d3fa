//! The land: plots, water, roads and scenery. It is worked out again only when the view changes.

use std::rc::Rc;

use super::figure::{Stance, draw_figure};
use super::palette::Palette;
use super::track::Track;
use super::view::View;
use super::{Shot, scatter};
use crate::art::{Picture, terrain};
use crate::content::{Board, Level, Terrain};
use crate::sim::{Obstacle, SiteId};
use crate::ui::{Canvas, Color, Edge, Pose, Rect, Shape, Vec2, vec2};

/// The road's width, in cells.
pub(super) const ROAD: f32 = 0.74;
/// Below this cell size, fine detail is only noise.
const DETAILED_CELL: f32 = 16.0;

/// Scenery that stands up, and so is drawn in order with towers and enemies.
pub(super) struct Prop {
    picture: Picture,
    at: Vec2,
    /// The point that it is ordered by.
    pub foot: Vec2,
    tint: Color,
}

impl Prop {
    /// `flinch` is how hard the keep is shaking, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, shot: Shot, flinch: f32) {
        let (pose, zoom) = (shot.view.pose(self.at), shot.view.art_zoom());
        if self.picture != terrain::KEEP {
            return canvas.sprite(self.picture.into(), pose, zoom, self.tint);
        }
        let shake = if shot.calm { 0.0 } else { Vec2::at_turn(flinch * 2.5).y * flinch * 0.08 };
        let tint = self.tint.mixed(Color::hex(0xff7060), flinch * 0.7);
        let stance =
            Stance { phase: if shot.calm { 0.0 } else { shot.since(0) * 0.7 }, ..Stance::resting(tint) };
        draw_figure(canvas, self.picture, pose.scaled(1.0 + shake, 1.0 - shake), zoom, stance);
    }
}

/// A cell of water that is in view.
struct Pool {
    cell: [u32; 2],
    at: Vec2,
    bridged: bool,
    seed: u32,
}

pub(super) struct Scenery {
    palette: Palette,
    view: View,
    flat: Canvas,
    laid: Rc<[Shape]>,
    pub props: Vec<Prop>,
}

impl Scenery {
    pub fn new(palette: Palette) -> Scenery {
        Scenery {
            palette,
            view: View::default(),
            flat: Canvas::default(),
            laid: Rc::default(),
            props: Vec::new(),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, level: &Level, view: View, tracks: &[Track]) {
        if (view, canvas.pixel_ratio) != (self.view, self.flat.pixel_ratio) {
            (self.view, self.flat.pixel_ratio) = (view, canvas.pixel_ratio);
            self.flat.shapes.clear();
            self.props.clear();
            self.lay_land();
            if let Some(board) = level.ground.board() {
                self.lay_cells(level, board);
            }
            // Every other route is the flyers'.
            let roads: Vec<&Track> = tracks.iter().step_by(2).collect();
            self.lay_roads(&roads);
            self.lay_bridges(level, &roads);
            self.lay_sites(level);
            self.raise_ends(&roads);
            self.laid = self.flat.shapes.as_slice().into();
        }
        canvas.lay(&self.laid);
    }

    fn in_view(&self, at: Vec2) -> bool {
        self.view.area.inset(-1.5 * self.view.cell).contains(at)
    }

    fn stand(&mut self, choices: &[Picture], seed: u32, at: Vec2, tint: Color) {
        if let Some(&picture) = choices.get((scatter(seed) * choices.len() as f32) as usize) {
            self.props.push(Prop { picture, at: self.flat.snapped(at), foot: at, tint });
        }
    }

    fn strew(&mut self, choices: &[Picture], seed: u32, center: Vec2, spread: f32) {
        if let Some(&picture) = choices.get((scatter(seed) * choices.len() as f32) as usize) {
            let at = self.flat.snapped(center + Vec2::at_turn(scatter(seed + 1)) * (self.view.cell * spread));
            self.flat.sprite(picture.into(), self.view.pose(at), self.view.art_zoom(), Color::WHITE);
        }
    }

    /// The board as a clearing in darker, wooded land.
    fn lay_land(&mut self) {
        let (View { area, bounds, cell, .. }, palette) = (self.view, self.palette);
        if palette.region.is_none() {
            return;
        }
        self.flat.fill(area, 0.0, palette.wild);
        self.flat.outline(
            bounds.inset(-0.16 * cell),
            0.45 * cell,
            0.4 * cell,
            palette.wild.mixed(palette.ground, 0.5),
        );
        self.flat.fill(bounds.inset(-0.04 * cell), 0.3 * cell, palette.ground);

        let (trees, rocks) = (palette.scenery("tree"), palette.scenery("rock"));
        let pitch = cell * 0.82;
        let span = |from: f32, to: f32, origin: f32| {
            ((from - origin) / pitch) as i32 - 2..((to - origin) / pitch) as i32 + 3
        };
        let (shade, clearing) =
            (Color::WHITE.mixed(palette.wild.mixed(Color::OUTLINE, 0.25), 0.4), bounds.inset(-0.42 * cell));
        for row in span(area.y, area.bottom(), bounds.y).filter(|_| cell >= DETAILED_CELL) {
            for col in span(area.x, area.right(), bounds.x) {
                let seed = (row * 7919 + col * 4).cast_unsigned();
                let jitter = Vec2::at_turn(scatter(seed + 1)) * (0.16 * cell);
                let at = vec2(
                    bounds.x + (col as f32 + 0.5 * (row & 1) as f32) * pitch,
                    bounds.y + row as f32 * pitch,
                ) + jitter;
                let crown = at - vec2(0.0, 0.3 * cell);
                if at.y > area.y
                    && !clearing.contains(at)
                    && !clearing.contains(crown)
                    && scatter(seed + 2) < 0.8
                {
                    self.stand(if scatter(seed + 2) < 0.07 { &rocks } else { &trees }, seed, at, shade);
                }
            }
        }
    }

    fn lay_cells(&mut self, level: &Level, board: &Board) {
        let (view, palette, cell) = (self.view, self.palette, self.view.cell);
        let [trees, rocks, houses, details] =
            ["tree", "rock", "landmark", "detail"].map(|kind| palette.scenery(kind));
        let mut pools = Vec::new();
        for (index, site) in (0..).zip(&level.rules.sites) {
            let (at, seed, [row, col]) = (view.point(site.position), index * 8, board.cell(SiteId(index)));
            if !self.in_view(at) {
                continue;
            }
            let paved = site.obstacle == Some(Obstacle::Road);
            let astray = at + Vec2::at_turn(scatter(seed + 7)) * (0.11 * cell);
            match board.terrain[index as usize] {
                Terrain::Tree => self.stand(&trees, seed, astray, Color::WHITE),
                Terrain::Rock => self.stand(&rocks, seed, astray, Color::WHITE),
                Terrain::House => self.stand(&houses, seed, at, Color::WHITE),
                Terrain::Water => pools.push(Pool { cell: [row, col], at, bridged: paved, seed }),
                Terrain::Open if !paved && cell >= DETAILED_CELL => {
                    if site.obstacle.is_none() && (row + col) % 2 == 0 {
                        self.flat.fill(view.plot(at).inset(0.03 * cell), 0.16 * cell, palette.light);
                    }
                    for tuft in [2, 4].into_iter().filter(|&tuft| scatter(seed + tuft + 2) < 0.36) {
                        self.strew(&details, seed + tuft, at, 0.3);
                    }
                }
                Terrain::Open | Terrain::Pad => {}
            }
        }

        self.lay_water(board, &pools);
    }

    /// Each pool is joined to its neighbors, once for the bank and once for each depth.
    fn lay_water(&mut self, board: &Board, pools: &[Pool]) {
        let (view, palette, cell) = (self.view, self.palette, self.view.cell);
        let is_water = |row, col| {
            board.site([row, col]).is_some_and(|site| board.terrain[site.index()] == Terrain::Water)
        };
        let bank = palette.wild.mixed(Color::OUTLINE, 0.3);
        for (inset, color) in
            [(0.01, bank), (0.05, palette.water.mixed(Color::WHITE, 0.45)), (0.11, palette.water)]
        {
            for &Pool { cell: [row, col], at, .. } in pools {
                let (right, below) = (is_water(row, col + 1), is_water(row + 1, col));
                let square = right && below && is_water(row + 1, col + 1);
                for (joined, reach) in [
                    (!right && !below, [0.0, 0.0]),
                    (right, [1.0, 0.0]),
                    (below, [0.0, 1.0]),
                    (square, [1.0, 1.0]),
                ] {
                    let reach = view.heading(vec2(reach[0], reach[1])) * cell;
                    let pool = Rect::around(at + reach * 0.5, cell + reach.x.abs(), cell + reach.y.abs());
                    if joined {
                        self.flat.fill(pool.inset(inset * cell), (0.4 - inset) * cell, color);
                    }
                }
            }
        }
        let floats = palette.scenery("float");
        for &Pool { at, bridged, seed, .. } in pools.iter().filter(|_| cell >= DETAILED_CELL) {
            let ripple = at + Vec2::at_turn(scatter(seed)) * (0.18 * cell);
            if !bridged && scatter(seed + 3) < 0.35 {
                self.strew(&floats, seed, at, 0.1);
            } else {
                self.flat.line(
                    ripple - vec2(0.1 * cell, 0.0),
                    ripple + vec2(0.1 * cell, 0.0),
                    0.04 * cell,
                    Color::WHITE.faded(0.4),
                );
            }
        }
    }

    fn lay_roads(&mut self, roads: &[&Track]) {
        let (view, palette, cell) = (self.view, self.palette, self.view.cell);
        let worn = palette.region.is_some() && cell >= DETAILED_CELL;
        let beaten = palette.road.mixed(Color::WHITE, 0.16);
        for (width, color, wear) in
            [(ROAD + 0.09, palette.verge, 0.1), (ROAD, palette.road, 0.055), (ROAD * 0.55, beaten, 0.0)]
        {
            for road in roads {
                for pair in road.trace(0.0, road.length, if cell >= DETAILED_CELL { 6 } else { 1 }).windows(2)
                {
                    self.flat.line(view.screen(pair[0]), view.screen(pair[1]), width * cell, color);
                }
                // Bulges along both edges make it look trodden rather than ruled.
                self.along(
                    road,
                    if worn && wear > 0.0 { 0.3 } else { f32::MAX },
                    &mut |flat, seed, at, heading| {
                        let side = heading.across() * (if seed % 2 == 0 { cell } else { -cell });
                        let half = vec2(0.14 + 0.12 * scatter(seed) + wear, 0.07 + wear) * cell;
                        let pose = Pose::at(at + side * (ROAD / 2.0 - 0.125 + 0.06 * scatter(seed + 9001)))
                            .facing(heading);
                        flat.slab(
                            pose.scaled(half.x / half.y, 1.0),
                            vec2(half.y, half.y),
                            half.y,
                            Edge::Crisp,
                            color,
                        );
                    },
                );
            }
        }
        for road in roads.iter().filter(|_| worn) {
            self.along(road, 0.45, &mut |flat, seed, at, heading| {
                let (at, radius) = (
                    at + heading.across() * ((scatter(seed + 77) - 0.5) * 0.56 * cell),
                    (0.014 + 0.02 * scatter(seed)) * cell,
                );
                flat.slab(
                    Pose::at(at).scaled(1.5, 1.0),
                    vec2(radius, radius),
                    radius,
                    Edge::Crisp,
                    palette.verge.faded(0.45),
                );
            });
        }
    }

    /// Planks across the road wherever it is over water.
    fn lay_bridges(&mut self, level: &Level, roads: &[&Track]) {
        const PLANK: f32 = 0.2;
        let (view, Some(board)) = (self.view, level.ground.board()) else { return };
        for (grown, woods) in [(0.035, [0x2b2233; 2]), (0.005, [0x7d4a2b; 2]), (-0.012, [0xd9a05b, 0xcb914f])]
        {
            for road in roads.iter().filter(|_| view.cell >= DETAILED_CELL) {
                self.along(road, PLANK, &mut |flat, seed, at, heading| {
                    let is_wet = |shift: f32| {
                        let position = view.position(at + heading * (shift * view.cell));
                        let site = board.site([position.y as u32, position.x as u32]);
                        site.is_some_and(|site| board.terrain[site.index()] == Terrain::Water)
                    };
                    if is_wet(-0.1) || is_wet(0.1) {
                        let half = vec2(PLANK / 2.0 + grown, 0.44 + 0.03 * scatter(seed) + grown) * view.cell;
                        let wood = Color::hex(woods[seed as usize % 2]);
                        flat.slab(Pose::at(at).facing(heading), half, 0.04 * view.cell, Edge::Crisp, wood);
                    }
                });
            }
        }
    }

    /// Calls `mark` every `spacing` cells along the visible `road`, with a seed, a point and a heading.
    fn along(&mut self, road: &Track, spacing: f32, mark: &mut dyn FnMut(&mut Canvas, u32, Vec2, Vec2)) {
        const MOST_MARKS: u32 = 20_000;
        let spacing = spacing * self.view.cell / self.view.scale;
        for index in 1..((road.length / spacing) as u32).min(MOST_MARKS) {
            let (position, heading) = road.place(index as f32 * spacing);
            let at = self.view.screen(position);
            if self.in_view(at) {
                mark(&mut self.flat, index, at, self.view.heading(heading).unit());
            }
        }
    }

    fn lay_sites(&mut self, level: &Level) {
        for (index, site) in level.rules.sites.iter().enumerate() {
            let at = self.view.point(site.position);
            if level.ground.board().is_none_or(|board| board.terrain[index] == Terrain::Pad)
                && self.in_view(at)
            {
                self.flat.sprite(
                    terrain::PAD.into(),
                    self.view.pose(self.flat.snapped(at)),
                    self.view.art_zoom(),
                    Color::WHITE,
                );
            }
        }
    }

    /// Enemies come out in front of a gate, and go in behind a keep.
    fn raise_ends(&mut self, roads: &[&Track]) {
        for road in roads {
            for (picture, progress, forward) in
                [(terrain::GATE, 0.0, -0.3), (terrain::KEEP, road.length, 0.4)]
            {
                let at = self.flat.snapped(self.view.screen(road.place(progress).0));
                let repeated = self.props.iter().any(|prop| (prop.picture, prop.at) == (picture, at));
                if !repeated
                    && self.in_view(at)
                    && (self.palette.region.is_some() || picture == terrain::KEEP)
                {
                    self.props.push(Prop {
                        picture,
                        at,
                        foot: at + vec2(0.0, forward * self.view.cell),
                        tint: Color::WHITE,
                    });
                }
            }
        }
    }
}
