//! Constraints that follow from the others, and that narrow where those cannot.

use crate::variant::{
    constraint::{Constraint, Logic, Sum},
    layout::Layout,
};
use alloc::{vec, vec::Vec};

/// A sum of more cells seldom narrows any.
const LONGEST_SUM: usize = 8;
/// Likewise for the cells that stick out of a band.
const MOST_LEFTOVERS: usize = 24;

/// Enough for a 25×25 killer. It keeps the set-up short whatever the puzzle.
const MOST_PIECES: usize = 320;

/// Cells that add up to a total, and to as much again as some other cells do.
struct Piece {
    cells: Vec<usize>,
    others: Vec<usize>,
    total: i32,
}

fn bands(layout: Layout) -> Vec<Vec<usize>> {
    layout.bands().into_iter().map(|band| band.cells).collect()
}

/// A sum of cells, with a weight for every cell of the board.
struct Equation(Vec<i32>, i32);

impl Equation {
    fn of(area: &[usize], total: i32, layout: Layout) -> Self {
        let mut weights = vec![0; layout.count()];
        area.iter().for_each(|&cell| weights[cell] = 1);
        Self(weights, total)
    }

    /// Takes away each piece that lies mostly within it. False if none does.
    fn subtract(&mut self, pieces: &[Piece]) -> bool {
        let mut has_taken = false;
        for Piece { cells, others, total } in pieces {
            let within = cells.iter().filter(|&&cell| self.0[cell] > 0).count();
            if 2 * within > cells.len() && cells.iter().all(|&cell| self.0[cell] >= 0) {
                cells.iter().for_each(|&cell| self.0[cell] -= 1);
                others.iter().for_each(|&cell| self.0[cell] += 1);
                (self.1, has_taken) = (self.1 - total, true);
            }
        }
        has_taken
    }

    fn cells(&self, is_wanted: impl Fn(i32) -> bool) -> Vec<usize> {
        (0..self.0.len()).filter(|&cell| is_wanted(self.0[cell])).collect()
    }
}

/// Each sum whose cells all count once. One with two sides gives a piece for the longer, or for both.
fn pieces(constraints: &[Constraint]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for Constraint { cells, logic } in constraints {
        let Logic::Sum(sum) = logic else { continue };
        for sign in [1, -1] {
            let (side, others) = (sum.weighing(sign, cells), sum.weighing(-sign, cells));
            if side.len() + others.len() == cells.len() && side.len() >= others.len() {
                pieces.push(Piece { cells: side, others, total: sign * sum.total });
            }
        }
        if pieces.len() >= MOST_PIECES {
            break;
        }
    }
    pieces
}

/// The 45 rule: houses have a known sum, so the cells that the cages leave over in them have one too.
/// Likewise an arrow's bulb can stand in for its shaft, and one side of any equal sums for the other.
pub fn sums(layout: Layout, houses: &[Vec<usize>], constraints: &[Constraint]) -> Vec<Constraint> {
    let pieces = pieces(constraints);
    if pieces.is_empty() {
        return Vec::new();
    }
    let (mut known, mut found) = (Vec::new(), Vec::new());
    for area in bands(layout).iter().chain(&houses[2 * layout.0..]) {
        let mut equation = Equation::of(area, (area.len() * (layout.0 + 1) / 2) as i32, layout);
        if !equation.subtract(&pieces)
            || equation.0.iter().filter(|&&weight| weight != 0).count() > LONGEST_SUM
        {
            continue;
        }
        let cells = equation.cells(|weight| weight != 0);
        // The rest of the board may give the same sum with its signs turned.
        let sign = cells.first().map_or(1, |&cell| equation.0[cell].signum());
        let weights: Vec<_> = cells.iter().map(|&cell| sign * equation.0[cell]).collect();
        let key = (cells.clone(), weights, sign * equation.1);
        if !known.contains(&key) {
            found.push(Constraint { cells, logic: Logic::Sum(Sum::new(&key.1, key.2)) });
            known.push(key);
        }
    }
    found
}

/// The law of leftovers: where as many regions as lines nearly cover those lines, the cells that they
/// leave bare hold the same digits as the cells that stick out.
pub fn leftovers(layout: Layout, regions: &[Vec<usize>]) -> Vec<Constraint> {
    let mut found: Vec<Constraint> = Vec::new();
    for band in bands(layout) {
        let (mut equation, mut left) =
            (Equation::of(&band, 0, layout), regions.iter().collect::<Vec<_>>());
        for _ in 0..(band.len() / layout.0).min(regions.len()) {
            let within =
                |place: &usize| left[*place].iter().filter(|&&cell| equation.0[cell] > 0).count();
            let best = (0..left.len()).max_by_key(within).unwrap_or(0);
            left.swap_remove(best).iter().for_each(|&cell| equation.0[cell] -= 1);
        }
        let (bare, out) =
            (equation.cells(|weight| weight > 0), equation.cells(|weight| weight < 0));
        let cells = if bare < out { [&bare[..], &out] } else { [&out[..], &bare] }.concat();
        if bare.len() == out.len()
            && (1..=MOST_LEFTOVERS).contains(&cells.len())
            && found.iter().all(|other| other.cells != cells)
        {
            found.push(Constraint { cells, logic: Logic::SameDigits });
        }
    }
    found
}

/// The band of windows that a row or a column runs through. Those between the windows count as the last.
pub fn window_band(line: usize, side: usize) -> usize {
    if line.is_multiple_of(side + 1) { side - 1 } else { line / (side + 1) }
}

/// The rows between a windoku's windows, and the columns, make houses of what the windows leave.
pub fn hidden_windows(layout: Layout) -> Vec<Vec<usize>> {
    let side = layout.0.isqrt();
    let class = |line: usize| window_band(line, side);
    let mut houses = vec![Vec::new(); layout.0];
    (0..layout.count())
        .for_each(|cell| houses[class(cell / layout.0) * side + class(cell % layout.0)].push(cell));
    houses
}
