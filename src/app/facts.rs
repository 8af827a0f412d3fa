//! Every number that the rules use about a kind, in words. Panels, cards and the almanac all show these.

use super::action::Action;
use super::scene::tint;
use super::words::{count, duration, length, tenths};
use crate::art::{Picture, icons};
use crate::content::{Level, Look};
use crate::format::{Decimal, grouped};
use crate::sim::{
    Ability, Boost, Delivery, Effect, EnemyKindId, MAX_AIDED, Offspring, Power, Reach, TierId, Weapon,
};
use crate::ui::{GAP, Rect, Role, Screen};

/// One line about a kind. Two facts with the same name are about the same thing.
#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub icon: Picture,
    pub name: &'static str,
    pub value: String,
}

impl Fact {
    pub fn text(&self) -> String {
        format!("{} {}", self.name, self.value).trim_end().into()
    }
}

#[derive(Default)]
struct Facts(Vec<Fact>);

impl Facts {
    fn add(&mut self, icon: Picture, name: &'static str, value: String) {
        self.0.push(Fact { icon, name, value });
    }

    fn amount(&mut self, icon: Picture, name: &'static str, amount: u64, unit: &str) {
        if amount > 0 {
            self.add(icon, name, grouped(amount) + unit);
        }
    }

    fn effect(&mut self, icon: Picture, name: &'static str, effect: Option<Effect>, unit: &str) {
        if let Some(effect) = effect {
            self.add(icon, name, format!("{}{unit} for {}", effect.strength, duration(effect.steps)));
        }
    }

    /// What `weapon` does, apart from the numbers that a boost can change.
    fn weapon(&mut self, weapon: &Weapon) {
        let layers = match weapon.reach {
            Reach::Both => "ground and air",
            Reach::Ground => "ground only",
            Reach::Air => "air only",
        };
        self.add(icons::WING, "Hits", layers.into());
        let delivery = match weapon.delivery {
            Delivery::Instant => "lands at once".into(),
            Delivery::Pulse => "strikes all in range".into(),
            Delivery::Homing(stride) => format!("homes at speed {}", length(stride * 10)),
            Delivery::Lobbed(stride) => format!("is lobbed at speed {}", length(stride * 10)),
        };
        self.add(icons::FAST, "Shot", delivery);
        if let Some(radius) = weapon.splash {
            self.add(icons::SPLASH, "Splash radius", length(radius).to_string());
        }
        if let Some(pierce) = weapon.pierce {
            self.add(
                icons::PIERCE,
                "Pierces",
                format!("{} within {} of its line", pierce.count, length(pierce.width)),
            );
        }
        if let Some(chain) = weapon.chain {
            let text =
                format!("to {} more within {}, keeping {}%", chain.jumps, length(chain.range), chain.percent);
            self.add(icons::CHAIN, "Chains", text);
        }
        self.effect(icons::SLOW, "Slows", weapon.slow, "%");
        self.effect(icons::BURN, "Burns", weapon.burn, " a second");
        self.effect(icons::EXPOSE, "Adds to later hits", weapon.expose, "%");
        if weapon.ignores_armor {
            self.add(icons::ARMOR, "Ignores armor", String::new());
        }
        if weapon.strips_shields {
            self.add(icons::SHIELD, "Strips shields", String::new());
        }
    }
}

/// The facts of a tower of `tier` with `boost`.
pub fn of_tower(level: &Level, tier: TierId, boost: Boost) -> Vec<Fact> {
    let (rules, mut facts) = (&level.rules, Facts::default());
    let own = rules.tier(tier);
    if own.weapon.is_some() {
        let (damage, rate) = (boost.damage_of(rules, tier), i64::from(boost.fire_rate_of(rules, tier)));
        facts.add(icons::TARGET, "Damage per second", tenths(i64::from(damage) * rate).to_string());
        facts.add(icons::SWORD, "Damage", grouped(damage));
        facts.add(icons::RATE, "Shots per second", Decimal::exact(rate).to_string());
    }
    facts.add(icons::RANGE, "Range", length(boost.range_of(rules, tier)).to_string());
    if let Some(weapon) = &own.weapon {
        facts.weapon(weapon);
    }
    let aura = own.aura.unwrap_or_default();
    facts.amount(icons::AURA, "Boosts damage", aura.damage.into(), "%");
    facts.amount(icons::AURA, "Boosts fire rate", aura.fire_rate.into(), "%");
    facts.amount(icons::AURA, "Boosts range", aura.range.into(), "%");
    if own.warm_up > 0 {
        facts.add(icons::CLOCK, "Warm-up", format!("{} s", Decimal::exact(own.warm_up.into())));
    }
    facts.0
}

/// What is different after an upgrade.
pub fn changes(before: &[Fact], after: &[Fact]) -> Vec<Fact> {
    let mut facts = Facts::default();
    for fact in after.iter().filter(|fact| !before.contains(fact)) {
        match before.iter().find(|old| old.name == fact.name) {
            Some(old) => facts.add(
                fact.icon,
                fact.name,
                format!("{} (now {})", fact.value, differing(&old.value, &fact.value)),
            ),
            None => facts.0.push(fact.clone()),
        }
    }
    for lost in before.iter().filter(|old| after.iter().all(|fact| fact.name != old.name)) {
        facts.add(lost.icon, "No longer:", lost.text());
    }
    facts.0
}

/// `whole`, less the words at its end that `new` ends with too.
fn differing<'a>(whole: &'a str, mut new: &str) -> &'a str {
    let mut old = whole;
    while let Some(((old_head, word), (new_head, same))) = old.rsplit_once(' ').zip(new.rsplit_once(' '))
        && word == same
    {
        (old, new) = (old_head, new_head);
    }
    // A number of seconds keeps its unit.
    if &whole[old.len()..] == " s" { whole } else { old }
}

/// What sets an enemy apart.
pub fn traits(level: &Level, kind: EnemyKindId) -> Vec<Fact> {
    let (kind, mut facts) = (level.rules.enemy(kind), Facts::default());
    let brood = |made: Offspring| format!("{} × {}", made.count, level.enemy_look(made.kind).look.title);
    facts.amount(icons::ARMOR, "Armor takes", kind.armor.into(), " off each hit");
    facts.amount(
        icons::SHIELD,
        "Shield absorbs",
        kind.shield.into(),
        if kind.shield == 1 { " hit" } else { " hits" },
    );
    if kind.flies {
        facts.add(icons::WING, "Flies", "straight to the keep".into());
    }
    if let Some(burrow) = kind.burrow {
        facts.add(
            icons::BURROW,
            "Burrows",
            format!("for {} after every {}", length(burrow.below), length(burrow.above)),
        );
    }
    if let Some(split) = kind.split {
        facts.add(icons::SPLIT, "Splits into", brood(split));
    }
    facts.amount(icons::STEAL, "Steals", kind.steals, " in coins if it leaks");
    for &Ability { every, range, power } in &kind.abilities {
        let (icon, name, what) = match power {
            Power::Regenerate(hp) => (icons::REGENERATE, "Regains", format!("{hp} HP")),
            Power::Heal(hp) => (icons::HEAL, "Heals others", format!("by {hp} HP")),
            Power::Haste(haste) => (
                icons::HASTE,
                "Hastens others",
                format!("by {}% for {}", haste.strength, duration(haste.steps)),
            ),
            Power::Ward(hits) => (icons::SHIELD, "Shields all", format!("for {}", count(hits, "hit"))),
            Power::Summon(made) => (icons::SUMMON, "Summons", brood(made)),
            Power::Stun(steps) => (icons::STUN, "Stuns towers", format!("for {}", duration(steps))),
        };
        let most =
            if matches!(power, Power::Stun(_)) { String::new() } else { format!(" (up to {MAX_AIDED})") };
        let reach = if range > 0 { format!(" within {}{most}", length(range)) } else { String::new() };
        facts.add(icon, name, format!("{what}{reach} every {}", duration(every)));
    }
    facts.0
}

/// An enemy's basic numbers, at `hp`.
fn vitals(level: &Level, kind: EnemyKindId, hp: u32) -> String {
    let kind = level.rules.enemy(kind);
    let (reward, lives) = (count(kind.reward, "coin"), count(kind.lives, "life"));
    format!("{} HP · speed {} · pays {reward} · costs {lives}", grouped(hp), length(kind.speed * 1000))
}

pub fn show(ui: &mut Screen<Action>, facts: &[Fact]) {
    facts.iter().for_each(|fact| ui.fact(fact.icon, ui.theme.ink, &fact.text()));
    ui.space(if facts.is_empty() { 0.0 } else { GAP - 2.0 });
}

/// A kind's picture beside a heading and a line under it.
pub fn portrait(ui: &mut Screen<Action>, look: &Look, heading: &str, line: &str) {
    const SIZE: f32 = 46.0;
    let mut words = ui.column;
    let frame = Rect { h: SIZE, ..words.cut_left(SIZE) };
    words.cut_left(GAP);
    let height = ui.within(words, &mut |ui| {
        ui.text_as(Role::Heading, ui.body().bold(), heading);
        ui.space(if line.is_empty() { 0.0 } else { 1.0 - GAP });
        ui.note(line);
    });
    let rect = ui.take(height.max(SIZE));
    if ui.shows(rect) {
        ui.canvas.fill(frame, 10.0, ui.theme.shade);
        ui.canvas.fit(look.picture, frame.inset(3.0), tint(look));
    }
}

/// All about one tier of a tower.
pub fn show_tower(ui: &mut Screen<Action>, level: &Level, tier: TierId, heading: &str, boost: Boost) {
    let look = &level.tower_look(tier).look;
    portrait(ui, look, heading, &look.description);
    show(ui, &of_tower(level, tier, boost));
}

/// All about one kind of enemy.
pub fn show_enemy(ui: &mut Screen<Action>, level: &Level, kind: EnemyKindId, heading: &str, hp: u32) {
    let look = &level.enemy_look(kind).look;
    portrait(ui, look, heading, &vitals(level, kind, hp));
    show(ui, &traits(level, kind));
}
