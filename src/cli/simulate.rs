//! `simulate` and `replay`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::transcript::Transcript;
use super::{DifficultyFlag, Failure, files};
use crate::content::{Level, Plan, Replay, Stop, seconds};
use crate::format::{FileError, SizeLimit};
use crate::run::play_out;
use crate::sim::Game;

#[derive(Args)]
pub(super) struct Simulate {
    /// A built-in id or a level file
    level: PathBuf,
    /// The commands to give; with none, nothing is built
    #[arg(long, value_name = "FILE")]
    plan: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
    /// Write a replay of the run
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    difficulty: DifficultyFlag,
}

#[derive(Args)]
pub(super) struct Rerun {
    /// A replay or a saved game
    file: PathBuf,
    #[command(flatten)]
    output: Output,
}

#[derive(Args, Clone, Copy)]
struct Output {
    /// Print JSON Lines instead of a table
    #[arg(long)]
    json: bool,
    /// Print the end alone
    #[arg(long)]
    summary: bool,
}

impl Output {
    /// Prints a run. One that `must_finish` goes on even if the reader of its output has left.
    fn print(
        self,
        level: &Level,
        plan: &Plan,
        stop: Option<Stop>,
        must_finish: bool,
        out: &mut impl Write,
    ) -> (Stop, io::Result<()>) {
        let mut game = Game::new(level.rules.clone());
        let mut transcript = Transcript::new(level, self.json, out);
        let mut written = Ok(());
        _ = play_out(&mut game, plan, stop, |tick, outcome| {
            if !self.summary && written.is_ok() {
                written = transcript.outcome(tick, outcome);
            }
            if written.is_ok() || must_finish { Ok(()) } else { Err(()) }
        });
        (Stop::of(&game), written.and_then(|()| transcript.end(&game)))
    }
}

impl Simulate {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let level = files::level(&self.level)?.at(self.difficulty.value);
        let plan = match &self.plan {
            Some(path) => {
                Plan::read(&path.to_string_lossy(), &files::read_text(path, SizeLimit::PLAN)?.0, &level)?
            }
            None => Plan::default(),
        };
        if let Some(record) = &self.record {
            files::protect(record, [Some(&self.level), self.plan.as_ref()])?;
        }
        let (stop, written) = self.output.print(&level, &plan, None, self.record.is_some(), out);
        if let Some(path) = self.record {
            let replay = Replay { id: None, assisted: false, level, plan, stop }.to_json();
            // A file that the game would refuse to read is no record.
            SizeLimit::REPLAY.check(&path.to_string_lossy(), replay.pretty().len())?;
            files::write(&path, &replay)?;
        }
        Ok(written?)
    }
}

impl Rerun {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let name = self.file.to_string_lossy();
        let Replay { level, plan, stop, .. } =
            Replay::read(&name, &files::read_text(&self.file, SizeLimit::REPLAY)?.0)?;
        let (reached, written) = self.output.print(&level, &plan, Some(stop), true, out);
        if reached != stop {
            let state = |stop: Stop| {
                format!("checksum {} at {} s in wave {}", stop.checksum, seconds(stop.tick), stop.waves)
            };
            let cause = format!(
                "verification failed: the replay records {}, but it gives {}",
                state(stop),
                state(reached)
            );
            return Err(FileError::whole(&name, cause).into());
        }
        Ok(written?)
    }
}
