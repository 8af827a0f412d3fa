//! Sleeps until there is input, on X11.
//!
//! miniquad's own wait asks for one event more than are queued, so a key or a click that came while a
//! frame was being drawn would do nothing until the next one. So its loop is kept turning, and a spare
//! frame waits here instead.

use std::ffi::{CStr, c_char, c_int, c_long, c_void};
use std::time::Duration;

use crate::ui::Viewport;

/// `RTLD_LAZY | RTLD_NOLOAD`: only a library that miniquad has already loaded.
const IF_LOADED: c_int = 1 | 4;
/// The most that input is held up while there is something else to watch for.
const NAP: Duration = Duration::from_millis(10);

unsafe extern "C" {
    fn dlopen(name: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
}

type CurrentDisplay = unsafe extern "C" fn() -> *mut c_void;
type Pending = unsafe extern "C" fn(*mut c_void) -> c_int;
type PeekEvent = unsafe extern "C" fn(*mut c_void, *mut [c_long; 24]) -> c_int;

pub struct Idler {
    display: *mut c_void,
    pending: Pending,
    peek: PeekEvent,
    /// The window's size when a still picture was last shown, if nothing has happened since.
    settled: Option<Viewport>,
}

fn function(library: &CStr, name: &CStr) -> Option<*mut c_void> {
    // SAFETY: both take C strings, and no library's code is run, because none is newly loaded.
    let address = unsafe {
        dlsym(Some(dlopen(library.as_ptr(), IF_LOADED)).filter(|library| !library.is_null())?, name.as_ptr())
    };
    (!address.is_null()).then_some(address)
}

impl Idler {
    /// For the open window, if it is on X11 with GLX.
    pub fn new() -> Option<Idler> {
        let current = function(c"libGL.so.1", c"glXGetCurrentDisplay")?;
        let (pending, peek) =
            (function(c"libX11.so.6", c"XPending")?, function(c"libX11.so.6", c"XPeekEvent")?);
        // SAFETY: these are the functions' signatures, and the first only reads this thread's context.
        let (display, pending, peek) = unsafe {
            (
                std::mem::transmute::<*mut c_void, CurrentDisplay>(current)(),
                std::mem::transmute::<*mut c_void, Pending>(pending),
                std::mem::transmute::<*mut c_void, PeekEvent>(peek),
            )
        };
        (!display.is_null()).then_some(Idler { display, pending, peek, settled: None })
    }

    /// Notes that the next picture may differ from the one on the screen.
    pub fn stir(&mut self) {
        self.settled = None;
    }

    /// Ends a frame that needs no other after it. If its picture is on the screen already, waits for input,
    /// or until `has_news` says so.
    pub fn rest(&mut self, viewport: Viewport, has_news: Option<&mut dyn FnMut() -> bool>) {
        if self.settled.replace(viewport) != Some(viewport) {
            return;
        }
        if let Some(has_news) = has_news {
            // SAFETY: the display is open for as long as frames come.
            while unsafe { (self.pending)(self.display) } == 0 && !has_news() {
                std::thread::sleep(NAP);
            }
        } else {
            // SAFETY: as above, and an `XEvent` is 24 longs.
            unsafe { (self.peek)(self.display, &mut [0; 24]) };
        }
        self.stir();
    }
}
