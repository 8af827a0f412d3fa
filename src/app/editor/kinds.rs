//! The kinds tab: changes to towers and enemies, and variants of them.

use super::widgets::numbered;
use super::{Editor, EditorAction};
use crate::app::action::Action;
use crate::app::facts;
use crate::art::icons;
use crate::editor::{Edit, Family, Scope, Selection};
use crate::format::capitalized;
use crate::ui::{GAP, Screen, Spread};

impl Editor {
    pub(super) fn kinds_tab(&self, ui: &mut Screen<Action>) {
        let Selection { family, kind, tier, .. } = self.document.selection;
        for (label, other) in [("Towers", Family::Towers), ("Enemies", Family::Enemies)] {
            ui.button(label, EditorAction::Kind(other, 0).into()).chosen(other == family);
        }
        ui.row(Spread::Fill);
        self.kind_tiles(ui, family, &|other, _| (EditorAction::Kind(family, other).into(), other == kind));

        ui.card("", GAP, &mut |ui| {
            let (name, tiers) = (self.document.kind_name(), self.document.tiers());
            if let Some(look) = self.look(family, name) {
                facts::portrait(ui, look, &look.title, &look.description);
            }
            ui.button("Make a variant", Edit::Variant.into()).icon(icons::COPY);
            match family.catalog().get(name) {
                Some(_) => ui.button("Reset", Edit::RemoveKind.into()).icon(icons::RESET),
                None => ui.button("Delete", Edit::RemoveKind.into()).icon(icons::TRASH),
            }
            .unless(!self.document.defines_kind(), "This level has not changed it.");
            ui.row(Spread::Fill);
            for (other, path) in tiers.iter().enumerate().filter(|_| tiers.len() > 1) {
                let form = path[tiers[0].len()..].strip_prefix(".forms.");
                let label = form.map_or(numbered("Level", other), capitalized);
                ui.button(&label, EditorAction::Tier(other).into()).chosen(other == tier);
            }
            ui.row(Spread::Fill);
            self.problem_at(ui, &tiers[tier]);
            self.properties(ui, if family == Family::Towers { Scope::Tower } else { Scope::Enemy });
        });
    }
}
