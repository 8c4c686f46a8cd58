//! Solving as a person does, to tell a puzzle's level. It never guesses, so what it solves is unique.
//!
//! It shares no deductions with the search, which is free to change while seeds stay pinned.

use super::options::Level;
use crate::variant::deduce::{
    area::{Area, Cells, area_of, count},
    board::Board,
    sums::{Equation, MOST_TERMS, leftovers},
};
use crate::variant::{
    constraint::{
        Logic,
        sets::{Digits, Set, all, only},
    },
    layout::Layout,
};
use alloc::vec::Vec;

/// The most open cells in a sum that the cages leave over, for a medium puzzle and for a hard one.
const MEDIUM_LEFTOVER: usize = 3;
const HARD_LEFTOVER: usize = 4;

/// A solution, for which clues are being chosen.
pub struct Grader<'a> {
    pub size: usize,
    pub houses: &'a [Area],
    pub solution: &'a [u8],
    /// What has a known sum: runs of rows or columns, and regions.
    summed: Vec<Area>,
}

impl<'a> Grader<'a> {
    pub fn new(size: usize, houses: &'a [Area], solution: &'a [u8]) -> Self {
        let bands = Layout(size).bands().into_iter().map(|band| area_of(&band.cells));
        let summed = bands.chain(houses[2 * size..].iter().copied()).collect();
        Self { size, houses, solution, summed }
    }

    /// Whether the level below does not solve it.
    pub fn needs(&self, level: Level, givens: Area, cages: &[Area]) -> bool {
        level.easier().is_none_or(|easier| !self.solves(easier, givens, cages))
    }

    pub fn solves(&self, level: Level, givens: Area, cages: &[Area]) -> bool {
        let mut board = Board::new(self.size, self.houses, cages);
        Cells(givens).for_each(|cell| board.keep(cell, only(self.solution[cell].into())));
        let mut own: Vec<_> =
            cages.iter().map(|&cage| Equation::new(cage, 0, self.solution)).collect();
        let sums_from = |least: Level, is_taken| {
            let areas = if level >= least { &self.summed[..] } else { &[] };
            leftovers(areas, cages, self.solution, is_taken)
        };
        let mut sums = sums_from(Level::Medium, |within, cage| within == cage);
        sums.extend(sums_from(Level::Medium, |within, _| within != 0));
        let mut differences =
            sums_from(Level::Hard, |within, cage| 2 * count(within) > count(cage));

        while board.singles().is_some() && board.open != 0 {
            own.iter_mut().for_each(|cage| cage.narrow(&mut board, MOST_TERMS));
            if !board.has_changed && level >= Level::Medium {
                self.houses.iter().for_each(|&house| board.intersect(house, all(self.size)));
                own.iter().for_each(|cage| board.intersect(cage.cells(), cage.sure));
                sums.iter_mut().for_each(|sum| sum.narrow(&mut board, MEDIUM_LEFTOVER));
            }
            if !board.has_changed && level >= Level::Hard {
                board.subsets();
                board.fish();
                board.wings();
                sums.iter_mut()
                    .chain(&mut differences)
                    .for_each(|sum| sum.narrow(&mut board, HARD_LEFTOVER));
            }
            if !board.has_changed {
                return false;
            }
        }
        board.open == 0
    }
}

impl Board<'_> {
    /// A digit that is sure to be among an area's open cells leaves each cell that sees all its places.
    fn intersect(&mut self, area: Area, sure: Set) {
        let open = area & self.open;
        let offered = Cells(open).fold(0, |offered, cell| offered | self.sets[cell]);
        for digit in Digits(sure & offered).map(only) {
            let places = Cells(open).filter(|&cell| self.sets[cell] & digit != 0);
            self.remove(places.fold(Area::MAX, |seen, cell| seen & self.peers[cell]), digit);
        }
    }

    /// Naked and hidden pairs, triples and quads.
    fn subsets(&mut self) {
        for &house in self.houses {
            let mut sets: Vec<_> = Cells(house).map(|cell| self.sets[cell]).collect();
            Logic::Matched.narrow(&mut sets);
            Cells(house).zip(sets).for_each(|(cell, set)| self.keep(cell, set));
        }
    }

    /// X-wings and their larger kin: for one digit, each row needs a column of its own.
    fn fish(&mut self) {
        let size = self.size;
        for digit in Digits(all(size)).map(only) {
            let columns = |row: &[Set]| {
                (0..size)
                    .filter(|&column| row[column] & digit != 0)
                    .fold(0, |set, column| set | only(column))
            };
            let mut rows: Vec<_> = self.sets.chunks(size).map(columns).collect();
            Logic::Matched.narrow(&mut rows);
            for cell in Cells(self.open).filter(|cell| rows[cell / size] & only(cell % size) == 0) {
                self.keep(cell, !digit);
            }
        }
    }

    /// XY-wings: a cell with x or y sees one with x or z, and one with y or z. One of those two is z.
    fn wings(&mut self) {
        let sets = self.sets.clone();
        let pairs = Cells(self.open).filter(|&cell| sets[cell].count_ones() == 2);
        let pairs = pairs.fold(0, |area: Area, cell| area | 1 << cell);
        for pivot in Cells(pairs) {
            let wings = pairs & self.peers[pivot];
            for one in Cells(wings) {
                for other in Cells(wings).filter(|&other| sets[one] ^ sets[other] == sets[pivot]) {
                    self.remove(self.peers[one] & self.peers[other], sets[one] & sets[other]);
                }
            }
        }
    }
}
