//! The next digit, and the steps that lead to it.

use super::figure::Candidate;
use super::grid::Grid;
use super::pattern::{illustrate, premises};
use super::rating::{Level, solve_below};
use super::step::Step;
use super::technique::Technique;
use super::techniques::{easiest, open_singles};
use crate::solve::{PuzzleError, find_mistakes, only_solution};
use crate::{Board, Cell, CellSet, DigitSet};
use alloc::vec::Vec;

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Nothing is left.
    Solved,
    /// These cells hold a wrong entry, or pencil marks that lack their digit.
    Mistake(CellSet),
    /// The digit to write, and the steps that lead to it, in order. The last one places it.
    Place(Candidate, Vec<Step>),
}

/// Leaves out the steps that the last does not need.
fn needed(steps: Vec<Step>) -> Vec<Step> {
    let (mut kept, mut wanted) = (Vec::new(), [0; 9]);
    for step in steps.into_iter().rev() {
        if kept.is_empty() || step.removes.iter().zip(wanted).any(|(gone, own)| gone & own != 0) {
            wanted.iter_mut().zip(premises(&step)).for_each(|(all, own)| *all |= own);
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

/// Of equally easy steps, a small one that leads straight to a digit.
fn clearest(grid: &Grid, steps: Vec<Step>) -> Option<Step> {
    steps.into_iter().min_by_key(|step| {
        let mut after = grid.clone();
        after.apply(step);
        let is_fruitless = step.places.is_none() && open_singles(&after).is_empty();
        (is_fruitless, step.cells.count_ones())
    })
}

/// The first step from the givens, of those under `below`, that is still of use.
///
/// A unique rectangle is no longer found once one of its candidates is gone, though its argument
/// still holds. Without this, progress could make a puzzle harder than its rating.
fn from_givens(puzzle: &Board, grid: &Grid, below: u8) -> Option<Step> {
    let mut first = None;
    solve_below(puzzle, below, &mut |mut step| {
        step.removes.iter_mut().zip(grid.spots).for_each(|(gone, left)| *gone &= left);
        if first.is_none() && step.places.is_none() && step.removes != [0; 9] {
            first = Some(step);
        }
    });
    first
}

fn next_step(puzzle: &Board, grid: &Grid) -> Option<Step> {
    let diabolical = Level::Diabolical.range().start;
    clearest(grid, open_singles(grid))
        .or_else(|| clearest(grid, easiest(grid, 0, diabolical)))
        .or_else(|| from_givens(puzzle, grid, diabolical))
        .or_else(|| clearest(grid, easiest(grid, 0, u8::MAX)))
}

/// Trials within trials explain nothing, so their cell's digit is given without a reason.
fn offered(trial: &Step, solution: &Board) -> Step {
    let places = trial.cells().iter().find_map(|cell| Some((cell.index(), solution.get(cell)?)));
    let places = places.map(|(cell, digit)| (cell, usize::from(digit.get() - 1)));
    Step { places, ..Step::new(trial.technique, trial.score, trial.cells, 0, 0) }
}

/// A hint for an attempt at a puzzle, which must have exactly one solution.
pub fn hint(puzzle: &Board, attempt: &Board) -> Result<Hint, PuzzleError> {
    hint_with_notes(puzzle, attempt, &[DigitSet::default(); 81])
}

/// As [`hint`], starting from the player's pencil marks in the empty cells that have any.
pub fn hint_with_notes(
    puzzle: &Board,
    attempt: &Board,
    notes: &[DigitSet; 81],
) -> Result<Hint, PuzzleError> {
    let solution = only_solution(puzzle)?;
    let marks = |cell: Cell| notes[cell.index()];
    let noted = Cell::all().filter(|&cell| attempt.get(cell).is_none() && !marks(cell).is_empty());
    let lacks_digit =
        |&cell: &Cell| solution.get(cell).is_some_and(|own| !marks(cell).contains(own));
    let mistakes = find_mistakes(puzzle, attempt)? | noted.clone().filter(lacks_digit).collect();
    if !mistakes.is_empty() {
        return Ok(Hint::Mistake(mistakes));
    }

    let (mut grid, mut steps) = (Grid::new(attempt), Vec::new());
    for cell in noted {
        for digit in DigitSet::from_bits(!marks(cell).bits()).iter() {
            grid.remove(usize::from(digit.get() - 1), 1 << cell.index());
        }
    }
    while let Some(mut step) = next_step(puzzle, &grid) {
        if step.technique == Technique::NestedContradiction {
            step = offered(&step, &solution);
            steps.clear();
        }
        illustrate(&grid, &mut step);
        grid.apply(&step);
        let places = step.places();
        steps.push(step);
        if let Some(candidate) = places {
            return Ok(Hint::Place(candidate, needed(steps)));
        }
    }
    Ok(Hint::Solved)
}
