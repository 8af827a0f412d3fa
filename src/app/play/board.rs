//! The board, with what explains it: ranges, covered road, the tower about to be built, the forecast.

use super::{Play, PlayAction, Subject};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::scene::{CHOSEN, Scene, Shot, Sighting, tint};
use crate::art::icons;
use crate::sim::{Command, Length, Phase, Point, Reach, RouteId, SiteId, Span, TierId, TowerKindId};
use crate::ui::{Canvas, Color, Rect, Screen, TextStyle, Vec2, vec2};

const COVERED: Color = Color::hex(0xfff6c2);
const ALLOWED: Color = Color::WHITE;
const REFUSED: Color = Color::hex(0xff6a55);

impl Play {
    pub(super) fn draw_board(&mut self, ui: &mut Screen<Action>, cx: &Context) {
        let label = TextStyle { size: 13.0, ..ui.small().bold().colored(Color::WHITE) };
        let canvas = &mut ui.canvas;
        self.scene.draw_ground(canvas, &self.level, self.view);
        self.mark_flights(canvas);
        let preview = self.preview(cx);
        self.mark_choices(canvas, preview, cx);
        self.scene.draw_actors(canvas, Shot::of(&self.level, &self.run, self.view, cx));
        self.mark_subject(canvas, cx);
        self.mark_forecast(canvas, label);
        if let Some((site, kind)) = preview.filter(|&(site, _)| self.run.game().check_site(site).is_ok()) {
            let (look, at) = (self.level.base_look(kind), self.site_center(site));
            canvas.sprite(
                look.picture.into(),
                self.view.pose(at),
                self.view.art_zoom(),
                tint(look).faded(0.72),
            );
            let cover = format!("{} of road", self.span_in_words(self.cover(site, kind)));
            tag(canvas, at + vec2(0.0, self.view.cell * 0.5 + 9.0), label, &cover);
        }
    }

    /// Declares the board as one control, whose cursor tells what is under it.
    pub(super) fn declare_board(&mut self, ui: &mut Screen<Action>, frame: Rect) {
        let plot = self.view.plot(self.site_center(self.cursor));
        let (key, words) = (self.cursor.0.to_string(), self.cursor_in_words());
        let grid = ui.grid("Board", frame, PlayAction::Board.into(), &mut |ui| ui.cursor(&key, &words, plot));
        (grid.description, grid.preferred) = (self.road_in_words().into(), true);
    }

    /// The tower that the player is about to build, and where.
    pub(super) fn preview(&self, cx: &Context) -> Option<(SiteId, TowerKindId)> {
        let aim = self.aim(cx).filter(|&site| self.run.game().tower_at(site).is_none());
        aim.zip(self.hand).filter(|_| !self.is_over() && !self.run.is_watching())
    }

    /// Dots the way of flyers that are on the field or in the next wave.
    fn mark_flights(&self, canvas: &mut Canvas) {
        let (game, rules) = (self.run.game(), &self.level.rules);
        let waves = rules
            .waves
            .iter()
            .skip(game.waves_started().saturating_sub(usize::from(game.phase() != Phase::Ready)));
        let mut marked: Vec<RouteId> = Vec::new();
        for group in waves.take(1).flat_map(|wave| &wave.groups) {
            let route = rules.route_for(group.path, group.kind);
            if rules.route(route).airborne() && !marked.contains(&route) {
                marked.push(route);
                let span = Span { route, from: 0, to: rules.route(route).length() };
                self.scene.mark_span(canvas, self.view, rules, span, Color::hex(0xc9a8ff));
            }
        }
    }

    fn mark_choices(&self, canvas: &mut Canvas, preview: Option<(SiteId, TowerKindId)>, cx: &Context) {
        let (game, view) = (self.run.game(), self.view);
        for &site in &self.coaching.sites {
            canvas.disc(self.site_center(site), view.cell * 0.34, Color::WHITE.faded(0.45));
            canvas.icon(
                icons::BUILD,
                self.site_center(site),
                (view.cell * 0.36).round(),
                Color::OUTLINE.faded(0.7),
            );
        }
        if let Subject::Tower(site) = self.subject
            && let Some(tower) = game.tower_at(site)
        {
            let pointed = self
                .upgrades(site)
                .find(|&(command, _)| cx.pointed == Some(PlayAction::Command(command).into()));
            self.mark_reach(canvas, site, pointed.map_or(tower.tier, |(_, tier)| tier), CHOSEN);
            self.mark_plot(canvas, site, CHOSEN);
        }
        if let Some(site) = self.aim(cx) {
            let refused = preview.is_some_and(|(site, kind)| game.check(Command::Build(site, kind)).is_err());
            let color = if refused { REFUSED } else { ALLOWED };
            match (game.tower_at(site), preview) {
                (Some(tower), _) if self.subject != Subject::Tower(site) => {
                    self.mark_reach(canvas, site, tower.tier, ALLOWED)
                }
                (None, Some((_, kind))) if game.check_site(site).is_ok() => {
                    self.mark_reach(canvas, site, self.level.base(kind), color);
                }
                _ => {}
            }
            self.mark_plot(canvas, site, color);
        }
    }

    fn mark_plot(&self, canvas: &mut Canvas, site: SiteId, color: Color) {
        Scene::mark_plot(canvas, self.view, self.site_center(site), color);
    }

    /// The range of `tier` from `site`, and the road or the towers that it reaches.
    fn mark_reach(&self, canvas: &mut Canvas, site: SiteId, tier: TierId, color: Color) {
        let (game, rules, center) =
            (self.run.game(), &self.level.rules, self.level.rules.sites[site.index()].position);
        let range: Length = game.boost_at(site, tier).range_of(rules, tier);
        Scene::mark_range(canvas, self.view, self.view.point(center), range, color);
        if rules.tier(tier).weapon.as_ref().is_some_and(|weapon| weapon.reach.includes(false)) {
            for span in rules.coverage(center, range, Reach::Ground) {
                self.scene.mark_span(canvas, self.view, rules, span, COVERED);
            }
        }
        for tower in
            game.towers().iter().filter(|tower| rules.tier(tier).aura.is_some() && tower.site != site)
        {
            if tower.position.is_within(rules.tier(tier).range, center) {
                self.mark_plot(canvas, tower.site, COVERED);
            }
        }
    }

    /// A reticle on the selected enemy, or on the one that the selected tower is shooting.
    fn mark_subject(&self, canvas: &mut Canvas, cx: &Context) {
        let game = self.run.game();
        let marked = match self.subject {
            Subject::Enemy(enemy) => Some(enemy),
            Subject::Tower(site) => {
                game.tower_at(site).and_then(|tower| tower.last_shot).map(|(enemy, ..)| enemy)
            }
            Subject::Nothing | Subject::Waves => None,
        };
        let enemy = marked.and_then(|marked| game.enemies().find(|enemy| enemy.id == marked));
        if let Some(Sighting { at, .. }) = enemy.and_then(|enemy| self.scene.locate(enemy, self.shot(cx))) {
            canvas.ring(at, self.view.cell * 0.48 + 1.5, 5.0, Color::OUTLINE.faded(0.8));
            canvas.ring(at, self.view.cell * 0.48, 2.0, CHOSEN);
        }
    }

    /// A skull where the last enemy on each route will fall, and at each keep how many get in.
    fn mark_forecast(&self, canvas: &mut Canvas, label: TextStyle) {
        let Some(outlook) = self.forecasts.outlook() else { return };
        let size = (self.view.cell * 0.32).max(14.0).round();
        for &spot in &outlook.last_stands {
            let at = self.view.screen(self.scene.place(spot));
            canvas.disc(at, size * 0.8, Color::WHITE);
            canvas.disc(at, size * 0.8 - 2.0, Color::hex(0x276624));
            canvas.icon(icons::SKULL, at, size, Color::WHITE);
        }
        let rules = &self.level.rules;
        let mut keeps: Vec<(Point, u32)> = Vec::new();
        for leak in &outlook.leaks {
            let keep = leak.spot.position(rules);
            match keeps.iter_mut().find(|(known, _)| *known == keep) {
                Some((_, leaks)) => *leaks += 1,
                None => keeps.push((keep, 1)),
            }
        }
        for (keep, leaks) in keeps {
            let at = self.view.point(keep);
            canvas.disc(at, size * 1.1, Color::WHITE);
            canvas.disc(at, size * 1.1 - 2.0, Color::hex(0xad2a2a));
            canvas.label(at, TextStyle { size, ..label }, &leaks.to_string());
        }
    }
}

fn tag(canvas: &mut Canvas, center: Vec2, style: TextStyle, text: &str) {
    canvas.fill(Rect::around(center, style.width(text) + 14.0, 20.0), 10.0, Color::OUTLINE.faded(0.88));
    canvas.label(center, style, text);
}
