//! Reads and writes the files that arguments name.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::app::Launch;
use crate::content::{BuiltIn, Difficulty, Level, Playable};
use crate::format::{FileError, Json, SizeLimit, Value, choose};

/// The text of a file, and its size in bytes. Reading stops just past `limit`, and refuses it.
pub fn read_text(path: &Path, limit: SizeLimit) -> Result<(String, usize), FileError> {
    let name = path.to_string_lossy();
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit.bytes() as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| FileError::whole(&name, format!("cannot read the file: {error}")))?;
    limit.check(&name, bytes.len())?;
    // A byte-order mark selects UTF-16. What cannot be decoded becomes U+FFFD, which the parser refuses.
    Ok((encoding_rs::UTF_8.decode(&bytes).0.into_owned(), bytes.len()))
}

/// The built-in level that `argument` names, or `None` if it names a file.
fn built_in(argument: &Path) -> Result<Option<BuiltIn>, FileError> {
    let name = argument.to_string_lossy();
    let found = BuiltIn::find(&name);
    if found.is_some() || argument.exists() || name.contains(['.', '/', '\\']) {
        return Ok(found);
    }
    let json = Json::from(Value::Text(name.to_string()));
    let unknown = choose(&json, "file or built-in level", &|| Box::new(BuiltIn::all().map(|level| level.id)));
    unknown.map(|_| None).map_err(|fault| fault.locate(&name, &json))
}

pub(super) fn level(argument: &Path) -> Result<Level, FileError> {
    match built_in(argument)? {
        Some(level) => Ok(level.load()),
        None => Level::read(&argument.to_string_lossy(), &read_text(argument, SizeLimit::LEVEL)?.0),
    }
}

pub(super) fn playable(argument: &Path) -> Result<Playable, FileError> {
    if let Some(level) = built_in(argument)? {
        return Ok(Playable::Level(level.load()));
    }
    let (text, bytes) = read_text(argument, SizeLimit::REPLAY)?;
    Playable::read(&argument.to_string_lossy(), &text, bytes)
}

pub(super) fn launch(argument: &Path, difficulty: Difficulty) -> Result<Launch, FileError> {
    Ok(match built_in(argument)? {
        Some(level) => Launch::BuiltIn(level, difficulty),
        None => Launch::File(Box::new(playable(argument)?), difficulty),
    })
}

pub(super) fn write(path: &Path, json: &Json) -> Result<(), FileError> {
    let failed = |error: io::Error| {
        FileError::whole(&path.to_string_lossy(), format!("cannot write the file: {error}"))
    };
    std::fs::write(path, json.pretty()).map_err(failed)
}

/// Refuses an output that would overwrite one of the command's own inputs.
pub(super) fn protect<const N: usize>(output: &Path, inputs: [Option<&PathBuf>; N]) -> Result<(), FileError> {
    let target = output.canonicalize().ok();
    if target.is_some() && inputs.into_iter().flatten().any(|input| input.canonicalize().ok() == target) {
        return Err(FileError::whole(
            &output.to_string_lossy(),
            "this is also an input; name another file to write",
        ));
    }
    Ok(())
}
