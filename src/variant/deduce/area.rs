//! Sets of cells. The generator's boards fit in one number, which is several times as quick as [`Wide`].

use crate::variant::puzzle::LARGEST_SIZE;
use core::{
    array,
    ops::{BitAnd, BitOr, Not},
};

/// Bit `c` stands for the cell `c`.
pub trait Bits:
    Copy + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const NONE: Self;

    fn only(cell: usize) -> Self;
    fn count(self) -> usize;
    fn cells(self) -> impl Iterator<Item = usize>;

    fn of(cells: &[usize]) -> Self {
        cells.iter().fold(Self::NONE, |area, &cell| area | Self::only(cell))
    }

    #[inline(always)]
    fn has(self, cell: usize) -> bool {
        self & Self::only(cell) != Self::NONE
    }

    #[inline(always)]
    fn filter(self, test: impl Fn(usize) -> bool) -> Self {
        self.cells()
            .filter(|&cell| test(cell))
            .fold(Self::NONE, |area, cell| area | Self::only(cell))
    }
}

const WORDS: usize = (LARGEST_SIZE * LARGEST_SIZE).div_ceil(64);

/// Cells on a board of any size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Wide([u64; WORDS]);

impl Wide {
    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(one, other)| one & other != 0)
    }
}

impl Bits for Wide {
    const NONE: Self = Self([0; WORDS]);

    fn only(cell: usize) -> Self {
        let mut area = Self::NONE;
        area.0[cell / 64] = 1 << (cell % 64);
        area
    }

    fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    fn cells(mut self) -> impl Iterator<Item = usize> {
        let mut word = 0;
        core::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bits = self.0[word];
            self.0[word] &= bits - 1;
            Some(64 * word + bits.trailing_zeros() as usize)
        })
    }

    fn has(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 != 0
    }
}

impl BitAnd for Wide {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Wide {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Not for Wide {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
