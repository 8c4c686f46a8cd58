//! How hard a puzzle is: its hardest step, when the easiest is always taken.

use super::grid::Grid;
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
        Level::ALL
            .into_iter()
            .find(|level| level.range().contains(&self.tenths))
            .unwrap_or(Level::Diabolical)
    }

    /// Those that were used, easiest first.
    pub fn techniques(&self) -> &[&'static str] {
        &self.techniques
    }
}

/// Rates the steps that score under `below`, and says whether they solve the puzzle.
///
/// All equally easy steps are taken at once, so the order of cells and digits cannot matter.
pub(super) fn solve_below(puzzle: &Board, below: u8) -> (Rating, bool) {
    let (mut grid, mut tenths, mut used) = (Grid::new(puzzle), 0, Vec::<(u8, &str)>::new());
    while grid.empty != 0 {
        let steps = easiest(&grid, tenths, below);
        if steps.is_empty() {
            break;
        }
        for step in &steps {
            grid.apply(step);
            tenths = tenths.max(step.score);
            if used.iter().all(|(_, name)| *name != step.technique) {
                used.insert(
                    used.partition_point(|&(score, _)| score <= step.score),
                    (step.score, step.technique),
                );
            }
        }
    }
    (
        Rating { tenths, techniques: used.into_iter().map(|(_, name)| name).collect() },
        grid.empty == 0,
    )
}

pub(super) fn rate_unique(puzzle: &Board) -> Rating {
    let (mut rating, is_solved) = solve_below(puzzle, NESTED);
    // Only one technique is left, and it always works, so the rest need not be solved.
    if !is_solved {
        rating.tenths = NESTED;
        rating.techniques.push("nested-contradiction");
    }
    rating
}

/// Rates a puzzle, which must have exactly one solution.
pub fn rate(puzzle: &Board) -> Result<Rating, PuzzleError> {
    only_solution(puzzle)?;
    Ok(rate_unique(puzzle))
}
