//! How to play, and the keys, each of which can be changed here.

use super::action::Action;
use super::context::Context;
use super::settings::SettingsAction;
use super::words::key_cap;
use crate::store::Shortcut;
use crate::ui::{GAP, Role, Screen, Spread, TARGET};

const WAYS: [(&str, &str); 3] = [
    (
        "Mouse",
        "Choose a tower, hover to see what it would cover, and click to build. Click a tower or an enemy \
         to inspect it. Right-click sells. Drag pans and the wheel zooms.",
    ),
    (
        "Touch",
        "Choose a tower, tap a spot to see what it would cover, and tap again to build. Tap a tower to \
         upgrade or sell it. Drag pans and a pinch zooms.",
    ),
    (
        "Keyboard",
        "Tab moves between controls, and Enter or Space presses one. On the board, arrows move the \
         cursor, 1 to 9 choose a tower, Enter builds or opens a tower's panel, Space pauses, and + and − \
         zoom. Escape goes back.",
    ),
];

pub fn describe(ui: &mut Screen<Action>, cx: &Context) {
    ui.dialog("Help", 560.0, Action::Close, &mut |ui| {
        ui.text(
            "Enemies walk from the gate to your keep, and each that gets in costs lives. Build towers \
            beside the road to stop them. Time waits for you between waves.",
        );
        for (title, text) in WAYS {
            ui.card(title, 12.0, &mut |ui| ui.text(text));
        }
        ui.card("Shortcuts", 12.0, &mut |ui| {
            ui.note("Press one to give it another key.");
            for (shortcut, _, _, title) in Shortcut::ALL {
                let (cap, side) = (key_cap(cx.settings().key(shortcut)), TARGET * ui.text_scale.min(1.3));
                let mut line = ui.take(side.max(ui.body().height(title, ui.column.w - side - GAP)));
                ui.button(&format!("{cap}: {title}"), Action::Settings(SettingsAction::Rebind(shortcut)))
                    .key(title)
                    .caption(&cap);
                ui.place(line.cut_left(side));
                line.cut_left(GAP);
                ui.text_in(Role::Text, line, ui.body(), title);
                ui.space(-GAP / 2.0);
            }
            ui.space(GAP / 2.0);
            ui.button("Reset keys", Action::Settings(SettingsAction::ResetKeys));
            ui.row(Spread::Fill);
        });
    });
}
