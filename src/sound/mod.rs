//! Effects and music, synthesized from the recipes in `assets/sounds`. It knows nothing of what plays them.

mod instrument;
mod recipe;
mod rendering;
mod score;
mod voices;
mod wav;

use std::sync::OnceLock;

use recipe::{Recipe, Role};
pub use rendering::Rendering;
pub use voices::Voices;

const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sounds.rs"));

/// Frames a second. quad-snd resamples any other rate badly.
const RATE: usize = 44_100;

/// An effect or a piece of music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound(usize);

impl Sound {
    /// The sound whose recipe is `assets/sounds/NAME.json`.
    pub fn named(name: &str) -> Option<Sound> {
        Sound::all().find(|sound| sound.name() == name)
    }

    /// Every sound, in order of name.
    pub fn all() -> impl Iterator<Item = Sound> {
        (0..FILES.len()).map(Sound)
    }

    /// The stem of its recipe's file.
    pub fn name(self) -> &'static str {
        FILES[self.0].0
    }

    /// Its position in [`Sound::all`].
    pub fn index(self) -> usize {
        self.0
    }

    /// Whether it is a loop of music rather than an effect.
    pub fn is_music(self) -> bool {
        self.recipe().role == Role::Music
    }

    fn recipe(self) -> &'static Recipe {
        static RECIPES: [OnceLock<Recipe>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        let (name, text) = FILES[self.0];
        RECIPES[self.0].get_or_init(|| Recipe::parse(name, text).unwrap_or_else(|error| panic!("{error}")))
    }
}

/// Seconds as whole frames.
fn frames(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// A number from −1 to 1 that looks random and depends only on `seed`.
fn scatter(seed: usize) -> f32 {
    let mix = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    mix(mix(mix(seed as u32))) as i32 as f32 / i32::MAX as f32
}
