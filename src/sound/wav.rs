//! The WAV container: mono, 16-bit PCM.

use super::RATE;

const HEADER_BYTES: usize = 44;

/// The header of a file of `frames` frames, with room for them to follow.
pub fn begin(frames: usize) -> Vec<u8> {
    let (rate, bytes) = (RATE as u32, 2 * frames as u32);
    let tag = |name: &[u8; 4]| u32::from_le_bytes(*name);
    let halves = |first: u32, second: u32| first | second << 16;
    let (pcm_and_channels, frame_bytes_and_bits) = (halves(1, 1), halves(2, 16));
    let riff = [tag(b"RIFF"), 36 + bytes, tag(b"WAVE")];
    let format = [tag(b"fmt "), 16, pcm_and_channels, rate, 2 * rate, frame_bytes_and_bits];

    let mut wav = Vec::with_capacity(HEADER_BYTES + 2 * frames);
    for words in [&riff[..], &format, &[tag(b"data"), bytes]] {
        words.iter().for_each(|word| wav.extend_from_slice(&word.to_le_bytes()));
    }
    wav
}

/// Appends `samples` × `gain`, where 1 is full scale.
pub fn append(wav: &mut Vec<u8>, samples: &[f32], gain: f32) {
    for sample in samples {
        wav.extend_from_slice(&((sample * gain * f32::from(i16::MAX)) as i16).to_le_bytes());
    }
}
