//! What each cell may hold, singles, and a random solution.

use super::area::{Area, Cells, count};
use crate::{
    random::Random,
    variant::constraint::sets::{Digits, Set, all, is_single, lowest, only},
};
use alloc::{vec, vec::Vec};

/// The guesses after which filling a board is given up. Some jigsaws have no solution at all.
const MOST_GUESSES: usize = 300;

#[derive(Clone)]
pub struct Board<'a> {
    pub size: usize,
    /// Rows, columns, regions and diagonals, in that order.
    pub houses: &'a [Area],
    /// For each cell, those that must differ from it.
    pub peers: Vec<Area>,
    pub sets: Vec<Set>,
    /// The cells that have yet to be filled, and to take their digit from their peers.
    pub open: Area,
    pub has_changed: bool,
}

impl<'a> Board<'a> {
    pub fn new(size: usize, houses: &'a [Area], cages: &[Area]) -> Self {
        let mut peers = vec![0; size * size];
        for &area in houses.iter().chain(cages) {
            Cells(area).for_each(|cell| peers[cell] |= area & !(1 << cell));
        }
        let (sets, open) = (vec![all(size); size * size], (1 << (size * size)) - 1);
        Self { size, houses, peers, sets, open, has_changed: false }
    }

    #[inline(always)]
    pub fn keep(&mut self, cell: usize, digits: Set) {
        self.has_changed |= self.sets[cell] & !digits != 0;
        self.sets[cell] &= digits;
    }

    pub fn remove(&mut self, area: Area, digits: Set) {
        Cells(area & self.open).for_each(|cell| self.keep(cell, !digits));
    }

    /// Fills each cell's last digit, and each digit's last cell in a house. `None` if either has none.
    pub fn singles(&mut self) -> Option<()> {
        loop {
            self.has_changed = false;
            for cell in Cells(self.open) {
                let set = self.sets[cell];
                if is_single(set) {
                    (set != 0).then_some(())?;
                    self.open &= !(1 << cell);
                    self.remove(self.peers[cell], set);
                }
            }
            if self.has_changed {
                continue;
            }
            for open in self.houses.iter().map(|house| house & self.open).collect::<Vec<_>>() {
                let (mut once, mut twice) = (0, 0);
                for set in Cells(open).map(|cell| self.sets[cell]) {
                    (once, twice) = (once | set, twice | once & set);
                }
                (once.count_ones() as usize == count(open)).then_some(())?;
                for cell in Cells(if once == twice { 0 } else { open }) {
                    if let Some(digit) = Digits(self.sets[cell] & !twice).next() {
                        self.keep(cell, only(digit));
                    }
                }
            }
            if !self.has_changed {
                return Some(());
            }
        }
    }

    /// `None` if none was found soon.
    pub fn random_solution(self, random: &mut Random) -> Option<Vec<u8>> {
        let mut boards = vec![self];
        for _ in 0..MOST_GUESSES {
            let mut board = boards.pop()?;
            if board.singles().is_none() {
                continue;
            }
            let Some(cell) = Cells(board.open).min_by_key(|&cell| board.sets[cell].count_ones())
            else {
                return Some(board.sets.iter().map(|&set| lowest(set) as u8).collect());
            };
            let set = board.sets[cell];
            let digit = only(Digits(set).nth(random.below(set.count_ones() as usize))?);
            let mut guess = board.clone();
            guess.keep(cell, digit);
            board.keep(cell, !digit);
            boards.extend([board, guess]);
        }
        None
    }
}
