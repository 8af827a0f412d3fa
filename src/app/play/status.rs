//! The bar at the top: the menu, the level's name, and the readings.

use super::Play;
use crate::app::action::{Action, Opening, Place};
use crate::app::words::time;
use crate::art::{Picture, icons};
use crate::sim::Phase;
use crate::ui::{GAP, Rect, Role, Screen, Spread, TARGET, vec2};

/// How many of the readings are major. They come first: the coins, the lives and the wave.
const MAJOR: usize = 3;

struct Reading {
    /// In full, with its name.
    label: String,
    brief: String,
    /// The brief form at the widest that it commonly gets.
    widest: &'static str,
    icon: Picture,
}

impl Play {
    pub(super) fn top_bar(&mut self, ui: &mut Screen<Action>, roomy: bool) {
        let mut rest = ui.column;
        if self.testing {
            ui.button("Back to the editor", Action::Go(Place::Editor)).only(icons::PENCIL);
            ui.place(Rect { h: TARGET, ..rest.cut_left(TARGET) });
            rest.cut_left(GAP / 2.0);
        }
        ui.button("Menu", Action::Open(Opening::Menu)).only(icons::MENU);
        let corner = Rect { h: TARGET, ..rest.cut_left(TARGET) };
        ui.place(corner);
        rest.cut_left(GAP);
        let strip = rest.cut_right(if roomy { (rest.w * 0.25).min(220.0 * ui.text_scale) } else { 0.0 });

        let readings = self.readings();
        let height = ui.within(rest, &mut |ui| {
            let left_over = self.name_line(ui, &readings, roomy);
            if !roomy && ui.text_scale > 1.4 {
                // Large readings need the whole width, so they go below the menu button.
                ui.column = Rect { y: corner.bottom(), w: ui.column.right() - corner.x, ..corner };
            }
            self.counter = vec2(ui.column.x + 12.0, ui.column.y + 10.0);
            chips(ui, left_over, roomy);
        });
        if roomy {
            self.next_wave_button(ui, Rect { h: TARGET, ..strip });
        }
        ui.take(height.max(TARGET));
    }

    fn readings(&self) -> [Reading; 5] {
        let (game, stage, waves) = (self.run.game(), self.run.stage(), self.level.rules.waves.len());
        let number = game.waves_started() + usize::from(game.phase() == Phase::Ready);
        let (label, brief) = match self.level.endless {
            true => (format!("Wave {number}"), number.to_string()),
            false => (format!("Wave {number} of {waves}"), format!("{number}/{waves}")),
        };
        let reading = |name: &str, brief: String, widest, icon| Reading {
            label: format!("{name} {brief}"),
            brief,
            widest,
            icon,
        };
        let phase_icon = [icons::CHECK, icons::PLAY, icons::PAUSE, icons::STAR, icons::SKULL][stage as usize];
        [
            reading("Coins", game.coins().to_string(), "0000", icons::COIN),
            reading("Lives", game.lives().to_string(), "", icons::HEART),
            Reading { label, brief, widest: "", icon: icons::FLAG },
            reading("Time", format!("{} s", time(game.now())), "000.0 s", icons::CLOCK),
            reading("Phase", stage.name().into(), "Running", phase_icon),
        ]
    }

    /// On a narrow bar, the minor readings share the name's line if they leave it a third. Returns the rest.
    fn name_line<'a>(&self, ui: &mut Screen<Action>, readings: &'a [Reading], roomy: bool) -> &'a [Reading] {
        let small = ui.small().bold();
        let style = if roomy { ui.body().bold() } else { small }.colored(ui.theme.accent);
        let mut line = ui.take(style.leading());
        let slot = |reading: &Reading| small.width(reading.widest).max(small.width(&reading.brief)) + GAP;
        let needed: f32 = readings[MAJOR..].iter().map(slot).sum();
        let shared = !roomy && needed < line.w * 0.67;
        let (left_over, beside) = readings.split_at(if shared { MAJOR } else { readings.len() });

        let mut end = line.cut_right(if shared { needed } else { 0.0 });
        ui.line_in(Role::Title, line, style, &self.level.name);
        ui.space(1.0 - GAP);
        for reading in beside {
            let rect = end.cut_left(slot(reading));
            ui.declare(Role::Text, "", &reading.label, rect);
            ui.canvas.label(rect.center(), small, &reading.brief);
        }
        left_over
    }
}

fn chips(ui: &mut Screen<Action>, readings: &[Reading], roomy: bool) {
    for (place, Reading { label, brief, widest, icon }) in readings.iter().enumerate() {
        let worded = roomy && place < MAJOR && ui.column.w > 600.0 * ui.text_scale;
        let ink = if place < MAJOR { ui.theme.ink } else { ui.theme.muted };
        ui.chip(label)
            .caption(if worded { label } else { brief })
            .icon(*icon)
            .ink(ink)
            .margin(if roomy { 12.0 } else { 4.0 })
            .at_least(if worded && place == 0 { "Coins 0000" } else { widest });
    }
    ui.row(Spread::Start);
}
