//! The bounds on a level. With these, no arithmetic in a run can overflow.

use std::ops::RangeInclusive;

use crate::format::{Fault, Json};
use crate::sim::{Length, STEP_MILLIS, Tick, UNIT};

/// Rows, and columns, of a board.
pub const BOARD_SIDE: u32 = 128;
/// Width, and height, of a field.
pub const FIELD_SIDE: i64 = 100_000;
/// Paths in a level.
pub const PATHS: usize = 64;
/// Turns in all of a level's paths together.
pub const CORNERS: usize = 20_000;
/// Pads in a level.
pub const PADS: usize = 16_384;
/// Waves in a level.
pub const WAVES: usize = 1000;
/// Enemies in a wave, descendants included.
pub const WAVE_ENEMIES: u64 = 100_000;
/// How long a wave may last unhindered.
pub const WAVE_MILLIS: i64 = 3_600_000;
/// HP, and every other whole amount: coins, lives, damage, armor.
pub const AMOUNT: u32 = 1_000_000_000;
/// A level's own kinds of tower, and of enemy, besides those with a catalog name.
pub const KINDS: usize = 1000;
/// Upgrades of a tower before its final forms.
pub const UPGRADES: usize = 8;
/// Final forms of a tower.
pub const FORMS: usize = 4;
/// A boost, haste or exposure, in percent.
pub const PERCENT: u32 = 1000;
/// Characters in a name or title.
pub const NAME: usize = 200;
/// Characters in a description.
pub const DESCRIPTION: usize = 1000;

/// Ranges, radii and speeds, in thousandths: up to 1,000,000.
const LENGTHS: RangeInclusive<i64> = 1..=1_000_000_000;

/// A range or radius.
pub(super) fn length(json: &Json) -> Result<Length, Fault> {
    Ok(json.thousandths(LENGTHS)? * (UNIT / 1000))
}

/// A speed, as the length covered each millisecond.
pub(super) fn speed(json: &Json) -> Result<Length, Fault> {
    Ok(length(json)? / 1000)
}

/// A duration of at least `least` milliseconds and at most an hour, rounded up to steps.
pub(super) fn steps(json: &Json, least: i64) -> Result<Tick, Fault> {
    Ok((json.thousandths(least..=WAVE_MILLIS)? as Tick).div_ceil(STEP_MILLIS))
}
