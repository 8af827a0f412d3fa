//! Each behavior of an enemy.

use onepad::content::Level;
use onepad::sim::{Command, Event, MAX_AIDED, Phase, Tick, UNIT};

use crate::support::*;

/// The arena with a further kind, `odd`, which has `keys`, and a gun with `gun`.
fn with_odd(gun: &str, keys: &str) -> Level {
    arena(&format!(
        r#""towers": {{"gun": {{{gun}}}}}, "enemies": {{"odd": {{"hp": 20, "speed": 10, "reward": 7, {keys}}}}}"#
    ))
}

fn heals(log: &Log) -> Vec<(Tick, (u32, u32))> {
    log.pick(|event| if let Event::Heal { enemy, hp, .. } = event { Some((enemy.0, hp)) } else { None })
}

#[test]
fn armor_comes_off_each_hit_which_still_does_one_unless_ignored() {
    let damage = |gun, mob| play(&mut range_with(&duel(gun, mob), &[100]), 1).hits()[0].2;
    assert_eq!(damage("", r#""armor": 3"#), 7);
    assert_eq!(damage("", r#""armor": 99"#), 1);
    assert_eq!(damage(r#""damage": 0"#, r#""armor": 99"#), 0);
    assert_eq!(damage(r#""ignores_armor": true"#, r#""armor": 99"#), 10);
}

#[test]
fn a_shield_swallows_whole_hits_and_their_effects() {
    let mut game = range_with(&duel(r#""slow": {"percent": 50, "seconds": 9}"#, r#""shield": 2"#), &[100]);
    assert_eq!(play(&mut game, 21).hits(), [(1, 1, 0), (11, 1, 0), (21, 1, 10)]);
    assert_eq!(enemy(&game, 1).progress(game.now()), 121 * UNIT);
}

#[test]
fn a_weapon_that_strips_shields_removes_all_of_one_and_still_lands() {
    let mut game = range_with(&duel(r#""strips_shields": true"#, r#""shield": 9"#), &[100]);
    assert_eq!((play(&mut game, 1).hits(), enemy(&game, 1).shield), (vec![(1, 1, 10)], 0));
}

#[test]
fn regeneration_restores_hp_each_second_up_to_full() {
    let mut game = range_with(&duel(r#""fire_rate": 0.1"#, r#""regenerate": 6"#), &[100]);
    assert_eq!(heals(&play(&mut game, 50)), [(10, (1, 96)), (20, (1, 100))]);
}

#[test]
fn a_burning_enemy_does_not_heal() {
    let level = duel(r#""fire_rate": 0.1, "burn": {"damage": 1, "seconds": 2}"#, r#""regenerate": 6"#);
    assert_eq!(heals(&play(&mut range_with(&level, &[100]), 30)), [(30, (1, 94))]);
}

#[test]
fn a_healer_mends_others_in_range_but_not_itself() {
    let level =
        with_odd(r#""pulse": true, "fire_rate": 0.1"#, r#""heal": {"hp": 4, "range": 10, "every": 2}"#);
    let mut game = staged(&level, &["gun"], &[("odd", 100), ("mob", 110), ("mob", 111)]);
    assert_eq!(heals(&play(&mut game, 20)), [(20, (2, 94))]);
}

#[test]
fn healing_cannot_bring_back_an_enemy_that_died_on_this_step() {
    let level = with_odd(r#""damage": 100"#, r#""heal": {"hp": 50, "range": 10, "every": 0.1}"#);
    let log = play(&mut staged(&level, &["gun"], &[("odd", 100), ("mob", 105)]), 1);
    assert_eq!((heals(&log), log.kills()), (vec![], vec![(1, 2)]));
}

#[test]
fn haste_hurries_others_and_multiplies_with_a_slow() {
    let haste = r#""haste": {"percent": 50, "seconds": 1, "range": 10, "every": 0.1}"#;
    let level = with_odd(r#""slow": {"percent": 50, "seconds": 1}"#, haste);
    let mut game = staged(&level, &["gun"], &[("odd", 100), ("mob", 95), ("mob", 105)]);
    play(&mut game, 2);
    let strides = [1, 2, 3].map(|id| enemy(&game, id).last_stride());
    assert_eq!(strides, [UNIT, UNIT * 3 / 2, UNIT * 3 / 4]);
}

#[test]
fn a_ward_tops_up_shields_its_own_included_without_adding_up() {
    let level = with_odd("", r#""ward": {"hits": 3, "range": 10, "every": 1}"#);
    let mut game = staged(&level, &[], &[("odd", 100), ("mob", 110), ("mob", 111)]);
    play(&mut game, 30);
    assert_eq!([1, 2, 3].map(|id| enemy(&game, id).shield), [3, 3, 0]);
}

#[test]
fn one_use_of_a_power_aids_a_bounded_number() {
    let level = with_odd("", r#""ward": {"hits": 1, "range": 10, "every": 0.1}"#);
    let crowd: Vec<_> = (0..300).map(|index| (if index == 0 { "odd" } else { "mob" }, 100)).collect();
    let mut game = staged(&level, &[], &crowd);
    game.step();
    assert_eq!(game.enemies().filter(|enemy| enemy.shield > 0).count(), MAX_AIDED);
}

#[test]
fn a_summoner_calls_enemies_that_enter_next_step_and_pay_nothing() {
    let level =
        with_odd(r#""damage": 100, "warm_up": 3"#, r#""summon": {"enemy": "mob", "count": 2, "every": 2}"#);
    let mut game = staged(&level, &["gun"], &[("odd", 60)]);
    assert_eq!(play(&mut game, 21).spawns(), [(21, 2), (21, 3)]);
    assert_eq!((enemy(&game, 2).progress(game.now()), game.call_payment()), (80 * UNIT, 1));
    assert_eq!((finish(&mut game).kills().len(), game.coins()), (3, 107));
}

#[test]
fn a_stun_stops_the_reload_of_towers_in_range() {
    let level = with_odd(r#""damage": 0"#, r#""stun": {"seconds": 0.5, "range": 5, "every": 1.5}"#);
    let mut game = staged(&level, &["gun", "gun"], &[("odd", 85)]);
    assert_eq!(play(&mut game, 29).shot_times(), [1, 1, 11, 11, 21, 26]);
}

#[test]
fn a_split_leaves_children_that_take_the_next_ids_and_hold_the_verdict() {
    let level = with_odd(r#""damage": 100"#, r#""split": {"enemy": "mob", "count": 2}"#);
    let mut game = staged(&level, &["gun"], &[("odd", 100)]);
    assert_eq!((play(&mut game, 1).kills(), game.phase()), (vec![(1, 1)], Phase::Running));
    assert_eq!(
        (play(&mut game, 1).spawns(), enemy(&game, 3).progress(game.now())),
        (vec![(2, 2), (2, 3)], 101 * UNIT)
    );
    finish(&mut game);
    assert_eq!((game.phase(), game.coins()), (Phase::Won, 100 + 7 + 4 + 4));
}

#[test]
fn children_are_numbered_after_the_enemies_still_pending() {
    let kinds = r#""towers": {"gun": {"range": 200, "damage": 100}},
        "enemies": {"odd": {"hp": 1, "speed": 1, "split": {"enemy": "mob", "count": 1}}}"#;
    let level = arena(&format!("{kinds}, {}", waves(&[r#"{"enemy": "odd", "count": 2, "every": 5}"#])));
    let mut game = after(&level, &[Command::Build(PAD, GUN), Command::StartWave]);
    assert_eq!(finish(&mut game).spawns(), [(2, 3), (50, 2), (51, 4)]);
}

#[test]
fn a_leak_does_not_split() {
    let mut game = staged(&with_odd("", r#""split": {"enemy": "mob", "count": 2}"#), &[], &[("odd", 999)]);
    assert_eq!((finish(&mut game).spawns(), game.lives()), (vec![], 9));
}

#[test]
fn a_flyer_goes_straight_from_gate_to_keep() {
    let group = waves(&[r#"{"enemy": "mob", "count": 1, "path": 1}"#]);
    let leaks = [false, true].map(|flies| {
        let level = arena(&format!(r#""enemies": {{"mob": {{"flies": {flies}}}}}, {group}"#));
        finish(&mut after(&level, &[Command::StartWave])).leaks()
    });
    assert_eq!(leaks, [[(700, 1)], [(500, 1)]]);
}

#[test]
fn a_burrower_is_out_of_reach_below_ground_but_burns_on() {
    let gun = r#""fire_rate": 5, "damage": 1, "burn": {"damage": 2, "seconds": 1}"#;
    let level = duel(gun, r#""burrow": {"above": 5, "below": 15}"#);
    let log = play(&mut range_with(&level, &[100]), 20);
    assert_eq!((log.shot_times(), log.burns()), (vec![1, 3, 20], vec![(11, 1, 2)]));
}

#[test]
fn a_thief_takes_coins_when_it_leaks_and_coins_stop_at_zero() {
    let mut game = staged(&duel("", r#""steals": 70"#), &[], &[("mob", 999), ("mob", 998), ("mob", 0)]);
    let coins = [(); 2].map(|()| {
        game.step();
        game.coins()
    });
    assert_eq!((coins, game.lives()), ([30, 0], 8));
}
