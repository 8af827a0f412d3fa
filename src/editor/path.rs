//! Reaches into a tree by a path such as `waves.2.groups.0.count`, whatever shape the tree is in.

use crate::format::{Json, Value};

/// Stands for a dot inside a key.
const DOT: u8 = 0;

/// `text` with one ASCII character in place of another.
fn swapped(text: &str, from: u8, to: u8) -> String {
    let mut bytes = Vec::from(text);
    bytes.iter_mut().filter(|byte| **byte == from).for_each(|byte| *byte = to);
    String::from_utf8(bytes).unwrap_or_default()
}

/// `path`, then all of `rest`.
pub fn join(path: &str, rest: &str) -> String {
    let mut joined = String::from(path);
    joined.push_str(if path.is_empty() { "" } else { "." });
    joined + rest
}

/// `path`, then one more key.
pub fn child(path: &str, key: &str) -> String {
    join(path, &swapped(key, b'.', DOT))
}

/// `path`, then one more index.
pub fn item(path: &str, index: usize) -> String {
    join(path, &index.to_string())
}

/// A path of this module's or of the reader's, spelled so that the two can be compared.
pub fn plain(path: &str) -> String {
    let mut plain = String::new();
    path.split(']').for_each(|part| plain.push_str(part));
    swapped(&swapped(&plain, b'[', b'.'), DOT, b'.')
}

/// The index that a step names, or else one beyond any list.
pub fn index(step: &str) -> usize {
    step.parse::<u64>().map_or(usize::MAX, |index| index as usize)
}

impl Json {
    /// The value at `path`.
    pub fn at(&self, path: &str) -> Option<&Json> {
        let mut json = self;
        for step in path.split('.') {
            json = match &json.value {
                Value::List(items) => items.get(index(step))?,
                _ => json.get(&swapped(step, DOT, b'.'))?,
            };
        }
        Some(json)
    }

    /// The items of the list at `path`, or none.
    pub fn items_at(&self, path: &str) -> &[Json] {
        if let Some(Json { value: Value::List(items), .. }) = self.at(path) { items } else { &[] }
    }

    /// The members of the object at `path`, or none.
    pub fn members_at(&self, path: &str) -> &[(String, Json)] {
        if let Some(Json { value: Value::Object(members), .. }) = self.at(path) { members } else { &[] }
    }

    /// The text at `path`, or an empty one.
    pub fn text_at(&self, path: &str) -> &str {
        if let Some(Json { value: Value::Text(text), .. }) = self.at(path) { text } else { "" }
    }

    /// The number at `path` in thousandths, or `default`.
    pub fn thousandths_at(&self, path: &str, default: i64) -> i64 {
        match self.at(path) {
            Some(Json { value: Value::Number(number), .. }) => number.thousandths,
            _ => default,
        }
    }

    /// The whole part of the number at `path`, or 0.
    pub fn whole_at(&self, path: &str) -> u32 {
        (self.thousandths_at(path, 0) / 1000).clamp(0, u32::MAX.into()) as u32
    }

    /// The value at `path`, to change. What is missing on the way is added, as an object.
    pub(super) fn slot(&mut self, path: &str) -> &mut Json {
        path.split('.').fold(self, Json::open)
    }

    fn open<'a>(&'a mut self, step: &str) -> &'a mut Json {
        let index = index(step);
        match &self.value {
            Value::List(items) if index < items.len() => {}
            Value::Object(_) => {}
            _ => *self = Json::object(),
        }
        match &mut self.value {
            Value::List(items) => &mut items[index],
            Value::Object(members) => {
                let key = swapped(step, DOT, b'.');
                let place = members.iter().position(|member| member.0 == key).unwrap_or(members.len());
                if place == members.len() {
                    members.push((key, Json::object()));
                }
                &mut members[place].1
            }
            _ => unreachable!(),
        }
    }

    /// The list at `path`, to change. Anything else there becomes an empty one.
    pub(super) fn list_slot(&mut self, path: &str) -> &mut Vec<Json> {
        let slot = self.slot(path);
        if !matches!(slot.value, Value::List(_)) {
            slot.value = Value::List(Vec::new());
        }
        let Value::List(items) = &mut slot.value else { unreachable!() };
        items
    }

    /// Removes the member at `path`, if there is one.
    pub(super) fn remove(&mut self, path: &str) {
        let Some(doomed) = self.at(path).map(std::ptr::from_ref) else { return };
        let parent = match path.bytes().rposition(|byte| byte == b'.') {
            Some(dot) => self.slot(&path[..dot]),
            None => self,
        };
        if let Value::Object(members) = &mut parent.value
            && let Some(place) = members.iter().position(|member| std::ptr::eq(&member.1, doomed))
        {
            members.remove(place);
        }
    }

    /// Sets the value at `path`.
    pub(super) fn put(&mut self, path: &str, value: Json) {
        *self.slot(path) = value;
    }
}
