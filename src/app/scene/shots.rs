//! Draws projectiles in flight.

use super::enemies::ALTITUDE;
use super::view::world;
use super::{Scene, Shot};
use crate::content::ShotLook;
use crate::sim::Delivery;
use crate::ui::{Canvas, Color, Edge, Pose, Vec2, vec2};

/// How far above its plot a tower's shots leave from, in units of the art.
pub(super) const MUZZLE: f32 = 16.0;

impl Scene {
    pub(super) fn draw_projectiles(&self, canvas: &mut Canvas, shot: Shot) {
        let (view, unit) = (shot.view, shot.view.art_unit());
        for projectile in
            shot.game.projectiles().iter().filter(|projectile| !projectile.landed || shot.blend < 1.0)
        {
            let [origin, previous, position, goal] =
                [projectile.origin, projectile.previous, projectile.position, projectile.goal]
                    .map(|point| view.screen(world(point)));
            let weapon = shot.level.rules.tier(projectile.tier()).weapon.as_ref();
            let lobbed = weapon.is_some_and(|weapon| matches!(weapon.delivery, Delivery::Lobbed(_)));
            let arrival = if projectile.airborne { ALTITUDE } else { 4.0 };
            // It flies level in the rules. The height is only drawn, and comes down to meet the target.
            let lifted = |ground: Vec2| {
                let (flown, left) = ((ground - origin).length(), (goal - ground).length());
                let share = flown / (flown + left).max(0.001);
                let arc = if lobbed { (flown + left + view.cell) * share * (1.0 - share) * 1.3 } else { 0.0 };
                ground - vec2(0.0, (MUZZLE + (arrival - MUZZLE) * share) * unit + arc)
            };
            let ground = previous.lerp(position, shot.blend);
            let (at, heading) = (lifted(ground), (lifted(position) - lifted(previous)).unit());
            if lobbed {
                let radius = 3.5 * unit;
                canvas.slab(
                    Pose::at(ground).scaled(2.0, 1.0),
                    vec2(radius, radius),
                    radius,
                    Edge::Crisp,
                    Color::OUTLINE.faded(0.2),
                );
            }
            let tail = at - heading * (22.0 * unit).min((ground - origin).length());
            canvas.line(tail, at, 3.0 * unit, Color::WHITE.faded(0.4));
            match shot.level.tower_look(projectile.tier()).shot {
                ShotLook::Missile(picture) => canvas.sprite(
                    picture.into(),
                    view.pose(at).facing(heading),
                    view.art_zoom(),
                    Color::WHITE,
                ),
                ShotLook::Tracer | ShotLook::Lightning => canvas.disc(at, 4.0 * unit, Color::hex(0xffe680)),
            }
        }
    }
}
