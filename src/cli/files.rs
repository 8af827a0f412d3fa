//! Reads and writes the files that arguments name.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::app::Launch;
use crate::content::{BuiltIn, Difficulty, Level, Playable};
use crate::editor::Document;
use crate::format::{FileError, Json, SizeLimit, Value, choose, link};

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

/// A name for `path` that means the same from any folder, as a draft needs.
pub fn full_name(path: &Path) -> String {
    std::path::absolute(path).as_deref().unwrap_or(path).to_string_lossy().into()
}

/// Writes a file wholly or not at all. One that is there keeps its permissions, and any symlink to it.
pub fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let Ok(path) = path.canonicalize() else { return File::create_new(path)?.write_all(text.as_bytes()) };
    let permissions = path.metadata()?.permissions();
    if permissions.readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    file.write_all(text.as_bytes())?;
    file.as_file().set_permissions(permissions)?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}

/// What `argument` holds, if it is a share link.
fn shared(argument: &Path) -> Result<Option<Playable>, FileError> {
    let Some(payload) = argument.to_str().filter(|_| !argument.exists()).and_then(link::payload) else {
        return Ok(None);
    };
    let text = link::decode(payload)?;
    Playable::read(link::NAME, &text, text.len()).map(Some)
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
    if let Some(playable) = shared(argument)? {
        return Ok(playable);
    }
    if let Some(level) = built_in(argument)? {
        return Ok(Playable::Level(level.load()));
    }
    let (text, bytes) = read_text(argument, SizeLimit::REPLAY)?;
    Playable::read(&argument.to_string_lossy(), &text, bytes)
}

pub(super) fn launch(argument: &Path, difficulty: Difficulty) -> Result<Launch, FileError> {
    if let Some(level) = argument.to_str().and_then(BuiltIn::find) {
        return Ok(Launch::BuiltIn(level, difficulty));
    }
    Ok(match playable(argument)? {
        Playable::Level(level) if argument.is_file() => {
            Launch::Follow(full_name(argument), Box::new(level), difficulty)
        }
        playable => Launch::File(Box::new(playable), difficulty),
    })
}

pub(super) fn edit(argument: &Path) -> Result<Launch, FileError> {
    let copy = |level: Level| Ok(Launch::Edit(String::new(), level.source.to_string()));
    match shared(argument)? {
        Some(Playable::Level(level)) => return copy(level),
        Some(Playable::Replay(replay)) => return copy(replay.level),
        None => {}
    }
    let text = match built_in(argument)? {
        Some(level) => return copy(level.load()),
        None if argument.exists() => read_text(argument, SizeLimit::LEVEL)?.0,
        None => Document::blank().json().pretty(),
    };
    Document::read(&argument.to_string_lossy(), &text)?;
    Ok(Launch::Edit(full_name(argument), text))
}

/// The fragment for a sound level or replay, less its comments.
pub(super) fn share(argument: &Path) -> Result<String, FileError> {
    let (json, limit) = match playable(argument)? {
        Playable::Level(level) => (level.source, SizeLimit::LEVEL),
        Playable::Replay(replay) => (replay.to_json(), SizeLimit::REPLAY),
    };
    let text = json.to_string();
    limit.check(&argument.to_string_lossy(), text.len())?;
    Ok(link::encode(&text))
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
