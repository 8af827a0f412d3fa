//! The report after a level.

use super::{Play, PlayAction};
use crate::app::action::{Action, Opening};
use crate::app::context::Context;
use crate::app::words::{count, time};
use crate::art::icons;
use crate::content::BuiltIn;
use crate::format::grouped;
use crate::run::{Leak, Sample, Stage};
use crate::sim::{Tick, Tower};
use crate::ui::{Canvas, Color, GAP, Rect, Role, Screen, Spread, vec2};

const ROWS_SHOWN: usize = 40;

/// Three stars in `rect`, of which `earned` are filled.
pub fn stars(canvas: &mut Canvas, rect: Rect, earned: u32) {
    for star in 0..3 {
        let center = rect.center() + vec2((star as f32 - 1.0) * rect.h * 1.02, 0.0);
        canvas.icon(
            if star < earned { icons::STAR } else { icons::STAR_EMPTY },
            center,
            rect.h,
            Color::WHITE,
        );
    }
}

impl Play {
    pub fn report(&self, ui: &mut Screen<Action>, cx: &Context) {
        let won = self.run.stage() == Stage::Won;
        ui.dialog(if won { "Victory!" } else { "The keep has fallen" }, 620.0, Action::Close, &mut |ui| {
            self.honors(ui);
            ui.text_as(Role::Text, ui.body().centered(), &self.summary());
            self.onward_buttons(ui, won);
            ui.button("Watch replay", PlayAction::Watch.into()).icon(icons::EYE);
            Play::replay_buttons(ui);
            self.leave_buttons(ui);
            ui.card("Lives and coins", 12.0, &mut |ui| self.chart(ui));
            ui.card("Leaks", 12.0, &mut |ui| self.leak_table(ui));
            ui.card("Towers", 12.0, &mut |ui| self.tower_table(ui));
        });
        self.fanfare.draw_confetti(ui, cx);
    }

    /// The stars and the medal of a win.
    fn honors(&self, ui: &mut Screen<Action>) {
        let earned = self.result().best_stars();
        if earned == 0 {
            return;
        }
        let rect = ui.take(52.0);
        ui.declare(Role::Image, "stars", &format!("{} of 3", count(earned, "star")), rect);
        stars(&mut ui.canvas, rect, earned);
        let (medal, color) = if self.assisted {
            ("The medal is for a win with no rewind, forecast or hint.", ui.theme.muted)
        } else {
            ui.canvas.icon(icons::MEDAL, rect.center() + vec2(112.0, 0.0), 44.0, Color::WHITE);
            ("Medal earned: no rewind, forecast or hint.", ui.theme.good)
        };
        ui.text_as(Role::Text, ui.body().bold().centered().colored(color), medal);
    }

    fn summary(&self) -> String {
        let game = self.run.game();
        format!(
            "{} at {} s, with {} survived, {} and {} of {} kept.",
            self.run.stage().name(),
            time(game.now()),
            count(game.waves_cleared(), "wave"),
            count(game.kills(), "kill"),
            game.lives(),
            count(self.level.rules.lives, "life"),
        )
    }

    /// A row of the ways to play on: the next level, a rewind, or a fresh start.
    fn onward_buttons(&self, ui: &mut Screen<Action>, won: bool) {
        if let Some(number) = self.built_in().and_then(|level| level.number).filter(|_| won) {
            let (label, opening) = match BuiltIn::campaign().nth(number.into()) {
                Some(_) => ("Next level", Opening::Briefing(number + 1)),
                None => ("The ending", Opening::Ending),
            };
            ui.button(label, Action::Open(opening)).icon(icons::NEXT).primary(true);
        }
        let history = self.run.history();
        if let Some(leak) = history.chronicle().leaks.first()
            && let Some(start) = history.wave_starts().nth(leak.wave)
        {
            ui.button(&format!("Rewind to wave {}", leak.wave + 1), PlayAction::Seek(start).into())
                .icon(icons::REWIND)
                .primary(!won)
                .hint("Goes back to before the first wave that leaked.");
        }
        ui.button("Play again", PlayAction::Restart.into()).icon(icons::RESET);
        ui.row(Spread::Fill);
    }

    fn chart(&self, ui: &mut Screen<Action>) {
        let (history, theme) = (self.run.history(), ui.theme);
        let (samples, end) = (&history.chronicle().samples, history.end().tick.max(1));
        type Reading = fn(&Sample) -> u64;
        let series: [(&str, Color, Reading); 2] = [
            ("Lives", theme.bad, |sample| sample.lives.into()),
            ("Coins", theme.accent, |sample| sample.coins),
        ];
        for (name, color, value) in series {
            let most = samples.iter().map(value).max().unwrap_or(0).max(1);
            let last = samples.last().map_or(0, value);
            let words = format!("{name}: at most {}, and {} at the end", grouped(most), grouped(last));
            ui.text_as(Role::Text, ui.small().bold().colored(color), &words);
            ui.space(4.0 - GAP);
            let rect = ui.take(56.0);
            ui.declare(
                Role::Image,
                name,
                &format!("A chart of {} over time", name.to_ascii_lowercase()),
                rect,
            );
            let x_of = |tick: Tick| rect.x + rect.w * tick as f32 / end as f32;
            ui.canvas.fill(rect, 4.0, theme.shade.faded(0.5));
            let untils = samples.iter().skip(1).map(|sample| sample.tick).chain([end]);
            for (sample, until) in samples.iter().zip(untils) {
                let (left, top) = (
                    x_of(sample.tick),
                    rect.bottom() - (rect.h - 2.0) * value(sample) as f32 / most as f32 - 2.0,
                );
                let column = Rect::new(left, top, x_of(until) - left, rect.bottom() - top);
                ui.canvas.fill(column, 0.0, color.faded(0.25));
                ui.canvas.fill(Rect { h: 2.0, ..column }, 0.0, color);
            }
            for start in history.wave_starts().skip(1).take(ROWS_SHOWN) {
                ui.canvas.fill(Rect { x: x_of(start.tick), w: 1.0, ..rect }, 0.0, theme.muted.faded(0.35));
            }
        }
    }

    fn leak_table(&self, ui: &mut Screen<Action>) {
        let leaks = &self.run.history().chronicle().leaks;
        let row = |leak: &Leak| {
            format!(
                "{} s\t{}\t{} {}\t{}",
                time(leak.tick),
                leak.wave + 1,
                self.level.enemy_look(leak.kind).look.title,
                leak.enemy,
                grouped(leak.hp)
            )
        };
        listing(
            ui,
            "Leaks",
            "At\tWave\tEnemy\tHP left",
            leaks.len(),
            &mut leaks.iter().map(row),
            "Nothing got through.",
        );
    }

    fn tower_table(&self, ui: &mut Screen<Action>) {
        let (game, sold) = (self.run.game(), &self.run.history().chronicle().sold);
        let row = |(until, tower, note): (Tick, &Tower, &str)| {
            let idle = u64::from(tower.idle_steps) * 100 / u64::from(until - tower.built).max(1);
            let (title, damage) = (self.tower_title(tower.tier), grouped(tower.damage_dealt));
            format!(
                "{} {title}{note}\t{damage}\t{}\t{} s ({idle}%)",
                tower.id,
                tower.kills,
                tower.idle_steps / 10
            )
        };
        let standing = game.towers().iter().map(|tower| (game.now(), tower, ""));
        let mut rows =
            standing.chain(sold.iter().map(|(moment, tower)| (moment.tick, tower, ", sold"))).map(row);
        listing(
            ui,
            "Towers",
            "Tower\tDamage\tKills\tIdle",
            game.towers().len() + sold.len(),
            &mut rows,
            "None was built.",
        );
    }
}

fn listing(
    ui: &mut Screen<Action>,
    label: &str,
    header: &str,
    total: usize,
    rows: &mut dyn Iterator<Item = String>,
    none: &str,
) {
    if total == 0 {
        return ui.text(none);
    }
    ui.table(label, header, &rows.take(ROWS_SHOWN).collect::<Vec<_>>(), None);
    if total > ROWS_SHOWN {
        ui.note(&format!("And {} more.", total - ROWS_SHOWN));
    }
}
