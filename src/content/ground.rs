//! Boards and fields, and how each compiles to routes and sites.

use super::limits;
use crate::format::{Fault, Fields, Json, grouped, quoted};
use crate::sim::{Length, Obstacle, Point, Route, Site, SiteId, UNIT};

/// A level's scenery and music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    /// Grass and oaks.
    Meadow,
    /// Reeds and dark water.
    Marsh,
    /// The snow pass.
    Snow,
}

impl Region {
    /// Every region, with its name in files.
    pub const NAMED: [(&'static str, Region); 3] =
        [("meadow", Region::Meadow), ("marsh", Region::Marsh), ("snow", Region::Snow)];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        Region::NAMED[self as usize].0
    }
}

/// What a cell of a board holds, roads aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// Ground to build on, unless the board has pads.
    Open,
    /// A pad. A board that has any allows building nowhere else.
    Pad,
    /// Blocks building.
    Tree,
    /// Blocks building.
    Rock,
    /// Blocks building. A road crosses it on a bridge.
    Water,
    /// Blocks building.
    House,
}

impl Terrain {
    /// Every terrain, with its letter in files and its name for players.
    pub const NAMED: [(char, &'static str, Terrain); 6] = [
        ('.', "open ground", Terrain::Open),
        ('o', "pad", Terrain::Pad),
        ('T', "tree", Terrain::Tree),
        ('R', "rock", Terrain::Rock),
        ('~', "water", Terrain::Water),
        ('H', "house", Terrain::House),
    ];

    /// Its name for players.
    pub fn name(self) -> &'static str {
        Terrain::NAMED[self as usize].1
    }

    /// What keeps a tower off it, roads aside. `pads_only` says that its board has a pad.
    pub fn obstacle(self, pads_only: bool) -> Option<Obstacle> {
        match self {
            Terrain::Open if pads_only => Some(Obstacle::NoPad),
            Terrain::Open | Terrain::Pad => None,
            _ => Some(Obstacle::Terrain),
        }
    }
}

/// What a level is played on.
#[derive(Clone, Debug)]
pub enum Ground {
    /// A grid, with lengths in cells. Its sites are its cells, row by row.
    Board(Board),
    /// A plane of this size, with lengths in logical pixels. Its sites are its pads.
    Field(Point),
}

/// A grid of cells.
#[derive(Clone, Debug)]
pub struct Board {
    /// How many rows.
    pub rows: u32,
    /// How many columns.
    pub cols: u32,
    /// Row by row.
    pub terrain: Vec<Terrain>,
}

impl Ground {
    /// Its bottom right corner.
    pub fn size(&self) -> Point {
        match self {
            Ground::Board(board) => {
                Point { x: Length::from(board.cols) * UNIT, y: Length::from(board.rows) * UNIT }
            }
            Ground::Field(size) => *size,
        }
    }

    /// The board, if it is one.
    pub fn board(&self) -> Option<&Board> {
        if let Ground::Board(board) = self { Some(board) } else { None }
    }
}

impl Board {
    /// The site of `[row, col]`, if that is on the board.
    pub fn site(&self, [row, col]: [u32; 2]) -> Option<SiteId> {
        (row < self.rows && col < self.cols).then(|| SiteId(row * self.cols + col))
    }

    /// The `[row, col]` of a site.
    pub fn cell(&self, site: SiteId) -> [u32; 2] {
        [site.0 / self.cols, site.0 % self.cols]
    }

    /// The middle of a site's cell.
    pub fn center(&self, site: SiteId) -> Point {
        let [y, x] = self.cell(site).map(|index| Length::from(index) * UNIT + UNIT / 2);
        Point { x, y }
    }

    fn read_cell(&self, json: &Json) -> Result<[u32; 2], Fault> {
        let cell = read_cell(json)?;
        self.site(cell).map(|_| cell).ok_or_else(|| {
            let (last_row, last_col) = (self.rows - 1, self.cols - 1);
            json.fault(format!(
                "{json} is off the board, whose cells run from [0, 0] to [{last_row}, {last_col}]"
            ))
        })
    }
}

/// A `[row, col]`, which may lie beyond any board.
pub(super) fn read_cell(json: &Json) -> Result<[u32; 2], Fault> {
    let [row, col] = json.pair("[row, col]")?;
    Ok([row.whole_from(0)?, col.whole_from(0)?].map(|index| index.try_into().unwrap_or(u32::MAX)))
}

type Compiled = (Ground, Vec<Route>, Vec<Site>);

pub(super) fn read(level: Fields) -> Result<Compiled, Fault> {
    match (level.get("board"), level.get("field")) {
        (Some(board), None) => read_board(board.fields("rows cols paths terrain")?),
        (None, Some(field)) => read_field(field.fields("width height paths pads")?),
        (Some(_), Some(field)) => Err(field.fault("a level has a \"board\" or a \"field\", not both")),
        (None, None) => Err(level.json.fault("missing key \"board\" or \"field\"")),
    }
}

fn read_board(fields: Fields) -> Result<Compiled, Fault> {
    let side = |key| {
        let json = fields.need(key)?;
        let side = u32::try_from(json.whole_from(1)?).ok().filter(|&side| side <= limits::BOARD_SIDE);
        side.ok_or_else(|| json.over_limit(&format!("a board of {0} × {0}", limits::BOARD_SIDE)))
    };
    let (rows, cols) = (side("rows")?, side("cols")?);
    let open = || Ok(vec![Terrain::Open; (rows * cols) as usize]);
    let terrain = fields.get("terrain").map_or_else(open, |json| read_terrain(json, rows, cols))?;
    let board = Board { rows, cols, terrain };

    let pads_only = board.terrain.contains(&Terrain::Pad);
    let site = |(index, terrain): (u32, &Terrain)| Site {
        position: board.center(SiteId(index)),
        obstacle: terrain.obstacle(pads_only),
    };
    let mut sites: Vec<Site> = (0..).zip(&board.terrain).map(site).collect();

    let routes = read_paths(fields, &mut |json, previous| {
        let to = board.read_cell(json)?;
        let from = previous.map_or(Ok(to), read_cell)?;
        if from[0] != to[0] && from[1] != to[1] {
            let from = previous.unwrap_or(json);
            return Err(json.fault(format!("{from} to {json} is diagonal; a road follows rows and columns")));
        }
        for row in from[0].min(to[0])..=from[0].max(to[0]) {
            for col in from[1].min(to[1])..=from[1].max(to[1]) {
                let index = (row * cols + col) as usize;
                if !matches!(board.terrain[index], Terrain::Open | Terrain::Water) {
                    let terrain = board.terrain[index].name();
                    return Err(json.fault(format!("the road runs through the {terrain} at [{row}, {col}]")));
                }
                sites[index].obstacle = Some(Obstacle::Road);
            }
        }
        Ok(board.center(SiteId(to[0] * cols + to[1])))
    })?;
    Ok((Ground::Board(board), routes, sites))
}

fn read_terrain(json: &Json, rows: u32, cols: u32) -> Result<Vec<Terrain>, Fault> {
    let lines = json.list()?;
    if lines.len() != rows as usize {
        return Err(json.fault(format!("has {} rows, but the board has {rows}", lines.len())));
    }
    let mut terrain = Vec::new();
    for line in lines {
        let letters = line.text(usize::MAX)?;
        if letters.chars().count() != cols as usize {
            return Err(line
                .fault(format!("has {} cells, but the board has {cols} columns", letters.chars().count())));
        }
        for letter in letters.chars() {
            let Some(&(_, _, found)) = Terrain::NAMED.iter().find(|named| named.0 == letter) else {
                let choices = Terrain::NAMED.map(|(letter, name, _)| format!("{letter} ({name})")).join(", ");
                return Err(line.fault(format!(
                    "no terrain {}; the choices are {choices}",
                    quoted(&letter.to_string())
                )));
            };
            terrain.push(found);
        }
    }
    Ok(terrain)
}

fn read_field(fields: Fields) -> Result<Compiled, Fault> {
    let side = |key| fields.need(key)?.thousandths(1..=limits::FIELD_SIDE * 1000);
    let (width, height) = (side("width")?, side("height")?);
    let point = |[x, y]: [i64; 2]| Point { x: x * (UNIT / 1000), y: y * (UNIT / 1000) };
    let read_point = |json: &Json| {
        let [x, y] = json.pair("[x, y]")?;
        let (x, y) = (x.thousandths(i64::MIN..=i64::MAX)?, y.thousandths(i64::MIN..=i64::MAX)?);
        let inside = (0..=width).contains(&x) && (0..=height).contains(&y);
        inside.then(|| point([x, y])).ok_or_else(|| json.fault(format!("{json} is outside the field")))
    };
    let routes = read_paths(fields, &mut |json, _| read_point(json))?;
    let pads = fields.need("pads")?;
    if pads.list()?.len() > limits::PADS {
        return Err(pads.over_limit(&format!("{} pads", grouped(limits::PADS as u64))));
    }
    let sites = pads.list()?.iter().map(|pad| Ok(Site { position: read_point(pad)?, obstacle: None }));
    Ok((Ground::Field(point([width, height])), routes, sites.collect::<Result<_, _>>()?))
}

/// Reads one point of a path, given the one before it.
type PointReader<'a> = dyn FnMut(&Json, Option<&Json>) -> Result<Point, Fault> + 'a;

fn read_paths(fields: Fields, read_point: &mut PointReader) -> Result<Vec<Route>, Fault> {
    let (mut routes, mut total_corners) = (Vec::new(), 0);
    for path in fields.need("paths")?.some(limits::PATHS, "paths")? {
        let (mut corners, mut previous) = (Vec::new(), None);
        for json in path.list()? {
            let point = read_point(json, previous.replace(json))?;
            // A road given cell by cell comes out the same as one given by its corners.
            if let [.., before, last] = corners[..]
                && continues(before, last, point)
            {
                corners.pop();
            }
            if corners.last() != Some(&point) {
                corners.push(point);
            }
        }
        total_corners += corners.len();
        if total_corners > limits::CORNERS {
            return Err(path.over_limit(&format!("{} corners", grouped(limits::CORNERS as u64))));
        }
        let nowhere = || path.fault("this path is no route: it needs at least two different points");
        let road = Route::new(&corners, false).ok_or_else(nowhere)?;
        // A road that ends where it began has no shortcut, so flyers follow it.
        let flight = Route::new(&[corners[0], corners[corners.len() - 1]], true)
            .or_else(|| Route::new(&corners, true));
        routes.extend([road, flight.ok_or_else(nowhere)?]);
    }
    Ok(routes)
}

/// Whether `a`, `b` and `c` lie in that order along a row or a column.
fn continues(a: Point, b: Point, c: Point) -> bool {
    let heading = |from: Point, to: Point| [(to.x - from.x).signum(), (to.y - from.y).signum()];
    heading(a, b) == heading(b, c) && heading(a, b).contains(&0)
}
