//! Rectangles and loops of cells that, with only two digits, could swap them for a second solution.

use super::{Found, Grid, Step, Technique};
use crate::logic::sets::{Cells, UNITS, first, members, seeing, size, units_around, units_of};
use alloc::vec;

const LONGEST: usize = 14;

struct Search<'a, 'grid> {
    grid: &'a Grid,
    found: &'a mut Found<'grid>,
    pair: u16,
    start: usize,
    /// The cells that can hold both digits, and those that can hold nothing else.
    both: Cells,
    bare: Cells,
}

impl Search<'_, '_> {
    fn extras(&self, cells: Cells) -> u16 {
        members(cells).fold(0, |digits, cell| digits | self.grid.marks[cell]) & !self.pair
    }

    /// `sides` are the units with a cell of either parity. They match once the loop is closed.
    fn walk(&mut self, cell: usize, cells: Cells, mut sides: [u32; 2]) {
        let units = units_of(cell).iter().fold(0, |units, unit| units | 1 << unit);
        let (parity, cells) = (size(cells) % 2, cells | 1 << cell);
        let roof = cells & !self.bare;
        if sides[parity] & units != 0 || (size(roof) > 2 && size(self.extras(roof)) > 1) {
            return;
        }
        sides[parity] |= units;
        if sides[0] == sides[1] {
            return self.conclude(cells, roof);
        }
        if size(cells) < LONGEST {
            let open = members(units & !sides[1 - parity]).fold(0, |open, unit| open | UNITS[unit]);
            // A loop is walked from its first bare cell only.
            let earlier = self.bare & ((1 << self.start) - 1);
            for next in members(open & self.both & !cells & !earlier) {
                self.walk(next, cells, sides);
            }
        }
    }

    /// Some cell of the roof has to take one of its extra digits.
    fn conclude(&mut self, cells: Cells, roof: Cells) {
        let (grid, pair, extras) = (self.grid, self.pair, self.extras(roof));
        let technique =
            if size(cells) == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let score = [45, 46, 47, 50][(size(cells) / 2 - 2).min(3)];
        let mut remove = |harder: usize, more: Cells, units: u32, digits: u16, targets: Cells| {
            let step = Step::new(technique, score + harder as u8, cells | more, pair, units);
            let groups = vec![cells & !roof, roof, more];
            self.found.remove(Step { groups, ..step }, digits, targets);
        };
        match size(roof) {
            0 => {}
            1 => remove(0, 0, 0, pair, roof),
            _ if size(extras) == 1 => remove(0, 0, 0, extras, seeing(roof)),
            _ => {}
        }
        if size(roof) != 2 {
            return;
        }
        for unit in units_around(roof) {
            for digit in members(pair).filter(|&digit| grid.places(unit, digit) == roof) {
                remove(0, 0, 1 << unit, pair & !(1 << digit), roof);
            }
            // The roof acts as one cell of its extra digits, in a naked subset.
            let rest = UNITS[unit] & grid.empty & !roof;
            for count in size(extras).max(2) - 1..size(rest) {
                // A large one is seen as the hidden subset that it leaves.
                let harder = count.min(size(rest) - count);
                grid.choose_cells(rest, count, count + 1, &mut |others, digits| {
                    let digits = digits | extras;
                    if size(digits) == count + 1 {
                        remove(harder, others, 1 << unit, digits, rest & !others);
                    }
                });
            }
        }
    }
}

pub fn find(grid: &Grid, found: &mut Found) {
    let pairs = grid.pairs();
    for start in members(pairs) {
        let pair = grid.marks[start];
        let both = grid.spots[first(pair)] & grid.spots[first(pair & (pair - 1))];
        Search { grid, found, pair, start, both, bare: both & pairs }.walk(start, 0, [0; 2]);
    }
}
