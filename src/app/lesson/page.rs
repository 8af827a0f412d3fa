//! Lays a lesson out: the field and its controls, with everything about the run in text beside them.

use super::trace::{Fate, against_range, squared};
use super::{Lesson, LessonAction, PAD as PAD_SITE};
use crate::app::action::{Action, Place};
use crate::app::context::Context;
use crate::app::settings::mute_button;
use crate::app::words::{count, length, time};
use crate::art::icons;
use crate::format::Decimal;
use crate::run::Stage;
use crate::sim::Status;
use crate::store::Shortcut;
use crate::ui::{GAP, PAD, Role, Screen, Spread, TARGET};

const WIDEST: f32 = 1500.0;

impl Lesson {
    pub fn describe(&mut self, ui: &mut Screen<Action>, cx: &Context) {
        ui.canvas.fill(ui.window, 0.0, ui.theme.paper);
        let (room, margin) = (ui.window.w / ui.text_scale, if ui.window.w < 500.0 { 10.0 } else { PAD });
        ui.scroll("Lesson", ui.window, margin, &mut |ui| {
            ui.column = ui.column.inset_by((ui.column.w - WIDEST * ui.text_scale).max(0.0) / 2.0, 0.0);
            self.header(ui, cx);
            // The field, the readouts and the traces share as many columns as fit.
            let shares: &[f32] = if room >= 1200.0 {
                &[1.62, 1.0, 1.0]
            } else if room >= 900.0 {
                &[1.4, 1.0]
            } else {
                &[1.0]
            };
            ui.columns(shares, 12.0, &mut |ui, column| {
                if column == 0 {
                    self.stage(ui, cx);
                }
                if column == 1.min(shares.len() - 1) {
                    self.readouts(ui);
                }
                if column == 2 {
                    self.traces(ui, false);
                }
            });
            if shares.len() < 3 {
                self.traces(ui, room >= 700.0);
            }
            ui.card("How it resolves", 12.0, &mut |ui| {
                spread(ui, 3, room >= 700.0, &mut |ui, part| self.explain(ui, part))
            });
        });
    }

    fn header(&self, ui: &mut Screen<Action>, cx: &Context) {
        let mut words = ui.column;
        let corner = words.cut_right(2.0 * TARGET + GAP);
        let height = ui.within(words, &mut |ui| {
            ui.text_as(Role::Title, ui.huge(), &self.level.name);
            ui.space(-GAP);
            ui.note("Small enough to trace by hand.");
        });
        ui.within(corner, &mut |ui| {
            mute_button(ui, cx);
            ui.button("Main menu", Action::Go(Place::Title)).only(icons::MENU);
            ui.row(Spread::Fill);
        });
        ui.take(height.max(TARGET));
    }

    fn stage(&mut self, ui: &mut Screen<Action>, cx: &Context) {
        ui.section(Role::Region, "status", "Status", &mut |ui| self.status(ui));
        self.field(ui, cx);
        let (stage, built) = (self.run.stage(), self.run.game().tower_at(PAD_SITE).is_some());
        let build = format!("Build pad · {}", count(self.level.rules.tiers[0].cost, "coin"));
        let controls = [
            (&*build, LessonAction::Build, icons::BUILD, !built),
            ("Start wave", LessonAction::Start, icons::FLAG, built),
            ("Pause", LessonAction::Pause, icons::PAUSE, false),
            ("Resume", LessonAction::Resume, icons::PLAY, true),
            ("Reset", LessonAction::Reset, icons::RESET, matches!(stage, Stage::Won | Stage::Lost)),
            ("Advance 1.0 s while paused", LessonAction::Advance, icons::STEP, false),
            ("Resolve wave without animation", LessonAction::Resolve, icons::SKIP, false),
        ];
        ui.section(Role::Region, "controls", "Controls", &mut |ui| {
            for (label, action, icon, primary) in controls {
                let key = match (action, stage) {
                    (LessonAction::Start, _) => cx.key(Shortcut::Wave),
                    (LessonAction::Pause, Stage::Running) | (LessonAction::Resume, Stage::Paused) => {
                        cx.key(Shortcut::Pause)
                    }
                    _ => None,
                };
                ui.button(label, Action::Lesson(action))
                    .icon(icon)
                    .primary(primary)
                    .shortcut(key)
                    .checked(self.check(action));
                let first_row_ends = if ui.column.w < 680.0 * ui.text_scale {
                    LessonAction::Start
                } else {
                    LessonAction::Reset
                };
                if [first_row_ends, LessonAction::Reset, LessonAction::Resolve].contains(&action) {
                    ui.row(Spread::Fill);
                }
            }
        });
    }

    fn status(&self, ui: &mut Screen<Action>) {
        let (game, stage, theme) = (self.run.game(), self.run.stage(), ui.theme);
        let cooldown = match game.tower_at(PAD_SITE).map(|tower| tower.cooldown(&self.level.rules)) {
            Some(millis) if millis.is_multiple_of(100) => format!("{} s", time(millis / 100)),
            Some(millis) => format!("{} s", Decimal::exact(millis.into())),
            None => "none".into(),
        };
        let ink = match stage {
            Stage::Won => theme.good,
            Stage::Lost => theme.bad,
            _ => theme.ink,
        };
        let readings = [
            ("Phase", stage.name().into(), icons::FLAG, ink),
            ("Coins", game.coins().to_string(), icons::COIN, theme.ink),
            ("Lives", game.lives().to_string(), icons::HEART, theme.ink),
            ("Time", format!("{} s", time(game.now())), icons::CLOCK, theme.ink),
            ("Cooldown", cooldown, icons::RATE, theme.ink),
        ];
        let roomy = ui.column.w >= 640.0 * ui.text_scale;
        let (name_style, value_style) = (ui.small(), if roomy { ui.large() } else { ui.body().bold() });
        let (least, height) = (
            name_style.width("Cooldown").max(value_style.width("Running")),
            name_style.leading() + value_style.leading(),
        );
        ui.tiles(
            readings.len(),
            (least + 2.0).max((ui.column.w - 16.0) / 5.0 - 0.1),
            height + 10.0,
            &mut |ui, index, rect| {
                let (name, value, icon, ink) = &readings[index];
                ui.declare(Role::Text, name, &format!("{name} {value}"), rect);
                ui.canvas.fill(rect, 10.0, theme.card);
                ui.canvas.outline(rect, 10.0, 1.0, theme.line);
                let mut words = rect.inset_by(0.0, 5.0);
                if roomy {
                    ui.canvas.icon(*icon, words.cut_left(40.0).at(0.55, 0.5), 22.0, theme.accent);
                }
                for (style, text) in [(name_style, *name), (value_style.colored(*ink), value)] {
                    ui.canvas.paragraph(
                        words.cut_top(style.leading()),
                        if roomy { style } else { style.centered() },
                        text,
                    );
                }
            },
        );
    }

    /// Each enemy at the exact current step.
    fn fates(&self) -> impl Iterator<Item = Fate> + '_ {
        self.observed.fates.iter().map(|&fate| {
            match self.run.game().recent_enemies().find(|enemy| enemy.id == fate.id) {
                Some(enemy) => Fate {
                    status: enemy.status,
                    hp: enemy.hp,
                    spot: enemy.spot(self.run.game().now()),
                    ..fate
                },
                None => fate,
            }
        })
    }

    fn readouts(&self, ui: &mut Screen<Action>) {
        ui.card("Enemies", 12.0, &mut |ui| self.enemy_table(ui));
        ui.card("Chosen target", 12.0, &mut |ui| ui.text(&self.target()));
        ui.card("Event log", 12.0, &mut |ui| match self.observed.log.len().checked_sub(1) {
            None => ui.note("Nothing has happened yet. Build on the pad, then start the wave."),
            latest => ui.table("Event log", "At\tEvent", &self.observed.log, latest),
        });
    }

    fn enemy_table(&self, ui: &mut Screen<Action>) {
        let row = |fate: Fate| {
            let status = ["Pending", "Active", "Killed", "Leaked"][fate.status as usize];
            let (distance, limit) = against_range(&self.level, fate.spot);
            let (sign, side) = if distance <= limit { ('≤', "inside") } else { ('>', "outside") };
            let place = format!(
                "{}\t{} {sign} {}, {side}",
                length(fate.spot.position(&self.level.rules).x),
                squared(distance),
                squared(limit)
            );
            format!(
                "{}\t{status}\t{}\t{}",
                fate.id,
                fate.hp,
                if fate.status == Status::Pending { "–\t–" } else { &place }
            )
        };
        ui.table(
            "Enemies",
            "ID\tStatus\tHP\tx\tDistance², range²",
            &self.fates().map(row).collect::<Vec<_>>(),
            None,
        );
    }

    fn target(&self) -> String {
        let game = self.run.game();
        let Some(tower) = game.tower_at(PAD_SITE) else { return "None: the pad has no tower.".into() };
        let fired = tower.last_shot.filter(|&(_, _, tick)| tick == game.now());
        let fired = fired.map_or(String::new(), |(enemy, ..)| format!(" It shot {enemy} on this step."));
        let in_range = |fate: &Fate| {
            let (distance, limit) = against_range(&self.level, fate.spot);
            fate.status == Status::Active && distance <= limit
        };
        let choice = match (game.target_of(PAD_SITE), self.fates().filter(in_range).count()) {
            (None, _) => "None: no active enemy is in range, so the tower holds its fire.".into(),
            (Some(enemy), 1) => format!("{enemy}: the only active enemy in range."),
            (Some(enemy), rivals) => {
                format!("{enemy}: the furthest along of the {rivals} active enemies in range.")
            }
        };
        choice + &fired
    }

    fn traces(&self, ui: &mut Screen<Action>, across: bool) {
        ui.card("Expected and observed", 12.0, &mut |ui| {
            spread(ui, 2, across, &mut |ui, part| self.comparison(ui, part == 0));
            ui.note(
                "The expected trace is worked out ahead. An observed cell fills in only when this run \
                gets there.",
            );
        });
    }

    /// Only the case that this run is fills its observed cells.
    fn comparison(&self, ui: &mut Screen<Action>, with_tower: bool) {
        let (title, expected) = match with_tower {
            true => ("With the tower", &self.with_tower.rows),
            false => ("Without the tower", &self.without_tower.rows),
        };
        let this_run = self.run.game().tower_at(PAD_SITE).is_some() == with_tower;
        let observed = if this_run { &self.observed.rows[..] } else { &[] };
        let row = |index: usize| {
            [expected, observed].map(|rows| rows.get(index).map_or("", String::as_str)).join("\t")
        };
        let rows: Vec<String> = (0..expected.len().max(observed.len())).map(row).collect();
        ui.text_as(Role::Heading, ui.body().bold().colored(ui.theme.accent), title);
        ui.even_table(title, "Expected\tObserved", &rows, observed.len().checked_sub(1));
    }
}

/// `count` parts, side by side or one under another.
fn spread(
    ui: &mut Screen<Action>,
    count: usize,
    across: bool,
    part: &mut dyn FnMut(&mut Screen<Action>, usize),
) {
    if across {
        ui.columns(&[1.0; 3][..count], 2.0 * PAD, part)
    } else {
        (0..count).for_each(|index| part(ui, index))
    }
}
