//! `balance`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::solve::{SearchFlags, show_progress};
use super::{Failure, files};
use crate::content::{BuiltIn, Level};
use crate::format::{FileError, printable};
use crate::sim::STEPS_PER_SECOND;
use crate::solver::Solution;
use crate::solver::balance::{Report, Usage, cut_short, outcome};

const HEADINGS: [&str; 10] =
    ["lives", "easy", "normal", "hard", "frugal", "cut", "idle", "careless", "spent", "time"];

const LEGEND: &str = "\
easy, normal, hard: lives kept by the best win found (- for none)
frugal: the same on normal, with 10% fewer coins and buying only between waves
cut: lives kept by the normal plan, cut off after two thirds of the waves
idle: the result with no towers, on easy
careless: games won on normal by spending everything at random
spent, time: of the normal plan
alone: kinds that keep every life on hard by themselves";

#[derive(Args)]
pub(super) struct Balance {
    /// Built-in ids or level files; with none, the campaign
    level: Vec<PathBuf>,
    /// Write each win to FOLDER/LEVEL/easy.json, normal.json, hard.json and frugal.json
    #[arg(long, value_name = "FOLDER")]
    plans: Option<PathBuf>,
    #[command(flatten)]
    search: SearchFlags,
}

impl Balance {
    pub fn run(mut self, out: &mut impl Write) -> Result<(), Failure> {
        if self.level.is_empty() {
            self.level.extend(BuiltIn::campaign().map(|level| level.id.into()));
        }
        // A faulty file is reported before minutes go into the others.
        let levels = self.level.iter().map(|path| files::level(path)).collect::<Result<Vec<_>, _>>()?;
        let stem = |path: &PathBuf| printable(&path.file_stem().unwrap_or_default().to_string_lossy());
        let names: Vec<_> = self.level.iter().map(stem).collect();
        let width = names.iter().map(|name| name.chars().count()).fold("level".len(), usize::max);

        write_row(out, width, "level", HEADINGS.map(String::from), "alone")?;
        let mut usage = Usage::default();
        for (index, (name, level)) in names.iter().zip(&levels).enumerate() {
            show_progress(&format!("measuring level {} of {}", index + 1, levels.len()));
            let report = Report::measure(level, self.search.options());
            show_progress("");
            if let Some(folder) = &self.plans {
                write_plans(&folder.join(name), level, &report)?;
            }
            let kinds =
                report.sufficient_kinds.iter().map(|kind| level.rules.towers[kind.index()].name.as_str());
            let alone = printable(&kinds.collect::<Vec<_>>().join(" "));
            write_row(
                out,
                width,
                name,
                cells(level, &report, &mut usage),
                if alone.is_empty() { "-" } else { &alone },
            )?;
        }
        Ok(write_totals(out, &usage)?)
    }
}

/// The figures under [`HEADINGS`]. Adds the normal plan's towers to `usage`.
fn cells(level: &Level, report: &Report, usage: &mut Usage) -> [String; HEADINGS.len()] {
    let (rules, [easy, normal, hard]) = (&level.rules, &report.wins);
    let lives = |win: &Option<Solution>| win.as_ref().map(|win| win.lives.to_string());
    let end = normal.as_ref().map(|win| outcome(rules, &win.plan));
    end.iter().for_each(|game| usage.add(game));
    [
        Some(rules.lives.to_string()),
        lives(easy),
        lives(normal),
        lives(hard),
        lives(&report.frugal),
        normal.as_ref().map(|win| outcome(rules, &cut_short(rules, &win.plan)).lives().to_string()),
        Some(if report.needs_towers { "lost" } else { "won" }.into()),
        Some(format!("{}%", report.careless_percent)),
        normal.as_ref().map(|win| win.spent.to_string()),
        end.map(|game| game.now() / STEPS_PER_SECOND)
            .map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60)),
    ]
    .map(|cell| cell.unwrap_or_else(|| "-".into()))
}

fn write_row(
    out: &mut impl Write,
    width: usize,
    name: &str,
    cells: [String; HEADINGS.len()],
    alone: &str,
) -> io::Result<()> {
    write!(out, "{name:<width$}")?;
    for (cell, heading) in cells.iter().zip(HEADINGS) {
        write!(out, "  {cell:>0$}", heading.len().max(5))?;
    }
    writeln!(out, "  {alone}")?;
    out.flush()
}

fn write_totals(out: &mut impl Write, usage: &Usage) -> io::Result<()> {
    let total = usage.coins.iter().map(|(_, coins)| coins).sum::<u64>().max(1);
    let shares =
        usage.coins.iter().map(|(kind, coins)| format!("{kind} {}%", (100 * coins + total / 2) / total));
    let forms = usage.forms.iter().map(|(form, towers)| format!("{form} {towers}"));
    writeln!(out, "\ncoins spent: {}", printable(&shares.collect::<Vec<_>>().join(", ")))?;
    if !usage.forms.is_empty() {
        writeln!(out, "final forms: {}", printable(&forms.collect::<Vec<_>>().join(", ")))?;
    }
    writeln!(out, "\n{LEGEND}")
}

fn write_plans(folder: &Path, level: &Level, report: &Report) -> Result<(), FileError> {
    std::fs::create_dir_all(folder).map_err(|error| {
        FileError::whole(&folder.to_string_lossy(), format!("cannot make the folder: {error}"))
    })?;
    for (name, win) in
        ["easy", "normal", "hard", "frugal"].iter().zip(report.wins.iter().chain([&report.frugal]))
    {
        if let Some(win) = win {
            files::write(&folder.join(format!("{name}.json")), &win.plan.to_json(level))?;
        }
    }
    Ok(())
}
