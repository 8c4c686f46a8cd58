//! All rows, then all columns, then all boxes.

use super::{in_box, mark, read};

/// Each unit starts with a list of 1-9 and removes each digit that it meets.
pub fn list_three_pass(flat: &[u8]) -> bool {
    three_passes(flat, |unit| {
        let mut unused: Vec<u8> = (1..=9).collect();
        for digit in unit.into_iter().filter(|&digit| digit != 0) {
            let Some(place) = unused.iter().position(|&left| left == digit) else { return false };
            unused.remove(place);
        }
        true
    })
}

/// Each unit has one 9-bit mask.
pub fn bitmap_three_pass(flat: &[u8]) -> bool {
    three_passes(flat, |unit| {
        let mut mask = 0;
        unit.into_iter().all(|digit| mark(&mut mask, digit))
    })
}

fn three_passes(flat: &[u8], is_valid: impl Fn([u8; 9]) -> bool) -> bool {
    use core::array::from_fn;
    let Some(grid) = read(flat) else { return false };
    (0..9).all(|i| is_valid(grid[i]))
        && (0..9).all(|i| is_valid(from_fn(|j| grid[j][i])))
        && (0..9).all(|i| is_valid(from_fn(|j| in_box(&grid, i, j))))
}
