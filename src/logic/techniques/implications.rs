//! What follows from assuming one candidate, with the reason for each consequence.

use crate::logic::grid::Grid;
use crate::logic::sets::{Cells, PEERS, first, members, units_of};
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub struct Rules {
    pub one_digit: bool,
    /// Whether a consequence may rest on several earlier ones at once.
    pub dynamic: bool,
}

/// A candidate is forced as the last of a unit (0 to 26), or else for one of these reasons.
const LAST_IN_CELL: u8 = 27;
const ASSUMED: u8 = 28;

pub struct Implications {
    /// Cell, digit and reason, in the order found.
    forced: Vec<(u8, u8, u8)>,
    on: [Cells; 9],
    pub off: [Cells; 9],
    /// For a candidate that is off, the place in `forced` of its cause.
    cause: [[u8; 81]; 9],
    /// A candidate that is both on and off.
    pub clash: Option<(usize, usize)>,
}

/// The part of the implications that one conclusion needs.
#[derive(Default)]
pub struct Proof {
    pub forced: Vec<(usize, usize)>,
    /// Its number of statements.
    pub length: usize,
}

impl Implications {
    pub fn new(grid: &Grid, (cell, digit): (usize, usize), rules: Rules) -> Self {
        let mut all =
            Self { forced: Vec::new(), on: [0; 9], off: [0; 9], cause: [[0; 81]; 9], clash: None };
        all.force(cell, digit, ASSUMED);
        let (mut next, mut marks) = (0, grid.marks);
        while all.clash.is_none() && next < all.forced.len().min(u8::MAX.into()) {
            let (cell, digit) = (all.forced[next].0.into(), usize::from(all.forced[next].1));
            let others = if rules.one_digit { 0 } else { grid.marks[cell] & !(1 << digit) };
            let peers = members(grid.spots[digit] & PEERS[cell]).map(|peer| (peer, digit));
            for (cell, digit) in peers.chain(members(others).map(|other| (cell, other))) {
                if all.off[digit] >> cell & 1 == 1 {
                    continue;
                }
                all.off[digit] |= 1 << cell;
                all.cause[digit][cell] = next as u8;
                marks[cell] &= !(1 << digit);
                all.look_for_clash(cell, digit);
                let (digits, gone) = match rules.dynamic {
                    true => (marks[cell], all.off[digit]),
                    false => (grid.marks[cell] & !(1 << digit), 1 << cell),
                };
                if !rules.one_digit && digits.is_power_of_two() {
                    all.force(cell, first(digits), LAST_IN_CELL);
                }
                for unit in units_of(cell) {
                    let left = grid.places(unit, digit) & !gone;
                    if left.is_power_of_two() {
                        all.force(first(left), digit, unit as u8);
                    }
                }
            }
            next += 1;
        }
        all
    }

    fn look_for_clash(&mut self, cell: usize, digit: usize) {
        if (self.on[digit] & self.off[digit]) >> cell & 1 == 1 {
            self.clash.get_or_insert((cell, digit));
        }
    }

    fn force(&mut self, cell: usize, digit: usize, reason: u8) {
        if self.on[digit] >> cell & 1 == 0 {
            self.on[digit] |= 1 << cell;
            self.forced.push((cell as u8, digit as u8, reason));
            self.look_for_clash(cell, digit);
        }
    }

    /// Why the candidate is off, and for the clash why it is on as well.
    pub fn proof(&self, grid: &Grid, (cell, digit): (usize, usize)) -> Proof {
        let mut needed = [0; 9];
        let mut proof = Proof::default();
        let mut used = [0; 9];
        let mut need = |needed: &mut [Cells; 9], cell: usize, digit: usize| {
            used[digit] |= 1 << cell;
            let (cause, its_digit, _) = self.forced[usize::from(self.cause[digit][cell])];
            needed[usize::from(its_digit)] |= 1 << cause;
        };
        need(&mut needed, cell, digit);
        if self.clash == Some((cell, digit)) {
            needed[digit] |= 1 << cell;
        }
        for &(cell, digit, reason) in self.forced.iter().rev() {
            let (cell, digit) = (usize::from(cell), usize::from(digit));
            if needed[digit] >> cell & 1 == 0 {
                continue;
            }
            proof.forced.push((cell, digit));
            match reason {
                ASSUMED => {}
                LAST_IN_CELL => members(grid.marks[cell] & !(1 << digit))
                    .for_each(|other| need(&mut needed, cell, other)),
                unit => members(grid.places(unit.into(), digit) & !(1 << cell))
                    .for_each(|other| need(&mut needed, other, digit)),
            }
        }
        proof.forced.reverse();
        proof.length = proof.forced.len()
            + used.iter().map(|cells: &Cells| cells.count_ones() as usize).sum::<usize>();
        proof
    }
}
