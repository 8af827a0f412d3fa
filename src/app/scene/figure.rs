//! Draws a picture with its parts in motion.

use crate::art::{Motion, Picture};
use crate::content::Look;
use crate::ui::{Canvas, Color, Form, Pose, Shape, Vec2, vec2};

/// How a figure holds itself.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    /// Drives everything that repeats, in cycles.
    pub phase: f32,
    /// Where its weapon points, at length 1.
    pub aim: Vec2,
    /// From 1 just after a shot to 0 at rest.
    pub recoil: f32,
    pub tint: Color,
    /// How much white is mixed in, of 255.
    pub flash: u8,
}

impl Stance {
    /// At rest, in this tint.
    pub fn resting(tint: Color) -> Stance {
        Stance { phase: 0.0, aim: vec2(1.0, 0.0), recoil: 0.0, tint, flash: 0 }
    }
}

/// The tint that a level gives a kind.
pub fn tint(look: &Look) -> Color {
    let [red, green, blue] = look.tint;
    Color([red, green, blue, 255])
}

/// Draws `picture` in `pose`, rasterized at `zoom`.
pub fn draw_figure(canvas: &mut Canvas, picture: Picture, pose: Pose, zoom: f32, stance: Stance) {
    let Stance { phase, aim, recoil, tint, flash } = stance;
    let swing = Vec2::at_turn(phase).y;
    let rocked = |amount: f32| vec2(1.0, amount * swing).unit();
    for (sprite, part) in picture.parts() {
        let pivot = vec2(part.pivot[0], part.pivot[1]) * zoom;
        let joint = pose.shifted(pivot);
        let kick = vec2(-4.0 * zoom * recoil, 0.0);
        let swell = 1.0 + 0.25 * recoil;
        let moved = match part.motion {
            Motion::Still => joint,
            Motion::Turn => joint.facing(aim).shifted(kick),
            Motion::Face => joint.scaled(if aim.x < 0.0 { -1.0 } else { 1.0 }, 1.0).shifted(kick),
            Motion::Float => joint.shifted(vec2(0.0, 1.6 * zoom * swing)).scaled(swell, swell),
            Motion::Flicker => {
                joint.facing(rocked(0.06)).scaled(swell, swell + 0.08 * Vec2::at_turn(phase * 3.0).y)
            }
            Motion::Sway => joint.facing(rocked(0.07)),
            Motion::Step => joint.facing(rocked(0.55)),
            Motion::Counterstep => joint.facing(rocked(-0.55)),
            Motion::Flap => joint.scaled(1.0, 0.65 + 0.4 * swing),
        };
        let form = Form::Sprite { sprite, zoom, flash };
        canvas.shapes.push(Shape { pose: moved.shifted(pivot * -1.0), color: tint, form });
    }
}
