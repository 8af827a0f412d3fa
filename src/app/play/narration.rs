//! The game in words, for a screen reader and for the keys that read things out.

use std::cell::OnceCell;

use super::Play;
use crate::app::context::Context;
use crate::app::scene::world;
use crate::app::words::{count, tenths, time};
use crate::content::Level;
use crate::format::capitalized;
use crate::run::sort_key::{pack, unpack};
use crate::run::{Micros, SECOND};
use crate::sim::{Command, Enemy, EnemyKindId, Event, Game, Length, Obstacle, Reach, SiteId, UNIT};
use crate::ui::Vec2;

/// News is gathered for this long and then said at once, so that 16× cannot flood a screen reader.
const QUIET_TIME: Micros = 3 * SECOND;
const TURNS_TOLD: usize = 14;

/// What has happened since the narrator last spoke.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct News {
    started: Option<u32>,
    cleared: Option<u32>,
    leaks: u32,
    boss: Option<EnemyKindId>,
    won: Option<bool>,
}

#[derive(Default)]
pub(super) struct Narrator {
    pub pending: News,
    last_spoke: Option<Micros>,
    introduced: bool,
    /// The road in words, as it lies on a wide screen and on a tall one.
    roads: [OnceCell<String>; 2],
}

impl Narrator {
    pub fn is_waiting(&self) -> bool {
        self.pending != News::default() || !self.introduced
    }

    /// What the player did is said at once. The rest waits its turn.
    pub fn witness(&mut self, level: &Level, game: &Game, event: &Event, live: bool, cx: &mut Context) {
        let left = || count(game.coins(), "coin");
        match *event {
            Event::Build { tier, .. } | Event::Upgrade { tier, .. } if live => {
                let (title, number) = (&level.tower_look(tier).look.title, level.rules.tier(tier).level);
                let deed = if number == 1 { "built".into() } else { format!("upgraded to level {number}") };
                cx.say(&format!("{title} {deed}. {} left.", left()));
            }
            Event::Sell { coins, .. } if live => {
                cx.tell(&format!("Sold for {}. Undo takes it back.", count(coins, "coin")))
            }
            Event::Wave { wave, .. } => self.pending.started = Some(wave),
            Event::Cleared { wave, .. } => self.pending.cleared = Some(wave),
            Event::Spawn { kind, .. } if level.enemy_look(kind).boss => self.pending.boss = Some(kind),
            Event::Leak { .. } => self.pending.leaks += 1,
            Event::End { won } => self.pending.won = Some(won),
            _ => {}
        }
    }
}

impl Play {
    pub(super) fn narrate(&mut self, cx: &mut Context) {
        if self.view.cell > 0.0 && !std::mem::replace(&mut self.narrator.introduced, true) {
            cx.say(&format!("{}. {}", self.level.name, self.road_in_words()));
        }
        let (news, game) = (self.narrator.pending, self.run.game());
        let rested = self.narrator.last_spoke.is_none_or(|at| cx.now >= at + QUIET_TIME);
        if news == News::default() || !rested && news.won.is_none() {
            return;
        }
        let mut text = String::new();
        if news.leaks > 0 {
            text += &format!("{} leaked, {} left. ", count(news.leaks, "enemy"), count(game.lives(), "life"));
        }
        let (started, cleared) = (news.started.filter(|&wave| Some(wave) > news.cleared), news.cleared);
        text.extend(
            cleared.map(|wave| format!("Wave {wave} is over. You have {}. ", count(game.coins(), "coin"))),
        );
        text.extend(started.map(|wave| format!("Wave {wave} has started. ")));
        text.extend(news.boss.map(|kind| format!("{} has come. ", self.level.enemy_look(kind).look.title)));
        text.extend(news.won.map(|won| if won { "You won." } else { "You lost." }));
        cx.say(text.trim_end());
        (self.narrator.pending, self.narrator.last_spoke) = (News::default(), Some(cx.now));
    }

    pub(super) fn introduce_hand(&self, cx: &mut Context) {
        let Some(kind) = self.hand else { return };
        let look = self.level.base_look(kind);
        let text = format!("{}. {}", look.title, look.description);
        // A finger has no hover to show what it has chosen.
        if cx.touched { cx.tell(&text) } else { cx.say(&text) }
    }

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
                    .map_or_else(|refusal| refusal.to_string(), |()| self.purchase_forecast(build));
                format!(
                    "free. {title} would cover {} of road. {verdict}",
                    self.span_in_words(self.cover(site, kind))
                )
            }
        };
        capitalized(format!("{}: {what}", self.site_in_words(site)).trim_end())
    }

    pub(super) fn road_in_words(&self) -> &str {
        self.narrator.roads[usize::from(self.view.turned)].get_or_init(|| {
            let size = self.view.bounds.at(1.0, 1.0) - self.view.bounds.at(0.0, 0.0);
            let [cols, rows] = [size.x, size.y].map(|pixels| (pixels / self.view.scale).round() as u32);
            let mut text = if self.level.ground.board().is_some() {
                format!("{rows} rows by {cols} columns.")
            } else {
                "A field.".into()
            };
            for (number, (_, road)) in (1..=4).zip(self.level.rules.routes_in(Reach::Ground)) {
                let corners: Vec<_> = road.corners().collect();
                text += &format!(
                    " Road {number} starts at {}, and goes",
                    self.place_in_words(self.view.point(corners[0]))
                );
                for pair in corners.windows(2).take(TURNS_TOLD) {
                    let way = self.view.heading(world(pair[1]) - world(pair[0]));
                    let names = if way.x.abs() >= way.y.abs() { ["left", "right"] } else { ["up", "down"] };
                    text += &format!(
                        " {} {},",
                        names[usize::from(way.x + way.y > 0.0)],
                        tenths(pair[0].distance(pair[1]) / 1000)
                    );
                }
                let rest = if corners.len() > TURNS_TOLD + 1 { " and on" } else { "" };
                text += &format!(
                    "{rest} to the keep at {}.",
                    self.place_in_words(self.view.point(road.position(road.length())))
                );
            }
            text
        })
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
        self.level.rules.route(enemy.route).length() - enemy.progress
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
        let place = self.place_in_words(self.view.point(enemy.spot().position(rules)));
        let left = self.span_in_words(self.road_left(enemy));
        format!("{title} with {} HP at {place}, {left} from the keep.", enemy.hp)
    }

    pub(super) fn leaders_in_words(&self) -> String {
        let leaders: Vec<String> =
            self.leaders().into_iter().take(3).map(|enemy| self.enemy_in_words(enemy)).collect();
        if leaders.is_empty() { "No enemy is on the road.".into() } else { leaders.join(" ") }
    }
}
