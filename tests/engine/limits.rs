//! Each limit, just within and just beyond.

use onepad::content::{Level, Plan, Replay};
use onepad::format::parse;
use onepad::run::Run;

use crate::frozen::{LEVEL, PLAN, REPLAY};
use crate::support::*;

/// `file(most)` is read, and `file(most + 1)` is refused in the words of `limit`.
fn assert_limit(most: usize, limit: &str, file: impl Fn(usize) -> String) {
    read(&file(most));
    assert_eq!(Level::read("test", &file(most + 1)).unwrap_err().cause, format!("over the limit: {limit}"));
}

fn padded(text: &str, bytes: usize) -> String {
    text.to_owned() + &" ".repeat(bytes - text.len())
}

fn repeated(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(",")
}

fn one_group(keys: &str) -> String {
    waves(&[&format!(r#"{{"enemy": "mob", {keys}}}"#)])
}

#[test]
fn a_level_file_of_one_mebibyte() {
    assert_limit(1 << 20, "a level file of 1 MiB", |bytes| padded(LEVEL, bytes));
}

#[test]
fn a_plan_or_a_replay_of_eight_mebibytes() {
    let level = read(LEVEL);
    let plan = |bytes| Plan::read("plan", &padded(PLAN, bytes), &level).err().map(|error| error.cause);
    assert_eq!([plan(8 << 20), plan((8 << 20) + 1)], [None, Some("over the limit: a plan of 8 MiB".into())]);
    let replay = |bytes| Replay::read("replay", &padded(REPLAY, bytes)).err().map(|error| error.cause);
    assert_eq!(
        [replay(8 << 20), replay((8 << 20) + 1)],
        [None, Some("over the limit: a replay of 8 MiB".into())]
    );
}

#[test]
fn nesting_32_deep() {
    let nested =
        |depth| parse("test", &("[".repeat(depth) + &"]".repeat(depth))).err().map(|error| error.cause);
    let refusal = Some("over the limit: nesting 32 deep".into());
    assert_eq!([nested(32), nested(33), nested(400_000)], [None, refusal.clone(), refusal]);
}

#[test]
fn a_board_of_128_by_128() {
    let board =
        |rows, cols| board_text(&format!(r#""rows": {rows}, "cols": {cols}, "paths": [[[0, 0], [0, 1]]]"#));
    assert_limit(128, "a board of 128 × 128", |rows| board(rows, 128));
    assert_limit(128, "a board of 128 × 128", |cols| board(128, cols));
}

#[test]
fn a_thousand_waves() {
    assert_limit(1000, "1,000 waves", |count| arena_text(&waves(&vec![ONE_MOB; count])));
}

#[test]
fn a_hundred_thousand_enemies_in_a_wave_over_all_of_its_groups() {
    assert_limit(100_000, "100,000 enemies in a wave", |count| {
        arena_text(&waves(&[&format!(
            r#"{ONE_MOB}, {{"enemy": "mob", "count": {}, "every": 0}}"#,
            count - 1
        )]))
    });
}

#[test]
fn descendants_count_toward_the_enemies_in_a_wave() {
    let parent = |keys: String| {
        arena_text(&format!(r#""enemies": {{"kid": {{"hp": 1, "speed": 10}}, "mob": {{{keys}}}}}"#))
    };
    assert_limit(99_999, "100,000 enemies in a wave", |count| {
        parent(format!(r#""split": {{"enemy": "kid", "count": {count}}}"#))
    });
    // Slowed all the way, the summoner walks for 500 s.
    assert_limit(199, "100,000 enemies in a wave", |count| {
        parent(format!(r#""summon": {{"enemy": "kid", "count": {count}, "every": 1}}"#))
    });
}

#[test]
fn a_wave_of_an_hour() {
    let limit = "a wave that would last over an hour unhindered";
    assert_limit(3_500_000, limit, |millis| {
        arena_text(&one_group(&format!(r#""count": 1, "start": {millis}e-3"#)))
    });
    assert_limit(3501, limit, |count| arena_text(&one_group(&format!(r#""count": {count}"#))));
}

#[test]
fn hp_of_a_billion() {
    let limit = "HP of 1,000,000,000";
    assert_limit(1_000_000_000, limit, |hp| arena_text(&format!(r#""enemies": {{"mob": {{"hp": {hp}}}}}"#)));
    assert_limit(500_000_000, limit, |hp| {
        let group = one_group(r#""count": 1, "hp_percent": 200"#);
        arena_text(&format!(r#""enemies": {{"mob": {{"hp": {hp}}}}}, {group}"#))
    });
}

#[test]
fn the_limits_are_checked_in_their_stated_order() {
    let order = ["1 MiB", "nesting", "a board", "1,000 waves", "100,000 enemies", "an hour", "HP of"];
    for (first, limit) in order.iter().enumerate() {
        // The file breaks this limit and every later one, and the later ones come earlier in it.
        let pick = |rank: usize, broken: usize, sound: usize| if rank >= first { broken } else { sound };
        let (hp, start, count) = (pick(6, 2_000_000_000, 1), pick(5, 4000, 0), pick(4, 200_000, 1));
        let filler = repeated(pick(3, 1000, 1), |_| format!(r#"{{"groups": [{ONE_MOB}]}}"#));
        let (rows, depth) = (pick(2, 200, 2), pick(1, 40, 1));
        let text = format!(
            r#"{{"format": 1, "name": "x", "coins": 0, "lives": 1, "enemies": {{"mob": {{"hp": {hp}, "speed": 1}}}},
            "waves": [{{"groups": [{{"enemy": "mob", "count": 1, "start": {start}}}]}},
                {{"groups": [{{"enemy": "mob", "count": {count}, "every": 0}}]}}, {filler}],
            "board": {{"rows": {rows}, "cols": 2, "paths": [[[0, 0], [0, 1]]]}}, "buildable": {}{}}}"#,
            "[".repeat(depth),
            "]".repeat(depth),
        );
        let found = complaint(&padded(&text, pick(0, 2 << 20, text.len())));
        assert!(found.contains("over the limit") && found.contains(limit), "{found} is not about {limit}");
    }
}

#[test]
fn the_lesser_limits() {
    let field = |key, items: String| arena_text(&format!(r#""field": {{"{key}": [{items}]}}"#));
    assert_limit(64, "64 paths", |count| field("paths", repeated(count, |_| "[[0, 0], [1, 0]]".into())));
    assert_limit(16_384, "16,384 pads", |count| field("pads", repeated(count, |_| "[0, 0]".into())));
    assert_limit(20_000, "20,000 corners", |count| {
        field("paths", format!("[{}]", repeated(count, |index| format!("[{}, 0]", index % 2))))
    });
    assert_limit(200, "text of 200 characters", |count| {
        arena_text(&format!(r#""name": "{}""#, "é".repeat(count)))
    });
    let gun = |keys: String| arena_text(&format!(r#""towers": {{"gun": {{{keys}}}}}"#));
    assert_limit(8, "8 upgrades", |count| {
        gun(format!(r#""upgrades": [{}]"#, repeated(count, |_| r#"{"cost": 1}"#.into())))
    });
    assert_limit(4, "4 forms", |count| {
        gun(format!(r#""forms": {{{}}}"#, repeated(count, |index| format!(r#""f{index}": {{"cost": 1}}"#))))
    });
}

#[test]
fn a_level_with_a_thousand_kinds_can_still_be_saved_with_those_of_the_catalog() {
    let file = |count: usize| {
        let kinds = repeated(count - 1, |index| format!(r#""k{index}": {{"hp": 1, "speed": 1}}"#));
        let group = waves(&[r#"{"enemy": "goblin", "count": 1}"#]);
        arena_text(&format!(r#""field": {{"paths": [[[0, 0], [1, 0]]]}}, "enemies": {{{kinds}}}, {group}"#))
    };
    assert_limit(1000, "1,000 kinds", file);
    let level = read(&file(1000));
    assert_eq!(reloaded(&level, &Run::new(after(&level, &[]))).game().coins(), 100);
}
