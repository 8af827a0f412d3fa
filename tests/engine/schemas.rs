//! The published schemas say what the reader does. Every value of a sample file is probed in turn.

use onepad::content::{BuiltIn, Level, Plan};
use onepad::format::{Decimal, Json, Value};

use crate::frozen::{LEVEL, PLAN};
use crate::support::*;
use crate::validator::{Schema, member_rule, thousandths};

/// So unlike any name that the reader lists the choices.
const NONSENSE: &str = "zzzzzzzzzzzz";

pub fn level_schema() -> Schema {
    Schema(json(include_str!("../../docs/level.schema.json")))
}

pub fn plan_schema() -> Schema {
    Schema(json(include_str!("../../docs/plan.schema.json")))
}

struct Probe<'a> {
    schema: &'a Schema,
    /// The cause for which the reader refuses a file.
    refusal: &'a dyn Fn(&Json) -> Option<String>,
}

/// Gives the whole file, with another value in one place.
type Place<'a> = &'a dyn Fn(Json) -> Json;

impl Probe<'_> {
    fn file(&self, file: &Json) {
        assert!(self.schema.accepts(file) && (self.refusal)(file).is_none());
        self.value(&self.schema.0, file, &|changed| changed);
    }

    fn value(&self, rule: &Json, value: &Json, place: Place) {
        let rule = self.schema.resolve(rule, value);
        match &value.value {
            Value::Object(members) => self.object(rule, value, members, place),
            Value::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    self.value(rule.get("items").unwrap(), item, &|changed| {
                        let mut items = items.clone();
                        items[index] = changed;
                        place(Json::from_iter(items))
                    });
                }
            }
            Value::Number(_) => self.number(rule, place),
            _ => {
                if let Some(options) = rule.get("enum") {
                    let names = options.list().unwrap().iter().map(|option| option.text(99).unwrap());
                    self.assert_choices(&place(NONSENSE.into()), names.collect());
                }
            }
        }
    }

    fn object(&self, rule: &Json, object: &Json, members: &[(String, Json)], place: Place) {
        if let Some(properties) = rule.get("properties") {
            let keys = properties.members().unwrap().iter().map(|(key, _)| key.as_str());
            self.assert_choices(&place(object.clone().with(NONSENSE, true)), keys.collect());
        }
        for (key, member) in members {
            let others = members.iter().filter(|(other, _)| other != key).cloned().collect();
            let without = place(Value::Object(others).into());
            let missed = (self.refusal)(&without).is_some_and(|cause| cause.starts_with("missing key"));
            assert_eq!(!self.schema.accepts(&without), missed, "whether {key} is required");
            self.value(member_rule(rule, key).unwrap(), member, &|changed| {
                place(object.clone().with(key, changed))
            });
        }
    }

    fn number(&self, rule: &Json, place: Place) {
        let refusal = |number| (self.refusal)(&place(Decimal::exact(number).into()));
        // A number within its own bounds can still clash with another key.
        let is_out_of_bounds = |number| refusal(number).is_some_and(|cause| cause.starts_with("must be"));
        let whole = rule.get("type") == Some(&"integer".into());
        let step = if whole { 1000 } else { 1 };
        let least = rule.get("minimum").and_then(thousandths).unwrap();
        assert!(!is_out_of_bounds(least) && refusal(least - step).is_some(), "the minimum of {rule}");
        match rule.get("maximum").and_then(thousandths) {
            Some(most) => {
                assert!(!is_out_of_bounds(most) && refusal(most + step).is_some(), "the maximum of {rule}")
            }
            None => assert!(!is_out_of_bounds(1000 << 40), "{rule} has a maximum"),
        }
        assert_eq!(refusal(least + 500).is_some_and(|cause| cause.contains("whole number")), whole, "{rule}");
    }

    fn assert_choices(&self, file: &Json, mut published: Vec<&str>) {
        let cause = (self.refusal)(file).unwrap();
        let mut known: Vec<_> = cause.split_once("the choices are ").unwrap().1.split(", ").collect();
        known.sort_unstable();
        published.sort_unstable();
        assert_eq!(published, known);
        assert!(!self.schema.accepts(file));
    }
}

#[test]
fn the_level_schema_has_the_readers_keys_requirements_choices_and_bounds() {
    let refusal = |file: &Json| Level::compile(file).err().map(|fault| fault.locate("", file).cause);
    let probe = Probe { schema: &level_schema(), refusal: &refusal };
    probe.file(&json(LEVEL));
    probe.file(&json(&arena_text("")));
}

#[test]
fn the_plan_schema_has_the_readers_keys_requirements_choices_and_bounds() {
    let on_a_pad = r#"{"format": 1, "commands": [{"do": "sell", "pad": 0}]}"#;
    for (level, plan) in [(read(LEVEL), PLAN), (arena(""), on_a_pad)] {
        let refusal = |file: &Json| Plan::read("", &file.to_string(), &level).err().map(|error| error.cause);
        Probe { schema: &plan_schema(), refusal: &refusal }.file(&json(plan));
    }
}

#[test]
fn the_plan_schema_gives_each_command_the_keys_that_the_reader_does() {
    let (schema, levels) = (plan_schema(), [read(LEVEL), duel(r#""forms": {"marker": {"cost": 1}}"#, "")]);
    let members = json(r#"{"cell": [0, 0], "pad": 0, "tower": "basic", "form": "marker", "mode": "last"}"#);
    for verb in ["build", "upgrade", "sell", "target", "call_wave"] {
        for subset in 0..32 {
            let chosen = (0..).zip(members.members().unwrap()).filter(|(bit, _)| subset >> bit & 1 == 1);
            let command = Json::from(Value::Object(chosen.map(|(_, member)| member.clone()).collect()));
            let file = Json::object()
                .with("format", 1)
                .with("commands", Json::from_iter([command.with("do", verb)]));
            let readable = levels.iter().any(|level| Plan::read("", &file.to_string(), level).is_ok());
            assert_eq!(schema.accepts(&file), readable, "{file}");
        }
    }
}

#[test]
fn every_built_in_level_and_its_kinds_fit_the_schema() {
    let schema = level_schema();
    for level in BuiltIn::all() {
        assert!(schema.accepts(&level.load().standalone(&[])), "{}", level.id);
    }
}
