//! Plays the game as a person would, with no window: by label, through real pointer and key inputs.

use std::cell::RefCell;
use std::rc::Rc;

use onepad::app::{Action, App, Host, Launch, Stimulus};
use onepad::content::{BuiltIn, Difficulty, Playable};
use onepad::run::{Micros, Run, SECOND};
use onepad::store::{MemoryStorage, Storage};
use onepad::ui::{Device, Input, Key, Motion, Node, Role, Vec2, Viewport, vec2};

/// A fiftieth of a second, so that five frames make a step exactly.
pub const FRAME: Micros = SECOND / 50;
pub const FINGER: Device = Device::Touch(0);

/// A desktop that only takes notes. Its clones share everything, as two windows would.
#[derive(Clone, Default)]
pub struct Platform {
    pub storage: MemoryStorage,
    /// Why writing fails, while it does.
    pub write_failure: Rc<RefCell<Option<String>>>,
    /// The name and text of each file handed to the player.
    pub exports: Rc<RefCell<Vec<(String, String)>>>,
    pub prefers_reduced_motion: bool,
}

impl Host for Platform {
    fn is_browser(&self) -> bool {
        false
    }

    fn storage(&self) -> Box<dyn Storage> {
        Box::new(self.clone())
    }

    fn unix_millis(&self) -> u64 {
        1_800_000_000_000
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.prefers_reduced_motion
    }

    fn open_file(&mut self, _path: &str) {}

    fn export(&mut self, name: &str, text: &str) -> Result<String, String> {
        self.exports.borrow_mut().push((name.into(), text.into()));
        Ok(format!("Saved {name}."))
    }

    fn set_full_screen(&mut self, _full: bool) {}
}

impl Storage for Platform {
    fn keys(&self) -> Result<Vec<String>, String> {
        self.storage.keys()
    }

    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.storage.read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.write_failure.borrow().clone().map_or_else(|| self.storage.write(key, text), Err)
    }

    fn remove(&mut self, key: &str, new_key: Option<&str>) -> Result<(), String> {
        self.storage.remove(key, new_key)
    }
}

/// One window of the game. Every input takes one frame, in which no time passes.
pub struct Driver {
    pub app: App,
    pub platform: Platform,
    pub viewport: Viewport,
    pub now: Micros,
    /// The name of every effect played so far.
    pub heard: Vec<&'static str>,
    /// Everything handed to a screen reader so far.
    pub said: Vec<String>,
}

impl Driver {
    pub fn launch(platform: &Platform, launch: Launch) -> Driver {
        let viewport = Viewport { size: vec2(1280.0, 720.0), pixel_ratio: 1.0 };
        let app = App::new(Box::new(platform.clone()), viewport, launch);
        let mut driver =
            Driver { app, platform: platform.clone(), viewport, now: 0, heard: Vec::new(), said: Vec::new() };
        driver.frame(Vec::new());
        driver
    }

    pub fn title() -> Driver {
        Driver::launch(&Platform::default(), Launch::Title)
    }

    pub fn built_in(id: &str) -> Driver {
        let level = BuiltIn::find(id).expect("a built-in level");
        Driver::launch(&Platform::default(), Launch::BuiltIn(level, Difficulty::Normal))
    }

    /// Opens the text of a level or a replay.
    pub fn file(text: &str) -> Driver {
        let playable =
            Playable::read("test.json", text, text.len()).unwrap_or_else(|error| panic!("{error}"));
        Driver::launch(&Platform::default(), Launch::File(Box::new(playable), Difficulty::Normal))
    }

    pub fn frame(&mut self, stimuli: Vec<Stimulus>) {
        let before: Vec<_> = self.live().iter().map(|node| node.id).collect();
        self.app.frame(self.now, self.viewport, stimuli);
        self.heard.extend(self.app.audio().effects.iter().map(|sound| sound.name()));
        let fresh = self.live().into_iter().filter(|node| !before.contains(&node.id));
        let fresh: Vec<String> = fresh.map(|node| node.label.clone()).collect();
        self.said.extend(fresh);
    }

    pub fn send(&mut self, stimulus: Stimulus) {
        self.frame(vec![stimulus]);
    }

    pub fn input(&mut self, input: Input) {
        self.send(Stimulus::Input(input));
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.viewport.size = vec2(width, height);
        self.frame(Vec::new());
    }

    /// One frame that comes `micros` after the last.
    pub fn skip(&mut self, micros: Micros) {
        self.now += micros;
        self.frame(Vec::new());
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * 50.0).round() as u32).for_each(|_| self.skip(FRAME));
    }

    /// Lets time pass, a step's worth at a time, until `done`.
    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&Driver) -> bool) {
        for _ in 0..20_000 {
            if done(self) {
                return;
            }
            self.skip(SECOND / 10);
        }
        panic!("it never happened; the screen has {:#?}", self.texts());
    }

    pub fn drop_file(&mut self, name: &str, text: &str) {
        self.send(Stimulus::File(Ok((name.into(), text.into(), text.len()))));
    }

    pub fn key(&mut self, key: Key) {
        self.input(Input::Key(key));
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| self.key(Key::Char(letter)));
    }

    pub fn pointer(&mut self, device: Device, motion: Motion, at: Vec2) {
        self.input(Input::Pointer(device, motion, at));
    }

    /// A press and release at a point. A mouse moves there first.
    pub fn tap_at(&mut self, device: Device, at: Vec2) {
        if !matches!(device, Device::Touch(_)) {
            self.pointer(Device::Mouse, Motion::Move, at);
        }
        self.pointer(device, Motion::Down, at);
        self.pointer(device, Motion::Up, at);
    }

    /// A press, a move in four parts, and a release.
    pub fn drag(&mut self, device: Device, from: Vec2, to: Vec2) {
        self.pointer(device, Motion::Down, from);
        (1..=4).for_each(|part| self.pointer(device, Motion::Move, from.lerp(to, part as f32 / 4.0)));
        self.pointer(device, Motion::Up, to);
    }

    /// Turns the wheel until the control's middle is in view, and returns that point.
    #[track_caller]
    pub fn reveal(&mut self, label: &str) -> Vec2 {
        let Node { rect, clip, .. } = *self.control(label);
        if !clip.contains(rect.center()) {
            self.input(Input::Wheel(clip.at(0.01, 0.5), rect.center().y - clip.center().y));
        }
        let node = self.control(label);
        assert!(node.visible().contains(node.rect.center()), "{label:?} cannot be scrolled into view");
        node.rect.center()
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let at = self.reveal(label);
        self.tap_at(Device::Mouse, at);
    }

    #[track_caller]
    pub fn tap(&mut self, label: &str) {
        let at = self.reveal(label);
        self.tap_at(FINGER, at);
    }

    #[track_caller]
    pub fn tab_to(&mut self, label: &str) {
        let id = self.control(label).id;
        for _ in 0..=self.front().len() {
            if self.app.ui().focus() == Some(id) {
                return;
            }
            self.key(Key::Tab);
        }
        panic!("Tab never reaches {label:?}");
    }

    /// Presses a control by keyboard alone.
    #[track_caller]
    pub fn enter(&mut self, label: &str) {
        self.tab_to(label);
        self.key(Key::Enter);
    }

    pub fn nodes(&self) -> &[Node<Action>] {
        &self.app.ui().screen().nodes
    }

    /// The nodes that take input: those of the top dialog, if there is one.
    pub fn front(&self) -> &[Node<Action>] {
        &self.nodes()[self.app.ui().screen().front()..]
    }

    fn is_live(&self, node: &Node<Action>) -> bool {
        node.parent.is_some_and(|parent| self.nodes()[parent].role == Role::Live)
    }

    fn live(&self) -> Vec<&Node<Action>> {
        self.nodes().iter().filter(|node| self.is_live(node)).collect()
    }

    /// The control in front with this label or, failing that, the first whose label starts with it.
    pub fn find(&self, label: &str) -> Option<&Node<Action>> {
        let controls = || self.front().iter().filter(|node| node.action.is_some());
        controls()
            .find(|node| node.label == label)
            .or_else(|| controls().find(|node| node.label.starts_with(label)))
    }

    #[track_caller]
    pub fn control(&self, label: &str) -> &Node<Action> {
        self.find(label).unwrap_or_else(|| panic!("no control {label:?} among {:#?}", self.texts()))
    }

    /// Why a control is unavailable, if it is.
    #[track_caller]
    pub fn reason(&self, label: &str) -> Option<&str> {
        Some(self.control(label)).filter(|node| node.unavailable).map(|node| node.description.as_str())
    }

    /// The label of what has the focus.
    pub fn focused(&self) -> &str {
        let focus = self.app.ui().focus();
        self.nodes().iter().find(|node| Some(node.id) == focus).map_or("", |node| &node.label)
    }

    /// The title of the top dialog.
    pub fn dialog(&self) -> Option<&str> {
        self.front().first().filter(|node| node.role == Role::Dialog).map(|node| node.label.as_str())
    }

    /// Every label in front, in reading order, without what is only spoken.
    pub fn texts(&self) -> Vec<&str> {
        let shown = self.front().iter().filter(|node| !node.label.is_empty() && !self.is_live(node));
        shown.map(|node| node.label.as_str()).collect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    /// Fails unless each of `texts` is the whole of a label.
    #[track_caller]
    pub fn expect(&self, texts: &[&str]) {
        let shown = self.texts();
        for text in texts {
            assert!(shown.contains(text), "no {text:?} among {shown:#?}");
        }
    }

    #[track_caller]
    pub fn run(&self) -> &Run {
        self.app.run().expect("a level is open")
    }
}
