//! The board and what is on it in words, for panels, a screen reader and the keys that read things out.

use super::Play;
use crate::app::scene::world;
use crate::app::words::{count, tenths, time};
use crate::format::capitalized;
use crate::run::sort_key::{pack, unpack};
use crate::sim::{Command, Enemy, Length, Obstacle, Reach, Route, SiteId, UNIT};
use crate::ui::Vec2;

/// Past this many, the rest of a road is left untold.
const TURNS_TOLD: usize = 14;

impl Play {
    pub(super) fn span_in_words(&self, length: Length) -> String {
        let unit = if self.level.ground.board().is_none() {
            "px"
        } else if length == UNIT {
            "cell"
        } else {
            "cells"
        };
        format!("{} {unit}", tenths(length / 1000))
    }

    /// Rows and columns count from 1, as they lie on the screen, so that they agree with the arrow keys.
    fn place_in_words(&self, at: Vec2) -> String {
        let offset = (at - self.view.bounds.at(0.0, 0.0)) * (1.0 / self.view.scale);
        match self.level.ground.board() {
            Some(_) => format!("row {}, column {}", offset.y as u32 + 1, offset.x as u32 + 1),
            None => format!("x {}, y {}", offset.x.round() as u32, offset.y.round() as u32),
        }
    }

    pub(super) fn site_in_words(&self, site: SiteId) -> String {
        let place = self.place_in_words(self.site_center(site));
        if self.level.ground.board().is_some() { place } else { format!("pad {}, {place}", site.0 + 1) }
    }

    pub(super) fn cursor_in_words(&self) -> String {
        let (game, site) = (self.run.game(), self.cursor);
        let Some(ground) = self.level.rules.sites.get(site.index()) else {
            return "There is nowhere to build.".into();
        };
        let what = match (game.tower_at(site), ground.obstacle, self.hand) {
            (Some(tower), ..) => format!(
                "{}, {}. Enter opens its panel.",
                self.tower_title(tower.tier),
                count(tower.kills, "kill")
            ),
            (_, Some(Obstacle::Road), _) => "road.".into(),
            (_, Some(_), _) => format!(
                "{}, no building.",
                self.level.ground.board().map_or("", |board| board.terrain[site.index()].name())
            ),
            (_, None, None) => "free.".into(),
            (_, None, Some(kind)) => {
                let (title, build) = (&self.level.base_look(kind).title, Command::Build(site, kind));
                let verdict = game
                    .check(build)
                    .map_or_else(|refusal| refusal.to_string(), |()| self.forecasts.after(build));
                format!(
                    "free. {title} would cover {} of road. {verdict}",
                    self.span_in_words(self.cover(site, kind))
                )
            }
        };
        capitalized(format!("{}: {what}", self.site_in_words(site)).trim_end())
    }

    /// The size of the board, and the way of its first few roads.
    pub(super) fn road_in_words(&self) -> &str {
        self.roads_in_words[usize::from(self.view.turned)].get_or_init(|| {
            let bounds = self.view.bounds;
            let [cols, rows] = [bounds.w, bounds.h].map(|pixels| (pixels / self.view.scale).round() as u32);
            let mut text = match self.level.ground.board() {
                Some(_) => format!("{rows} rows by {cols} columns."),
                None => "A field.".into(),
            };
            for (number, (_, road)) in (1..=4).zip(self.level.rules.routes_in(Reach::Ground)) {
                text += &format!(" Road {number} {}.", self.course_in_words(road));
            }
            text
        })
    }

    fn course_in_words(&self, road: &Route) -> String {
        let corners: Vec<_> = road.corners().collect();
        let place = |point| self.place_in_words(self.view.point(point));
        let mut text = format!("starts at {}, and goes", place(corners[0]));
        for pair in corners.windows(2).take(TURNS_TOLD) {
            let way = self.view.heading(world(pair[1]) - world(pair[0]));
            let names = if way.x.abs() >= way.y.abs() { ["left", "right"] } else { ["up", "down"] };
            let name = names[usize::from(way.x + way.y > 0.0)];
            text += &format!(" {name} {},", tenths(pair[0].distance(pair[1]) / 1000));
        }
        let rest = if corners.len() > TURNS_TOLD + 1 { " and on" } else { "" };
        text + &format!("{rest} to the keep at {}", place(road.position(road.length())))
    }

    pub(super) fn status_in_words(&self) -> String {
        let game = self.run.game();
        let (coins, lives, enemies) = (
            count(game.coins(), "coin"),
            count(game.lives(), "life"),
            count(game.enemies().count() as u64, "enemy"),
        );
        let (stage, waves) = (self.run.stage().name(), count(game.waves_started() as u64, "wave"));
        format!(
            "{stage} at {} s. {coins}, {lives}, {waves} started, {enemies} on the road.",
            time(game.now())
        )
    }

    /// The length of road between `enemy` and its keep.
    pub(super) fn road_left(&self, enemy: &Enemy) -> Length {
        self.level.rules.route(enemy.route).length() - enemy.progress(self.run.game().now())
    }

    /// The active enemies, those closest to a keep first.
    pub(super) fn leaders(&self) -> Vec<&Enemy> {
        let enemies: Vec<&Enemy> = self.run.game().enemies().collect();
        let left = |enemy| u32::try_from(self.road_left(enemy) / 1000).unwrap_or(u32::MAX);
        let mut order: Vec<u64> =
            enemies.iter().enumerate().map(|(index, enemy)| pack(left(enemy), index)).collect();
        order.sort_unstable();
        order.into_iter().map(|packed| enemies[unpack(packed).1]).collect()
    }

    pub(super) fn enemy_in_words(&self, enemy: &Enemy) -> String {
        let (rules, title) = (&self.level.rules, &self.level.enemy_look(enemy.kind).look.title);
        let place = self.place_in_words(self.view.point(enemy.spot(self.run.game().now()).position(rules)));
        let left = self.span_in_words(self.road_left(enemy));
        format!("{title} with {} HP at {place}, {left} from the keep.", enemy.hp)
    }

    pub(super) fn leaders_in_words(&self) -> String {
        let leaders: Vec<String> =
            self.leaders().into_iter().take(3).map(|enemy| self.enemy_in_words(enemy)).collect();
        if leaders.is_empty() { "No enemy is on the road.".into() } else { leaders.join(" ") }
    }
}
