//! The play screen's standing controls: the build bar, and the buttons for waves, speed and advice.

use super::{Play, PlayAction};
use crate::app::action::{Action, Opening};
use crate::app::context::Context;
use crate::app::scene::tint;
use crate::app::settings::SettingsAction;
use crate::app::words::count;
use crate::art::icons;
use crate::format::grouped;
use crate::run::{Speed, Stage};
use crate::sim::{Command, TowerKindId};
use crate::store::Shortcut;
use crate::ui::{GAP, Item, Screen, Spread, TARGET, TextStyle, vec2};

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
        self.wave_button(ui, cx, roomy);
        self.pause_button(ui, cx, roomy);
        // The speed's three parts stay together, on a line of their own if need be.
        if roomy || ui.row_width() + 3.0 * TARGET + 10.0 > ui.column.w {
            ui.row(Spread::Fill);
        }
        self.speed_buttons(ui, cx);
        if roomy {
            self.undo_button(ui, cx);
            let auto = ui.button("Auto-start", Action::Settings(SettingsAction::AutoStart)).only(icons::AUTO);
            auto.chosen(cx.settings().auto_start).hint("each wave starts as soon as the last is over.");
        }
        ui.row(Spread::Fill);
    }

    /// The main button, which does whatever comes next.
    fn wave_button(&self, ui: &mut Screen<Action>, cx: &Context, roomy: bool) {
        let (game, stage) = (self.run.game(), self.run.stage());
        let main = match stage {
            Stage::Won | Stage::Lost => ui.button("Report", Action::Open(Opening::Report)),
            _ if self.run.is_watching() => ui.button("Take over", PlayAction::TakeOver.into()),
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
    }

    fn pause_button(&self, ui: &mut Screen<Action>, cx: &Context, roomy: bool) {
        let has_future = self.run.history().present() < self.run.history().end();
        let can_go = self.run.stage() == Stage::Paused || self.run.is_watching() && has_future;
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
    }

    fn speed_buttons(&self, ui: &mut Screen<Action>, cx: &Context) {
        let speed = self.run.speed;
        let set = |to: Option<Speed>| PlayAction::SetSpeed(to.unwrap_or(speed)).into();
        let slower =
            ui.button("Slower", set(speed.slower())).only(icons::MINUS).shortcut(cx.key(Shortcut::Slower));
        slower.unless(speed.slower().is_none(), "This is the slowest speed.");
        ui.chip(&format!("Speed {}", speed.label())).caption(speed.label()).at_least("16×");
        let faster =
            ui.button("Faster", set(speed.faster())).only(icons::PLUS).shortcut(cx.key(Shortcut::Faster));
        faster.unless(speed.faster().is_none(), "This is the fastest speed.");
    }

    pub(super) fn undo_button(&self, ui: &mut Screen<Action>, cx: &Context) {
        let reason =
            "Nothing to undo. A purchase can be taken back until time moves, and a sale for five seconds.";
        let button =
            ui.button("Undo", PlayAction::Undo.into()).only(icons::UNDO).shortcut(cx.key(Shortcut::Undo));
        button.unless(self.run.undo_point().is_none(), reason);
    }

    pub(super) fn advice_buttons(&self, ui: &mut Screen<Action>, cx: &Context, worded: bool) {
        ui.button("Forecast", PlayAction::Forecast.into())
            .icon(icons::EYE)
            .caption(if worded { "Forecast" } else { "" })
            .shortcut(cx.key(Shortcut::Forecast))
            .hint("Shows exactly what the wave will do. It costs the medal.")
            .chosen(self.forecasts.on);
        ui.button("Hint", PlayAction::Hint.into())
            .icon(icons::BULB)
            .caption(if worded { "Hint" } else { "" })
            .shortcut(cx.key(Shortcut::Hint))
            .hint("Shows what the solver would buy next. It costs the medal.")
            .unless(self.is_over(), "The game is over.")
            .unless(self.run.is_watching(), WATCHING);
        if worded && self.camera.is_zoomed() {
            ui.button("Fit the board", PlayAction::Fit.into()).only(icons::FIT);
        }
    }
}
