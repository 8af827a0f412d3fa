//! Renders every recipe and measures it, then mixes storms of effects through the cap on voices.

use std::sync::LazyLock;

use onepad::sound::{Rendering, Sound, Voices};

const RATE: usize = 44_100;
const MUSIC: &str = "marsh meadow snow";
const BATTLE: &str = "hit kill basic pad sniper cannon blast frost ember storm ballista";
const IMPORTANT: &str = "leak wave boss win loss build upgrade sell refusal";
const OTHER_CUES: &str = "banner click cleared rewind";

struct Rendered {
    wav: Vec<u8>,
    samples: Vec<f32>,
    calls: usize,
}

fn render(sound: Sound) -> Rendered {
    let mut rendering = Rendering::new(sound);
    let (calls, wav) = (1..1000).find_map(|call| Some((call, rendering.advance()?))).expect("an end");
    assert_eq!(rendering.advance(), None);
    let samples = wav[44..].as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / 32768.0);
    Rendered { samples: samples.collect(), wav, calls }
}

fn rendered(sound: Sound) -> &'static Rendered {
    static ALL: LazyLock<Vec<Rendered>> = LazyLock::new(|| Sound::all().map(render).collect());
    &ALL[sound.index()]
}

fn each() -> impl Iterator<Item = (Sound, &'static str, &'static [f32])> {
    Sound::all().map(|sound| (sound, sound.name(), &rendered(sound).samples[..]))
}

fn sounds(names: &str) -> Vec<Sound> {
    names.split(' ').map(|name| Sound::named(name).expect(name)).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

fn slopes(samples: &[f32]) -> Vec<f32> {
    samples.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

#[test]
fn every_sound_is_found_by_name() {
    assert!(sounds(MUSIC).iter().all(|sound| sound.is_music()));
    assert!([BATTLE, IMPORTANT, OTHER_CUES].into_iter().flat_map(sounds).all(|sound| !sound.is_music()));
    assert!(Sound::all().enumerate().all(|(index, sound)| sound.index() == index));
    assert_eq!(Sound::named("silence"), None);
}

#[test]
fn files_are_mono_16_bit_wav() {
    for (sound, name, samples) in each() {
        let bytes = 2 * samples.len() as u32;
        let format = b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xac\0\0\x88\x58\x01\0\x02\0\x10\0data";
        let header = [&b"RIFF"[..], &(36 + bytes).to_le_bytes(), format, &bytes.to_le_bytes()].concat();
        assert_eq!(rendered(sound).wav[..44], header, "{name}");
    }
}

#[test]
fn rendering_is_sliced_and_repeatable() {
    for sound in Sound::all() {
        let (first, allowed) = (rendered(sound), if sound.is_music() { 20..=150 } else { 1..=3 });
        assert!(allowed.contains(&first.calls), "{} takes {} calls", sound.name(), first.calls);
        assert!(render(sound).wav == first.wav, "{} varies", sound.name());
    }
}

#[test]
fn levels_are_in_range_with_no_offset() {
    for (sound, name, samples) in each() {
        let (highest, range) = if sound.is_music() { (0.16, -35.0..-28.0) } else { (0.28, -44.0..-19.0) };
        assert!((0.03..=highest).contains(&peak(samples)), "{name} peaks at {}", peak(samples));
        assert!(range.contains(&decibels(samples)), "{name} is at {} dB", decibels(samples));
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(offset.abs() < 0.0005, "{name} is offset by {offset}");
    }
}

#[test]
fn nothing_clicks() {
    for (sound, name, samples) in each() {
        let (highest, jump) = (peak(samples), peak(&slopes(samples)));
        assert!(jump < 0.4 * highest, "{name} jumps by {jump}");
        if !sound.is_music() {
            assert!(samples[0] == 0.0 && peak(&samples[..22]) < 0.1 * highest, "{name} starts hard");
            assert!(peak(&samples[samples.len() - 44..]) < 0.0002, "{name} is cut off");
        }
    }
}

#[test]
fn music_loops_without_a_seam() {
    for (_, name, samples) in each().filter(|(sound, ..)| sound.is_music()) {
        assert_eq!(samples.len() % 4096, 0, "{name}");
        assert!((30 * RATE..=45 * RATE).contains(&samples.len()), "{name} has {} frames", samples.len());

        // A cut shows as a kink far sharper than those of the waves around it.
        let seam = [&samples[samples.len() - 8..], &samples[..8]].concat();
        assert!(peak(&slopes(&slopes(&seam))) < 0.0003, "{name} clicks at the seam");
        assert!(peak(&samples[..16]) > 0.0002, "no tail wraps around in {name}");
    }
}

/// Offers the whole battle on every frame for 20 seconds, and `cues` after it on some. Returns what was played.
fn storm(cues: impl Fn(usize) -> Vec<Sound>) -> Vec<(Sound, f64, f32)> {
    let (mut voices, battle, mut played) = (Voices::default(), sounds(BATTLE), Vec::new());
    for frame in 0..1200 {
        let now = frame as f64 / 60.0;
        for sound in battle.iter().cycle().skip(frame * 7).take(battle.len()).copied().chain(cues(frame)) {
            played.extend(voices.admit(sound, now).map(|gain| (sound, now, gain)));
        }
    }
    played
}

#[test]
fn no_storm_clips() {
    let cues = [sounds(IMPORTANT), sounds(OTHER_CUES)].concat();
    let music = sounds(MUSIC).iter().map(|&sound| peak(&rendered(sound).samples)).fold(0.0, f32::max);
    for period in [1, 7, 45, 200] {
        let played = storm(|frame| if frame % period == 0 { cues.clone() } else { Vec::new() });
        // Voices start at once in a browser, and with the next buffer on the desktop.
        for buffer in [1, 4096] {
            // Adding sizes over the music's peak covers every way that the waves could line up.
            let mut mix = vec![music; 25 * RATE];
            for &(sound, start, gain) in &played {
                assert!(gain > 0.0 && gain <= 1.0);
                let first = ((start * RATE as f64) as usize).next_multiple_of(buffer);
                for (sum, sample) in mix[first..].iter_mut().zip(&rendered(sound).samples) {
                    *sum += sample.abs() * gain;
                }
            }
            assert!(peak(&mix) < 1.0, "the mix reaches {}", peak(&mix));
        }
    }
}

#[test]
fn important_sounds_pass_through_a_storm() {
    let important = sounds(IMPORTANT);
    for &first in &important {
        for &second in important.iter().filter(|&&second| second != first) {
            let played = storm(|frame| if frame == 100 { vec![first, second] } else { Vec::new() });
            let gain = |wanted| played.iter().find(|voice| voice.0 == wanted).map_or(0.0, |voice| voice.2);
            assert!(gain(first) == 1.0 && gain(second) > 0.35, "{} then {}", first.name(), second.name());
        }
    }
}

#[test]
fn a_storm_is_thinned_and_shared() {
    let played = storm(|_| Vec::new());
    assert!((100..400).contains(&played.len()), "{} effects in 20 seconds", played.len());
    for sound in sounds(BATTLE) {
        let starts: Vec<f64> = played.iter().filter(|voice| voice.0 == sound).map(|voice| voice.1).collect();
        assert!(starts.len() >= 5, "{} is starved", sound.name());
    }
}

#[test]
fn an_effect_fades_before_it_repeats() {
    for (sound, name, samples) in each().filter(|(sound, ..)| !sound.is_music()) {
        let mut voices = Voices::default();
        let starts: Vec<usize> = (0..10 * RATE)
            .step_by(100)
            .filter(|&at| voices.admit(sound, at as f64 / RATE as f64).is_some())
            .collect();
        let gap = starts.windows(2).map(|pair| pair[1] - pair[0]).min().expect("a repeat");
        assert!(gap >= RATE / 10, "{name} repeats after {gap} frames");
        assert!(peak(samples.get(gap..).unwrap_or(&[])) < 0.5 * peak(samples), "{name} stacks on itself");
    }
}

#[test]
fn music_is_not_admitted_and_a_clock_may_jump_back() {
    let (mut voices, wave) = (Voices::default(), sounds("wave")[0]);
    assert_eq!(voices.admit(sounds("snow")[0], 0.0), None);
    assert_eq!(voices.admit(wave, 500.0), Some(1.0));
    assert_eq!(voices.admit(wave, 0.0), Some(1.0));
}
