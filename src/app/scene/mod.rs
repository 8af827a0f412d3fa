//! The picture of a game: ground, towers, enemies and effects. It reads the game and never changes it.

mod effects;
mod enemies;
mod figure;
mod ground;
mod marks;
mod palette;
mod shots;
mod towers;
mod track;
mod view;

pub use enemies::Sighting;
pub use figure::tint;
pub use marks::CHOSEN;
pub use palette::Palette;
pub use view::{Camera, View, world};

use self::effects::Effects;
use self::ground::Scenery;
use self::track::Track;
use super::context::Context;
use crate::content::{Level, Random};
use crate::run::Run;
use crate::sim::{Game, Spot, Tick};
use crate::ui::{Canvas, Vec2, vec2};

/// One drawing of the scene.
#[derive(Clone, Copy)]
pub struct Shot<'a> {
    pub level: &'a Level,
    pub game: &'a Game,
    pub view: View,
    /// Between the step before (0) and the latest (1).
    pub blend: f32,
    /// Real time, in seconds.
    pub now: f64,
    /// Whether motion is reduced.
    pub calm: bool,
}

impl<'a> Shot<'a> {
    /// The picture of `run` as it is now.
    pub fn of(level: &'a Level, run: &'a Run, view: View, cx: &Context) -> Shot<'a> {
        Shot { blend: run.blend(), ..Shot::still(level, run.game(), view, cx) }
    }

    /// The picture of a game that no clock drives.
    pub fn still(level: &'a Level, game: &'a Game, view: View, cx: &Context) -> Shot<'a> {
        Shot { level, game, view, blend: 1.0, now: cx.seconds(), calm: cx.calm() }
    }

    /// Game seconds since step `tick`, as the picture has it. Still things move by this, so a
    /// stopped game is a still picture that needs no frames.
    fn since(&self, tick: Tick) -> f32 {
        (self.game.now().wrapping_sub(tick) as f32 + self.blend - 1.0) * 0.1
    }
}

/// What the picture keeps between frames.
pub struct Scene {
    tracks: Vec<Track>,
    scenery: Scenery,
    effects: Effects,
    /// Where each tower points, by its number.
    headings: Vec<Vec2>,
    last_drawn: f64,
    /// What stands on the ground, each packed under its height on the screen.
    depths: Vec<u64>,
}

/// What an entry of `depths` refers to.
const PROP: u64 = 0;
const TOWER: u64 = 1 << 30;
const ENEMY: u64 = 2 << 30;
const INDEX: u64 = TOWER - 1;

impl Scene {
    /// The scene of `level` in these colors.
    pub fn new(level: &Level, palette: Palette) -> Scene {
        let corner = view::nominal_cell(level) / 2.0;
        Scene {
            tracks: level.rules.routes.iter().map(|route| Track::new(route, corner)).collect(),
            scenery: Scenery::new(palette),
            effects: Effects::default(),
            headings: Vec::new(),
            last_drawn: 0.0,
            depths: Vec::new(),
        }
    }

    /// Forgets every effect, for when time jumps.
    pub fn clear(&mut self) {
        self.effects = Effects::default();
        self.headings.clear();
    }

    /// Where `spot` is drawn, with corners rounded.
    pub fn place(&self, spot: Spot) -> Vec2 {
        self.tracks[spot.route.index()].place(view::units(spot.progress)).0
    }

    /// Draws what lies flat. Marks go after this and before `draw_actors`.
    pub fn draw_ground(&mut self, canvas: &mut Canvas, level: &Level, view: View) {
        self.scenery.draw(canvas, level, view, &self.tracks);
    }

    /// Draws what stands or flies, back to front.
    pub fn draw_actors(&mut self, canvas: &mut Canvas, shot: Shot) {
        let visible = shot.view.area.inset(-1.5 * shot.view.cell);
        let depth = |at: Vec2, what: u64| (((at.y - visible.y) * 4.0) as u64) << 32 | what;
        let mut depths = std::mem::take(&mut self.depths);
        depths.extend((0..).zip(&self.scenery.props).map(|(index, prop)| depth(prop.foot, PROP | index)));
        for (index, tower) in (0..).zip(shot.game.towers()) {
            let at = shot.view.point(tower.position);
            depths.extend(visible.contains(at).then(|| depth(at, TOWER | index)));
        }
        let placed = shot.game.recent_enemies().filter_map(|enemy| self.locate(enemy, shot));
        let crowd: Vec<Sighting> = placed.filter(|sighting| visible.contains(sighting.at)).collect();
        for (index, Sighting { enemy, at, .. }) in (0..).zip(&crowd) {
            // Flyers are above everything, and a boss is never lost in its escort.
            let layer = u64::from(shot.level.rules.route(enemy.route).airborne()) << 62;
            let lead = if shot.level.enemy_look(enemy.kind).boss { shot.view.cell } else { 0.0 };
            depths.push(depth(*at + vec2(0.0, lead), ENEMY | index) | layer);
        }
        depths.sort_unstable();

        let elapsed = (shot.now - std::mem::replace(&mut self.last_drawn, shot.now)) as f32;
        for packed in depths.drain(..) {
            let index = (packed & INDEX) as usize;
            match packed & (TOWER | ENEMY) {
                PROP => self.scenery.props[index].draw(canvas, shot, self.effects.flinch(shot)),
                TOWER => self.draw_tower(canvas, shot, &shot.game.towers()[index], elapsed),
                _ => self.draw_enemy(canvas, shot, crowd[index], crowd.len()),
            }
        }
        self.depths = depths;
        self.draw_projectiles(canvas, shot);
        self.effects.draw(canvas, shot);
        crowd.iter().for_each(|&sighting| enemies::draw_status(canvas, shot, sighting));
    }
}

/// A number from 0 to 1 that depends only on `seed`, for variety that keeps still between frames.
pub fn scatter(seed: u32) -> f32 {
    (Random::new(seed.into()).bits() >> 40) as f32 / (1 << 24) as f32
}
