//! Different digits, exactly: a cell keeps a digit only if all the others can then have one each.
//!
//! ```text
//! give each cell a digit of its own, moving earlier cells along where that makes room
//! a digit leads to another if its cell could move there
//! a cell may take a digit that leads to a free one, or back to the one that it gives up
//! ```

use super::sets::{Digits, Set, is_single, only, union};

struct Seating<'a> {
    sets: &'a [Set],
    /// For each digit that is not free, the place of its cell.
    holders: [usize; 32],
    free: Set,
    /// The digits whose cells were already asked to move for the newest cell.
    asked: Set,
}

impl Seating<'_> {
    fn seat(&mut self, place: usize) -> Option<()> {
        let wanted = self.sets[place];
        let digit = Digits(wanted & self.free).next().or_else(|| {
            let taken = wanted & !self.asked;
            self.asked |= taken;
            Digits(taken).find(|&digit| self.seat(self.holders[digit]).is_some())
        })?;
        self.free &= !only(digit);
        self.holders[digit] = place;
        Some(())
    }
}

#[inline(never)]
pub fn matched(sets: &mut [Set]) -> Option<Set> {
    let offered = union(sets);
    let mut seating = Seating { sets, holders: [0; 32], free: offered, asked: 0 };
    for place in 0..sets.len() {
        seating.asked = 0;
        seating.seat(place)?;
    }
    let Seating { holders, free, .. } = seating;
    let (mut leads, mut movable) = ([0; 32], 0);
    for digit in Digits(offered & !free) {
        leads[digit] = sets[holders[digit]];
        movable |= if is_single(leads[digit]) { 0 } else { only(digit) };
    }
    for via in Digits(movable) {
        for digit in Digits(movable) {
            leads[digit] |= if leads[digit] & only(via) != 0 { leads[via] } else { 0 };
        }
    }
    for own in Digits(movable) {
        let set = &mut sets[holders[own]];
        for digit in Digits(*set & !free).filter(|&digit| leads[digit] & (free | only(own)) == 0) {
            *set &= !only(digit);
        }
    }
    Some(0)
}
