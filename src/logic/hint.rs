//! The next digit, and the steps that lead to it.

use super::grid::Grid;
use super::step::{Candidate, Step};
use super::techniques::easiest;
use crate::solve::{PuzzleError, find_mistakes, only_solution};
use crate::{Board, CellSet};
use alloc::vec::Vec;

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Nothing is left.
    Solved,
    /// These entries are wrong.
    Mistake(CellSet),
    /// The digit to write, and the steps that lead to it, in order. The last one places it.
    Place(Candidate, Vec<Step>),
}

/// Leaves out the steps that the last does not need.
fn needed(steps: Vec<Step>) -> Vec<Step> {
    let mut kept: Vec<Step> = Vec::new();
    for step in steps.into_iter().rev() {
        if kept.is_empty() || kept.iter().any(|later| later.rests_on(&step)) {
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

/// A hint for an attempt at a puzzle, which must have exactly one solution.
pub fn hint(puzzle: &Board, attempt: &Board) -> Result<Hint, PuzzleError> {
    only_solution(puzzle)?;
    let mistakes = find_mistakes(puzzle, attempt)?;
    if !mistakes.is_empty() {
        return Ok(Hint::Mistake(mistakes));
    }
    let (mut grid, mut steps) = (Grid::new(attempt), Vec::new());
    let brevity = |step: &Step| step.cells.count_ones();
    while let Some(step) = easiest(&grid, 0, u8::MAX).into_iter().min_by_key(brevity) {
        grid.apply(&step);
        let places = step.places();
        steps.push(step);
        if let Some(candidate) = places {
            return Ok(Hint::Place(candidate, needed(steps)));
        }
    }
    Ok(Hint::Solved)
}
