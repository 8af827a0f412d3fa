//! What a shot does where it lands: the hit, its blast and its chain.

use super::crowd::{Area, Slot};
use super::enemy::Blow;
use super::event::{Cause, Event};
use super::game::{State, by_id};
use super::kinds::{Chain, Weapon};
use super::rules::Rules;
use super::units::{Point, percent_of};

impl State {
    pub(super) fn land_on(&mut self, rules: &Rules, weapon: &Weapon, blow: Blow, target: Slot) {
        self.strike(rules, weapon, blow, target, Cause::Shot);
        if weapon.splash.is_some() {
            self.burst(rules, weapon, blow, self.crowd.spot(target).position(rules), Some(target));
        }
        if let Some(chain) = weapon.chain {
            self.jump_from(rules, weapon, chain, blow, target);
        }
    }

    /// Sets off the weapon's splash, if it has one, sparing an enemy that the shot itself has hit.
    pub(super) fn burst(
        &mut self,
        rules: &Rules,
        weapon: &Weapon,
        blow: Blow,
        center: Point,
        spared: Option<Slot>,
    ) {
        let Some(radius) = weapon.splash else { return };
        self.events.push(Event::Blast { tower: blow.tower, tier: blow.tier, center, radius });
        self.crowd.visit_around(rules, Area::new(center, radius, weapon.reach), &mut |entry| {
            if Some(entry.slot) != spared {
                self.victims.push(entry.slot);
            }
            true
        });
        self.strike_victims(rules, weapon, blow);
    }

    fn jump_from(&mut self, rules: &Rules, weapon: &Weapon, chain: Chain, mut blow: Blow, mut last: Slot) {
        for _ in 0..chain.jumps {
            self.crowd.update(last, |enemy| enemy.struck = true);
            self.victims.push(last);
            let from = self.crowd.spot(last);
            let Some(next) = self.crowd.nearest(rules, from.position(rules), chain.range, weapon.reach)
            else {
                break;
            };
            blow.damage = percent_of(blow.damage, chain.percent).max(blow.damage.min(1));
            self.strike(rules, weapon, blow, next, Cause::Chain(from));
            last = next;
        }
        for slot in self.victims.drain(..) {
            self.crowd.update(slot, |enemy| enemy.struck = false);
        }
    }

    /// Strikes everyone in `victims`, and empties it.
    pub(super) fn strike_victims(&mut self, rules: &Rules, weapon: &Weapon, blow: Blow) {
        for index in 0..self.victims.len() {
            self.strike(rules, weapon, blow, self.victims[index], Cause::Shot);
        }
        self.victims.clear();
    }

    fn strike(&mut self, rules: &Rules, weapon: &Weapon, blow: Blow, slot: Slot, cause: Cause) {
        let enemy = &mut self.crowd.enemies[slot as usize];
        let damage = enemy.receive(rules.enemy(enemy.kind), weapon, blow, self.now);
        self.wound(slot, Blow { damage, ..blow }, cause);
    }

    /// The only place where HP is taken. The hit that takes the last of it lists the enemy as dying.
    pub(super) fn wound(&mut self, slot: Slot, blow: Blow, cause: Cause) {
        let damage = blow.damage.min(self.crowd[slot].hp);
        let (enemy, spot, hp) = self.crowd.update(slot, |enemy| {
            enemy.set_hp(enemy.hp - damage, self.now);
            (enemy.id, enemy.spot(self.now), enemy.hp)
        });
        let fatal = damage > 0 && hp == 0;
        if fatal {
            self.resolving.push(by_id(enemy, slot));
        }
        if let Some(index) = blow.tower.find_in(&self.towers) {
            self.towers[index].damage_dealt += u64::from(damage);
            self.towers[index].kills += u32::from(fatal);
        }
        self.events.push(Event::Hit { tower: blow.tower, tier: blow.tier, enemy, spot, cause, damage, hp });
    }
}
