//! Filling a board: by singles, and at random.

use super::area::{Area, Cells, count};
use crate::{
    random::Random,
    variant::{
        constraint::sets::{Digits, is_single, lowest, only},
        deduce::board::Board,
    },
};
use alloc::{vec, vec::Vec};

/// The guesses after which filling a board is given up. Some jigsaws have no solution at all.
const MOST_GUESSES: usize = 300;

impl Board<'_, Area> {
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
