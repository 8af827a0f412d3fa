//! One enemy on the field, and how effects stack on it.

use super::kinds::{Effect, EnemyKind, Weapon};
use super::rules::Rules;
use super::schedule::Arrival;
use super::units::{
    Coins, EnemyId, EnemyKindId, Length, Point, RouteId, STEPS_PER_SECOND, Tick, TierId, TowerId, percent_of,
};

/// Where an enemy is in its life. It leaves `Active` exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Scheduled, and not yet on the field.
    Pending,
    /// On the field.
    Active,
    /// Resolved by a tower.
    Killed,
    /// Resolved by reaching the keep.
    Leaked,
}

/// A place along a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// The route.
    pub route: RouteId,
    /// The length covered from its start.
    pub progress: Length,
}

impl Spot {
    /// Where that is on the field.
    pub fn position(self, rules: &Rules) -> Point {
        rules.route(self.route).position(self.progress)
    }
}

/// An [`Effect`] that is on an enemy. Of two of a kind, only the stronger counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lasting {
    strength: u32,
    /// The last step that it acts on.
    until: Tick,
}

impl Lasting {
    /// Its strength during step `now`: zero once it has worn off.
    pub fn at(self, now: Tick) -> u32 {
        if now <= self.until { self.strength } else { 0 }
    }

    /// The steps after `now` that it still acts on.
    pub fn steps_left(self, now: Tick) -> Tick {
        self.until.saturating_sub(now)
    }

    /// A stronger effect replaces this one, an equal one extends it, and a weaker one does nothing.
    pub(super) fn stack(&mut self, effect: Effect, now: Tick) -> bool {
        let current = self.at(now + 1);
        if effect.strength >= current {
            let kept = if effect.strength == current { self.until } else { 0 };
            *self = Lasting { strength: effect.strength, until: kept.max(now + effect.steps) };
        }
        effect.strength >= current
    }
}

/// A fire on an enemy.
#[derive(Clone, Copy, Debug, Default)]
pub struct Burn {
    /// HP per second, and how long for.
    pub fire: Lasting,
    /// Renewing a burn leaves this alone, or rapid hits would put off its damage forever.
    pub(super) next_bite: Tick,
    pub(super) tower: TowerId,
    pub(super) tier: TierId,
}

/// An enemy's progress as a line through time, so that one which is only walking needs no update.
#[derive(Clone, Copy, Debug)]
struct Walk {
    /// The step on which the line was last set.
    since: Tick,
    progress: Length,
    /// What that step added, and each later one adds.
    stride: Length,
}

/// An enemy that has entered.
#[derive(Clone, Debug)]
pub struct Enemy {
    /// Its number.
    pub id: EnemyId,
    /// Its kind.
    pub kind: EnemyKindId,
    /// Whether it has resolved, and how.
    pub status: Status,
    /// The route that it follows.
    pub route: RouteId,
    /// HP left.
    pub hp: u32,
    /// The most HP that it can have.
    pub max_hp: u32,
    /// Hits that it will still absorb.
    pub shield: u32,
    /// Whether it is burrowed, and so out of reach.
    pub underground: bool,
    /// Whether it, or an ancestor, was summoned. Then it pays nothing.
    pub summoned: bool,
    /// Percent off its speed.
    pub slow: Lasting,
    /// Percent added to its speed.
    pub haste: Lasting,
    /// Percent added to the hits that it takes.
    pub expose: Lasting,
    /// The fire on it.
    pub burn: Burn,
    /// Its wave, from 0.
    pub wave: u16,
    /// The step on which it entered.
    pub entered: Tick,
    walk: Walk,
    /// Whether its lane moves it without looking at it.
    pub(super) cruising: bool,
    /// The step on which its HP last changed, and its HP before that step.
    hp_change: (Tick, u32),
    pub(super) hp_percent: u32,
    /// The least damage that homing projectiles in flight will do.
    pub(super) incoming: u64,
    /// Set while a chain looks for its next jump.
    pub(super) struck: bool,
}

impl Enemy {
    pub(super) fn new(arrival: &Arrival, progress: Length, now: Tick, rules: &Rules) -> Enemy {
        let kind = rules.enemy(arrival.kind);
        let progress = progress.min(rules.route(arrival.route).length());
        let hp = kind.scaled_hp(arrival.hp_percent);
        Enemy {
            id: arrival.id,
            kind: arrival.kind,
            status: Status::Active,
            route: arrival.route,
            hp,
            max_hp: hp,
            shield: kind.shield,
            underground: kind.is_underground(progress),
            summoned: arrival.summoned,
            slow: Lasting::default(),
            haste: Lasting::default(),
            expose: Lasting::default(),
            burn: Burn::default(),
            wave: arrival.wave,
            entered: now,
            walk: Walk { since: now, progress, stride: 0 },
            cruising: false,
            hp_change: (now, hp),
            hp_percent: arrival.hp_percent,
            incoming: 0,
            struck: false,
        }
    }

    /// The length that it has covered. Here and below, `now` is its game's time.
    #[inline(always)]
    pub fn progress(&self, now: Tick) -> Length {
        self.walk.progress + self.walk.stride * Length::from(now - self.walk.since)
    }

    /// Where it is.
    #[inline(always)]
    pub fn spot(&self, now: Tick) -> Spot {
        Spot { route: self.route, progress: self.progress(now) }
    }

    /// The length that it covered on the latest step, for drawing between steps.
    #[inline(always)]
    pub fn last_stride(&self) -> Length {
        self.walk.stride
    }

    /// Its HP before the latest step, for drawing between steps.
    #[inline(always)]
    pub fn previous_hp(&self, now: Tick) -> u32 {
        if self.hp_change.0 == now { self.hp_change.1 } else { self.hp }
    }

    pub(super) fn set_hp(&mut self, hp: u32, now: Tick) {
        (self.hp_change, self.hp) = ((now, self.previous_hp(now)), hp);
    }

    /// What killing it pays.
    pub fn reward(&self, rules: &Rules) -> Coins {
        if self.summoned { 0 } else { rules.enemy(self.kind).reward }
    }

    /// The length that it covers during step `now`. Slow and haste multiply.
    #[inline(always)]
    pub fn stride(&self, kind: &EnemyKind, now: Tick) -> Length {
        match (self.slow.at(now), self.haste.at(now)) {
            (0, 0) => kind.stride(),
            (slow, haste) => kind.stride() * Length::from((100 - slow) * (100 + haste)) / 10_000,
        }
    }

    /// Moves for step `now` along a route of this `length`.
    pub(super) fn advance(&mut self, kind: &EnemyKind, length: Length, now: Tick) {
        let before = self.progress(now - 1);
        let progress = length.min(before + self.stride(kind, now));
        self.walk = Walk { since: now, progress, stride: progress - before };
        self.underground = kind.is_underground(progress);
    }

    /// Whether it is resolved, or is slowed, hasted or burning during step `now`.
    #[inline(always)]
    pub(super) fn is_disturbed(&self, now: Tick) -> bool {
        self.status != Status::Active || self.slow.at(now) | self.haste.at(now) | self.burn.fire.at(now) > 0
    }

    /// Whether a shot, a blast or another enemy's power can touch it.
    pub(super) fn is_within_reach(&self) -> bool {
        self.status == Status::Active && self.hp > 0 && !self.underground
    }

    /// Whether the projectiles in flight will kill it. A shield makes that uncertain.
    pub(super) fn is_doomed(&self) -> bool {
        self.shield == 0 && self.incoming >= u64::from(self.hp)
    }

    /// The HP that a hit takes, after the shield has had its turn. Leaves the weapon's effects.
    pub(super) fn receive(&mut self, kind: &EnemyKind, weapon: &Weapon, hit: Blow, now: Tick) -> u32 {
        if weapon.strips_shields {
            self.shield = 0;
        } else if self.shield > 0 {
            self.shield -= 1;
            return 0;
        }
        let damage = weapon.past_armor(percent_of(hit.damage, 100 + self.expose.at(now)), kind);
        if let Some(slow) = weapon.slow {
            self.slow.stack(slow, now);
        }
        if let Some(expose) = weapon.expose {
            self.expose.stack(expose, now);
        }
        if let Some(burn) = weapon.burn {
            let burning = self.burn.fire.at(now);
            if burning == 0 {
                self.burn.next_bite = now + STEPS_PER_SECOND;
            }
            // Bites come after hits, so a fire on its last step still counts against a weaker one.
            if burn.strength >= burning && self.burn.fire.stack(burn, now) {
                (self.burn.tower, self.burn.tier) = (hit.tower, hit.tier);
            }
        }
        damage
    }
}

/// One shot's damage, and the tower to credit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blow {
    pub tower: TowerId,
    pub tier: TierId,
    pub damage: u32,
}

impl Weapon {
    /// What is left of `damage` against the armor of `kind`.
    pub fn past_armor(&self, damage: u32, kind: &EnemyKind) -> u32 {
        if self.ignores_armor { damage } else { damage.saturating_sub(kind.armor).max(damage.min(1)) }
    }
}
