//! How hard a puzzle is: its hardest step, when the easiest is always taken.

use super::grid::Grid;
use super::step::Step;
use super::technique::Technique;
use super::techniques::{NESTED, easiest};
use crate::Board;
use crate::solve::{PuzzleError, only_solution};
use alloc::vec::Vec;

/// A range of scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Under 1.5.
    Easy,
    /// Under 2.5.
    Medium,
    /// Under 5.0.
    Hard,
    /// The rest.
    Diabolical,
}

impl Level {
    /// Easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Diabolical];

    /// The most givens that a new puzzle of this level can be asked to have.
    pub const fn most_clues(self) -> usize {
        if matches!(self, Self::Easy) { 80 } else { 50 }
    }

    /// The scores, in tenths.
    pub(super) fn range(self) -> core::ops::Range<u8> {
        let bounds = [0, 15, 25, 50, u8::MAX];
        bounds[self as usize]..bounds[self as usize + 1]
    }
}

/// A puzzle's difficulty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    tenths: u8,
    techniques: Vec<&'static str>,
}

impl Rating {
    /// On Sudoku Explainer's scale, up to 11. A full board scores 0.
    pub fn score(&self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// The range that the score is in.
    pub fn level(&self) -> Level {
        let level = Level::ALL.into_iter().find(|level| level.range().contains(&self.tenths));
        level.unwrap_or(Level::Diabolical)
    }

    /// Those that were used, easiest first.
    pub fn techniques(&self) -> &[&'static str] {
        &self.techniques
    }
}

/// Visits the steps that score under `below`, in order, and says whether they solve the puzzle.
///
/// All equally easy steps are taken at once, so the order of cells and digits cannot matter.
pub(super) fn solve_below(puzzle: &Board, below: u8, visit: &mut dyn FnMut(Step)) -> bool {
    let (mut grid, mut hardest) = (Grid::new(puzzle), 0);
    while grid.empty != 0 {
        let steps = easiest(&grid, hardest, below);
        if steps.is_empty() {
            return false;
        }
        for step in steps {
            grid.apply(&step);
            hardest = hardest.max(step.score);
            visit(step);
        }
    }
    true
}

pub(super) fn rate_unique(puzzle: &Board) -> Rating {
    let (mut tenths, mut used) = (0, Vec::<(u8, Technique)>::new());
    let is_solved = solve_below(puzzle, NESTED, &mut |step| {
        tenths = step.score.max(tenths);
        if used.iter().all(|&(_, technique)| technique != step.technique) {
            let place = used.partition_point(|&(score, _)| score <= step.score);
            used.insert(place, (step.score, step.technique));
        }
    });
    // Only one technique is left, and it always works, so the rest need not be solved.
    if !is_solved {
        tenths = NESTED;
        used.push((NESTED, Technique::NestedContradiction));
    }
    Rating { tenths, techniques: used.iter().map(|(_, technique)| technique.name()).collect() }
}

/// Rates a puzzle, which must have exactly one solution.
pub fn rate(puzzle: &Board) -> Result<Rating, PuzzleError> {
    only_solution(puzzle)?;
    Ok(rate_unique(puzzle))
}
