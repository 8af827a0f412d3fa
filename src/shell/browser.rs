//! The game in a web page. `web/src/bridge.js` is the other half of this file.
//!
//! The page sends input itself, because miniquad's handlers trap Tab and F5 and miss Cmd.

use std::cell::{Cell, RefCell};

use super::Platform;
use super::painter::Painter;
use super::speaker::Speaker;
use crate::app::{App, Host, Launch, Stimulus};
use crate::format::FileError;
use crate::run::{Micros, SECOND};
use crate::store::Storage;
use crate::ui::{Device, Id, Input, Key, Mirror, Motion, Viewport, vec2};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Calls the page's service of that name with two texts. Its answer is left in `TEXT`.
    fn onepad_call(
        name: *const u8,
        name_size: usize,
        a: *const u8,
        a_size: usize,
        b: *const u8,
        b_size: usize,
    ) -> f64;
}

thread_local! {
    static TEXT: RefCell<Vec<u8>> = RefCell::default();
    static INBOX: RefCell<Vec<Stimulus>> = RefCell::default();
    static VIEWPORT: Cell<Viewport> =
        const { Cell::new(Viewport { size: vec2(1.0, 1.0), pixel_ratio: 1.0 }) };
    static CALM: Cell<bool> = const { Cell::new(false) };
}

fn take_text() -> String {
    String::from_utf8(TEXT.take()).unwrap_or_default()
}

/// A service's number, and its text. A negative number means that it failed, and the text says why.
fn call(name: &str, a: &str, b: &str) -> Result<(f64, String), String> {
    // SAFETY: the page only reads these three ranges, and only during the call.
    let number = unsafe { onepad_call(name.as_ptr(), name.len(), a.as_ptr(), a.len(), b.as_ptr(), b.len()) };
    if number < 0.0 { Err(take_text()) } else { Ok((number, take_text())) }
}

fn ask(name: &str) -> f64 {
    call(name, "", "").map_or(0.0, |answer| answer.0)
}

/// Makes room for the text of the next answer or message, and returns where the page should write it.
#[unsafe(no_mangle)]
extern "C" fn onepad_text(size: usize) -> *mut u8 {
    TEXT.with_borrow_mut(|text| {
        *text = vec![0; size];
        text.as_mut_ptr()
    })
}

/// Takes a message from the page. The kinds are those of `Message` in `bridge.js`.
#[unsafe(no_mangle)]
extern "C" fn onepad_send(kind: u32, number: u32, x: f32, y: f32, z: f32) {
    let (text, at) = (take_text(), vec2(x, y));
    let device =
        [Device::Mouse, Device::Secondary].get(number as usize).copied().unwrap_or(Device::Touch(number));
    let stimulus = match kind {
        0..=2 => Stimulus::Input(Input::Pointer(
            device,
            [Motion::Down, Motion::Move, Motion::Up][kind as usize],
            at,
        )),
        3 => Stimulus::Input(Input::Wheel(at, z)),
        4 => Stimulus::Input(Input::Key(key(number))),
        5 => Stimulus::Input(Input::Release),
        6 => Stimulus::Input(Input::Press(Id(number))),
        7 => Stimulus::Input(Input::Focus(Id(number), z > 0.0)),
        8 => Stimulus::Input(Input::Set(Id(number), z)),
        9 => Stimulus::Input(Input::Edit(Id(number), text)),
        10 => Stimulus::Hidden,
        11 => Stimulus::Shown,
        12 => Stimulus::StorageChanged,
        13 => Stimulus::Launch(Launch::Link(text)),
        14 => {
            let (name, contents) = text.split_once('\0').unwrap_or_default();
            Stimulus::File(Ok((name.into(), contents.into(), number as usize)))
        }
        16 => Stimulus::Shared(if number > 0 { Ok(text) } else { Err(FileError::whole("link", text)) }),
        17 => Stimulus::LinkMade(text),
        _ => {
            CALM.set(number > 0);
            return VIEWPORT.set(Viewport { size: at, pixel_ratio: z });
        }
    };
    INBOX.with_borrow_mut(|inbox| inbox.push(stimulus));
}

/// A character's code, or below that an index into `NAMED_KEYS` in `input.js`.
fn key(code: u32) -> Key {
    use Key::*;
    let named = [Enter, Escape, Left, Right, Up, Down, PageUp, PageDown, Home, End, Backspace, Undo, Redo];
    named.get(code as usize).copied().unwrap_or(Char(char::from_u32(code).unwrap_or(' ')))
}

/// How far the page's hidden words, such as the time, may lag behind a moving game. Each change
/// costs the browser a layout, which is more than the game's own frame.
const MIRROR_LAG: Micros = SECOND / 2;

#[derive(Default)]
struct Page {
    mirror: Mirror,
    mirror_due: Micros,
    speaker: Option<Speaker>,
    title: String,
}

impl Platform for Page {
    fn now(&self) -> Micros {
        (ask("now") * 1000.0) as Micros
    }

    fn viewport(&self) -> Viewport {
        VIEWPORT.get()
    }

    fn stimuli(&mut self) -> Vec<Stimulus> {
        let stimuli = INBOX.take();
        if !stimuli.is_empty() {
            self.mirror_due = 0;
        }
        // A browser refuses sound, with a warning, until the player has done something.
        if self.speaker.is_none() && !stimuli.is_empty() && ask("activated") > 0.0 {
            self.speaker = Some(Speaker::new());
        }
        stimuli
    }

    fn present(&mut self, app: &App) -> bool {
        let now = self.now();
        let may_lag = app.is_animating() && !app.is_traced();
        if now >= self.mirror_due || !may_lag || !self.mirror.is_in_place(app.ui()) {
            self.mirror_due = now + MIRROR_LAG;
            self.mirror.changes(app.ui()).into_iter().for_each(|changes| _ = call("mirror", &changes, ""));
        }
        if self.title != app.place_name() {
            self.title = app.place_name().into();
            _ = call("title", &self.title, "");
        }
        self.speaker.as_mut().is_some_and(|speaker| speaker.update(app.audio(), now as f64 / SECOND as f64))
    }
}

struct Browser;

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

/// Starts the game on the page's canvas.
pub fn open() {
    macroquad::Window::from_config(super::conf(None, Default::default()), async {
        // miniquad's own hook only logs.
        std::panic::set_hook(Box::new(|panic| _ = call("panic", &panic.to_string(), "")));
        let (mut page, mut painter) = (Page::default(), Painter::new());
        let mut app = App::new(Box::new(Browser), page.viewport(), Launch::Title);
        loop {
            super::frame(&mut app, &mut page, &mut painter);
            macroquad::window::next_frame().await;
        }
    });
}
