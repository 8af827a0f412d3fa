//! Draws towers: they turn to their targets and recoil.

use super::figure::{Stance, draw_figure, tint};
use super::{Scene, Shot, scatter};
use crate::art::badges;
use crate::sim::{Delivery, Spot, Tower};
use crate::ui::{Canvas, Color, Vec2, vec2};

const RECOIL_SECONDS: f32 = 0.25;
/// The share of the way to its target that a turret turns in a second.
const TURN_RATE: f32 = 28.0;

impl Scene {
    pub(super) fn draw_tower(&mut self, canvas: &mut Canvas, shot: Shot, tower: &Tower, elapsed: f32) {
        let (view, look) = (shot.view, &shot.level.tower_look(tower.tier).look);
        let at = canvas.snapped(view.point(tower.position));
        let mut stance = Stance::resting(tint(look));
        if let Some((_, spot, tick)) = tower.last_shot {
            // A projectile leaves during the step that fired it, and an instant shot at the end of it.
            let delivery = shot.level.rules.tier(tower.tier).weapon.as_ref().map(|weapon| weapon.delivery);
            let lead =
                if matches!(delivery, Some(Delivery::Homing(_) | Delivery::Lobbed(_))) { 0.1 } else { 0.0 };
            let age = shot.since(tick) + lead;
            let moving = shot.blend < 1.0 && !shot.calm;
            stance.recoil = if moving && age >= 0.0 { (1.0 - age / RECOIL_SECONDS).max(0.0) } else { 0.0 };
            stance.aim = self.turn(tower, spot, shot, if moving { elapsed * TURN_RATE } else { 1.0 });
        }
        let stunned = shot.game.now() < tower.stunned_until;
        if stunned {
            stance.tint = stance.tint.mixed(Color::hex(0x8fb4e6), 0.7);
        } else if !shot.calm {
            stance.phase = shot.since(0) * 0.6 + scatter(tower.id.0);
        }
        let spring = self.effects.spring(tower.id, shot);
        let pose =
            view.pose(at + vec2(0.0, -spring * 0.3 * view.cell)).scaled(1.0 - spring * 0.5, 1.0 + spring);
        draw_figure(canvas, look.picture, pose, view.art_zoom(), stance);
        if stunned {
            canvas.icon(
                badges::STUN,
                at - vec2(0.0, 0.5 * view.cell),
                (0.4 * view.cell).round(),
                Color::WHITE,
            );
        }
    }

    fn turn(&mut self, tower: &Tower, target: Spot, shot: Shot, share: f32) -> Vec2 {
        let wanted = (shot.view.screen(self.place(target)) - shot.view.point(tower.position)).unit();
        let index = tower.id.0 as usize;
        if self.headings.len() <= index {
            self.headings.resize(index + 1, vec2(1.0, 0.0));
        }
        self.headings[index] = self.headings[index].lerp(wanted, share.min(1.0));
        self.headings[index].unit()
    }
}
