//! What the symbols of a plain grid stand for.

use crate::Reason;
use crate::variant::{
    error::{Error, Result},
    schema::NO_DIGIT,
};
use alloc::vec::Vec;

/// Which symbol is the lowest digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Alphabet {
    /// 1 to 9, and then A or 10. A 0 is an empty cell.
    FromOne,
    /// 0 to 9, and then A or 10, as in hexadecimal.
    FromZero,
    /// A, B, C and so on.
    FromA,
}

/// A cell as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Blank,
    Number(usize),
    Letter(u8),
}

/// In a smaller grid than has a digit X, it is a blank.
const PLACE_OF_X: usize = 24;

impl Alphabet {
    pub(super) fn digit(self, symbol: Symbol, size: usize) -> u8 {
        let value = match (self, symbol) {
            (_, Symbol::Blank) | (Self::FromA, Symbol::Number(0)) => return 0,
            (_, Symbol::Letter(b'X' | b'x')) if self != Self::FromA || size < PLACE_OF_X => {
                return 0;
            }
            (Self::FromA, Symbol::Letter(letter)) => usize::from(letter & 31),
            (Self::FromA, _) => return NO_DIGIT,
            (_, Symbol::Letter(letter)) => usize::from(letter & 31) + 9,
            (_, Symbol::Number(number)) => number,
        };
        u8::try_from(value + usize::from(self == Self::FromZero)).unwrap_or(NO_DIGIT)
    }

    pub(super) fn digits(self, symbols: &[Symbol], size: usize) -> Vec<u8> {
        symbols.iter().map(|&symbol| self.digit(symbol, size)).collect()
    }

    pub(super) fn of(symbols: &[Symbol], size: usize) -> Result<Self> {
        let digits = Self::FromOne.digits(symbols, size);
        let highest = digits.iter().map(|&digit| usize::from(digit)).max().unwrap_or(0);
        let zeros = symbols.iter().filter(|&&symbol| symbol == Symbol::Number(0)).count();
        let blanks = digits.iter().filter(|&&digit| digit == 0).count() - zeros;
        let has_numbers = symbols.iter().any(|symbol| matches!(symbol, Symbol::Number(1..)));
        let doubt = |what| {
            Err(Error::new(
                Reason::UnclearAlphabet,
                &["It is unclear whether ", what, ". Say so with the option `alphabet`."],
            ))
        };
        match (zeros, blanks) {
            _ if !has_numbers && highest > size => Ok(Self::FromA),
            _ if !has_numbers && highest > 0 => doubt("A stands for 1 or for 10"),
            (0, _) => Ok(Self::FromOne),
            // No digit stands twice as often as it should.
            _ if size == 9 || zeros > 2 * size || highest >= size && (blanks == 0 || size < 9) => {
                Ok(Self::FromOne)
            }
            (_, 0) if size < 9 => Ok(Self::FromOne),
            _ if highest < size && size > 9 && (blanks > 0 || zeros == size) => Ok(Self::FromZero),
            _ => doubt("0 is a digit or an empty cell"),
        }
    }
}
