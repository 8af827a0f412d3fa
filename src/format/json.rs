//! The tree that a file parses into, and the ways to build one.

use super::decimal::Decimal;

/// A value, and the line that it (or its key) stands on. Equality ignores lines.
#[derive(Clone, Debug)]
pub struct Json {
    /// From 1, or 0 for a value that no file gave.
    pub line: u32,
    /// The value.
    pub value: Value,
}

/// The kinds of JSON value.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// `null`.
    Null,
    /// `true` or `false`.
    Flag(bool),
    /// A number.
    Number(Decimal),
    /// A string.
    Text(String),
    /// An array.
    List(Vec<Json>),
    /// An object, with its keys in file order and none repeated.
    Object(Vec<(String, Json)>),
}

impl PartialEq for Json {
    fn eq(&self, other: &Json) -> bool {
        self.value == other.value
    }
}

impl Json {
    /// An object with no keys.
    pub fn object() -> Json {
        Value::Object(Vec::new()).into()
    }

    /// The member under `key`, if this is an object that has one.
    pub fn get(&self, key: &str) -> Option<&Json> {
        let Value::Object(members) = &self.value else { return None };
        members.iter().find(|(own, _)| own == key).map(|(_, member)| member)
    }

    /// Sets the member under `key`, keeping its place if it has one. Only an object changes.
    pub fn set(&mut self, key: &str, member: Json) {
        if let Value::Object(members) = &mut self.value {
            match members.iter_mut().find(|(own, _)| own == key) {
                Some((_, old)) => *old = member,
                None => members.push((key.into(), member)),
            }
        }
    }

    /// [`Json::set`], for building an object in one expression.
    #[must_use]
    pub fn with(mut self, key: &str, member: impl Into<Json>) -> Json {
        self.set(key, member.into());
        self
    }
}

impl From<Value> for Json {
    fn from(value: Value) -> Json {
        Json { line: 0, value }
    }
}

impl From<bool> for Json {
    fn from(flag: bool) -> Json {
        Value::Flag(flag).into()
    }
}

impl From<Decimal> for Json {
    fn from(number: Decimal) -> Json {
        Value::Number(number).into()
    }
}

impl From<u32> for Json {
    fn from(number: u32) -> Json {
        Decimal::exact(i64::from(number) * 1000).into()
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Json {
        Value::Text(text.into()).into()
    }
}

impl<T: Into<Json>> FromIterator<T> for Json {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Json {
        Value::List(items.into_iter().map(Into::into).collect()).into()
    }
}
