//! Constraints that follow from the others, and that narrow where those cannot.

use crate::variant::{
    constraint::{Constraint, Logic, Sum},
    layout::Layout,
};
use alloc::{vec, vec::Vec};

/// A sum of more cells seldom narrows any: for each way of choosing the pieces to take away.
const LONGEST_SUMS: [usize; 3] = [8, 8, 6];
/// Likewise for the cells that stick out of a band.
const MOST_LEFTOVERS: usize = 24;

/// Enough for a 25×25 killer. It keeps the set-up short whatever the puzzle.
const MOST_PIECES: usize = 320;

/// Cells, and what they add up to.
type Piece<'a> = (&'a [usize], i32);

fn bands(layout: Layout) -> Vec<Vec<usize>> {
    layout.bands().into_iter().map(|band| band.cells).collect()
}

/// A sum of cells, with a weight for every cell of the board.
#[derive(Clone, PartialEq)]
struct Equation(Vec<i8>, i32);

impl Equation {
    fn of(area: &[usize], total: i32, layout: Layout) -> Self {
        let mut weights = vec![0; layout.count()];
        area.iter().for_each(|&cell| weights[cell] = 1);
        Self(weights, total)
    }

    /// Takes away each piece for which `is_taken` holds, by its cells within and its length. False if none is.
    fn subtract(&mut self, pieces: &[Piece], is_taken: fn(usize, usize) -> bool) -> bool {
        let mut has_taken = false;
        for &(cells, total) in pieces {
            let within = cells.iter().filter(|&&cell| self.0[cell] > 0).count();
            if is_taken(within, cells.len()) && cells.iter().all(|&cell| self.0[cell] >= 0) {
                cells.iter().for_each(|&cell| self.0[cell] -= 1);
                (self.1, has_taken) = (self.1 - total, true);
            }
        }
        has_taken
    }

    fn cells(&self, weight: i8) -> Vec<usize> {
        (0..self.0.len()).filter(|&cell| self.0[cell] == weight).collect()
    }
}

const WHOLLY: fn(usize, usize) -> bool = |within, length| within == length;
const MOSTLY: fn(usize, usize) -> bool = |within, length| 2 * within > length;
const PARTLY: fn(usize, usize) -> bool = |within, _| within > 0;

/// The 45 rule: houses have a known sum, so the cells that the cages leave over in them have one too.
pub fn sums(layout: Layout, houses: &[Vec<usize>], constraints: &[Constraint]) -> Vec<Constraint> {
    let mut pieces = Vec::new();
    for Constraint { cells, logic } in constraints {
        if let Logic::Sum(sum) = logic
            && let Some(total) = sum.plain_total()
        {
            pieces.push((&cells[..], total));
        }
    }
    if pieces.is_empty() {
        return Vec::new();
    }
    let (mut areas, others) = (bands(layout), &houses[2 * layout.0..]);
    for (place, house) in others.iter().enumerate() {
        areas.push(house.clone());
        let touches = |other: &Vec<usize>| {
            house
                .iter()
                .any(|&cell| other.contains(&(cell + 1)) || other.contains(&(cell + layout.0)))
        };
        for other in others[place + 1..].iter().take(layout.0).filter(|other| touches(other)) {
            areas.extend(
                house
                    .iter()
                    .all(|cell| !other.contains(cell))
                    .then(|| [&house[..], other].concat()),
            );
        }
    }
    let (mut known, mut found) = (Vec::new(), Vec::new());
    // A piece has a known sum as a house does, and other pieces may lie within it.
    let with_total = areas.iter().map(|area| (&area[..], (area.len() * (layout.0 + 1) / 2) as i32));
    let long_pieces = pieces.iter().copied().filter(|(cells, _)| cells.len() > 3);
    for (area, total) in with_total.chain(long_pieces.take(MOST_PIECES)) {
        let pieces: Vec<_> = pieces
            .iter()
            .copied()
            .filter(|(cells, _)| !core::ptr::eq(*cells, area))
            .take(MOST_PIECES)
            .collect();
        for (way, is_taken) in [WHOLLY, MOSTLY, PARTLY].into_iter().enumerate() {
            let mut equation = Equation::of(area, total, layout);
            let longest =
                if way == 0 && area.len() == layout.0 { layout.0 } else { LONGEST_SUMS[way] };
            if !equation.subtract(&pieces, is_taken)
                || equation.0.iter().filter(|&&weight| weight != 0).count() > longest
            {
                continue;
            }
            if equation.0.iter().find(|&&weight| weight != 0) == Some(&-1) {
                equation = Equation(equation.0.iter().map(|weight| -weight).collect(), -equation.1);
            }
            if !known.contains(&equation) {
                let cells = [equation.cells(1), equation.cells(-1)].concat();
                let weights: Vec<_> = cells.iter().map(|&cell| equation.0[cell].into()).collect();
                found.push(Constraint { cells, logic: Logic::Sum(Sum::new(&weights, equation.1)) });
                known.push(equation);
            }
        }
    }
    found
}

/// The law of leftovers: where as many regions as lines nearly cover those lines, the cells that they
/// leave bare hold the same digits as the cells that stick out.
pub fn leftovers(layout: Layout, regions: &[Vec<usize>]) -> Vec<Constraint> {
    let pieces: Vec<Piece> = regions.iter().map(|cells| (&cells[..], 0)).collect();
    let mut found: Vec<Constraint> = Vec::new();
    for band in bands(layout) {
        let (mut equation, mut left) = (Equation::of(&band, 0, layout), pieces.clone());
        for _ in 0..(band.len() / layout.0).min(pieces.len()) {
            let within =
                |place: &usize| left[*place].0.iter().filter(|&&cell| equation.0[cell] > 0).count();
            let best = (0..left.len()).max_by_key(within).unwrap_or(0);
            equation.subtract(&[left.swap_remove(best)], |_, _| true);
        }
        let (bare, out) = (equation.cells(1), equation.cells(-1));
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
