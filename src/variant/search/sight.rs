//! Which cells must differ.

use crate::variant::{
    constraint::sets::{Digits, lowest, only},
    puzzle::LARGEST_SIZE,
};
use alloc::{vec, vec::Vec};

const MOST_WORDS: usize = LARGEST_SIZE.pow(2).div_ceil(32);

pub struct Sight {
    /// For each cell, a bit for each other that it sees.
    bits: Vec<u32>,
    words: usize,
}

/// Cells outside a constraint that see the same ones within it.
pub struct Onlookers {
    /// The places of the cells that they do not see, as bits.
    pub unseen: u32,
    pub cells: Vec<u16>,
}

impl Sight {
    pub fn new(cell_count: usize) -> Self {
        let words = cell_count.div_ceil(32);
        Self { bits: vec![0; cell_count * words], words }
    }

    pub fn separate(&mut self, cells: &[usize]) {
        let mut area = [0; MOST_WORDS];
        cells.iter().for_each(|&cell| area[cell / 32] |= only(cell));
        for &cell in cells {
            let seen = &mut self.bits[cell * self.words..][..self.words];
            seen.iter_mut().zip(&area).for_each(|(seen, area)| *seen |= area);
            seen[cell / 32] &= !only(cell);
        }
    }

    /// Equal cells differ from all that either sees.
    pub fn equate(&mut self, one: usize, other: usize) {
        for (cell, twin) in [(one, other), (other, one)] {
            self.peers(twin).into_iter().for_each(|peer| self.separate(&[cell, peer.into()]));
        }
    }

    #[inline(always)]
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        self.bits[cell * self.words + other / 32] & only(other) != 0
    }

    pub fn peers(&self, cell: usize) -> Vec<u16> {
        let mut peers = Vec::with_capacity(32);
        for (place, &word) in self.bits[cell * self.words..][..self.words].iter().enumerate() {
            Digits(word).for_each(|bit| peers.push((32 * place + bit) as u16));
        }
        peers
    }

    /// Those that see two or more of at most 32 cells.
    pub fn onlookers(&self, cells: &[usize]) -> Vec<Onlookers> {
        let mut groups: Vec<Onlookers> = Vec::new();
        for word in 0..self.words {
            let (mut once, mut twice, mut inside) = (0, 0, 0);
            for &cell in cells {
                let seen = self.bits[cell * self.words + word];
                (twice, once) = (twice | once & seen, once | seen);
                inside |= if cell / 32 == word { only(cell) } else { 0 };
            }
            // Each round takes all the cells of this word that see just what the first of them does.
            let mut left = twice & !inside;
            while left != 0 {
                let (mut alike, mut unseen) = (left, 0);
                for (place, &cell) in cells.iter().enumerate() {
                    let seen = self.bits[cell * self.words + word];
                    let is_seen = seen & only(lowest(left)) != 0;
                    alike &= if is_seen { seen } else { !seen };
                    unseen |= if is_seen { 0 } else { only(place) };
                }
                left &= !alike;
                let alike = Digits(alike).map(|bit| (32 * word + bit) as u16);
                match groups.iter_mut().find(|group| group.unseen == unseen) {
                    Some(group) => group.cells.extend(alike),
                    None => groups.push(Onlookers { unseen, cells: alike.collect() }),
                }
            }
        }
        groups
    }
}
