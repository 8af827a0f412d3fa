//! The waves tab, with its groups on a timeline, and the chart of threat against coins.

use super::widgets::{caption, icon_button, numbered};
use super::{Editor, EditorAction};
use crate::app::action::Action;
use crate::app::scene::tint;
use crate::art::icons;
use crate::editor::{Edit, Family, List, Scope};
use crate::format::{Decimal, Json, grouped};
use crate::ui::{GAP, Rect, Role, Screen, Spread, TARGET, Vec2};

/// The groups listed on either side of the selected one.
const GROUPS_AROUND: usize = 12;
const MOST_BEADS: u32 = 40;
/// The chart leaves room for this many waves, so that a new level's first does not fill it.
const FEWEST_COLUMNS: usize = 8;
const LIST_LABELS: [[&str; 5]; 2] = [
    ["Add wave", "Copy wave", "Move wave earlier", "Move wave later", "Delete wave"],
    ["Add group", "Copy group", "Move group earlier", "Move group later", "Delete group"],
];

/// When a group's first and last enemies set out, in milliseconds.
fn span(group: &Json) -> [f32; 2] {
    let (start, every) =
        (group.thousandths_at("start", 0) as f32, group.thousandths_at("every", 1000) as f32);
    [start, start + every * group.whole_at("count").saturating_sub(1) as f32].map(|time| time.max(0.0))
}

impl Editor {
    pub(super) fn waves_tab(&mut self, ui: &mut Screen<Action>, with_chart: bool) {
        let (waves, wave) = self.document.items(List::Waves);
        let mut line = ui.take(TARGET);
        let turn = |ui: &mut Screen<Action>, label, icon, other: usize, rect| {
            icon_button(ui, label, icon, EditorAction::Item(List::Waves, other).into())
                .unless(other >= waves.len(), "There is no wave that way.");
            ui.place(rect);
        };
        turn(ui, "Previous wave", icons::PREVIOUS, wave.wrapping_sub(1), line.cut_left(TARGET));
        let right = line.cut_right(TARGET);
        ui.line_in(
            Role::Heading,
            line,
            ui.large().centered(),
            &format!("Wave {} of {}", wave + 1, waves.len()),
        );
        turn(ui, "Next wave", icons::NEXT, wave + 1, right);
        self.list_buttons(ui, List::Waves);
        self.problem_at(ui, "waves");
        self.timeline(ui);
        self.list_buttons(ui, List::Groups);
        self.group(ui);
        ui.heading("The whole wave");
        self.properties(ui, Scope::Wave);
        self.playable_button(ui, "Play from this wave", icons::PLAY, EditorAction::Test(wave).into())
            .hint("Starts with all the coins that the earlier waves can pay.");
        ui.row(Spread::Fill);
        if with_chart {
            self.chart(ui);
        }
    }

    fn list_buttons(&self, ui: &mut Screen<Action>, list: List) {
        let ((items, index), labels) = (self.document.items(list), &LIST_LABELS[list as usize]);
        let caption = if ui.column.w < 200.0 + 124.0 * ui.text_scale { "Add" } else { labels[0] };
        ui.button(labels[0], Edit::Add(list).into()).icon(icons::PLUS).caption(caption);
        icon_button(ui, labels[1], icons::COPY, Edit::Copy(list).into());
        icon_button(ui, labels[2], icons::EARLIER, Edit::Move(list, false).into())
            .unless(index == 0, "It is the first.");
        icon_button(ui, labels[3], icons::LATER, Edit::Move(list, true).into())
            .unless(index + 1 >= items.len(), "It is the last.");
        icon_button(ui, labels[4], icons::TRASH, Edit::Remove(list).into())
            .unless(items.len() < 2, "It is the only one.");
        ui.row(Spread::Fill);
    }

    /// A row for each group, with a bead for each enemy at the time that it sets out.
    fn timeline(&self, ui: &mut Screen<Action>) {
        let (groups, selected) = self.document.items(List::Groups);
        let length = groups.iter().fold(1000.0_f32, |length, group| length.max(span(group)[1]));
        caption(ui, &format!("Groups, setting out over {} s", Decimal::exact(length as i64)));
        let nearby = groups.iter().enumerate().take(selected + GROUPS_AROUND);
        for (index, group) in nearby.skip(selected.saturating_sub(GROUPS_AROUND)) {
            let style = ui.small().bold();
            let (name, count) = (group.text_at("enemy"), group.whole_at("count"));
            let look = self.look(Family::Enemies, name);
            let words = format!("{count} × {}", look.map_or(name, |look| &look.title));
            let key = numbered("Group", index);
            ui.button(&format!("{key}: {words}"), EditorAction::Item(List::Groups, index).into())
                .key(&key)
                .chosen(index == selected);
            let rect = ui.take(style.leading() + 34.0);
            ui.space(4.0 - GAP);
            let (mut face, ink) = ui.tile(rect);
            let portrait = face.cut_left(TARGET).inset(5.0);
            if let Some(look) = look {
                ui.canvas.fit(look.picture, portrait, tint(look));
            }
            face.cut_right(14.0);
            let track = face.cut_bottom(20.0).inset_by(4.0, 0.0);
            ui.clipped(face, &mut |ui| ui.canvas.text(face.at(0.0, 0.6), style.colored(ink), &words));
            let [from, to] = span(group).map(|time| track.at(time / length, 0.4));
            ui.canvas.line(track.at(0.0, 0.4), track.at(1.0, 0.4), 2.0, ink.faded(0.25));
            ui.canvas.line(from, to, 11.0, ink);
            ui.canvas.line(from, to, 8.0, ui.theme.gold);
            let beads = count.min(MOST_BEADS);
            for bead in 0..beads {
                ui.canvas.disc(from.lerp(to, bead as f32 / (beads.max(2) - 1) as f32), 2.0, ui.theme.ink);
            }
        }
        ui.space(GAP / 2.0);
    }

    fn group(&self, ui: &mut Screen<Action>) {
        let (groups, index) = self.document.items(List::Groups);
        let (Some(group), path) = (groups.get(index), self.document.scope_path(Scope::Group)) else { return };
        self.problem_at(ui, &path);
        self.kind_tiles(ui, Family::Enemies, &|kind, name| {
            (Edit::Enlist(kind).into(), name == group.text_at("enemy"))
        });
        self.problem_at(ui, &(path + ".enemy"));
        self.properties(ui, Scope::Group);
        let json = self.document.json();
        let (roads, taken) =
            (json.items_at("board.paths").len() + json.items_at("field.paths").len(), group.whole_at("path"));
        if roads > 1 || taken > 0 {
            for road in 0..roads {
                ui.button(&numbered("Road", road), Edit::Send(road).into()).chosen(road == taken as usize);
            }
            ui.row(Spread::Fill);
        }
    }

    /// A bar for each wave's HP, under a line for the coins. Each has its own scale.
    pub(super) fn chart(&mut self, ui: &mut Screen<Action>) {
        let (theme, selected) = (ui.theme, self.document.selection.wave);
        let Some(stakes) = self.stakes.get(selected) else {
            return ui
                .note("Once the level is playable, each wave's threat is charted here against the coins.");
        };
        ui.chip(&numbered("Wave", selected));
        ui.chip(&format!("{} HP", grouped(stakes.hp))).icon(icons::SWORD).ink(theme.bad);
        ui.chip(&format!("{} coins by then", grouped(stakes.coins))).icon(icons::COIN).ink(theme.accent);
        ui.row(Spread::Start);
        let rect = ui.take(74.0);
        let pitch = rect.w / self.stakes.len().max(FEWEST_COLUMNS) as f32;
        self.chart = Rect { w: pitch, ..rect };
        ui.declare(
            Role::Image,
            "chart",
            "A chart of each wave's HP against the coins earned before it",
            rect,
        );
        ui.hotspot(rect, EditorAction::Chart.into());

        let (mut most_hp, mut most_coins) = (1, 1);
        for stakes in &self.stakes {
            (most_hp, most_coins) = (stakes.hp.max(most_hp), stakes.coins.max(most_coins));
        }
        let mut previous: Option<Vec2> = None;
        let column = |wave: usize| Rect { x: rect.x + wave as f32 * pitch, w: pitch, ..rect };
        ui.canvas.fill(column(selected), 6.0, theme.shade);
        for (wave, stakes) in self.stakes.iter().enumerate() {
            let mut slot = column(wave).inset_by((pitch * 0.18).max(pitch / 2.0 - 24.0), 0.0);
            let bar = slot.cut_bottom(2.0 + (rect.h - 8.0) * stakes.hp as f32 / most_hp as f32);
            ui.canvas.fill(bar, 3.0, theme.bad.faded(if wave == selected { 0.9 } else { 0.45 }));
        }
        for (wave, stakes) in self.stakes.iter().enumerate() {
            let at = column(wave).inset_by(0.0, 6.0).at(0.5, 1.0 - stakes.coins as f32 / most_coins as f32);
            ui.canvas.line(previous.replace(at).unwrap_or(at), at, 2.5, theme.accent);
            ui.canvas.disc(at, (pitch / 3.0).min(5.0), theme.accent);
        }
    }
}
