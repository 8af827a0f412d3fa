//! Draws enemies: they glide between steps, face their way, and show their HP and what ails them.

use super::figure::{Stance, draw_figure, tint};
use super::view::units;
use super::{Scene, Shot, scatter};
use crate::art::{Picture, badges, enemies};
use crate::sim::{Enemy, Status};
use crate::ui::{Canvas, Color, Edge, Form, Pose, Shape, Vec2, bounded, vec2};

/// In a crowd larger than this, each enemy is one picture, with no moving limbs and no shadow.
const DETAILED_CROWD: usize = 400;
/// In units of the art: how far below its center a walker's feet are, and how far above it a flyer is.
const FEET: f32 = 13.0;
pub(super) const ALTITUDE: f32 = 20.0;

/// An enemy as it stands on the screen.
#[derive(Clone, Copy)]
pub struct Sighting<'a> {
    pub enemy: &'a Enemy,
    pub at: Vec2,
    heading: Vec2,
}

impl Shot<'_> {
    /// How far `enemy` has come, as the picture has it.
    #[inline(always)]
    fn progress(&self, enemy: &Enemy) -> f32 {
        let stride = enemy.last_stride();
        units(enemy.progress(self.game.now()) - stride) + units(stride) * self.blend
    }
}

impl Scene {
    /// Where `enemy` is on the screen, unless the picture has it gone.
    pub fn locate<'a>(&self, enemy: &'a Enemy, shot: Shot) -> Option<Sighting<'a>> {
        if enemy.status != Status::Active && shot.blend >= 1.0 {
            return None;
        }
        let (position, heading) = self.tracks[enemy.route.index()].place(shot.progress(enemy));
        // On a board they keep to different parts of the road, so that a pack reads as a pack.
        let spread = shot.level.ground.board().is_some() && !shot.level.enemy_look(enemy.kind).boss;
        let aside = if spread { (enemy.id.0 * 2 % 5) as f32 * 0.06 - 0.12 } else { 0.0 };
        let at = shot.view.screen(position + heading.across() * aside);
        Some(Sighting { enemy, at, heading: shot.view.heading(heading) })
    }

    pub(super) fn draw_enemy(&self, canvas: &mut Canvas, shot: Shot, sighting: Sighting, crowd: usize) {
        let Sighting { enemy, at, heading } = sighting;
        let (view, now, unit) = (shot.view, shot.game.now(), shot.view.art_unit());
        let (picture, anchor) = appearance(shot, enemy, at);
        let mut stance = Stance::resting(tint(&shot.level.enemy_look(enemy.kind).look));
        stance.flash = self.effects.flash(enemy.id, shot);
        if enemy.slow.at(now + 1) > 0 {
            stance.tint = stance.tint.mixed(Color::hex(0x8ccfff), 0.4);
        }
        // Pictures face right, and so does an enemy that is going straight up or down.
        let facing = if heading.x < -0.1 { -1.0 } else { 1.0 };
        let pose = view.pose(anchor).scaled(facing, 1.0);
        if crowd > DETAILED_CROWD {
            let form = Form::Sprite { sprite: picture.into(), zoom: view.art_zoom(), flash: stance.flash };
            return canvas.shapes.push(Shape { pose, color: stance.tint, form });
        }

        let [left, top, right, _] = picture.bounds();
        let radius = (right - left) * 0.13 * unit;
        let ground = Pose::at(at + vec2(0.0, FEET * unit)).scaled(2.6, 1.0);
        canvas.slab(ground, vec2(radius, radius), radius, Edge::Crisp, Color::OUTLINE.faded(0.2));
        let (mut bounce, mut growth) = (0.0, 1.0);
        if !shot.calm {
            // Steps follow the ground covered, so a slowed enemy plods and a hasted one scurries.
            let covered = shot.progress(enemy) * view.scale;
            stance.phase = covered / view.cell * 70.0 / (10.0 - top).max(36.0) * 1.2 + scatter(enemy.id.0);
            bounce = Vec2::at_turn(stance.phase * 2.0).y;
            growth = if shot.blend < 1.0 {
                bounded(0.55 + shot.since(enemy.entered) * 2.0, 0.3, 1.0)
            } else {
                1.0
            };
        }
        let pose = pose.shifted(vec2(0.0, -(bounce + 1.0) * 0.8 * view.art_zoom()));
        let pose = pose.scaled(growth * (1.0 - 0.03 * bounce), growth * (1.0 + 0.04 * bounce));
        draw_figure(canvas, picture, pose, view.art_zoom(), stance);
        if enemy.shield > 0 && !enemy.underground {
            let (center, radius) =
                (anchor + vec2(0.0, (top + picture.bounds()[3]) / 2.0 * unit), (8.0 - top * 0.5) * unit);
            canvas.ring(center, radius, 2.0 * unit, Color::hex(0xbfeaff).faded(0.6));
        }
    }
}

/// The picture of `enemy`, and where its anchor goes.
fn appearance(shot: Shot, enemy: &Enemy, at: Vec2) -> (Picture, Vec2) {
    let picture =
        if enemy.underground { enemies::MOUND } else { shot.level.enemy_look(enemy.kind).look.picture };
    let drop = if shot.level.rules.route(enemy.route).airborne() { -ALTITUDE } else { FEET };
    (picture, at + vec2(0.0, drop * shot.view.art_unit()))
}

/// The HP bar and badges, drawn over everything so that a crowd cannot hide them.
pub(super) fn draw_status(canvas: &mut Canvas, shot: Shot, Sighting { enemy, at, .. }: Sighting) {
    let (now, cell) = (shot.game.now() + 1, shot.view.cell);
    let hp = if shot.blend < 1.0 { enemy.previous_hp(now - 1) } else { enemy.hp };
    let marks = [
        (badges::SHIELD, enemy.shield),
        (badges::SLOW, enemy.slow.at(now)),
        (badges::BURN, enemy.burn.fire.at(now)),
        (badges::EXPOSE, enemy.expose.at(now)),
        (badges::HASTE, enemy.haste.at(now)),
    ];
    let [shield, slow, burn, expose, haste] = &marks;
    let count = shield.1.min(1) + slow.1.min(1) + burn.1.min(1) + expose.1.min(1) + haste.1.min(1);
    if hp == enemy.max_hp && count == 0 || cell < 12.0 {
        return;
    }
    let (picture, anchor) = appearance(shot, enemy, at);
    let (top, boss) = (picture.bounds()[1], shot.level.enemy_look(enemy.kind).boss);
    let mut center = anchor + vec2(0.0, (top - 4.0) * shot.view.art_unit());
    if hp < enemy.max_hp {
        let thickness = if cell < 42.0 { 1.25 / cell } else { 0.03 };
        let half = vec2(0.1 - top * 0.0035, thickness) * cell * if boss { 1.6 } else { 1.0 };
        let share = hp as f32 / enemy.max_hp as f32;
        let color = Color::hex(match share {
            ..=0.25 => 0xff7a5c,
            ..=0.5 => 0xffd04d,
            _ => 0x8fe05a,
        });
        canvas.slab(Pose::at(center), half + vec2(1.25, 1.25), cell, Edge::Crisp, Color::OUTLINE);
        let left = Pose::at(center - vec2(half.x * (1.0 - share), 0.0));
        canvas.slab(left, vec2(half.x * share, half.y), cell, Edge::Crisp, color);
        center.y -= half.y * 2.0 + 2.0;
    }
    if count == 0 {
        return;
    }
    let size = (cell * if top > -32.0 { 0.15 } else { 0.21 }).round().max(10.0);
    for (place, (badge, _)) in marks.into_iter().filter(|mark| mark.1 > 0).enumerate() {
        let offset = vec2((place as f32 - (count - 1) as f32 / 2.0) * size, -size * 0.3);
        canvas.sprite(badge.into(), Pose::at(center + offset), size / 24.0, Color::WHITE);
    }
}
