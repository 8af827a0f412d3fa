//! Draws a lesson's field like a diagram: with a ruler, the range, and each enemy's ID and HP.

use super::{BUILD, Lesson, LessonAction, PAD};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::scene::{Camera, Shot, Sighting, world};
use crate::app::words::length;
use crate::sim::{Point, TowerKindId, UNIT};
use crate::ui::{
    Canvas, Color, Edge, Pose, Rect, Role, Screen, TARGET, TextStyle, Theme, Vec2, bounded, vec2,
};

impl Lesson {
    pub(super) fn pad_rect(&self) -> Rect {
        let size = (self.view.cell * 1.2).max(TARGET);
        Rect::around(self.view.point(self.level.rules.sites[PAD.index()].position), size, size)
    }

    pub(super) fn field(&mut self, ui: &mut Screen<Action>, cx: &Context) {
        let size = world(self.level.ground.size());
        let rect =
            ui.take(bounded(ui.column.w * size.y / size.x, 120.0, (ui.window.h * 0.6).max(200.0)).round());
        self.view = { Camera::FIT }.view(&self.level, rect, rect.inset_by(rect.w * 0.045, 0.0));
        let label = "The field: a straight path, and one pad beside it. The tables tell all that is on it.";
        ui.declare(Role::Image, "field", label, rect);
        ui.hotspot(self.pad_rect(), Action::Lesson(LessonAction::Field));
        ui.canvas.fill(rect, 12.0, ui.theme.card);
        if ui.shows(rect) {
            ui.clipped(rect.inset(1.0), &mut |ui| self.draw(ui, cx));
        }
        ui.canvas.outline(rect, 12.0, 1.0, ui.theme.line);
    }

    fn draw(&mut self, ui: &mut Screen<Action>, cx: &Context) {
        let (view, game, theme) = (self.view, self.run.game(), ui.theme);
        let shot = Shot::of(&self.level, &self.run, view, cx);
        let rules = &self.level.rules;
        let pad = view.point(rules.sites[PAD.index()].position);
        let style = TextStyle { size: bounded(view.cell * 0.2, 11.0, 14.0), ..ui.small() };
        let canvas = &mut ui.canvas;

        self.draw_graph_paper(canvas, theme, style);
        self.scene.draw_ground(canvas, &self.level, view);
        self.draw_range(canvas, theme, style);
        if game.check(BUILD).is_ok() {
            let hovered = cx.pointed == Some(Action::Lesson(LessonAction::Field));
            let picture = self.level.base_look(TowerKindId(0)).picture;
            canvas.sprite(
                picture.into(),
                view.pose(pad),
                view.art_zoom(),
                Color::WHITE.faded(if hovered { 0.6 } else { 0.0 }),
            );
            canvas.label(pad - vec2(0.0, view.cell * 0.62), style.bold().colored(theme.accent), "Build here");
        }
        // A stopped game shows the shot of its exact step.
        if let Some((_, spot, tick)) = game.tower_at(PAD).and_then(|tower| tower.last_shot)
            && tick == game.now()
            && shot.blend >= 1.0
        {
            canvas.line(pad, view.screen(self.scene.place(spot)), 3.0, Color::hex(0xe08a1e));
        }
        self.scene.draw_actors(canvas, shot);

        self.draw_tags(canvas, shot, theme, style);
    }

    /// Lines and a ruler, in round numbers.
    fn draw_graph_paper(&self, canvas: &mut Canvas, theme: Theme, style: TextStyle) {
        let view = self.view;
        let size = self.level.ground.size();
        let mut pitches = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power) * UNIT));
        let pitch = pitches.find(|&pitch| pitch * 8 >= size.x.max(size.y)).unwrap_or(size.x);
        for line in (0..=40).map(|index| index * pitch / 5) {
            let (at, color) = (
                view.screen(world(Point { x: line, y: line })),
                theme.line.faded(if line % pitch == 0 { 0.55 } else { 0.2 }),
            );
            canvas.fill(Rect { x: at.x, w: 1.0, ..view.area }, 0.0, color);
            canvas.fill(Rect { y: at.y, h: 1.0, ..view.area }, 0.0, color);
            if line % pitch == 0 && line <= size.x {
                let text = if line == 0 { "x = 0".into() } else { length(line).to_string() };
                canvas.label(vec2(at.x, view.area.bottom() - style.size), style, &text);
            }
        }
    }

    /// It is dashed until the tower stands.
    fn draw_range(&self, canvas: &mut Canvas, theme: Theme, style: TextStyle) {
        let (rules, built) = (&self.level.rules, self.run.game().tower_at(PAD).is_some());
        let (pad, range) = (self.view.point(rules.sites[PAD.index()].position), rules.tiers[0].range);
        let radius = self.view.pixels(range);
        let strength = if built { 1.0 } else { 0.55 };
        canvas.disc(pad, radius, theme.accent.faded(0.09 * strength));
        for dash in 0..48 {
            let [from, to] = [0.0, if built { 1.0 } else { 0.45 }]
                .map(|part| pad + Vec2::at_turn((dash as f32 + part) / 48.0) * radius);
            canvas.line(from, to, 2.0, theme.card.mixed(theme.accent, strength));
        }
        let rim = pad + Vec2::at_turn(0.94) * radius;
        canvas.text(
            rim + vec2(8.0, -4.0),
            style.bold().colored(theme.accent),
            &format!("range {}", length(range)),
        );
    }

    /// Each enemy's ID and HP.
    fn draw_tags(&self, canvas: &mut Canvas, shot: Shot, theme: Theme, style: TextStyle) {
        let (view, game) = (shot.view, shot.game);
        for Sighting { enemy, at, .. } in
            game.recent_enemies().filter_map(|enemy| self.scene.locate(enemy, shot))
        {
            let text = format!(
                "{} · {} HP",
                enemy.id,
                if shot.blend < 1.0 { enemy.previous_hp(shot.game.now()) } else { enemy.hp }
            );
            let style = style.bold().colored(theme.card);
            // On a small field, neighbors' tags would run into each other.
            let stagger =
                if view.cell < 44.0 { ((enemy.id.0 + 1) % 2) as f32 * (style.size + 7.0) } else { 0.0 };
            let mut tag = Rect::around(
                at + vec2(0.0, view.cell * 0.25 + style.size * 0.8 + stagger),
                style.width(&text) + 10.0,
                style.size + 6.0,
            );
            tag.x = tag.x.max(view.area.x + 3.0).min(view.area.right() - tag.w - 3.0);
            canvas.slab(Pose::at(tag.center()), vec2(tag.w, tag.h) * 0.5, tag.h, Edge::Crisp, theme.ink);
            canvas.label(tag.center(), style, &text);
        }
    }
}
