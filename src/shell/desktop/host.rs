//! The desktop's files, clock and window, as the game needs them.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use etcetera::BaseStrategy;
use macroquad::miniquad::window;

use super::folder::Folder;
use crate::app::{Host, Stimulus};
use crate::cli::{full_name, read_text, replace_file};
use crate::format::{SizeLimit, link};
use crate::store::Storage;

pub struct DesktopHost {
    data: PathBuf,
    inbox: Rc<RefCell<Vec<Stimulus>>>,
}

impl DesktopHost {
    pub fn new(inbox: Rc<RefCell<Vec<Stimulus>>>) -> DesktopHost {
        let base = etcetera::base_strategy::choose_native_strategy().map(|folders| folders.data_dir());
        DesktopHost { data: base.unwrap_or_default().join("onepad"), inbox }
    }

    /// Writes a new file in the exports folder, numbering its name rather than replacing another.
    fn write_export(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let (folder, (stem, extension)) =
            (self.data.join("exports"), name.split_once('.').unwrap_or((name, "json")));
        fs::create_dir_all(&folder)?;
        let mut path = folder.join(name);
        for count in 2.. {
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    path = folder.join(format!("{stem}-{count}.{extension}"))
                }
                file => return file?.write_all(text.as_bytes()).map(|()| path),
            }
        }
        unreachable!("there are more numbers than files")
    }
}

/// The stimulus of the player's bringing the file at `path`.
pub fn read(path: &Path) -> Stimulus {
    Stimulus::File(read_text(path, SizeLimit::REPLAY).map(|(text, bytes)| (full_name(path), text, bytes)))
}

impl Host for DesktopHost {
    fn is_browser(&self) -> bool {
        false
    }

    fn storage(&self) -> Box<dyn Storage> {
        Box::new(Folder::at(self.data.clone()))
    }

    fn unix_millis(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as u64)
    }

    /// miniquad does not report the system's preference.
    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    fn open_file(&mut self, path: &str) {
        self.inbox.borrow_mut().push(match link::payload(path) {
            Some(payload) => Stimulus::Shared(link::decode(payload)),
            None => read(Path::new(path)),
        });
    }

    fn make_link(&mut self, text: &str) {
        self.inbox.borrow_mut().push(Stimulus::LinkMade(link::encode(text)));
    }

    fn copy(&mut self, link: &str) -> bool {
        window::clipboard_set(link);
        true
    }

    fn read_file(&self, path: &str) -> Result<Option<String>, String> {
        let read = Path::new(path).exists().then(|| read_text(Path::new(path), SizeLimit::LEVEL));
        read.transpose().map(|read| read.map(|read| read.0)).map_err(|error| error.to_string())
    }

    fn write_file(&mut self, path: &str, text: &str) -> Result<(), String> {
        replace_file(Path::new(path), text).map_err(|error| format!("{path} gave \"{error}\"."))
    }

    fn export(&mut self, name: &str, text: &str) -> Result<String, String> {
        match self.write_export(name, text) {
            Ok(path) => Ok(format!("Saved as {}", path.display())),
            Err(error) => Err(format!("{} gave \"{error}\".", self.data.display())),
        }
    }

    fn set_full_screen(&mut self, full: bool) {
        window::set_fullscreen(full);
    }

    fn quit(&mut self) {
        window::order_quit();
    }
}
