//! Small helpers for showing numbers and users' text.

/// `text` with every character that could steer a terminal, or reorder a line, spelled out.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for letter in text.chars() {
        if letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            safe += &format!("\\u{:04x}", letter as u32);
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// `text` in quotes, cut short if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("\"{}…\"", &text[..cut]),
        None => format!("\"{text}\""),
    }
}

/// `number` with commas between its thousands.
pub fn grouped(number: impl Into<u64>) -> String {
    match number.into() {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", grouped(large / 1000), large % 1000),
    }
}

/// A name from a file, to start a label with.
pub fn capitalized(name: &str) -> String {
    let mut text = String::from(name);
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}
