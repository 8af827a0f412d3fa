//! Text to a tree, over the cursor of nanoserde's tokenizer.
//!
//! nanoserde's derived readers hang or panic on some broken input and ignore unknown and repeated
//! keys, so no file goes through them.

use std::collections::HashSet;
use std::str::Chars;

use nanoserde::DeJsonState;

use super::decimal::Decimal;
use super::error::{FileError, key_step};
use super::json::{Json, Value};
use super::text::quoted;

/// The deepest nesting of lists and objects.
pub const MAX_DEPTH: usize = 32;

/// Parses `text`, which may have comments and trailing commas. `file` names it in errors.
pub fn parse(file: &str, text: &str) -> Result<Json, FileError> {
    // Decoders leave U+FFFD where bytes were not UTF-8, and UTF-16 read as UTF-8 is full of zeros.
    if let Some(at) = text.find(['\u{fffd}', '\0']) {
        let cause = "this is not UTF-8 text; save the file as UTF-8";
        return Err(FileError {
            line: text[..at].split('\n').count() as u32,
            ..FileError::whole(file, cause)
        });
    }
    let mut parser =
        Parser { state: DeJsonState::default(), chars: text.trim_start_matches('\u{feff}').chars() };
    parser.advance();
    parser.document().map_err(|Broken { line, path, cause }| FileError {
        file: file.into(),
        line,
        path: path.trim_start_matches('.').into(),
        cause,
    })
}

struct Parser<'a> {
    state: DeJsonState,
    chars: Chars<'a>,
}

struct Broken {
    line: u32,
    path: String,
    cause: String,
}

impl Broken {
    fn at(line: u32, cause: impl Into<String>) -> Broken {
        Broken { line, path: String::new(), cause: cause.into() }
    }

    fn under(mut self, step: &str) -> Broken {
        self.path.insert_str(0, step);
        self
    }
}

/// The tokenizer's character at the end of the text.
const END: char = '\0';

impl Parser<'_> {
    fn advance(&mut self) {
        // The tokenizer counts only line feeds, but a lone carriage return ends a line too.
        if self.state.cur == '\r' && !self.chars.as_str().starts_with('\n') {
            self.state.line += 1;
        }
        self.state.next(&mut self.chars);
    }

    /// The tokenizer counts a line break as soon as it is the current character.
    fn line(&self) -> u32 {
        self.state.line as u32 + u32::from(self.state.cur != '\n')
    }

    fn unexpected(&self, expected: &str) -> Broken {
        let found = match self.state.cur {
            END => "the file ends".into(),
            '\'' | '‘' | '’' | '“' | '”' | '„' => {
                format!("found {}; use straight double quotes", self.state.cur)
            }
            other => format!("found {}", quoted(&other.to_string())),
        };
        Broken::at(self.line(), format!("expected {expected}, but {found}"))
    }

    fn document(&mut self) -> Result<Json, Broken> {
        if self.peek()? == END {
            return Err(Broken::at(1, "the file is empty"));
        }
        let json = self.value(0)?;
        if self.peek()? == END { Ok(json) } else { Err(self.unexpected("the end of the file")) }
    }

    /// Skips space and comments here, because the tokenizer recurses once for each comment.
    fn peek(&mut self) -> Result<char, Broken> {
        loop {
            let rest = self.chars.as_str();
            let skipped = match self.state.cur {
                space if space.is_whitespace() => "",
                '/' if rest.starts_with('/') => rest.split(['\n', '\r']).next().unwrap_or(rest),
                '/' if rest.starts_with('*') => match rest[1..].find("*/") {
                    Some(length) => &rest[..length + 3],
                    None => return Err(Broken::at(self.line(), "this comment has no closing */")),
                },
                other => return Ok(other),
            };
            (0..=skipped.chars().count()).for_each(|_| self.advance());
        }
    }

    fn value(&mut self, depth: usize) -> Result<Json, Broken> {
        let first = self.peek()?;
        let line = self.line();
        let value = match first {
            '[' | '{' if depth == MAX_DEPTH => {
                return Err(Broken::at(line, format!("over the limit: nesting {MAX_DEPTH} deep")));
            }
            '[' => self.list(depth + 1)?,
            '{' => self.object(depth + 1)?,
            '"' => Value::Text(self.text()?),
            _ => self.word()?,
        };
        Ok(Json { line, value })
    }

    fn list(&mut self, depth: usize) -> Result<Value, Broken> {
        let mut items = Vec::new();
        while self.has_more(']', items.is_empty())? {
            items.push(self.value(depth).map_err(|broken| broken.under(&format!("[{}]", items.len())))?);
        }
        Ok(Value::List(items))
    }

    fn object(&mut self, depth: usize) -> Result<Value, Broken> {
        let (mut members, mut keys) = (Vec::new(), HashSet::new());
        while self.has_more('}', members.is_empty())? {
            if self.state.cur != '"' {
                return Err(self.unexpected("a key in double quotes"));
            }
            let (line, key) = (self.line(), self.text()?);
            let member = if !keys.insert(key.clone()) {
                Err(Broken::at(line, format!("repeated key {}", quoted(&key))))
            } else if self.peek()? != ':' {
                Err(self.unexpected("a colon after the key"))
            } else {
                self.advance();
                self.value(depth)
            };
            let value = member.map_err(|broken| broken.under(&key_step(&key)))?.value;
            members.push((key, Json { line, value }));
        }
        Ok(Value::Object(members))
    }

    /// Steps over the opening bracket or the comma, and over `close` if that comes next.
    fn has_more(&mut self, close: char, first: bool) -> Result<bool, Broken> {
        if first || self.peek()? == ',' {
            self.advance();
        } else if self.state.cur != close {
            return Err(self.unexpected(&format!("a comma or {close}")));
        }
        let closed = self.peek()? == close;
        if closed {
            self.advance();
        }
        Ok(!closed)
    }

    /// Text is read here because the tokenizer takes line breaks and drops an unknown escape's backslash.
    fn text(&mut self) -> Result<String, Broken> {
        let (line, mut text) = (self.line(), String::new());
        loop {
            self.advance();
            text.push(match self.state.cur {
                '"' => break,
                END | '\n' | '\r' => {
                    return Err(Broken::at(line, "this text has no closing quote on its line"));
                }
                '\\' => self.escape().ok_or_else(|| {
                    Broken::at(line, "this text has a bad escape; write a backslash as \\\\")
                })?,
                letter => letter,
            });
        }
        self.advance();
        Ok(text)
    }

    /// Reads what follows a backslash.
    fn escape(&mut self) -> Option<char> {
        self.advance();
        if self.state.cur != 'u' {
            return "\"\\/bfnrt".find(self.state.cur).map(|index| b"\"\\/\x08\x0c\n\r\t"[index].into());
        }
        let first = self.code_unit()?;
        char::from_u32(first.into()).or_else(|| {
            self.chars = self.chars.as_str().strip_prefix("\\u")?.chars();
            char::decode_utf16([first, self.code_unit()?]).next()?.ok()
        })
    }

    fn code_unit(&mut self) -> Option<u16> {
        (0..4).try_fold(0, |unit, _| Some(unit << 4 | self.chars.next()?.to_digit(16)? as u16))
    }

    /// Numbers are read here because the tokenizer turns them into floats and refuses `1e+2`.
    fn word(&mut self) -> Result<Value, Broken> {
        let (line, mut word) = (self.line(), String::new());
        while self.state.cur.is_ascii_alphanumeric() || matches!(self.state.cur, '+' | '-' | '.' | '_') {
            word.push(self.state.cur);
            self.advance();
        }
        match word.as_str() {
            "" => Err(self.unexpected("a value")),
            "null" => Ok(Value::Null),
            "true" | "false" => Ok(Value::Flag(word == "true")),
            _ => Decimal::parse(&word).map(Value::Number).ok_or_else(|| {
                Broken::at(
                    line,
                    format!("{} is not a number, true, false or text in double quotes", quoted(&word)),
                )
            }),
        }
    }
}
