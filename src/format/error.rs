//! What is wrong with a file, and where.

use std::fmt;

use super::json::{Json, Value};
use super::text::printable;

/// A refused file. It displays as `file:line: path: cause`, safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    /// The file's name.
    pub file: String,
    /// The line, from 1, or 0 when the whole file is at fault.
    pub line: u32,
    /// The key's path, such as `waves[2].groups[0].enemy`. It is empty at the top.
    pub path: String,
    /// What is wrong.
    pub cause: String,
}

impl FileError {
    /// A fault of the file as a whole.
    pub fn whole(file: &str, cause: impl Into<String>) -> FileError {
        FileError { file: file.into(), line: 0, path: String::new(), cause: cause.into() }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = if self.line > 0 { format!(":{}", self.line) } else { String::new() };
        let colon = if self.path.is_empty() { "" } else { ": " };
        f.write_str(&printable(&format!("{}{line}: {}{colon}{}", self.file, self.path, self.cause)))
    }
}

impl std::error::Error for FileError {}

/// A fault in one value of a parsed file.
///
/// It remembers the value by address, and [`Fault::locate`] works out the path. So readers pass
/// plain `&Json` around, and a sound file pays nothing for the paths that it never needs.
#[derive(Debug)]
pub struct Fault {
    value: *const Json,
    cause: String,
}

impl Json {
    /// A fault at this value.
    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault { value: self, cause: cause.into() }
    }
}

impl Fault {
    /// The full error, given the tree that the value belongs to.
    pub fn locate(self, file: &str, root: &Json) -> FileError {
        let (line, path) = find(root, self.value).unwrap_or((root.line, String::new()));
        FileError { file: file.into(), line, path: path.trim_start_matches('.').into(), cause: self.cause }
    }
}

fn find(json: &Json, wanted: *const Json) -> Option<(u32, String)> {
    if std::ptr::eq(json, wanted) {
        return Some((json.line, String::new()));
    }
    match &json.value {
        Value::List(items) => items.iter().enumerate().find_map(|(index, item)| {
            find(item, wanted).map(|(line, rest)| (line, format!("[{index}]{rest}")))
        }),
        Value::Object(members) => members
            .iter()
            .find_map(|(key, member)| find(member, wanted).map(|(line, rest)| (line, key_step(key) + &rest))),
        _ => None,
    }
}

/// One key of a path, cut short if it is long.
pub(super) fn key_step(key: &str) -> String {
    std::iter::once('.').chain(key.chars().take(60)).collect()
}
