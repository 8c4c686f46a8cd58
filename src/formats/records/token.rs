//! A board of any size that is written unbroken, as one word.

use super::{
    super::{
        alphabet::Alphabet,
        locate::{nearest_size, wrong_count},
        parsed::Parsed,
        plain::{self, Options},
        shape::LEAST_CELLS,
    },
    record::{Attempt, Fault},
};
use crate::{
    text::input::symbols::{self, is_cell},
    variant::error::Result,
};
use alloc::boxed::Box;

/// Anything shorter could be an id or a date.
const SHORTEST: usize = 13;
/// A classic board may be written as three words of so many cells.
const BAND: usize = 27;

/// How many symbols no alphabet of this size has.
fn strays(token: &[u8], size: usize) -> usize {
    let is_lettered = symbols::digits(token) == 0;
    let is_known = |byte: &&u8| match **byte {
        digit @ b'0'..=b'9' => usize::from(digit - b'0') <= size,
        byte if is_cell(byte) || byte == b'?' => true,
        letter if letter.is_ascii_alphabetic() => {
            usize::from(letter & 31) + if is_lettered { 0 } else { 9 } <= size
        }
        _ => false,
    };
    token.len() - token.iter().filter(is_known).count()
}

/// The size of the board that a word is, or was before it was damaged. `last` is that of the one before.
pub fn probable_size(token: &[u8], last: Option<usize>) -> Option<usize> {
    let is_rule = matches!(token, [first @ (b'-' | b'_' | b'*'), ..] if token.iter().all(|byte| byte == first));
    if token.len() < SHORTEST || is_rule {
        return None;
    }
    let size = nearest_size(token.len());
    let (missing, is_mostly_cells) =
        (token.len().abs_diff(size * size), |size| strays(token, size) * 10 <= token.len());
    if missing == 0 && strays(token, size) == 0 {
        return Some(size);
    }
    // A long number is damaged only among its like, and what is short of 81 cells among classic boards is one.
    let has_blanks =
        token.iter().any(|&byte| !byte.is_ascii_alphanumeric()) || token.len() > 2 * LEAST_CELLS;
    let is_classic_part = token.len() == BAND || last == Some(9) && token.len() < 81;
    let is_near = missing <= 1 + size / 4 && has_blanks && !is_classic_part;
    [is_near.then_some(size), last].into_iter().flatten().find(|&size| is_mostly_cells(size))
}

/// Whether a word labels each cell with its jigsaw piece.
pub fn is_layout(token: &[u8]) -> bool {
    let size = token.len().isqrt();
    // The first cell touches another of its piece, which spares most words the full test.
    let may_be = size * size == token.len()
        && size >= 4
        && (token[0] == token[1] || token[0] == token[size]);
    may_be
        && token[0] != b'.'
        && plain::read_word(token, Options::default()).is_ok_and(|parsed| parsed.is_layout())
}

pub fn read(token: &[u8], size: usize, options: Options) -> Result<Parsed> {
    if token.len() != size * size {
        return Err(wrong_count(token.len(), Some(size)));
    }
    plain::read_word(token, options)
}

/// The options under which an attempt has its puzzle's symbols. Its boxes are of no account.
pub fn attempt_options(parsed: &Parsed) -> Options {
    let (size, is_classic) = (parsed.puzzle.size(), parsed.puzzle.size() == 9);
    Options {
        size: Some(size),
        box_shape: (!is_classic).then_some((1, size)),
        alphabet: parsed.alphabet.or(Some(Alphabet::FromOne)),
    }
}

pub fn attempt_of(read: Result<Parsed>) -> Attempt {
    match read {
        Ok(parsed) => {
            Attempt::Digits(parsed.attempt.unwrap_or_else(|| parsed.puzzle.givens().into()))
        }
        Err(error) => Attempt::Unreadable(Fault::Other(Box::new(error))),
    }
}
