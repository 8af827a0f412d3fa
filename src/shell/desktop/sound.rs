//! Runs the speaker on a thread of its own, and goes quiet if there is no device to play on.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, TryRecvError, channel};
use std::time::Instant;
use std::{panic, thread};

use crate::app::Audio;
use crate::shell::speaker::Speaker;

static DEVICE_FAILED: AtomicBool = AtomicBool::new(false);

/// Returns where to send each frame's audio.
pub fn start() -> Sender<Audio> {
    silence_failures();
    let (sender, receiver) = channel::<Audio>();
    thread::spawn(move || {
        let (mut speaker, started) = (Speaker::new(), Instant::now());
        let (mut audio, mut busy) = (Audio::default(), false);
        while !DEVICE_FAILED.load(Ordering::Relaxed) {
            audio.effects.clear();
            match if busy { receiver.try_recv() } else { receiver.recv().or(Err(TryRecvError::Disconnected)) }
            {
                Ok(next) => audio = next,
                Err(TryRecvError::Empty) => {}
                Err(TryRecvError::Disconnected) => break,
            }
            busy = speaker.update(&audio, started.elapsed().as_secs_f64());
        }
    });
    sender
}

/// With no device, quad-snd's mixer thread panics, and once it is gone every call prints a complaint.
/// Parking it in the panic hook keeps it from doing either.
fn silence_failures() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !panic.location().is_some_and(|at| at.file().contains("quad-snd")) {
            return usual(panic);
        }
        DEVICE_FAILED.store(true, Ordering::Relaxed);
        loop {
            thread::park();
        }
    }));

    #[cfg(target_os = "linux")]
    {
        unsafe extern "C" {
            fn snd_lib_error_set_handler(handler: extern "C" fn()) -> i32;
        }
        extern "C" fn ignore() {}
        // SAFETY: ALSA passes a message to the handler instead of printing it, and in C's calling
        // convention a function may ignore its arguments.
        unsafe { snd_lib_error_set_handler(ignore) };
    }
}
