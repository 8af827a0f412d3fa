//! A fingerprint of a game's state that is the same on every platform.

use std::fmt;

use super::game::Game;

/// Displays as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(pub u64);

impl Checksum {
    /// Replays store checksums, so what goes in, and in which order, is part of their format.
    /// That rules out a derived `Hash`, which may change with the compiler or the platform.
    fn add(&mut self, values: &[u64]) {
        for value in values {
            self.0 = (self.0 ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        }
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Game {
    /// The fingerprint of the state now. It leaves out the order in which a file lists its kinds.
    pub fn checksum(&self) -> Checksum {
        let (state, now) = (&self.state, self.state.now);
        let mut sum = Checksum(1);
        sum.add(&[state.phase as u64, state.coins, state.waves.len() as u64, self.pending().len() as u64]);
        sum.add(&[now, state.lives, state.kills, state.leaks, state.schedule.last_id].map(u64::from));
        for tower in &state.towers {
            sum.add(&[tower.mode as u64, tower.spent, tower.refund(now), tower.damage_dealt]);
            sum.add(
                &[tower.id.0, tower.site.0, self.rules.tier(tower.tier).level, tower.shots].map(u64::from),
            );
            sum.add(&[tower.kills, tower.charge, tower.warm_up_left, tower.stunned_until].map(u64::from));
        }
        for enemy in self.enemies() {
            sum.add(&[enemy.id.0, enemy.route.0.into(), enemy.hp, enemy.shield].map(u64::from));
            sum.add(&[enemy.progress(now) as u64, enemy.incoming]);
            for effect in [enemy.slow, enemy.haste, enemy.expose, enemy.burn.fire] {
                sum.add(&[effect.at(now + 1), effect.steps_left(now)].map(u64::from));
            }
        }
        for (arrival, progress) in &state.schedule.newborn {
            sum.add(&[arrival.id.0.into(), *progress as u64]);
        }
        for shot in state.projectiles.iter().filter(|shot| !shot.landed) {
            sum.add(&[shot.position.x, shot.position.y, shot.goal.x, shot.goal.y].map(i64::cast_unsigned));
            sum.add(
                &[shot.blow.tower.0, shot.blow.damage, shot.target.map_or(0, |(_, id)| id.0)].map(u64::from),
            );
        }
        sum
    }
}
