//! `generate`.

use std::io::Write;
use std::path::PathBuf;

use clap::{ArgGroup, Args};

use super::{Failure, files};
use crate::content::days_in_month;
use crate::solver::Generator;

#[derive(Args)]
#[command(group(ArgGroup::new("map").required(true)))]
pub(super) struct Generate {
    /// The map's number
    #[arg(long, value_name = "N", group = "map")]
    seed: Option<u64>,
    /// The daily map of this date, whose number is YYYYMMDD
    #[arg(long, value_name = "YYYY-MM-DD", group = "map", value_parser = daily_seed)]
    date: Option<u64>,
    /// Also write the plan that wins it
    #[arg(long, value_name = "FILE")]
    plan: Option<PathBuf>,
}

impl Generate {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let mut generator = Generator::new(self.seed.or(self.date).expect("clap requires one of them"));
        generator.work(usize::MAX);
        let (level, plan) = generator.result().expect("unlimited work finishes");
        if let Some(path) = &self.plan {
            files::write(path, &plan.to_json(level))?;
        }
        Ok(out.write_all(level.source.pretty().as_bytes())?)
    }
}

fn daily_seed(date: &str) -> Result<u64, &'static str> {
    let shape = date.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
    let seed = date.replace('-', "").parse::<u64>().ok().filter(|_| shape.eq(*b"0000-00-00"));
    let seed = seed.ok_or("expected a date such as 2027-03-14")?;
    let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
    if (1..=days_in_month(year, month)).contains(&day) {
        Ok(seed)
    } else {
        Err("the calendar has no such day")
    }
}
