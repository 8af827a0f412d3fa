//! The command line. Every verb here runs with no window and no sound.

mod balance;
mod files;
mod generate;
mod simulate;
mod solve;
mod transcript;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::app::Launch;
use crate::content::{BuiltIn, Difficulty};
use crate::format::{FileError, Json, printable};

pub use files::{full_name, read_text, replace_file};

/// One Pad Defense: the tower defense with no secrets.
///
/// With no command, opens the game. LEVEL is a built-in id (see `onepad levels`) or the path of a
/// level file.
#[derive(Parser)]
#[command(name = "onepad", version)]
struct Arguments {
    #[command(subcommand)]
    verb: Option<Verb>,
}

#[derive(Subcommand)]
enum Verb {
    /// Open the game on a level, or on a replay
    Play {
        /// A built-in id, a level or replay file, or a share link
        level: PathBuf,
        #[command(flatten)]
        difficulty: DifficultyFlag,
    },
    /// Open the level editor
    Edit {
        /// A level file, which need not exist yet, or a built-in id or share link to start from
        file: Option<PathBuf>,
    },
    /// Print the #share=… fragment that opens a level or a replay in the web page
    Share {
        /// A built-in id, or a level or replay file
        file: PathBuf,
    },
    /// List the built-in levels in play order
    Levels {
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Validate levels
    Check {
        /// Built-in ids or level files
        #[arg(required = true)]
        level: Vec<PathBuf>,
    },
    /// Run a level to its verdict and print the events
    Simulate(simulate::Simulate),
    /// Rerun a replay, print its events and verify its checksum
    Replay(simulate::Rerun),
    /// Search for the win that keeps the most lives for the fewest coins, and write its plan
    Solve(solve::Solve),
    /// Print a random, winnable board level
    Generate(generate::Generate),
    /// Measure how fair and how interesting levels are
    Balance(balance::Balance),
}

#[derive(Args)]
struct DifficultyFlag {
    /// Enemies have 75%, 100% or 120% of the level's HP
    #[arg(long = "difficulty", value_name = "DIFFICULTY", default_value = "normal")]
    #[arg(value_parser = difficulty_parser())]
    value: Difficulty,
}

fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    let find =
        |name: String| Difficulty::NAMED.into_iter().find(|named| named.0 == name).map(|named| named.1);
    PossibleValuesParser::new(Difficulty::NAMED.map(|named| named.0))
        .map(move |name| find(name).unwrap_or_default())
}

/// Why a command did not do its job.
enum Failure {
    Message(String),
    Output(io::Error),
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Failure {
        Failure::Message(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

/// Carries out the process's arguments. Returns what to open a window on, or else how to exit.
pub fn run() -> Result<Launch, ExitCode> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let done = carry_out(Arguments::parse().verb, &mut out);
    let flushed = out.flush();
    let message = match done.and_then(|launch| Ok(flushed.map(|()| launch)?)) {
        Ok(launch) => return launch.ok_or(ExitCode::SUCCESS),
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return Err(ExitCode::SUCCESS);
        }
        Err(Failure::Output(error)) => format!("cannot write the output: {error}"),
        Err(Failure::Message(message)) => message,
    };
    _ = writeln!(io::stderr(), "{message}");
    Err(ExitCode::FAILURE)
}

fn carry_out(verb: Option<Verb>, out: &mut impl Write) -> Result<Option<Launch>, Failure> {
    match verb {
        None => return Ok(Some(Launch::Title)),
        Some(Verb::Play { level, difficulty }) => return Ok(Some(files::launch(&level, difficulty.value)?)),
        Some(Verb::Edit { file: None }) => return Ok(Some(Launch::Editor)),
        Some(Verb::Edit { file: Some(file) }) => return Ok(Some(files::edit(&file)?)),
        Some(Verb::Share { file }) => writeln!(out, "{}", files::share(&file)?)?,
        Some(Verb::Levels { json }) => list_levels(json, out)?,
        Some(Verb::Check { level }) => check(&level, out)?,
        Some(Verb::Simulate(simulate)) => simulate.run(out)?,
        Some(Verb::Replay(rerun)) => rerun.run(out)?,
        Some(Verb::Solve(solve)) => solve.run(out)?,
        Some(Verb::Generate(generate)) => generate.run(out)?,
        Some(Verb::Balance(balance)) => balance.run(out)?,
    }
    Ok(None)
}

fn list_levels(json: bool, out: &mut impl Write) -> io::Result<()> {
    if json {
        let entry = |level: BuiltIn| {
            let name = level.load().name;
            Json::object()
                .with("id", level.id)
                .with("name", name.as_str())
                .with("campaign", level.number.is_some())
        };
        return out.write_all(Json::from_iter(BuiltIn::all().map(entry)).pretty().as_bytes());
    }
    BuiltIn::all().try_for_each(|level| {
        let number = level.number.map_or(String::new(), |number| number.to_string());
        writeln!(out, "{number:>2}  {:<18}  {}", level.id, level.load().name)
    })
}

/// Reports on every level, even after a faulty one.
fn check(levels: &[PathBuf], out: &mut impl Write) -> Result<(), Failure> {
    let (mut faults, mut written) = (Vec::new(), Ok(()));
    for path in levels {
        match files::level(path) {
            Ok(level) => {
                let line = printable(&format!("{}: ok ({})", path.display(), level.name));
                written = written.and_then(|()| writeln!(out, "{line}"));
            }
            Err(error) => faults.push(error.to_string()),
        }
    }
    if faults.is_empty() { Ok(written?) } else { Err(Failure::Message(faults.join("\n"))) }
}
