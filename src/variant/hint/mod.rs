//! The next digit of any puzzle, and the steps that a person would take to it.

mod clue;
mod moves;
mod path;
mod step;

pub use step::Step;

use super::{
    analysis::{Analysis, analyze, decided},
    cages::{board_of, groups_of, houses_of},
    constraint::sets::{Set, only},
    deduce::area::Bits,
    error::{Error, Result},
    puzzle::Puzzle,
    report::with_givens,
    search::IsLate,
};
use crate::{Reason, logic::Technique};
use alloc::{vec, vec::Vec};
use moves::Tiers;
use path::{Finder, Late};

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Nothing is left.
    Solved,
    /// These cells hold a wrong entry, or pencil marks that lack their digit.
    Mistake(Vec<usize>),
    /// The cell and the digit to write, and the steps that lead to them, in order. The last one places it.
    Place((usize, u8), Vec<Step>),
}

fn only_solution(puzzle: &Puzzle, is_late: IsLate) -> Result<Vec<u8>> {
    match analyze(puzzle, None, is_late)? {
        Analysis::Unique(solution) => Ok(solution),
        Analysis::Multiple(_) => {
            Err(Error::new(Reason::NotUnique, "The puzzle has more than one solution."))
        }
        Analysis::Undecided => decided(None),
        _ => Err(Error::new(Reason::Unsolvable, "The puzzle has no solution.")),
    }
}

/// Each cell's marks, or every digit where it has none.
fn marks_of(puzzle: &Puzzle, notes: Option<&[Vec<u8>]>) -> Result<Vec<Set>> {
    let count = puzzle.givens().len();
    let Some(notes) = notes else { return Ok(vec![Set::MAX; count]) };
    if notes.len() != count {
        return Err(Error::new(Reason::BadOption, "The notes must have a list for each cell."));
    }
    if notes.iter().flatten().any(|&digit| !(1..=puzzle.size()).contains(&digit.into())) {
        return Err(Error::new(Reason::OutOfRange, "A note is no digit of this puzzle."));
    }
    let set = |digits: &Vec<u8>| {
        digits.iter().map(|&digit| only(digit.into())).reduce(|set, digit| set | digit)
    };
    Ok(notes.iter().map(|digits| set(digits).unwrap_or(Set::MAX)).collect())
}

/// A hint for an attempt, starting from the player's pencil marks in the empty cells that have any.
/// The error is `unsolvable`, `not-unique`, `changed-given` or `time-limit`.
pub fn hint(
    puzzle: &Puzzle,
    attempt: Option<&[u8]>,
    notes: Option<&[Vec<u8>]>,
    is_late: IsLate,
) -> Result<Hint> {
    let digits = with_givens(puzzle, attempt)?;
    let marks = marks_of(puzzle, notes)?;
    // It serves to find mistakes. No step is found by it.
    let solution = only_solution(puzzle, is_late)?;
    let is_wrong = |&cell: &usize| match digits[cell] {
        0 => marks[cell] & only(solution[cell].into()) == 0,
        digit => digit != solution[cell],
    };
    let mistakes: Vec<_> = (0..digits.len()).filter(is_wrong).collect();
    if !mistakes.is_empty() {
        return Ok(Hint::Mistake(mistakes));
    }

    let groups = groups_of(puzzle);
    let houses = houses_of(&groups, puzzle.size());
    let mut board = board_of(puzzle, &groups, &houses, &digits);
    board.open.cells().for_each(|cell| board.keep(cell, marks[cell]));
    let Some(likeliest) = board.open.cells().min_by_key(|&cell| board.sets[cell].count_ones())
    else {
        return Ok(Hint::Solved);
    };
    let path = Finder { board: board.clone(), is_late }
        .path(&Tiers::new(puzzle, &groups, &board))
        .map_err(|Late| Error::new(Reason::TimeLimit, "No short step was found in the time."))?;
    let steps = step::told(&path, puzzle, &mut board, false);
    Ok(match steps.last().and_then(|step| step.places) {
        Some(places) => Hint::Place(places, steps),
        None => {
            let places = (likeliest, solution[likeliest]);
            let technique = Technique::NestedContradiction;
            let step =
                Step { technique, cells: vec![likeliest], places: Some(places), ..Step::default() };
            Hint::Place(places, vec![step])
        }
    })
}
