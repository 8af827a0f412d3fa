//! A tree to text: on one line, or laid out for people to read.

use std::fmt;

use nanoserde::SerJson;

use super::json::{Json, Value};

const LINE_WIDTH: usize = 110;

impl Json {
    /// The text of a file. A list or object stays on one line if it fits there.
    pub fn pretty(&self) -> String {
        let mut out = String::new();
        self.write(&mut out, Some(0));
        out + "\n"
    }

    /// With no `indent`, all on one line.
    fn write(&self, out: &mut String, indent: Option<usize>) {
        let (brackets, entries): (_, Vec<(Option<&String>, &Json)>) = match &self.value {
            Value::Null => return out.push_str("null"),
            Value::Flag(flag) => return out.push_str(&flag.to_string()),
            Value::Number(number) => return out.push_str(&number.to_string()),
            Value::Text(text) => return out.push_str(&text.serialize_json()),
            Value::List(items) => (['[', ']'], items.iter().map(|item| (None, item)).collect()),
            Value::Object(members) => {
                (['{', '}'], members.iter().map(|(key, member)| (Some(key), member)).collect())
            }
        };
        let too_wide = || out.rsplit('\n').next().map_or(0, str::len) + self.to_string().len() >= LINE_WIDTH;
        let indent = indent.filter(|&indent| !entries.is_empty() && (indent == 0 || too_wide()));
        out.push(brackets[0]);
        for (index, (key, entry)) in entries.into_iter().enumerate() {
            out.push_str(if index == 0 { "" } else { "," });
            match indent {
                Some(indent) => out.push_str(&format!("\n{}", " ".repeat(indent + 2))),
                None if index > 0 => out.push(' '),
                None => {}
            }
            if let Some(key) = key {
                out.push_str(&(key.serialize_json() + ": "));
            }
            entry.write(out, indent.map(|indent| indent + 2));
        }
        if let Some(indent) = indent {
            out.push_str(&format!("\n{}", " ".repeat(indent)));
        }
        out.push(brackets[1]);
    }
}

/// All on one line.
impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = String::new();
        self.write(&mut out, None);
        f.write_str(&out)
    }
}
