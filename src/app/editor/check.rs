//! Whether the level works: the solver's answer, and play-tests.

use super::{Editor, EditorAction, Exit};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::play::{Play, PlayAction};
use crate::app::words::count;
use crate::art::icons;
use crate::content::{Level, Replay, Stop};
use crate::editor::from_wave;
use crate::run::Run;
use crate::sim::{Checksum, Game};
use crate::solver::{Goal, Options, Solver};
use crate::ui::{Role, Screen, Spread};

/// The simulation that one slice spends on the search, in units of `Game::effort`.
const EFFORT: usize = 500_000;

pub(super) struct Search {
    /// With only the waves that the file lists, since endless ones cannot be won.
    level: Level,
    solver: Solver,
}

impl Editor {
    pub fn is_searching(&self) -> bool {
        self.search.as_ref().is_some_and(|search| !search.solver.is_done())
    }

    pub(super) fn toggle_search(&mut self) {
        let level = Level::compile(&self.level.source.clone().with("endless", false));
        self.search = level.ok().filter(|_| !self.is_searching()).map(|level| {
            let options = Options { goal: Goal::Flawless, ..Options::default() };
            Search { solver: Solver::new(&Game::new(level.rules.clone()), options), level }
        });
    }

    pub(super) fn keep_searching(&mut self, cx: &mut Context) {
        if let Some(search) = self.search.as_mut().filter(|search| !search.solver.is_done()) {
            search.solver.work(EFFORT);
            if search.solver.is_done() {
                cx.say(&search.verdict());
            }
        }
    }

    pub(super) fn watch_win(&self, cx: &mut Context) -> Option<Exit> {
        let Search { level, solver } = self.search.as_ref()?;
        // A stop that never comes lets the plan run to its verdict.
        let stop = Stop { tick: u32::MAX, waves: u32::MAX, checksum: Checksum(0) };
        let replay = Replay {
            id: None,
            assisted: true,
            level: level.clone(),
            plan: solver.best()?.plan.clone(),
            stop,
        };
        let run = Run::restore(&replay).0;
        let mut play = Box::new(Play::of_run(replay.level, None, run));
        play.act(PlayAction::Watch, cx);
        Some(Exit::Test(play))
    }

    pub(super) fn test(&self, wave: usize) -> Option<Exit> {
        let mut level = Level::compile(&from_wave(&self.level, wave)).ok()?;
        if wave > 0 {
            level.name += &format!(", from wave {}", wave + 1);
        }
        Some(Exit::Test(Box::new(Play::new(level, None))))
    }

    pub(super) fn check_tab(&self, ui: &mut Screen<Action>) {
        let theme = ui.theme;
        ui.card("Does it work?", 12.0, &mut |ui| {
            match self.problem {
                Some(_) => ui.text_as(Role::Text, ui.body().colored(theme.bad), &self.problem_in_words()),
                None => {
                    ui.text("The level is playable. The solver can try it with the moves that a player has.")
                }
            }
            let (label, icon) =
                if self.is_searching() { ("Stop", icons::CLOSE) } else { ("Can it be won?", icons::TARGET) };
            self.playable_button(ui, label, icon, EditorAction::Solve.into())
                .key("Solve")
                .primary(self.search.is_none());
            ui.row(Spread::Fill);
            let Some(search) = &self.search else { return };
            if self.is_searching() {
                ui.progress_bar(search.solver.progress());
            }
            let won = search.solver.best().is_some();
            ui.text_as(
                Role::Text,
                ui.body().bold().colored(if won { theme.good } else { theme.ink }),
                &search.verdict(),
            );
            if won {
                ui.button("Watch the win", EditorAction::WatchWin.into()).icon(icons::EYE);
                ui.row(Spread::Fill);
            }
        });
        ui.card("Pass it on", 12.0, &mut |ui| {
            ui.text("A link holds the whole level, so a friend needs nothing else.");
            self.save_button(ui);
            self.share_button(ui);
            ui.row(Spread::Fill);
        });
    }
}

impl Search {
    fn verdict(&self) -> String {
        match self.solver.best() {
            Some(win) => format!(
                "Yes. The solver kept {} of {}, and spent {}.",
                win.lives,
                count(self.level.rules.lives, "life"),
                count(win.spent, "coin")
            ),
            None if self.solver.is_done() => {
                "No win was found. Try more coins, a longer road or lighter waves.".into()
            }
            None => "Looking for a win…".into(),
        }
    }
}
