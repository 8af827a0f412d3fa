//! The menu during a level.

use super::{Play, PlayAction};
use crate::app::action::{Action, Place};
use crate::app::title::reference_buttons;
use crate::art::icons;
use crate::format::capitalized;
use crate::ui::{Role, Screen, Spread};

impl Play {
    pub fn menu(&self, ui: &mut Screen<Action>) {
        ui.dialog("Menu", 400.0, Action::Close, &mut |ui| {
            ui.text_as(
                Role::Text,
                ui.body().bold(),
                &format!("{} · {}", self.level.name, capitalized(self.level.difficulty.name())),
            );
            ui.text(&self.level.description);
            ui.button("Back to the game", Action::Close).icon(icons::PLAY).primary(true);
            ui.row(Spread::Fill);
            ui.button("Restart", PlayAction::Restart.into()).icon(icons::RESET);
            Play::replay_buttons(ui);
            ui.row(Spread::Fill);
            reference_buttons(ui);
            ui.row(Spread::Fill);
            self.leave_buttons(ui);
            ui.note(if self.testing {
                "A play-test is not saved."
            } else {
                "The game is saved as you play."
            });
        });
    }

    /// Adds the buttons that pass the run on to the row in the making.
    pub(super) fn replay_buttons(ui: &mut Screen<Action>) {
        ui.button("Export replay", PlayAction::Export.into()).icon(icons::DOWNLOAD);
        ui.button("Share replay", PlayAction::Share.into()).icon(icons::LINK);
    }

    /// Ends the row in the making with the ways out of the level.
    pub(super) fn leave_buttons(&self, ui: &mut Screen<Action>) {
        if self.built_in().is_some() {
            ui.button("Campaign map", Action::Go(Place::Campaign)).icon(icons::FLAG);
        }
        match self.testing {
            true => ui.button("Back to the editor", Action::Go(Place::Editor)).icon(icons::PENCIL),
            false => ui.button("Main menu", Action::Go(Place::Title)).icon(icons::MENU),
        };
        ui.row(Spread::Fill);
    }
}
