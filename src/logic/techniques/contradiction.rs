//! The last resort: assume a candidate, and reason on until the board breaks.

use super::{Found, Grid, Step, Technique};
use crate::logic::sets::{Cells, PEERS, UNITS, first, members, seeing, set_of, size};
use alloc::{vec, vec::Vec};

pub const PLAIN: u8 = 95;
/// The top of the scale.
pub const NESTED: u8 = 110;

/// A placed digit keeps its own spot here, so that a unit without a spot is always broken.
#[derive(Clone, Copy)]
struct Trial {
    spots: [Cells; 9],
    empty: Cells,
    /// For each digit, the units that lacked it when the trial began.
    open: [u32; 9],
}

impl Trial {
    fn new(grid: &Grid) -> Self {
        let open = core::array::from_fn(|digit| {
            set_of((0..27).filter(|&unit| grid.places(unit, digit) != 0)) as u32
        });
        Self { spots: grid.spots, empty: grid.empty, open }
    }

    fn place(&mut self, cell: usize, digit: usize) {
        self.spots.iter_mut().for_each(|spots| *spots &= !(1 << cell));
        self.spots[digit] = self.spots[digit] & !PEERS[cell] | 1 << cell;
        self.empty &= !(1 << cell);
    }

    /// Follows singles and intersections. Returns whether the board breaks.
    fn breaks(&mut self, forced: &mut dyn FnMut(usize, usize)) -> bool {
        let mut looked_at = [0; 9];
        while looked_at != self.spots {
            let (once, twice) = self
                .spots
                .iter()
                .fold((0, 0), |(once, twice), spots| (once | spots, twice | once & spots));
            if self.empty & !once != 0 {
                return true;
            }
            for (digit, looked_at) in looked_at.iter_mut().enumerate() {
                let mut singles = self.spots[digit] & !twice;
                if *looked_at != self.spots[digit] {
                    *looked_at = self.spots[digit];
                    for unit in members(self.open[digit]) {
                        let places = *looked_at & UNITS[unit];
                        match size(places) {
                            0 => return true,
                            1 => singles |= places,
                            2 | 3 => self.spots[digit] &= !seeing(places),
                            _ => {}
                        }
                    }
                }
                while singles & self.empty & self.spots[digit] != 0 {
                    let cell = first(singles & self.empty & self.spots[digit]);
                    self.place(cell, digit);
                    forced(cell, digit);
                }
            }
        }
        false
    }

    /// Whether the candidate breaks the board, with so many levels of assumptions within this one.
    fn refutes(
        mut self,
        cell: usize,
        digit: usize,
        depth: usize,
        forced: &mut dyn FnMut(usize, usize),
    ) -> bool {
        self.place(cell, digit);
        forced(cell, digit);
        loop {
            if self.breaks(forced) {
                return true;
            }
            let before = self.spots;
            for digit in (0..9).filter(|_| depth > 0) {
                for cell in members(self.spots[digit] & self.empty) {
                    if self.spots[digit] >> cell & self.empty >> cell & 1 == 1
                        && self.refutes(cell, digit, depth - 1, &mut |_, _| {})
                    {
                        self.spots[digit] &= !(1 << cell);
                        if self.breaks(forced) {
                            return true;
                        }
                    }
                }
            }
            if before == self.spots {
                return false;
            }
        }
    }
}

/// Tries the cells with the fewest digits first, as they are the nearest to being filled.
fn find(grid: &Grid, found: &mut Found, depth: usize) {
    let (technique, score) = match depth {
        0 => (Technique::Contradiction, PLAIN),
        _ => (Technique::NestedContradiction, NESTED),
    };
    let trial = Trial::new(grid);
    for cell in (2..=9)
        .flat_map(|count| members(grid.empty).filter(move |&cell| size(grid.marks[cell]) == count))
    {
        for digit in members(grid.marks[cell]) {
            let mut forced = Vec::new();
            if trial.refutes(cell, digit, depth, &mut |cell, digit| forced.push((cell, digit))) {
                let step = Step::new(technique, score, 1 << cell, 1 << digit, 0);
                found.remove(Step { cases: vec![forced], ..step }, 1 << digit, 1 << cell);
                if depth > 0 {
                    return;
                }
            }
        }
    }
}

pub fn plain(grid: &Grid, found: &mut Found) {
    find(grid, found, 0);
}

/// Enough levels refute any false candidate.
pub fn nested(grid: &Grid, found: &mut Found) {
    for depth in 1..=size(grid.empty) {
        if found.is_empty() {
            find(grid, found, depth);
        }
    }
}
