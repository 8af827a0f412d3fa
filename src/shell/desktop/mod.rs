//! The game in a window.

mod folder;
mod host;
#[cfg(target_os = "linux")]
mod idle;
mod input;
#[cfg(not(no_alsa))]
mod sound;
mod watcher;

pub use folder::Folder;

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::conf::{Icon, LinuxBackend};
use macroquad::miniquad::{self, window};

use self::host::DesktopHost;
use self::input::Collector;
use self::watcher::Watcher;
use super::Platform;
use super::painter::Painter;
use crate::app::{App, Audio, Launch, Stimulus};
use crate::art::{Sprite, title};
use crate::run::{Micros, SECOND};
use crate::ui::{Viewport, vec2};

/// Keeps a display with no vertical sync from taking a whole core.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);

struct Desktop {
    started: Instant,
    last_frame: Instant,
    painter: Painter,
    subscriber: usize,
    /// Shared with the host, which adds the files that it opens.
    inbox: Rc<RefCell<Vec<Stimulus>>>,
    speaker: Option<Sender<Audio>>,
    #[cfg(target_os = "linux")]
    idler: Option<idle::Idler>,
    watcher: Watcher,
}

/// Opens the window on `launch`, and returns when it is closed.
pub fn open(launch: Launch) -> ExitCode {
    if let Err(cause) = find_display() {
        eprintln!("{}", no_window(cause));
        return ExitCode::FAILURE;
    }
    let linux_backend =
        if has_variable("DISPLAY") { LinuxBackend::X11Only } else { LinuxBackend::WaylandOnly };
    let platform = miniquad::conf::Platform { linux_backend, linux_wm_class: "onepad", ..Default::default() };
    let conf = super::conf(Some(Icon { small: icon(), medium: icon(), big: icon() }), platform);

    let kept: Rc<RefCell<Option<App>>> = Rc::default();
    let shared = kept.clone();
    macroquad::Window::from_config(conf, async move {
        let mut desktop = Desktop::new();
        let host = DesktopHost::new(desktop.inbox.clone());
        *shared.borrow_mut() = Some(App::new(Box::new(host), desktop.viewport(), launch));
        loop {
            if shared.borrow_mut().as_mut().is_some_and(|app| super::frame(app, &mut desktop)) {
                window::schedule_update();
            }
            macroquad::window::next_frame().await;
        }
    });
    // Closing the window ends the loop between frames, so the game is told here, and saves itself.
    kept.borrow_mut().iter_mut().for_each(App::close);
    ExitCode::SUCCESS
}

fn has_variable(name: &str) -> bool {
    std::env::var_os(name).is_some_and(|value| !value.is_empty())
}

/// miniquad panics when it cannot reach a display, so that panic becomes the same one line.
fn find_display() -> Result<(), &'static str> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let starting = panic.location().is_some_and(|at| at.file().contains("miniquad")) && !STARTED.get();
        if !starting {
            return usual(panic);
        }
        eprintln!(
            "{}",
            no_window(&format!(
                "the display cannot be used ({})",
                panic.payload_as_str().unwrap_or("unknown cause")
            ))
        );
        std::process::exit(1);
    }));
    if has_variable("DISPLAY") || has_variable("WAYLAND_DISPLAY") {
        Ok(())
    } else {
        Err("there is no display")
    }
}

thread_local! {
    static STARTED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

fn no_window(cause: &str) -> String {
    format!(
        "onepad: {cause}; `onepad --help` lists the commands that need no window, such as `onepad \
         simulate one-pad`"
    )
}

/// The emblem as a square of straight RGBA pixels.
fn icon<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt() as i32;
    let bitmap = Sprite::from(title::EMBLEM).rasterize(side as f32 / 64.0);
    let mut bytes = [0; BYTES];
    for (index, pixel) in (0..).zip(bytes.as_chunks_mut::<4>().0) {
        let (x, y) = (
            (index % side - side / 2 - bitmap.left) as usize,
            (index / side - side / 2 - bitmap.top) as usize,
        );
        if x < bitmap.width && y < bitmap.height {
            let [red, green, blue, alpha] = bitmap.pixels[y * bitmap.width + x];
            let straight = |channel: u8| (u32::from(channel) * 255 / u32::from(alpha.max(1))).min(255) as u8;
            *pixel = [straight(red), straight(green), straight(blue), alpha];
        }
    }
    bytes
}

impl Desktop {
    fn new() -> Desktop {
        STARTED.set(true);
        macroquad::input::simulate_mouse_with_touch(false);
        #[cfg(not(no_alsa))]
        let speaker = Some(sound::start());
        #[cfg(no_alsa)]
        let speaker = None;
        let now = Instant::now();
        Desktop {
            started: now,
            last_frame: now,
            painter: Painter::new(),
            subscriber: register_input_subscriber(),
            inbox: Rc::default(),
            speaker,
            #[cfg(target_os = "linux")]
            idler: idle::Idler::new(),
            watcher: Watcher::new(),
        }
    }

    /// Whether anything waits for the next frame, such as a change to the `followed` file.
    fn has_news(&mut self, followed: Option<&str>) -> bool {
        let mut inbox = self.inbox.borrow_mut();
        inbox.extend(followed.and_then(|path| self.watcher.look(path.as_ref())));
        !inbox.is_empty()
    }
}

impl Platform for Desktop {
    // At one slice a frame, the player would wait on the display more than on the work.
    const WORK_BEFORE_A_FRAME: Micros = SECOND / 50;

    fn now(&self) -> Micros {
        self.started.elapsed().as_micros() as Micros
    }

    fn viewport(&self) -> Viewport {
        let ((width, height), pixel_ratio) = (window::screen_size(), window::dpi_scale());
        Viewport { size: vec2(width, height) * (1.0 / pixel_ratio), pixel_ratio }
    }

    fn stimuli(&mut self) -> Vec<Stimulus> {
        // Polling would merge repeated keys, and report a click where the mouse went afterward.
        let mut collector = Collector { stimuli: self.inbox.take(), pixel_ratio: window::dpi_scale() };
        repeat_all_miniquad_input(&mut collector, self.subscriber);
        let dropped = macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path);
        collector.stimuli.extend(dropped.map(|path| host::read(&path)));
        if !collector.stimuli.is_empty() {
            self.watcher.note_activity();
        }
        #[cfg(target_os = "linux")]
        if let Some(idler) = self.idler.as_mut().filter(|_| !collector.stimuli.is_empty()) {
            idler.stir();
        }
        collector.stimuli
    }

    fn present(&mut self, app: &App) -> bool {
        self.painter.paint(&app.ui().screen().canvas);
        self.speaker.iter().for_each(|speaker| _ = speaker.send(app.audio().clone()));
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(self.last_frame.elapsed()));
        self.last_frame = Instant::now();
        let followed = app.followed_file();
        let busy = self.has_news(followed) || app.is_animating();
        #[cfg(target_os = "linux")]
        if let Some(mut idler) = self.idler.take() {
            if busy {
                idler.stir();
            } else {
                idler.rest(self.viewport(), followed.and(Some(&mut || self.has_news(followed))));
            }
            self.idler = Some(idler);
            return true;
        }
        if busy {
            self.watcher.note_activity();
        } else if followed.is_some() {
            std::thread::sleep(self.watcher.nap());
        }
        busy || followed.is_some()
    }
}
