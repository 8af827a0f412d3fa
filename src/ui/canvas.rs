//! The shapes of one frame, back to front, for the shell to paint.

use std::rc::Rc;

use super::geometry::{Rect, Vec2, vec2};
use super::text::TextStyle;
use super::theme::Color;
use crate::art::{Picture, Sprite, Weight};

/// Where something is drawn, and how it is turned and stretched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Where its own origin goes.
    pub origin: Vec2,
    /// Where one pixel to its right goes, from there.
    pub right: Vec2,
    /// Where one pixel below it goes, from there.
    pub down: Vec2,
}

impl Pose {
    /// Upright, at its own size.
    #[inline(always)]
    pub fn at(origin: Vec2) -> Pose {
        Pose { origin, right: vec2(1.0, 0.0), down: vec2(0.0, 1.0) }
    }

    /// Stretched along its own axes. A negative factor mirrors it.
    #[inline(always)]
    pub fn scaled(self, x: f32, y: f32) -> Pose {
        Pose { right: self.right * x, down: self.down * y, ..self }
    }

    /// Turned so that its right points along `heading`, which has length 1.
    pub fn facing(self, heading: Vec2) -> Pose {
        Pose { right: self.offset(heading), down: self.offset(heading.across()), ..self }
    }

    /// Moved along its own axes.
    pub fn shifted(self, by: Vec2) -> Pose {
        Pose { origin: self.origin + self.offset(by), ..self }
    }

    /// An offset along its own axes, on the screen.
    #[inline(always)]
    pub fn offset(self, by: Vec2) -> Vec2 {
        self.right * by.x + self.down * by.y
    }
}

/// One thing to paint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    /// Where.
    pub pose: Pose,
    /// Its color, or the tint of a picture.
    pub color: Color,
    /// What.
    pub form: Form,
}

/// The kinds of [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Form {
    /// A box around the origin with `half` its size and round corners: also a disc, a ring or a line.
    Slab { half: Vec2, radius: f32, edge: Edge },
    /// A picture at `zoom` pixels to its unit, mixed with `flash` / 255 of white.
    Sprite { sprite: Sprite, zoom: f32, flash: u8 },
    /// A line of [`Canvas::letters`], starting on its baseline at the origin.
    Text { start: u32, end: u32, size: f32, weight: Weight },
    /// Confines the shapes that follow.
    Clip(Rect),
}

/// How a slab's outline is treated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    /// Filled, with a sharp edge.
    Crisp,
    /// Only a band of this width inside the edge.
    Band(f32),
    /// Filled, fading over this distance on either side of the edge.
    Soft(f32),
}

/// A list of shapes.
#[derive(Clone, Debug, Default)]
pub struct Canvas {
    /// What lies behind everything.
    pub background: Color,
    /// What lies behind `shapes`. The shell keeps a picture of it for as long as it is the same list.
    pub backdrop: Option<Rc<[Shape]>>,
    /// Back to front.
    pub shapes: Vec<Shape>,
    /// The text of every [`Form::Text`].
    pub letters: String,
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: f32,
}

impl Canvas {
    /// Adds shapes that seldom change. If they come first, they become the backdrop.
    pub fn lay(&mut self, shapes: &Rc<[Shape]>) {
        if self.shapes.is_empty() && self.backdrop.as_ref().is_none_or(|laid| Rc::ptr_eq(laid, shapes)) {
            self.backdrop = Some(shapes.clone());
        } else {
            self.shapes.extend_from_slice(shapes);
        }
    }

    /// Adds a slab in any pose.
    pub fn slab(&mut self, pose: Pose, half: Vec2, radius: f32, edge: Edge, color: Color) {
        // `f32::min` is a library call in wasm.
        let most = if half.x < half.y { half.x } else { half.y };
        let radius = if radius < most { radius } else { most };
        self.shapes.push(Shape { pose, color, form: Form::Slab { half, radius, edge } });
    }

    /// The nearest edge of a device pixel. Still things are put there so that they are sharp.
    pub fn snap(&self, length: f32) -> f32 {
        (length * self.pixel_ratio).round() / self.pixel_ratio
    }

    /// The nearest corner of a device pixel.
    pub fn snapped(&self, point: Vec2) -> Vec2 {
        vec2(self.snap(point.x), self.snap(point.y))
    }

    fn upright(&mut self, rect: Rect, radius: f32, edge: Edge, color: Color) {
        let from = self.snapped(rect.at(0.0, 0.0));
        let half = (self.snapped(rect.at(1.0, 1.0)) - from) * 0.5;
        self.slab(Pose::at(from + half), half, radius, edge, color);
    }

    /// Fills a box with round corners.
    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.upright(rect, radius, Edge::Crisp, color);
    }

    /// Outlines a box, on the inside of its edge.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.upright(rect, radius, Edge::Band(self.snap(width)), color);
    }

    /// A blurred box, for shadows and light.
    pub fn glow(&mut self, rect: Rect, radius: f32, blur: f32, color: Color) {
        self.upright(rect, radius, Edge::Soft(blur), color);
    }

    /// Fills a circle.
    pub fn disc(&mut self, center: Vec2, radius: f32, color: Color) {
        self.slab(Pose::at(center), vec2(radius, radius), radius, Edge::Crisp, color);
    }

    /// Outlines a circle, on the inside of its edge.
    pub fn ring(&mut self, center: Vec2, radius: f32, width: f32, color: Color) {
        self.slab(Pose::at(center), vec2(radius, radius), radius, Edge::Band(width), color);
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let (pose, radius) = (Pose::at(from.lerp(to, 0.5)).facing((to - from).unit()), width / 2.0);
        self.slab(pose, vec2((to - from).length() / 2.0 + radius, radius), radius, Edge::Crisp, color);
    }

    /// A picture, or a part of one, at `zoom` pixels to its unit.
    pub fn sprite(&mut self, sprite: Sprite, pose: Pose, zoom: f32, tint: Color) {
        self.shapes.push(Shape { pose, color: tint, form: Form::Sprite { sprite, zoom, flash: 0 } });
    }

    /// A still picture with its anchor at `origin`.
    pub fn picture(&mut self, picture: Picture, origin: Vec2, zoom: f32, tint: Color) {
        self.sprite(picture.into(), Pose::at(self.snapped(origin)), zoom, tint);
    }

    /// A picture as large as fits in `rect`, centered there.
    pub fn fit(&mut self, picture: Picture, rect: Rect, tint: Color) {
        let [left, top, right, bottom] = picture.bounds();
        let zoom = (rect.w / (right - left)).min(rect.h / (bottom - top)).max(0.01);
        self.picture(picture, rect.center() - vec2(left + right, top + bottom) * (zoom / 2.0), zoom, tint);
    }

    /// An icon in a square of `size`. A white one takes `ink`, and any other picture keeps its colors.
    pub fn icon(&mut self, icon: Picture, center: Vec2, size: f32, ink: Color) {
        match icon.is_white() {
            true => self.picture(icon, center, size / 24.0, ink),
            false => self.fit(icon, Rect::around(center, size, size), Color::WHITE),
        }
    }

    /// One line of text that starts at `left`, with its capitals centered on that height.
    pub fn text(&mut self, left: Vec2, style: TextStyle, text: &str) {
        let start = self.letters.len() as u32;
        self.letters.push_str(text);
        let form =
            Form::Text { start, end: self.letters.len() as u32, size: style.size, weight: style.weight };
        self.shapes.push(Shape {
            pose: Pose::at(vec2(left.x, left.y + style.cap_height() / 2.0)),
            color: style.color,
            form,
        });
    }

    /// One line of text centered on a point.
    pub fn label(&mut self, center: Vec2, style: TextStyle, text: &str) {
        self.text(vec2(center.x - style.width(text) / 2.0, center.y), style, text);
    }

    pub(super) fn clip(&mut self, rect: Rect) {
        self.shapes.push(Shape {
            pose: Pose::at(Vec2::default()),
            color: Color::WHITE,
            form: Form::Clip(rect),
        });
    }
}
