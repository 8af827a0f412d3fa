//! What is kept between visits: progress, settings, saved games and the player's levels.
//!
//! It does not know where they are kept. The shell supplies a [`Storage`].

mod profile;
mod progress;
mod settings;
mod storage;
mod vault;

pub use profile::Profile;
pub use progress::{Progress, Record};
pub use settings::{Motion, Settings, Shortcut};
pub use storage::{MemoryStorage, Storage};
pub use vault::{Shelf, Vault};
