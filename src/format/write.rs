//! A tree to text: on one line, or laid out for people to read.

use std::fmt::{self, Write};

use nanoserde::{SerJson, SerJsonState};

use super::json::{Json, Value};

const LINE_WIDTH: usize = 110;

impl Json {
    /// The text of a file. A list or object stays on one line if it fits there.
    pub fn pretty(&self) -> String {
        self.written(Some(0)) + "\n"
    }

    fn written(&self, indent: Option<usize>) -> String {
        let mut state = SerJsonState::new(String::new());
        self.write(&mut state, indent);
        state.out
    }

    /// With no `indent`, all on one line.
    fn write(&self, state: &mut SerJsonState, indent: Option<usize>) {
        let (brackets, items, members): (_, &[Json], &[(String, Json)]) = match &self.value {
            Value::Null => return state.out.push_str("null"),
            Value::Flag(flag) => return state.out.push_str(if *flag { "true" } else { "false" }),
            Value::Number(number) => return write!(state.out, "{number}").expect("a string takes any text"),
            Value::Text(text) => return text.ser_json(0, state),
            Value::List(items) => (['[', ']'], items, &[]),
            Value::Object(members) => (['{', '}'], &[], members),
        };
        let too_wide =
            || state.out.rsplit('\n').next().map_or(0, str::len) + self.written(None).len() >= LINE_WIDTH;
        let indent = indent.filter(|&indent| items.len() + members.len() > 0 && (indent == 0 || too_wide()));
        let keyed = members.iter().map(|(key, member)| (Some(key), member));
        state.out.push(brackets[0]);
        for (index, (key, entry)) in items.iter().map(|item| (None, item)).chain(keyed).enumerate() {
            if index > 0 {
                state.out.push_str(if indent.is_some() { "," } else { ", " });
            }
            let indent = indent.map(|indent| indent + 2);
            start_line(&mut state.out, indent);
            if let Some(key) = key {
                key.ser_json(0, state);
                state.out.push_str(": ");
            }
            entry.write(state, indent);
        }
        start_line(&mut state.out, indent);
        state.out.push(brackets[1]);
    }
}

fn start_line(out: &mut String, indent: Option<usize>) {
    if let Some(indent) = indent {
        out.push('\n');
        out.push_str(&" ".repeat(indent));
    }
}

/// All on one line.
impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(None))
    }
}
