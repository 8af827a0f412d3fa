//! Reads a recipe. `docs/sound.md` describes the format.

use super::instrument::{BLOCK, Instrument, Stroke};
use super::score::{Note, Score};
use super::{RATE, frames};
use crate::format::{Decimal, Fault, Fields, FileError, Json, parse};

/// quad-snd mixes a loop wrongly on the desktop unless its length is a multiple of this.
const LOOP_MULTIPLE: usize = 4096;
/// An echo is followed until it falls to this share of the sound.
const FAINTEST_ECHO: f32 = 0.002;

/// What a sound is for, which decides its share of the mix.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// An effect of the battle, which may be dropped.
    Battle,
    /// An effect that tells the player something.
    Cue,
    /// A loop.
    Music,
}

impl Role {
    /// The highest peak allowed, in thousandths of full scale.
    pub const fn loudest(self) -> u16 {
        match self {
            Role::Battle | Role::Music => 160,
            Role::Cue => 280,
        }
    }
}

/// A note, placed in time.
pub struct Event {
    /// Its place in [`Recipe::instruments`].
    pub instrument: usize,
    /// How it is played.
    pub stroke: Stroke,
    /// The block that it starts on.
    pub start: usize,
    /// The first block after it has died away.
    pub end: usize,
}

/// Everything needed to render a sound and to make room for it.
pub struct Recipe {
    /// What it is for.
    pub role: Role,
    /// Its highest sample, as a share of full scale.
    pub peak: f32,
    /// The fewest seconds between two starts.
    pub gap: f32,
    /// Frames between repeats of the echo.
    pub echo_delay: usize,
    /// The share of the sound that each repeat keeps.
    pub echo_level: f32,
    /// One for each part.
    pub instruments: Vec<Instrument>,
    /// The notes of all parts.
    pub events: Vec<Event>,
    /// Blocks until the last echo has died away.
    pub blocks: usize,
    /// Frames in the finished sound. In music, whatever rings on past them wraps around.
    pub length: usize,
}

impl Recipe {
    /// Reads `text`. `file` names it in errors.
    pub fn parse(file: &str, text: &str) -> Result<Recipe, FileError> {
        let json = parse(file, text)?;
        Recipe::read(&json).map_err(|fault| fault.locate(file, &json))
    }

    /// The most that an effect can reach at this age: its peak for half its length, then a line to zero.
    pub fn ceiling(&self, frame: usize) -> f32 {
        let left = self.length.saturating_sub(frame) as f32 / self.length as f32;
        if self.role == Role::Music || left > 0.5 { self.peak } else { self.peak * 2.0 * left }
    }

    fn read(json: &Json) -> Result<Recipe, Fault> {
        let fields = json.fields("role peak gap step echo delay parts")?;
        let roles = [("battle", Role::Battle), ("cue", Role::Cue), ("music", Role::Music)];
        let role = fields.need("role")?.one_of("role", &roles)?;
        let mut recipe = Recipe {
            role,
            peak: number(fields, "peak", 1, role.loudest(), role.loudest())?,
            gap: number(fields, "gap", 100, 10_000, 0)?,
            echo_delay: frames(number(fields, "delay", 10, 2000, 90)?),
            echo_level: number(fields, "echo", 0, 500, 0)?,
            instruments: Vec::new(),
            events: Vec::new(),
            blocks: 0,
            length: 0,
        };

        let mut step = frames(number(fields, "step", 5, 2000, 50)?) as f32;
        let mut loop_steps = None;
        for part in fields.need("parts")?.some(16, "parts")? {
            let part = part.fields(
                "notes stride partials level attack decay release damping bend glide vibrato noise",
            )?;
            let score = Score::read(part.need("notes")?, part.whole_or("stride", 1..=64, 1)? as usize)?;
            if role == Role::Music {
                if loop_steps.is_none() {
                    recipe.length = ((step * score.steps as f32) as usize).next_multiple_of(LOOP_MULTIPLE);
                    step = recipe.length as f32 / score.steps as f32;
                }
                if *loop_steps.get_or_insert(score.steps) != score.steps {
                    return Err(part.json.fault("this part is not as long as the first"));
                }
            }
            recipe.add_part(instrument(part)?, &score.notes, step);
        }
        recipe.add_tail();
        Ok(recipe)
    }

    /// `step` is in frames.
    fn add_part(&mut self, instrument: Instrument, notes: &[Note], step: f32) {
        for note in notes {
            let held = note.steps as f32 * step / RATE as f32;
            let start = (note.start as f32 * step) as usize / BLOCK;
            let end = start + frames(held + instrument.release) / BLOCK + 1;
            let stroke = Stroke { hertz: note.hertz, force: note.force, held };
            self.events.push(Event { instrument: self.instruments.len(), stroke, start, end });
            self.blocks = self.blocks.max(end);
        }
        self.instruments.push(instrument);
    }

    /// Leaves time for the echo, which settles the length of an effect.
    fn add_tail(&mut self) {
        let mut echo = self.echo_level;
        while echo > FAINTEST_ECHO {
            self.blocks += self.echo_delay / BLOCK + 1;
            echo *= self.echo_level;
        }
        if self.role == Role::Music {
            self.blocks = self.blocks.max(self.length / BLOCK);
        } else {
            self.length = self.blocks * BLOCK;
        }
        if self.gap == 0.0 {
            self.gap = self.length as f32 / RATE as f32;
        }
    }
}

fn instrument(part: Fields) -> Result<Instrument, Fault> {
    let mut partials = Vec::new();
    match part.get("partials") {
        None => partials.push((1.0, 1.0)),
        Some(list) => {
            for partial in list.some(16, "partials")? {
                let [multiple, level] = partial.pair("[multiple, level]")?;
                partials.push((bounded(multiple, 1000, 32_000)?, bounded(level, 1, 1000)?));
            }
        }
    }
    Ok(Instrument {
        partials,
        level: number(part, "level", 1, 4000, 1000)?,
        attack: number(part, "attack", 3, 4000, 6)?,
        decay: number(part, "decay", 5, 60_000, 50)?,
        release: number(part, "release", 10, 4000, 150)?,
        damping: number(part, "damping", 0, 4000, 500)?,
        bend: number(part, "bend", 100, 8000, 1000)?,
        glide: number(part, "glide", 5, 4000, 30)?,
        vibrato: number(part, "vibrato", 0, 1000, 0)?,
        noise: number(part, "noise", 0, 1000, 0)? * (RATE / BLOCK) as f32,
    })
}

/// The number under `key`. The limits and the default are in thousandths.
fn number(fields: Fields, key: &str, least: u16, most: u16, default: u16) -> Result<f32, Fault> {
    fields.get(key).map_or(Ok(f32::from(default) / 1000.0), |json| bounded(json, least, most))
}

fn bounded(json: &Json, least: u16, most: u16) -> Result<f32, Fault> {
    let thousandths = json.thousandths(least.into()..=i64::MAX)?;
    if thousandths > most.into() {
        return Err(json.fault(format!("must be at most {}", Decimal::exact(most.into()))));
    }
    Ok(thousandths as f32 / 1000.0)
}
