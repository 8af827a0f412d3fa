//! Holds each module to what it may depend on.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module, and the others that it may name.
const MAY_USE: [(&str, &str); 13] = [
    ("sim", ""),
    ("format", ""),
    ("art", ""),
    ("sound", "format"),
    ("ui", "art"),
    ("content", "sim format art"),
    ("run", "sim content"),
    ("store", "format content"),
    ("editor", "sim format content"),
    ("solver", "sim format content run"),
    ("app", "sim format art sound ui content run store editor solver"),
    ("cli", "sim format content run editor solver app"),
    ("shell", "format art sound ui run store app cli"),
];
const IMPURE: &str = "f32 f64 HashMap HashSet io fs net env process thread println eprintln";
const PLATFORM: &str = "macroquad miniquad quad_snd";

/// Each source file under `folder`, without its comments.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| match path.extension() {
        None => sources(&path),
        Some(extension) if extension == "rs" => {
            let text = fs::read_to_string(&path).unwrap();
            vec![(path, text.lines().flat_map(|line| line.split("//").next()).collect::<Vec<_>>().join("\n"))]
        }
        Some(_) => Vec::new(),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

#[test]
fn the_simulation_is_pure_each_module_keeps_to_its_layer_and_only_the_shell_knows_macroquad() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for folder in fs::read_dir(&root).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir())
    {
        let (module, allowed) =
            MAY_USE.into_iter().find(|entry| folder.ends_with(entry.0)).expect("a listed module");
        let banned = match module {
            "sim" => format!("{IMPURE} {PLATFORM}"),
            "shell" => "sim".into(),
            _ => PLATFORM.into(),
        };
        for (path, code) in sources(&folder) {
            assert!(module != "sim" || !code.contains("time::"), "{path:?} reads a clock");
            for used in code.split("crate::").skip(1).flat_map(|rest| words(rest).next()) {
                assert!(
                    used == module || allowed.split_whitespace().any(|name| name == used),
                    "{path:?} uses {used:?}"
                );
            }
            assert_eq!(
                words(&code).find(|word| banned.split(' ').any(|name| name == *word)),
                None,
                "in {path:?}"
            );
        }
    }
}
