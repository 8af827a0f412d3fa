//! What a player can ask for, and why it may be refused.

use std::fmt;

use super::rules::Obstacle;
use super::units::{Coins, FormId, SiteId, TowerKindId};

/// A request that is checked, then applied between steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Builds a tower of a kind on a site.
    Build(SiteId, TowerKindId),
    /// Upgrades the tower on a site. The last upgrade names a final form.
    Upgrade(SiteId, Option<FormId>),
    /// Sells the tower on a site.
    Sell(SiteId),
    /// Sets how the tower on a site chooses its target.
    Target(SiteId, Mode),
    /// Starts the next wave from Ready.
    StartWave,
    /// Starts the next wave while the last is still on the field, for a payment.
    CallWave,
}

/// How a tower chooses among the enemies in range. Ties go to the lowest ID.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Least path left.
    #[default]
    First,
    /// Most path left.
    Last,
    /// Lowest HP.
    Weakest,
    /// Highest HP.
    Strongest,
    /// Closest to the tower.
    Nearest,
}

impl Mode {
    /// Every mode, with its name in files.
    pub const NAMED: [(&'static str, Mode); 5] = [
        ("first", Mode::First),
        ("last", Mode::Last),
        ("weakest", Mode::Weakest),
        ("strongest", Mode::Strongest),
        ("nearest", Mode::Nearest),
    ];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        Mode::NAMED[self as usize].0
    }
}

/// Why a command changes nothing. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the sentences below say it")]
pub enum Refusal {
    Over,
    BuildingClosed,
    NoSuchSite,
    Blocked(Obstacle),
    Occupied,
    NotOnOffer,
    TooFewCoins { needed: Coins, held: Coins },
    NoTower,
    FullyUpgraded,
    FormNeeded,
    NoSuchForm,
    NoSelling,
    WaveUnderWay,
    NoWaveUnderWay,
    StillSpawning,
    NoMoreWaves,
    TooCrowded,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Refusal::TooFewCoins { needed, held } => {
                return write!(f, "Not enough coins: it costs {needed} and you have {held}.");
            }
            Refusal::Over => "The game is over.",
            Refusal::BuildingClosed => "This level allows building only before the start.",
            Refusal::NoSuchSite => "There is no such place to build.",
            Refusal::Blocked(Obstacle::Road) => "Towers cannot stand on the road.",
            Refusal::Blocked(Obstacle::Terrain) => "Terrain blocks building there.",
            Refusal::Blocked(Obstacle::NoPad) => "This level allows building only on pads.",
            Refusal::Occupied => "A tower already stands there.",
            Refusal::NotOnOffer => "This level does not offer that tower.",
            Refusal::NoTower => "No tower stands there.",
            Refusal::FullyUpgraded => "That tower has no further upgrade.",
            Refusal::FormNeeded => "Choose a final form for this upgrade.",
            Refusal::NoSuchForm => "That tower cannot take that form now.",
            Refusal::NoSelling => "This level does not allow selling.",
            Refusal::WaveUnderWay => "A wave is already under way.",
            Refusal::NoWaveUnderWay => "No wave is under way, so none can be called early.",
            Refusal::StillSpawning => "The current wave is still entering.",
            Refusal::NoMoreWaves => "This is the last wave.",
            Refusal::TooCrowded => "Too many enemies are on the field to call more.",
        })
    }
}

impl std::error::Error for Refusal {}
