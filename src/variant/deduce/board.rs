//! What each cell may hold, and which cells must differ.

use super::area::Bits;
use crate::variant::constraint::sets::{Set, all, only};
use alloc::{vec, vec::Vec};

#[derive(Clone)]
pub struct Board<'a, Area> {
    pub size: usize,
    /// The areas that hold every digit: rows, columns, regions and any others, in that order.
    pub houses: &'a [Area],
    /// For each cell, those that must differ from it.
    pub peers: Vec<Area>,
    pub sets: Vec<Set>,
    /// The cells that have yet to be filled, and to take their digit from their peers.
    pub open: Area,
    pub has_changed: bool,
}

impl<'a, Area: Bits> Board<'a, Area> {
    pub fn new(size: usize, houses: &'a [Area], cages: &[Area]) -> Self {
        let mut peers = vec![Area::NONE; size * size];
        for &area in houses.iter().chain(cages) {
            area.cells().for_each(|cell| peers[cell] = peers[cell] | area & !Area::only(cell));
        }
        let open = houses[..size].iter().fold(Area::NONE, |open, &row| open | row);
        Self { size, houses, peers, sets: vec![all(size); size * size], open, has_changed: false }
    }

    #[inline(always)]
    pub fn keep(&mut self, cell: usize, digits: Set) {
        self.has_changed |= self.sets[cell] & !digits != 0;
        self.sets[cell] &= digits;
    }

    pub fn remove(&mut self, area: Area, digits: Set) {
        (area & self.open).cells().for_each(|cell| self.keep(cell, !digits));
    }

    pub fn sets_of(&self, cells: &[usize]) -> Vec<Set> {
        cells.iter().map(|&cell| self.sets[cell]).collect()
    }

    pub fn offered(&self, area: Area) -> Set {
        area.cells().fold(0, |offered, cell| offered | self.sets[cell])
    }

    pub fn places(&self, area: Area, digit: usize) -> Area {
        area.filter(|cell| self.sets[cell] & only(digit) != 0)
    }

    /// The cells that see all of these.
    pub fn seeing(&self, area: Area) -> Area {
        area.cells().fold(self.open, |seen, cell| seen & self.peers[cell])
    }
}
