//! A faulty file is refused with its name, the line, the key's path and the cause.

use onepad::content::{Level, Plan, Replay};

use crate::frozen::{LEVEL, REPLAY};
use crate::support::*;

/// Each line of `table` is `input => message`.
fn assert_table(table: &str, message: impl Fn(&str) -> String) {
    let rows = table.trim().lines().map(|row| row.trim().split_once(" => ").unwrap());
    let wrong: Vec<_> =
        rows.map(|(input, wanted)| (message(input), wanted)).filter(|(got, wanted)| got != wanted).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn an_error_names_the_file_the_line_the_path_and_the_likely_fix() {
    let faulty = LEVEL.replace(r#""enemy": "tyrant""#, r#""enemy": "tyrnat""#);
    for line_end in ["\n", "\r\n", "\r"] {
        assert_eq!(
            Level::read("zoo.json", &faulty.replace('\n', line_end)).unwrap_err().to_string(),
            r#"zoo.json:59: waves[2].groups[0].enemy: no enemy "tyrnat"; did you mean "tyrant"?"#
        );
    }
}

#[test]
fn broken_json_is_explained() {
    let table = r#"
        /**/ => the file is empty
        /* note => this comment has no closing */
        [] => expected an object, but found a list
        {} {} => expected the end of the file, but found "{"
        {"a": 1 "b": 2} => expected a comma or }, but found """
        {"a": [1,, 2]} => a[1]: expected a value, but found ","
        {"a": [1 => a: expected a comma or ], but the file ends
        {"a" 1} => a: expected a colon after the key, but found "1"
        {a: 1} => expected a key in double quotes, but found "a"
        {“a”: 1} => expected a key in double quotes, but found “; use straight double quotes
        {"a": "b => a: this text has no closing quote on its line
        {"a": "C:\games"} => a: this text has a bad escape; write a backslash as \\
        {"a": "\u12"} => a: this text has a bad escape; write a backslash as \\
        {"a": True} => a: "True" is not a number, true, false or text in double quotes
        {"a": {"b": 1, "b": 1}} => a.b: repeated key "b"
        {"a": "�"} => this is not UTF-8 text; save the file as UTF-8
        {} => missing key "format"
        {"format": 1} => missing key "board" or "field"
        {"novel": 1, "format": 2} => format: format 2 is newer than this game, which reads up to 1; the game needs updating"#;
    assert_table(table, complaint);
}

#[test]
fn a_faulty_level_is_explained() {
    let table = r##"
        "Coins": 1 => Coins: unknown key "Coins"; did you mean "coins"?
        "rules": {"zzz": 1} => rules.zzz: unknown key "zzz"; the choices are build, sell
        "coins": 1.5 => coins: expected a whole number, but found 1.5
        "coins": "3" => coins: expected a whole number, but found the text "3"
        "coins": null => coins: expected a whole number, but found null
        "lives": 0 => lives: must be at least 1
        "name": " " => name: must not be empty
        "name": 7 => name: expected text in double quotes, but found 7
        "rules": {"sell": 0} => rules.sell: expected true or false, but found 0
        "rules": {"build": "anytime"} => rules.build: no build rule "anytime"; did you mean "any_time"?
        "board": {} => field: a level has a "board" or a "field", not both
        "field": {"pads": [[1]]} => field.pads[0]: expected [x, y], but found a list
        "field": {"pads": [[1, 401]]} => field.pads[0]: [1, 401] is outside the field
        "buildable": ["gun", "gun"] => buildable[1]: "gun" is listed twice
        "buildable": "gun" => buildable: expected a list, but found the text "gun"
        "waves": [] => waves: there are no waves; give at least one
        "waves": [{"groups": []}] => waves[0].groups: there are no groups; give at least one
        "waves": [{"groups": [{"enemy": "mob"}]}] => waves[0].groups[0]: missing key "count"
        "waves": [{"groups": [{"path": 2}]}] => waves[0].groups[0].path: no path 2; paths count from 0, and the last is 1
        "waves": [{"groups": [{"enemy": "mob", "count": 1, "start": -1}]}] => waves[0].groups[0].start: must be at least 0
        "enemies": {"": {}} => enemies.: a name must have 1 to 200 characters
        "enemies": {"mob": {"speed": 0}} => enemies.mob.speed: must be above zero (at least 0.001)
        "enemies": {"mob": {"tint": "red"}} => enemies.mob.tint: expected a color such as "#ffcc88"
        "enemies": {"mob": {"split": {"enemy": "mob", "count": 1}}} => enemies.mob.split: a cycle of splits or summons leads from "mob" back to itself
        "towers": {"gun": {"fire_rate": 10.001}} => towers.gun.fire_rate: must be at most 10
        "towers": {"gun": {"upgrades": [{}]}} => towers.gun.upgrades[0]: missing key "cost"
        "towers": {"gun": {"lobbed": true}} => towers.gun.lobbed: a lobbed weapon needs "projectile_speed" and "splash"
        "towers": {"gun": {"pulse": true, "lobbed": true}} => towers.gun.lobbed: a pulse weapon cannot be lobbed
        "towers": {"gun": {"pulse": true, "splash": 1}} => towers.gun.splash: a pulse weapon cannot have "splash""##;
    assert_table(table, |patch| complaint(&arena_text(patch)));
}

#[test]
fn a_faulty_board_is_explained() {
    let table = r#"
        "paths": [[[0, 0], [1, 1]]] => board.paths[0][1]: [0, 0] to [1, 1] is diagonal; a road follows rows and columns
        "paths": [[[0, 0], [0, 3]]] => board.paths[0][1]: [0, 3] is off the board, whose cells run from [0, 0] to [1, 2]
        "paths": [[[0, 0], [0, 2]]], "terrain": [".R.", "..."] => board.paths[0][1]: the road runs through the rock at [0, 1]
        "terrain": ["..."] => board.terrain: has 1 rows, but the board has 2
        "terrain": ["...", ".."] => board.terrain[1]: has 2 cells, but the board has 3 columns
        "terrain": ["...", "..x"] => board.terrain[1]: no terrain "x"; the choices are . (open ground), o (pad), T (tree), R (rock), ~ (water), H (house)"#;
    assert_table(table, |keys| complaint(&board_text(&format!(r#""rows": 2, "cols": 3, {keys}"#))));
}

#[test]
fn a_faulty_plan_is_explained() {
    let table = r#"
        {"do": "biuld"} => .do: no command "biuld"; did you mean "build"?
        {"do": "build", "cell": [0, 0]} => : missing key "tower"
        {"do": "build", "cell": [0, 0], "tower": "darts"} => .tower: no tower "darts"; did you mean "dart"?
        {"do": "upgrade", "cell": [0, 0], "form": "markr"} => .form: no form "markr"; did you mean "marker"?
        {"do": "target", "cell": [0, 0], "mode": "Last"} => .mode: no mode "Last"; did you mean "last"?
        {"do": "sell", "pad": 0} => .pad: this level has a board, so a site is "cell": [row, col]
        {"do": "call_wave", "cell": [0, 0]} => .cell: unknown key "cell"; the choices are wave, at, do
        {"do": "call_wave", "wave": 0} => .wave: must be at least 1
        {"do": "call_wave", "at": -1} => .at: must be at least 0"#;
    let level = read(LEVEL);
    assert_table(table, |command| {
        let error =
            Plan::read("p", &format!(r#"{{"format": 1, "commands": [{command}]}}"#), &level).unwrap_err();
        error.to_string().replace("p:1: commands[0]", "")
    });
}

#[test]
fn a_faulty_replay_is_explained() {
    let table = r#"
        checksum "+123456789abcdef" => checksum: expected 16 hexadecimal digits
        checksum "abc" => checksum: expected 16 hexadecimal digits
        difficulty "hrad" => difficulty: no difficulty "hrad"; did you mean "hard"?
        stop {"t": 1, "waves": 4} => stop.waves: must be at most 3
        level {"format": 1} => level: missing key "board" or "field""#;
    assert_table(table, |row| {
        let (key, value) = row.split_once(' ').unwrap();
        let read = Replay::read("r", &json(REPLAY).with(key, json(value)).to_string());
        read.map_or_else(|error| error.to_string().replace("r:1: ", ""), |_| "accepted".into())
    });
    assert_eq!(Replay::read("r", LEVEL).unwrap_err().cause, r#"this is not a replay: it has no key "level""#);
}
