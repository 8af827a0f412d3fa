//! Calls to the page, and messages from it. `web/src/bridge.js` is the other half of this file.
//!
//! The page sends input itself, because miniquad's handlers trap Tab and F5 and miss Cmd.

use std::cell::{Cell, RefCell};

use crate::app::{Launch, Stimulus};
use crate::format::FileError;
use crate::ui::{Device, Id, Input, Key, Motion, Viewport, vec2};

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
    pub static INBOX: RefCell<Vec<Stimulus>> = RefCell::default();
    pub static VIEWPORT: Cell<Viewport> =
        const { Cell::new(Viewport { size: vec2(1.0, 1.0), pixel_ratio: 1.0 }) };
    pub static CALM: Cell<bool> = const { Cell::new(false) };
}

/// What the page last wrote after calling `onepad_text`.
pub fn take_bytes() -> Vec<u8> {
    TEXT.take()
}

fn take_text() -> String {
    String::from_utf8(take_bytes()).unwrap_or_default()
}

/// A service's number, and its text. A negative number means that it failed, and the text says why.
pub fn call(name: &str, a: &str, b: &str) -> Result<(f64, String), String> {
    // SAFETY: the page only reads these three ranges, and only during the call.
    let number = unsafe { onepad_call(name.as_ptr(), name.len(), a.as_ptr(), a.len(), b.as_ptr(), b.len()) };
    if number < 0.0 { Err(take_text()) } else { Ok((number, take_text())) }
}

pub fn ask(name: &str) -> f64 {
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

/// Has the page explain a panic. miniquad's own hook only logs.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| _ = call("panic", &panic.to_string(), "")));
}
