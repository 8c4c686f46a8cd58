//! What the symbols of a plain grid stand for.

use crate::{
    Reason,
    formats::Alphabet,
    text::grids::grid::{BLANK, value_of},
    variant::{
        error::{Error, Result},
        schema::NO_DIGIT,
    },
};
use alloc::vec::Vec;

/// In a smaller grid than has a digit X, it is a blank.
const PLACE_OF_X: usize = 24;

pub fn digits(alphabet: Alphabet, symbols: &[u8], size: usize) -> Vec<u8> {
    let digit = |&symbol: &u8| match (alphabet, symbol) {
        (Alphabet::FromA, b'X' | b'x') if size >= PLACE_OF_X => PLACE_OF_X,
        (Alphabet::FromZero, b'0') => 1,
        _ if value_of(symbol) == 0 => 0,
        (Alphabet::FromA, _) if !symbol.is_ascii_alphabetic() => NO_DIGIT.into(),
        (Alphabet::FromA, _) => value_of(symbol) - 9,
        (Alphabet::FromZero, _) => value_of(symbol) + 1,
        (Alphabet::FromOne, _) => value_of(symbol),
    };
    symbols.iter().map(|symbol| u8::try_from(digit(symbol)).unwrap_or(NO_DIGIT)).collect()
}

pub fn of(symbols: &[u8], size: usize) -> Result<Alphabet> {
    let count = |wanted: &[u8]| symbols.iter().filter(|symbol| wanted.contains(symbol)).count();
    let highest = symbols.iter().map(|&symbol| value_of(symbol)).max().unwrap_or(0);
    let has_numbers =
        symbols.iter().any(|&symbol| value_of(symbol) > 0 && !symbol.is_ascii_alphabetic());
    let doubt = |what| {
        let words = format!("It is unclear whether {what}. Say so with the option `alphabet`.");
        Err(Error::new(Reason::UnclearAlphabet, &words))
    };
    match (count(b"0"), count(&[BLANK, b'x', b'X'])) {
        _ if !has_numbers && highest > size => Ok(Alphabet::FromA),
        _ if !has_numbers && highest > 0 => doubt("A stands for 1 or for 10"),
        (0, _) => Ok(Alphabet::FromOne),
        // No digit stands twice as often as it should.
        (zeros, _) if size == 9 || zeros > 2 * size => Ok(Alphabet::FromOne),
        (_, blanks) if highest >= size && (blanks == 0 || size < 9) || blanks == 0 && size < 9 => {
            Ok(Alphabet::FromOne)
        }
        (zeros, blanks) if highest < size && size > 9 && (blanks > 0 || zeros == size) => {
            Ok(Alphabet::FromZero)
        }
        _ => doubt("0 is a digit or an empty cell"),
    }
}
