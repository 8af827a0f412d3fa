//! The search as a whole: the survey, then rounds of climbing with a selection after each.

use super::climber::{Climber, Round};
use super::survey::Survey;
use super::{Goal, Options, Solution};
use crate::content::{Order, Random};
use crate::sim::{Command, Game};

const ROUNDS: u64 = 25;
const OPENING_ROUNDS: u64 = 3;
/// From this round on, a search with no flawless win settles for the lives that it has.
const SETTLING_ROUND: u64 = 20;

/// A search for the best win, which runs a slice at a time.
pub struct Solver {
    survey: Survey,
    climbers: Vec<Climber>,
    rounds_done: u64,
    round: Round,
    best: Option<Solution>,
}

impl Solver {
    /// A search from where `game` stands.
    pub fn new(game: &Game, options: Options) -> Solver {
        let (survey, mut seeds) = (Survey::new(game, options), Random::new(options.seed));
        let climbers = (0..options.width.max(1)).map(|_| Climber::new(&survey, seeds.bits())).collect();
        let rounds_done = if game.phase().is_over() { ROUNDS } else { 0 };
        let mut solver = Solver { survey, climbers, rounds_done, round: Round::default(), best: None };
        solver.plan_round();
        solver
    }

    /// Searches for about `effort`, in the units of [`Game::effort`]. How the work is sliced never
    /// changes the result.
    pub fn work(&mut self, effort: usize) {
        let mut done = 0;
        while done < effort && !self.is_done() {
            let (survey, round) = (&self.survey, self.round);
            if !survey.is_done() {
                done += self.survey.advance();
            } else if let Some(climber) =
                self.climbers.iter_mut().find(|each| !each.has_finished(survey, round))
            {
                while done < effort && !climber.has_finished(survey, round) {
                    done += climber.advance(survey, round);
                }
            } else {
                self.end_round();
            }
        }
    }

    /// The percentage done.
    pub fn progress(&self) -> u32 {
        (100 * self.rounds_done / ROUNDS) as u32
    }

    /// Whether the search is over.
    pub fn is_done(&self) -> bool {
        self.rounds_done == ROUNDS
    }

    /// The best win so far: the most lives kept, then the fewest coins spent.
    pub fn best(&self) -> Option<&Solution> {
        self.best.as_ref()
    }

    /// The first build or upgrade of the best line so far, even if that line is not a win. It is
    /// dated for when the coins allow it.
    pub fn next_purchase(&self) -> Option<Order> {
        let leader = &self.climbers[self.leader()].line.now;
        let orders = match &self.best {
            Some(best) if self.survey.options.goal != Goal::Safest || best.lives > leader.game.lives() => {
                &best.plan.orders
            }
            _ => &leader.orders,
        };
        orders
            .iter()
            .copied()
            .find(|order| matches!(order.command, Command::Build(..) | Command::Upgrade(..)))
    }

    fn leader(&self) -> usize {
        (0..self.climbers.len()).min_by_key(|&index| self.climbers[index].standing()).unwrap_or(0)
    }

    fn plan_round(&mut self) {
        let share = self.survey.options.budget / self.climbers.len() as u64 / ROUNDS;
        let settled = self.best.as_ref().filter(|_| self.rounds_done >= SETTLING_ROUND);
        self.round = Round {
            quota: 1 + share * (self.rounds_done + 1),
            opening: self.rounds_done < OPENING_ROUNDS,
            lives_wanted: settled.map_or(self.survey.start.lives(), |best| best.lives),
        };
    }

    fn end_round(&mut self) {
        for found in self.climbers.iter().filter_map(|climber| climber.best.as_ref()) {
            if self.best.as_ref().is_none_or(|best| best.loses_to(found.lives, found.spent)) {
                self.best = Some(found.clone());
            }
        }
        self.rounds_done += 1;
        let flawless = self.best.as_ref().is_some_and(|best| best.lives == self.survey.start.lives());
        if flawless && self.survey.options.goal == Goal::Flawless {
            self.rounds_done = ROUNDS;
        }
        // One copy a round for every four climbers keeps several strategies alive for a while.
        for _ in 0..if self.rounds_done > OPENING_ROUNDS { self.climbers.len().div_ceil(4) } else { 0 } {
            let leader = self.climbers[self.leader()].clone();
            if let Some(last) = self.climbers.iter_mut().max_by_key(|climber| climber.standing()) {
                last.follow(leader);
            }
        }
        self.plan_round();
    }
}

/// Runs a whole search on every core, and tells `report` the percentage done after each round.
/// The result is the same as that of [`Solver::work`].
#[cfg(not(target_arch = "wasm32"))]
pub fn solve(game: &Game, options: Options, report: &mut dyn FnMut(u32)) -> Option<Solution> {
    use rayon::prelude::*;

    let mut solver = Solver::new(game, options);
    while !solver.survey.is_done() {
        solver.survey.advance();
    }
    while !solver.is_done() {
        let (survey, round) = (&solver.survey, solver.round);
        solver.climbers.par_iter_mut().with_max_len(1).for_each(|climber| {
            while !climber.has_finished(survey, round) {
                climber.advance(survey, round);
            }
        });
        solver.end_round();
        report(solver.progress());
    }
    solver.best
}
