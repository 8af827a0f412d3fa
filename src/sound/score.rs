//! The notation for notes: `"G4 - B4 . | C4+E4 - - ."`.

use std::f32::consts::LN_2;

use super::scatter;
use crate::format::{Fault, Json, quoted};

/// One note of a score.
pub struct Note {
    /// Its pitch.
    pub hertz: f32,
    /// The step that it starts on.
    pub start: usize,
    /// How many steps it is held for.
    pub steps: usize,
    /// How hard it is played, up to 1.
    pub force: f32,
}

/// What one instrument plays.
#[derive(Default)]
pub struct Score {
    /// In order of start.
    pub notes: Vec<Note>,
    /// Its length, with rests.
    pub steps: usize,
}

impl Score {
    /// Reads a list of lines in which each word lasts `stride` steps.
    pub fn read(lines: &Json, stride: usize) -> Result<Score, Fault> {
        let mut score = Score::default();
        let mut first_held = 0;
        for line in lines.list()? {
            let mut opens_bar = true;
            for word in line.text(usize::MAX)?.split(' ') {
                match word.as_bytes() {
                    b"|" => {
                        opens_bar = true;
                        continue;
                    }
                    b"-" => score.notes.iter_mut().skip(first_held).for_each(|note| note.steps += stride),
                    b"." => first_held = score.notes.len(),
                    _ => {
                        first_held = score.notes.len();
                        // Notes of equal force sound like a machine.
                        let force = if opens_bar { 1.0 } else { 0.82 + 0.08 * scatter(score.steps) };
                        for name in word.split('+') {
                            let hertz =
                                hertz(name).ok_or_else(|| line.fault(quoted(name) + " is no note"))?;
                            score.notes.push(Note { hertz, start: score.steps, steps: stride, force });
                        }
                    }
                }
                opens_bar = false;
                score.steps += stride;
            }
        }
        Ok(score)
    }
}

/// The pitch of a name such as `A4`, `F#3` or `Bb5`, in equal temperament.
fn hertz(name: &str) -> Option<f32> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let above_c = b"C#D#EF#G#A#B".iter().position(|&own| own == letter && own != b'#')? as i32;
    let above_a4 = above_c + accidental + 12 * char::from(octave).to_digit(10)? as i32 - 57;
    Some(440.0 * (above_a4 as f32 * LN_2 / 12.0).exp())
}
