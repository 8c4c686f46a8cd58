//! The searches as methods of a puzzle, for a caller who never stops them.

use super::{
    analysis::{Analysis, analyze, count_solutions, find_mistakes},
    error::Result,
    explain::{Explanation, explain_unsolvable},
    hint::{Hint, hint},
    puzzle::Puzzle,
};
use alloc::vec::Vec;

/// These search for as long as it takes. The functions of the same names can be stopped.
impl Puzzle {
    /// As [`analyze`], but never [`Analysis::Undecided`].
    pub fn analyze(&self, attempt: Option<&[u8]>) -> Result<Analysis> {
        analyze(self, attempt, &mut || false)
    }

    /// As [`count_solutions`], with no time limit.
    pub fn count_solutions(&self, limit: usize) -> Result<usize> {
        count_solutions(self, limit, &mut || false)
    }

    /// As [`find_mistakes`], with no time limit.
    pub fn find_mistakes(&self, attempt: &[u8]) -> Result<Vec<usize>> {
        find_mistakes(self, attempt, &mut || false)
    }

    /// As [`hint`], with no time limit.
    pub fn hint(&self, attempt: Option<&[u8]>, notes: Option<&[Vec<u8>]>) -> Result<Hint> {
        hint(self, attempt, notes, &mut || false)
    }

    /// As [`explain_unsolvable`], with no time limit.
    pub fn explain_unsolvable(&self) -> Result<Explanation> {
        explain_unsolvable(self, &mut || false)
    }
}
