//! Lines that may be the rows of grids, and how wide each is.

use super::super::{
    alphabet::Symbol,
    shape::{self, SPLITS, Split},
};
use crate::{
    text::input::{scan, symbols},
    variant::puzzle::LARGEST_SIZE,
};

/// A row with a label and a margin.
const WIDEST: usize = LARGEST_SIZE + 2;
/// Fewer cells are a title's number.
const NARROWEST: usize = 3;
/// Above any digit, and above the sum of most cages.
const LARGEST_NUMBER: usize = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Blank,
    /// A border, a bracket or a comment, unless it is a row of so many dashes for empty cells.
    Border {
        dashes: usize,
    },
    /// The width is 0 where spaces stand for empty cells. `is_classic` if 1 to 9 are all its digits.
    Row {
        width: usize,
        is_classic: bool,
    },
    Other,
}

/// Spares most rows of classic grids a closer look.
pub fn is_plain_nine(text: &[u8]) -> bool {
    let is_known = |byte: &u8| symbols::is_cell(*byte) || b" |!:".contains(byte);
    let is_spaced_pair = |four: &[u8]| matches!(four, [b' ', b'1' | b'2', b'0'..=b'9', b' ']);
    text.len() < 64
        && symbols::cells(text) == 9
        && text.iter().all(is_known)
        && !text.windows(4).any(is_spaced_pair)
}

pub fn shape_of(text: &str, bare: &[u8]) -> Shape {
    if text.trim_ascii().is_empty() && text.matches('\t').count() < NARROWEST {
        return Shape::Blank;
    }
    let is_ruled = !bare.iter().any(u8::is_ascii_alphanumeric) && scan::has_any(bare, b"-=+");
    if is_ruled
        || symbols::cells(bare) == 0
            && bare.iter().all(|byte| b" []{}()$`,;".contains(byte))
            && scan::count(bare, |byte| b",;".contains(&byte)) < NARROWEST
    {
        let is_dashes = bare.iter().all(|byte| b"- |,;\t".contains(byte));
        return Shape::Border {
            dashes: if is_dashes { scan::count(bare, |byte| byte == b'-') } else { 0 },
        };
    }
    let rows = || {
        SPLITS
            .into_iter()
            .filter(|&split| split != Split::Boards)
            .filter_map(|split| split.damaged_row(bare))
    };
    let is_row = |row: &shape::Row| {
        let letters = row
            .cells
            .iter()
            .filter(|cell| matches!(cell, Symbol::Letter(letter) if letter & 31 != 24));
        let is_beyond = letters.clone().any(|cell| {
            matches!(cell, Symbol::Letter(letter) if usize::from(letter & 31) > row.cells.len())
        });
        let is_word = letters.count() * 4 >= row.cells.len() * 3
            || row.cells.len() <= 9 && shape::is_wordy(&row.cells);
        let is_small = row
            .cells
            .iter()
            .all(|cell| !matches!(cell, Symbol::Number(number) if *number > LARGEST_NUMBER));
        (NARROWEST..=WIDEST).contains(&row.cells.len()) && is_small && !(is_word && is_beyond)
    };
    let is_boxed = scan::count(bare, |byte| byte == b'|') >= 2
        && bare
            .trim_ascii()
            .iter()
            .all(|byte| matches!(byte, b'0'..=b'9' | b'A'..=b'P' | b' ' | b'|'));
    let whole =
        rows().find(|row| row.damage.is_none() && row.cells.len() > NARROWEST && is_row(row));
    // A title such as "Puzzle 1 of 3" has a word where a damaged row has a symbol or an error of a sheet.
    let is_damaged = |row: &shape::Row| {
        row.damage.as_ref().is_none_or(|field| field.len() < 4 || !field[0].is_ascii_alphabetic())
    };
    match whole.or_else(|| rows().find(|row| is_row(row) && is_damaged(row) && !is_boxed)) {
        Some(row) => {
            let is_digit = |cell: &Symbol| {
                matches!(cell, Symbol::Blank | Symbol::Number(0..=9) | Symbol::Letter(b'x' | b'X'))
            };
            Shape::Row {
                width: row.cells.len(),
                is_classic: row.cells.iter().skip(1).all(is_digit),
            }
        }
        None if is_boxed => Shape::Row { width: 0, is_classic: true },
        None => Shape::Other,
    }
}
