//! Where to guess: in the cell with the most recent failures for each digit that it has left.

use super::model::Model;
use crate::variant::constraint::sets::{Digits, Set, is_single, only};
use alloc::vec::Vec;

/// Each failure counts for this much more than the one before.
const GROWTH: f32 = 1.001;
/// Where the blame is scaled down, well before it overflows.
const HEAVIEST: f32 = 1e12;

pub struct Chooser {
    blame: Vec<f32>,
    /// What the next failure adds.
    weight: f32,
    random: u32,
}

impl Chooser {
    /// Before any failure, the cells with the most constraints come first.
    pub fn new(model: &Model) -> Self {
        let mut blame: Vec<f32> =
            model.peers.iter().map(|peers| peers.len() as f32 / 20.0).collect();
        for task in &model.tasks {
            let cells = &task.constraint.cells;
            cells.iter().for_each(|&cell| blame[cell] += 5.0 / cells.len() as f32);
        }
        Self { blame, weight: 1.0, random: 1 }
    }

    pub fn blame(&mut self, guessed: Option<usize>, failed: &[usize]) {
        guessed.inspect(|&cell| self.blame[cell] += self.weight);
        let share = self.weight / failed.len() as f32;
        failed.iter().for_each(|&cell| self.blame[cell] += share);
        self.weight *= GROWTH;
        if self.weight > HEAVIEST {
            self.blame.iter_mut().for_each(|blame| *blame = *blame / HEAVIEST + 1e-6);
            self.weight /= HEAVIEST;
        }
    }

    /// A cell and one of its digits, unless every cell is placed.
    pub fn choose(&mut self, sets: &[Set]) -> Option<(usize, Set)> {
        let (mut best, mut top) = (None, 0.0);
        for (cell, (&set, blame)) in sets.iter().zip(&self.blame).enumerate() {
            let left = set.count_ones().pow(2) as f32;
            if !is_single(set) && *blame > top * left {
                (best, top) = (Some(cell), blame / left);
            }
        }
        let (cell, count) = (best?, sets[best?].count_ones());
        // Any fixed order of digits leads some large boards into a dead end.
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        Some((cell, only(Digits(sets[cell]).nth(((self.random >> 16) % count) as usize)?)))
    }
}
