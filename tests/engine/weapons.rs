//! Each behavior of a tower, and how effects stack.

use onepad::content::Level;
use onepad::sim::{Boost, Command, Event, Game, SiteId, UNIT};

use crate::support::*;

/// A mob that all but stands still.
const STILL: &str = r#""speed": 1, "hp": 1000"#;

/// The arena with a gun and a `second` tower that both fire just once, on the first step.
fn pair(gun: &str, second: &str) -> Level {
    arena(&format!(
        r#""towers": {{"gun": {{"fire_rate": 0.001, {gun}}},
        "second": {{"cost": 1, "range": 50, "fire_rate": 0.001, "damage": 10, {second}}}}}"#
    ))
}

fn both_on_one_mob(level: &Level) -> Game {
    staged(level, &["gun", "second"], &[("mob", 100)])
}

fn strides(game: &mut Game, steps: usize) -> Vec<i64> {
    let stride = |_| {
        game.step();
        enemy(game, 1).last_stride() * 100 / UNIT
    };
    (0..steps).map(stride).collect()
}

#[test]
fn an_instant_shot_hits_on_the_step_that_fires_it() {
    assert_eq!(play(&mut range_with(&arena(""), &[100]), 1).hits(), [(1, 1, 10)]);
}

#[test]
fn a_homing_shot_follows_its_target_out_of_range() {
    let mut game = range_with(&duel(r#""projectile_speed": 20"#, ""), &[149]);
    assert_eq!(play(&mut game, 100).hits(), [(49, 1, 10)]);
}

/// A slow shot leaves for E1 on step 1, and another tower kills E1 on step 2. E2 is just behind.
fn robbed_of_its_target(gun: &str) -> Game {
    let level = arena(&format!(
        r#""towers": {{"gun": {{"projectile_speed": 100, {gun}}},
        "thief": {{"cost": 1, "range": 50, "fire_rate": 0.1, "damage": 100, "warm_up": 0.2}}}}"#
    ));
    let mut game = staged(&level, &["gun", "thief"], &[("mob", 140), ("mob", 139)]);
    assert_eq!(play(&mut game, 2).kills(), [(2, 1)]);
    game
}

#[test]
fn a_homing_shot_whose_target_is_gone_flies_on_and_hits_no_one() {
    let mut game = robbed_of_its_target("");
    assert_eq!((play(&mut game, 1).hits(), game.projectiles().len()), (vec![], 1));
    assert_eq!((play(&mut game, 5).hits(), game.projectiles().len()), (vec![], 0));
}

#[test]
fn a_splash_whose_target_is_gone_bursts_where_that_was_last_seen() {
    assert_eq!(play(&mut robbed_of_its_target(r#""splash": 5"#), 6).hits(), [(5, 2, 10)]);
}

#[test]
fn a_shot_lands_even_after_its_tower_is_sold() {
    let mut game = range_with(&duel(r#""projectile_speed": 100"#, STILL), &[140]);
    game.step();
    game.apply(Command::Sell(PAD)).unwrap();
    assert_eq!(play(&mut game, 10).hits(), [(5, 1, 10)]);
}

#[test]
fn a_lobbed_shell_lands_where_its_target_is_heading() {
    let mut game = range_with(&duel(r#""lobbed": true, "projectile_speed": 100, "splash": 0.5"#, ""), &[134]);
    assert_eq!(play(&mut game, 9).hits(), [(4, 1, 10)]);
}

#[test]
fn a_lobbed_shell_misses_a_target_that_is_slowed_under_it() {
    let level = pair(
        r#""lobbed": true, "projectile_speed": 100, "splash": 0.5"#,
        r#""slow": {"percent": 80, "seconds": 9}"#,
    );
    let log = play(&mut staged(&level, &["gun", "second"], &[("mob", 134)]), 9);
    let blasts =
        log.pick(|event| if let Event::Blast { center, .. } = event { Some(center.x / UNIT) } else { None });
    assert_eq!((log.hits(), blasts), (vec![(1, 1, 10)], vec![(4, 138)]));
}

#[test]
fn a_pulse_hits_everything_in_range() {
    let mut game = range_with(&duel(r#""pulse": true"#, ""), &[48, 49, 149, 150]);
    assert_eq!(play(&mut game, 1).hits(), [(1, 3, 10), (1, 2, 10)]);
}

#[test]
fn a_splash_hits_its_target_once_and_those_within_its_radius() {
    let mut game = range_with(&duel(r#""splash": 10"#, ""), &[149, 159, 160, 139, 138]);
    assert_eq!(play(&mut game, 1).hits(), [(1, 1, 10), (1, 2, 10), (1, 4, 10)]);
}

#[test]
fn a_piercing_shot_strikes_along_its_line_and_keeps_a_hit_for_its_target() {
    let mut game = range_with(&duel(r#""pierce": {"count": 3, "width": 2}"#, ""), &[140, 130, 120, 110, 90]);
    assert_eq!(play(&mut game, 1).hits(), [(1, 4, 10), (1, 3, 10), (1, 1, 10)]);
}

#[test]
fn a_piercing_bolt_flies_on_past_its_target_to_the_end_of_the_range() {
    let level = duel(r#""pierce": {"count": 9, "width": 2}, "projectile_speed": 100"#, STILL);
    let mut game = range_with(&level, &[55, 75, 40]);
    assert_eq!(play(&mut game, 9).hits(), [(3, 2, 10), (5, 1, 10)]);
}

#[test]
fn a_chain_jumps_to_the_nearest_enemy_not_yet_struck_and_weakens() {
    let level = duel(r#""damage": 40, "chain": {"jumps": 5, "range": 10, "percent": 50}"#, "");
    let mut game = range_with(&level, &[149, 153, 143, 132]);
    assert_eq!(play(&mut game, 1).hits(), [(1, 1, 40), (1, 2, 20), (1, 3, 10)]);
}

#[test]
fn a_slow_lasts_its_stated_time() {
    let mut game = range_with(&duel(r#""slow": {"percent": 30, "seconds": 0.3}"#, ""), &[100]);
    assert_eq!(strides(&mut game, 5), [100, 70, 70, 70, 100]);
}

#[test]
fn a_stronger_effect_replaces_a_weaker_and_a_weaker_does_nothing() {
    let (weak, strong) =
        (r#""slow": {"percent": 20, "seconds": 9}"#, r#""slow": {"percent": 60, "seconds": 0.2}"#);
    for level in [pair(weak, strong), pair(strong, weak)] {
        assert_eq!(strides(&mut both_on_one_mob(&level), 4), [100, 40, 40, 100]);
    }
}

#[test]
fn an_equal_effect_keeps_the_later_end() {
    let (long, short) =
        (r#""slow": {"percent": 50, "seconds": 0.3}"#, r#""slow": {"percent": 50, "seconds": 0.1}"#);
    for level in [pair(long, short), pair(short, long)] {
        assert_eq!(strides(&mut both_on_one_mob(&level), 5), [100, 50, 50, 50, 100]);
    }
}

#[test]
fn a_burn_bites_once_a_second_through_armor() {
    let level = duel(r#""fire_rate": 0.1, "burn": {"damage": 7, "seconds": 3}"#, r#""armor": 50"#);
    assert_eq!(play(&mut range_with(&level, &[100]), 60).burns(), [(11, 1, 7), (21, 1, 7), (31, 1, 7)]);
}

#[test]
fn renewing_a_burn_neither_delays_nor_doubles_it() {
    let level = duel(r#""fire_rate": 10, "burn": {"damage": 7, "seconds": 1}"#, STILL);
    assert_eq!(play(&mut range_with(&level, &[100]), 25).burns(), [(11, 1, 7), (21, 1, 7)]);
}

#[test]
fn a_weaker_burn_on_the_last_step_of_a_stronger_does_not_soften_its_last_bite() {
    let level = pair(
        r#""burn": {"damage": 20, "seconds": 1}"#,
        r#""warm_up": 1.1, "burn": {"damage": 1, "seconds": 1}"#,
    );
    assert_eq!(play(&mut both_on_one_mob(&level), 15).burns(), [(11, 1, 20)]);
}

#[test]
fn a_burn_that_kills_is_credited_to_its_tower() {
    let mut game =
        range_with(&duel(r#""fire_rate": 0.1, "burn": {"damage": 500, "seconds": 1}"#, ""), &[100]);
    assert_eq!(finish(&mut game).kills(), [(11, 1)]);
    assert_eq!((game.towers()[0].kills, game.towers()[0].damage_dealt), (1, 100));
}

#[test]
fn exposure_strengthens_later_hits_before_armor() {
    let level = duel(r#""expose": {"percent": 50, "seconds": 1}"#, r#""armor": 4"#);
    assert_eq!(play(&mut range_with(&level, &[100]), 11).hits(), [(1, 1, 6), (11, 1, 11)]);
}

#[test]
fn a_weapon_touches_only_the_layer_that_it_hits() {
    for (layer, expected) in [("ground", vec![1]), ("air", vec![2]), ("both", vec![1, 2])] {
        let level = arena(&format!(
            r#""towers": {{"gun": {{"splash": 9, "hits": "{layer}"}}}},
            "enemies": {{"wasp": {{"hp": 50, "speed": 10, "flies": true}}}}"#
        ));
        let hits = play(&mut staged(&level, &["gun"], &[("mob", 100), ("wasp", 100)]), 1).hits();
        assert_eq!(hits.iter().map(|hit| hit.1).collect::<Vec<_>>(), expected);
    }
}

fn bannered() -> Level {
    arena(
        r#""towers": {"gun": {"fire_rate": 6},
        "near": {"cost": 0, "range": 10, "aura": {"damage": 50, "fire_rate": 100}},
        "wide": {"cost": 0, "range": 20, "aura": {"damage": 20, "range": 100}}}"#,
    )
}

#[test]
fn auras_give_the_strongest_of_each_boost_and_never_feed_each_other() {
    let game = staged(&bannered(), &["gun", "near", "wide"], &[]);
    let boosts: Vec<_> = game.towers().iter().map(|tower| tower.boost).collect();
    assert_eq!(
        boosts,
        [Boost { damage: 50, fire_rate: 100, range: 100 }, Boost::default(), Boost::default()]
    );
}

#[test]
fn boosts_raise_damage_and_range_and_the_rate_stops_at_ten() {
    let mut game = staged(&bannered(), &["gun", "near", "wide"], &[("mob", 190)]);
    assert_eq!(play(&mut game, 3).hits(), [(1, 1, 15), (2, 1, 15), (3, 1, 15)]);
    assert_eq!(game.towers()[0].boost.fire_rate_of(game.rules(), game.towers()[0].tier), 10_000);
}

#[test]
fn selling_a_banner_takes_its_boost_away() {
    let mut game = staged(&bannered(), &["gun", "near", "wide"], &[("mob", 190)]);
    game.apply(Command::Sell(SiteId(2))).unwrap();
    assert_eq!(game.towers()[0].boost, Boost { damage: 50, fire_rate: 100, range: 0 });
    assert_eq!(play(&mut game, 3).shots(), []);
}
