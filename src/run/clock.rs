//! The one accumulator that turns real time into steps.

use crate::sim::STEPS_PER_SECOND;

/// Real time in microseconds, from any fixed origin.
pub type Micros = u64;
/// One second of real time.
pub const SECOND: Micros = 1_000_000;

/// The most real time that one frame can count. The rest of a longer frame is discarded.
const LONGEST_FRAME: Micros = SECOND;
/// One step, in microseconds × quarters of normal speed.
const STEP: u64 = 4 * SECOND / STEPS_PER_SECOND as u64;

/// How fast steps come, from ¼× to 16×. A step itself never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    doublings: u8,
}

impl Speed {
    /// Ten steps a second.
    pub const NORMAL: Speed = Speed { doublings: 2 };
    const LABELS: [&'static str; 7] = ["¼×", "½×", "1×", "2×", "4×", "8×", "16×"];

    /// Every speed, slowest first.
    pub fn all() -> impl Iterator<Item = Speed> {
        (0..Speed::LABELS.len() as u8).map(|doublings| Speed { doublings })
    }

    /// Twice this, if there is such a speed.
    pub fn faster(self) -> Option<Speed> {
        Speed::all().nth(usize::from(self.doublings) + 1)
    }

    /// Half of this, if there is such a speed.
    pub fn slower(self) -> Option<Speed> {
        self.doublings.checked_sub(1).map(|doublings| Speed { doublings })
    }

    /// As a player reads it.
    pub fn label(self) -> &'static str {
        Speed::LABELS[usize::from(self.doublings)]
    }

    /// In quarters of normal speed.
    fn quarters(self) -> u64 {
        1 << self.doublings
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Clock {
    last_frame: Option<Micros>,
    accumulated: u64,
}

impl Clock {
    /// The steps due at `now`. The first frame after a stop only takes a timestamp.
    pub fn steps_due(&mut self, now: Micros, speed: Speed) -> u64 {
        let elapsed = self.last_frame.replace(now).map_or(0, |last| now.saturating_sub(last));
        self.accumulated += elapsed.min(LONGEST_FRAME) * speed.quarters();
        let steps = self.accumulated / STEP;
        self.accumulated %= STEP;
        steps
    }

    /// How far real time has come toward the next step, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.accumulated as f32 / STEP as f32
    }
}
