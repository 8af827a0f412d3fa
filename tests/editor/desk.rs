//! A desktop with files, links and a clipboard, all in memory.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use onepad::app::{App, Host, Launch, Stimulus};
use onepad::format::{Json, link, parse};
use onepad::store::Storage;
use onepad::ui::{Device, Key, Role, Vec2, vec2};

use crate::driver::{Driver, Platform};

#[derive(Clone, Default)]
pub struct Desk {
    pub platform: Platform,
    pub files: Rc<RefCell<HashMap<String, String>>>,
    pub clipboard: Rc<RefCell<String>>,
    inbox: Rc<RefCell<Vec<Stimulus>>>,
}

impl Host for Desk {
    fn is_browser(&self) -> bool {
        false
    }

    fn storage(&self) -> Box<dyn Storage> {
        self.platform.storage()
    }

    fn unix_millis(&self) -> u64 {
        self.platform.unix_millis()
    }

    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    fn open_file(&mut self, _path: &str) {}

    fn export(&mut self, name: &str, text: &str) -> Result<String, String> {
        self.platform.export(name, text)
    }

    fn set_full_screen(&mut self, _full: bool) {}

    fn make_link(&mut self, text: &str) {
        self.inbox.borrow_mut().push(Stimulus::LinkMade(link::encode(text)));
    }

    fn copy(&mut self, link: &str) -> bool {
        self.clipboard.replace(link.into());
        true
    }

    fn read_file(&self, path: &str) -> Result<Option<String>, String> {
        Ok(self.files.borrow().get(path).cloned())
    }

    fn write_file(&mut self, path: &str, text: &str) -> Result<(), String> {
        self.files.borrow_mut().insert(path.into(), text.into());
        Ok(())
    }
}

impl Desk {
    pub fn open(&self, launch: Launch) -> Window {
        let mut driver = Driver::launch(&self.platform, Launch::Title);
        driver.app = App::new(Box::new(self.clone()), driver.viewport, launch);
        driver.frame(Vec::new());
        Window { driver, desk: self.clone() }
    }

    /// The editor on a new file with this text.
    pub fn edit(&self, path: &str, text: &str) -> Window {
        self.files.borrow_mut().insert(path.into(), text.into());
        self.open(Launch::Edit(path.into(), text.into()))
    }

    pub fn file(&self, path: &str) -> String {
        self.files.borrow()[path].clone()
    }

    /// Everything stored, by key.
    pub fn stored(&self) -> HashMap<String, Option<String>> {
        let storage = &self.platform.storage;
        storage.keys().unwrap().into_iter().map(|key| (key.clone(), storage.read(&key).unwrap())).collect()
    }
}

pub struct Window {
    driver: Driver,
    pub desk: Desk,
}

impl Deref for Window {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.driver
    }
}

impl DerefMut for Window {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.driver
    }
}

impl Window {
    /// The editor, on a blank board with a road across it.
    pub fn with_road() -> Window {
        let mut window = Desk::default().open(Launch::Editor);
        window.tap_cells(Device::Mouse, &[[1, 0], [1, 5], [5, 5], [5, 11]]);
        window
    }

    /// Where a cell is, going by where the board says that its cursor is.
    pub fn cell(&self, [row, col]: [u32; 2]) -> Vec2 {
        let cursor = self.nodes().iter().find(|node| node.role == Role::Cursor).expect("a cursor");
        let mut numbers = cursor.label.split([' ', ',', ':']).filter_map(|word| word.parse::<f32>().ok());
        let (down, across) = (row as f32 - numbers.next().unwrap(), col as f32 - numbers.next().unwrap());
        cursor.rect.center() + vec2(across, down) * cursor.rect.w
    }

    pub fn tap_cells(&mut self, device: Device, cells: &[[u32; 2]]) {
        for &cell in cells {
            let at = self.cell(cell);
            self.tap_at(device, at);
        }
    }

    pub fn press(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
        let arrived = self.desk.inbox.take();
        self.frame(arrived);
    }

    /// Replaces a field's text, a key at a time.
    pub fn fill(&mut self, label: &str, text: &str) {
        self.click(label);
        (0..self.control(label).value.chars().count()).for_each(|_| self.key(Key::Backspace));
        self.type_text(text);
    }

    /// The level as it stands, by way of the draft.
    pub fn level(&mut self) -> Json {
        self.wait(0.3);
        let draft = self.desk.stored()["draft"].clone().unwrap();
        parse("draft", &draft).unwrap().get("level").unwrap().clone()
    }

    /// One value of it, as JSON.
    pub fn value(&mut self, path: &str) -> String {
        self.level().at(path).map_or("missing".into(), Json::to_string)
    }
}
