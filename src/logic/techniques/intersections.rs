//! A digit whose places in one unit all lie in another, and so leaves the rest of that other.

use super::{Found, Grid, Step, Technique};
use crate::logic::sets::{Cells, FIRST_BOX, UNITS, first, size, units_around};

fn each(grid: &Grid, mut visit: impl FnMut(usize, usize, Cells, Cells)) {
    for (unit, digit) in (0..27).flat_map(|unit| (0..9).map(move |digit| (unit, digit))) {
        let places = grid.places(unit, digit);
        if matches!(size(places), 2 | 3) {
            for other in units_around(places) {
                let rest = grid.places(other, digit) & !places;
                if rest != 0 {
                    visit(unit, digit, places, rest);
                }
            }
        }
    }
}

pub fn indirect(grid: &Grid, found: &mut Found) {
    each(grid, |unit, digit, places, rest| {
        let (technique, score) =
            if unit >= FIRST_BOX { (Technique::Pointing, 26) } else { (Technique::Claiming, 28) };
        let step = Step::new(technique, score, places, 1 << digit, 1 << unit);
        found.remove(step, 1 << digit, rest);
    });
}

/// The same, where it leaves the digit one place in another unit of the first one's kind.
pub fn direct(grid: &Grid, found: &mut Found) {
    each(grid, |unit, digit, places, rest| {
        let (technique, score) = match unit {
            FIRST_BOX.. => (Technique::DirectPointing, 17),
            _ => (Technique::DirectClaiming, 19),
        };
        for (next, cells) in UNITS.iter().enumerate().skip(unit / 9 * 9).take(9) {
            let left = grid.places(next, digit) & !rest;
            if rest & cells != 0 && left.is_power_of_two() {
                let step = Step::new(technique, score, places, 1 << digit, 1 << unit | 1 << next);
                let places = Some((first(left), digit));
                found.remove(Step { places, ..step }, 1 << digit, rest & cells);
            }
        }
    });
}
