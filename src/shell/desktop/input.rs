//! Turns miniquad's events into the interface's inputs.

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

use crate::app::Stimulus;
use crate::ui::{Device, Input, Key, Motion, Vec2, vec2};

/// What miniquad reports for one notch of the wheel.
const NOTCH: f32 = if cfg!(target_os = "windows") {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};
const PIXELS_PER_NOTCH: f32 = 80.0;

pub struct Collector {
    pub stimuli: Vec<Stimulus>,
    pub pixel_ratio: f32,
}

impl Collector {
    fn push(&mut self, input: Input) {
        self.stimuli.push(Stimulus::Input(input));
    }

    fn point(&self, x: f32, y: f32) -> Vec2 {
        vec2(x, y) * (1.0 / self.pixel_ratio)
    }

    fn button(&mut self, button: MouseButton, motion: Motion, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.push(Input::Pointer(Device::Mouse, motion, self.point(x, y))),
            MouseButton::Right => self.push(Input::Pointer(Device::Secondary, motion, self.point(x, y))),
            MouseButton::Middle | MouseButton::Unknown => {}
        }
    }
}

/// AltGr arrives as Ctrl and Alt together, and types characters.
fn is_command(mods: KeyMods) -> bool {
    mods.logo || mods.ctrl && !mods.alt
}

impl EventHandler for Collector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.button(MouseButton::Left, Motion::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, Motion::Down, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, Motion::Up, x, y);
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        let (x, mouse_y) = macroquad::input::mouse_position();
        self.push(Input::Wheel(vec2(x, mouse_y), -y / NOTCH * PIXELS_PER_NOTCH));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let motion = match phase {
            TouchPhase::Started => Motion::Down,
            TouchPhase::Moved => Motion::Move,
            TouchPhase::Ended => Motion::Up,
            TouchPhase::Cancelled => return self.push(Input::Release),
        };
        self.push(Input::Pointer(Device::Touch(id as u32), motion, self.point(x, y)));
    }

    fn char_event(&mut self, letter: char, mods: KeyMods, repeat: bool) {
        // macOS reports arrows and function keys as characters in this private block.
        let typed = !letter.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&letter);
        if typed && !repeat && !is_command(mods) {
            self.push(Input::Key(Key::Char(letter)));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        let key = match code {
            KeyCode::Tab if mods.alt => return,
            KeyCode::Tab if mods.shift => Key::BackTab,
            KeyCode::Tab => Key::Tab,
            KeyCode::Enter | KeyCode::KpEnter if !repeat => Key::Enter,
            KeyCode::Escape if !repeat => Key::Escape,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::Z if is_command(mods) && !mods.shift => Key::Undo,
            KeyCode::Y | KeyCode::Z if is_command(mods) => Key::Redo,
            KeyCode::V if is_command(mods) => {
                return self.push(Input::Paste(window::clipboard_get().unwrap_or_default()));
            }
            _ => return,
        };
        self.push(Input::Key(key));
    }

    /// miniquad reports losing the focus in the same way.
    fn window_minimized_event(&mut self) {
        self.stimuli.push(Stimulus::Hidden);
    }

    fn window_restored_event(&mut self) {
        self.stimuli.push(Stimulus::Shown);
    }
}
