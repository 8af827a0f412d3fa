//! Shares the window among the board and the panels, for a desktop or a phone held either way.

use super::{Play, PlayAction, Subject};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::layout::{SEAM, is_large};
use crate::art::icons;
use crate::run::{Micros, Moment, SECOND};
use crate::ui::{Contents, GAP, Rect, Role, Screen, Spread, TARGET, bounded};

const UNDER_THE_PANELS: usize = 0;
const OVER_THE_PANELS: usize = 1;
/// At high speed the panels change little more often than at normal speed, which is all that can be read.
const PANEL_LIFE: Micros = SECOND / 15;

/// What the panels of a running game were laid out for, and when.
#[derive(Clone, Copy)]
pub(super) struct Panels {
    moment: Moment,
    pointed: Option<Action>,
    at: Micros,
}

impl Play {
    pub fn describe(&mut self, ui: &mut Screen<Action>, cx: &Context) {
        if is_large(ui) && ui.window.w > ui.window.h {
            self.roomy(ui, cx)
        } else {
            self.compact(ui, cx)
        }
        ui.moving(&mut |ui| self.draw_moving(ui, OVER_THE_PANELS, cx));
        self.described = self.panels(cx);
    }

    /// What the panels would show now, if the game is running on by itself.
    fn panels(&self, cx: &Context) -> Option<Panels> {
        let panels = Panels { moment: self.run.history().present(), pointed: cx.pointed, at: cx.now };
        (self.run.is_moving() && cx.dialogs.is_empty()).then_some(panels)
    }

    /// Whether a frame with no input can leave everything but `draw_moving` as it was last described.
    pub fn keeps_panels(&self, cx: &Context) -> bool {
        self.described.zip(self.panels(cx)).is_some_and(|(then, now)| {
            then.pointed == now.pointed && (then.moment == now.moment || now.at < then.at + PANEL_LIFE)
        })
    }

    /// Draws one of the two layers that move between steps.
    pub fn draw_moving(&mut self, ui: &mut Screen<Action>, layer: usize, cx: &Context) {
        if layer == UNDER_THE_PANELS {
            return self.draw_board(ui, cx);
        }
        self.scene.draw_coins(&mut ui.canvas, self.shot(cx), self.counter);
        self.fanfare.draw(ui, self.view.frame, cx);
    }

    /// Draws the land over the whole window, with the board fitted to `frame`.
    fn lay_board(&mut self, ui: &mut Screen<Action>, frame: Rect, cx: &Context) {
        self.view = self.camera.view(&self.level, ui.window, frame);
        ui.moving(&mut |ui| self.draw_moving(ui, UNDER_THE_PANELS, cx));
    }

    /// Details and the timeline are always there.
    fn roomy(&mut self, ui: &mut Screen<Action>, cx: &Context) {
        let mut frame = ui.window;
        let side = frame.cut_right(172.0 + 140.0 * ui.text_scale);
        let top = frame.cut_top(region_height(ui, frame.w, &mut |ui| self.top_bar(ui, true)));
        let bottom = frame.cut_bottom(region_height(ui, frame.w, &mut |ui| self.timeline(ui, cx, true)));

        self.lay_board(ui, frame, cx);
        [top, bottom].into_iter().for_each(|bar| ui.edge_panel(Rect { w: ui.window.w, ..bar }));
        ui.edge_panel(side);
        region(ui, "Status", top, &mut |ui| self.top_bar(ui, true));
        let mut rest = side.inset_by(12.0, SEAM);
        let build = rest
            .cut_top(ui.measure(rest.w, &mut |ui| self.build_bar(ui, 62.0)).min(side.h * 0.3) + 2.0 * SEAM);
        let controls = rest.cut_bottom(ui.measure(rest.w, &mut |ui| self.controls(ui, cx, true)));
        ui.scroll("Towers", build.inset(-SEAM), SEAM, &mut |ui| self.build_bar(ui, 62.0));
        self.declare_board(ui, frame);
        rest.cut_bottom(GAP);
        for y in [rest.y - 1.0, rest.bottom()] {
            ui.canvas.fill(Rect { y, h: 1.0, ..rest }, 0.0, ui.theme.line);
        }
        ui.scroll("Details", rest.inset_by(-10.0, 0.0), 10.0, &mut |ui| {
            self.messages(ui, cx, false);
            self.details(ui, cx);
        });
        ui.container(Role::Region, "Controls", "Controls", controls, &mut |ui| self.controls(ui, cx, true));
        region(ui, "Time", bottom, &mut |ui| self.timeline(ui, cx, true));
    }

    /// Panels hug the edges, and details come up as a sheet over the board.
    fn compact(&mut self, ui: &mut Screen<Action>, cx: &Context) {
        let (mut frame, tall) = (ui.window, ui.window.w <= ui.window.h * 1.05);
        let side =
            frame.cut_right(if tall { 0.0 } else { (136.0 + 72.0 * ui.text_scale).min(frame.w * 0.45) });
        let top = frame.cut_top(region_height(ui, frame.w, &mut |ui| self.top_bar(ui, false)));
        let deck_height = region_height(ui, frame.w, &mut |ui| self.deck(ui, cx));
        let bottom = frame.cut_bottom(if tall { deck_height } else { 0.0 });
        let tile = bounded(ui.window.w * 0.1, TARGET + 2.0, 66.0).max(TARGET * (0.6 + 0.4 * ui.text_scale));
        let rack = frame.cut_right(if tall { tile + 2.0 * SEAM } else { 0.0 });

        self.lay_board(ui, frame, cx);
        ui.edge_panel(Rect { w: ui.window.w, ..top });
        region(ui, "Status", top, &mut |ui| self.top_bar(ui, false));
        if tall {
            ui.scroll("Towers", rack, SEAM, &mut |ui| self.build_bar(ui, tile));
        }
        self.declare_board(ui, frame);
        self.sheet(ui, frame, tall, cx);
        if tall {
            ui.edge_panel(bottom);
            region(ui, "Controls", bottom, &mut |ui| self.deck(ui, cx));
        } else {
            ui.edge_panel(side);
            ui.scroll("Controls", side.inset_by(1.0, 0.0).moved(1.0, 0.0), SEAM, &mut |ui| {
                self.build_bar(ui, TARGET);
                self.deck(ui, cx);
            });
        }
    }

    fn deck(&self, ui: &mut Screen<Action>, cx: &Context) {
        self.timeline(ui, cx, false);
        ui.space(SEAM - GAP);
        self.controls(ui, cx, false);
    }

    /// Details and messages, on the side of the board away from what the player is looking at.
    fn sheet(&self, ui: &mut Screen<Action>, frame: Rect, tall: bool, cx: &Context) {
        let site = if let Subject::Tower(site) = self.subject { Some(site) } else { self.aim(cx) };
        let road = &self.level.rules.routes[0];
        let keep = self.view.point(road.position(road.length()));
        let focus = site.map_or(keep, |site| self.site_center(site));
        let mut room = frame.inset(4.0);
        if self.subject == Subject::Nothing {
            let width = (if tall { self.view.bounds.w.max(room.w * 0.8) } else { room.w }).min(room.w);
            let messages: Contents<Action> = &mut |ui| self.messages(ui, cx, true);
            let needed = ui.measure(width, messages);
            let h = needed.min(room.h * 0.45);
            let y = if focus.y > frame.center().y { room.y } else { room.bottom() - h };
            // Taps pass through a message, unless it is so long that it has to scroll.
            match Rect::new(room.x, y, width, h) {
                rect if h < needed => ui.scroll("Messages", rect, 0.0, messages),
                rect => _ = ui.within(rect, messages),
            }
            return;
        }
        let contents: Contents<Action> = &mut |ui| {
            self.details(ui, cx);
            self.messages(ui, cx, false);
        };
        let share = if site.is_some() && ui.text_scale < 1.3 { 0.52 } else { 0.9 };
        let rect = match (tall, focus.y > frame.center().y, focus.x > frame.center().x) {
            (true, above, _) => {
                let height = (ui.measure(room.w - 2.0 * GAP - TARGET - 4.0, contents) + 2.0 * GAP + 4.0)
                    .min(room.h * share)
                    .max(TARGET + 2.0 * GAP);
                if above { room.cut_top(height) } else { room.cut_bottom(height) }
            }
            (false, _, true) => room.cut_left(room.w * (share + 0.1)),
            (false, _, false) => room.cut_right(room.w * (share + 0.1)),
        };
        ui.panel(rect);
        ui.container(Role::Region, "Sheet", "Details", rect, &mut |ui| {
            let mut body = rect.inset(2.0);
            let corner = Rect { h: TARGET, ..body.cut_right(TARGET) }.moved(-4.0, 4.0);
            ui.scroll("Contents", body, GAP, contents);
            ui.button("Close", PlayAction::Show(self.subject).into()).only(icons::CLOSE);
            ui.within(corner, &mut |ui| ui.row(Spread::Start));
        });
    }
}

/// A labeled part of the screen at `rect`.
fn region(ui: &mut Screen<Action>, label: &str, rect: Rect, contents: Contents<Action>) {
    ui.container(Role::Region, label, label, rect, &mut |ui| _ = ui.within(rect.inset(SEAM), contents));
}

/// The height that a [`region`] of this `width` needs.
fn region_height(ui: &mut Screen<Action>, width: f32, contents: Contents<Action>) -> f32 {
    ui.measure(width - 2.0 * SEAM, contents) + 2.0 * SEAM
}
