//! Plays a stored run again from its start, which is how a save or a replay is opened.

use super::history::History;
use super::live::Run;
use super::script::Script;
use crate::content::{Replay, Stop};
use crate::sim::Game;

/// About what a command costs on an empty board. A sale costs more with each tower standing.
const COMMAND_EFFORT: usize = 100;

/// A rerun that is worked out a slice at a time, so that a long game never holds up a frame.
#[derive(Clone, Debug)]
pub struct Rerun {
    history: History,
    script: Script,
    stop: Stop,
}

impl Rerun {
    /// At the start of `replay`.
    pub fn new(replay: &Replay) -> Rerun {
        let history = History::new(Game::new(replay.level.rules.clone()));
        Rerun { history, script: Script::new(&replay.plan, Some(replay.stop)), stop: replay.stop }
    }

    /// Works until `effort` is spent, counted as in [`Game::effort`]. Tells whether it has reached the end.
    pub fn work(&mut self, mut effort: usize) -> bool {
        while effort > 0 {
            if let Some(command) = self.script.next_command(self.history.game()) {
                // A plan may hold commands that are refused, and those change nothing.
                _ = self.history.apply(command);
                effort = effort.saturating_sub(COMMAND_EFFORT + self.history.game().towers().len() / 8);
            } else if self.script.goes_on(self.history.game()) {
                self.history.step();
                effort = effort.saturating_sub(self.history.game().effort());
            } else {
                return true;
            }
        }
        false
    }

    /// How much of the recorded time it has covered, in percent.
    pub fn progress(&self) -> u32 {
        (100 * u64::from(self.history.game().now()) / u64::from(self.stop.tick.max(1))) as u32
    }

    /// The run, paused at its end. Also tells whether that is the state that was recorded.
    pub fn finish(mut self) -> (Run, bool) {
        while !self.work(usize::MAX) {}
        let mut run = Run::of(self.history);
        run.pause();
        let faithful = Stop::of(run.game()) == self.stop;
        (run, faithful)
    }
}

impl Run {
    /// Reruns all of `replay` at once: see [`Rerun::finish`].
    pub fn restore(replay: &Replay) -> (Run, bool) {
        Rerun::new(replay).finish()
    }
}
