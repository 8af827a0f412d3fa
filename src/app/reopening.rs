//! Opens a save or a replay. A long one takes several frames, behind a dialog that can cancel it.

use super::action::Action;
use super::dialogs::Dialog;
use super::play::{Play, PlayAction};
use super::{App, Page};
use crate::content::Replay;
use crate::run::Rerun;
use crate::ui::{Screen, Spread};

/// The simulation that one slice spends, in units of `Game::effort`. Most campaign games need no more.
const EFFORT: usize = 1_500_000;

pub struct Reopening {
    replay: Replay,
    /// The entry that it has on the shelf of unfinished games.
    key: Option<String>,
    rerun: Rerun,
}

impl Reopening {
    pub fn describe(&self, ui: &mut Screen<Action>) {
        let percent = self.rerun.progress();
        ui.dialog("Opening the game", 440.0, Action::Close, &mut |ui| {
            ui.text(&format!("It is played through again from its start: {percent}%"));
            ui.progress_bar(percent);
            ui.button("Cancel", Action::Close).primary(true);
            ui.row(Spread::Fill);
        });
    }
}

impl App {
    /// Starts on `replay`, in place of any other. The page stays as it is until that is ready.
    pub(super) fn reopen(&mut self, replay: Replay, key: Option<String>) {
        let rerun = Rerun::new(&replay);
        self.cx.dialogs.retain(|dialog| !matches!(dialog, Dialog::Reopening(_)));
        self.cx.wait_behind(Dialog::Reopening(Box::new(Reopening { replay, key, rerun })));
    }

    /// An unfinished run opens paused where it stopped, and a finished one plays from its start
    /// unless the window is hidden.
    pub(super) fn keep_reopening(&mut self) {
        let is_ready = |dialog: &mut Dialog| match dialog {
            Dialog::Reopening(reopening) => reopening.rerun.work(EFFORT),
            _ => false,
        };
        if let Some(Dialog::Reopening(reopening)) = self.cx.dialogs.pop_if(is_ready) {
            let Reopening { replay, key, rerun } = *reopening;
            let mut play = Play::restore(replay, rerun, key, &mut self.cx);
            if play.run.game().phase().is_over() {
                play.act(PlayAction::Watch, &mut self.cx);
            }
            if self.hidden {
                play.pause(&mut self.cx);
            }
            self.turn_to(Page::Play(Box::new(play)));
        }
    }
}
