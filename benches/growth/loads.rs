//! Games with any number of enemies and towers.

use onepad::content::Level;
use onepad::sim::{Game, Length, Mode, Scenario, SiteId, UNIT};

const COLS: u32 = 64;
pub const PLAIN: Variant =
    Variant { mode: Mode::First, weapon: "", auras: false, mixed_speeds: false, powers: "", bunched: false };

#[derive(Clone, Copy)]
pub struct Load {
    pub enemies: u32,
    pub towers: u32,
}

#[derive(Clone, Copy)]
pub struct Variant {
    pub mode: Mode,
    /// Further keys of the tower, each followed by a comma.
    pub weapon: &'static str,
    /// Whether every fifth tower is a banner.
    pub auras: bool,
    pub mixed_speeds: bool,
    /// Further keys of the enemies, each followed by a comma.
    pub powers: &'static str,
    /// Whether all enemies share one cell, in range of every tower.
    pub bunched: bool,
}

/// A level whose road sweeps back and forth `sweeps` times, with `waves` waves of 50.
pub fn level_text(sweeps: u32, waves: usize, variant: Variant) -> String {
    let corners = (0..sweeps).map(|sweep| {
        let (row, [from, to]) = (3 * sweep, if sweep % 2 == 0 { [0, COLS - 1] } else { [COLS - 1, 0] });
        format!("[{row}, {from}], [{row}, {to}]")
    });
    let corners = corners.collect::<Vec<_>>().join(", ");
    let waves = vec![r#"{"groups": [{"enemy": "runner", "count": 50, "every": 0.5}]}"#; waves].join(",\n");
    let Variant { weapon, powers, .. } = variant;
    let (rows, range) = (3 * sweeps, if variant.bunched { 200.0 } else { 1.8 });
    format!(
        r#"{{"format": 1, "name": "Crowds", "coins": 0, "lives": 1000000,
        "board": {{"rows": {rows}, "cols": {COLS}, "paths": [[{corners}]]}},
        "towers": {{
            "gun": {{{weapon} "cost": 0, "range": {range}, "fire_rate": 4, "damage": 1}},
            "flag": {{"cost": 0, "range": 5, "aura": {{"damage": 100, "range": 20}}}}
        }},
        "enemies": {{
            "steady": {{{powers} "hp": 1000000000, "speed": 0.1}},
            "brisk": {{"hp": 1000000000, "speed": 0.2}},
            "slow": {{"hp": 1000000000, "speed": 0.05}},
            "runner": {{"hp": 1000000000, "speed": 1}}
        }},
        "waves": [{waves}]}}"#
    )
}

/// Towers beside the road, two cells apart, with the enemies spread along the same stretch.
pub fn scenario(Load { enemies, towers }: Load, waves: usize, variant: Variant) -> Game {
    let per_sweep = COLS / 2 - 1;
    let text = level_text(towers / per_sweep + 2, waves, variant);
    let rules = Level::read("crowds", &text).expect("a sound level").rules;
    let mut scenario = Scenario::new(rules.clone());
    for index in 0..towers {
        let (sweep, along) = (index / per_sweep, 1 + 2 * (index % per_sweep));
        let site = SiteId((3 * sweep + 1) * COLS + if sweep % 2 == 0 { along } else { COLS - 1 - along });
        let kind = rules.tower_named(if variant.auras && index % 5 == 2 { "flag" } else { "gun" });
        let tier = rules.towers[kind.expect("a listed tower").index()].base;
        scenario.tower(site, tier, variant.mode).expect("free ground");
    }
    let stretch = if variant.bunched { UNIT } else { 2 * Length::from(towers) * UNIT };
    for index in 0..enemies {
        let name = ["steady", "brisk", "slow"][if variant.mixed_speeds { index as usize % 3 } else { 0 }];
        let progress = stretch * Length::from(enemies - index) / Length::from(enemies);
        scenario.enemy(rules.enemy_named(name).expect("a listed enemy"), 0, progress);
    }
    scenario.start()
}
