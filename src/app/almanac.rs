//! Every number of every tower and enemy, and the rules that combine them.

use super::action::Action;
use super::facts;
use super::words::count;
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

pub struct Almanac {
    /// Its kinds are the catalog's, and its own.
    level: Level,
    /// 0 is the rules, 1 the enemies, and the rest are the towers.
    pub page: usize,
}

impl Almanac {
    /// The almanac of the level in play, or else of the campaign.
    pub fn new(level: Option<&Level>) -> Almanac {
        let first = || BuiltIn::campaign().next().expect("the campaign has levels").load();
        Almanac { level: level.cloned().unwrap_or_else(first), page: 2 }
    }

    pub fn describe(&self, ui: &mut Screen<Action>) {
        let (level, rules) = (&self.level, &self.level.rules);
        ui.dialog("Almanac", 760.0, Action::Close, &mut |ui| {
            for (label, page) in [("Towers", 2), ("Enemies", 1), ("Rules", 0)] {
                ui.button(label, Action::Turn(page)).chosen(self.page.min(2) == page);
            }
            ui.row(Spread::Fill);
            match self.page {
                0 => RULES.iter().for_each(|rule| ui.text(rule)),
                1 => cards(ui, rules.enemies.len(), &|ui, index| {
                    let kind = EnemyKindId(index as u16);
                    facts::show_enemy(
                        ui,
                        level,
                        kind,
                        &level.enemy_look(kind).look.title,
                        rules.enemy(kind).hp,
                    );
                    ui.note(&level.enemy_look(kind).look.description);
                }),
                page => {
                    for (index, kind) in rules.towers.iter().enumerate() {
                        let look = &level.tower_look(kind.base).look;
                        ui.button(&look.title, Action::Turn(index + 2))
                            .key(&kind.name)
                            .only(look.picture)
                            .chosen(page == index + 2);
                    }
                    ui.row(Spread::Center);
                    let first = rules.towers[page - 2].base.index();
                    let tiers = rules.tiers[first..].iter().take_while(|tier| tier.kind.index() == page - 2);
                    cards(ui, tiers.count(), &|ui, index| {
                        let (id, tier) = (TierId((first + index) as u16), &rules.tiers[first + index]);
                        let stage = if tier.form.is_some() {
                            "final form".into()
                        } else {
                            format!("level {}", tier.level)
                        };
                        let heading = format!(
                            "{}, {stage} · {}",
                            level.tower_look(id).look.title,
                            count(tier.cost, "coin")
                        );
                        let look = &level.tower_look(id).look;
                        let new = index == 0 || tier.form.is_some();
                        facts::portrait(ui, look, &heading, if new { &look.description } else { "" });
                        facts::show(ui, &facts::of_tower(level, id, Boost::default()));
                    });
                }
            }
        });
    }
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
