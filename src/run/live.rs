//! A run as a player has it: paused or running, at some speed, with undo and rewind.

use super::clock::{Clock, Micros, SECOND, Speed};
use super::history::{History, Moment};
use crate::sim::{Command, Event, Game, Phase, Refusal, Tick};

/// How long after a sale Undo can still go back to just before it.
const SALE_GRACE: Micros = 5 * SECOND;

/// The phase as the player is told it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "these are the game's phases, with Running split in two")]
pub enum Stage {
    Ready,
    Running,
    Paused,
    Won,
    Lost,
}

impl Stage {
    /// As the status shows it.
    pub fn name(self) -> &'static str {
        ["Ready", "Running", "Paused", "Won", "Lost"][self as usize]
    }
}

/// A game driven by a clock.
#[derive(Clone, Debug)]
pub struct Run {
    history: History,
    clock: Clock,
    /// How fast steps come.
    pub speed: Speed,
    /// Whether each wave after the first starts as soon as the game is Ready for it.
    pub auto_start: bool,
    /// Whether a leak pauses the game.
    pub pause_on_leak: bool,
    paused: bool,
    /// Whether time follows the recorded future instead of replacing it.
    watching: bool,
    /// Whether the picture is still on its way to the latest step.
    gliding: bool,
    generation: u32,
    revision: u32,
    real_time: Micros,
    /// The moment before the latest sale, and the real time until which Undo can return there.
    sale: Option<(Moment, Micros)>,
    news: Vec<(Tick, Event)>,
    /// How much of the news the picture has reached.
    shown: usize,
}

impl Run {
    /// A run that starts from `game`, which has taken no step yet.
    pub fn new(game: Game) -> Run {
        Run::of(History::new(game))
    }

    pub(super) fn of(history: History) -> Run {
        Run {
            history,
            clock: Clock::default(),
            speed: Speed::NORMAL,
            auto_start: false,
            pause_on_leak: false,
            paused: false,
            watching: false,
            gliding: false,
            generation: 0,
            revision: 0,
            real_time: 0,
            sale: None,
            news: Vec::new(),
            shown: 0,
        }
    }

    /// The game at the present moment.
    pub fn game(&self) -> &Game {
        self.history.game()
    }

    /// Its log and chronicle.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Where it stands.
    pub fn stage(&self) -> Stage {
        match self.game().phase() {
            Phase::Ready => Stage::Ready,
            Phase::Running if self.paused => Stage::Paused,
            Phase::Running => Stage::Running,
            Phase::Won => Stage::Won,
            Phase::Lost => Stage::Lost,
        }
    }

    /// Changes whenever time jumps. Whatever was begun under an older generation must be dropped.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// Changes whenever the future does: on a jump or a command, but not on a step.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Whether it follows a recording.
    pub fn is_watching(&self) -> bool {
        self.watching
    }

    /// Whether real time is being turned into steps.
    pub fn is_moving(&self) -> bool {
        let has_future = self.history.present() < self.history.end();
        !self.paused && if self.watching { has_future } else { self.game().phase() == Phase::Running }
    }

    /// Where to draw between the step before (0) and the latest (1). A stopped game draws the latest.
    pub fn blend(&self) -> f32 {
        if self.gliding { self.clock.fraction() } else { 1.0 }
    }

    /// Takes the events that the picture has reached, each with its time.
    pub fn news(&mut self) -> impl Iterator<Item = (Tick, Event)> + '_ {
        self.news_with_game().1
    }

    /// The same, with the game to read alongside.
    pub fn news_with_game(&mut self) -> (&Game, impl Iterator<Item = (Tick, Event)> + '_) {
        (self.history.game(), self.news.drain(..std::mem::take(&mut self.shown)))
    }

    /// Takes the steps that are due at the real time `now`.
    pub fn frame(&mut self, now: Micros) {
        self.real_time = now;
        if self.is_moving() {
            for _ in 0..self.clock.steps_due(now, self.speed) {
                self.step();
                let leaked = self.game().events().iter().any(|event| matches!(event, Event::Leak { .. }));
                self.start_by_itself();
                self.paused |= leaked && self.pause_on_leak && self.is_moving();
                if !self.is_moving() {
                    return self.halt();
                }
                self.gliding = true;
            }
        }
    }

    fn step(&mut self) {
        self.shown = self.news.len();
        if self.watching {
            while let Some(stepped) = self.history.follow() {
                self.gather_news();
                if stepped {
                    break;
                }
                self.revision += 1;
            }
        } else {
            self.history.step();
            self.gather_news();
        }
    }

    /// After a step, starts the next wave if it is set to. A paused game stays paused.
    fn start_by_itself(&mut self) {
        if self.auto_start && !self.watching && self.game().phase() == Phase::Ready {
            let paused = self.paused;
            _ = self.command(Command::StartWave);
            self.paused = paused;
        }
    }

    fn gather_news(&mut self) {
        let game = self.history.game();
        self.news.extend(game.events().iter().map(|&event| (game.now(), event)));
    }

    /// Forgets the timestamp, so that time catches nothing up when it moves again.
    fn halt(&mut self) {
        (self.clock, self.gliding, self.shown) = (Clock::default(), false, self.news.len());
    }

    /// Gives the player's command. In a replay, that takes over from here.
    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        let before = self.history.present();
        self.history.apply(command)?;
        if let Command::Sell(_) = command {
            self.sale = Some((before, self.real_time + SALE_GRACE));
        }
        self.paused &= command != Command::StartWave;
        self.take_over();
        self.gather_news();
        self.shown = self.news.len();
        Ok(())
    }

    /// Stops the clock. Only a running game pauses.
    pub fn pause(&mut self) {
        self.paused |= self.is_moving();
        self.halt();
    }

    /// Starts the clock again, from a fresh timestamp.
    pub fn resume(&mut self) {
        self.paused = false;
    }

    /// Takes up to `steps` steps at once, without the clock, stopping early when the wave ends.
    pub fn advance(&mut self, steps: Tick) {
        for _ in 0..if self.game().phase() == Phase::Running { steps } else { 0 } {
            self.step();
            if self.game().phase() != Phase::Running {
                self.start_by_itself();
                break;
            }
        }
        self.halt();
    }

    /// Goes to `moment`, paused. What followed stays until the player plays on.
    pub fn seek(&mut self, moment: Moment) {
        self.history.seek(moment);
        self.news.clear();
        self.halt();
        (self.paused, self.sale) = (true, None);
        self.generation += 1;
        self.revision += 1;
    }

    /// Back to the start, with nothing left of this run.
    pub fn reset(&mut self) {
        self.seek(Moment::default());
        self.take_over();
        self.paused = false;
    }

    /// Plays the recorded run from its start.
    pub fn watch(&mut self) {
        self.seek(Moment::default());
        (self.watching, self.paused) = (true, false);
    }

    /// Drops the recorded future, and leaves the game to the player.
    pub fn take_over(&mut self) {
        self.history.forget_future();
        self.watching = false;
        self.revision += 1;
        // A recording runs on through Ready, where a player's clock stands still.
        if !self.is_moving() {
            self.halt();
        }
    }

    /// Where Undo would go: before the latest change to a tower if no step has passed, or else before a
    /// fresh sale.
    pub fn undo_point(&self) -> Option<Moment> {
        let present = self.history.present();
        let latest = self.history.past().last().filter(|_| !self.watching)?;
        if latest.tick == present.tick
            && !matches!(latest.order.command, Command::StartWave | Command::CallWave)
        {
            return Some(Moment { commands: present.commands - 1, ..present });
        }
        self.sale.filter(|&(_, until)| self.real_time <= until).map(|(before, _)| before)
    }

    /// Goes back to the undo point, if there is one. A running game runs on.
    pub fn undo(&mut self) {
        if let Some(moment) = self.undo_point() {
            let (paused, earlier_sale) = (self.paused, self.sale.filter(|&(before, _)| before < moment));
            self.seek(moment);
            self.take_over();
            (self.paused, self.sale) = (paused, earlier_sale);
        }
    }
}
