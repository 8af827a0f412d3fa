//! What the simulation reports. Sound, effects, narration and traces all read these.

use super::command::Mode;
use super::enemy::Spot;
use super::kinds::Power;
use super::units::{Coins, EnemyId, EnemyKindId, Length, Point, SiteId, TierId, TowerId};

/// One thing that a command or a step did. Waves count from 1, and `coins` is the amount moved.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the fields repeat from event to event, and their types say what they are")]
pub enum Event {
    /// A tower was built.
    Build { tower: TowerId, site: SiteId, tier: TierId, coins: Coins },
    /// A tower became `tier`.
    Upgrade { tower: TowerId, site: SiteId, tier: TierId, coins: Coins },
    /// A tower was sold.
    Sell { tower: TowerId, site: SiteId, tier: TierId, coins: Coins },
    /// A tower's mode was set.
    Target { tower: TowerId, mode: Mode },
    /// A wave started. One called early pays `coins`.
    Wave { wave: u32, coins: Coins },
    /// An enemy entered.
    Spawn { enemy: EnemyId, kind: EnemyKindId, spot: Spot },
    /// A tower fired at an enemy.
    Shot { tower: TowerId, site: SiteId, tier: TierId, enemy: EnemyId, spot: Spot },
    /// An enemy took `damage`, which left it `hp`.
    Hit { tower: TowerId, tier: TierId, enemy: EnemyId, spot: Spot, cause: Cause, damage: u32, hp: u32 },
    /// A splash went off.
    Blast { tower: TowerId, tier: TierId, center: Point, radius: Length },
    /// An enemy used a power on its surroundings.
    Ability { enemy: EnemyId, spot: Spot, range: Length, power: Power },
    /// An enemy regained HP, and now has `hp`.
    Heal { enemy: EnemyId, spot: Spot, hp: u32 },
    /// An enemy was killed, and paid its reward.
    Kill { enemy: EnemyId, kind: EnemyKindId, spot: Spot, coins: Coins },
    /// An enemy reached the keep with `hp` left, and took `lives` and `coins`.
    Leak { enemy: EnemyId, kind: EnemyKindId, wave: u32, spot: Spot, hp: u32, lives: u32, coins: Coins },
    /// Every enemy of a wave has resolved, and its bonus was paid.
    Cleared { wave: u32, coins: Coins },
    /// The verdict.
    End { won: bool },
}

/// How damage reached an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A shot, its blast, or its line.
    Shot,
    /// A jump from the enemy at this spot.
    Chain(Spot),
    /// A burn.
    Burn,
}
