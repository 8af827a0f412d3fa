//! What the game needs from the platform that it runs on.

use crate::store::Storage;

/// The desktop, the browser, or a test. Each error is a sentence for the player.
pub trait Host {
    /// Whether this is a web page, with its own controls, file picker and no way to quit.
    fn is_browser(&self) -> bool;
    /// Where the player's things are kept.
    fn storage(&self) -> Box<dyn Storage>;
    /// Milliseconds since 1970.
    fn unix_millis(&self) -> u64;
    /// Whether the system asks for less motion.
    fn prefers_reduced_motion(&self) -> bool;
    /// Asks for a file: the one at `path` on the desktop, or by a picker. It arrives as a stimulus.
    fn open_file(&mut self, path: &str);
    /// Hands the player a file, and says where it went.
    fn export(&mut self, name: &str, text: &str) -> Result<String, String>;
    /// Fills the screen, or stops.
    fn set_full_screen(&mut self, full: bool);
    /// Notes that the player has left what a link opened, so that reloading does not open it again.
    fn leave_link(&mut self) {}
    /// Notes that the editor is open, so that reloading returns to it.
    fn enter_editor(&mut self) {}
    /// Notes whether closing would lose work that could not be stored.
    fn guard_work(&mut self, _at_risk: bool) {}
    /// Asks for the share link that holds `text`. It arrives as a stimulus.
    fn make_link(&mut self, _text: &str) {}
    /// Puts the link on the screen on the clipboard, and tells whether that worked.
    fn copy(&mut self, _link: &str) -> bool {
        false
    }
    /// The text of the level file at `path`, if there is one.
    fn read_file(&self, _path: &str) -> Result<Option<String>, String> {
        Ok(None)
    }
    /// Replaces the file at `path` wholly or not at all.
    fn write_file(&mut self, _path: &str, _text: &str) -> Result<(), String> {
        Err(String::new())
    }
    /// Closes the window.
    fn quit(&mut self) {}
}
