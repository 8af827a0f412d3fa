//! The one strict JSON reader and writer. It knows nothing of what the files mean.

mod decimal;
mod error;
mod fields;
mod json;
#[cfg(not(target_arch = "wasm32"))]
pub mod link;
mod parse;
mod text;
mod write;

pub use decimal::Decimal;
pub use error::{Fault, FileError};
pub use fields::{Fields, choose};
pub use json::{Json, Value};
pub use parse::{MAX_DEPTH, parse};
pub use text::{capitalized, grouped, printable, quoted};

/// A kind of file, and how many mebibytes it may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeLimit(&'static str, usize);

impl SizeLimit {
    /// For levels.
    pub const LEVEL: SizeLimit = SizeLimit("a level file", 1);
    /// For plans.
    pub const PLAN: SizeLimit = SizeLimit("a plan", 8);
    /// For replays and saved games.
    pub const REPLAY: SizeLimit = SizeLimit("a replay", 8);

    /// The most bytes allowed.
    pub fn bytes(self) -> usize {
        self.1 << 20
    }

    /// Refuses a file of `bytes` bytes if that is too many.
    pub fn check(self, file: &str, bytes: usize) -> Result<(), FileError> {
        if bytes > self.bytes() {
            return Err(FileError::whole(file, format!("over the limit: {} of {} MiB", self.0, self.1)));
        }
        Ok(())
    }
}
