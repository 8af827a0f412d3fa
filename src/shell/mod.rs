//! The frame loops, and everything that touches a platform. It knows nothing of the rules.

mod atlas;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod painter;
mod quads;
#[cfg(not(no_alsa))]
mod speaker;

#[cfg(target_arch = "wasm32")]
pub use browser::open;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{Folder, open};

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad;

use crate::app::{App, Stimulus};
use crate::run::Micros;
use crate::ui::Viewport;

/// The part of the main loop that differs between the desktop and the browser.
trait Platform {
    /// How long a frame may first spend on slices of what the player waits for.
    const WORK_BEFORE_A_FRAME: Micros = 0;

    fn now(&self) -> Micros;
    fn viewport(&self) -> Viewport;
    /// What has come in since the last frame, in order.
    fn stimuli(&mut self) -> Vec<Stimulus>;
    /// Whether this frame will go unseen.
    fn skips_picture(&self) -> bool {
        false
    }
    /// Shows the frame and plays its sound. Tells whether it needs another frame.
    fn present(&mut self, app: &App) -> bool;
}

/// One turn of the main loop. Tells whether something is moving; if not, the loop sleeps until there is
/// input.
fn frame<P: Platform>(app: &mut App, platform: &mut P) -> bool {
    let (stimuli, until) = (platform.stimuli(), platform.now() + P::WORK_BEFORE_A_FRAME);
    // Input goes first, or it could meet a screen that the player has not seen.
    let may_work = |app: &App| stimuli.is_empty() && app.is_working();
    while may_work(app) && platform.now() < until {
        app.work(platform.now());
    }
    if may_work(app) && platform.skips_picture() {
        app.work(platform.now());
    } else {
        app.frame(platform.now(), platform.viewport(), stimuli);
    }
    platform.present(app) | app.is_animating()
}

/// Every field is spelled out, because the defaults would add miniquad's logo to the download.
fn conf(icon: Option<miniquad::conf::Icon>, platform: miniquad::conf::Platform) -> Conf {
    let window = miniquad::conf::Conf {
        window_title: "One Pad Defense".into(),
        window_width: 1280,
        window_height: 720,
        // In a browser each picture comes with its size in device pixels.
        high_dpi: cfg!(not(target_arch = "wasm32")),
        fullscreen: false,
        sample_count: 1,
        window_resizable: true,
        icon,
        platform: miniquad::conf::Platform { blocking_event_loop: true, ..platform },
    };
    let on = true;
    let triggers = UpdateTrigger {
        key_down: on,
        mouse_down: on,
        mouse_up: on,
        mouse_motion: on,
        mouse_wheel: on,
        touch: on,
        specific_key: None,
    };
    Conf {
        miniquad_conf: window,
        update_on: Some(triggers),
        // The painter has buffers of its own.
        draw_call_vertex_capacity: 8,
        draw_call_index_capacity: 8,
        default_filter_mode: miniquad::FilterMode::Linear,
    }
}
