//! What a player is shown before a campaign level: its map, its idea, and whatever is new in it.

use super::action::{Action, Place};
use super::context::Context;
use super::facts;
use super::scene::{Camera, Palette, Scene, Shot};
use super::settings::SettingsAction;
use super::words::count;
use crate::art::icons;
use crate::content::{BuiltIn, Difficulty, Level};
use crate::format::capitalized;
use crate::sim::{Boost, EnemyKindId, Game, TowerKindId};
use crate::ui::{GAP, Rect, Role, Screen, Spread};

pub struct Briefing {
    built_in: BuiltIn,
    level: Level,
    game: Game,
    scene: Scene,
    new_towers: Vec<TowerKindId>,
    new_enemies: Vec<EnemyKindId>,
}

impl Briefing {
    pub fn new(number: u8) -> Option<Briefing> {
        let built_in = BuiltIn::campaign().find(|level| level.number == Some(number))?;
        let level = built_in.load();
        let (mut new_towers, mut new_enemies): (Vec<_>, _) = (level.rules.offers().collect(), level.cast());
        for earlier in BuiltIn::campaign().take_while(|earlier| *earlier != built_in).map(BuiltIn::load) {
            let (rules, cast) = (&earlier.rules, earlier.cast());
            new_towers.retain(|kind| {
                rules
                    .offers()
                    .all(|old| rules.towers[old.index()].name != level.rules.towers[kind.index()].name)
            });
            new_enemies.retain(|&kind| {
                cast.iter().all(|&old| rules.enemy(old).name != level.rules.enemy(kind).name)
            });
        }
        let (game, scene) = (Game::new(level.rules.clone()), Scene::new(&level, Palette::of(level.region)));
        Some(Briefing { built_in, level, game, scene, new_towers, new_enemies })
    }

    pub fn describe(&mut self, ui: &mut Screen<Action>, cx: &Context) {
        let title = format!("{}. {}", self.built_in.number.unwrap_or(0), self.level.name);
        ui.dialog(&title, 700.0, Action::Close, &mut |ui| {
            if ui.column.w >= 560.0 * ui.text_scale {
                ui.columns(&[1.1, 1.0], 2.0 * GAP, &mut |ui, side| {
                    if side == 0 { self.map(ui, cx) } else { self.choices(ui, cx) }
                });
            } else {
                self.map(ui, cx);
                self.choices(ui, cx);
            }
            let (level, percent) = (&self.level, cx.settings().difficulty.hp_percent());
            for tier in self.new_towers.iter().map(|&kind| level.base(kind)) {
                let heading = format!("New tower: {}", level.tower_look(tier).look.title);
                ui.card("", 12.0, &mut |ui| facts::show_tower(ui, level, tier, &heading, Boost::default()));
            }
            for &kind in &self.new_enemies {
                let look = level.enemy_look(kind);
                let heading =
                    format!("{}: {}", if look.boss { "Boss" } else { "New enemy" }, look.look.title);
                ui.card("", 12.0, &mut |ui| {
                    facts::show_enemy(ui, level, kind, &heading, level.rules.enemy(kind).scaled_hp(percent));
                    ui.text(&look.look.description);
                });
            }
        });
    }

    fn map(&mut self, ui: &mut Screen<Action>, cx: &Context) {
        let rect = ui.take((ui.column.w * 0.66).min(ui.window.h * 0.4).round());
        ui.declare(Role::Image, "map", "The level's map", rect);
        if ui.shows(rect) {
            // The scene is laid out at the origin and then moved, so that scrolling does not rebuild it.
            let local = Rect { x: 0.0, y: 0.0, ..rect };
            let view = { Camera::FIT }.view(&self.level, local, local.inset(GAP));
            ui.clipped(rect.inset(1.0), &mut |ui| {
                let first = ui.canvas.shapes.len();
                self.scene.draw_ground(&mut ui.canvas, &self.level, view);
                self.scene.draw_actors(&mut ui.canvas, Shot::still(&self.level, &self.game, view, cx));
                let shift = ui.canvas.snapped(rect.at(0.0, 0.0));
                ui.canvas.shapes[first..]
                    .iter_mut()
                    .for_each(|shape| shape.pose.origin = shape.pose.origin + shift);
            });
            ui.canvas.outline(rect, 3.0, 2.0, ui.theme.ink);
        }
    }

    fn choices(&self, ui: &mut Screen<Action>, cx: &Context) {
        let (record, chosen) = (cx.profile.progress().record(self.built_in.id), cx.settings().difficulty);
        ui.text(&self.level.description);
        for (name, difficulty) in Difficulty::NAMED {
            let action = Action::Settings(SettingsAction::Difficulty(difficulty));
            ui.button(&capitalized(name), action).chosen(difficulty == chosen);
        }
        ui.row(Spread::Fill);
        let medal = if record.medals[chosen as usize] { " and the medal" } else { "" };
        let stars = count(record.stars[chosen as usize], "star");
        ui.note(&format!("Enemies have {}% HP. Your best here: {stars}{medal}.", chosen.hp_percent()));
        let place = BuiltIn::all().position(|level| level == self.built_in).unwrap_or(0);
        ui.button("Play", Action::Go(Place::Level(place))).icon(icons::PLAY).primary(true);
        let endless = ui.button("Endless", Action::Go(Place::Endless(place))).icon(icons::AUTO);
        endless
            .unless(record.best_stars() == 0, "Win this level first.")
            .hint(&format!("Your best: {}.", count(record.endless, "wave")));
        ui.row(Spread::Fill);
    }
}
