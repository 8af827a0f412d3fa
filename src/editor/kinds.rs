//! Kinds of tower and enemy: the catalog's, the level's changes to those, and its own variants.

use super::document::Document;
use super::path::{child, item, join};
use crate::content::catalog;
use crate::format::{Json, capitalized};

/// Which kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Family {
    /// Towers.
    #[default]
    Towers,
    /// Enemies.
    Enemies,
}

impl Family {
    fn key(self) -> &'static str {
        ["towers", "enemies"][self as usize]
    }

    /// The catalog's kinds, by name.
    pub fn catalog(self) -> &'static Json {
        catalog()[self as usize]
    }
}

impl Document {
    /// The names of the catalog's kinds, then of the level's new ones. Changing a kind never moves it.
    pub fn kinds(&self, family: Family) -> Vec<&str> {
        let (mut names, catalog) = (Vec::new(), family.catalog());
        for (name, _) in catalog.members().unwrap_or_default() {
            names.push(name.as_str());
        }
        for (name, _) in self.json.members_at(family.key()) {
            if catalog.get(name).is_none() {
                names.push(name);
            }
        }
        names
    }

    /// The selected kind's name.
    pub fn kind_name(&self) -> &str {
        self.kinds(self.selection.family)[self.selection.kind]
    }

    fn kind_path(&self) -> String {
        child(self.selection.family.key(), self.kind_name())
    }

    /// Whether the level has its own definition of the selected kind.
    pub fn defines_kind(&self) -> bool {
        self.json.at(&self.kind_path()).is_some()
    }

    fn definition(&self) -> &Json {
        let inherited = self.selection.family.catalog().get(self.kind_name());
        self.json.at(&self.kind_path()).or(inherited).expect("a listed kind")
    }

    /// The paths of the selected kind, then of its upgrades, then of its final forms.
    pub fn tiers(&self) -> Vec<String> {
        let (path, definition) = (self.kind_path(), self.definition());
        let mut tiers = vec![path.clone()];
        for index in 0..definition.items_at("upgrades").len() {
            tiers.push(item(&join(&path, "upgrades"), index));
        }
        for (name, _) in definition.members_at("forms") {
            tiers.push(child(&join(&path, "forms"), name));
        }
        tiers
    }

    /// The value of `key` in the selected tier, or in the nearest before it that has one.
    pub(super) fn kind_value(&self, key: &str) -> Option<&Json> {
        let (definition, tier) = (self.definition(), self.selection.tier);
        let (upgrades, mut found) = (definition.items_at("upgrades"), definition.get(key));
        for upgrade in &upgrades[..tier.min(upgrades.len())] {
            found = upgrade.get(key).or(found);
        }
        let form = definition.members_at("forms").get(tier.wrapping_sub(upgrades.len() + 1));
        form.and_then(|form| form.1.get(key)).or(found)
    }

    /// Writes the selected kind into the level, so that it can differ from the catalog's.
    pub(super) fn adopt_kind(&mut self) {
        let (path, definition) = (self.kind_path(), self.definition().clone());
        self.json.put(&path, definition);
    }

    pub(super) fn add_variant(&mut self) {
        let (family, original) = (self.selection.family, String::from(self.kind_name()));
        let mut definition = self.definition().clone();
        let title = Some(definition.text_at("title")).filter(|title| !title.is_empty()).unwrap_or(&original);
        let (mut name, mut number) = (original.clone(), 1);
        while self.kinds(family).contains(&name.as_str()) {
            number += 1;
            name = format!("{original} {number}");
        }
        let title = capitalized(title) + &name[original.len()..];
        definition.set("title", title.as_str().into());
        // A kind of the catalog's finds its picture by its name.
        if definition.get("picture").is_none() && family.catalog().get(&original).is_some() {
            definition.set("picture", original.as_str().into());
        }
        self.json.put(&child(family.key(), &name), definition);
        (self.selection.kind, self.selection.tier) = (self.kinds(family).len() - 1, 0);
        if family == Family::Towers && !self.offers(&name) {
            self.toggle_offer(self.selection.kind);
        }
    }

    pub(super) fn remove_kind(&mut self) {
        let (family, name, path) = (self.selection.family, self.kind_name(), self.kind_path());
        let listed = self.json.get("buildable").is_some() && self.offers(name);
        if family == Family::Towers && listed && family.catalog().get(name).is_none() {
            self.toggle_offer(self.selection.kind);
        }
        self.json.remove(&path);
        if self.json.members_at(family.key()).is_empty() {
            self.json.remove(family.key());
        }
    }

    /// Whether the kind of tower with this name is on offer.
    pub fn offers(&self, name: &str) -> bool {
        self.json.get("buildable").is_none() || self.json.items_at("buildable").contains(&name.into())
    }

    pub(super) fn toggle_offer(&mut self, kind: usize) {
        let mut all = Vec::new();
        self.kinds(Family::Towers).into_iter().for_each(|name| all.push(Json::from(name)));
        let (name, unlisted) = (all[kind].clone(), self.json.get("buildable").is_none());
        let offers = self.json.list_slot("buildable");
        if unlisted {
            *offers = all;
        }
        match offers.iter().position(|offer| *offer == name) {
            Some(place) => drop(offers.remove(place)),
            None => offers.push(name),
        }
    }
}
