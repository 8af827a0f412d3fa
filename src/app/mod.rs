//! x
use crate::content::*;
/// x
#[allow(missing_docs)]
pub enum Launch {
    Title,
    BuiltIn(BuiltIn, Difficulty),
    File(Box<Playable>, Difficulty),
}
