//! A set of digits, such as a cell's candidates or pencil marks.

use crate::Digit;
use core::fmt;

/// A set of digits.
///
/// ```
/// use valid_sudoku::{Digit, DigitSet};
///
/// let even: DigitSet = Digit::all().filter(|digit| digit.get() % 2 == 0).collect();
/// assert_eq!(format!("{even:?}"), "{2, 4, 6, 8}");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u16);

impl DigitSet {
    /// Bit `d` stands for the digit `d`. Other bits are passed over.
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits as u16 & 0b11_1111_1110)
    }

    pub(crate) const fn bits(self) -> u32 {
        self.0 as u32
    }

    /// Whether the digit is in the set.
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.get() & 1 != 0
    }

    /// How many digits there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits, ascending.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        Digit::all().filter(move |&digit| self.contains(digit))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<Digits: IntoIterator<Item = Digit>>(digits: Digits) -> Self {
        Self(digits.into_iter().fold(0, |set, digit| set | 1 << digit.get()))
    }
}
