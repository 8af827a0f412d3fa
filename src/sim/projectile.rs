//! Part 3 of a step, first half: projectiles fly and hit.

use super::crowd::{Area, Crowd, Slot};
use super::enemy::{Blow, Status};
use super::game::State;
use super::kinds::{Delivery, Pierce, Weapon};
use super::lane::Entry;
use super::rules::Rules;
use super::tower::Tower;
use super::units::{EnemyId, Length, MAX_STRUCK, Point, Tick, TierId};

/// Bounds the work of one piercing shot in one step, whatever its speed and width.
const MAX_SWEEP_SAMPLES: Length = 64;

/// A shot on its way.
#[derive(Clone, Debug)]
pub struct Projectile {
    /// The tower's position.
    pub origin: Point,
    /// Where it was before the latest step.
    pub previous: Point,
    /// Where it is.
    pub position: Point,
    /// Where it is heading.
    pub goal: Point,
    /// Whether it finished on the latest step. It is kept that long so its last move can be drawn.
    pub landed: bool,
    /// Whether it was fired at a flyer.
    pub airborne: bool,
    pub(super) blow: Blow,
    /// The enemy that it follows, until that one is hit or gone.
    pub(super) target: Option<(Slot, EnemyId)>,
    /// What it added to its target's incoming damage.
    promised: u32,
    /// How far from the origin a piercing shot goes. Zero once it is on that last stretch.
    reach: Length,
    struck: [EnemyId; MAX_STRUCK],
    struck_count: usize,
}

impl Projectile {
    pub(super) fn new(
        rules: &Rules,
        tower: &Tower,
        blow: Blow,
        crowd: &Crowd,
        slot: Slot,
        now: Tick,
    ) -> Projectile {
        let enemy = &crowd[slot];
        let route = rules.route(enemy.route);
        // One that follows a target gets its goal from `track`, before it first flies.
        let (mut goal, mut target) = (tower.position, Some((slot, enemy.id)));
        if let Delivery::Lobbed(stride) = weapon_of(rules, blow).delivery {
            goal = route.position(enemy.progress(now));
            // The flight time depends on the landing point and the reverse; two rounds settle it.
            for _ in 0..2 {
                let further_steps = (tower.position.distance(goal) - 1).max(0) / stride;
                let lead = enemy.stride(rules.enemy(enemy.kind), now + 1).saturating_mul(further_steps);
                goal = route.position(enemy.progress(now).saturating_add(lead));
            }
            target = None;
        }
        Projectile {
            origin: tower.position,
            previous: tower.position,
            position: tower.position,
            goal,
            landed: false,
            airborne: route.airborne(),
            blow,
            target,
            promised: 0,
            reach: tower.range(rules),
            struck: Default::default(),
            struck_count: 0,
        }
    }

    /// The tier of the tower that fired it.
    pub fn tier(&self) -> TierId {
        self.blow.tier
    }

    /// Heads for its target. With that gone, it carries on to where it was last seen.
    #[inline(always)]
    pub(super) fn track(&mut self, rules: &Rules, crowd: &Crowd) {
        self.target.take_if(|&mut (slot, id)| crowd[slot].id != id || crowd[slot].status != Status::Active);
        if let Some((slot, _)) = self.target {
            self.goal = crowd.spot(slot).position(rules);
        }
    }

    fn mark(&mut self, enemy: EnemyId) {
        self.struck[self.struck_count] = enemy;
        self.struck_count += 1;
    }

    /// How many more enemies it can pierce, with one place kept for its target.
    fn spare_hits(&self, pierce: Pierce) -> usize {
        pierce.count as usize - self.struck_count - usize::from(self.target.is_some())
    }
}

fn weapon_of(rules: &Rules, blow: Blow) -> &Weapon {
    rules.tier(blow.tier).weapon.as_ref().expect("only weapons fire")
}

impl State {
    /// Lets later towers know what this projectile will do to its target.
    pub(super) fn launch(&mut self, rules: &Rules, weapon: &Weapon, projectile: &mut Projectile) {
        if let Some((slot, _)) = projectile.target {
            projectile.promised =
                weapon.past_armor(projectile.blow.damage, rules.enemy(self.crowd[slot].kind));
            self.crowd.update(slot, |enemy| enemy.incoming += u64::from(projectile.promised));
        }
    }

    pub(super) fn fly_projectiles(&mut self, rules: &Rules) {
        let mut projectiles = std::mem::take(&mut self.projectiles);
        // No hit moves an enemy, and in a loop of their own the processor overlaps these reads of the crowd.
        for projectile in &mut projectiles {
            projectile.track(rules, &self.crowd);
        }
        for projectile in &mut projectiles {
            self.fly(rules, projectile);
        }
        self.projectiles = projectiles;
    }

    pub(super) fn fly(&mut self, rules: &Rules, shot: &mut Projectile) {
        let weapon = weapon_of(rules, shot.blow);
        shot.previous = shot.position;
        let mut travel = match weapon.delivery {
            Delivery::Homing(stride) | Delivery::Lobbed(stride) => stride,
            Delivery::Instant | Delivery::Pulse => Length::MAX - 1,
        };
        while !shot.landed {
            let from = shot.position;
            let on_the_way = from.short_of(shot.goal, travel);
            shot.position = on_the_way.unwrap_or(shot.goal);
            if let Some(pierce) = weapon.pierce {
                self.sweep(rules, weapon, pierce, shot, from);
            }
            if on_the_way.is_some() {
                return;
            }
            let goal = shot.goal;
            self.arrive(rules, weapon, shot);
            if !shot.landed {
                travel -= from.distance(goal);
            }
        }
    }

    fn arrive(&mut self, rules: &Rules, weapon: &Weapon, shot: &mut Projectile) {
        match shot.target.take() {
            Some((slot, id)) => {
                self.crowd.update(slot, |enemy| enemy.incoming -= u64::from(shot.promised));
                shot.mark(id);
                self.land_on(rules, weapon, shot.blow, slot);
            }
            None => self.burst(rules, weapon, shot.blow, shot.position, None),
        }
        shot.landed = true;
        if weapon.pierce.is_some_and(|pierce| shot.spare_hits(pierce) > 0) {
            let (flown, reach) = (shot.origin.distance(shot.position), std::mem::take(&mut shot.reach));
            if 0 < flown && flown < reach {
                shot.goal = shot.origin.toward(shot.position, reach, flown);
                shot.landed = false;
            }
        }
    }

    /// Strikes the bystanders along the way from `from`, by testing a row of overlapping circles.
    fn sweep(&mut self, rules: &Rules, weapon: &Weapon, pierce: Pierce, shot: &mut Projectile, from: Point) {
        let flown = from.distance(shot.position);
        let samples = (flown * 2 / pierce.width + 1).min(MAX_SWEEP_SAMPLES);
        // The roads near its way are found once, for all of the circles. The margin is for rounding.
        let (middle, radius) = (from.toward(shot.position, 1, 2), flown / 2 + pierce.width + 2);
        let stretch = self.crowd.stretch_near(rules, middle, radius, weapon.reach);
        for sample in 1..=samples {
            let center = from.toward(shot.position, sample, samples);
            let area = Area { center, radius: pierce.width, reach: weapon.reach, stretch };
            self.crowd.visit_around(rules, area, &mut |&Entry { slot, id, .. }| {
                let has_room = shot.spare_hits(pierce) > 0;
                if has_room && shot.target != Some((slot, id)) && !shot.struck.contains(&id) {
                    shot.mark(id);
                    self.victims.push(slot);
                }
                has_room
            });
            self.strike_victims(rules, weapon, shot.blow);
            if shot.spare_hits(pierce) == 0 {
                if shot.target.is_none() {
                    (shot.position, shot.landed) = (center, true);
                }
                return;
            }
        }
    }
}
