//! Typed reading of a parsed file, with a fault that names the cause for anything unexpected.

use std::ops::RangeInclusive;

use super::decimal::Decimal;
use super::error::Fault;
use super::json::{Json, Value};
use super::text::{grouped, quoted};

impl Json {
    fn expected(&self, wanted: &str) -> Fault {
        let found = match &self.value {
            Value::Null => "null".into(),
            Value::Flag(flag) => flag.to_string(),
            Value::Number(number) if number.rounded => "a number with a fraction".into(),
            Value::Number(number) => number.to_string(),
            Value::Text(text) => format!("the text {}", quoted(text)),
            Value::List(_) => "a list".into(),
            Value::Object(_) => "an object".into(),
        };
        self.fault(format!("expected {wanted}, but found {found}"))
    }

    /// This value as `true` or `false`.
    pub fn flag(&self) -> Result<bool, Fault> {
        if let Value::Flag(flag) = self.value { Ok(flag) } else { Err(self.expected("true or false")) }
    }

    /// This value as text of at most `most` characters.
    pub fn text(&self, most: usize) -> Result<&str, Fault> {
        match &self.value {
            Value::Text(text) if text.chars().count() <= most => Ok(text),
            Value::Text(_) => Err(self.over_limit(&format!("text of {} characters", grouped(most as u64)))),
            _ => Err(self.expected("text in double quotes")),
        }
    }

    /// This value as a list.
    pub fn list(&self) -> Result<&[Json], Fault> {
        if let Value::List(items) = &self.value { Ok(items) } else { Err(self.expected("a list")) }
    }

    /// This value as a list of one to `most` `things`.
    pub fn some(&self, most: usize, things: &str) -> Result<&[Json], Fault> {
        match self.list()? {
            [] => Err(self.fault(format!("there are no {things}; give at least one"))),
            items if items.len() > most => {
                Err(self.over_limit(&format!("{} {things}", grouped(most as u64))))
            }
            items => Ok(items),
        }
    }

    /// This value as a list of exactly two, which `shape` describes.
    pub fn pair(&self, shape: &str) -> Result<&[Json; 2], Fault> {
        self.list().ok().and_then(|items| items.try_into().ok()).ok_or_else(|| self.expected(shape))
    }

    /// This value as an object with any keys.
    pub fn members(&self) -> Result<&[(String, Json)], Fault> {
        if let Value::Object(members) = &self.value { Ok(members) } else { Err(self.expected("an object")) }
    }

    /// This value as an object with none but the keys in `known`, which are separated by spaces.
    pub fn fields(&self, known: &'static str) -> Result<Fields<'_>, Fault> {
        for (key, member) in self.members()? {
            if !known.split_ascii_whitespace().any(|name| name == key) {
                let advice = suggestion(key, &mut known.split_ascii_whitespace());
                return Err(member.fault(format!("unknown key {}{advice}", quoted(key))));
            }
        }
        Ok(Fields { json: self, inherited: &[] })
    }

    /// This value as a whole number of at least `least`, for a caller that states its own limit.
    pub fn whole_from(&self, least: u32) -> Result<u64, Fault> {
        let whole = if let Value::Number(number) = self.value { number.whole() } else { None };
        match whole.ok_or_else(|| self.expected("a whole number"))? {
            number if number < i64::from(least) => Err(self.fault(format!("must be at least {least}"))),
            number => Ok(number as u64),
        }
    }

    /// This value as a whole number within `range`.
    pub fn whole(&self, range: RangeInclusive<u32>) -> Result<u32, Fault> {
        let number =
            u32::try_from(self.whole_from(*range.start())?).ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.fault(format!("must be at most {}", grouped(*range.end()))))
    }

    /// This value in thousandths, within `range`, which is also in thousandths.
    pub fn thousandths(&self, range: RangeInclusive<i64>) -> Result<i64, Fault> {
        let Value::Number(Decimal { thousandths, .. }) = self.value else {
            return Err(self.expected("a number"));
        };
        match *range.start() {
            _ if range.contains(&thousandths) => Ok(thousandths),
            _ if thousandths > *range.end() => {
                Err(self.fault(format!("must be at most {}", grouped(*range.end() as u64 / 1000))))
            }
            1 => Err(self.fault("must be above zero (at least 0.001)")),
            least => Err(self.fault(format!("must be at least {}", Decimal::exact(least)))),
        }
    }

    /// The entry of `options` that this value names. `thing` says what they are.
    pub fn one_of<T: Copy>(&self, thing: &str, options: &[(&str, T)]) -> Result<T, Fault> {
        Ok(options[choose(self, thing, &|| Box::new(options.iter().map(|option| option.0)))?].1)
    }

    /// A fault that quotes a stated limit.
    pub fn over_limit(&self, limit: &str) -> Fault {
        self.fault(format!("over the limit: {limit}"))
    }

    /// Checks a file's `format` before anything else, since a newer file may have keys unknown here.
    pub fn format_up_to(&self, newest: u32) -> Result<(), Fault> {
        self.members()?;
        let format = Fields { json: self, inherited: &[] }.need("format")?;
        match format.whole_from(1)? {
            version if version > u64::from(newest) => Err(format.fault(format!(
                "format {version} is newer than this game, which reads up to {newest}; the game needs \
                 updating"
            ))),
            _ => Ok(()),
        }
    }
}

/// The position among `names` of the one that `json` gives. `thing` says what they name.
pub fn choose<'a>(
    json: &Json,
    thing: &str,
    names: &dyn Fn() -> Box<dyn Iterator<Item = &'a str> + 'a>,
) -> Result<usize, Fault> {
    let given = json.text(usize::MAX)?;
    let unknown = || json.fault(format!("no {thing} {}{}", quoted(given), suggestion(given, &mut names())));
    names().position(|name| name == given).ok_or_else(unknown)
}

/// The closest of `names` if `given` looks like a slip for it, and otherwise the first several.
fn suggestion(given: &str, names: &mut dyn Iterator<Item = &str>) -> String {
    const LISTED: usize = 30;
    let given: String = given.chars().take(60).map(|letter| letter.to_ascii_lowercase()).collect();
    let names: Vec<&str> = names.collect();
    let distances = names.iter().map(|name| (strsim::osa_distance(&given, &name.to_ascii_lowercase()), name));
    match distances.min_by_key(|&(distance, _)| distance) {
        Some((distance, name)) if distance <= given.chars().count().div_ceil(3) => {
            format!("; did you mean {}?", quoted(name))
        }
        Some(_) if names.len() > LISTED => format!("; the choices include {}", names[..LISTED].join(", ")),
        Some(_) => format!("; the choices are {}", names.join(", ")),
        None => String::new(),
    }
}

/// An object whose keys are all known.
#[derive(Clone, Copy, Debug)]
pub struct Fields<'a> {
    /// The object.
    pub json: &'a Json,
    inherited: &'a [&'a Json],
}

impl<'a> Fields<'a> {
    /// The last of `layers`, which inherits the keys of those before it and can remove one with `null`.
    pub fn layered(layers: &'a [&'a Json]) -> Fields<'a> {
        let (json, inherited) = layers.split_last().expect("at least one layer");
        Fields { json, inherited }
    }

    /// The same object without what it inherits.
    pub fn own(self) -> Fields<'a> {
        Fields { inherited: &[], ..self }
    }

    /// The value of an optional key.
    pub fn get(self, key: &str) -> Option<&'a Json> {
        let found =
            self.json.get(key).or_else(|| self.inherited.iter().rev().find_map(|layer| layer.get(key)))?;
        (self.inherited.is_empty() || found.value != Value::Null).then_some(found)
    }

    /// The value of a required key.
    pub fn need(self, key: &str) -> Result<&'a Json, Fault> {
        self.get(key).ok_or_else(|| self.json.fault(format!("missing key \"{key}\"")))
    }

    /// The whole number under `key`, or `default`.
    pub fn whole_or(self, key: &str, range: RangeInclusive<u32>, default: u32) -> Result<u32, Fault> {
        self.get(key).map_or(Ok(default), |json| json.whole(range))
    }

    /// The number under `key` in thousandths, or `default`.
    pub fn thousandths_or(self, key: &str, range: RangeInclusive<i64>, default: i64) -> Result<i64, Fault> {
        self.get(key).map_or(Ok(default), |json| json.thousandths(range))
    }

    /// The flag under `key`, or `default`.
    pub fn flag_or(self, key: &str, default: bool) -> Result<bool, Fault> {
        self.get(key).map_or(Ok(default), Json::flag)
    }
}
