//! Whether a board has no solution, one or several, and why. Every result is deterministic.
//!
//! ```
//! use valid_sudoku::{Board, solve};
//!
//! // Nothing repeats, but the first row has no place for its 9.
//! let board: Board = format!("{:.<81}", "12345678.........9").parse()?;
//! assert_eq!(solve::analyze(&board), solve::Analysis::Unsolvable);
//! assert!(solve::explain_unsolvable(&board).len() <= 9);
//! assert_eq!(solve::count_solutions(&Board::EMPTY, 100), 100);
//! # Ok::<(), valid_sudoku::ParseError>(())
//! ```

mod advice;
mod bands;
mod candidates;
mod canonical;
mod choice;
mod matching;
#[cfg(test)]
#[path = "../../tests/rust/naive_solver.rs"]
mod naive_solver;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use advice::only_solution;
pub use advice::{PuzzleError, candidates, find_mistakes, redundant_givens};
pub use canonical::canonical;

use crate::{Board, CellSet, Report, validate, verdict};
use search::Search;

/// The findings of [`analyze`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Analysis {
    /// A digit repeats.
    Conflict(Report),
    /// No digit repeats, but the board cannot be completed.
    Unsolvable,
    /// There is exactly this solution.
    Unique(Board),
    /// There are at least these two solutions.
    Multiple([Board; 2]),
}

/// Tells a board that breaks a rule from one with no solution, one, or several.
pub fn analyze(board: &Board) -> Analysis {
    let search = Search::run(board, 2);
    match search.count {
        0 if verdict(board.as_ascii()).is_valid() => Analysis::Unsolvable,
        0 => Analysis::Conflict(validate(board)),
        1 => Analysis::Unique(search.first[0]),
        _ => Analysis::Multiple(search.first),
    }
}

/// Counts solutions, and stops at `limit`.
pub fn count_solutions(board: &Board, limit: usize) -> usize {
    Search::run(board, limit).count
}

/// Filled cells that alone admit no solution, and admit one as soon as any of them is emptied.
/// The set is empty if the board has a solution. A smaller set with the same property may exist.
pub fn explain_unsolvable(board: &Board) -> CellSet {
    if let Some(conflict) = validate(board).conflicts().next() {
        return conflict.cells.iter().take(2).collect();
    }
    if count_solutions(board, 1) > 0 {
        return CellSet::default();
    }
    // A cell that is needed stays needed as others go, so one pass is enough.
    let mut core = *board;
    for cell in board.filled().iter() {
        core.set(cell, None);
        if count_solutions(&core, 1) > 0 {
            core.set(cell, board.get(cell));
        }
    }
    core.filled()
}
