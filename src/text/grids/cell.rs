//! What a word or a field stands for as one cell.

use super::{
    grid::{NUMBERS, SEVERAL, STRAY, may_be_blank},
    line::Line,
};
use crate::symbols::{GARBLED, UNDECODED, is_one_of, run_length};

/// The symbol of a field with nothing in it.
pub const UNWRITTEN: u8 = b' ';

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub symbol: u8,
    /// A player put its digit there.
    pub is_placed: bool,
    /// Where it stands, and how it starts, for an error.
    pub line: u32,
    pub column: Option<u32>,
    pub character: char,
}

impl Cell {
    pub fn of_character(line: &Line, character: &[u8]) -> Self {
        Self::new(line, character, if is_symbol(character[0]) { character[0] } else { STRAY })
    }

    pub fn of_word(line: &Line, word: &[u8]) -> Self {
        match unquoted(word) {
            [] => Self::new(line, word, UNWRITTEN),
            // SudoCue marks a player's digits so.
            word => Self {
                is_placed: matches!(word, [b'u', _]),
                ..Self::new(line, telling(word), symbol_of(word))
            },
        }
    }

    pub fn new(line: &Line, written: &[u8], symbol: u8) -> Self {
        let (column, character) = line.origin(written);
        let column = column.map(|column| column as u32);
        Self { symbol, is_placed: false, line: line.span.line as u32, column, character }
    }

    pub fn is_blank(&self) -> bool {
        may_be_blank(self.symbol)
    }
}

/// A word from its first character that is no digit, which is what an error should name.
fn telling(word: &[u8]) -> &[u8] {
    word.iter().position(|byte| !byte.is_ascii_digit()).map_or(word, |place| &word[place..])
}

/// Whether a character may stand for a cell in some alphabet, or did before its encoding was lost.
pub fn is_symbol(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || may_be_blank(byte) || matches!(byte, GARBLED | UNDECODED)
}

/// A field without its padding, its quotes, or Markdown's stars for bold type.
pub fn unquoted(field: &[u8]) -> &[u8] {
    match field.trim_ascii() {
        [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] => inner.trim_ascii(),
        [b'*', b'*', inner @ .., b'*', b'*']
            if (1..3).contains(&inner.len()) && !inner.contains(&b'*') =>
        {
            inner
        }
        bare => bare,
    }
}

/// The words with which programs say that a value is lacking.
pub fn is_nothing(word: &[u8]) -> bool {
    word.len() > 1 && !word[0].is_ascii_digit() && is_one_of(word, "null none nil nan na undefined")
}

/// A whole number as programs write it: `12`, `12.`, `12,00` or `1.20e+01`.
fn whole_number(word: &[u8]) -> Option<u8> {
    let (digits, places) = match word {
        [digits @ .., b'e' | b'E', b'+', b'0', power @ (b'0' | b'1')] => (digits, power - b'0'),
        _ => (word, 0),
    };
    let (whole, fraction) = match digits.split_at(run_length(digits, |byte| byte.is_ascii_digit()))
    {
        (whole, [b'.' | b',', fraction @ ..] | fraction @ []) => (whole, fraction),
        _ => return None,
    };
    let (shifted, zeros) = fraction.split_at_checked(places.into())?;
    let is_whole = !whole.is_empty() && zeros.iter().all(|&byte| byte == b'0');
    if !is_whole || whole.len() + shifted.len() > 2 || !shifted.iter().all(u8::is_ascii_digit) {
        return None;
    }
    Some(whole.iter().chain(shifted).fold(0, |number, digit| number * 10 + (digit - b'0')))
}

pub fn symbol_of(word: &[u8]) -> u8 {
    match (word, whole_number(word)) {
        (&[byte], _) if is_symbol(byte) => byte,
        (&[b'u', digit @ b'1'..=b'9'], _) => digit,
        (_, Some(digit @ 0..10)) => b'0' + digit,
        (_, Some(number)) => NUMBERS + number,
        ([b'-', one @ ..], _) if whole_number(one) == Some(1) => b'.',
        (b".." | b"--" | b"__", _) => word[0],
        _ if is_nothing(word) => b'.',
        ([b'1'..=b'9', .., b'1'..=b'9'], _) if word.is_sorted_by(|one, next| one < next) => SEVERAL,
        _ => STRAY,
    }
}
