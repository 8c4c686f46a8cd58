//! Answers for a player and for a setter.

use super::{Analysis, analyze, count_solutions, search::Search};
use crate::{Board, Cell, CellSet, DigitSet, Unit, check_attempt};
use core::fmt;

/// Why a question about a puzzle has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The puzzle has no solution.
    Unsolvable,
    /// The puzzle has several solutions.
    NotUnique,
    /// The attempt alters or erases the given in this cell.
    ChangedGiven(Cell),
}

impl PuzzleError {
    /// The `code` of the matching `SudokuError` in JavaScript.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Unsolvable => "unsolvable",
            Self::NotUnique => "not-unique",
            Self::ChangedGiven(_) => "changed-given",
        }
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unsolvable => out.write_str("the puzzle has no solution"),
            Self::NotUnique => out.write_str("the puzzle has more than one solution"),
            Self::ChangedGiven(cell) => write!(out, "the attempt changes the given at {cell}"),
        }
    }
}

impl core::error::Error for PuzzleError {}

pub(crate) fn only_solution(puzzle: &Board) -> Result<Board, PuzzleError> {
    match analyze(puzzle) {
        Analysis::Unique(solution) => Ok(solution),
        Analysis::Multiple(_) => Err(PuzzleError::NotUnique),
        Analysis::Conflict(_) | Analysis::Unsolvable => Err(PuzzleError::Unsolvable),
    }
}

/// The entries to erase so that the attempt can be finished. None of them could be put back, so
/// for a puzzle with one solution they are the entries that differ from it.
pub fn find_mistakes(puzzle: &Board, attempt: &Board) -> Result<CellSet, PuzzleError> {
    if let Some(cell) = check_attempt(puzzle, attempt).changed_givens.iter().next() {
        return Err(PuzzleError::ChangedGiven(cell));
    }
    let solve = |board: &Board| {
        let search = Search::run(board, 1);
        (search.count > 0).then_some(search.first[0])
    };
    let (mut kept, mut solution) = (*puzzle, solve(puzzle).ok_or(PuzzleError::Unsolvable)?);
    for cell in puzzle.differences(attempt).iter() {
        kept.set(cell, attempt.get(cell));
        if solution.get(cell) != attempt.get(cell) {
            match solve(&kept) {
                Some(other) => solution = other,
                None => kept.set(cell, None),
            }
        }
    }
    Ok(kept.differences(attempt))
}

/// The givens that could each go, alone, and leave the puzzle with its one solution.
pub fn redundant_givens(puzzle: &Board) -> Result<CellSet, PuzzleError> {
    only_solution(puzzle)?;
    let is_spare = |&cell: &Cell| {
        let mut rest = *puzzle;
        rest.set(cell, None);
        count_solutions(&rest, 2) == 1
    };
    Ok(puzzle.filled().iter().filter(is_spare).collect())
}

/// For each cell, the digits that repeat nothing in its row, column or box. A filled cell has none.
pub fn candidates(board: &Board) -> [DigitSet; 81] {
    let mut taken = [0; 81];
    for unit in Unit::all() {
        let held: DigitSet = unit.cells().filter_map(|cell| board.get(cell)).collect();
        unit.cells().for_each(|cell| taken[cell.index()] |= held.bits());
    }
    board.filled().iter().for_each(|cell| taken[cell.index()] = u32::MAX);
    taken.map(|digits| DigitSet::from_bits(!digits))
}
