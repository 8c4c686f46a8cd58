//! Collecting the easiest steps.

use crate::logic::{grid::Grid, sets::Cells, step::Step};
use alloc::vec::Vec;

/// The easiest steps of a technique, with any that are no harder than `free`.
pub struct Found<'a> {
    grid: &'a Grid,
    steps: Vec<Step>,
    free: u8,
    easiest: u8,
}

impl<'a> Found<'a> {
    pub fn new(grid: &'a Grid, free: u8) -> Self {
        Self { grid, steps: Vec::new(), free, easiest: u8::MAX }
    }

    pub fn wants(&self, score: u8) -> bool {
        score <= self.easiest.max(self.free)
    }

    pub fn add(&mut self, step: Step) {
        if self.wants(step.score) {
            self.easiest = self.easiest.min(step.score);
            self.steps.push(step);
        }
    }

    /// Takes these digits out of these cells.
    pub fn remove(&mut self, pattern: Step, digits: u16, cells: Cells) {
        self.remove_each(pattern, self.grid.candidates(digits, cells));
    }

    /// A pattern that removes nothing is no step.
    pub fn remove_each(&mut self, pattern: Step, removes: [Cells; 9]) {
        if removes.iter().any(|&cells| cells != 0) {
            self.add(Step { removes, ..pattern });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn into_steps(mut self) -> Vec<Step> {
        self.steps.retain(|step| step.score <= self.easiest.max(self.free));
        self.steps
    }
}
