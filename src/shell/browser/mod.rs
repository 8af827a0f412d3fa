//! The game in a web page.
//!
//! The binary runs twice. One copy plays the game on the page's thread, and the other paints its pictures
//! in a worker. So keys, clicks and screen readers never wait for the graphics, however slow those are.

mod bridge;
mod host;
mod page;
mod parcel;

use super::painter::Painter;
use crate::ui::Canvas;

/// Starts the copy that paints. `web/src/painter` turns its loop once for each picture.
pub fn open() {
    macroquad::Window::from_config(super::conf(None, Default::default()), async {
        bridge::report_panics();
        let (mut painter, mut canvas) = (Painter::new(), Canvas::default());
        loop {
            parcel::receive(&mut canvas);
            painter.paint(&canvas);
            macroquad::window::next_frame().await;
        }
    });
}
