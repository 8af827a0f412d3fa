//! Points and rectangles on the screen, in CSS pixels.

use std::ops::{Add, Mul, Sub};

/// A point or an offset, with y growing downward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Vec2 {
    /// Rightward.
    pub x: f32,
    /// Downward.
    pub y: f32,
}

/// Shorthand for a [`Vec2`].
pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    /// The offset of length 1 at `turns` of a full circle, clockwise from the right.
    pub fn at_turn(turns: f32) -> Vec2 {
        // A short series for an eighth of the angle, squared three times. The library's sine is
        // slower, and four kilobytes of the download.
        let angle = (turns - turns.floor() - 0.5) * (std::f32::consts::TAU / 8.0);
        let square = angle * angle;
        let eighth =
            vec2(1.0 - square * (0.5 - square / 24.0), angle * (1.0 - square * (1.0 / 6.0 - square / 120.0)));
        let doubled = |Vec2 { x, y }: Vec2| vec2(x * x - y * y, 2.0 * x * y);
        doubled(doubled(doubled(eighth))) * -1.0
    }

    /// Its length.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The dot product.
    #[inline(always)]
    pub fn dot(self, other: Vec2) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The same direction at length 1. A zero offset points right.
    pub fn unit(self) -> Vec2 {
        let length = self.length();
        if length > 0.0 { self * (1.0 / length) } else { vec2(1.0, 0.0) }
    }

    /// Turned a quarter clockwise.
    #[inline(always)]
    pub fn across(self) -> Vec2 {
        vec2(-self.y, self.x)
    }

    /// The point `share` of the way to `other`.
    pub fn lerp(self, other: Vec2, share: f32) -> Vec2 {
        self + (other - self) * share
    }
}

impl Add for Vec2 {
    type Output = Vec2;

    #[inline(always)]
    fn add(self, other: Vec2) -> Vec2 {
        vec2(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Vec2;

    #[inline(always)]
    fn sub(self, other: Vec2) -> Vec2 {
        vec2(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Vec2;

    #[inline(always)]
    fn mul(self, factor: f32) -> Vec2 {
        vec2(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub w: f32,
    /// The height.
    pub h: f32,
}

impl Rect {
    /// From its top left corner and its size.
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Rect {
        Rect { x, y, w, h }
    }

    /// From its center and its size.
    pub fn around(center: Vec2, w: f32, h: f32) -> Rect {
        Rect::new(center.x - w / 2.0, center.y - h / 2.0, w, h)
    }

    /// The right edge.
    pub fn right(self) -> f32 {
        self.x + self.w
    }

    /// The bottom edge.
    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// The middle.
    pub fn center(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point at these shares of its width and height.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        vec2(self.x + self.w * across, self.y + self.h * down)
    }

    /// Whether `point` is inside.
    pub fn contains(self, point: Vec2) -> bool {
        self.x <= point.x && point.x < self.right() && self.y <= point.y && point.y < self.bottom()
    }

    /// Smaller by `margin` on every side, or larger if that is negative.
    pub fn inset(self, margin: f32) -> Rect {
        self.inset_by(margin, margin)
    }

    /// Smaller by `x` at the left and right, and by `y` at the top and bottom.
    pub fn inset_by(self, x: f32, y: f32) -> Rect {
        Rect::new(self.x + x, self.y + y, self.w - 2.0 * x, self.h - 2.0 * y)
    }

    /// Moved by this much.
    pub fn moved(self, x: f32, y: f32) -> Rect {
        Rect { x: self.x + x, y: self.y + y, ..self }
    }

    /// The part that it shares with `other`, which may be empty.
    pub fn within(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Rect::new(
            x,
            y,
            (self.right().min(other.right()) - x).max(0.0),
            (self.bottom().min(other.bottom()) - y).max(0.0),
        )
    }

    /// Whether it has no area.
    pub fn is_empty(self) -> bool {
        self.w <= 0.0 || self.h <= 0.0
    }

    /// Takes a strip off the top, and returns it.
    pub fn cut_top(&mut self, h: f32) -> Rect {
        let strip = Rect { h, ..*self };
        (self.y, self.h) = (self.y + h, self.h - h);
        strip
    }

    /// Takes a strip off the bottom, and returns it.
    pub fn cut_bottom(&mut self, h: f32) -> Rect {
        self.h -= h;
        Rect { y: self.bottom(), h, ..*self }
    }

    /// Takes a strip off the left, and returns it.
    pub fn cut_left(&mut self, w: f32) -> Rect {
        let strip = Rect { w, ..*self };
        (self.x, self.w) = (self.x + w, self.w - w);
        strip
    }

    /// Takes a strip off the right, and returns it.
    pub fn cut_right(&mut self, w: f32) -> Rect {
        self.w -= w;
        Rect { x: self.right(), w, ..*self }
    }
}

/// `value`, kept within `least..=most`. `f32::clamp` panics on crossed bounds, which a tiny window
/// can give, and its panic message would add float formatting to the download.
pub fn bounded(value: f32, least: f32, most: f32) -> f32 {
    value.min(most).max(least)
}
