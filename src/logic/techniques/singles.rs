//! A digit with one place in a unit, or a cell with one digit.

use super::{Found, Grid, Step, Technique};
use crate::logic::sets::{FIRST_BOX, UNITS, first, members};

fn hidden(grid: &Grid, found: &mut Found, unit: usize, score: u8) {
    let empty = grid.empty & UNITS[unit];
    for digit in 0..9 {
        let places = grid.places(unit, digit);
        if places.is_power_of_two() {
            let score = if places == empty { 10 } else { score };
            let step = Step::new(Technique::HiddenSingle, score, places, 1 << digit, 1 << unit);
            found.add(Step { places: Some((first(places), digit)), ..step });
        }
    }
}

/// With the last empty cell of any unit.
pub fn hidden_in_box(grid: &Grid, found: &mut Found) {
    for (unit, cells) in UNITS.iter().enumerate() {
        let empty = grid.empty & cells;
        if empty.is_power_of_two() || (unit >= FIRST_BOX && empty != 0) {
            hidden(grid, found, unit, 12);
        }
    }
}

pub fn hidden_in_line(grid: &Grid, found: &mut Found) {
    (0..FIRST_BOX).for_each(|unit| hidden(grid, found, unit, 15));
}

pub fn naked(grid: &Grid, found: &mut Found) {
    for cell in members(grid.empty).filter(|&cell| grid.marks[cell].is_power_of_two()) {
        let step = Step::new(Technique::NakedSingle, 23, 1 << cell, grid.marks[cell], 0);
        found.add(Step { places: Some((cell, first(grid.marks[cell]))), ..step });
    }
}
