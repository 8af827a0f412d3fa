//! Plays what the game asks for through quad-snd, synthesizing each sound a slice at a time.

use quad_snd::{AudioContext, PlaySoundParams};

use crate::app::Audio;
use crate::sound::{Rendering, Sound, Voices};

/// An effect that is still being made after this long is no longer worth playing.
const PATIENCE_SECONDS: f64 = 0.3;

pub struct Speaker {
    context: AudioContext,
    /// By [`Sound::index`]. Only one piece of music is kept, since each takes megabytes.
    loaded: Vec<Option<quad_snd::Sound>>,
    rendering: Option<(Sound, Rendering)>,
    voices: Voices,
    /// Effects asked for and not yet played, each with when.
    waiting: Vec<(Sound, f64)>,
    /// The music that is wanted, and its volume once it is playing.
    music: Option<(Sound, Option<f32>)>,
}

impl Speaker {
    pub fn new() -> Speaker {
        let loaded = Sound::all().map(|_| None).collect();
        Speaker {
            context: AudioContext::new(),
            loaded,
            rendering: None,
            voices: Voices::default(),
            waiting: Vec::new(),
            music: None,
        }
    }

    /// Takes one frame's wishes. Tells whether it has work left, and should be called again soon.
    pub fn update(&mut self, audio: &Audio, now: f64) -> bool {
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting
            .extend(audio.effects.iter().filter(|_| audio.effects_volume > 0.0).map(|&sound| (sound, now)));
        waiting.retain(|&(sound, since)| {
            let Some(ready) = ready(&self.loaded, sound) else { return now < since + PATIENCE_SECONDS };
            if let Some(gain) = self.voices.admit(sound, now) {
                ready.play(
                    &self.context,
                    PlaySoundParams { looped: false, volume: gain * audio.effects_volume },
                );
            }
            false
        });
        self.waiting = waiting;
        self.keep_music(audio);
        self.render() || !self.waiting.is_empty() || matches!(self.music, Some((_, None)))
    }

    fn keep_music(&mut self, audio: &Audio) {
        if let Some((old, _)) = self.music.take_if(|music| Some(music.0) != audio.music) {
            self.loaded[old.index()].take().into_iter().for_each(|sound| sound.delete(&self.context));
            self.rendering.take_if(|rendering| rendering.0 == old);
        }
        self.music =
            self.music.or(audio.music.filter(|_| audio.music_volume > 0.0).map(|music| (music, None)));
        if let Some((music, volume)) = &mut self.music
            && let Some(ready) = ready(&self.loaded, *music)
        {
            match volume.replace(audio.music_volume) {
                None => drop(
                    ready.play(&self.context, PlaySoundParams { looped: true, volume: audio.music_volume }),
                ),
                Some(before) if before != audio.music_volume => {
                    ready.set_volume(&self.context, audio.music_volume)
                }
                Some(_) => {}
            }
        }
    }

    /// One slice of the most urgent sound not yet made. Tells whether there was one.
    fn render(&mut self) -> bool {
        if self.rendering.is_none() {
            let effects = Sound::all().filter(|sound| !sound.is_music());
            let mut wanted = self
                .waiting
                .iter()
                .map(|waiting| waiting.0)
                .chain(effects)
                .chain(self.music.map(|music| music.0));
            self.rendering = wanted
                .find(|sound| self.loaded[sound.index()].is_none())
                .map(|sound| (sound, Rendering::new(sound)));
        }
        let Some((sound, rendering)) = &mut self.rendering else { return false };
        if let Some(wav) = rendering.advance() {
            self.loaded[sound.index()] = Some(quad_snd::Sound::load(&self.context, &wav));
            self.rendering = None;
        }
        true
    }
}

fn ready(loaded: &[Option<quad_snd::Sound>], sound: Sound) -> Option<&quad_snd::Sound> {
    let loaded = loaded[sound.index()].as_ref();
    // A browser decodes in the background.
    #[cfg(target_arch = "wasm32")]
    let loaded = loaded.filter(|sound| sound.is_loaded());
    loaded
}
