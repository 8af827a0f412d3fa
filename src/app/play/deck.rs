//! The play screen's standing controls: the status, the build bar, and the wave and speed buttons.

use super::{Play, PlayAction};
use crate::app::action::{Action, Opening, Place};
use crate::app::context::Context;
use crate::app::scene::tint;
use crate::app::settings::SettingsAction;
use crate::app::words::{count, time};
use crate::art::icons;
use crate::format::grouped;
use crate::run::{Speed, Stage};
use crate::sim::{Command, Phase, TowerKindId};
use crate::store::Shortcut;
use crate::ui::{GAP, Item, Rect, Role, Screen, Spread, TARGET, TextStyle, vec2};

pub(super) const WATCHING: &str = "This is a replay. Take over to play from here.";

impl Play {
    /// A button that gives `command`, and is unavailable exactly when that would be refused.
    pub(super) fn command_button<'a>(
        &self,
        ui: &'a mut Screen<Action>,
        label: &str,
        command: Command,
    ) -> &'a mut Item<Action> {
        let button = ui.button(label, PlayAction::Command(command).into());
        button.unless(self.run.is_watching(), WATCHING).checked(self.run.game().check(command))
    }

    pub(super) fn top_bar(&mut self, ui: &mut Screen<Action>, roomy: bool) {
        let mut rest = ui.column;
        if self.testing {
            ui.button("Back to the editor", Action::Go(Place::Editor)).only(icons::PENCIL);
            ui.place(Rect { h: TARGET, ..rest.cut_left(TARGET) });
            rest.cut_left(GAP / 2.0);
        }
        let corner = Rect { h: TARGET, ..rest.cut_left(TARGET) };
        rest.cut_left(GAP);
        let strip = Rect {
            h: TARGET,
            ..rest.cut_right(if roomy { (rest.w * 0.25).min(220.0 * ui.text_scale) } else { 0.0 })
        };
        ui.button("Menu", Action::Open(Opening::Menu)).only(icons::MENU);
        ui.place(corner);

        let (game, waves) = (self.run.game(), self.level.rules.waves.len());
        let wave = game.waves_started() + usize::from(game.phase() == Phase::Ready);
        let (coins, lives) = (game.coins().to_string(), game.lives().to_string());
        let (of, slash) = if self.level.endless {
            Default::default()
        } else {
            (format!(" of {waves}"), format!("/{waves}"))
        };
        let (clock, stage) = (format!("{} s", time(game.now())), self.run.stage());
        let phase_icon = [icons::CHECK, icons::PLAY, icons::PAUSE, icons::STAR, icons::SKULL][stage as usize];
        // Each reading in full, in brief, and at the widest that it commonly gets.
        let readings = [
            (format!("Coins {coins}"), coins, "0000", icons::COIN),
            (format!("Lives {lives}"), lives, "", icons::HEART),
            (format!("Wave {wave}{of}"), format!("{wave}{slash}"), "", icons::FLAG),
            (format!("Time {clock}"), clock, "000.0 s", icons::CLOCK),
            (format!("Phase {}", stage.name()), stage.name().into(), "Running", phase_icon),
        ];
        let mut counter = self.counter;
        let height = ui.within(rest, &mut |ui| {
            let style = if roomy { ui.body().bold() } else { ui.small().bold() }.colored(ui.theme.accent);
            let (small, mut line) = (ui.small().bold(), ui.take(style.leading()));
            // On a narrow bar, the time and the phase share the name's line if they leave it a third.
            let slot =
                |reading: &(_, String, &str, _)| small.width(reading.2).max(small.width(&reading.1)) + GAP;
            let shared = !roomy && slot(&readings[3]) + slot(&readings[4]) < line.w * 0.67;
            let (chips, beside) = readings.split_at(if shared { 3 } else { 5 });
            let mut end = line.cut_right(beside.iter().map(slot).sum());
            ui.line_in(Role::Title, line, style, &self.level.name);
            ui.space(1.0 - GAP);
            for reading in beside {
                let rect = end.cut_left(slot(reading));
                ui.declare(Role::Text, "", &reading.0, rect);
                ui.canvas.label(rect.center(), small, &reading.1);
            }
            if !roomy && ui.text_scale > 1.4 {
                // Large readings need the whole width, so they go below the menu button.
                ui.column = Rect { y: corner.bottom(), w: ui.column.right() - corner.x, ..corner };
            }
            counter = vec2(ui.column.x + 12.0, ui.column.y + 10.0);
            for (place, (label, brief, widest, icon)) in chips.iter().enumerate() {
                let worded = roomy && place < 3 && ui.column.w > 600.0 * ui.text_scale;
                let ink = if place < 3 { ui.theme.ink } else { ui.theme.muted };
                let chip = ui.chip(label).caption(if worded { label } else { brief }).icon(*icon).ink(ink);
                chip.margin(if roomy { 12.0 } else { 4.0 }).at_least(if worded && place == 0 {
                    "Coins 0000"
                } else {
                    widest
                });
            }
            ui.row(Spread::Start);
        });
        self.counter = counter;
        if roomy {
            self.next_wave_button(ui, strip);
        }
        ui.take(height.max(TARGET));
    }

    pub(super) fn build_bar(&self, ui: &mut Screen<Action>, tile: f32) {
        let offers: Vec<TowerKindId> = self.level.rules.offers().collect();
        let price_style = ui.small().bold();
        let (least, height) = (
            tile.max(price_style.width("000") + GAP),
            tile * if tile > 50.0 { 0.8 } else { 0.72 } + price_style.leading() + 2.0,
        );
        ui.tiles(offers.len(), least.min(ui.column.w), height, &mut |ui, index, rect| {
            let kind = offers[index];
            let (look, cost) = (self.level.base_look(kind), self.level.rules.base_tier(kind).cost);
            let (chosen, digit) = (self.hand == Some(kind), char::from_digit(index as u32 + 1, 10));
            let poor = cost > self.run.game().coins();
            let hint =
                if poor { format!("{}. You cannot afford it yet.", look.title) } else { look.title.clone() };
            let label = format!("{} · {}", look.title, count(cost, "coin"));
            ui.button(&label, PlayAction::Choose(kind).into())
                .key(&index.to_string())
                .chosen(chosen)
                .shortcut(digit)
                .hint(&hint);
            let (mut face, ink) = ui.tile(rect);
            let price = face.cut_bottom(price_style.leading() + 1.0);
            let shade = if poor { tint(look).faded(0.45) } else { tint(look) };
            ui.canvas.fit(look.picture, face.inset(3.0).moved(0.0, 2.0), shade);
            let color = if poor && !chosen { ui.theme.bad } else { ink };
            let text = if cost < 10_000 { grouped(cost) } else { "…".into() };
            ui.canvas.label(price.center(), price_style.colored(color), &text);
            if let Some(digit) = digit.filter(|_| tile > 50.0 && !ui.is_touched()) {
                let style = TextStyle { size: 10.0, ..price_style }.colored(ink.faded(0.75));
                ui.canvas.label(vec2(face.x + 8.0, face.y + 10.0), style, &digit.to_string());
            }
        });
    }

    pub(super) fn controls(&self, ui: &mut Screen<Action>, cx: &Context, roomy: bool) {
        let (game, stage, watching) = (self.run.game(), self.run.stage(), self.run.is_watching());
        let main = match stage {
            Stage::Won | Stage::Lost => ui.button("Report", Action::Open(Opening::Report)),
            _ if watching => ui.button("Take over", PlayAction::TakeOver.into()),
            Stage::Ready => self.command_button(ui, "Start wave", Command::StartWave),
            Stage::Running | Stage::Paused => {
                let payment = game
                    .check(Command::CallWave)
                    .map_or(String::new(), |()| format!(" +{}", game.call_payment()));
                let button = self.command_button(ui, &format!("Call wave{payment}"), Command::CallWave);
                button.hint("Starts the next wave now, and pays a quarter of the rewards on the field.")
            }
        };
        main.key("wave")
            .primary(!matches!(stage, Stage::Running | Stage::Paused))
            .shortcut(cx.key(Shortcut::Wave));
        if roomy {
            main.icon(icons::FLAG);
        }

        let can_go =
            stage == Stage::Paused || watching && self.run.history().present() < self.run.history().end();
        let pause = match self.run.is_moving() || !can_go {
            true => ui.button("Pause", PlayAction::Pause.into()).icon(icons::PAUSE),
            false => ui.button("Resume", PlayAction::Resume.into()).icon(icons::PLAY).primary(true),
        };
        pause
            .key("pause")
            .shortcut(cx.key(Shortcut::Pause))
            .unless(self.is_over(), "The game is over.")
            .unless(!self.run.is_moving() && !can_go, "Time stands still between waves.");
        if !roomy {
            pause.caption("");
        }
        // The speed's three parts stay together, on a line of their own if need be.
        if roomy || ui.row_width() + 3.0 * TARGET + 10.0 > ui.column.w {
            ui.row(Spread::Fill);
        }

        let speed = self.run.speed;
        let set = |to: Option<Speed>| PlayAction::SetSpeed(to.unwrap_or(speed)).into();
        let slower =
            ui.button("Slower", set(speed.slower())).only(icons::MINUS).shortcut(cx.key(Shortcut::Slower));
        slower.unless(speed.slower().is_none(), "This is the slowest speed.");
        ui.chip(&format!("Speed {}", speed.label())).caption(speed.label()).at_least("16×");
        let faster =
            ui.button("Faster", set(speed.faster())).only(icons::PLUS).shortcut(cx.key(Shortcut::Faster));
        faster.unless(speed.faster().is_none(), "This is the fastest speed.");
        if roomy {
            self.undo_button(ui, cx);
            let auto = ui.button("Auto-start", Action::Settings(SettingsAction::AutoStart)).only(icons::AUTO);
            auto.chosen(cx.settings().auto_start).hint("each wave starts as soon as the last is over.");
        }
        ui.row(Spread::Fill);
    }

    pub(super) fn undo_button(&self, ui: &mut Screen<Action>, cx: &Context) {
        let reason =
            "Nothing to undo. A purchase can be taken back until time moves, and a sale for five seconds.";
        let button =
            ui.button("Undo", PlayAction::Undo.into()).only(icons::UNDO).shortcut(cx.key(Shortcut::Undo));
        button.unless(self.run.undo_point().is_none(), reason);
    }

    pub(super) fn advice_buttons(&self, ui: &mut Screen<Action>, cx: &Context, worded: bool) {
        let aids = [
            (
                "Forecast",
                PlayAction::Forecast,
                icons::EYE,
                Shortcut::Forecast,
                "Shows exactly what the wave will do. It costs the medal.",
            ),
            (
                "Hint",
                PlayAction::Hint,
                icons::BULB,
                Shortcut::Hint,
                "Shows what the solver would buy next. It costs the medal.",
            ),
        ];
        for (label, action, icon, shortcut, hint) in aids {
            let button = ui.button(label, action.into()).icon(icon).shortcut(cx.key(shortcut)).hint(hint);
            match action {
                PlayAction::Forecast => button.chosen(self.advice.forecasting),
                _ => button
                    .unless(self.is_over(), "The game is over.")
                    .unless(self.run.is_watching(), WATCHING),
            }
            .caption(if worded { label } else { "" });
        }
        if worded && self.camera.is_zoomed() {
            ui.button("Fit the board", PlayAction::Fit.into()).only(icons::FIT);
        }
    }
}
