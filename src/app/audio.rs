//! Which sounds the events call for. The shell plays them.

use crate::content::Level;
use crate::sim::Event;
use crate::sound::Sound;

/// What should be heard.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Audio {
    /// The effects of this frame, each once, with those that matter most first.
    pub effects: Vec<Sound>,
    /// The loop to play.
    pub music: Option<Sound>,
    /// From 0 to 1.
    pub effects_volume: f32,
    /// From 0 to 1.
    pub music_volume: f32,
}

impl Audio {
    /// Plays the effect in `assets/sounds` with this name, ahead of the noise of battle.
    pub(super) fn play(&mut self, name: &str) {
        self.add(name, 0);
    }

    fn add(&mut self, name: &str, place: usize) {
        if self.effects.iter().all(|sound| sound.name() != name)
            && let Some(sound) = Sound::named(name)
        {
            self.effects.insert(place.min(self.effects.len()), sound);
        }
    }

    pub(super) fn witness(&mut self, level: &Level, event: &Event) {
        match *event {
            Event::Shot { tier, .. } => self.add(level.tower_look(tier).family, usize::MAX),
            Event::Hit { .. } => self.add("hit", usize::MAX),
            Event::Blast { .. } => self.add("blast", usize::MAX),
            Event::Kill { .. } => self.add("kill", usize::MAX),
            Event::Build { tier, .. } => {
                self.play(if level.rules.tier(tier).weapon.is_some() { "build" } else { "banner" })
            }
            Event::Upgrade { .. } => self.play("upgrade"),
            Event::Sell { .. } => self.play("sell"),
            Event::Wave { .. } => self.play("wave"),
            Event::Spawn { kind, .. } if level.enemy_look(kind).boss => self.play("boss"),
            Event::Leak { .. } => self.play("leak"),
            Event::Cleared { wave, .. } if wave as usize != level.rules.waves.len() => self.play("cleared"),
            Event::End { won } => self.play(if won { "win" } else { "loss" }),
            _ => {}
        }
    }
}
