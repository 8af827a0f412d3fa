//! Results by level. They only ever improve, so two copies merge with nothing lost.

use crate::content::Difficulty;
use crate::format::{Fault, Json};

const FORMAT: u32 = 1;

/// The best that the player has done on one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// For each difficulty, 0 to 3.
    pub stars: [u32; 3],
    /// For each difficulty, whether it was won with no rewind, forecast or hint.
    pub medals: [bool; 3],
    /// The most waves survived in Endless.
    pub endless: u32,
}

impl Record {
    /// The record of one win: a star, another for keeping half the lives, and a third for keeping all.
    pub fn of_win(difficulty: Difficulty, lives_left: u32, lives: u32, assisted: bool) -> Record {
        let mut record = Record::default();
        record.stars[difficulty as usize] =
            1 + u32::from(2 * lives_left >= lives) + u32::from(lives_left == lives);
        record.medals[difficulty as usize] = !assisted;
        record
    }

    /// The most stars on any difficulty.
    pub fn best_stars(self) -> u32 {
        self.stars.into_iter().max().unwrap_or(0)
    }
}

/// Records by level id. Those of levels that this release lacks are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    records: Vec<(String, Record)>,
}

impl Progress {
    /// The record of the level `id`.
    pub fn record(&self, id: &str) -> Record {
        self.records.iter().find(|entry| entry.0 == id).map(|entry| entry.1).unwrap_or_default()
    }

    /// Keeps the better of each part. Tells whether anything improved.
    pub(super) fn improve(&mut self, id: &str, new: Record) -> bool {
        let old = self.record(id);
        let best = Record {
            stars: std::array::from_fn(|index| old.stars[index].max(new.stars[index])),
            medals: std::array::from_fn(|index| old.medals[index] || new.medals[index]),
            endless: old.endless.max(new.endless),
        };
        if best != old {
            self.records.retain(|entry| entry.0 != id);
            self.records.push((id.into(), best));
        }
        best != old
    }

    pub(super) fn merge(&mut self, other: &Progress) -> bool {
        other.records.iter().fold(false, |improved, (id, record)| self.improve(id, *record) | improved)
    }

    pub(super) fn from_json(json: &Json) -> Result<Progress, Fault> {
        json.format_up_to(FORMAT)?;
        let mut progress = Progress::default();
        for (id, json) in json.fields("format levels")?.need("levels")?.members()? {
            let level = json.fields("easy normal hard endless")?;
            let mut record =
                Record { endless: level.whole_or("endless", 0..=u32::MAX, 0)?, ..Record::default() };
            for (index, (name, _)) in Difficulty::NAMED.into_iter().enumerate() {
                if let Some(result) = level.get(name).map(|json| json.fields("stars medal")).transpose()? {
                    record.stars[index] = result.need("stars")?.whole(0..=3)?;
                    record.medals[index] = result.flag_or("medal", false)?;
                }
            }
            progress.records.push((id.clone(), record));
        }
        Ok(progress)
    }

    pub(super) fn to_json(&self) -> Json {
        let mut levels = Json::object();
        for (id, Record { stars, medals, endless }) in &self.records {
            let mut level = Json::object();
            for (index, (name, _)) in
                Difficulty::NAMED.into_iter().enumerate().filter(|(index, _)| stars[*index] > 0)
            {
                level.set(name, Json::object().with("stars", stars[index]).with("medal", medals[index]));
            }
            levels.set(id, level.with("endless", *endless));
        }
        Json::object().with("format", FORMAT).with("levels", levels)
    }
}
