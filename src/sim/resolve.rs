//! Parts 4 to 6 of a step: kills, leaks and the verdict.

use super::crowd::Slot;
use super::enemy::{Enemy, Status};
use super::event::Event;
use super::game::{Phase, State, by_id};
use super::rules::Rules;

impl State {
    pub(super) fn resolve_kills(&mut self, rules: &Rules) {
        self.resolve_listed(Status::Killed, &mut |state, enemy| {
            let coins = enemy.reward(rules);
            state.coins += coins;
            state.kills += 1;
            let spot = enemy.spot(state.now);
            state.events.push(Event::Kill { enemy: enemy.id, kind: enemy.kind, spot, coins });
            if let Some(offspring) = rules.enemy(enemy.kind).split {
                state.beget(rules, enemy, offspring, false);
            }
        });
    }

    pub(super) fn resolve_leaks(&mut self, rules: &Rules) {
        for (lane, route) in self.crowd.lanes.iter().zip(&rules.routes) {
            let arrived = lane.entries.iter().take_while(|entry| entry.progress == route.length());
            self.resolving.extend(arrived.map(|entry| by_id(entry.id, entry.slot)));
        }
        self.resolve_listed(Status::Leaked, &mut |state, enemy| {
            let (id, kind, spot, hp) = (enemy.id, enemy.kind, enemy.spot(state.now), enemy.hp);
            let lives = rules.enemy(kind).lives.min(state.lives);
            let coins = rules.enemy(kind).steals.min(state.coins);
            state.lives -= lives;
            state.coins -= coins;
            state.leaks += 1;
            state.events.push(Event::Leak {
                enemy: id,
                kind,
                wave: u32::from(enemy.wave) + 1,
                spot,
                hp,
                lives,
                coins,
            });
        });
    }

    /// The only way out of `Active`, so nothing can be settled twice. Goes in ID order.
    fn resolve_listed(&mut self, outcome: Status, settle: &mut dyn FnMut(&mut State, &Enemy)) {
        self.resolving.sort_unstable();
        for index in 0..self.resolving.len() {
            let slot = self.resolving[index] as Slot;
            if self.crowd[slot].status != Status::Active {
                continue;
            }
            self.crowd.update(slot, |enemy| enemy.status = outcome);
            let enemy = self.crowd[slot].clone();
            settle(self, &enemy);
            let wave = &mut self.waves[usize::from(enemy.wave)];
            wave.unresolved -= 1;
            if wave.unresolved == 0 {
                self.cleared.push(u64::from(enemy.wave));
            }
        }
        self.resolving.clear();
    }

    pub(super) fn judge(&mut self, rules: &Rules) {
        if self.lives == 0 {
            self.cleared.clear();
            return self.end(Phase::Lost);
        }
        self.cleared.sort_unstable();
        for wave in self.cleared.drain(..) {
            let coins = rules.waves[wave as usize].bonus;
            self.coins += coins;
            self.open_waves -= 1;
            self.events.push(Event::Cleared { wave: wave as u32 + 1, coins });
        }
        if self.open_waves == 0 {
            self.projectiles.clear();
            self.phase = Phase::Ready;
            if self.waves.len() == rules.waves.len() {
                self.end(Phase::Won);
            }
        }
    }

    fn end(&mut self, verdict: Phase) {
        self.phase = verdict;
        self.events.push(Event::End { won: verdict == Phase::Won });
    }
}
