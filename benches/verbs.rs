//! What each command-line verb costs, from starting the program to its exit.
//!
//! Run with `cargo bench --bench verbs`.

use std::path::Path;
use std::process::{Command, Stdio};

use divan::Bencher;

/// The last is a board of 128 × 128, with a wave of 10,000.
const LEVELS: [&str; 3] = ["first-steps", "frost-giant", "largest.json"];

fn main() {
    divan::main();
}

fn onepad(folder: &Path, line: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_onepad"));
    command.args(line.split(' ')).current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
    assert!(command.status().expect("the program starts").success(), "`onepad {line}` failed");
}

/// Times the last of `lines`. Those before it write the files that it reads.
fn measure(bencher: Bencher, lines: &[&str]) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    std::fs::write(folder.path().join("largest.json"), include_str!("largest.json"))
        .expect("a writable folder");
    let (last, before) = lines.split_last().expect("a line to time");
    before.iter().for_each(|line| onepad(folder.path(), line));
    bencher.bench_local(|| onepad(folder.path(), last));
}

#[divan::bench]
fn levels(bencher: Bencher) {
    measure(bencher, &["levels"]);
}

#[divan::bench(args = LEVELS)]
fn check(bencher: Bencher, level: &str) {
    measure(bencher, &[&format!("check {level}")]);
}

#[divan::bench(args = LEVELS)]
fn share(bencher: Bencher, level: &str) {
    measure(bencher, &[&format!("share {level}")]);
}

#[divan::bench(args = LEVELS, sample_count = 20)]
fn simulate(bencher: Bencher, level: &str) {
    measure(bencher, &[&format!("solve {level} --out plan"), &format!("simulate {level} --plan plan")]);
}

#[divan::bench(args = LEVELS, sample_count = 20)]
fn replay(bencher: Bencher, level: &str) {
    let record = format!("simulate {level} --plan plan --record game");
    measure(bencher, &[&format!("solve {level} --out plan"), &record, "replay game --summary"]);
}

#[divan::bench(args = LEVELS, sample_count = 1)]
fn solve(bencher: Bencher, level: &str) {
    measure(bencher, &[&format!("solve {level} --out plan")]);
}

#[divan::bench(args = LEVELS, sample_count = 1)]
fn balance(bencher: Bencher, level: &str) {
    measure(bencher, &[&format!("balance {level}")]);
}

#[divan::bench(args = [1, 7], sample_count = 3)]
fn generate(bencher: Bencher, seed: u64) {
    measure(bencher, &[&format!("generate --seed {seed}")]);
}
