//! Every number of every tower and enemy, and the rules that combine them.

use std::mem::discriminant;
use std::ops::Range;

use super::action::{Action, Topic};
use super::facts;
use super::words::count;
use crate::art::icons;
use crate::content::{BuiltIn, Level};
use crate::sim::{Boost, EnemyKindId, TierId};
use crate::ui::{GAP, Screen, Spread};

const RULES: [&str; 8] = [
    "Time moves in steps of 0.1 s. In each, enemies move, towers fire in build order, projectiles fly, \
     burns and abilities act, then kills and leaks are settled.",
    "A tower chooses among the enemies in range by its target mode, with ties to the lowest number. It \
     passes over one that shots in flight will kill, if it has another.",
    "A homing shot always hits a target that is still there. If the target is gone, a plain shot is lost \
     and a splash bursts where it was. A lobbed shell lands where the target was heading.",
    "A shield absorbs a whole hit, effects included. Otherwise exposure adds to the hit, then armor takes \
     from it, leaving at least 1.",
    "Of two slows, burns, exposures, hastes or auras, only the stronger counts. A burn bites once a \
     second, ignores armor and shields, and stops healing.",
    "Selling returns 70% of what a tower cost, and all that was spent on it since time last moved.",
    "Calling a wave early pays a quarter of the rewards still on the road. Summoned enemies pay nothing.",
    "A win earns a star, keeping half your lives two, and keeping all three. The medal is for a win with \
     no rewind, forecast or hint.",
];

/// A level can have a thousand, and the browser would take half a second to lay them all out.
const KINDS_ON_A_PAGE: usize = 24;

pub struct Almanac {
    /// Its kinds are the catalog's, and its own.
    level: Level,
    pub page: Topic,
}

impl Almanac {
    /// The almanac of the level in play, or else of the campaign.
    pub fn new(level: Option<&Level>) -> Almanac {
        let first = || BuiltIn::campaign().next().expect("the campaign has levels").load();
        Almanac { level: level.cloned().unwrap_or_else(first), page: Topic::Tower(0) }
    }

    pub fn describe(&self, ui: &mut Screen<Action>) {
        ui.dialog("Almanac", 760.0, Action::Close, &mut |ui| {
            for (label, page) in
                [("Towers", Topic::Tower(0)), ("Enemies", Topic::Enemies(0)), ("Rules", Topic::Rules)]
            {
                ui.button(label, Action::Turn(page)).chosen(discriminant(&page) == discriminant(&self.page));
            }
            ui.row(Spread::Fill);
            match self.page {
                Topic::Tower(chosen) => self.towers(ui, chosen),
                Topic::Enemies(first) => self.enemies(ui, first),
                Topic::Rules => RULES.iter().for_each(|rule| ui.text(rule)),
            }
        });
    }

    fn enemies(&self, ui: &mut Screen<Action>, first: usize) {
        let level = &self.level;
        let shown = page_around(ui, first, level.rules.enemies.len(), Topic::Enemies);
        cards(ui, shown.len(), &|ui, index| {
            let kind = EnemyKindId((shown.start + index) as u16);
            let look = &level.enemy_look(kind).look;
            facts::show_enemy(ui, level, kind, &look.title, level.rules.enemy(kind).hp);
            ui.note(&look.description);
        });
    }

    /// A button for each kind, and a card for each tier of the `chosen` one.
    fn towers(&self, ui: &mut Screen<Action>, chosen: usize) {
        let rules = &self.level.rules;
        for index in page_around(ui, chosen, rules.towers.len(), Topic::Tower) {
            let kind = &rules.towers[index];
            let look = &self.level.tower_look(kind.base).look;
            let button = ui.button(&look.title, Action::Turn(Topic::Tower(index)));
            button.key(&kind.name).only(look.picture).chosen(index == chosen);
        }
        ui.row(Spread::Center);
        let first = rules.towers[chosen].base.index();
        let tiers = rules.tiers[first..].iter().take_while(|tier| tier.kind.index() == chosen);
        cards(ui, tiers.count(), &|ui, index| self.tier(ui, TierId((first + index) as u16)));
    }

    fn tier(&self, ui: &mut Screen<Action>, id: TierId) {
        let (tier, look) = (self.level.rules.tier(id), &self.level.tower_look(id).look);
        let stage = if tier.form.is_some() { "final form".into() } else { format!("level {}", tier.level) };
        let heading = format!("{}, {stage} · {}", look.title, count(tier.cost, "coin"));
        let new = tier.level == 1 || tier.form.is_some();
        facts::portrait(ui, look, &heading, if new { &look.description } else { "" });
        facts::show(ui, &facts::of_tower(&self.level, id, Boost::default()));
    }
}

/// The kinds on the page that has `kind`. If there are other pages, it adds the buttons that turn to them.
fn page_around(
    ui: &mut Screen<Action>,
    kind: usize,
    total: usize,
    topic: fn(usize) -> Topic,
) -> Range<usize> {
    let start = kind - kind % KINDS_ON_A_PAGE;
    let end = total.min(start + KINDS_ON_A_PAGE);
    if total > KINDS_ON_A_PAGE {
        ui.button("Previous page", Action::Turn(topic(start.saturating_sub(KINDS_ON_A_PAGE))))
            .only(icons::PREVIOUS)
            .unless(start == 0, "This is the first page.");
        ui.chip(&format!("{} to {end} of {total}", start + 1));
        ui.button("Next page", Action::Turn(topic(end)))
            .only(icons::NEXT)
            .unless(end == total, "This is the last page.");
        ui.row(Spread::Fill);
    }
    start..end
}

/// `total` cards, two across if there is room.
fn cards(ui: &mut Screen<Action>, total: usize, card: &dyn Fn(&mut Screen<Action>, usize)) {
    let across = if ui.column.w >= 560.0 * ui.text_scale { 2 } else { 1 };
    for first in (0..total).step_by(across) {
        ui.columns(&[1.0; 2][..across], GAP, &mut |ui, column| {
            if first + column < total {
                ui.card("", 12.0, &mut |ui| card(ui, first + column));
            }
        });
    }
}
