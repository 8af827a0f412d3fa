//! A board's roads and terrain, read from a tree that may be faulty, and written back to it.

use std::sync::Arc;

use super::document::blank;
use crate::content::{Board, Ground, Level, Region, Terrain, limits};
use crate::format::{Json, Value};
use crate::sim::{Obstacle, Route, Site, SiteId};

/// A row and a column.
pub type Cell = [u32; 2];

/// The widest range, in cells, that coverage is counted for.
const WIDEST_RANGE: i32 = 16;

/// What can be made of a level's `board`.
#[derive(Clone, Debug)]
pub struct Map {
    /// Its size and terrain.
    pub board: Board,
    /// The corners of each road, from gate to keep.
    pub roads: Vec<Vec<Cell>>,
}

/// The cells from one to the other, both included: along the longer side, then along the shorter.
pub fn cells_between(mut from: Cell, to: Cell) -> Vec<Cell> {
    let (mut cells, first) = (vec![from], usize::from(from[1].abs_diff(to[1]) >= from[0].abs_diff(to[0])));
    for axis in [first, 1 - first] {
        while from[axis] != to[axis] {
            from[axis] = if from[axis] < to[axis] { from[axis] + 1 } else { from[axis] - 1 };
            cells.push(from);
        }
    }
    cells
}

/// Every cell of a road, in order.
fn trace(road: &[Cell]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for &corner in road {
        let from = cells.pop().unwrap_or(corner);
        cells.extend_from_slice(&cells_between(from, corner));
    }
    cells
}

/// Adds a neighbor of its last cell to a road. A step back along it shortens it instead.
fn step(road: &mut Vec<Cell>, cell: Cell) {
    if let [.., before, last] = road[..]
        && (before[0] == cell[0] && last[0] == cell[0] || before[1] == cell[1] && last[1] == cell[1])
    {
        road.pop();
    }
    if road.last() != Some(&cell) {
        road.push(cell);
    }
}

impl Map {
    /// The map of a level, cropped or padded to its stated size. There is none without a valid size.
    pub fn read(level: &Json) -> Option<Map> {
        let (rows, cols) = (level.whole_at("board.rows"), level.whole_at("board.cols"));
        if rows.min(cols) == 0 || rows.max(cols) > limits::BOARD_SIDE {
            return None;
        }
        let mut terrain = vec![Terrain::Open; (rows * cols) as usize];
        for (line, cells) in level.items_at("board.terrain").iter().zip(terrain.chunks_mut(cols as usize)) {
            for (letter, cell) in line.text(usize::MAX).unwrap_or_default().chars().zip(cells) {
                *cell = Terrain::NAMED.iter().find(|named| named.0 == letter).map_or(*cell, |named| named.2);
            }
        }
        let mut roads = Vec::new();
        for path in level.items_at("board.paths") {
            let road: &mut Vec<Cell> = roads.push_mut(Vec::new());
            for corner in path.list().unwrap_or_default() {
                let cell = [corner.whole_at("0").min(rows - 1), corner.whole_at("1").min(cols - 1)];
                if road.last() != Some(&cell) {
                    road.push(cell);
                }
            }
        }
        Some(Map { board: Board { rows, cols, terrain }, roads })
    }

    pub(super) fn write(&self, level: &mut Json) {
        let paths = level.list_slot("board.paths");
        paths.clear();
        for road in &self.roads {
            let mut corners = Vec::new();
            for &[row, col] in road {
                corners.push(Value::List(vec![row.into(), col.into()]).into());
            }
            paths.push(Value::List(corners).into());
        }
        if level.at("board.terrain").is_some() || self.board.terrain.iter().any(|&cell| cell != Terrain::Open)
        {
            let lines = level.list_slot("board.terrain");
            lines.clear();
            for cells in self.board.terrain.chunks(self.board.cols as usize) {
                let mut line = String::new();
                cells.iter().for_each(|&cell| line.push(Terrain::NAMED[cell as usize].0));
                lines.push(Value::Text(line).into());
            }
        }
    }

    /// A cell's place among the terrain and the sites.
    pub fn index(&self, [row, col]: Cell) -> usize {
        (row * self.board.cols + col) as usize
    }

    /// For each cell, whether a road runs through it.
    pub fn paved(&self) -> Vec<bool> {
        let mut paved = vec![false; self.board.terrain.len()];
        for road in &self.roads {
            trace(road).into_iter().for_each(|cell| paved[self.index(cell)] = true);
        }
        paved
    }

    /// Removes what stands in a road's way. Water stays, and gets a bridge.
    pub(super) fn clear_roads(&mut self) {
        for (index, paved) in self.paved().into_iter().enumerate() {
            if paved && self.board.terrain[index] != Terrain::Water {
                self.board.terrain[index] = Terrain::Open;
            }
        }
    }

    pub(super) fn paint(&mut self, terrain: Terrain, cell: Cell) {
        if let Some(site) = self.board.site(cell)
            && (matches!(terrain, Terrain::Open | Terrain::Water) || !self.paved()[site.index()])
        {
            self.board.terrain[site.index()] = terrain;
        }
    }

    pub(super) fn pave(&mut self, road: usize, to: Cell) {
        if self.board.site(to).is_none() {
            return;
        }
        if road == self.roads.len() {
            self.roads.push(Vec::new());
        }
        let road = &mut self.roads[road];
        cells_between(road.last().copied().unwrap_or(to), to).into_iter().for_each(|cell| step(road, cell));
        self.clear_roads();
    }

    /// Cuts the `selected` road if it runs through `cell`, or else the next that does, and selects that.
    pub(super) fn cut(&mut self, selected: &mut usize, cell: Cell) {
        for offset in 0..self.roads.len() {
            let index = (*selected + offset) % self.roads.len();
            let (cells, road) = (trace(&self.roads[index]), &mut self.roads[index]);
            if let Some(kept) = cells.iter().rposition(|&own| own == cell) {
                road.clear();
                cells[..kept].iter().for_each(|&cell| step(road, cell));
                *selected = index;
                return;
            }
        }
    }

    /// For each cell, how many cells of road have their centers within `range` thousandths of a cell.
    pub fn coverage(&self, range: i64) -> Vec<u32> {
        let (mut counts, reach) =
            (vec![0; self.board.terrain.len()], (range / 1000).min(WIDEST_RANGE.into()) as i32);
        for (index, _) in (0..).zip(self.paved()).filter(|cell| cell.1) {
            let [row, col] = self.board.cell(SiteId(index));
            for down in -reach..reach + 1 {
                for across in -reach..reach + 1 {
                    let near = [row.wrapping_add_signed(down), col.wrapping_add_signed(across)];
                    if let Some(site) = self.board.site(near)
                        && i64::from(down * down + across * across) * 1_000_000 <= range * range
                    {
                        counts[site.index()] += 1;
                    }
                }
            }
        }
        counts
    }

    /// Lays it over the ground of `level`, for a picture of a board that may not be playable yet.
    pub fn impose_on(&self, level: &mut Level, region: &str) {
        level.region =
            Region::NAMED.iter().find(|named| named.0 == region).map_or(Region::Meadow, |named| named.1);
        level.ground = Ground::Board(self.board.clone());
        let (rules, pads_only) =
            (Arc::make_mut(&mut level.rules), self.board.terrain.contains(&Terrain::Pad));
        rules.sites.clear();
        for (index, paved) in self.paved().into_iter().enumerate() {
            let obstacle =
                if paved { Some(Obstacle::Road) } else { self.board.terrain[index].obstacle(pads_only) };
            rules.sites.push(Site { position: self.board.center(SiteId(index as u32)), obstacle });
        }
        rules.routes.clear();
        for road in &self.roads {
            let (mut corners, mut points) = (Vec::new(), Vec::new());
            trace(road).into_iter().for_each(|cell| step(&mut corners, cell));
            corners.into_iter().for_each(|cell| points.push(rules.sites[self.index(cell)].position));
            // The second of each pair is the flyers' route, which a picture does not show.
            for _ in 0..2 {
                rules.routes.extend(Route::new(&points, false));
            }
        }
    }

    /// A playable level with the whole catalog, to stand in until the edited one is playable.
    pub fn stand_in() -> Level {
        let mut json = blank();
        let mut map = Map::read(&json).expect("a blank board has a size");
        map.roads.push(vec![[0, 0], [0, 1]]);
        map.write(&mut json);
        Level::compile(&json).unwrap_or_else(|_| unreachable!())
    }
}
