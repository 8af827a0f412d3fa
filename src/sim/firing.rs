//! Part 2 of a step: towers fire, in build order, at most once each.

use super::crowd::Slot;
use super::enemy::Blow;
use super::event::Event;
use super::game::State;
use super::kinds::Delivery;
use super::projectile::Projectile;
use super::rules::Rules;

impl State {
    pub(super) fn fire_towers(&mut self, rules: &Rules) {
        self.projectiles.retain(|projectile| !projectile.landed);
        for index in 0..self.towers.len() {
            let tower = &mut self.towers[index];
            if tower.fire_rate == 0 || self.now <= tower.stunned_until || !tower.reload() {
                continue;
            }
            match self.crowd.choose(rules, tower) {
                Some(target) => self.shoot(rules, index, target),
                None => {
                    tower.hold_fire();
                    tower.idle_steps += 1;
                }
            }
        }
    }

    fn shoot(&mut self, rules: &Rules, index: usize, target: Slot) {
        let tower = &mut self.towers[index];
        let weapon = rules.tier(tower.tier).weapon.as_ref().expect("only a weapon has a fire rate");
        let (enemy, spot) = (self.crowd[target].id, self.crowd.spot(target));
        let blow =
            Blow { tower: tower.id, tier: tower.tier, damage: tower.boost.damage_of(rules, tower.tier) };
        tower.discharge();
        tower.last_shot = Some((enemy, spot, self.now));
        self.events.push(Event::Shot { tower: tower.id, site: tower.site, tier: tower.tier, enemy, spot });
        match weapon.delivery {
            Delivery::Pulse => {
                for &span in &*tower.coverage {
                    self.crowd.visit_on(span, &mut |entry| {
                        self.victims.push(entry.slot);
                        true
                    });
                }
                self.strike_victims(rules, weapon, blow);
            }
            Delivery::Instant if weapon.pierce.is_none() => self.land_on(rules, weapon, blow, target),
            Delivery::Instant => {
                // An instant line is a bolt that covers its whole range at once.
                let mut bolt = Projectile::new(rules, tower, blow, &self.crowd, target, self.now);
                self.launch(rules, weapon, &mut bolt);
                bolt.track(rules, &self.crowd);
                self.fly(rules, &mut bolt);
            }
            Delivery::Homing(_) | Delivery::Lobbed(_) => {
                let mut projectile = Projectile::new(rules, tower, blow, &self.crowd, target, self.now);
                self.launch(rules, weapon, &mut projectile);
                self.projectiles.push(projectile);
            }
        }
    }
}
