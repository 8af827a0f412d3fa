//! What the page does for the game: storage, files, links and the address.

use super::bridge::{CALM, ask, call};
use crate::app::Host;
use crate::store::Storage;

pub struct Browser;

impl Host for Browser {
    fn is_browser(&self) -> bool {
        true
    }

    fn storage(&self) -> Box<dyn Storage> {
        Box::new(Browser)
    }

    fn unix_millis(&self) -> u64 {
        ask("date") as u64
    }

    fn prefers_reduced_motion(&self) -> bool {
        CALM.get()
    }

    fn open_file(&mut self, _path: &str) {
        ask("pick");
    }

    fn export(&mut self, name: &str, text: &str) -> Result<String, String> {
        call("download", name, text).map(|_| format!("Downloaded {name}"))
    }

    fn set_full_screen(&mut self, full: bool) {
        _ = call("fullScreen", if full { "on" } else { "" }, "");
    }

    fn leave_link(&mut self) {
        ask("leaveLink");
    }

    fn enter_editor(&mut self) {
        ask("enterEditor");
    }

    fn guard_work(&mut self, at_risk: bool) {
        _ = call("guardWork", if at_risk { "on" } else { "" }, "");
    }

    fn make_link(&mut self, text: &str) {
        _ = call("makeLink", text, "");
    }

    fn copy(&mut self, _link: &str) -> bool {
        ask("copyLink") > 0.0
    }
}

impl Storage for Browser {
    fn keys(&self) -> Result<Vec<String>, String> {
        Ok(call("keys", "", "")?.1.split_terminator('\n').map(String::from).collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, String> {
        call("read", key, "").map(|(found, text)| (found > 0.0).then_some(text))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        call("write", key, text).map(drop)
    }

    fn remove(&mut self, key: &str, new_key: Option<&str>) -> Result<(), String> {
        call("remove", key, new_key.unwrap_or_default()).map(drop)
    }
}
