//! Plays a plan: says which command is due, and starts each wave in turn.

use super::sort_key::{pack, unpack};
use crate::content::{Order, Plan, Stop};
use crate::sim::{Command, Event, Game, Phase, Refusal, Tick};

/// A plan being played.
#[derive(Clone, Debug)]
pub struct Script {
    orders: Vec<Order>,
    /// The orders not yet taken up, packed by [`pack`] under their wave, last first.
    untouched: Vec<u64>,
    /// The timed orders of the waves that have started, packed under their time, last first.
    armed: Vec<u64>,
    waves_armed: usize,
    /// Commands to give before anything else, last first.
    queue: Vec<Command>,
    stop: Option<Stop>,
}

fn sort_last_first(packed: &mut [u64]) {
    packed.sort_unstable();
    packed.reverse();
}

impl Script {
    /// Plays `plan` up to `stop`, or else to the verdict.
    pub fn new(plan: &Plan, stop: Option<Stop>) -> Script {
        // Each wave's untimed orders come first, then its timed ones.
        let key = |order: &Order| order.wave.saturating_mul(2).saturating_add(order.at.is_some().into());
        let mut untouched: Vec<u64> =
            plan.orders.iter().enumerate().map(|(i, order)| pack(key(order), i)).collect();
        sort_last_first(&mut untouched);
        Script {
            orders: plan.orders.clone(),
            untouched,
            armed: Vec::new(),
            waves_armed: 0,
            queue: Vec::new(),
            stop,
        }
    }

    /// The next command due before the next step.
    pub fn next_command(&mut self, game: &Game) -> Option<Command> {
        if game.phase().is_over() {
            return None;
        }
        if self.queue.is_empty() {
            self.arm(game);
            self.refill(game);
        }
        let stopping = self.stop.is_some_and(|stop| game.waves_started() >= stop.waves as usize);
        self.queue.pop_if(|command| !(stopping && *command == Command::StartWave))
    }

    /// Whether there is a step to take, once `next_command` has nothing more.
    pub fn goes_on(&self, game: &Game) -> bool {
        game.phase() == Phase::Running && self.stop.is_none_or(|stop| game.now() < stop.tick)
    }

    fn take_up(&mut self, wave: usize, timed: bool) -> Option<usize> {
        let key = wave as u32 * 2 + u32::from(timed);
        self.untouched.pop_if(|packed| unpack(*packed).0 == key).map(|packed| unpack(packed).1)
    }

    fn arm(&mut self, game: &Game) {
        while let Some(start) = game.wave_start(self.waves_armed) {
            self.waves_armed += 1;
            while let Some(index) = self.take_up(self.waves_armed, true) {
                self.armed.push(pack(start.saturating_add(self.orders[index].at.unwrap_or(0)), index));
            }
            sort_last_first(&mut self.armed);
        }
    }

    fn refill(&mut self, game: &Game) {
        if game.phase() == Phase::Ready && self.armed.is_empty() {
            self.queue_wave(game, Command::StartWave);
        } else if game.phase() == Phase::Ready {
            // The game is Ready sooner than these expected, so they are all due together.
            self.armed.iter_mut().for_each(|packed| *packed = pack(0, unpack(*packed).1));
            sort_last_first(&mut self.armed);
            self.queue.extend(self.armed.drain(..).map(|packed| self.orders[unpack(packed).1].command));
        } else if let Some(packed) = self.armed.pop_if(|packed| unpack(*packed).0 <= game.now()) {
            match self.orders[unpack(packed).1].command {
                Command::CallWave if game.check(Command::CallWave).is_ok() => {
                    self.queue_wave(game, Command::CallWave)
                }
                command => self.queue.push(command),
            }
        }
    }

    /// Queues the next wave's untimed orders, then `start`.
    fn queue_wave(&mut self, game: &Game, start: Command) {
        while let Some(index) = self.take_up(game.waves_started() + 1, false) {
            self.queue.extend(Some(self.orders[index].command).filter(|&command| command != start));
        }
        self.queue.push(start);
        self.queue.reverse();
    }
}

/// What one command or step of a plan came to.
pub type Outcome<'a> = Result<&'a [Event], Refusal>;

/// Plays `plan` on `game` up to `stop` or the verdict, and shows `watch` each outcome with its time.
pub fn play_out<E>(
    game: &mut Game,
    plan: &Plan,
    stop: Option<Stop>,
    mut watch: impl FnMut(Tick, Outcome) -> Result<(), E>,
) -> Result<(), E> {
    let mut script = Script::new(plan, stop);
    loop {
        while let Some(command) = script.next_command(game) {
            watch(game.now(), game.apply(command))?;
        }
        if !script.goes_on(game) {
            return Ok(());
        }
        watch(game.now() + 1, Ok(game.step()))?;
    }
}
