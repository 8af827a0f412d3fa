//! Lists the built-in levels and sound recipes, so that adding one takes only its file.

use std::fmt::Write;
use std::path::Path;

pub fn compile(out: &Path) {
    for folder in ["levels", "sounds"] {
        let mut list = String::from("&[\n");
        for (name, _) in crate::files(Path::new("assets").join(folder), "json") {
            // The path is completed when the game is compiled, so a checkout can be moved.
            let path = format!("/assets/{folder}/{name}.json");
            writeln!(list, r#"({name:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), {path:?}))),"#)
                .expect("writing to a string");
        }
        crate::write(out.join(format!("{folder}.rs")), list + "]");
    }
}
