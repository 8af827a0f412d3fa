//! Everything about a level that a run cannot change.

use super::kinds::{EnemyKind, Reach, Tier, TowerKind};
use super::route::{Route, Span, Stretch};
use super::units::{Coins, EnemyKindId, Length, Millis, Point, RouteId, TierId, TowerKindId};

/// A compiled level. Boards and fields both come down to routes and sites.
#[derive(Clone, Debug)]
pub struct Rules {
    /// Two for each path: the walkers' route, then the flyers'.
    pub routes: Vec<Route>,
    /// Every place that a command can name.
    pub sites: Vec<Site>,
    /// Coins at the start.
    pub coins: Coins,
    /// Lives at the start.
    pub lives: u32,
    /// Whether building and upgrading go on once the first wave has started.
    pub build_after_start: bool,
    /// Whether towers can be sold.
    pub selling: bool,
    /// The kinds of tower, in the order of the build bar.
    pub towers: Vec<TowerKind>,
    /// The levels and final forms of all of those kinds.
    pub tiers: Vec<Tier>,
    /// The names of the final forms.
    pub forms: Vec<String>,
    /// The kinds of enemy.
    pub enemies: Vec<EnemyKind>,
    /// The waves, in order. None is empty.
    pub waves: Vec<Wave>,
}

/// A cell or a pad.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    /// Its center.
    pub position: Point,
    /// What rules out building there.
    pub obstacle: Option<Obstacle>,
}

/// Why a site can never hold a tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A path runs through it.
    Road,
    /// Terrain fills it.
    Terrain,
    /// The board allows building on its pads only.
    NoPad,
}

/// Groups of enemies that start together.
#[derive(Clone, Debug)]
pub struct Wave {
    /// In file order, which breaks ties between enemies due together.
    pub groups: Vec<Group>,
    /// Paid once all of its enemies have resolved.
    pub bonus: Coins,
}

/// Enemies of one kind, evenly spaced in time.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    /// Their kind.
    pub kind: EnemyKindId,
    /// How many.
    pub count: u32,
    /// When the first is due, from the wave's start.
    pub start: Millis,
    /// The time between two of them.
    pub every: Millis,
    /// The path that they take.
    pub path: u16,
    /// Scales their HP, and that of their descendants.
    pub hp_percent: u32,
}

impl Rules {
    /// The route that `kind` takes for `path`.
    pub fn route_for(&self, path: u16, kind: EnemyKindId) -> RouteId {
        RouteId(path * 2 + u16::from(self.enemy(kind).flies))
    }

    /// Looks up a route.
    #[inline(always)]
    pub fn route(&self, id: RouteId) -> &Route {
        &self.routes.as_slice()[id.index()]
    }

    /// Looks up a kind of enemy.
    pub fn enemy(&self, id: EnemyKindId) -> &EnemyKind {
        &self.enemies[id.index()]
    }

    /// Looks up a tier.
    pub fn tier(&self, id: TierId) -> &Tier {
        &self.tiers[id.index()]
    }

    /// The kind of tower with this name.
    pub fn tower_named(&self, name: &str) -> Option<TowerKindId> {
        self.towers.iter().position(|kind| kind.name == name).map(|index| TowerKindId(index as u16))
    }

    /// The kind of enemy with this name.
    pub fn enemy_named(&self, name: &str) -> Option<EnemyKindId> {
        self.enemies.iter().position(|kind| kind.name == name).map(|index| EnemyKindId(index as u16))
    }

    /// The kinds of tower that the player can build.
    pub fn offers(&self) -> impl Iterator<Item = TowerKindId> + '_ {
        (0..).zip(&self.towers).filter(|(_, kind)| kind.on_offer).map(|(index, _)| TowerKindId(index))
    }

    /// What a new tower of `kind` is.
    pub fn base_tier(&self, kind: TowerKindId) -> &Tier {
        self.tier(self.towers[kind.index()].base)
    }

    /// The routes of the enemies that `reach` includes.
    pub fn routes_in(&self, reach: Reach) -> impl Iterator<Item = (RouteId, &Route)> {
        (0..).map(RouteId).zip(&self.routes).filter(move |(_, route)| reach.includes(route.airborne()))
    }

    /// The stretches of route within `range` of `center`. "In range" means in one of these.
    pub fn coverage(&self, center: Point, range: Length, reach: Reach) -> impl Iterator<Item = Span> + '_ {
        self.routes_in(reach).flat_map(move |(id, route)| route.spans(id, center, range, Stretch::ALL))
    }
}

impl RouteId {
    /// The path that this route belongs to.
    pub fn path(self) -> u16 {
        self.0 / 2
    }
}
