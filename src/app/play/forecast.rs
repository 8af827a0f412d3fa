//! The forecast: what the wave will do as things stand, and after each purchase under consideration.

use super::messages::Message;
use super::{Play, PlayAction, Subject};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::words::time;
use crate::art::icons;
use crate::run::{Forecast, Outlook, Run};
use crate::sim::{Command, Game, Phase, Tick};
use crate::ui::Theme;

/// The simulation that one slice spends on all forecasts, in units of `Game::effort`.
const EFFORT: usize = 500_000;
/// The same while the game runs, when the frame has the battle to play and draw too.
const EFFORT_IN_MOTION: usize = 10_000;

/// A run has the same future for as long as this is the same.
#[derive(Clone, Copy, PartialEq)]
struct Future {
    revision: u32,
    waves_started: usize,
    phase: Phase,
}

impl Future {
    fn of(run: &Run) -> Future {
        Future {
            revision: run.revision(),
            waves_started: run.game().waves_started(),
            phase: run.game().phase(),
        }
    }
}

/// A forecast with a purchase not yet made.
struct WhatIf {
    purchase: Command,
    /// The step after which the purchase is made.
    tick: Tick,
    /// There is none if the purchase would be refused.
    forecast: Option<Forecast>,
    /// The result for a moment ago. A running game shows it until the next is ready, or the text would
    /// flicker.
    earlier: Option<Outlook>,
}

impl WhatIf {
    fn new(game: &Game, purchase: Command, earlier: Option<Outlook>) -> WhatIf {
        let forecast = Forecast::new(game, Some(purchase));
        WhatIf { purchase, tick: game.now(), earlier: earlier.filter(|_| forecast.is_some()), forecast }
    }

    fn outlook(&self) -> Option<&Outlook> {
        self.forecast.as_ref()?.outlook().or(self.earlier.as_ref())
    }
}

fn is_unfinished(forecast: &Option<Forecast>) -> bool {
    forecast.as_ref().is_some_and(|forecast| forecast.outlook().is_none())
}

#[derive(Default)]
pub(super) struct Forecasts {
    pub on: bool,
    /// What they were worked out for.
    future: Option<Future>,
    /// With nothing more bought. There is none once the game is over.
    plain: Option<Forecast>,
    what_ifs: Vec<WhatIf>,
    /// The purchase whose forecast is marked on the board.
    pointed: Option<Command>,
    /// Whether the game runs, so that the what-ifs are for steps that have passed.
    trailing: bool,
}

impl Forecasts {
    pub fn toggle(&mut self) {
        *self = Forecasts { on: !self.on, ..Forecasts::default() };
    }

    fn as_it_stands(&self) -> Option<&Outlook> {
        self.plain.as_ref()?.outlook()
    }

    fn what_if(&self, purchase: Command) -> Option<&Outlook> {
        self.what_ifs.iter().find(|what_if| what_if.purchase == purchase)?.outlook()
    }

    /// The forecast to mark on the board.
    pub fn outlook(&self) -> Option<&Outlook> {
        self.pointed.and_then(|purchase| self.what_if(purchase)).or(self.as_it_stands())
    }

    /// What the forecast would be after `purchase`, or nothing if that is not known.
    pub fn after(&self, purchase: Command) -> String {
        let age = if self.trailing { " (as of a moment ago)" } else { "" };
        let sentence = |outlook| format!("With this, {}{age}.", in_words(outlook));
        self.what_if(purchase).map_or(String::new(), sentence)
    }

    pub fn is_working(&self) -> bool {
        is_unfinished(&self.plain) || self.what_ifs.iter().any(|what_if| is_unfinished(&what_if.forecast))
    }

    /// Starts over if the future of `run` has changed.
    fn follow(&mut self, run: &Run) {
        let future = Some(Future::of(run));
        if self.future != future {
            (self.future, self.plain) = (future, Forecast::new(run.game(), None));
            self.what_ifs.clear();
        }
    }

    /// Keeps a what-if for each of `purchases`, and for nothing else. A stopped game's are for this very
    /// step.
    fn consider(&mut self, run: &Run, purchases: &[Command]) {
        let game = run.game();
        self.trailing = run.is_moving();
        let is_exact = |what_if: &WhatIf| what_if.tick == game.now() && what_if.earlier.is_none();
        self.what_ifs.retain(|what_if| {
            purchases.contains(&what_if.purchase) && (run.is_moving() || is_exact(what_if))
        });
        // They start over together, so that none takes every frame's share from the others.
        if !self.is_working() {
            for what_if in self.what_ifs.iter_mut().filter(|what_if| what_if.tick != game.now()) {
                *what_if = WhatIf::new(game, what_if.purchase, what_if.outlook().cloned());
            }
        }
        for &purchase in purchases {
            if self.what_ifs.iter().all(|what_if| what_if.purchase != purchase) {
                self.what_ifs.push(WhatIf::new(game, purchase, None));
            }
        }
    }

    fn work(&mut self, mut effort: usize) {
        let what_ifs = self.what_ifs.iter_mut().filter_map(|what_if| what_if.forecast.as_mut());
        self.plain.iter_mut().chain(what_ifs).for_each(|forecast| forecast.work(&mut effort));
    }

    /// Adds its lines to `messages`.
    pub fn tell(&self, theme: Theme, messages: &mut Vec<Message>) {
        let Some(plain) = &self.plain else { return };
        let color = |outlook: &Outlook| if outlook.leak_count == 0 { theme.good } else { theme.bad };
        messages.push(match plain.outlook() {
            Some(outlook) => {
                let text = format!("Wave {}: {}.", outlook.wave, in_words(outlook));
                Message { icon: icons::EYE, color: color(outlook), text }
            }
            None => {
                Message { icon: icons::EYE, color: theme.muted, text: "Working out the forecast…".into() }
            }
        });
        if let Some(build @ Command::Build(..)) = self.pointed
            && let Some(outlook) = self.what_if(build)
        {
            messages.push(Message { icon: icons::BUILD, color: color(outlook), text: self.after(build) });
        }
    }
}

fn in_words(outlook: &Outlook) -> String {
    let Some(first) = outlook.leaks.first() else { return "nothing gets through".into() };
    let ending = if outlook.lives == 0 { ", and the game is lost" } else { "" };
    match outlook.leak_count {
        1 => format!("1 leaks, at {} s{ending}", time(first.tick)),
        leaks => format!("{leaks} leak, the first at {} s{ending}", time(first.tick)),
    }
}

impl Play {
    /// Does this frame's share of forecasting, and says the result when a stopped game first has one.
    pub(super) fn foresee(&mut self, cx: &mut Context) {
        if !self.forecasts.on {
            return;
        }
        self.assisted |= !self.run.is_watching() && !self.is_over();
        let build = self.preview(cx).map(|(site, kind)| Command::Build(site, kind));
        let mut purchases: Vec<Command> = build.into_iter().collect();
        if let Subject::Tower(site) = self.subject {
            purchases.extend(self.upgrades(site).map(|(command, _)| command));
        }

        let forecasts = &mut self.forecasts;
        forecasts.pointed = match cx.pointed {
            Some(Action::Play(PlayAction::Command(command))) => Some(command),
            _ => build,
        };
        let was_known = forecasts.future == Some(Future::of(&self.run)) && forecasts.as_it_stands().is_some();
        forecasts.follow(&self.run);
        forecasts.consider(&self.run, &purchases);
        forecasts.work(if self.run.is_moving() { EFFORT_IN_MOTION } else { EFFORT });
        if let Some(outlook) = forecasts.as_it_stands().filter(|_| !was_known && !self.run.is_moving()) {
            cx.say(&format!("Forecast: {}.", in_words(outlook)));
        }
    }
}
