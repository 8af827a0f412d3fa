//! What the layouts of the play screen and the editor have in common.

use super::action::Action;
use crate::ui::Screen;

/// The space between a bar's edge and its controls.
pub const SEAM: f32 = 6.0;

/// Whether the window can hold a board with all of its panels open, at the player's text size.
pub fn is_large(ui: &Screen<Action>) -> bool {
    ui.window.w >= 640.0 + 260.0 * ui.text_scale && ui.window.h >= 400.0 + 160.0 * ui.text_scale
}
