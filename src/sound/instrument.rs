//! The one kind of instrument: a sum of fading sine waves.
//!
//! A note is a pure function of its age, so any stretch of it can be played with no state to carry.

use super::{RATE, scatter};

/// Loudness and phase are worked out this many frames apart, with straight lines between.
pub const BLOCK: usize = 64;

/// A whole turn of phase, which wraps with a 32-bit number.
const TURN: f64 = (1_u64 << 32) as f64;
/// The fastest turn a frame, about 15 kHz. A partial above it is dropped before it can alias.
const FASTEST: i64 = (TURN / 3.0) as i64;
/// Under one step of a 16-bit sample at the loudness of music.
const INAUDIBLE: f32 = 0.0003;
const VIBRATO_HERTZ: f32 = 5.0;
const VIBRATO_ONSET_SECONDS: f32 = 0.6;

/// A timbre and an envelope. Times are in seconds.
pub struct Instrument {
    /// Each sine wave's multiple of the note's pitch, and its level.
    pub partials: Vec<(f32, f32)>,
    /// Its level beside the recipe's other instruments.
    pub level: f32,
    /// How long a note takes to swell.
    pub attack: f32,
    /// How long the fundamental takes to fall to 1/e.
    pub decay: f32,
    /// How long a note takes to fall silent once it is let go.
    pub release: f32,
    /// How much faster a partial decays for each multiple of the pitch above the first.
    pub damping: f32,
    /// The multiple of its pitch that a note starts on.
    pub bend: f32,
    /// How long the bend takes to fall to 1/e.
    pub glide: f32,
    /// The share of its pitch by which a held note wavers.
    pub vibrato: f32,
    /// Above zero, each partial is a band of noise about this many hertz wide.
    pub noise: f32,
}

/// A note as an instrument plays it.
pub struct Stroke {
    /// Its pitch.
    pub hertz: f32,
    /// How hard it is played, up to 1.
    pub force: f32,
    /// Seconds until it is let go.
    pub held: f32,
}

impl Instrument {
    /// Adds `stroke`, from the age of `first_block` on, to `out`. Returns how many blocks of sine that took.
    pub fn play(&self, stroke: &Stroke, first_block: usize, out: &mut [[f32; BLOCK]]) -> usize {
        let mut work = 0;
        for &partial in &self.partials {
            let mut from = self.partial_at(stroke, partial, first_block);
            for (index, block) in out.iter_mut().enumerate() {
                let to = self.partial_at(stroke, partial, first_block + index + 1);
                if from.level.abs() + to.level.abs() > INAUDIBLE {
                    add_sine(block, from, to);
                }
                from = to;
                work += 1;
            }
        }
        work
    }

    fn partial_at(&self, stroke: &Stroke, (multiple, level): (f32, f32), block: usize) -> Moment {
        let exact_age = (block * BLOCK) as f64 / RATE as f64;
        let age = exact_age as f32;
        let hertz = stroke.hertz * multiple;

        let gate = ease(age / self.attack) * ease(1.0 - (age - stroke.held) / self.release);
        let fade = (-age / self.decay * (1.0 + self.damping * (multiple - 1.0))).exp();
        let mut level = level * self.level * stroke.force * gate * fade;
        if self.noise > 0.0 {
            level *= wander(age * self.noise + hertz);
        }

        // Phase is the integral of pitch, so a change of pitch is time gained or lost.
        let mut gained = 0.0;
        if self.bend != 1.0 {
            gained += (self.bend - 1.0) * self.glide * (1.0 - (-age / self.glide).exp());
        }
        if self.vibrato > 0.0 {
            let swing = sine((exact_age * f64::from(VIBRATO_HERTZ) * TURN) as i64 as i32);
            let depth = self.vibrato * ease(age / VIBRATO_ONSET_SECONDS);
            gained += swing * depth / (std::f32::consts::TAU * VIBRATO_HERTZ);
        }
        Moment { level, phase: ((exact_age + f64::from(gained)) * f64::from(hertz) * TURN) as i64 }
    }
}

/// A partial at the edge of a block.
#[derive(Clone, Copy)]
struct Moment {
    level: f32,
    phase: i64,
}

fn add_sine(block: &mut [f32; BLOCK], from: Moment, to: Moment) {
    let turn = (to.phase - from.phase) / BLOCK as i64;
    if turn > FASTEST {
        return;
    }
    let slope = (to.level - from.level) / BLOCK as f32;
    let mut phase = from.phase as i32;
    for (frame, sample) in block.iter_mut().enumerate() {
        *sample += sine(phase) * (from.level + slope * frame as i32 as f32);
        phase = phase.wrapping_add(turn as i32);
    }
}

/// A polynomial, because it vectorizes and is smaller than the library's sine.
fn sine(phase: i32) -> f32 {
    let x = phase as f32 * (2.0 / TURN) as f32;
    let square = x * x;
    x * (1.0 - square) * (3.141_52 + square * (-2.024_77 + square * (0.517_49 - square * 0.063_69)))
}

/// Rises from 0 to 1 as `x` does, with no corner at either end.
#[expect(clippy::manual_clamp, reason = "the panic in `clamp` would add float formatting to the download")]
fn ease(x: f32) -> f32 {
    let x = x.min(1.0).max(0.0);
    x * x * (3.0 - 2.0 * x)
}

/// A smooth curve through a new random value at each whole `x`.
fn wander(x: f32) -> f32 {
    let whole = x as usize;
    let (from, to) = (scatter(whole), scatter(whole + 1));
    from + (to - from) * ease(x - whole as f32)
}
