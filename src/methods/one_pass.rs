//! One double loop that checks row `i`, column `i` and box `i` together.

use super::{in_box, mark, read};
use std::collections::HashSet;

/// The double loop with three masks.
pub fn bitmap_one_pass(flat: &[u8]) -> bool {
    one_pass(flat, mark)
}

/// The double loop with three hash sets.
pub fn hash_set_one_pass(flat: &[u8]) -> bool {
    one_pass(flat, |set: &mut HashSet<u8>, digit| digit == 0 || set.insert(digit))
}

fn one_pass<Seen: Default>(flat: &[u8], is_new: impl Fn(&mut Seen, u8) -> bool) -> bool {
    let Some(grid) = read(flat) else { return false };
    (0..9).all(|i| {
        let (mut row, mut column, mut square) = Default::default();
        (0..9).all(|j| {
            is_new(&mut row, grid[i][j])
                && is_new(&mut column, grid[j][i])
                && is_new(&mut square, in_box(&grid, i, j))
        })
    })
}
