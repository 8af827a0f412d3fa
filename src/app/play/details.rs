//! The details panel: the selected tower or enemy, or else the kind in hand and the next waves.

use super::{Play, PlayAction, Subject};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::facts::{self, Fact};
use crate::app::words::{count, duration, length, tenths};
use crate::art::icons;
use crate::format::{capitalized, grouped};
use crate::sim::{Boost, Command, Enemy, Mode, SiteId, Tick, TierId, Tower};
use crate::ui::{GAP, Item, Role, Screen, Spread};

impl Play {
    pub(super) fn details(&self, ui: &mut Screen<Action>, cx: &Context) {
        let game = self.run.game();
        match self.subject {
            Subject::Tower(site) if let Some(tower) = game.tower_at(site) => self.tower_panel(ui, tower),
            Subject::Enemy(id) => match game.enemies().find(|enemy| enemy.id == id) {
                Some(enemy) => self.enemy_panel(ui, enemy),
                None => ui.text(&format!("{id} is no longer on the road.")),
            },
            Subject::Waves => {
                self.waves_panel(ui);
                self.kind_panel(ui, cx);
            }
            _ => {
                self.kind_panel(ui, cx);
                self.waves_panel(ui);
            }
        }
    }

    /// The kind that the player is pointing at in the build bar, or else the one in hand.
    fn kind_panel(&self, ui: &mut Screen<Action>, cx: &Context) {
        let pointed =
            if let Some(Action::Play(PlayAction::Choose(kind))) = cx.pointed { Some(kind) } else { None };
        if let Some(kind) = pointed.or(self.hand) {
            let tier = self.level.base(kind);
            let heading = format!(
                "{} · {}",
                self.level.tower_look(tier).look.title,
                count(self.level.rules.tier(tier).cost, "coin")
            );
            let boost =
                self.preview(cx).map_or(Boost::default(), |(site, _)| self.run.game().boost_at(site, tier));
            facts::show_tower(ui, &self.level, tier, &heading, boost);
        }
    }

    /// Each upgrade open to the tower on `site`, and the tier that it gives.
    pub(super) fn upgrades(&self, site: SiteId) -> impl Iterator<Item = (Command, TierId)> + '_ {
        let rules = &self.level.rules;
        let next = self.run.game().tower_at(site).into_iter().flat_map(|tower| &rules.tier(tower.tier).next);
        next.map(move |&tier| (Command::Upgrade(site, rules.tier(tier).form), tier))
    }

    /// The commands in a tower's panel, in order.
    pub(super) fn tower_commands(&self, site: SiteId) -> Vec<Command> {
        self.upgrades(site).map(|(command, _)| command).chain([Command::Sell(site)]).collect()
    }

    pub(super) fn tower_title(&self, tier: TierId) -> String {
        let (own, title) = (self.level.rules.tier(tier), &self.level.tower_look(tier).look.title);
        if own.form.is_some() || own.level == 1 && own.next.is_empty() {
            title.clone()
        } else {
            format!("{title}, level {}", own.level)
        }
    }

    fn priced_button<'a>(
        &self,
        ui: &'a mut Screen<Action>,
        name: &str,
        coins: u64,
        command: Command,
    ) -> &'a mut Item<Action> {
        let label = format!("{name} · {}", count(coins, "coin"));
        self.command_button(ui, &label, command)
            .caption(label.rsplit_once(' ').map_or(&label, |(brief, _)| brief))
    }

    fn tower_panel(&self, ui: &mut Screen<Action>, tower: &Tower) {
        let (now, look) = (self.run.game().now(), &self.level.tower_look(tower.tier).look);
        let heading = format!("{} · {}", self.tower_title(tower.tier), tower.id);
        let line = if tower.shots > 0 { &record(tower, now) } else { &look.description };
        facts::portrait(ui, look, &heading, line);
        self.trade_buttons(ui, tower);

        let present = facts::of_tower(&self.level, tower.tier, tower.boost);
        for (command, tier) in self.upgrades(tower.site) {
            let upgraded = facts::of_tower(&self.level, tier, self.run.game().boost_at(tower.site, tier));
            self.upgrade_card(ui, command, tier, &facts::changes(&present, &upgraded));
        }
        if self.level.rules.tier(tower.tier).weapon.is_some() {
            self.target_buttons(ui, tower);
        }
        if tower.boost != Boost::default() {
            let Boost { damage, fire_rate, range } = tower.boost;
            let text = format!("Boosted: damage {damage}%, fire rate {fire_rate}%, range {range}%");
            ui.fact(icons::AURA, ui.theme.good, &text);
        }
        if now < tower.stunned_until {
            ui.fact(
                icons::STUN,
                ui.theme.bad,
                &format!("Stunned for {}", duration(tower.stunned_until - now)),
            );
        }
        facts::show(ui, &present);
    }

    fn trade_buttons(&self, ui: &mut Screen<Action>, tower: &Tower) {
        for (index, (command, tier)) in self.upgrades(tower.site).enumerate() {
            let (next, look) = (self.level.rules.tier(tier), &self.level.tower_look(tier).look);
            let (name, icon) =
                if next.form.is_some() { (&*look.title, look.picture) } else { ("Upgrade", icons::UPGRADE) };
            let button = self.priced_button(ui, name, next.cost, command);
            button.key(&format!("upgrade {index}")).icon(icon).primary(true);
        }
        let refund = tower.refund(self.run.game().now());
        self.priced_button(ui, "Sell", refund, Command::Sell(tower.site)).key("sell").icon(icons::SELL);
        ui.row(Spread::Fill);
    }

    fn upgrade_card(&self, ui: &mut Screen<Action>, upgrade: Command, tier: TierId, changes: &[Fact]) {
        ui.card("", GAP, &mut |ui| {
            let heading = format!("As {}", self.tower_title(tier));
            ui.text_as(Role::Heading, ui.small().bold().colored(ui.theme.accent), &heading);
            ui.space(2.0 - GAP);
            if self.level.rules.tier(tier).form.is_some() {
                ui.note(&self.level.tower_look(tier).look.description);
            }
            facts::show(ui, changes);
            ui.note(&self.forecasts.after(upgrade));
        });
    }

    fn target_buttons(&self, ui: &mut Screen<Action>, tower: &Tower) {
        match tower.last_shot {
            Some((enemy, ..)) => ui.note(&format!("Target (its last shot was at {enemy})")),
            None => ui.note("Target"),
        }
        let hints = ["Least road left", "Most road left", "Lowest HP", "Highest HP", "Closest to the tower"];
        for ((name, mode), hint) in Mode::NAMED.into_iter().zip(hints) {
            let button = self.command_button(ui, &capitalized(name), Command::Target(tower.site, mode));
            button.chosen(tower.mode == mode).hint(hint);
        }
        ui.row(Spread::Fill);
    }

    fn enemy_panel(&self, ui: &mut Screen<Action>, enemy: &Enemy) {
        let (rules, now, look) =
            (&self.level.rules, self.run.game().now(), &self.level.enemy_look(enemy.kind).look);
        facts::portrait(ui, look, &format!("{} · {}", look.title, enemy.id), &look.description);
        let (ink, accent) = (ui.theme.ink, ui.theme.accent);
        ui.fact(icons::HEART, ink, &format!("{} of {} HP", grouped(enemy.hp), grouped(enemy.max_hp)));
        let left = self.span_in_words(self.road_left(enemy));
        ui.fact(
            icons::FAST,
            ink,
            &format!(
                "Speed {}, with {left} to go",
                length(enemy.stride(rules.enemy(enemy.kind), now + 1) * 10)
            ),
        );
        let stakes = format!(
            "Pays {}, or costs {}",
            count(enemy.reward(rules), "coin"),
            count(rules.enemy(enemy.kind).lives, "life")
        );
        ui.fact(icons::COIN, ink, &stakes);
        let effects = [
            (icons::SLOW, "Slowed", "%", enemy.slow),
            (icons::HASTE, "Hasted", "%", enemy.haste),
            (icons::EXPOSE, "Exposed", "%", enemy.expose),
            (icons::BURN, "Burning", " a second", enemy.burn.fire),
        ];
        for (icon, name, unit, effect) in effects {
            if let strength @ 1.. = effect.at(now + 1) {
                let text = format!("{name} {strength}{unit} for {}", duration(effect.steps_left(now)));
                ui.fact(icon, accent, &text);
            }
        }
        if enemy.shield > 0 {
            ui.fact(icons::SHIELD, accent, &format!("Shielded for {}", count(enemy.shield, "more hit")));
        }
        if enemy.underground {
            ui.fact(icons::BURROW, accent, "Underground, and out of reach");
        }
        facts::show(ui, &facts::traits(&self.level, enemy.kind));
        ui.space(GAP);
    }
}

/// What `tower` has really done, over the time that it was not waiting for a target.
fn record(tower: &Tower, now: Tick) -> String {
    let busy_steps = (now - tower.built).saturating_sub(tower.idle_steps).max(1);
    let rate = tenths((tower.damage_dealt.saturating_mul(10_000) / u64::from(busy_steps)) as i64);
    let (kills, damage) = (count(tower.kills, "kill"), grouped(tower.damage_dealt));
    format!("{kills} · {damage} damage · {rate} a second while firing")
}
