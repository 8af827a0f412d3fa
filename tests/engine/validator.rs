//! As much of JSON Schema as the published schemas use, apart from `pattern` and `uniqueItems`.

use onepad::format::{Json, Value};

pub struct Schema(pub Json);

pub fn thousandths(json: &Json) -> Option<i64> {
    json.thousandths(i64::MIN..=i64::MAX).ok()
}

fn size(value: &Json) -> i64 {
    let size = match &value.value {
        Value::Text(text) => text.chars().count(),
        Value::List(items) => items.len(),
        Value::Object(members) => members.len(),
        _ => 0,
    };
    size as i64 * 1000
}

fn has_type(value: &Json, name: &str) -> bool {
    match &value.value {
        Value::Null => name == "null",
        Value::Flag(_) => name == "boolean",
        Value::Number(number) => name == "number" || name == "integer" && number.whole().is_some(),
        Value::Text(_) => name == "string",
        Value::List(_) => name == "array",
        Value::Object(_) => name == "object",
    }
}

/// The part of `rule` that governs the member `key`.
pub fn member_rule<'a>(rule: &'a Json, key: &str) -> Option<&'a Json> {
    rule.get("properties").and_then(|properties| properties.get(key)).or(rule.get("additionalProperties"))
}

impl Schema {
    pub fn accepts(&self, value: &Json) -> bool {
        self.satisfies(&self.0, value)
    }

    /// The rule that describes `value`, past references and the choice of `null`.
    pub fn resolve<'a>(&'a self, rule: &'a Json, value: &Json) -> &'a Json {
        match rule.members().unwrap() {
            [(key, target)] if key == "$ref" => self.definition(target),
            [(key, options)] if key == "anyOf" => self.resolve(
                options.list().unwrap().iter().find(|rule| self.satisfies(rule, value)).unwrap(),
                value,
            ),
            _ => rule,
        }
    }

    fn definition(&self, reference: &Json) -> &Json {
        self.0.get("$defs").unwrap().get(reference.text(99).unwrap().trim_start_matches("#/$defs/")).unwrap()
    }

    fn satisfies(&self, rule: &Json, value: &Json) -> bool {
        let Ok(keywords) = rule.members() else { return rule.flag().unwrap() };
        let (members, items) = (value.members().unwrap_or_default(), value.list().unwrap_or_default());
        keywords.iter().all(|(keyword, argument)| {
            let options = || argument.list().unwrap().iter();
            match keyword.as_str() {
                "$ref" => self.satisfies(self.definition(argument), value),
                "type" => has_type(value, argument.text(99).unwrap()),
                "const" => argument == value,
                "enum" => options().any(|option| option == value),
                "anyOf" => options().any(|option| self.satisfies(option, value)),
                "oneOf" => options().filter(|option| self.satisfies(option, value)).count() == 1,
                "minimum" => thousandths(value) >= thousandths(argument),
                "maximum" => thousandths(value) <= thousandths(argument),
                "minLength" | "minItems" => Some(size(value)) >= thousandths(argument),
                "maxLength" | "maxItems" | "maxProperties" => Some(size(value)) <= thousandths(argument),
                "required" => options().all(|key| value.get(key.text(99).unwrap()).is_some()),
                "items" => items.iter().all(|item| self.satisfies(argument, item)),
                "propertyNames" => {
                    members.iter().all(|(key, _)| self.satisfies(argument, &key.as_str().into()))
                }
                "properties" | "additionalProperties" => members.iter().all(|(key, member)| {
                    member_rule(rule, key).is_none_or(|rule| self.satisfies(rule, member))
                }),
                "$schema" | "$defs" | "title" | "description" | "default" | "pattern" | "uniqueItems" => true,
                other => panic!("this validator lacks {other}"),
            }
        })
    }
}
