//! The eight classic ways to validate a board, as examples to read and to race.
//!
//! Each takes the flat form and answers exactly as [`crate::is_valid`] does.
//!
//! ```
//! for (name, method) in valid_sudoku::methods::ALL {
//!     assert!(method(&[b'.'; 81]), "{name}");
//!     assert!(!method(&[b'1'; 81]), "{name}");
//! }
//! ```

mod one_pass;
mod tables;
mod three_pass;

pub use one_pass::{bitmap_one_pass, hash_set_one_pass};
pub use tables::{bit_tables_i16, bit_tables_u16, boolean_tables, hash_set_tables};
pub use three_pass::{bitmap_three_pass, list_three_pass};

use crate::board::is_flat_cell;

/// A validator of the flat form.
pub type Method = fn(&[u8]) -> bool;

/// Every method, with its name in JavaScript.
pub const ALL: [(&str, Method); 8] = [
    ("listThreePass", list_three_pass),
    ("bitmapThreePass", bitmap_three_pass),
    ("bitmapOnePass", bitmap_one_pass),
    ("hashSetOnePass", hash_set_one_pass),
    ("hashSetTables", hash_set_tables),
    ("booleanTables", boolean_tables),
    ("bitTablesI16", bit_tables_i16),
    ("bitTablesU16", bit_tables_u16),
];

/// Digits by row and column, with 0 for an empty cell.
type Grid = [[u8; 9]; 9];

fn read(flat: &[u8]) -> Option<Grid> {
    let flat: &[u8; 81] = flat.try_into().ok()?;
    let mut grid = [[0; 9]; 9];
    let mut well_formed = true;
    for (digit, &byte) in grid.as_flattened_mut().iter_mut().zip(flat) {
        well_formed &= is_flat_cell(byte);
        *digit = byte.saturating_sub(b'0');
    }
    well_formed.then_some(grid)
}

/// Cell `j` of box `i`.
fn in_box(grid: &Grid, i: usize, j: usize) -> u8 {
    grid[i / 3 * 3 + j / 3][i % 3 * 3 + j % 3]
}

/// Adds a digit to a 9-bit mask, and says whether it was new. An empty cell always is.
fn mark(mask: &mut u16, digit: u8) -> bool {
    let bit = (1 << digit) >> 1;
    let is_new = *mask & bit == 0;
    *mask |= bit;
    is_new
}
