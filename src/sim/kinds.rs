//! What towers and enemies can be: numbers, and behaviors that data combines.

use super::units::{Coins, EnemyKindId, FormId, Length, Millis, STEP_MILLIS, Tick, TierId, TowerKindId};

/// A tower as the build bar offers it.
#[derive(Clone, Debug)]
pub struct TowerKind {
    /// Its name in files.
    pub name: String,
    /// What a new one is.
    pub base: TierId,
    /// Whether this level lets the player build it.
    pub on_offer: bool,
}

/// One level or final form of a tower.
#[derive(Clone, Debug)]
pub struct Tier {
    /// The kind that it belongs to.
    pub kind: TowerKindId,
    /// Counts from 1.
    pub level: u32,
    /// Set for a final form.
    pub form: Option<FormId>,
    /// The price of building it, or of upgrading to it.
    pub cost: Coins,
    /// How far its weapon and its aura reach.
    pub range: Length,
    /// The wait between being built and being ready.
    pub warm_up: Millis,
    /// What it shoots, if anything.
    pub weapon: Option<Weapon>,
    /// What it grants the other towers in its range.
    pub aura: Option<Boost>,
    /// What it can be upgraded to: the next level, the final forms, or nothing.
    pub next: Vec<TierId>,
}

/// Percentages added to a tower's numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Boost {
    /// Added to the damage of each hit.
    pub damage: u32,
    /// Added to the fire rate.
    pub fire_rate: u32,
    /// Added to the weapon's range.
    pub range: u32,
}

/// How a tower attacks: a delivery, the enemies it spreads to, and what it does to each.
#[derive(Clone, Debug)]
pub struct Weapon {
    /// Thousandths of a shot per second.
    pub fire_rate: u32,
    /// HP taken by each hit, before armor.
    pub damage: u32,
    /// How the shot gets there.
    pub delivery: Delivery,
    /// What it can hit.
    pub reach: Reach,
    /// The radius of the blast around the impact.
    pub splash: Option<Length>,
    /// Whether the shot goes on along its line.
    pub pierce: Option<Pierce>,
    /// Whether the hit jumps on to neighbors.
    pub chain: Option<Chain>,
    /// Takes a percentage off speed.
    pub slow: Option<Effect>,
    /// Takes HP once a second, and stops healing.
    pub burn: Option<Effect>,
    /// Adds a percentage to the damage of later hits.
    pub expose: Option<Effect>,
    /// Whether armor counts for nothing.
    pub ignores_armor: bool,
    /// Whether a hit removes a whole shield and still lands.
    pub strips_shields: bool,
}

/// How a shot reaches its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// At once.
    Instant,
    /// At once, on every enemy in range.
    Pulse,
    /// As a projectile that follows the target, covering this length each step.
    Homing(Length),
    /// As a shell thrown to where the target is heading, covering this length each step.
    Lobbed(Length),
}

/// The enemies that a weapon can touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Walkers only.
    Ground,
    /// Flyers only.
    Air,
    /// Walkers and flyers.
    Both,
}

impl Reach {
    /// Whether it includes flyers (if `airborne`) or walkers (if not).
    pub fn includes(self, airborne: bool) -> bool {
        self != if airborne { Reach::Ground } else { Reach::Air }
    }
}

/// A shot that strikes what lies along its line, out to the tower's range.
#[derive(Clone, Copy, Debug)]
pub struct Pierce {
    /// The most enemies struck, the target included.
    pub count: u32,
    /// How far from the line an enemy can be.
    pub width: Length,
}

/// A hit that jumps from each enemy to the nearest one not yet struck.
#[derive(Clone, Copy, Debug)]
pub struct Chain {
    /// The most jumps.
    pub jumps: u32,
    /// The longest jump.
    pub range: Length,
    /// The share of the damage that each jump keeps.
    pub percent: u32,
}

/// Something that stays on an enemy for a while.
#[derive(Clone, Copy, Debug)]
pub struct Effect {
    /// A percentage, or HP per second for a burn.
    pub strength: u32,
    /// How long it lasts.
    pub steps: Tick,
}

/// A kind of enemy.
#[derive(Clone, Debug, Default)]
pub struct EnemyKind {
    /// Its name in files.
    pub name: String,
    /// Its full HP.
    pub hp: u32,
    /// The length that it covers each millisecond.
    pub speed: Length,
    /// Paid for killing it.
    pub reward: Coins,
    /// Lives lost if it leaks.
    pub lives: u32,
    /// Coins lost if it leaks.
    pub steals: Coins,
    /// Taken off each hit, which still does at least 1.
    pub armor: u32,
    /// The number of hits that it absorbs.
    pub shield: u32,
    /// Whether it flies straight from gate to keep.
    pub flies: bool,
    /// Where it is out of reach.
    pub burrow: Option<Burrow>,
    /// What it leaves behind when killed.
    pub split: Option<Offspring>,
    /// What it does at intervals.
    pub abilities: Vec<Ability>,
}

impl EnemyKind {
    /// The length that it covers each step, unhindered.
    pub fn stride(&self) -> Length {
        self.speed * Length::from(STEP_MILLIS)
    }

    /// Its full HP in a group that scales HP to `percent`.
    pub fn scaled_hp(&self, percent: u32) -> u32 {
        super::units::percent_of(self.hp, percent).max(1)
    }

    #[inline(always)]
    pub(super) fn is_underground(&self, progress: Length) -> bool {
        matches!(self.burrow, Some(Burrow { above, below }) if progress % (above + below) >= above)
    }
}

/// Stretches of a path spent above and below ground, in turn.
#[derive(Clone, Copy, Debug)]
pub struct Burrow {
    /// The length of each stretch within reach, the first one included.
    pub above: Length,
    /// The length of each stretch out of reach.
    pub below: Length,
}

/// Enemies that another one makes.
#[derive(Clone, Copy, Debug)]
pub struct Offspring {
    /// Their kind.
    pub kind: EnemyKindId,
    /// How many at a time.
    pub count: u32,
}

/// A power that an enemy uses at intervals, counted from when it entered.
#[derive(Clone, Copy, Debug)]
pub struct Ability {
    /// Steps between uses.
    pub every: Tick,
    /// How far it reaches, for a power that acts on others.
    pub range: Length,
    /// What it does.
    pub power: Power,
}

/// What an [`Ability`] does.
#[derive(Clone, Copy, Debug)]
pub enum Power {
    /// Restores this much of its own HP.
    Regenerate(u32),
    /// Restores this much HP to each other enemy in range.
    Heal(u32),
    /// Speeds up each other enemy in range.
    Haste(Effect),
    /// Raises the shield of each enemy in range, itself included, to this many hits.
    Ward(u32),
    /// Calls enemies that pay nothing.
    Summon(Offspring),
    /// Stops each tower in range for this many steps.
    Stun(Tick),
}
