//! `solve`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::Args;

use super::{DifficultyFlag, Failure, files};
use crate::content::Level;
use crate::format::{FileError, Json, choose};
use crate::sim::{Game, TowerKindId};
use crate::solver::{self, Options};

#[derive(Args)]
pub(super) struct Solve {
    /// A built-in id or a level file
    level: PathBuf,
    /// Buy only this kind of tower
    #[arg(long, value_name = "KIND")]
    only: Option<String>,
    /// Write the plan here instead of to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Buy only between waves
    #[arg(long)]
    between_waves: bool,
    #[command(flatten)]
    difficulty: DifficultyFlag,
    #[command(flatten)]
    search: SearchFlags,
}

#[derive(Args, Clone, Copy)]
pub(super) struct SearchFlags {
    /// Selects the search's choices; the same seed and budget give the same plan
    #[arg(long, value_name = "N", default_value_t = Options::default().seed)]
    seed: u64,
    /// The steps that a search may simulate
    #[arg(long, value_name = "STEPS", default_value_t = Options::default().budget)]
    budget: u64,
}

impl SearchFlags {
    pub fn options(self) -> Options {
        Options { seed: self.seed, budget: self.budget, ..Options::default() }
    }
}

/// Replaces the line of progress on standard error, if that is a terminal. An empty one clears it.
pub(super) fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        _ = write!(io::stderr(), "\r{text:<60}\r");
    }
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let level = files::level(&self.level)?.at(self.difficulty.value);
        if let Some(path) = &self.out {
            files::protect(path, [Some(&self.level)])?;
        }
        let only = self.only.as_deref().map(|name| self.offered(&level, name)).transpose()?;
        let options = Options { only, between_waves: self.between_waves, ..self.search.options() };
        let report = &mut |percent| show_progress(&format!("searching: {percent}%"));
        let best = solver::solve(&Game::new(level.rules.clone()), options, report);
        show_progress("");
        let best = best.ok_or_else(|| FileError::whole(&self.level.to_string_lossy(), "no win found"))?;

        let plan = best.plan.to_json(&level);
        let summary =
            format!("won with {} of {} lives, spending {} coins", best.lives, level.rules.lives, best.spent);
        match &self.out {
            Some(path) => {
                files::write(path, &plan)?;
                writeln!(out, "{summary}")?;
            }
            None => {
                _ = writeln!(io::stderr(), "{summary}");
                out.write_all(plan.pretty().as_bytes())?;
            }
        }
        Ok(())
    }

    fn offered(&self, level: &Level, name: &str) -> Result<TowerKindId, FileError> {
        let (rules, json) = (&level.rules, Json::from(name));
        let names = || rules.offers().map(|kind| rules.towers[kind.index()].name.as_str());
        let place = choose(&json, "tower on offer", &|| Box::new(names()));
        let place = place.map_err(|fault| fault.locate(&self.level.to_string_lossy(), &json))?;
        Ok(rules.offers().nth(place).expect("it was chosen from the offers"))
    }
}
