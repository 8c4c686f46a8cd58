//! The portable kernel: one bitmask a unit.

use super::Verdict;
use crate::board::{Digit, is_flat_cell};

const EMPTY: u16 = 1 << 9;
const STRAY: u16 = 1 << 10;
const DIGITS: u16 = EMPTY - 1;

/// A lookup in place of branches, which the scattered blanks of a puzzle would mispredict.
const BITS: [u16; 256] = {
    let mut bits = [STRAY; 256];
    let mut byte = 0;
    while byte < u8::MAX {
        if let Some(digit) = Digit::from_ascii(byte) {
            bits[byte as usize] = digit.bit();
        } else if is_flat_cell(byte) {
            bits[byte as usize] = EMPTY;
        }
        byte += 1;
    }
    bits
};

/// Judges the flat form without SIMD, on any target. It always agrees with [`crate::verdict`].
pub fn verdict(flat: &[u8; 81]) -> Verdict {
    let (mut columns, mut boxes) = ([0; 9], [0; 9]);
    let (mut seen, mut repeated) = (0, 0);
    for row in 0..9 {
        let mut in_row = 0;
        for (column, in_column) in columns.iter_mut().enumerate() {
            let bit = BITS[usize::from(flat[row * 9 + column])];
            let in_box = &mut boxes[row / 3 * 3 + column / 3];
            repeated |= bit & (in_row | *in_column | *in_box);
            in_row |= bit;
            *in_column |= bit;
            *in_box |= bit;
        }
        seen |= in_row;
    }
    Verdict::of(seen & STRAY == 0, repeated & DIGITS != 0, seen & EMPTY == 0)
}

/// Judges a group of boards that start `stride` bytes apart.
#[cfg(not(target_feature = "simd128"))]
pub fn verdicts(lines: &[u8], stride: usize) -> [Verdict; super::GROUP] {
    core::array::from_fn(|line| {
        let flat = lines.get(line * stride..).and_then(<[u8]>::first_chunk);
        flat.map_or(Verdict::Malformed, verdict)
    })
}
