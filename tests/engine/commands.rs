//! Building, upgrading, selling, targeting, and starting and calling waves.

use onepad::content::Level;
use onepad::sim::Command::{Build, CallWave, Sell, StartWave, Target, Upgrade};
use onepad::sim::{FormId, Mode, Obstacle, Phase, Refusal, SiteId, TowerKindId};

use crate::support::*;

fn upgradable() -> Level {
    let tiers = r#""cost": 15, "range": 500, "upgrades": [{"cost": 20, "fire_rate": 2}],
        "forms": {"left": {"cost": 30}, "right": {"cost": 300}}"#;
    duel(tiers, r#""hp": 1000"#)
}

#[test]
fn towers_are_numbered_in_build_order_and_numbers_are_not_reused() {
    let game = after(&arena(""), &[Build(FAR_PAD, GUN), Build(PAD, GUN), Sell(FAR_PAD), Build(FAR_PAD, GUN)]);
    let towers: Vec<_> = game.towers().iter().map(|tower| (tower.id.0, tower.site)).collect();
    assert_eq!(towers, [(2, PAD), (3, FAR_PAD)]);
}

#[test]
fn a_tower_needs_open_ground_or_a_pad() {
    let refusals = |terrain: &str| {
        let board =
            format!(r#""rows": 2, "cols": 3, "paths": [[[0, 0], [0, 2]]], "terrain": [".~.", "{terrain}"]"#);
        let game = after(&read(&board_text(&board)), &[]);
        [1, 3, 4, 6].map(|site| game.check(Build(SiteId(site), GUN)).err())
    };
    let [road, terrain, no_pad] =
        [Obstacle::Road, Obstacle::Terrain, Obstacle::NoPad].map(|obstacle| Some(Refusal::Blocked(obstacle)));
    assert_eq!(refusals(".T."), [road, None, terrain, Some(Refusal::NoSuchSite)]);
    assert_eq!(refusals(".o."), [road, no_pad, None, Some(Refusal::NoSuchSite)]);
}

#[test]
fn only_buildable_kinds_are_on_offer() {
    let game = after(&arena(r#""buildable": ["gun"]"#), &[]);
    assert_eq!(game.rules().offers().collect::<Vec<_>>(), [GUN]);
    assert_eq!(game.check(Build(PAD, TowerKindId(1))), Err(Refusal::NotOnOffer));
}

#[test]
fn a_kind_with_a_catalog_name_replaces_it_wholly() {
    let rules = arena(r#""towers": {"basic": {"cost": 1, "range": 1, "fire_rate": 1, "damage": 1}}"#).rules;
    let tier = rules.base_tier(rules.tower_named("basic").unwrap());
    assert_eq!((tier.cost, tier.next.len()), (1, 0));
}

#[test]
fn a_sale_refunds_fresh_spending_in_full_and_70_percent_of_the_rest() {
    assert_eq!(
        after(&upgradable(), &[Build(PAD, GUN), Upgrade(PAD, None), StartWave, Sell(PAD)]).coins(),
        100
    );
    let mut game = after(&upgradable(), &[Build(PAD, GUN), StartWave]);
    game.step();
    game.apply(Upgrade(PAD, None)).unwrap();
    game.apply(Sell(PAD)).unwrap();
    assert_eq!(game.coins(), 65 + 20 + 10);
}

#[test]
fn a_level_can_forbid_selling() {
    let game = after(&arena(r#""rules": {"sell": false}"#), &[Build(PAD, GUN)]);
    assert_eq!(
        [PAD, FAR_PAD].map(|site| game.check(Sell(site))),
        [Err(Refusal::NoSelling), Err(Refusal::NoTower)]
    );
}

#[test]
fn the_last_upgrade_needs_a_form_and_no_other_takes_one() {
    let (left, right) = (Upgrade(PAD, Some(FormId(0))), Upgrade(PAD, Some(FormId(1))));
    let mut game = after(&upgradable(), &[Build(PAD, GUN)]);
    assert_eq!(game.check(left), Err(Refusal::NoSuchForm));
    game.apply(Upgrade(PAD, None)).unwrap();
    assert_eq!(game.check(Upgrade(PAD, None)), Err(Refusal::FormNeeded));
    assert_eq!(game.check(right), Err(Refusal::TooFewCoins { needed: 300, held: 65 }));
    game.apply(left).unwrap();
    assert_eq!((game.coins(), game.check(left)), (35, Err(Refusal::FullyUpgraded)));
}

#[test]
fn an_upgrade_keeps_the_share_of_the_reload_already_done() {
    let mut game = range_with(&upgradable(), &[0]);
    assert_eq!(play(&mut game, 7).shot_times(), [1]);
    game.apply(Upgrade(PAD, None)).unwrap();
    assert_eq!(play(&mut game, 8).shot_times(), [9, 14]);
}

#[test]
fn choosing_a_mode_even_the_current_one_leaves_the_cooldown_alone() {
    let mut game = range_with(&arena(""), &[100]);
    play(&mut game, 5);
    game.apply(Target(PAD, Mode::First)).unwrap();
    game.apply(Target(PAD, Mode::Last)).unwrap();
    assert_eq!(play(&mut game, 10).shot_times(), [11]);
}

#[test]
fn a_wave_can_be_called_only_while_one_runs_and_has_fully_spawned() {
    let mut game = after(&arena(&waves(&[r#"{"enemy": "mob", "count": 2}"#, ONE_MOB])), &[]);
    assert_eq!(game.check(CallWave), Err(Refusal::NoWaveUnderWay));
    game.apply(StartWave).unwrap();
    play(&mut game, 9);
    assert_eq!(game.check(CallWave), Err(Refusal::StillSpawning));
    game.step();
    game.apply(CallWave).unwrap();
    assert_eq!((game.wave_start(1), game.check(CallWave)), (Some(10), Err(Refusal::NoMoreWaves)));
}

#[test]
fn calling_pays_a_quarter_of_the_rewards_on_the_field_as_shown() {
    let trio = r#"{"enemy": "mob", "count": 3, "every": 0}"#;
    let level = arena(&format!(r#""enemies": {{"mob": {{"reward": 5}}}}, {}"#, waves(&[trio, trio])));
    let mut game = after(&level, &[StartWave]);
    assert_eq!(game.call_payment(), 3);
    game.apply(CallWave).unwrap();
    assert_eq!(game.coins(), 103);
}

#[test]
fn calling_cannot_pile_up_enemies_without_bound() {
    let horde = r#"{"enemy": "mob", "count": 100000, "every": 0}"#;
    let game = after(&arena(&waves(&[horde; 4])), &[StartWave, CallWave, CallWave]);
    assert_eq!(
        game.check(CallWave).unwrap_err().to_string(),
        "Too many enemies are on the field to call more."
    );
}

#[test]
fn every_command_is_refused_after_the_verdict() {
    let mut game = after(&upgradable(), &[Build(FAR_PAD, GUN), StartWave]);
    finish(&mut game);
    assert_eq!(game.phase(), Phase::Won);
    for command in [
        Build(PAD, GUN),
        Upgrade(FAR_PAD, None),
        Sell(FAR_PAD),
        Target(FAR_PAD, Mode::Last),
        StartWave,
        CallWave,
    ] {
        assert_eq!(game.apply(command).err(), Some(Refusal::Over));
    }
}
