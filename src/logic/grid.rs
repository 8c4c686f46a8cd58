//! A board with its pencil marks. It knows nothing of the solution.

use super::figure::Spot;
use super::sets::{ALL, Cells, PEERS, UNITS, members, set_of, size};
use super::step::Step;
use crate::Board;
use alloc::vec::Vec;

#[derive(Clone)]
pub struct Grid {
    /// The digits that each cell can hold; none once it is filled.
    pub marks: [u16; 81],
    /// The same by digit.
    pub spots: [Cells; 9],
    pub empty: Cells,
}

impl Grid {
    pub fn new(board: &Board) -> Self {
        let (mut spots, mut empty, mut marks) = ([ALL; 9], ALL, [0; 81]);
        for (cell, &symbol) in board.as_ascii().iter().enumerate() {
            if symbol != b'.' {
                spots[usize::from(symbol - b'1')] &= !PEERS[cell];
                empty &= !(1 << cell);
            }
        }
        for (digit, cells) in spots.iter_mut().enumerate() {
            *cells &= empty;
            members(*cells).for_each(|cell| marks[cell] |= 1 << digit);
        }
        Self { marks, spots, empty }
    }

    pub fn remove(&mut self, digit: usize, cells: Cells) {
        members(self.spots[digit] & cells).for_each(|cell| self.marks[cell] &= !(1 << digit));
        self.spots[digit] &= !cells;
    }

    /// A step that places a digit leaves no other trace, as it is made without pencil marks.
    pub fn apply(&mut self, step: &Step) {
        let Some((cell, digit)) = step.places else {
            return (0..9).for_each(|digit| self.remove(digit, step.removes[digit]));
        };
        self.remove(digit, PEERS[cell]);
        members(self.marks[cell]).for_each(|other| self.remove(other, 1 << cell));
        self.empty &= !(1 << cell);
    }

    pub fn places(&self, unit: usize, digit: usize) -> Cells {
        self.spots[digit] & UNITS[unit]
    }

    /// Those of the candidates that are left, cell by cell.
    pub fn spots_in(&self, digits: u16, cells: Cells) -> Vec<Spot> {
        let of = |cell: usize| members(self.marks[cell] & digits).map(move |digit| (cell, digit));
        members(cells).flat_map(of).collect()
    }

    /// The cells with exactly two candidates.
    pub fn pairs(&self) -> Cells {
        set_of(members(self.empty).filter(|&cell| size(self.marks[cell]) == 2))
    }

    /// Those candidates of the digits that are in the cells.
    pub fn candidates(&self, digits: u16, cells: Cells) -> [Cells; 9] {
        core::array::from_fn(
            |digit| if digits >> digit & 1 == 1 { self.spots[digit] & cells } else { 0 },
        )
    }

    /// Visits each `count` of the cells that have at most `most` digits among them.
    pub fn choose_cells(
        &self,
        among: Cells,
        count: usize,
        most: usize,
        visit: &mut dyn FnMut(Cells, u16),
    ) {
        let (mut cells, mut marks) = ([0; 9], [0; 9]);
        let among = among & self.empty;
        for (place, cell) in members(among).enumerate() {
            (cells[place], marks[place]) = (1 << cell, self.marks[cell].into());
        }
        super::sets::choose(&marks[..size(among)], count, most, &mut |chosen, digits| {
            visit(members(chosen).fold(0, |set, place| set | cells[place]), digits as u16);
        });
    }
}
