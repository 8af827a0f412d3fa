//! Lists the built-in levels and sound recipes, so that adding one takes only its file.

use std::fmt::Write;
use std::path::Path;

pub fn compile(out: &Path) {
    for folder in ["levels", "sounds"] {
        let mut list = String::from("&[\n");
        for (name, path) in crate::files(Path::new("assets").join(folder), "json") {
            let path = std::path::absolute(path).expect("a current folder");
            writeln!(list, "({name:?}, include_str!({path:?})),").expect("writing to a string");
        }
        crate::write(out.join(format!("{folder}.rs")), list + "]");
    }
}
