//! So many cells of a unit, and as many digits, that belong to each other.

use super::{Found, Grid, Step, Technique};
use crate::logic::sets::{Cells, UNITS, choose, first, size};

/// The cells hold only these digits, which so leave the rest of the unit.
pub fn naked(grid: &Grid, found: &mut Found, count: usize) {
    let (technique, score) =
        [(Technique::NakedPair, 30), (Technique::NakedTriple, 36), (Technique::NakedQuad, 50)]
            [count - 2];
    for (unit, &all) in UNITS.iter().enumerate() {
        grid.choose_cells(all, count, count, &mut |cells, digits| {
            let step = Step::new(technique, score, cells, digits, 1 << unit);
            found.remove(step, digits, all & !cells);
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
    let (technique, score) =
        [(Technique::HiddenPair, 34), (Technique::HiddenTriple, 40), (Technique::HiddenQuad, 54)]
            [count - 2];
    each_hidden(grid, count, |unit, cells, digits| {
        found.remove(Step::new(technique, score, cells, digits, 1 << unit), !digits, cells);
    });
}

/// A hidden subset that leaves another digit one place in its unit.
pub fn direct(grid: &Grid, found: &mut Found, count: usize) {
    let (technique, score) =
        [(Technique::DirectHiddenPair, 20), (Technique::DirectHiddenTriple, 25)][count - 2];
    each_hidden(grid, count, |unit, cells, digits| {
        for digit in 0..9 {
            let left = grid.places(unit, digit) & !cells;
            if left.is_power_of_two() {
                let step = Step::new(technique, score, cells, digits, 1 << unit);
                found.remove(
                    Step { places: Some((first(left), digit)), ..step },
                    1 << digit,
                    cells,
                );
            }
        }
    });
}
