//! Lets quad-snd link on a Linux machine that lacks the ALSA development package.

use std::env;
use std::path::Path;
use std::process::Command;

pub fn link(out: &Path) {
    // The compiler prints a full path if it finds the library, and the bare name if not.
    let linker = env::var("RUSTC_LINKER").unwrap_or_else(|_| "cc".into());
    let answer = Command::new(linker).arg("-print-file-name=libasound.so.2").output();
    if answer.is_ok_and(|answer| answer.stdout.starts_with(b"/")) {
        // `-lasound` wants `libasound.so`, a link that only the development package installs.
        crate::write(out.join("libasound.so"), "INPUT(libasound.so.2)");
        println!("cargo::rustc-link-search=native={}", out.display());
    } else {
        println!("cargo::rustc-cfg=no_alsa");
        println!(
            "cargo::warning=no libasound.so.2, so this build is silent; for sound, install ALSA and run \
             `cargo clean -p onepad`"
        );
    }
}
