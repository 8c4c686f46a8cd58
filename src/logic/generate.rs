//! New puzzles. A seed's puzzle must never change, so nothing here depends on how the solver searches.

use super::rating::{Level, Rating, rate_unique, solve_below};
use super::sets::{members, size, units_of};
use crate::random::{Random, Seed};
use crate::solve::count_solutions;
use crate::{Board, Cell, Digit};

/// The pattern of the givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// Any.
    None,
    /// The same after half a turn.
    Rotate,
    /// The same left and right.
    Mirror,
}

impl Symmetry {
    fn partner(self, cell: usize) -> usize {
        match self {
            Self::None => cell,
            Self::Rotate => 80 - cell,
            Self::Mirror => cell / 9 * 9 + 8 - cell % 9,
        }
    }
}

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// The givens.
    pub puzzle: Board,
    /// Its only solution.
    pub solution: Board,
    /// As `rate` gives it.
    pub rating: Rating,
}

/// Fills the cells from this one on. `used` holds each unit's digits.
fn fill(board: &mut Board, cell: usize, used: &mut [u16; 27], random: &mut Random) -> bool {
    if cell == 81 {
        return true;
    }
    let units = units_of(cell);
    let mut left = units.iter().fold(0x1ff, |left, &unit| left & !used[unit]);
    while left != 0 {
        let digit = members(left).nth(random.below(size(left))).unwrap_or(0);
        left &= !(1 << digit);
        units.iter().for_each(|&unit| used[unit] |= 1 << digit);
        if fill(board, cell + 1, used, random) {
            Cell::new(cell)
                .into_iter()
                .for_each(|cell| board.set(cell, Digit::new(digit as u8 + 1)));
            return true;
        }
        units.iter().for_each(|&unit| used[unit] &= !(1 << digit));
    }
    false
}

/// Gives each cell and its partner what the source has there, in a random order, if the result is fine.
fn copy_pairs(
    mut puzzle: Board,
    source: &Board,
    symmetry: Symmetry,
    random: &mut Random,
    is_fine: &dyn Fn(&Board, &Board) -> bool,
) -> Board {
    for cell in random.order(81).into_iter().filter(|&cell| cell <= symmetry.partner(cell)) {
        let mut changed = puzzle;
        for cell in [cell, symmetry.partner(cell)].into_iter().filter_map(Cell::new) {
            changed.set(cell, source.get(cell));
        }
        if is_fine(&puzzle, &changed) {
            puzzle = changed;
        }
    }
    puzzle
}

fn is_solved_below(puzzle: &Board, score: u8) -> bool {
    solve_below(puzzle, score, &mut |_| {})
}

fn is_of_level(puzzle: &Board, level: Level) -> bool {
    let scores = level.range();
    !is_solved_below(puzzle, scores.start)
        && (level == Level::Diabolical || is_solved_below(puzzle, scores.end))
}

/// Makes a puzzle with one solution and no given to spare, but for those that keep an easy one easy.
pub fn generate(level: Level, symmetry: Symmetry, seed: impl Into<Seed>) -> Generated {
    make(level, symmetry, seed.into(), 0)
}

/// As [`generate`], with at least so many givens. `None` if that is over [`Level::most_clues`].
pub fn generate_with_clues(
    level: Level,
    symmetry: Symmetry,
    seed: impl Into<Seed>,
    clues: usize,
) -> Option<Generated> {
    (clues <= level.most_clues()).then(|| make(level, symmetry, seed.into(), clues))
}

fn make(level: Level, symmetry: Symmetry, Seed(seed): Seed, clues: usize) -> Generated {
    // One seed must not give each level the same solution.
    let mut random = Random::new(seed ^ (3 * level as u64 + symmetry as u64) << 56);
    let can_spare = |_: &Board, puzzle: &Board| match level {
        Level::Easy => is_of_level(puzzle, level),
        _ => count_solutions(puzzle, 2) == 1,
    };
    // Givens go back in wherever they leave the level as it is.
    let can_add = |before: &Board, more: &Board| {
        before.filled().len() < clues
            && more != before
            && !more.is_complete()
            && is_of_level(more, level)
    };
    loop {
        let mut solution = Board::EMPTY;
        fill(&mut solution, 0, &mut [0; 27], &mut random);
        let puzzle = copy_pairs(solution, &Board::EMPTY, symmetry, &mut random, &can_spare);
        if !is_of_level(&puzzle, level) {
            continue;
        }
        let puzzle = copy_pairs(puzzle, &solution, symmetry, &mut random, &can_add);
        if puzzle.filled().len() >= clues {
            return Generated { puzzle, solution, rating: rate_unique(&puzzle) };
        }
    }
}
