//! A digit whose places in so many rows lie in as many columns, or the other way round.

use crate::logic::grid::Grid;
use crate::logic::sets::{UNITS, choose, members, units_of};
use crate::logic::step::{Found, Step};

pub fn find(grid: &Grid, found: &mut Found, count: usize) {
    let (name, score) = [("x-wing", 32), ("swordfish", 38), ("jellyfish", 52)][count - 2];
    let cells_of = |units: u128| members(units).fold(0, |cells, unit| cells | UNITS[unit]);
    for (digit, kind) in (0..9).flat_map(|digit| [(digit, 0), (digit, 1)]) {
        let crossings: [u128; 9] = core::array::from_fn(|line| {
            members(grid.places(9 * kind + line, digit))
                .fold(0, |set, cell| set | 1 << units_of(cell)[1 - kind])
        });
        choose(&crossings, count, count, &mut |lines, crossed| {
            let units = u32::from(lines) << (9 * kind);
            let cells = cells_of(units.into()) & grid.spots[digit];
            found.remove(
                Step::new(name, score, cells, 1 << digit, units),
                grid.candidates(1 << digit, cells_of(crossed) & !cells),
            );
        });
    }
}
