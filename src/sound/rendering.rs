//! A recipe to a WAV file, in slices short enough to fit between frames.

use super::instrument::BLOCK;
use super::recipe::Recipe;
use super::{Sound, wav};

/// The work of one call, counted in blocks of sine. It is not timed, so the calls are the same everywhere.
const WORK_PER_CALL: usize = 20_000;
/// Frames that a pass takes at a time.
const CHUNK: usize = 64 * BLOCK;
/// What a pass costs for each block, apart from the notes.
const WORK_PER_BLOCK: usize = 2;

#[derive(Clone, Copy)]
enum Pass {
    /// Plays the notes and their echo.
    Mix,
    /// Wraps the tail of a loop around, and finds the gain that fits the sound under its ceiling.
    Measure,
    Encode,
    Done,
}

/// A sound on its way to becoming a WAV file.
pub struct Rendering {
    recipe: &'static Recipe,
    pass: Pass,
    /// The frame that the pass has reached.
    at: usize,
    samples: Vec<f32>,
    /// The highest ratio so far of a sample to its ceiling.
    excess: f32,
    wav: Vec<u8>,
}

impl Rendering {
    /// Prepares to render `sound`.
    pub fn new(sound: Sound) -> Rendering {
        let recipe = sound.recipe();
        let samples = Vec::with_capacity(recipe.blocks * BLOCK);
        Rendering { recipe, pass: Pass::Mix, at: 0, samples, excess: 0.0, wav: wav::begin(recipe.length) }
    }

    /// Does about a millisecond of work. The call that finishes returns the file (44.1 kHz, mono, 16-bit),
    /// and any later call does nothing.
    pub fn advance(&mut self) -> Option<Vec<u8>> {
        let mut work = 0;
        while work < WORK_PER_CALL {
            let (total, next) = match self.pass {
                Pass::Mix => (self.recipe.blocks * BLOCK, Pass::Measure),
                Pass::Measure => (self.recipe.length, Pass::Encode),
                _ => (self.recipe.length, Pass::Done),
            };
            let (from, to) = (self.at, total.min(self.at + CHUNK));
            match self.pass {
                Pass::Mix => work += self.mix(from, to),
                Pass::Measure => self.measure(from, to),
                Pass::Encode => wav::append(&mut self.wav, &self.samples[from..to], 1.0 / self.excess),
                Pass::Done => break,
            }
            work += (to - from) / BLOCK * WORK_PER_BLOCK;
            self.at = to;
            if to == total {
                (self.pass, self.at) = (next, 0);
                if let Pass::Done = next {
                    return Some(std::mem::take(&mut self.wav));
                }
            }
        }
        None
    }

    fn mix(&mut self, from: usize, to: usize) -> usize {
        self.samples.resize(to, 0.0);
        let (blocks, _) = self.samples.as_chunks_mut::<BLOCK>();
        let mut work = 0;
        for event in &self.recipe.events {
            let (start, end) = (event.start.max(from / BLOCK), event.end.min(to / BLOCK));
            if start < end {
                let instrument = &self.recipe.instruments[event.instrument];
                work += instrument.play(&event.stroke, start - event.start, &mut blocks[start..end]);
            }
        }
        if self.recipe.echo_level > 0.0 {
            self.echo(from, to);
        }
        work
    }

    /// Each repeat is an average of a few frames, so that it is duller than the last, as in a real place.
    fn echo(&mut self, from: usize, to: usize) {
        let Recipe { echo_delay, echo_level, .. } = *self.recipe;
        for frame in from.max(echo_delay)..to {
            let heard = &self.samples[frame - echo_delay..][..7];
            self.samples[frame] += (heard[0] + heard[2] + heard[4] + heard[6]) * echo_level / 4.0;
        }
    }

    fn measure(&mut self, from: usize, to: usize) {
        for frame in from..to {
            let mut lap = frame + self.recipe.length;
            while let Some(&tail) = self.samples.get(lap) {
                self.samples[frame] += tail;
                lap += self.recipe.length;
            }
        }
        for (index, block) in self.samples[from..to].as_chunks::<BLOCK>().0.iter().enumerate() {
            // Positive floats order as their bits do, and whole numbers vectorize.
            let highest = block.iter().fold(0, |highest, sample| sample.abs().to_bits().max(highest));
            let (highest, ceiling) = (f32::from_bits(highest), self.recipe.ceiling(from + index * BLOCK));
            if highest > self.excess * ceiling {
                self.excess = highest / ceiling;
            }
        }
    }
}
