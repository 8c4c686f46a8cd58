//! A digit whose places in so many rows lie in as many columns, or the other way round.

use super::{Found, Grid, Step, Technique};
use crate::logic::sets::{cells_of, choose, members, units_of};

pub fn find(grid: &Grid, found: &mut Found, count: usize) {
    let (technique, score) =
        [(Technique::XWing, 32), (Technique::Swordfish, 38), (Technique::Jellyfish, 52)][count - 2];
    for (digit, kind) in (0..9).flat_map(|digit| [(digit, 0), (digit, 1)]) {
        let crossings: [u128; 9] = core::array::from_fn(|line| {
            members(grid.places(9 * kind + line, digit))
                .fold(0, |set, cell| set | 1 << units_of(cell)[1 - kind])
        });
        choose(&crossings, count, count, &mut |lines, crossed| {
            let units = u32::from(lines) << (9 * kind);
            let cells = cells_of(units) & grid.spots[digit];
            let step = Step::new(technique, score, cells, 1 << digit, units);
            found.remove(step, 1 << digit, cells_of(crossed) & !cells);
        });
    }
}
