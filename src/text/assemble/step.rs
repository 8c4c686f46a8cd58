//! Whether a long run of rows with nothing between its grids is still in step.
//!
//! A lost row shifts every later grid, and the count only shows it when the run ends. But rows from
//! two grids repeat many digits in their columns and boxes. So the last rows are tried at each of
//! the nine shifts, and all before them is in step if no shift at all is plainly the best.

use crate::{Digit, text::rows::row::Row};
use alloc::vec::Vec;

/// How many grids are tried.
const SAMPLE: usize = 50;

pub fn is_in_step(rows: &[Row]) -> bool {
    let mut marks = Vec::new();
    for row in &rows[(rows.len() / 9).saturating_sub(SAMPLE + 1) * 9..] {
        marks.extend_from_slice(row.last_nine());
    }
    let score = |shift: usize| -> usize {
        marks.get(shift * 9..).unwrap_or_default().chunks_exact(81).take(SAMPLE).map(repeats).sum()
    };
    let own = score(0);
    // A shift by whole bands changes nothing where one board is repeated.
    (1..9)
        .all(|shift| if shift % 3 == 0 { own <= score(shift) } else { own * 3 < score(shift) * 2 })
}

/// How many digits of a grid repeat in their column or box.
pub fn repeats(marks: &[u8]) -> usize {
    let (mut seen, mut repeats) = ([0_u16; 18], 0);
    for (cell, &mark) in marks.iter().enumerate() {
        let bit = Digit::from_ascii(mark).map_or(0, Digit::bit);
        for unit in [cell % 9, 9 + cell / 27 * 3 + cell % 9 / 3] {
            repeats += usize::from(seen[unit % 18] & bit != 0);
            seen[unit % 18] |= bit;
        }
    }
    repeats
}
