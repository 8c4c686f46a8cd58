//! Finding where each value of JSON starts and ends, in a stream of lines: one on each line, one over
//! many lines, or the objects of a list, which may be of any length.

use super::{
    super::prose::is_listed,
    names::{Purpose, purpose},
};
use crate::{
    text::{
        LINE_LIMIT,
        input::{scan, split::Source},
    },
    variant::json::Json,
};
use alloc::{string::String, vec::Vec};

/// The keys under which a document lists its records.
const LIST_KEYS: &str =
    "puzzles sudokus boards grids games records data items results examples samples rows entries";

/// The text of one value.
#[derive(Debug, Default)]
pub struct Frame {
    pub text: String,
    pub line: usize,
    pub end_line: usize,
    /// How many characters of its first line stand before it.
    pub column: usize,
    pub is_closed: bool,
    /// Whether it is what follows a list of records, and no value of its own.
    pub is_rest: bool,
}

impl Frame {
    /// Whether it is an indented object that has lost a bracket, so that more of its fields are yet to come.
    fn ends_too_soon(&self) -> bool {
        let is_indented = |line: &str| line.len() - line.trim_ascii_start().len() > self.column;
        self.text.starts_with("{\n")
            && self.text.rsplit('\n').next().is_some_and(is_indented)
            && Json::parse(&self.text, true).is_err()
    }

    pub fn lines(&self) -> impl Iterator<Item = Source<'_>> {
        let source = |(text, number)| Source {
            number,
            column: if number == self.line { self.column } else { 0 },
            text,
        };
        self.text.split('\n').zip(self.line..).map(source)
    }
}

#[derive(Debug, Default)]
pub struct Framer {
    frame: Option<Frame>,
    /// The open brackets of the frame.
    depth: usize,
    /// The quote of the string that is open.
    quote: Option<u8>,
    /// While a list of records is open: how many brackets are around them.
    around: usize,
    /// Whether the records stand within one document.
    pub is_document: bool,
}

fn starts_value(text: &str) -> bool {
    let inner = || text[1..].trim_ascii_start().as_bytes();
    match text.as_bytes().first() {
        Some(b'{') => {
            let (bare_key, rest) = scan::span(inner(), |byte| byte.is_ascii_alphabetic());
            matches!(inner(), [] | [b'"' | b'\'', ..])
                || !bare_key.is_empty() && rest.starts_with(b":")
        }
        // A row, or a grid of rows, is left to be read as lines.
        Some(b'[') => {
            matches!(inner(), [] | [b'{', b'"' | b'\'' | b' ', ..] | [b'{'] | [b'[', b'[', ..])
        }
        _ => false,
    }
}

/// Whether the text so far ends in the `[` of a list whose objects are records.
fn opens_list(before: &str, depth: usize) -> bool {
    let Some(before) = before.trim_ascii_end().strip_suffix('[') else { return false };
    let mut strings = before
        .trim_ascii_end()
        .strip_suffix(':')
        .unwrap_or_default()
        .rsplit(['"', '\''])
        .skip(1)
        .step_by(2);
    let is_key = strings.next().is_some_and(|key| is_listed(key, LIST_KEYS));
    // What has a puzzle or a rule of its own is a record itself.
    depth == 1
        || depth == 2
            && is_key
            && strings
                .all(|own| own.len() < 81 && purpose(own) == Purpose::Other || own.contains(' '))
}

impl Framer {
    pub fn is_idle(&self) -> bool {
        self.frame.is_none() && self.around == 0
    }

    /// False for a line that is no part of any JSON.
    pub fn read(&mut self, source: Source, frames: &mut Vec<Frame>) -> bool {
        let text = source.text.trim_start_matches('\u{feff}');
        // In JSON Lines, a record that was cut off must not take the next one with it.
        if source.column == 0
            && text.starts_with("{\"")
            && self.frame.as_ref().is_some_and(|frame| frame.text.starts_with("{\""))
        {
            frames.extend(self.take(false));
        }
        if let Some(frame) = &mut self.frame {
            frame.text += if source.column == 0 { "\n" } else { "" };
            frame.end_line = source.number;
        }
        let (mut rest, mut column, mut is_json) = (text, source.column, false);
        loop {
            if self.frame.is_none() {
                let value = rest.trim_start_matches([' ', '\t', ',']);
                let value = value.strip_prefix("ipuz(").unwrap_or(value);
                let is_end = self.around > 0 && value.starts_with(']');
                if !is_end && !starts_value(value) {
                    let is_between = value.is_empty() && self.around > 0
                        || is_json && matches!(value.trim_ascii(), "" | ")" | ";");
                    if is_json && !is_between {
                        frames.push(Frame {
                            text: value.into(),
                            line: source.number,
                            end_line: source.number,
                            column: column + 1,
                            is_closed: true,
                            is_rest: true,
                        });
                    }
                    return is_json || is_between;
                }
                (column, rest) = (column + rest.len() - value.len(), value);
                self.depth = if is_end { core::mem::take(&mut self.around) } else { 0 };
                self.frame = Some(Frame {
                    line: source.number,
                    end_line: source.number,
                    column,
                    is_rest: is_end,
                    ..Frame::default()
                });
            }
            is_json = true;
            let (part, later) = rest.split_at(self.scan(rest, frames));
            if later.is_empty() {
                // A string ends with its line, at the latest.
                self.quote = None;
                frames.extend(
                    self.frame
                        .as_ref()
                        .is_some_and(|frame| frame.text.len() > LINE_LIMIT)
                        .then(|| self.overflow())
                        .flatten(),
                );
                return true;
            }
            (rest, column) = (later, column + part.chars().count());
        }
    }

    /// Adds text to the frame up to its end, or to the first record within it. Returns how much.
    fn scan(&mut self, text: &str, frames: &mut Vec<Frame>) -> usize {
        let (bytes, mut place, mut copied) = (text.as_bytes(), 0, 0);
        let Some(frame) = &mut self.frame else { return text.len() };
        let is_sign = &mut |byte| matches!(byte, b'"' | b'\'' | b'\\' | b'[' | b']' | b'{' | b'}');
        while let Some(skipped) = bytes.get(place..).and_then(|rest| scan::position(rest, is_sign))
        {
            place += skipped + 1;
            match (self.quote, bytes[place - 1]) {
                (Some(_), b'\\') => place += 1,
                (Some(quote), sign) if sign == quote => self.quote = None,
                (Some(_), _) | (None, b'\\') => {}
                (None, quote @ (b'"' | b'\'')) => self.quote = Some(quote),
                (None, b'{')
                    if self.around == 0 && (1..=2).contains(&self.depth) && !frame.is_rest =>
                {
                    frame.text += &text[core::mem::replace(&mut copied, place - 1)..place - 1];
                    if opens_list(&frame.text, self.depth) {
                        (self.around, self.is_document, self.frame) = (self.depth, true, None);
                        return place - 1;
                    }
                    self.depth += 1;
                }
                (None, b'[' | b'{') => self.depth += 1,
                (None, _) if self.depth > 1 => self.depth -= 1,
                (None, _) => {
                    frame.text += &text[core::mem::replace(&mut copied, place)..place];
                    if !frame.ends_too_soon() {
                        frames.extend(self.take(true));
                        return place;
                    }
                }
            }
        }
        frame.text += &text[copied..];
        text.len()
    }

    fn take(&mut self, is_closed: bool) -> Option<Frame> {
        self.quote = None;
        self.frame.take().map(|frame| Frame { is_closed, ..frame })
    }

    /// A value too large for one record is a document of another shape, whose lines are read as they come.
    fn overflow(&mut self) -> Option<Frame> {
        self.is_document = true;
        self.take(true).map(|frame| Frame { is_rest: true, ..frame })
    }

    /// What was left open at the end of the text, which has so many lines.
    pub fn finish(&mut self, line: usize) -> Option<Frame> {
        let list = (core::mem::take(&mut self.around) > 0).then(|| Frame {
            text: "[".into(),
            line,
            end_line: line,
            ..Frame::default()
        });
        self.take(false).or(list)
    }
}
