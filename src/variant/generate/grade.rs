//! Solving as a person does, to tell a puzzle's level. It never guesses, so what it solves is unique.
//!
//! It shares no deductions with the search, which is free to change while seeds stay pinned.

use super::{
    area::{Area, Cells},
    options::Level,
};
use crate::variant::{
    constraint::sets::{Digits, Set, all, only},
    deduce::{
        area::Bits,
        board::Board,
        sums::{Equation, MOST_TERMS, Share},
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
        let bands = Layout(size).bands().into_iter().map(|band| Area::of(&band.cells));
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
        let total = |cage| Cells(cage).map(|cell| i32::from(self.solution[cell])).sum();
        let cages: Vec<_> = cages.iter().map(|&cage| (cage, total(cage))).collect();
        let mut clues: Vec<_> = cages.iter().map(|&cage| Equation::of(cage)).collect();
        let sums_from = |least: Level, share| -> Vec<_> {
            let areas = if level >= least { &self.summed[..] } else { &[] };
            areas
                .iter()
                .filter_map(|&area| Equation::left_over(area, self.size, &cages, share))
                .collect()
        };
        let mut sums = sums_from(Level::Medium, Share::Wholly);
        sums.extend(sums_from(Level::Medium, Share::Partly));
        let mut differences = sums_from(Level::Hard, Share::Mostly);

        while board.singles().is_some() && board.open != 0 {
            clues.iter_mut().for_each(|cage| cage.narrow(&mut board, MOST_TERMS));
            if !board.has_changed && level >= Level::Medium {
                self.houses.iter().for_each(|&house| intersect(&mut board, house, all(self.size)));
                clues.iter().for_each(|cage| intersect(&mut board, cage.cells(), cage.sure));
                sums.iter_mut().for_each(|sum| sum.narrow(&mut board, MEDIUM_LEFTOVER));
            }
            if !board.has_changed && level >= Level::Hard {
                self.houses.iter().for_each(|&house| while board.subset(house).is_some() {});
                (1..=self.size).for_each(|digit| while board.fish(digit).is_some() {});
                Cells(board.open).for_each(|pivot| while board.wing(pivot).is_some() {});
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

fn intersect(board: &mut Board<Area>, area: Area, sure: Set) {
    Digits(sure & board.offered(area & board.open)).for_each(|digit| board.intersect(area, digit));
}
