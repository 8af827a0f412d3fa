//! What the game tells a player who wants help: the forecast, the solver's hint, and the first level's coaching.

use super::{Play, Subject};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::words::{count, time};
use crate::art::{Picture, icons};
use crate::content::Order;
use crate::run::{Forecast, Outlook};
use crate::sim::{Command, Phase, SiteId, Tick};
use crate::solver::{Options, Solver};
use crate::ui::{Color, GAP, Screen};

/// The simulation that one frame spends on each, in units of `Game::effort`.
const FORECAST_EFFORT: usize = 20_000;
const HINT_EFFORT: usize = 500_000;

/// The future is the same for as long as these are: the run's revision, and its waves started and open.
type Future = (u32, usize, Phase);

#[derive(Default)]
pub(super) struct Advice {
    pub forecasting: bool,
    forecast: Option<(Future, Option<Forecast>)>,
    /// Forecasts with a purchase not yet made. They hold for one step only.
    what_ifs: Vec<(Command, (Future, Tick), Option<Forecast>)>,
    /// The one to mark on the board.
    pointed: Option<Command>,
    solver: Option<Box<Solver>>,
    /// The solver's advice, and the revision that it holds for.
    hint: Option<(String, u32)>,
    coaching: &'static str,
    pub suggested_sites: Vec<SiteId>,
}

impl Advice {
    fn what_if(&self, purchase: Command) -> Option<&Outlook> {
        self.what_ifs.iter().find(|entry| entry.0 == purchase)?.2.as_ref()?.outlook()
    }

    fn as_it_stands(&self) -> Option<&Outlook> {
        self.forecast.as_ref()?.1.as_ref()?.outlook()
    }

    /// The forecast to mark on the board.
    pub fn outlook(&self) -> Option<&Outlook> {
        self.pointed.and_then(|purchase| self.what_if(purchase)).or(self.as_it_stands())
    }

    fn forecasts(&mut self) -> impl Iterator<Item = &mut Forecast> {
        let plain = self.forecast.iter_mut().map(|entry| &mut entry.1);
        plain.chain(self.what_ifs.iter_mut().map(|entry| &mut entry.2)).flatten()
    }

    pub fn is_working(&self) -> bool {
        let mut forecasts =
            self.forecast.iter().map(|entry| &entry.1).chain(self.what_ifs.iter().map(|entry| &entry.2));
        self.solver.is_some()
            || forecasts.any(|forecast| forecast.as_ref().is_some_and(|it| it.outlook().is_none()))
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
    pub(super) fn toggle_forecast(&mut self) {
        self.advice = Advice { forecasting: !self.advice.forecasting, ..Advice::default() };
    }

    pub(super) fn ask_hint(&mut self) {
        self.run.pause();
        self.assisted = true;
        self.advice.solver = Some(Box::new(Solver::new(self.run.game(), Options::quick())));
        self.advice.hint = Some((String::new(), self.run.revision()));
    }

    pub(super) fn advise(&mut self, cx: &mut Context) {
        if self.advice.forecasting {
            self.assisted |= !self.run.is_watching() && !self.is_over();
            self.foresee(cx);
        }
        if self.advice.hint.as_ref().is_some_and(|hint| hint.1 != self.run.revision() || self.run.is_moving())
        {
            (self.advice.hint, self.advice.solver) = (None, None);
        }
        if let Some(solver) = &mut self.advice.solver {
            solver.work(HINT_EFFORT);
            let (done, progress) = (solver.is_done(), solver.progress());
            let text =
                if done { self.give_hint(cx) } else { format!("The solver is thinking… {progress}%") };
            self.advice.hint = Some((text, self.run.revision()));
        }
        self.coach(cx);
    }

    fn foresee(&mut self, cx: &mut Context) {
        let game = self.run.game();
        let future = (self.run.revision(), game.waves_started(), game.phase());
        let build = self.preview(cx).map(|(site, kind)| Command::Build(site, kind));
        let mut wanted: Vec<Command> = build.into_iter().collect();
        if let Subject::Tower(site) = self.subject {
            wanted.extend(self.upgrades(site).map(|(command, _)| command));
        }
        let advice = &mut self.advice;
        advice.pointed = if let Some(Action::Play(super::PlayAction::Command(command))) = cx.pointed {
            Some(command)
        } else {
            build
        };
        let was_known = advice.forecast.as_ref().is_some_and(|entry| entry.0 == future)
            && advice.as_it_stands().is_some();
        if advice.forecast.as_ref().is_none_or(|entry| entry.0 != future) {
            advice.forecast = Some((future, Forecast::new(game, None)));
        }
        advice.what_ifs.retain(|entry| wanted.contains(&entry.0) && entry.1 == (future, game.now()));
        for purchase in wanted {
            if advice.what_ifs.iter().all(|entry| entry.0 != purchase) {
                advice.what_ifs.push((purchase, (future, game.now()), Forecast::new(game, Some(purchase))));
            }
        }
        let mut effort = FORECAST_EFFORT;
        advice.forecasts().for_each(|forecast| forecast.work(&mut effort));
        if let Some(outlook) = advice.as_it_stands().filter(|_| !was_known && !self.run.is_moving()) {
            cx.say(&format!("Forecast: {}.", in_words(outlook)));
        }
    }

    /// What the forecast would be after `purchase`, or nothing if that is not known.
    pub(super) fn purchase_forecast(&self, purchase: Command) -> String {
        self.advice
            .what_if(purchase)
            .map_or(String::new(), |outlook| format!("With this, {}.", in_words(outlook)))
    }

    /// Points at the solver's next purchase, and returns it in words.
    fn give_hint(&mut self, cx: &mut Context) -> String {
        let Some(solver) = self.advice.solver.take() else { return String::new() };
        let mut text = String::from(if solver.best().is_some() { "" } else { "No win found from here. " });
        let game = self.run.game();
        let (site, what) = match solver.next_purchase().map(|order| order.command) {
            Some(Command::Build(site, kind)) => {
                (self.hand, self.pinned, self.cursor, self.subject) =
                    (Some(kind), Some(site), site, Subject::Nothing);
                (site, format!("Build {}", self.level.base_look(kind).title))
            }
            Some(command @ Command::Upgrade(site, _))
                if let Some((_, tier)) = { self.upgrades(site).find(|upgrade| upgrade.0 == command) } =>
            {
                (self.cursor, self.subject) = (site, Subject::Tower(site));
                (site, format!("Upgrade to {},", self.tower_title(tier)))
            }
            _ => (SiteId(u32::MAX), String::new()),
        };
        text += &match solver.next_purchase().filter(|_| !what.is_empty()) {
            Some(order) if order == Order::now(game, order.command) => {
                format!("{what} at {}.", self.site_in_words(site))
            }
            Some(order) => {
                let when = if order.at.is_some() { "during" } else { "before" };
                format!("{what} at {}, {when} wave {}.", self.site_in_words(site), order.wave)
            }
            None => "The solver would buy nothing more.".into(),
        };
        cx.say(&text);
        text
    }

    /// The first level teaches by saying what to do next, until it has been won.
    fn coach(&mut self, cx: &mut Context) {
        let learning = self.built_in().is_some_and(|level| {
            level.number == Some(1) && cx.profile.progress().record(level.id).best_stars() == 0
        });
        let (game, ready) = (self.run.game(), self.run.game().phase() == Phase::Ready);
        let can_build = self.hand.is_some_and(|kind| game.rules().base_tier(kind).cost <= game.coins());
        let upgraded = game.towers().iter().any(|tower| game.rules().tier(tower.tier).level > 1);
        let coaching = match game.waves_started() {
            _ if !learning || self.run.is_watching() => "",
            0 if game.towers().is_empty() => {
                "Build a tower beside the road. The marked spots cover the most of it."
            }
            0 if can_build => "Good. You have coins for another.",
            0 => "Now press Start wave. Nothing moves until you do.",
            1 if !ready => "Each kill pays. You can pause or build at any time.",
            1 => "Time waits between waves. Spend your coins, then start the next.",
            2 if ready && !upgraded => "Select one of your towers to see what an upgrade changes.",
            3 if ready => "Unsure? Forecast shows what a wave will do, and the timeline takes you back.",
            _ => "",
        };
        if std::mem::replace(&mut self.advice.coaching, coaching) != coaching && !coaching.is_empty() {
            cx.say(coaching);
        }
        let suggesting = learning && game.waves_started() == 0 && can_build;
        self.advice.suggested_sites =
            if suggesting { self.good_sites().into_iter().take(4).collect() } else { Vec::new() };
    }

    /// Whatever there is to say just now. On the board of a small screen, `floating` keeps it brief.
    pub(super) fn messages(&self, ui: &mut Screen<Action>, cx: &Context, floating: bool) {
        let (advice, theme) = (&self.advice, ui.theme);
        let mut lines: Vec<(Picture, Color, String)> = Vec::new();
        let confirming = self.preview(cx).filter(|_| ui.is_touched());
        let fresh = self.run.history().present().commands == 0 && self.subject == Subject::Nothing;
        if let Some((site, kind)) = confirming {
            let base = self.level.base(kind);
            let offer = format!(
                "Tap again to build {} for {}.",
                self.level.tower_look(base).look.title,
                count(self.level.rules.tier(base).cost, "coin")
            );
            lines.push((
                icons::BUILD,
                theme.ink,
                self.run
                    .game()
                    .check(Command::Build(site, kind))
                    .map_or_else(|refusal| refusal.to_string(), |()| offer),
            ));
        } else if !advice.coaching.is_empty() {
            lines.push((icons::INFO, theme.accent, advice.coaching.into()));
        } else if fresh && !(floating && self.aim(cx).is_some()) && !self.level.description.is_empty() {
            lines.push((icons::FLAG, theme.accent, self.level.description.clone()));
        }
        lines.extend(advice.hint.iter().map(|hint| (icons::BULB, theme.accent, hint.0.clone())));
        if let Some((_, Some(forecast))) = &advice.forecast {
            let color = |outlook: &Outlook| if outlook.leak_count == 0 { theme.good } else { theme.bad };
            lines.push(match forecast.outlook() {
                Some(outlook) => {
                    (icons::EYE, color(outlook), format!("Wave {}: {}.", outlook.wave, in_words(outlook)))
                }
                None => (icons::EYE, theme.muted, "Working out the forecast…".into()),
            });
            if let Some(build @ Command::Build(..)) = advice.pointed {
                lines.extend(
                    advice
                        .what_if(build)
                        .map(|outlook| (icons::BUILD, color(outlook), self.purchase_forecast(build))),
                );
            }
        }
        if !lines.is_empty() {
            ui.card("", GAP - if floating { 2.0 } else { 0.0 }, &mut |ui| {
                lines.iter().for_each(|(icon, color, text)| ui.fact(*icon, *color, text));
                ui.space(GAP - 2.0);
            });
        }
    }
}
