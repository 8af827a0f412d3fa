//! Share links: a file's text, deflated, in the part of an address that no server sees.
//!
//! `web/src/links.js` does the same with the browser's own compressor, so this stays out of the wasm.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::{FileError, SizeLimit};

/// What errors call a link, which has no name.
pub const NAME: &str = "link";

const VERSION: u32 = 1;
const LIMIT: SizeLimit = SizeLimit("an inflated link", 8);
const DAMAGED: &str = "it is cut short or damaged; ask for the whole link again";

/// The fragment that opens the level or replay in `text`.
pub fn encode(text: &str) -> String {
    format!("#share={VERSION}.{}", URL_SAFE_NO_PAD.encode(compress_to_vec(text.as_bytes(), 9)))
}

/// What follows `share=`, if `text` is a fragment, with or without its `#`, or a whole address.
pub fn payload(text: &str) -> Option<&str> {
    text.split_once("#share=").map(|parts| parts.1).or(text.strip_prefix("share="))
}

/// The text in a link's [`payload`]. Inflating stops at the limit.
pub fn decode(payload: &str) -> Result<String, FileError> {
    let damaged = || FileError::whole(NAME, DAMAGED);
    let (version, data) = payload.split_once('.').ok_or_else(damaged)?;
    match version.parse::<u32>() {
        Ok(VERSION) => {}
        Ok(newer @ 2..) => {
            let cause = format!("version {newer} is newer than this game; the game needs updating");
            return Err(FileError::whole(NAME, cause));
        }
        _ => return Err(damaged()),
    }
    // Mail and terminals wrap long lines.
    let deflated =
        URL_SAFE_NO_PAD.decode(data.split_whitespace().collect::<String>()).map_err(|_| damaged())?;
    let bytes = match decompress_to_vec_with_limit(&deflated, LIMIT.bytes() + 1) {
        Ok(bytes) => bytes,
        Err(error) if error.status == TINFLStatus::HasMoreOutput => error.output,
        Err(_) => return Err(damaged()),
    };
    LIMIT.check(NAME, bytes.len())?;
    String::from_utf8(bytes).map_err(|_| damaged())
}
