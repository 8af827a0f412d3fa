//! The board being edited: its picture, and drawing on it by mouse, finger or keys.

use super::tools::Tool;
use super::{Editor, EditorAction, Tab};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::scene::{CHOSEN, Camera, Palette, Scene, Shot, View};
use crate::art::terrain;
use crate::content::{Level, Region, Terrain};
use crate::editor::{Cell, Document, Edit, Map, cells_between};
use crate::sim::{Game, Obstacle, UNIT};
use crate::ui::{Canvas, Color, Device, Gesture, Rect, Screen, TextStyle, Vec2, vec2};

const HOT: Color = Color::hex(0xf0503a);

/// The board as it is shown, which need not be playable.
pub(super) struct Workbench {
    pub tool: Tool,
    pub shows_coverage: bool,
    /// A field has none.
    map: Option<Map>,
    picture: Level,
    scene: Scene,
    camera: Camera,
    view: View,
    cursor: Cell,
    /// For each cell, the cells of road in range of the first tower on offer. Empty unless shown.
    coverage: Vec<u32>,
}

impl Workbench {
    pub fn new(picture: Level) -> Workbench {
        Workbench {
            tool: Tool::Road,
            shows_coverage: false,
            map: None,
            scene: Scene::new(&picture, Palette::of(picture.region)),
            picture,
            camera: Camera::FIT,
            view: View::default(),
            cursor: [0, 0],
            coverage: Vec::new(),
        }
    }

    /// `level` is the latest playable version of `document`.
    pub fn refresh(&mut self, document: &Document, level: &Level) {
        (self.map, self.picture) = (Map::read(document.json()), level.clone());
        self.coverage.clear();
        if let Some(map) = &self.map {
            map.impose_on(&mut self.picture, document.json().text_at("region"));
            self.cursor = [self.cursor[0].min(map.board.rows - 1), self.cursor[1].min(map.board.cols - 1)];
            if let Some(kind) = level.rules.offers().next().filter(|_| self.shows_coverage) {
                self.coverage = map.coverage(level.rules.base_tier(kind).range / (UNIT / 1000));
            }
        }
        self.scene = Scene::new(&self.picture, Palette::of(self.picture.region));
    }

    pub fn region(&self) -> Region {
        self.picture.region
    }

    pub fn fit(&mut self) {
        self.camera = Camera::FIT;
    }

    pub fn is_zoomed(&self) -> bool {
        self.camera.is_zoomed()
    }

    pub fn zoom(&mut self, closer: bool) {
        self.camera.step_zoom(self.view, self.center(self.cursor), closer);
    }

    fn center(&self, [row, col]: Cell) -> Vec2 {
        self.view.screen(vec2(col as f32 + 0.5, row as f32 + 0.5))
    }

    /// The cell at `point`. Just off the board counts as its edge, where gates and keeps go.
    fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let (board, position) = (&self.map.as_ref()?.board, self.view.position(point));
        let cell = [(position.y as u32).min(board.rows - 1), (position.x as u32).min(board.cols - 1)];
        self.view.bounds.inset(-0.6 * self.view.cell).contains(point).then_some(cell)
    }

    fn mark(&self, canvas: &mut Canvas, cell: Cell, color: Color) {
        Scene::mark_plot(canvas, self.view, self.center(cell), color);
    }

    fn draw_coverage(&self, canvas: &mut Canvas, style: TextStyle) {
        let (sites, cell) = (&self.picture.rules.sites, self.view.cell);
        let most = self.coverage.iter().fold(1, |most, &count| count.max(most));
        for (site, &count) in sites.iter().zip(&self.coverage) {
            let (at, heat) = (self.view.point(site.position), count as f32 / most as f32);
            if count > 0 && site.obstacle.is_none() && self.view.area.contains(at) {
                let color = CHOSEN.mixed(HOT, heat).faded(0.35 + 0.55 * heat);
                canvas.fill(self.view.plot(at).inset(0.04 * cell), 0.16 * cell, color);
                if cell >= 22.0 {
                    canvas.label(at, style, &count.to_string());
                }
            }
        }
    }
}

impl Editor {
    fn road(&self) -> &[Cell] {
        self.bench
            .map
            .as_ref()
            .and_then(|map| map.roads.get(self.document.selection.road))
            .map_or(&[], |road| road)
    }

    /// What to do next, while the selected road has no ends.
    pub(super) fn guidance(&self) -> Option<&'static str> {
        let steps = ["Tap where enemies come in.", "Now tap each corner of the road."];
        let drawing = self.tab == Tab::Board && self.bench.tool == Tool::Road && self.bench.map.is_some();
        steps.get(self.road().len()).copied().filter(|_| drawing)
    }

    /// Draws the land over the whole window, with the board fitted to `frame`.
    pub(super) fn draw_board(&mut self, ui: &mut Screen<Action>, frame: Rect, cx: &Context) {
        let style = TextStyle { size: 13.0, ..ui.body().bold() };
        let (bench, canvas) = (&mut self.bench, &mut ui.canvas);
        bench.view = bench.camera.view(&bench.picture, ui.window, frame);
        bench.scene.draw_ground(canvas, &bench.picture, bench.view);
        bench.draw_coverage(canvas, style);
        let game = Game::new(self.level.rules.clone());
        bench.scene.draw_actors(canvas, Shot::still(&bench.picture, &game, bench.view, cx));

        let Some(map) = &self.bench.map else { return };
        self.mark_gates(canvas, map, style);
        if let Some(corner) = self.faulty_corner() {
            self.bench.mark(canvas, corner, HOT);
        }
        self.mark_aim(canvas, cx);
    }

    /// The gate of a road that has only just begun, and the roads' numbers if there are several.
    fn mark_gates(&self, canvas: &mut Canvas, map: &Map, style: TextStyle) {
        let (bench, view) = (&self.bench, self.bench.view);
        for (index, road) in map.roads.iter().enumerate() {
            if let [gate] = road[..] {
                canvas.sprite(
                    terrain::GATE.into(),
                    view.pose(bench.center(gate)),
                    view.art_zoom(),
                    Color::WHITE,
                );
            }
            if let Some(&gate) = road.first().filter(|_| map.roads.len() > 1) {
                let at = view.plot(bench.center(gate)).at(0.2, 0.9);
                canvas.disc(at, 11.0, Color::OUTLINE);
                canvas.disc(
                    at,
                    9.0,
                    if index == self.document.selection.road { CHOSEN } else { Color::WHITE },
                );
                canvas.label(at, style, &(index + 1).to_string());
            }
        }
    }

    /// The corner of a road that the reader objects to.
    fn faulty_corner(&self) -> Option<Cell> {
        let problem = self.problem.as_ref().filter(|problem| problem.path.starts_with("board.paths"))?;
        let corner = self.document.json().at(&problem.path)?;
        (corner.thousandths_at("1", -1) >= 0).then(|| [corner.whole_at("0"), corner.whole_at("1")])
    }

    /// The cell under the mouse or the cursor, and the way that the road would take to it.
    fn mark_aim(&self, canvas: &mut Canvas, cx: &Context) {
        let (bench, view) = (&self.bench, self.bench.view);
        let aim = cx.mouse.map_or(Some(bench.cursor), |mouse| bench.cell_at(mouse));
        let aim = aim.filter(|_| cx.pointed == Some(EditorAction::Board.into()));
        if let Some(&end) = self.road().last().filter(|_| bench.tool == Tool::Road && self.tab == Tab::Board)
        {
            for &cell in &cells_between(end, aim.unwrap_or(end))[1..] {
                canvas.disc(bench.center(cell), 0.12 * view.cell + 2.0, Color::OUTLINE.faded(0.7));
                canvas.disc(bench.center(cell), 0.12 * view.cell, CHOSEN);
            }
            bench.mark(canvas, end, CHOSEN);
        }
        if let Some(cell) = aim {
            bench.mark(canvas, cell, Color::WHITE);
        }
    }

    /// Declares the board as one control, whose cursor tells what is under it.
    pub(super) fn declare_board(&self, ui: &mut Screen<Action>, frame: Rect) {
        let (bench, Some(map)) = (&self.bench, &self.bench.map) else { return };
        let ([row, col], index) = (bench.cursor, map.index(bench.cursor));
        let ground = if self.is_paved(bench.cursor) { "road" } else { map.board.terrain[index].name() };
        let mut words = format!("Row {row}, column {col}: {ground}");
        if let Some(count) = bench.coverage.get(index) {
            words += &format!(", covers {count} of road");
        }
        let plot = bench.view.plot(bench.center(bench.cursor));
        ui.grid("Map", frame, EditorAction::Board.into(), &mut |ui| ui.cursor(&words, &words, plot))
            .preferred = true;
    }

    fn is_paved(&self, cell: Cell) -> bool {
        let site = self.bench.map.as_ref().map(|map| &self.bench.picture.rules.sites[map.index(cell)]);
        site.is_some_and(|site| site.obstacle == Some(Obstacle::Road))
    }

    pub(super) fn use_board(&mut self, gesture: Gesture, cx: &mut Context) {
        let bench = &mut self.bench;
        let (ends, fresh, tool) = match gesture {
            Gesture::Zoom(ends, factor) => return bench.camera.shift(bench.view, ends, factor),
            Gesture::Drag(Device::Secondary, ends, _) => return bench.camera.shift(bench.view, ends, 1.0),
            Gesture::Arrow(way) => {
                let next = bench.center(bench.cursor) + way * bench.view.cell;
                bench.cursor = bench.cell_at(next).unwrap_or(bench.cursor);
                return bench.camera.follow(bench.view, bench.center(bench.cursor));
            }
            Gesture::Tap(Device::Secondary, at) => ([at; 2], true, Tool::Paint(Terrain::Open)),
            Gesture::Tap(_, at) => ([at; 2], true, bench.tool),
            Gesture::Drag(_, ends, first) => (ends, first, bench.tool),
            Gesture::Enter => ([bench.center(bench.cursor); 2], true, bench.tool),
        };
        let (from, to) = (bench.cell_at(ends[0]), bench.cell_at(ends[1]));
        if fresh {
            self.end_step();
        }
        // A press under another tab only brings the tools out, so that nothing is drawn by accident.
        if self.tab != Tab::Board {
            if ends[0] == ends[1] {
                self.tab = Tab::Board;
            }
            return;
        }
        let Some(to) = to.filter(|&to| fresh || from != Some(to)) else { return };
        self.bench.cursor = to;
        for cell in cells_between(from.unwrap_or(to), to) {
            self.document.extend(match tool {
                Tool::Road => Edit::Pave(cell),
                Tool::Paint(Terrain::Open) if ends[0] == ends[1] && self.is_paved(cell) => Edit::Cut(cell),
                Tool::Paint(terrain) => Edit::Paint(terrain, cell),
            });
        }
        if fresh {
            cx.audio.play("click");
        }
        self.after_edit(cx);
    }
}
