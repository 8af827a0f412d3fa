//! The timeline: scrub to any step, or jump to a wave's start.

use super::{Play, PlayAction};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::words::time;
use crate::art::icons;
use crate::run::Moment;
use crate::ui::{GAP, Rect, Screen, Spread, TARGET, TextStyle, vec2};

impl Play {
    /// A small screen shows the timeline in place of the other buttons of its row, on request.
    pub(super) fn timeline(&self, ui: &mut Screen<Action>, cx: &Context, roomy: bool) {
        let open = roomy || self.timeline_open || self.run.is_watching();
        let buttons = |ui: &mut Screen<Action>| {
            if !open {
                self.undo_button(ui, cx);
            }
            if roomy || !open {
                self.advice_buttons(ui, cx, roomy);
            }
            if !roomy && !self.run.is_watching() {
                ui.button("Rewind", PlayAction::Timeline.into()).only(icons::REWIND).chosen(open);
            }
        };
        buttons(ui);
        let mut rest = ui.column;
        let end = rest.cut_right(ui.drop_row().max(0.0));
        rest.cut_right(if end.w > 0.0 { 6.0 } else { 0.0 });
        // In a narrow panel the buttons go on a line of their own.
        let stacked = rest.w < if open { 4.0 * TARGET } else { 2.0 * TARGET };
        let line = Rect { h: TARGET, ..if stacked { ui.take(TARGET) } else { rest } };
        if open {
            self.scrubber(ui, line)
        } else {
            self.next_wave_button(ui, line)
        }
        buttons(ui);
        if stacked {
            ui.row(Spread::Fill);
        } else {
            let height = ui.within(end, &mut |ui| ui.row(Spread::Fill));
            ui.take(height.max(TARGET));
        }
    }

    fn scrubber(&self, ui: &mut Screen<Action>, mut line: Rect) {
        let history = self.run.history();
        let (present, end) = (history.present(), history.end());
        let earlier = history.wave_starts().take_while(|&start| start < present).last();
        let later =
            history.wave_starts().find(|&start| start > present).or(Some(end).filter(|&end| end > present));
        let (left, right) = (line.cut_left(TARGET), line.cut_right(TARGET));
        let seek = |moment: Option<Moment>| PlayAction::Seek(moment.unwrap_or(present)).into();

        ui.button("Back to a wave's start", seek(earlier))
            .only(icons::REWIND)
            .unless(earlier.is_none(), "No wave has started before this.");
        ui.place(left);
        let words = format!("{} s, wave {}", time(present.tick), self.run.game().waves_started().max(1));
        ui.slider(
            line.inset_by(GAP / 2.0, 0.0),
            ("Timeline", &words),
            [present.tick, end.tick],
            PlayAction::Scrub.into(),
            &mut |ui, track| self.timeline_marks(ui, track),
        );
        ui.button("On to the next wave's start", seek(later))
            .only(icons::FAST)
            .unless(later.is_none(), "This is the latest moment.");
        ui.place(right);
    }

    /// Waves stand above the track and leaks hang below it. Marks too close to tell apart are left out.
    fn timeline_marks(&self, ui: &mut Screen<Action>, track: Rect) {
        let history = self.run.history();
        let x_of = |tick: u32| track.x + track.w * tick as f32 / history.end().tick.max(1) as f32;
        let (style, mut clear_from) = (TextStyle { size: 11.0, ..ui.small().bold() }, f32::MIN);
        for (number, start) in (1_u32..).zip(history.wave_starts()) {
            let x = x_of(start.tick);
            if x >= clear_from {
                ui.canvas.fill(Rect::new(x - 1.0, track.y - 16.0, 2.0, 15.0), 1.0, ui.theme.muted);
                ui.canvas.text(vec2(x + 3.0, track.y - 11.0), style, &number.to_string());
                clear_from = x + 20.0;
            }
        }
        clear_from = f32::MIN;
        for x in history.chronicle().leaks.iter().map(|leak| x_of(leak.tick)) {
            if x >= clear_from {
                ui.canvas.icon(icons::HEART, vec2(x, track.bottom() + 9.0), 12.0, ui.theme.bad);
                clear_from = x + 5.0;
            }
        }
    }
}
