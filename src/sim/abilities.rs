//! Part 3 of a step, second half: burns bite, then enemies use their abilities.

use super::crowd::{Area, Crowd, Slot};
use super::enemy::Blow;
use super::event::{Cause, Event};
use super::game::State;
use super::kinds::{Ability, Power, Reach};
use super::rules::Rules;
use super::units::{Length, MAX_AIDED, Point, STEPS_PER_SECOND, UNIT};

/// Enemies take their turns in the order that they walk, so each starts from what the one before found.
#[derive(Default)]
struct Surroundings {
    /// An earlier circle, with a stretch made wide enough for its center to move by `LEEWAY`.
    latest: Option<Area>,
    /// Where the latest search for towers began.
    bookmark: usize,
}

const LEEWAY: Length = 2 * UNIT;

impl Surroundings {
    fn area(&mut self, crowd: &Crowd, rules: &Rules, center: Point, radius: Length) -> Area {
        let known = self.latest.filter(|area| area.radius == radius && area.center.is_within(LEEWAY, center));
        let wide = known.unwrap_or_else(|| {
            // The margin is for rounding.
            let stretch = crowd.stretch_near(rules, center, radius + LEEWAY + 2, Reach::Both);
            Area { center, radius, reach: Reach::Both, stretch }
        });
        self.latest = Some(wide);
        Area { center, ..wide }
    }
}

impl State {
    pub(super) fn run_effects(&mut self, rules: &Rules) {
        let mut restless = std::mem::take(&mut self.restless);
        for &slot in &restless {
            self.bite(slot);
        }
        let near = &mut Surroundings::default();
        for slot in restless.drain(..) {
            let enemy = &self.crowd[slot];
            let age = self.now - enemy.entered;
            if enemy.is_within_reach() {
                let abilities = rules.enemy(enemy.kind).abilities.iter();
                for ability in abilities.filter(|ability| age.is_multiple_of(ability.every)) {
                    self.use_ability(rules, slot, ability, near);
                }
            }
        }
        self.restless = restless;
    }

    fn bite(&mut self, slot: Slot) {
        let enemy = &mut self.crowd.enemies[slot as usize];
        let damage = enemy.burn.fire.at(self.now);
        if damage > 0 && enemy.burn.next_bite == self.now && enemy.hp > 0 {
            enemy.burn.next_bite += STEPS_PER_SECOND;
            let blow = Blow { tower: enemy.burn.tower, tier: enemy.burn.tier, damage };
            self.wound(slot, blow, Cause::Burn);
        }
    }

    fn use_ability(&mut self, rules: &Rules, user: Slot, ability: &Ability, near: &mut Surroundings) {
        let Ability { range, power, .. } = *ability;
        let (enemy, spot, now) = (self.crowd[user].id, self.crowd.spot(user), self.now);
        let center = spot.position(rules);
        if !matches!(power, Power::Regenerate(_)) {
            self.events.push(Event::Ability { enemy, spot, range, power });
        }
        let mut for_neighbors = |act: &dyn Fn(&mut State, Slot)| {
            let area = near.area(&self.crowd, rules, center, range);
            self.crowd.visit_around(rules, area, &mut |entry| {
                self.victims.push(entry.slot);
                self.victims.len() < MAX_AIDED
            });
            for index in 0..self.victims.len() {
                let slot = self.victims[index];
                if slot != user || matches!(power, Power::Ward(_)) {
                    act(self, slot);
                }
            }
            self.victims.clear();
        };
        match power {
            Power::Heal(hp) => for_neighbors(&|state, slot| state.heal(slot, hp)),
            Power::Haste(haste) => for_neighbors(&|state, slot| {
                state.crowd.update(slot, |enemy| enemy.haste.stack(haste, now));
            }),
            Power::Ward(hits) => for_neighbors(&|state, slot| {
                state.crowd.update(slot, |enemy| enemy.shield = enemy.shield.max(hits));
            }),
            Power::Regenerate(hp) => self.heal(user, hp),
            Power::Summon(offspring) => self.beget(rules, &self.crowd[user].clone(), offspring, true),
            Power::Stun(steps) => {
                for id in self.plots.around(center, range, &mut near.bookmark) {
                    let index = id.find_in(&self.towers).expect("a standing tower");
                    let tower = &mut self.towers[index];
                    tower.stunned_until = tower.stunned_until.max(now + steps);
                    tower.hold_fire();
                }
            }
        }
    }

    fn heal(&mut self, slot: Slot, amount: u32) {
        let enemy = &self.crowd[slot];
        if enemy.hp < enemy.max_hp && enemy.burn.fire.at(self.now) == 0 {
            let hp = enemy.max_hp.min(enemy.hp + amount);
            self.events.push(Event::Heal { enemy: enemy.id, spot: enemy.spot(self.now), hp });
            self.crowd.update(slot, |enemy| enemy.set_hp(hp, self.now));
        }
    }
}
