//! The preview of the next waves.

use super::{Play, PlayAction, Subject};
use crate::app::action::Action;
use crate::app::facts;
use crate::app::scene::tint;
use crate::app::words::count;
use crate::format::Decimal;
use crate::sim::{EnemyKindId, Group, Wave};
use crate::ui::{GAP, Rect, Role, Screen, vec2};

const WAVES_SHOWN: usize = 3;
const GROUPS_SHOWN: usize = 12;

/// How many there are of each kind, in order of appearance.
fn census(wave: &Wave) -> Vec<(EnemyKindId, u32)> {
    let mut census: Vec<(EnemyKindId, u32)> = Vec::new();
    for group in &wave.groups {
        match census.iter_mut().find(|(kind, _)| *kind == group.kind) {
            Some((_, number)) => *number += group.count,
            None => census.push((group.kind, group.count)),
        }
    }
    census
}

impl Play {
    fn next_wave(&self) -> Option<&Wave> {
        self.level.rules.waves.get(self.run.game().waves_started())
    }

    /// `in_full` adds each kind's HP and traits.
    pub(super) fn next_wave_in_words(&self, in_full: bool) -> String {
        let Some(wave) = self.next_wave() else { return "Next wave: none".into() };
        let entry = |(kind, number): (EnemyKindId, u32)| {
            let mut text = format!("{number} {}", self.level.enemy_look(kind).look.title);
            if let Some(group) = wave.groups.iter().find(|group| in_full && group.kind == kind) {
                text += &format!(" with {} HP", self.level.rules.enemy(kind).scaled_hp(group.hp_percent));
                facts::traits(&self.level, kind)
                    .iter()
                    .for_each(|fact| text += &format!(", {}", fact.text()));
            }
            text
        };
        format!(
            "Next wave: {}",
            census(wave).into_iter().take(GROUPS_SHOWN).map(entry).collect::<Vec<_>>().join("; ")
        )
    }

    /// The next wave at a glance. Pressing it shows the rest.
    pub(super) fn next_wave_button(&self, ui: &mut Screen<Action>, rect: Rect) {
        let button = ui.button(&self.next_wave_in_words(false), PlayAction::Show(Subject::Waves).into());
        button.key("next").chosen(self.subject == Subject::Waves);
        let (face, ink) = ui.tile(rect);
        let (style, mut rest) = (ui.small().bold().colored(ink), face.inset_by(GAP, 0.0));
        let census = self.next_wave().map_or(Vec::new(), census);
        let width = |number: u32| 27.0 + style.width(&number.to_string());
        if census.is_empty() {
            let words = if style.width("No more waves") <= rest.w { "No more waves" } else { "None" };
            return ui.canvas.label(face.center(), style, words);
        }
        let lead = "Next";
        if style.width(lead) + census.iter().take(2).map(|&(_, number)| width(number) + 4.0).sum::<f32>()
            <= rest.w
        {
            ui.canvas.text(rest.cut_left(style.width(lead) + 4.0).at(0.0, 0.5), style, lead);
        }
        for (kind, number) in census {
            if width(number) > rest.w {
                return ui.canvas.disc(face.at(1.0, 0.5) - vec2(6.0, 0.0), 2.0, ink);
            }
            let (slot, look) = (rest.cut_left(width(number) + 4.0), &self.level.enemy_look(kind).look);
            ui.canvas.fit(look.picture, Rect { w: 26.0, ..slot }.inset_by(0.0, 5.0), tint(look));
            ui.canvas.text(slot.at(0.0, 0.5) + vec2(27.0, 0.0), style, &number.to_string());
        }
    }

    pub(super) fn waves_panel(&self, ui: &mut Screen<Action>) {
        let (rules, started) = (&self.level.rules, self.run.game().waves_started());
        // With none to come, the one on the road is still worth looking up.
        let first = started.min(rules.waves.len() - 1);
        for (index, wave) in rules.waves.iter().enumerate().skip(first).take(WAVES_SHOWN) {
            ui.card("", GAP, &mut |ui| self.wave_card(ui, index + 1, wave));
        }
        if started == rules.waves.len() && self.subject == Subject::Waves {
            ui.note("No more waves are coming.");
        }
    }

    fn wave_card(&self, ui: &mut Screen<Action>, number: usize, wave: &Wave) {
        let mut heading = format!("Wave {number}");
        if wave.bonus > 0 {
            heading += &format!(" · bonus {}", count(wave.bonus, "coin"));
        }
        ui.text_as(Role::Heading, ui.body().bold().colored(ui.theme.accent), &heading);
        for (place, group) in wave.groups.iter().enumerate().take(GROUPS_SHOWN) {
            let title = format!("{} × {}", group.count, self.level.enemy_look(group.kind).look.title);
            let timing = self.timing(group);
            let alike = |other: &Group| (other.kind, other.hp_percent) == (group.kind, group.hp_percent);
            if wave.groups[..place].iter().any(alike) {
                ui.note(&format!("And {title} {timing}"));
            } else {
                let hp = self.level.rules.enemy(group.kind).scaled_hp(group.hp_percent);
                facts::show_enemy(ui, &self.level, group.kind, &title, hp);
                ui.note(&format!("Enters {timing}"));
            }
        }
        if let Some(more @ 1..) = wave.groups.len().checked_sub(GROUPS_SHOWN) {
            ui.note(&format!("And {}.", count(more as u64, "more group")));
        }
    }

    /// When `group` enters, and where if there is more than one road.
    fn timing(&self, group: &Group) -> String {
        let mut timing = format!("from {} s", Decimal::exact(group.start.into()));
        if group.count > 1 {
            timing += &format!(", every {} s", Decimal::exact(group.every.into()));
        }
        // Each road has two routes: the walkers' and the flyers'.
        if self.level.rules.routes.len() > 2 {
            timing += &format!(", on road {}", group.path + 1);
        }
        timing
    }
}
