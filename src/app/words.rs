//! Numbers and names as a player reads them.

use crate::content::seconds;
use crate::format::{Decimal, grouped};
use crate::sim::{Length, STEPS_PER_SECOND, Tick, UNIT};

/// A moment, always with its tenth: "8.0".
pub fn time(tick: Tick) -> String {
    format!("{}.{}", tick / STEPS_PER_SECOND, tick % STEPS_PER_SECOND)
}

/// A duration: "2 s", "1.5 s".
pub fn duration(steps: Tick) -> String {
    format!("{} s", seconds(steps))
}

/// A length to thousandths: "2.5".
pub fn length(length: Length) -> Decimal {
    Decimal::exact(length / (UNIT / 1000))
}

/// Thousandths, rounded to a tenth.
pub fn tenths(thousandths: i64) -> Decimal {
    Decimal::exact((thousandths + 50) / 100 * 100)
}

/// "1 coin", "1,200 coins", "2 lives".
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    match (number.into(), noun) {
        (1, _) => format!("1 {noun}"),
        (number, "life") => format!("{} lives", grouped(number)),
        (number, "enemy") => format!("{} enemies", grouped(number)),
        (number, _) => format!("{} {noun}s", grouped(number)),
    }
}

/// A key, as on its cap.
pub fn key_cap(key: char) -> String {
    key.to_ascii_uppercase().to_string()
}

/// A level's name, as the start of a file's name.
pub fn file_stem(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.take(8).collect::<Vec<_>>().join("-").to_ascii_lowercase();
    if stem.is_empty() { "level".into() } else { stem }
}
