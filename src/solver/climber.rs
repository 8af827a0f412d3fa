//! Improves one line by trial and error. Climbers share nothing during a round, so they can run on
//! any number of cores, or in slices, with the same result.

use super::instinct::random_taste;
use super::line::Line;
use super::survey::Survey;
use super::variation::vary;
use super::{Goal, Solution, steps_for};
use crate::content::{Plan, Random};
use crate::sim::{Coins, Phase};

/// Charged for each trial, so that a tiny level does not try the same few lines a million times.
const STEPS_PER_TRIAL: u64 = 200;

/// What a round asks of each climber.
#[derive(Clone, Copy, Default)]
pub(super) struct Round {
    /// It starts no trial once it has used this many steps in all.
    pub quota: u64,
    /// Whether to grow whole new lines rather than vary the one that it has.
    pub opening: bool,
    /// A win that keeps this many lives is to be made cheaper.
    pub lives_wanted: u32,
}

#[derive(Clone)]
pub(super) struct Climber {
    random: Random,
    steps: u64,
    pub best: Option<Solution>,
    /// The line to beat.
    pub line: Line,
    /// The most that a line may spend: just under the cheapest win.
    allowance: Coins,
    /// The percentage to try cutting from a win at one stroke. It doubles while that works.
    cut: Coins,
    trial: Option<Trial>,
}

#[derive(Clone)]
struct Trial {
    line: Line,
    /// It is dropped as soon as its harm passes this, which is what makes most trials short.
    /// A trial that only cuts the spending of a win has none.
    bound: Option<u64>,
    started: u64,
}

impl Climber {
    pub fn new(survey: &Survey, seed: u64) -> Climber {
        let mut line = Line::new(&survey.start);
        line.now.harm = u64::MAX;
        Climber {
            random: Random::new(seed),
            steps: 0,
            best: None,
            line,
            allowance: Coins::MAX,
            cut: 0,
            trial: None,
        }
    }

    /// Lower is better.
    pub fn standing(&self) -> (Coins, u64) {
        (self.allowance, self.line.now.harm)
    }

    /// Takes over another climber's line, to vary it in its own way.
    pub fn follow(&mut self, leader: Climber) {
        *self = Climber { random: self.random.clone(), steps: self.steps, ..leader };
    }

    pub fn has_finished(&self, survey: &Survey, round: Round) -> bool {
        let satisfied = |best: &Solution| {
            best.lives == survey.start.lives() && (best.spent == 0 || survey.options.goal == Goal::Flawless)
        };
        self.trial.is_none() && (self.steps >= round.quota || self.best.as_ref().is_some_and(satisfied))
    }

    /// Does a little more, and returns the effort.
    pub fn advance(&mut self, survey: &Survey, round: Round) -> usize {
        let Some(trial) = &mut self.trial else {
            self.trial = Some(self.propose(survey, round));
            self.steps += STEPS_PER_TRIAL;
            return 256 + 8 * self.line.now.game.effort();
        };
        let effort = trial.line.advance(survey, &mut self.random);
        self.steps += steps_for(effort);
        let now = &trial.line.now;
        let hopeless = trial.bound.is_some_and(|bound| now.harm > bound);
        if (now.game.phase().is_over() || hopeless || self.steps - trial.started > survey.options.budget)
            && let Some(trial) = self.trial.take()
        {
            self.judge(trial);
        }
        effort
    }

    fn propose(&mut self, survey: &Survey, round: Round) -> Trial {
        let (now, random) = (&self.line.now, &mut self.random);
        let (mut wishes, mut taste) = (self.line.wishes.clone(), self.line.taste.clone());
        // Accepting a slightly worse line now and then gets the search out of shallow ruts.
        let mut bound = Some(now.harm.saturating_add((now.harm as u32 / 64 * random.between(0, 4)).into()));
        let mut allowance = self.allowance;
        let good_enough = now.game.phase() == Phase::Won && now.game.lives() >= round.lives_wanted;
        if survey.options.goal == Goal::Cheapest && good_enough && now.spent > 0 {
            self.allowance = now.spent - 1 - now.spent / 200;
            allowance = self.allowance - self.allowance / 100 * self.cut;
            bound = None;
        } else if round.opening || taste.is_empty() || random.chance(20) {
            wishes.truncate(if round.opening { 0 } else { random.below(wishes.len()) });
            taste = random_taste(survey.start.rules(), random);
        } else {
            vary(&mut wishes, survey, random);
            while wishes == self.line.wishes && random.chance(90) || random.chance(40) {
                vary(&mut wishes, survey, random);
            }
        }
        Trial { line: self.line.branch(wishes, taste, allowance), bound, started: self.steps }
    }

    fn judge(&mut self, Trial { mut line, bound, .. }: Trial) {
        line.finish();
        let (lives, spent) = (line.now.game.lives(), line.now.spent);
        let won = line.now.game.phase() == Phase::Won;
        let record = won && self.best.as_ref().is_none_or(|best| best.loses_to(lives, spent));
        if record {
            self.best = Some(Solution { plan: Plan { orders: line.now.orders.clone() }, lives, spent });
        }
        let held = won && lives >= self.line.now.game.lives();
        // A bold cut has to win outright. The smallest one becomes the line to improve, win or lose.
        let accepted = bound.map_or(held || self.cut == 0, |bound| line.now.harm <= bound);
        self.cut = if bound.is_none() && held { (2 * self.cut + 4).min(50) } else { 0 };
        if accepted {
            self.line = line;
        }
    }
}

impl Solution {
    pub(super) fn loses_to(&self, lives: u32, spent: Coins) -> bool {
        (lives, self.spent) > (self.lives, spent)
    }
}
