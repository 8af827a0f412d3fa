//! What each wave throws at the player, and what the player can have earned by then.

use crate::content::{Level, limits};
use crate::format::Json;

/// One wave's threat, and the means to meet it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stakes {
    /// The HP of its enemies and of all that they split into.
    pub hp: u64,
    /// The starting coins, with every reward and bonus of the waves before.
    pub coins: u64,
}

/// The stakes of each wave that the file lists.
pub fn ledger(level: &Level) -> Vec<Stakes> {
    let (rules, mut stakes, mut coins) = (&level.rules, Vec::new(), level.rules.coins);
    for wave in &rules.waves[..level.source.items_at("waves").len()] {
        let entry: &mut Stakes = stakes.push_mut(Stakes { hp: 0, coins });
        coins += wave.bonus;
        for group in &wave.groups {
            let (mut kind, mut count) = (rules.enemy(group.kind), u64::from(group.count));
            loop {
                entry.hp += count * u64::from(kind.scaled_hp(group.hp_percent));
                coins += count * kind.reward;
                let Some(split) = kind.split else { break };
                (kind, count) = (rules.enemy(split.kind), count * u64::from(split.count));
            }
        }
    }
    stakes
}

/// `level` from the wave at this index, with all the coins that could have been earned before it.
pub fn from_wave(level: &Level, wave: usize) -> Json {
    let mut json = level.source.clone();
    json.set("coins", (ledger(level)[wave].coins.min(limits::AMOUNT.into()) as u32).into());
    for _ in 0..wave {
        json.list_slot("waves").remove(0);
    }
    json
}
