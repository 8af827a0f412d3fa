//! The cap on voices.
//!
//! quad-snd has no limiter. So each playing effect claims the most that it can still reach, and the claims
//! never add up to more than the music leaves free.

use super::recipe::Role;
use super::{Sound, frames, scatter};

/// The share of full scale for all effects. A little is spared for resampling, which can overshoot.
const ROOM: f32 = 0.98 - Role::Music.loudest() as f32 / 1000.0;
/// The battle is heard only while its own claims are under this, which leaves room for any cue at full gain.
const BATTLE_ROOM: f32 = 0.24;
/// The battle also yields while all claims together are over this.
const CROWDED: f32 = 0.5;
/// The most that a cue takes of the free room, so that there is always some for the next.
const CUE_SHARE: f32 = 2.0 / 3.0;
/// A quieter effect would not be heard beside those that crowd it.
const LEAST_GAIN: f32 = 0.05;
/// How late a voice may really start: quad-snd mixes 4,096 frames at a time on the desktop.
const LATENCY_SECONDS: f32 = 0.1;

/// Decides which effects are played, and how loudly.
#[derive(Default)]
pub struct Voices {
    recent: Vec<Voice>,
    /// How many have been admitted, which seeds the variation.
    count: usize,
}

struct Voice {
    sound: Sound,
    start: f64,
    gain: f32,
    /// Seconds from its start until the same effect may start again.
    gap: f32,
}

impl Voices {
    /// The gain, up to 1, at which to play `sound` now, or `None` to leave it out. Music is never admitted.
    ///
    /// `now_seconds` is real time, whatever the speed of the game.
    pub fn admit(&mut self, sound: Sound, now_seconds: f64) -> Option<f32> {
        self.recent.retain(|voice| voice.matters_at(now_seconds));
        let (mut claimed, mut by_battle) = (0.0, 0.0);
        for voice in &self.recent {
            let (recipe, age) = (voice.sound.recipe(), (now_seconds - voice.start) as f32);
            if voice.sound == sound && age < voice.gap {
                return None;
            }
            let claim = voice.gain * recipe.ceiling(frames(age - LATENCY_SECONDS));
            claimed += claim;
            by_battle += if recipe.role == Role::Battle { claim } else { 0.0 };
        }

        let recipe = sound.recipe();
        let (gain, gap) = match recipe.role {
            Role::Cue => (((ROOM - claimed) * CUE_SHARE / recipe.peak).min(1.0), recipe.gap),
            Role::Battle if by_battle < BATTLE_ROOM && claimed < CROWDED => {
                // Uneven gains and gaps keep a stream of shots from becoming a drill. A busy battle
                // stretches the gaps, so that the commonest effects leave turns for the rest.
                let (busy, chance) = (by_battle / BATTLE_ROOM, scatter(self.count).abs());
                (1.0 - 0.2 * chance - 0.2 * busy, recipe.gap * (1.0 + 0.4 * chance + 1.5 * busy))
            }
            _ => return None,
        };
        (gain >= LEAST_GAIN).then(|| {
            self.recent.push(Voice { sound, start: now_seconds, gain, gap });
            self.count = self.count.wrapping_add(1);
            gain
        })
    }
}

impl Voice {
    /// Whether it still sounds or holds back a repeat. A clock that jumps back forgets it.
    fn matters_at(&self, now_seconds: f64) -> bool {
        let age = (now_seconds - self.start) as f32;
        age >= 0.0 && (age < self.gap || frames(age - LATENCY_SECONDS) < self.sound.recipe().length)
    }
}
