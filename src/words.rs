//! Digits as text, and templates that a host can replace. None of it needs `core::fmt`.
#![allow(dead_code, reason = "each build uses only its share")]

use alloc::{string::String, vec::Vec};

const SYMBOLS: &str = ".123456789ABCDEFGHIJKLMNOP";

/// How a digit is written, with a dot for none.
pub fn symbol(digit: u8) -> &'static str {
    SYMBOLS.get(usize::from(digit)..=usize::from(digit)).unwrap_or_default()
}

/// The digit that a symbol stands for, or 0.
pub fn digit_of(symbol: u8) -> u8 {
    SYMBOLS.bytes().position(|own| own == symbol).unwrap_or(0) as u8
}

pub fn numeral(number: usize) -> String {
    let mut text = if number > 9 { numeral(number / 10) } else { String::new() };
    text.push(char::from(b'0' + (number % 10) as u8));
    text
}

/// The parts of a text between an ASCII separator. Unlike `str::split`, it needs no searcher.
pub fn parts(text: &str, separator: u8) -> Vec<&str> {
    let mut parts = Vec::new();
    for part in text.as_bytes().split(|&byte| byte == separator) {
        let start = part.as_ptr() as usize - text.as_ptr() as usize;
        parts.push(text.get(start..start + part.len()).unwrap_or_default());
    }
    parts
}

#[derive(Clone, Debug, Default)]
pub struct Words {
    /// Each name, then its template.
    pub items: Vec<String>,
}

impl Words {
    pub fn get(&self, name: &str) -> &str {
        self.items.as_chunks().0.iter().find(|[key, _]| key == name).map_or("", |[_, text]| text)
    }

    /// The template with its `{placeholders}` filled in. What is filled in is not searched again.
    pub fn fill(&self, name: &str, values: &[(&str, &str)]) -> String {
        let mut text = String::new();
        for (place, part) in parts(self.get(name), b'{').into_iter().enumerate() {
            let filled = values.iter().find_map(|&(key, value)| {
                Some((value, part.strip_prefix(key)?.strip_prefix("}")?))
            });
            let (start, rest) = if place == 0 { ("", part) } else { filled.unwrap_or(("{", part)) };
            text = text + start + rest;
        }
        text
    }

    /// Adds an item to a list.
    pub fn append(&self, list: &mut String, item: &str) {
        if !list.is_empty() && !item.is_empty() {
            list.push_str(self.get("separator"));
        }
        list.push_str(item);
    }
}

/// Undoes [`numeral`].
pub fn number(text: &str) -> usize {
    text.bytes().fold(0, |number, digit| number * 10 + usize::from(digit & 15))
}
