//! Notices when the file of the level in play changes.

use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use crate::app::Stimulus;
use crate::cli::read_text;
use crate::format::SizeLimit;

const INTERVAL: Duration = Duration::from_millis(200);

/// A file's time and size, if it is there.
type Stamp = Option<(SystemTime, u64)>;

pub struct Watcher {
    looked: Instant,
    latest: Stamp,
    reported: Stamp,
    /// When something last happened on the screen.
    busy: Instant,
}

impl Watcher {
    pub fn new() -> Watcher {
        Watcher { looked: Instant::now(), latest: None, reported: None, busy: Instant::now() }
    }

    /// Reports a change once it has held for two looks, so that a file half written is never read.
    pub fn look(&mut self, path: &Path) -> Option<Stimulus> {
        if self.looked.elapsed() < INTERVAL {
            return None;
        }
        self.looked = Instant::now();
        let stamp = path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())));
        let settled = std::mem::replace(&mut self.latest, stamp) == stamp;
        (settled && std::mem::replace(&mut self.reported, stamp) != stamp)
            .then(|| Stimulus::FileChanged(read_text(path, SizeLimit::LEVEL).map(|read| read.0)))
    }

    pub fn note_activity(&mut self) {
        self.busy = Instant::now();
    }

    /// Except on X11, nothing but input can wake the window's loop, so it turns slowly instead of stopping:
    /// the longer the screen has been still, the slower.
    pub fn nap(&self) -> Duration {
        (self.busy.elapsed() / 8).min(INTERVAL)
    }
}
