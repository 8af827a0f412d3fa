//! Files as people save them read the same as clean ones.

use onepad::format::{Decimal, Json, Value};

use crate::frozen::LEVEL;
use crate::support::*;

#[test]
fn marks_line_ends_comments_and_trailing_commas_change_nothing() {
    let variants = [
        format!("\u{feff}{LEVEL}"),
        LEVEL.replace('\n', "\r\n"),
        LEVEL.replace('\n', " // \"note\" /*\r"),
        LEVEL.replace('\n', " // note\n"),
        LEVEL.replace(": ", "/* * / \n */:\t/**/"),
        LEVEL.replace('}', ",}").replace(']', ",]"),
        LEVEL.replace("  ", "\u{a0}"),
    ];
    for variant in variants {
        assert_eq!(read(&variant).source, json(LEVEL));
    }
}

fn reversed(json: &Json) -> Json {
    match &json.value {
        Value::Object(members) => members
            .iter()
            .rev()
            .fold(Json::object(), |object, (key, member)| object.with(key, reversed(member))),
        Value::List(items) => items.iter().map(reversed).collect(),
        _ => json.clone(),
    }
}

#[test]
fn the_order_of_keys_does_not_change_the_game() {
    let replay = onepad::content::Replay::read("replay", &reversed(&json(crate::frozen::REPLAY)).to_string());
    assert!(onepad::run::Run::restore(&replay.unwrap()).1);
}

#[test]
fn a_whole_number_may_have_a_point_or_an_exponent() {
    for spelling in ["12", "12.0", "12.", "+12", "1.2e1", "1.2E+1", "1200e-2", "12.000000000000000000000"] {
        assert_eq!(
            read(&LEVEL.replace(r#""coins": 200"#, &format!(r#""coins": {spelling}"#))).rules.coins,
            12
        );
    }
}

#[test]
fn three_decimal_places_are_exact_and_more_are_rounded() {
    let cases = [
        ("25e-1", 2500),
        (".1", 100),
        ("0.001", 1),
        ("0.0004", 0),
        ("0.0005", 1),
        ("0.30000000000000004", 300),
        ("2.9999999", 3000),
        ("-1.5", -1500),
        ("0e99999999999999999999", 0),
        ("1e-99999999999999999999", 0),
        ("1e99999999999999999999", i64::MAX),
    ];
    for (text, thousandths) in cases {
        assert_eq!(Decimal::parse(text).map(|number| number.thousandths), Some(thousandths), "{text}");
    }
}

#[test]
fn what_is_not_plainly_a_number_is_not_guessed_at() {
    for text in ["", ".", "-", "1e", "010", "0x10", "1_000", "1.2.3", "--1", "NaN", "Infinity"] {
        assert_eq!(Decimal::parse(text), None, "{text}");
    }
}

#[test]
fn names_take_any_script_and_survive_being_written() {
    for name in ["塔の道", "Дорога", "طريق", "🏰 é", "a\"b\\c/ // d", "tab\tbell\u{7}"] {
        let level = read(&json(LEVEL).with("name", name).pretty());
        assert_eq!(level.name, name);
    }
    assert_eq!(read(&LEVEL.replace("Menagerie", r"\u00e9\ud83c\udff0")).name, "é🏰");
}
