//! Turns presses and moves into clicks, drags and pinches.

use super::geometry::{Vec2, bounded};
use super::input::{Device, Gesture, Motion, Signal};
use super::node::{Id, Role};
use super::state::Ui;

/// A press that strays further than this is a drag, and can no longer be a tap.
const MOUSE_SLOP: f32 = 6.0;
const FINGER_SLOP: f32 = 12.0;
/// The turn of the wheel, in pixels, that doubles the zoom.
const WHEEL_OCTAVE: f32 = 400.0;

/// A press in progress, which belongs to the node that it began on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grip {
    device: Device,
    target: Id,
    start: Vec2,
    latest: Vec2,
    dragging: bool,
    /// The other finger of a pinch.
    second: Option<(Device, Vec2)>,
}

impl Grip {
    fn has_strayed(&self, at: Vec2) -> bool {
        let slop = if matches!(self.device, Device::Touch(_)) { FINGER_SLOP } else { MOUSE_SLOP };
        (at - self.start).length() > slop
    }

    /// Moves one of its two fingers to `at`. Any other finger does nothing.
    fn pinch(&mut self, device: Device, at: Vec2) -> Option<Gesture> {
        let (second, other) = self.second.as_mut()?;
        let measure = |a: Vec2, b: Vec2| (a.lerp(b, 0.5), (a - b).length().max(FINGER_SLOP));
        let (from, old_spread) = measure(self.latest, *other);
        match device {
            _ if device == *second => *other = at,
            _ if device == self.device => self.latest = at,
            _ => return None,
        }
        let (to, spread) = measure(self.latest, *other);
        Some(Gesture::Zoom([from, to], spread / old_spread))
    }
}

impl<A: Copy + PartialEq> Ui<A> {
    /// Drops any press in progress, so that its release does nothing.
    pub fn release(&mut self) {
        (self.grip, self.screen.attention.held) = (None, None);
    }

    /// Whether the player is holding a slider.
    pub fn is_sliding(&self) -> bool {
        self.grip
            .and_then(|grip| self.screen.find(grip.target))
            .is_some_and(|index| self.screen.nodes[index].role == Role::Slider)
    }

    pub(super) fn is_dragging(&self) -> bool {
        self.grip.is_some_and(|grip| grip.dragging)
    }

    /// The topmost node at `point` that takes input, or that keeps it from what lies below.
    fn hit(&self, point: Vec2) -> Option<usize> {
        let nodes = &self.screen.nodes;
        let solid = |index: usize| {
            nodes[index].action.is_some() || matches!(nodes[index].role, Role::Scroll | Role::Region)
        };
        (self.screen.front()..nodes.len())
            .rfind(|&index| solid(index) && nodes[index].visible().contains(point))
    }

    pub(super) fn settle_hover(&mut self) -> bool {
        let hovered = self.mouse.and_then(|point| self.hit(point)).map(|index| self.screen.nodes[index].id);
        std::mem::replace(&mut self.screen.attention.hovered, hovered) != hovered
    }

    pub(super) fn wheel(&mut self, at: Vec2, pixels: f32) -> Option<Signal<A>> {
        let index = self.hit(at)?;
        let node = &self.screen.nodes[index];
        match self.scroll_around(index) {
            Some(_) if self.screen.attention.native => {}
            Some(scroll) => self.scroll_by(scroll, pixels),
            None if node.role == Role::Grid => {
                let factor = (-bounded(pixels, -WHEEL_OCTAVE, WHEEL_OCTAVE) / WHEEL_OCTAVE
                    * std::f32::consts::LN_2)
                    .exp();
                return Some(Signal::Gesture(node.action?, Gesture::Zoom([at, at], factor)));
            }
            None => {}
        }
        None
    }

    pub(super) fn point(&mut self, device: Device, motion: Motion, at: Vec2) -> Option<Signal<A>> {
        let touch = matches!(device, Device::Touch(_));
        if !touch && self.mouse != Some(at) {
            self.stop_explaining();
            self.keyboard &= self.hit(at).is_none_or(|index| self.screen.nodes[index].role != Role::Grid);
        }
        (self.mouse, self.screen.attention.touched) = ((!touch).then_some(at), touch);
        self.settle_hover();
        let held = self.grip.filter(|grip| matches!(grip.device, Device::Touch(_)) == touch);
        match (motion, held) {
            (Motion::Down, Some(grip)) if touch && grip.device != device => {
                self.grip = Some(Grip { dragging: true, second: grip.second.or(Some((device, at))), ..grip });
                None
            }
            (Motion::Down, _) => self.take_hold(device, at),
            (Motion::Move, Some(grip)) => self.drag(grip, device, at),
            (Motion::Up, Some(grip)) => self.let_go(grip, device, at),
            (_, None) => None,
        }
    }

    fn take_hold(&mut self, device: Device, at: Vec2) -> Option<Signal<A>> {
        self.release();
        self.stop_explaining();
        self.keyboard = false;
        let index = self.hit(at)?;
        let node = &self.screen.nodes[index];
        let (id, role, value) = (node.id, node.role, node.value_at(at));
        self.grip = Some(Grip { device, target: id, start: at, latest: at, dragging: false, second: None });
        if node.action.is_some() && node.is_focusable() && device != Device::Secondary {
            self.move_focus(Some(index), false);
            self.screen.attention.held = Some(id);
        }
        self.slide(index, value as f32).filter(|_| role == Role::Slider && device != Device::Secondary)
    }

    fn drag(&mut self, mut grip: Grip, device: Device, at: Vec2) -> Option<Signal<A>> {
        let index = self.screen.find(grip.target)?;
        let node = &self.screen.nodes[index];
        let (role, action, value) = (node.role, node.action, node.value_at(at));
        if grip.second.is_some() {
            let zoom = grip.pinch(device, at)?;
            self.grip = Some(grip);
            return Some(Signal::Gesture(action.filter(|_| role == Role::Grid)?, zoom));
        }
        if role == Role::Slider && grip.device != Device::Secondary {
            return self.slide(index, value as f32);
        }
        let touch = matches!(device, Device::Touch(_));
        if touch && device != grip.device || !grip.dragging && !grip.has_strayed(at) {
            return None;
        }
        let scroll = self.scroll_around(index).filter(|_| touch || role != Role::Button);
        self.grip = Some(Grip {
            latest: at,
            dragging: grip.dragging || role == Role::Grid || scroll.is_some(),
            ..grip
        });
        match scroll {
            Some(scroll) => {
                self.screen.attention.held = None;
                if !self.screen.attention.native {
                    self.scroll_by(scroll, grip.latest.y - at.y);
                }
                None
            }
            None if role == Role::Grid => {
                Some(Signal::Gesture(action?, Gesture::Drag(grip.device, [grip.latest, at], !grip.dragging)))
            }
            None => None,
        }
    }

    fn let_go(&mut self, grip: Grip, device: Device, at: Vec2) -> Option<Signal<A>> {
        match grip.second {
            Some((second, _)) if device == second => self.grip = Some(Grip { second: None, ..grip }),
            Some((second, latest)) if device == grip.device => {
                self.grip = Some(Grip { device: second, latest, second: None, ..grip });
            }
            None if device == grip.device => {
                self.release();
                let index = self
                    .hit(at)
                    .filter(|&index| self.screen.nodes[index].id == grip.target && !grip.dragging)?;
                let node = &self.screen.nodes[index];
                return match node.role {
                    Role::Grid | Role::Hotspot if !grip.has_strayed(at) => {
                        Some(Signal::Gesture(node.action?, Gesture::Tap(device, grip.start)))
                    }
                    Role::Button if device != Device::Secondary && !self.screen.attention.native => {
                        self.press(index)
                    }
                    _ => None,
                };
            }
            // With two buttons down, a browser reports only the last to come up.
            None if !matches!(device, Device::Touch(_)) => self.release(),
            _ => {}
        }
        None
    }
}
