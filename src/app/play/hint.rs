//! The hint: what the solver would buy next.

use super::{Play, Subject};
use crate::app::context::Context;
use crate::content::Order;
use crate::sim::{Command, SiteId};
use crate::solver::{Options, Solver};

/// The simulation that one slice spends on the search, in units of `Game::effort`.
const EFFORT: usize = 500_000;

pub(super) struct Hint {
    /// The search, until it is done.
    solver: Option<Box<Solver>>,
    /// The advice, or how far the search has come.
    pub text: String,
    /// The run's revision that it holds for.
    revision: u32,
}

impl Hint {
    pub fn is_working(&self) -> bool {
        self.solver.is_some()
    }
}

impl Play {
    pub(super) fn ask_hint(&mut self) {
        self.run.pause();
        self.assisted = true;
        let solver = Some(Box::new(Solver::new(self.run.game(), Options::quick())));
        self.hint = Some(Hint { solver, text: String::new(), revision: self.run.revision() });
    }

    /// Does this frame's share of the search. A hint is dropped as soon as the game moves on.
    pub(super) fn work_on_hint(&mut self, cx: &mut Context) {
        let Some(mut hint) = self.hint.take() else { return };
        if hint.revision != self.run.revision() || self.run.is_moving() {
            return;
        }
        if let Some(solver) = &mut hint.solver {
            solver.work(EFFORT);
            if solver.is_done() {
                (hint.text, hint.solver) = (self.give_hint(solver), None);
                cx.say(&hint.text);
            } else {
                hint.text = format!("The solver is thinking… {}%", solver.progress());
            }
        }
        self.hint = Some(hint);
    }

    /// Points at the solver's next purchase, and returns it in words.
    fn give_hint(&mut self, solver: &Solver) -> String {
        let warning = if solver.best().is_some() { "" } else { "No win found from here. " };
        let order = solver.next_purchase();
        let (Some(order), Some((site, what))) = (order, order.and_then(|order| self.point_at(order.command)))
        else {
            return format!("{warning}The solver would buy nothing more.");
        };
        let place = self.site_in_words(site);
        if order == Order::now(self.run.game(), order.command) {
            return format!("{warning}{what} at {place}.");
        }
        let when = if order.at.is_some() { "during" } else { "before" };
        format!("{warning}{what} at {place}, {when} wave {}.", order.wave)
    }

    /// Previews or selects what `purchase` is about. Returns its site, and the start of a sentence on it.
    fn point_at(&mut self, purchase: Command) -> Option<(SiteId, String)> {
        match purchase {
            Command::Build(site, kind) => {
                (self.cursor, self.subject) = (site, Subject::Nothing);
                (self.hand, self.pinned) = (Some(kind), Some(site));
                Some((site, format!("Build {}", self.level.base_look(kind).title)))
            }
            Command::Upgrade(site, _) => {
                let (_, tier) = self.upgrades(site).find(|&(command, _)| command == purchase)?;
                (self.cursor, self.subject) = (site, Subject::Tower(site));
                Some((site, format!("Upgrade to {},", self.tower_title(tier))))
            }
            _ => None,
        }
    }
}
