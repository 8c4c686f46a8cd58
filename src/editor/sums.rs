//! What the cages say of the selected cells.

use crate::variant::{
    Kind, Puzzle,
    cages::{board_of, combinations_in, groups_of, houses_of, known_sums},
    deduce::area::{Bits, Wide},
};
use alloc::{vec, vec::Vec};

/// A longer list helps nobody.
const MOST_COMBINATIONS: usize = 12;
/// A weight that is smaller is a rounding error.
const NEGLIGIBLE: f64 = 1e-6;

/// The weight of each cell that is empty, and last what those cells add up to.
type Equation = Vec<f64>;

/// What the cage with a sum that has all these cells can still hold, if that is little.
pub fn combinations(puzzle: &Puzzle, digits: &[u8], cells: &[usize]) -> Option<Vec<Vec<u8>>> {
    let mut cages =
        puzzle.rules().iter().filter(|rule| rule.kind == Kind::Cage && rule.value.is_some());
    let cage = cages.find(|cage| cells.iter().all(|cell| cage.cells.contains(cell)))?;
    let groups = groups_of(puzzle);
    let houses = houses_of(&groups, puzzle.size());
    let board = board_of(puzzle, &groups, &houses, digits);
    combinations_in(&board.sets_of(&cage.cells), cage.value, MOST_COMBINATIONS)
}

/// Takes multiples of the known equations away, so that none of their leading cells is left.
fn reduce(mut equation: Equation, known: &[(usize, Equation)]) -> Equation {
    for (leader, other) in known {
        let factor = equation[*leader] / other[*leader];
        if factor.abs() > NEGLIGIBLE {
            equation.iter_mut().zip(other).for_each(|(weight, other)| *weight -= factor * other);
        }
    }
    equation
}

/// The sum of some cells, if adding and subtracting whole cages, houses and written digits gives it.
pub fn fixed_sum(puzzle: &Puzzle, digits: &[u8], cells: &[usize]) -> Option<usize> {
    let (size, count) = (puzzle.size(), digits.len());
    let equation = |area: Wide, total: usize| {
        let mut weights = vec![0.0; count + 1];
        area.cells().filter(|&cell| digits[cell] == 0).for_each(|cell| weights[cell] = 1.0);
        weights[count] =
            total as f64 - area.cells().map(|cell| f64::from(digits[cell])).sum::<f64>();
        weights
    };
    let leader = |equation: &Equation| equation.iter().position(|weight| weight.abs() > NEGLIGIBLE);
    let houses =
        houses_of(&groups_of(puzzle), size).into_iter().map(|house| (house, size * (size + 1) / 2));
    let mut known = Vec::new();
    for (area, total) in
        known_sums(puzzle).map(|(_, cells, total)| (Wide::of(cells), total)).chain(houses)
    {
        let rest = reduce(equation(area, total), &known);
        match leader(&rest) {
            // The sums contradict each other, or the entries.
            Some(cell) if cell == count => return None,
            cell => known.extend(cell.map(|cell| (cell, rest))),
        }
    }
    let rest = reduce(equation(Wide::of(cells), 0), &known);
    (leader(&rest) == Some(count) && rest[count] < 0.0).then(|| (0.5 - rest[count]) as usize)
}
