//! So many cells of a unit, and as many digits, that belong to each other.

use crate::logic::grid::Grid;
use crate::logic::sets::{Cells, UNITS, choose, first, size};
use crate::logic::step::{Found, Step};

/// The cells hold only these digits, which so leave the rest of the unit.
pub fn naked(grid: &Grid, found: &mut Found, count: usize) {
    let (name, score) = [("naked-pair", 30), ("naked-triple", 36), ("naked-quad", 50)][count - 2];
    for (unit, &all) in UNITS.iter().enumerate() {
        grid.choose_cells(all, count, count, &mut |cells, digits| {
            found.remove(
                Step::new(name, score, cells, digits, 1 << unit),
                grid.candidates(digits, all & !cells),
            );
        });
    }
}

fn each_hidden(grid: &Grid, count: usize, mut visit: impl FnMut(usize, Cells, u16)) {
    for unit in (0..27).filter(|&unit| size(grid.empty & UNITS[unit]) > count) {
        let places: [Cells; 9] = core::array::from_fn(|digit| grid.places(unit, digit));
        choose(&places, count, count, &mut |digits, cells| visit(unit, cells, digits));
    }
}

/// The digits fit only these cells, which so hold no other.
pub fn hidden(grid: &Grid, found: &mut Found, count: usize) {
    let (name, score) =
        [("hidden-pair", 34), ("hidden-triple", 40), ("hidden-quad", 54)][count - 2];
    each_hidden(grid, count, |unit, cells, digits| {
        found.remove(
            Step::new(name, score, cells, digits, 1 << unit),
            grid.candidates(!digits, cells),
        );
    });
}

/// A hidden subset that leaves another digit one place in its unit.
pub fn direct(grid: &Grid, found: &mut Found, count: usize) {
    let (name, score) = [("direct-hidden-pair", 20), ("direct-hidden-triple", 25)][count - 2];
    each_hidden(grid, count, |unit, cells, digits| {
        for digit in 0..9 {
            let left = grid.places(unit, digit) & !cells;
            if left.is_power_of_two() {
                let step = Step::new(name, score, cells, digits, 1 << unit);
                found.remove(
                    Step { places: Some((first(left), digit)), ..step },
                    grid.candidates(1 << digit, cells),
                );
            }
        }
    });
}
