//! Edits and undo on a level's own [`Json`](crate::format::Json) tree. It knows nothing of drawing.
//!
//! An edit touches only the keys that it is about, so all that the editor has no control for stays
//! as it was, in its order. The tree may be faulty at any time: the level reader alone says how.

mod document;
mod edit;
mod kinds;
mod ledger;
mod map;
mod path;
mod property;

pub use document::{Document, Problem, has_comments};
pub use edit::{Edit, List, Selection};
pub use kinds::Family;
pub use ledger::{Stakes, from_wave, ledger};
pub use map::{Cell, Map, cells_between};
pub use property::{Control, PROPERTIES, Property, Scope};
