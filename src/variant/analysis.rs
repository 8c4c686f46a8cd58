//! Questions that take a search. Each asks `is_late` many times a millisecond whether to give up.

use super::{
    error::{Error, Result},
    puzzle::Puzzle,
    report::{Report, are_digits_at_fault, refuse_changes, validate, with_givens},
    search::{Found, IsLate, Model, search},
};
use crate::Reason;
use alloc::vec::Vec;

/// The findings of [`analyze`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Analysis {
    /// The digits break a rule.
    Conflict(Report),
    /// No digit is at fault, but the board cannot be completed.
    Unsolvable,
    /// There is exactly this solution.
    Unique(Vec<u8>),
    /// There are at least these two solutions.
    Multiple([Vec<u8>; 2]),
    /// The search was given up.
    Undecided,
}

pub(super) fn decided<Answer>(found: Option<Answer>) -> Result<Answer> {
    found.ok_or_else(|| {
        Error::new(Reason::TimeLimit, "The time ran out before there was an answer.")
    })
}

/// Whether the givens, with the digits of an attempt if there is one, have no solution, one or several.
pub fn analyze(puzzle: &Puzzle, attempt: Option<&[u8]>, is_late: IsLate) -> Result<Analysis> {
    let digits = with_givens(puzzle, attempt)?;
    let model = Model::new(puzzle, is_late);
    Ok(match model.and_then(|model| search(&model, &digits, 2, is_late)) {
        None => Analysis::Undecided,
        Some(Found { count: 1, first: [solution, _] }) => Analysis::Unique(solution),
        Some(Found { count: 2.., first }) => Analysis::Multiple(first),
        Some(_) => {
            let report = validate(puzzle, Some(&digits))?;
            let is_conflict = are_digits_at_fault(puzzle, &report.violations);
            if is_conflict { Analysis::Conflict(report) } else { Analysis::Unsolvable }
        }
    })
}

/// Counts solutions, and stops at `limit`. The error is `time-limit`.
pub fn count_solutions(puzzle: &Puzzle, limit: usize, is_late: IsLate) -> Result<usize> {
    let model = decided(Model::new(puzzle, is_late))?;
    Ok(decided(search(&model, puzzle.givens(), limit, is_late))?.count)
}

/// The entries to erase so that the attempt can be finished, none of which could be put back. The
/// error is `unsolvable`, `changed-given` or `time-limit`.
pub fn find_mistakes(puzzle: &Puzzle, attempt: &[u8], is_late: IsLate) -> Result<Vec<usize>> {
    puzzle.check_digits("The attempt", attempt)?;
    refuse_changes(puzzle, attempt)?;
    let model = decided(Model::new(puzzle, is_late))?;
    let mut solve = |digits: &[u8], limit| decided(search(&model, digits, limit, is_late));
    if solve(attempt, 1)?.count > 0 {
        return Ok(Vec::new());
    }
    let Found { count, first: [mut witness, _] } = solve(puzzle.givens(), 2)?;
    if count == 0 {
        return Err(Error::new(Reason::Unsolvable, "The puzzle has no solution."));
    }
    // The witness is a solution with every entry that has been kept so far.
    let (mut kept, mut mistakes) = (puzzle.givens().to_vec(), Vec::new());
    for (cell, &digit) in attempt.iter().enumerate().filter(|(_, digit)| **digit != 0) {
        kept[cell] = digit;
        if witness[cell] == digit {
            continue;
        }
        if count > 1
            && let Found { count: 1, first: [other, _] } = solve(&kept, 1)?
        {
            witness = other;
        } else {
            kept[cell] = 0;
            mistakes.push(cell);
        }
    }
    Ok(mistakes)
}
