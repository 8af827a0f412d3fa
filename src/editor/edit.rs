//! Every change that can be made to a level, and the selection that it applies to.

use super::document::{Document, Problem, blank};
use super::kinds::Family;
use super::map::{Cell, Map};
use super::path::{index, item, join};
use super::property::{Control, PROPERTIES, Scope};
use crate::content::Terrain;
use crate::format::{Decimal, Json, Value};

/// The parts of a level that are open for editing, each counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// A road, or the one after the last, which the next [`Edit::Pave`] begins.
    pub road: usize,
    /// A wave.
    pub wave: usize,
    /// A group of that wave.
    pub group: usize,
    /// Towers or enemies.
    pub family: Family,
    /// One of that family's [`Document::kinds`].
    pub kind: usize,
    /// One of that kind's [`Document::tiers`].
    pub tier: usize,
}

/// A list whose selected item can be copied, moved and removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    /// The level's waves.
    Waves,
    /// The selected wave's groups.
    Groups,
}

/// One change. A property is an index into [`PROPERTIES`], and a kind one into [`Document::kinds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Steps a number down (0) or up (1), sets a flag off (0) or on (1), or takes one of the choices.
    Set(usize, usize),
    /// Adds a plain item at the end.
    Add(List),
    /// Repeats the selected item.
    Copy(List),
    /// Swaps the selected item with the one after it, or else the one before.
    Move(List, bool),
    /// Removes the selected item, unless it is the only one.
    Remove(List),
    /// Gives the group this kind of enemy.
    Enlist(usize),
    /// Sends the group down this road.
    Send(usize),
    /// Puts a kind of tower on offer, or takes it off.
    Offer(usize),
    /// Copies the selected kind under a new name.
    Variant,
    /// Removes the level's own definition of the selected kind.
    RemoveKind,
    /// Sets a cell's terrain, if no road forbids it.
    Paint(Terrain, Cell),
    /// Leads the selected road on to a cell.
    Pave(Cell),
    /// Ends a road just short of a cell.
    Cut(Cell),
    /// Removes the selected road.
    RemoveRoad,
}

impl Document {
    /// The path of `list`, and the index selected in it.
    fn list(&self, list: List) -> (String, usize) {
        match list {
            List::Waves => ("waves".into(), self.selection.wave),
            List::Groups => (join(&self.scope_path(Scope::Wave), "groups"), self.selection.group),
        }
    }

    /// The items of `list`, and the index selected among them.
    pub fn items(&self, list: List) -> (&[Json], usize) {
        let (path, index) = self.list(list);
        (self.json.items_at(&path), index)
    }

    /// The path of what `scope` stands for now.
    pub fn scope_path(&self, scope: Scope) -> String {
        let (path, index) = match scope {
            Scope::Level | Scope::Board => return String::new(),
            Scope::Tower | Scope::Enemy => return self.tiers().swap_remove(self.selection.tier),
            Scope::Wave => self.list(List::Waves),
            Scope::Group => self.list(List::Groups),
        };
        item(&path, index)
    }

    /// The path of a property.
    pub fn path(&self, property: usize) -> String {
        join(&self.scope_path(PROPERTIES[property].scope), PROPERTIES[property].key)
    }

    /// A property's value: its own, the one that it inherits, or its default.
    pub fn value(&self, property: usize) -> Json {
        let row = &PROPERTIES[property];
        let found = match row.scope {
            Scope::Tower | Scope::Enemy => self.kind_value(row.key),
            _ => self.json.at(&self.path(property)),
        };
        match (found, row.control) {
            (Some(json), _) if json.value != Value::Null => json.clone(),
            (_, Control::Number { default: default @ 0.., .. }) => Decimal::exact(default.into()).into(),
            (_, Control::Flag(default)) => default.into(),
            (_, Control::Choice(choices)) => choices[0].0.into(),
            _ => "".into(),
        }
    }

    /// Selects the part of the level that `problem` is in, and returns its scope.
    pub fn select_problem(&mut self, problem: &Problem) -> Scope {
        let mut steps = [""; 4];
        steps.iter_mut().zip(problem.path.split('.')).for_each(|(slot, step)| *slot = step);
        let scope = match steps[0] {
            "board" | "field" | "region" => {
                self.selection.road = index(steps[2]);
                Scope::Board
            }
            "waves" => {
                (self.selection.wave, self.selection.group) = (index(steps[1]), index(steps[3]));
                Scope::Wave
            }
            "towers" | "enemies" => {
                let family = if steps[0] == "towers" { Family::Towers } else { Family::Enemies };
                self.selection.family = family;
                self.selection.kind =
                    self.kinds(family).iter().position(|name| *name == steps[1]).unwrap_or(0);
                let holds = |tier: &String| problem.path.starts_with(tier.as_str());
                self.selection.tier = self.tiers().iter().rposition(holds).unwrap_or(0);
                Scope::Tower
            }
            _ => Scope::Level,
        };
        self.settle_selection();
        scope
    }

    /// Pulls the selection back onto things that exist.
    pub fn settle_selection(&mut self) {
        let last = |index: usize, count: usize| index.min(count.saturating_sub(1));
        self.selection.road = self.selection.road.min(self.json.items_at("board.paths").len());
        self.selection.wave = last(self.selection.wave, self.items(List::Waves).0.len());
        self.selection.group = last(self.selection.group, self.items(List::Groups).0.len());
        self.selection.kind = last(self.selection.kind, self.kinds(self.selection.family).len());
        self.selection.tier = last(self.selection.tier, self.tiers().len());
    }

    pub(super) fn carry_out(&mut self, edit: Edit) {
        match edit {
            Edit::Set(property, choice) => self.set_chosen(property, choice),
            Edit::Add(list) | Edit::Copy(list) | Edit::Move(list, _) | Edit::Remove(list) => {
                self.rearrange(list, edit)
            }
            Edit::Enlist(kind) => {
                let name = self.kinds(Family::Enemies)[kind].into();
                self.set_in_group("enemy", name);
            }
            Edit::Send(road) => self.set_in_group("path", (road as u32).into()),
            Edit::Offer(kind) => self.toggle_offer(kind),
            Edit::Variant => self.add_variant(),
            Edit::RemoveKind => self.remove_kind(),
            Edit::Paint(..) | Edit::Pave(_) | Edit::Cut(_) | Edit::RemoveRoad => self.landscape(edit),
        }
    }

    fn set_in_group(&mut self, key: &str, value: Json) {
        let path = join(&self.scope_path(Scope::Group), key);
        self.json.put(&path, value);
    }

    fn set_chosen(&mut self, property: usize, choice: usize) {
        let old = self.value(property);
        let value: Json = match PROPERTIES[property].control {
            Control::Number { step, least, .. } => {
                let now = if let Value::Number(number) = old.value { number.thousandths } else { 0 };
                let next = now.saturating_add((if choice == 0 { -step } else { step }).into());
                Decimal::exact(next.max(least.into())).into()
            }
            Control::Flag(_) => (choice > 0).into(),
            Control::Choice(choices) => choices[choice].0.into(),
            Control::Text => return,
        };
        if value != old {
            self.set(property, Some(value));
        }
    }

    /// What is no number is stored as text, so that the reader objects to it in its own words.
    pub(super) fn set_typed(&mut self, property: usize, text: &str) {
        let value = match Decimal::parse(text.trim()) {
            Some(number) if PROPERTIES[property].control != Control::Text => number.into(),
            _ => text.into(),
        };
        self.set(property, (!text.is_empty() || PROPERTIES[property].key == "name").then_some(value));
    }

    fn set(&mut self, property: usize, value: Option<Json>) {
        let row = &PROPERTIES[property];
        if matches!(row.scope, Scope::Tower | Scope::Enemy) {
            self.adopt_kind();
        }
        let path = self.path(property);
        match value {
            Some(value) => self.json.put(&path, value),
            None => self.json.remove(&path),
        }
        if row.key.starts_with("board")
            && let Some(mut map) = Map::read(&self.json)
        {
            map.clear_roads();
            map.write(&mut self.json);
        }
    }

    fn rearrange(&mut self, list: List, edit: Edit) {
        let ((path, index), fresh) = (self.list(list), self.fresh_item(list));
        let items = self.json.list_slot(&path);
        let selected = match edit {
            Edit::Add(_) => {
                items.push(fresh);
                items.len() - 1
            }
            Edit::Copy(_) if index < items.len() => {
                items.insert(index + 1, items[index].clone());
                index + 1
            }
            Edit::Move(_, later) => {
                let other = if later { index + 1 } else { index.wrapping_sub(1) };
                if other >= items.len() {
                    return;
                }
                items.swap(index, other);
                other
            }
            Edit::Remove(_) if items.len() > 1 => {
                items.remove(index);
                index
            }
            _ => return,
        };
        *(if list == List::Waves { &mut self.selection.wave } else { &mut self.selection.group }) = selected;
    }

    /// A wave a little larger than those before it, or a group that follows those before it.
    fn fresh_item(&self, list: List) -> Json {
        let (before, mut blank) = (self.items(list).0.len() as u32, blank());
        let (path, key, number) = match list {
            List::Waves => ("waves.0", "groups.0.count", 6 + 2 * before),
            List::Groups => ("waves.0.groups.0", "start", 5 * before),
        };
        let item = blank.slot(path);
        item.put(key, number.into());
        item.clone()
    }

    fn landscape(&mut self, edit: Edit) {
        let Some(mut map) = Map::read(&self.json) else { return };
        let road = &mut self.selection.road;
        match edit {
            Edit::Paint(terrain, cell) => map.paint(terrain, cell),
            Edit::Pave(cell) => map.pave(*road, cell),
            Edit::Cut(cell) => map.cut(road, cell),
            _ if *road < map.roads.len() => {
                map.roads.remove(*road);
                let removed = std::mem::take(road) as u32;
                self.close_gap(removed);
            }
            _ => *road = 0,
        }
        map.write(&mut self.json);
    }

    /// Keeps each group on its road as those after `removed` move up. Its own groups take the first.
    fn close_gap(&mut self, removed: u32) {
        for wave in 0..self.json.items_at("waves").len() {
            let groups = join(&item("waves", wave), "groups");
            for group in 0..self.json.items_at(&groups).len() {
                let path = join(&item(&groups, group), "path");
                match self.json.whole_at(&path) {
                    road if road > removed => self.json.put(&path, (road - 1).into()),
                    road if road == removed => self.json.remove(&path),
                    _ => {}
                }
            }
        }
    }
}
