//! Compiles the assets into the compact forms that the game embeds, and finds ALSA on Linux.

mod alsa;
mod fonts;
mod outline;
mod pictures;
mod texts;

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    pictures::compile(&out);
    fonts::compile(&out);
    texts::compile(&out);
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        alsa::link(&out);
    }
}

/// The entries of `folder`, sorted so that builds are reproducible.
fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let listing =
        fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.as_ref().display()));
    let mut paths: Vec<PathBuf> = listing.map(|entry| entry.expect("a readable folder").path()).collect();
    paths.sort();
    paths
}

/// The files in `folder` with this extension, each with its name less the extension.
fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<(String, PathBuf)> {
    let matching =
        entries(folder).into_iter().filter(|path| path.extension().is_some_and(|own| own == extension));
    matching.map(|path| (stem(&path), path)).collect()
}

fn stem(path: &Path) -> String {
    path.file_stem().expect("a named file").to_string_lossy().into_owned()
}

fn write(path: PathBuf, contents: impl AsRef<[u8]>) {
    fs::write(path, contents).expect("OUT_DIR is writable");
}
