//! Fields that hold running text, such as a language model's answer.

use super::found::Found;
use crate::{
    Board,
    text::{
        error::ReadError,
        input::{line::Line, scan, symbols},
    },
};
use alloc::string::String;

/// Gives the last grid of a text. It takes a whole reader, so it is passed in from outside.
pub type ReadLast = fn(&str) -> Option<Result<Board, ReadError>>;

/// With fewer digits than this, a text's faults are not about a grid.
const LEAST_DIGITS: usize = 17;

pub fn has_lines(field: &[u8]) -> bool {
    scan::contains(field, "\n") || scan::contains(field, "\\n")
}

/// The last grid in a field without its outer quotes.
pub fn find<'a>(line: &Line, field: &'a [u8], read_last: Option<ReadLast>) -> Option<Found<'a>> {
    let board = read_last.filter(|_| field.len() > 81)?(&unescaped(field))?;
    let board = board.map_err(|error| line.error_at(field, error.problem));
    (board.is_ok() || symbols::digits(field) >= LEAST_DIGITS)
        .then_some(Found { is_in_text: true, ..Found::new(field, board) })
}

/// A field with real line ends is CSV, where a backslash is only itself.
fn unescaped(mut field: &[u8]) -> String {
    let has_escapes = !field.contains(&b'\n');
    let mut text = String::new();
    loop {
        let (character, rest) = match field {
            [] => return text,
            [b'"', b'"', rest @ ..] => ('"', rest),
            [b'\\', b'u', a, b, c, d, rest @ ..] if has_escapes => {
                let digit =
                    |code, byte: &u8| code * 16 + char::from(*byte).to_digit(16).unwrap_or(0);
                (char::from_u32([a, b, c, d].into_iter().fold(0, digit)).unwrap_or('?'), rest)
            }
            [b'\\', b'n', rest @ ..] if has_escapes => ('\n', rest),
            [b'\\', b'r', rest @ ..] if has_escapes => ('\r', rest),
            [b'\\', b't', rest @ ..] if has_escapes => ('\t', rest),
            [b'\\', byte @ (b'\\' | b'"' | b'\'' | b'/'), rest @ ..] if has_escapes => {
                (char::from(*byte), rest)
            }
            [byte, rest @ ..] => (char::from(*byte), rest),
        };
        text.push(character);
        field = rest;
    }
}
