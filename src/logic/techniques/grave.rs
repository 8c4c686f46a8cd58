//! The bivalue universal grave: two digits in each cell and two places for each digit never make
//! exactly one solution, so one of the candidates beyond that pattern is true.

use super::{Found, Grid, Step, Technique};
use crate::logic::sets::{PEERS, UNITS, members, size, units_of};

/// The digits of a cell that have more than two places in each of its units.
pub fn extra_digits(grid: &Grid, cell: usize) -> impl Iterator<Item = usize> + Clone {
    let is_extra =
        move |&digit: &usize| units_of(cell).iter().all(|&unit| size(grid.places(unit, digit)) > 2);
    members(grid.marks[cell]).filter(is_extra)
}

pub fn find(grid: &Grid, found: &mut Found) {
    let crowded = grid.empty & !grid.pairs();
    let (mut rest, mut removes, mut extras) = (grid.spots, grid.spots, 0);
    for cell in members(crowded) {
        let digits = extra_digits(grid, cell);
        if digits.clone().count() + 2 != size(grid.marks[cell]) {
            return;
        }
        for digit in digits {
            rest[digit] &= !(1 << cell);
            extras |= 1 << digit;
            for (other, cells) in removes.iter_mut().enumerate() {
                *cells &= if other == digit { PEERS[cell] } else { 1 << cell };
            }
        }
    }
    if crowded != 0
        && rest.iter().all(|spots| UNITS.iter().all(|unit| matches!(size(spots & unit), 0 | 2)))
    {
        let score = if size(crowded) == 1 { 56 } else { 57 };
        found.remove_each(Step::new(Technique::Bug, score, crowded, extras, 0), removes);
    }
}
