//! One visit to each cell, against a table each for rows, columns and boxes.

use super::read;
use core::ops::{BitOr, Shl};
use std::collections::HashSet;

/// The tables are 27 hash sets.
pub fn hash_set_tables(flat: &[u8]) -> bool {
    visit_cells(flat, HashSet::<u8>::insert)
}

/// The tables are three 9×9 arrays of booleans.
pub fn boolean_tables(flat: &[u8]) -> bool {
    visit_cells(flat, |seen: &mut [bool; 9], digit| {
        !core::mem::replace(&mut seen[usize::from(digit - 1)], true)
    })
}

/// The tables are three arrays of nine signed 16-bit masks.
pub fn bit_tables_i16(flat: &[u8]) -> bool {
    bit_tables::<i16>(flat)
}

/// The tables are three arrays of nine unsigned 16-bit masks.
pub fn bit_tables_u16(flat: &[u8]) -> bool {
    bit_tables::<u16>(flat)
}

fn bit_tables<Mask>(flat: &[u8]) -> bool
where
    Mask: Copy + Default + Eq + From<u8> + Shl<u8, Output = Mask> + BitOr<Output = Mask>,
{
    visit_cells(flat, |mask: &mut Mask, digit| {
        let before = *mask;
        *mask = before | Mask::from(1) << (digit - 1);
        *mask != before
    })
}

fn visit_cells<Seen: Default>(flat: &[u8], is_new: impl Fn(&mut Seen, u8) -> bool) -> bool {
    let Some(grid) = read(flat) else { return false };
    let [mut rows, mut columns, mut boxes]: [[Seen; 9]; 3] = Default::default();
    (0..9).all(|row| {
        (0..9).all(|column| match grid[row][column] {
            0 => true,
            digit => {
                is_new(&mut rows[row], digit)
                    && is_new(&mut columns[column], digit)
                    && is_new(&mut boxes[row / 3 * 3 + column / 3], digit)
            }
        })
    })
}
