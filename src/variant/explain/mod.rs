//! Which givens and rules leave a puzzle without a solution.
//!
//! ```text
//! start from the clues in an area whose cages add up wrongly, or in a broken rule, or else from all
//! leave out what can be spared, allowing each trial only a short search
//! do that again around some of the clues that are left, the furthest first, and keep the fewest
//! allow longer and longer searches, until each clue is known to be needed
//! ```

mod arithmetic;
mod shrink;
mod words;

use super::{
    analysis::count_solutions,
    error::Result,
    kind::Kind,
    puzzle::Puzzle,
    report::{Violation, validate},
    search::IsLate,
};
use alloc::{string::String, vec::Vec};
use arithmetic::wrong_total;
use shrink::{Clue, Judge, Suspects};

/// The clues are thinned out afresh, in the hope of fewer, until this effort is spent: some 50 ms.
const EFFORT_FOR_FEWER: usize = 1000;
/// A short search may look at the clock once for so many cells: about enough to fill an empty board.
const CELLS_FOR_A_LOOK: usize = 5;

/// The findings of [`explain_unsolvable`]. All is empty for a puzzle that has a solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The cells of the givens at fault, ascending.
    pub cells: Vec<usize>,
    /// The places of the rules at fault, ascending.
    pub rules: Vec<usize>,
    /// Where it is plain, the reason in words, such as "The cages add up to 406, not 405".
    pub message: Option<String>,
}

fn all_clues(puzzle: &Puzzle) -> Vec<Clue> {
    let givens = (0..puzzle.givens().len()).filter(|&cell| puzzle.givens()[cell] != 0);
    givens.map(Clue::Given).chain((0..puzzle.rules().len()).map(Clue::Rule)).collect()
}

fn cells_of(puzzle: &Puzzle, clue: Clue) -> Vec<usize> {
    match clue {
        Clue::Given(cell) => alloc::vec![cell],
        Clue::Rule(place) => puzzle.rules()[place].all_cells(),
    }
}

fn is_part_of(violation: &Violation, clue: Clue) -> bool {
    match clue {
        Clue::Given(cell) => violation.cells.contains(&cell) || violation.area.contains(&cell),
        Clue::Rule(place) => place == violation.index && Kind::named(violation.rule).is_some(),
    }
}

/// The clues, from the nearest to a cell to the furthest. Rules of the whole board are the nearest.
fn around(puzzle: &Puzzle, clues: &[Clue], centre: usize) -> Vec<Clue> {
    let (layout, regions) = (puzzle.layout(), puzzle.regions());
    let (row, column) = layout.position(centre);
    let distance = |cell: usize| {
        let (down, right) = layout.position(cell);
        let (down, right) = (down.abs_diff(row), right.abs_diff(column));
        // Cells act on each other along their units, however far that is.
        if regions[cell] == regions[centre] { 0 } else { 2 * down.min(right) + down.max(right) / 2 }
    };
    let mut rings = alloc::vec![Vec::new(); 3 * puzzle.size()];
    for &clue in clues {
        rings[cells_of(puzzle, clue).into_iter().map(distance).min().unwrap_or(0)].push(clue);
    }
    rings.concat()
}

/// The clues must have no solution.
fn fewest(puzzle: &Puzzle, clues: &[Clue], judge: &mut Judge) -> Vec<Clue> {
    let mut effort = puzzle.givens().len() / CELLS_FOR_A_LOOK;
    let suspects = |clues| Suspects { clues, needed: Vec::new() };
    let (mut best, mut centres) = (suspects(clues.into()), Vec::new());
    judge.shrink(&mut best, effort);
    while judge.spent < EFFORT_FOR_FEWER && best.clues.len() > 2 {
        let mut firsts =
            best.clues.iter().filter_map(|&clue| cells_of(puzzle, clue).first().copied());
        let Some(centre) = firsts.rfind(|cell| !centres.contains(cell)) else { break };
        centres.push(centre);
        let mut other = suspects(around(puzzle, clues, centre));
        judge.shrink(&mut other, effort);
        if other.clues.len() < best.clues.len() {
            best = other;
        }
    }
    while best.needed.len() != best.clues.len() && !(judge.is_late)() {
        effort = effort.saturating_mul(8);
        judge.shrink(&mut best, effort);
    }
    best.clues
}

/// A few givens and rules that alone admit no solution, none of which can be spared. Once it is late,
/// it gives the fewest so far. The error is `time-limit`, if it was late before it knew of any.
pub fn explain_unsolvable(puzzle: &Puzzle, is_late: IsLate) -> Result<Explanation> {
    let is_plain = wrong_total(puzzle).is_some() || !validate(puzzle, None)?.is_valid();
    if is_plain || count_solutions(puzzle, 1, is_late)? == 0 {
        explain(puzzle, is_late)
    } else {
        Ok(Explanation::default())
    }
}

/// For a puzzle that is known to have no solution.
pub(crate) fn explain(puzzle: &Puzzle, is_late: IsLate) -> Result<Explanation> {
    let (mut clues, mut judge) = (all_clues(puzzle), Judge::new(puzzle, is_late));
    let mut explanation = Explanation::default();
    let violations = validate(puzzle, None)?.violations;
    if let Some(wrong) = wrong_total(puzzle) {
        clues.retain(|&clue| cells_of(puzzle, clue).iter().all(|&cell| wrong.is_inside[cell]));
        explanation.message = Some(wrong.message);
    } else if let Some(violation) = violations.iter().min_by_key(|own| own.cells.len()) {
        // A violation marks what a player should look at, which can be less than it takes to prove it.
        let own: Vec<_> =
            clues.iter().copied().filter(|&clue| is_part_of(violation, clue)).collect();
        if judge.has_solution(&own, EFFORT_FOR_FEWER) == Some(false) {
            clues = own;
        }
    }
    let fewest = fewest(puzzle, &clues, &mut judge);
    if fewest.is_empty() {
        explanation.message = Some("No digits can fill these regions".into());
    }
    for clue in clues.into_iter().filter(|clue| fewest.contains(clue)) {
        match clue {
            Clue::Given(cell) => explanation.cells.push(cell),
            Clue::Rule(place) => explanation.rules.push(place),
        }
    }
    Ok(explanation)
}
