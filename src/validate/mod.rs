//! Judging boards: a quick [`Verdict`] from a kernel, or a full [`Report`].

mod lines;
mod report;
mod scalar;
#[cfg(target_feature = "simd128")]
pub(crate) mod simd;

#[cfg(not(target_feature = "simd128"))]
use scalar as kernel;
#[cfg(target_feature = "simd128")]
use simd as kernel;

pub use lines::{LineValidator, validate_many};
pub(crate) use report::changes_given;
pub use report::{Attempt, Conflict, Report, check_attempt, validate};
pub use scalar::verdict as scalar_verdict;

/// How many boards a kernel judges in one call.
const GROUP: usize = 16;

/// What a board, or a line that should hold one, amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Verdict {
    /// No digit repeats, and some cell is empty.
    Valid = 0,
    /// No digit repeats, and every cell is filled.
    Solved = 1,
    /// A digit repeats in a row, column or box.
    Conflict = 2,
    /// This is not the flat form of a board.
    Malformed = 3,
    /// The line is blank or a `#` comment.
    Skipped = 4,
}

impl Verdict {
    /// Whether this is [`Valid`](Self::Valid) or [`Solved`](Self::Solved).
    pub const fn is_valid(self) -> bool {
        matches!(self, Self::Valid | Self::Solved)
    }

    const fn of(well_formed: bool, repeats: bool, complete: bool) -> Self {
        match (well_formed, repeats, complete) {
            (false, ..) => Self::Malformed,
            (_, true, _) => Self::Conflict,
            (.., true) => Self::Solved,
            _ => Self::Valid,
        }
    }
}

/// Judges the flat form, with SIMD when compiled for WebAssembly with `simd128`.
pub fn verdict(flat: &[u8; 81]) -> Verdict {
    kernel::verdict(flat)
}

/// Whether this is a [`Board`](crate::Board), or the flat form of one, in which no digit repeats.
///
/// ```
/// assert!(valid_sudoku::is_valid(".".repeat(81)));
/// assert!(valid_sudoku::is_valid(valid_sudoku::Board::EMPTY));
/// assert!(!valid_sudoku::is_valid("1".repeat(81)));
/// assert!(!valid_sudoku::is_valid("too short"));
/// ```
pub fn is_valid(flat: impl AsRef<[u8]>) -> bool {
    flat.as_ref().try_into().is_ok_and(|flat| verdict(flat).is_valid())
}
