//! Intersections, subsets, fish and wings. The last three each apply one pattern, and say which.

use super::{area::Bits, board::Board};
use crate::variant::constraint::{
    Logic,
    sets::{Digits, Set, below, only},
};
use alloc::vec::Vec;

/// Some places of a list, and as many digits, which fill them.
#[derive(Clone, Copy)]
pub struct Lock {
    pub places: Set,
    pub digits: Set,
    /// The digits have no other places. Otherwise, the places have no other digits.
    pub is_hidden: bool,
}

/// Applies the smallest lock that rules anything out, in a list whose digits must differ.
fn lock(sets: &mut [Set], needs_every_digit: bool) -> Option<Lock> {
    let mut usable = sets.to_vec();
    Logic::Matched.narrow(&mut usable)?;
    if usable == sets {
        return None;
    }
    let every = below(sets.len());
    let union = |sets: &[Set], places| Digits(places).fold(0, |union, place| union | sets[place]);
    // Without the digits that cannot be used, the places fall into groups that share none.
    let group = |&(mut digits): &Set| loop {
        let sharing = Digits(every).filter(|&place| usable[place] & digits != 0);
        let places = sharing.fold(0, |places, place| places | only(place));
        if union(&usable, places) == digits {
            break (places, digits);
        }
        digits = union(&usable, places);
    };
    let locks = usable.iter().map(group).filter_map(|(places, digits)| {
        let is_naked = union(sets, places) == digits;
        let is_hidden = union(sets, every & !places) & digits == 0;
        let is_tight = places.count_ones() == digits.count_ones() && places.count_ones() > 1;
        (is_tight && is_naked != is_hidden && (is_naked || needs_every_digit)).then_some(Lock {
            places,
            digits,
            is_hidden,
        })
    });
    let found = locks.min_by_key(|lock| (lock.places.count_ones(), lock.is_hidden))?;
    for (place, set) in sets.iter_mut().enumerate() {
        *set &= if found.places & only(place) != 0 { found.digits } else { !found.digits };
    }
    Some(found)
}

impl<Area: Bits> Board<'_, Area> {
    /// A digit that is sure to be among an area's open cells leaves each cell that sees all its places.
    pub fn intersect(&mut self, area: Area, digit: usize) {
        let places = self.places(area & self.open, digit);
        if places != Area::NONE {
            self.remove(self.seeing(places), only(digit));
        }
    }

    /// A naked or hidden pair, triple and so on, among cells that must differ.
    pub fn subset(&mut self, area: Area) -> Option<Lock> {
        let mut sets: Vec<_> = area.cells().map(|cell| self.sets[cell]).collect();
        let found = lock(&mut sets, area.count() == self.size)?;
        area.cells().zip(sets).for_each(|(cell, set)| self.keep(cell, set));
        Some(found)
    }

    /// An X-wing or its larger kin: each row needs a column of its own. The lock's digits are columns.
    pub fn fish(&mut self, digit: usize) -> Option<Lock> {
        let size = self.size;
        let columns = |row: &[Set]| {
            (0..size)
                .filter(|&column| row[column] & only(digit) != 0)
                .fold(0, |set, column| set | only(column))
        };
        let mut rows: Vec<_> = self.sets.chunks(size).map(columns).collect();
        let found = lock(&mut rows, true)?;
        for cell in (0..size * size).filter(|cell| rows[cell / size] & only(cell % size) == 0) {
            self.keep(cell, !only(digit));
        }
        Some(found)
    }

    /// An XY-wing: a cell with x or y sees one with x or z, and one with y or z. One of those two is z.
    pub fn wing(&mut self, pivot: usize) -> Option<[usize; 2]> {
        let sets = &self.sets;
        if sets[pivot].count_ones() != 2 {
            return None;
        }
        let wings = self.peers[pivot].filter(|cell| sets[cell].count_ones() == 2);
        let [one, other] = (wings.cells())
            .flat_map(|one| wings.cells().map(move |other| [one, other]))
            .filter(|&[one, other]| sets[one] ^ sets[other] == sets[pivot])
            .find(|&[one, other]| {
                self.offered(self.seeing(Area::of(&[one, other]))) & sets[one] & sets[other] != 0
            })?;
        self.remove(self.peers[one] & self.peers[other], sets[one] & sets[other]);
        Some([one, other])
    }
}
