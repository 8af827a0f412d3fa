//! Shares the window among the top bar, the board, the chart and the tabs.

use super::files::FileAction;
use super::widgets::{icon_button, picture_tile};
use super::{Editor, EditorAction, Tab};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::layout::{SEAM, is_large};
use crate::art::{Picture, icons};
use crate::editor::{Edit, Family, Scope};
use crate::ui::{GAP, Rect, Role, Screen, Spread, TARGET};

const TAB_HEIGHT: f32 = 50.0;
const TABS: [(Tab, &str, Picture); 5] = [
    (Tab::Board, "Board", icons::ROAD),
    (Tab::Waves, "Waves", icons::FLAG),
    (Tab::Kinds, "Kinds", icons::SKULL),
    (Tab::Rules, "Rules", icons::GEAR),
    (Tab::Check, "Check", icons::CHECK),
];

impl Editor {
    pub fn describe(&mut self, ui: &mut Screen<Action>, cx: &Context) {
        let (window, scale) = (ui.window, ui.text_scale);
        let tall = window.w <= window.h * 1.05 && window.w < 900.0 || window.w < 560.0;
        let roomy = !tall && is_large(ui);
        let margin = if roomy { GAP } else { 2.0 };
        let mut frame = window.inset(margin);
        let mut side = frame.cut_right(if tall { 0.0 } else { (240.0 + 130.0 * scale).min(frame.w * 0.52) });
        frame.cut_right(if tall { 0.0 } else { margin });
        let top = frame.cut_top(TARGET + 2.0 * SEAM);
        if tall {
            // The board is never taller than wide, where it would turn and swap its rows and columns.
            let share = if self.tab == Tab::Board { 0.56 } else { 0.26 };
            side = frame.cut_bottom(frame.h - (frame.h * share).min(frame.w));
        }
        let chart = frame.cut_bottom(if roomy { 100.0 + 24.0 * scale } else { 0.0 });

        self.draw_board(ui, Rect { h: frame.h.min(frame.w), ..frame }, cx);
        ui.panel(top);
        ui.container(Role::Region, "Level", "Level", top, &mut |ui| self.top_bar(ui, top.inset(SEAM)));
        self.declare_board(ui, frame);
        self.messages(ui, frame.inset(SEAM));
        if roomy {
            ui.panel(chart);
            ui.container(Role::Region, "Chart", "Chart", chart.inset_by(14.0, 10.0), &mut |ui| {
                self.chart(ui)
            });
        }

        ui.panel(side);
        let mut body = side.inset(2.0);
        let strip = body.cut_top(TAB_HEIGHT + 2.0 * GAP).inset(GAP);
        ui.container(Role::Region, "Tabs", "Tabs", strip, &mut |ui| {
            ui.tiles(TABS.len(), (strip.w - 17.0) / 5.0, TAB_HEIGHT, &mut |ui, index, rect| {
                let (tab, name, icon) = TABS[index];
                ui.button(name, EditorAction::Tab(tab).into()).chosen(self.tab == tab);
                picture_tile(ui, rect, icon, None, name);
            });
        });
        ui.canvas.fill(Rect { h: 1.0, ..body }, 0.0, ui.theme.line);
        body.cut_top(1.0);
        ui.scroll(&format!("{} tab", TABS[self.tab as usize].1), body, 10.0, &mut |ui| match self.tab {
            Tab::Board => self.board_tab(ui),
            Tab::Waves => self.waves_tab(ui, !roomy),
            Tab::Kinds => self.kinds_tab(ui),
            Tab::Rules => self.rules_tab(ui),
            Tab::Check => self.check_tab(ui),
        });
    }

    fn top_bar(&self, ui: &mut Screen<Action>, mut bar: Rect) {
        let wordy = bar.w > 340.0 + 260.0 * ui.text_scale;
        icon_button(ui, "Menu", icons::MENU, FileAction::Menu.into());
        ui.place(bar.cut_left(TARGET));
        bar.cut_left(GAP);
        for (label, icon, redo) in [("Undo", icons::UNDO, false), ("Redo", icons::REDO, true)] {
            icon_button(ui, label, icon, EditorAction::Undo(redo).into()).unless(
                !self.document.can_undo(redo),
                ["Nothing to undo.", "Nothing to redo."][usize::from(redo)],
            );
        }
        if wordy {
            self.save_button(ui);
            self.share_button(ui);
        }
        let play = self.playable_button(ui, "Play", icons::PLAY, EditorAction::Test(0).into()).primary(true);
        play.caption(if wordy { "Play" } else { "" });
        let buttons = bar.cut_right(ui.row_width() + 0.5);

        let status = match (self.unsaved, self.document.file.is_empty() && self.document.key.is_empty()) {
            (true, _) => "Unsaved changes",
            (false, true) => "Level editor",
            (false, false) => "Saved",
        };
        bar.cut_right(4.0);
        let below = bar.cut_bottom(if ui.text_scale < 1.3 { TARGET * 0.46 } else { 0.0 });
        let name = Some(self.document.json().text_at("name")).filter(|name| !name.trim().is_empty());
        ui.line_in(Role::Title, bar, ui.body().bold().colored(ui.theme.accent), name.unwrap_or("No name"));
        if below.h > 0.0 {
            ui.line_in(Role::Text, below, ui.small(), status);
        }
        ui.within(buttons, &mut |ui| ui.row(Spread::Start));
    }

    /// What floats at the foot of the board: the next thing to do, or the reader's objection.
    fn messages(&self, ui: &mut Screen<Action>, mut room: Rect) {
        if self.bench.is_zoomed() {
            icon_button(ui, "Fit the board", icons::FIT, EditorAction::Fit.into());
            ui.place(Rect { w: TARGET, h: TARGET, ..room });
        }
        let (guidance, problem) = (self.guidance(), self.problem_in_words());
        let (text, color) = guidance.map_or((problem.as_str(), ui.theme.bad), |text| (text, ui.theme.ink));
        if text.is_empty() {
            return;
        }
        let style = ui.small().bold().colored(ui.theme.card).centered();
        let button = if guidance.is_some() { 0.0 } else { TARGET };
        let width = style.width(text).min(room.w - 3.0 * GAP - button);
        let height = (style.height(text, width) + 1.5 * GAP).max(button).min(room.h);
        let mut rect = Rect::around(room.cut_bottom(height).center(), width + 3.0 * GAP + button, height);
        ui.canvas.fill(rect, 10.0, color);
        let corner = rect.cut_right(button);
        ui.clipped(rect, &mut |ui| {
            ui.text_in(Role::Text, Rect::around(rect.center(), width, height), style, text)
        });
        if guidance.is_none() {
            icon_button(ui, "Show the problem", icons::NEXT, EditorAction::ShowProblem.into());
            ui.place(Rect::around(corner.center(), TARGET, TARGET));
        }
    }

    fn rules_tab(&self, ui: &mut Screen<Action>) {
        self.properties(ui, Scope::Level);
        ui.heading("Towers on offer");
        self.kind_tiles(ui, Family::Towers, &|kind, name| {
            (Edit::Offer(kind).into(), self.document.offers(name))
        });
    }
}
