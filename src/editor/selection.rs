//! Which cells a key acts on: those that the user has kept, and always the cursor's.

use super::{Editor, Rules};
use alloc::vec::Vec;

/// What becomes of the selection when the cursor moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trail {
    /// It shrinks to the cursor's cell.
    Drop,
    /// It gains each cell on the way.
    Extend,
    /// The kept cells stay, and no other joins them.
    Hold,
}

impl<R: Rules> Editor<R> {
    /// In the order chosen.
    pub fn selection(&self) -> Vec<usize> {
        let mut cells = self.kept.clone();
        if !cells.contains(&self.cursor) {
            cells.push(self.cursor);
        }
        cells
    }

    /// Selects these cells, which all differ, with the cursor on the last. None leaves just the cursor.
    pub fn select(&mut self, cells: &[usize]) {
        if cells != self.selection() {
            self.cursor = cells.last().copied().unwrap_or(self.cursor);
            self.kept = if cells.len() > 1 { cells.into() } else { Vec::new() };
            (self.notice, self.first_digit) = (None, None);
        }
    }

    /// Adds a cell, and takes the cursor there.
    pub fn extend_to(&mut self, cell: usize) {
        for own in [self.cursor, cell] {
            if !self.kept.contains(&own) {
                self.kept.push(own);
            }
        }
        (self.cursor, self.notice, self.first_digit) = (cell, None, None);
    }

    /// Adds a cell, or takes it out unless it is the only one.
    pub fn toggle(&mut self, cell: usize) {
        let mut cells = self.selection();
        match cells.iter().position(|&own| own == cell) {
            Some(place) => _ = cells.remove(place),
            None => cells.push(cell),
        }
        self.select(&cells);
    }

    /// Keeps the cursor's cell selected when the cursor moves on with [`Trail::Hold`], or stops keeping it.
    pub(super) fn toggle_kept(&mut self) {
        match self.kept.iter().position(|&own| own == self.cursor) {
            Some(place) => _ = self.kept.remove(place),
            None => self.kept.push(self.cursor),
        }
    }

    /// Goes this many rows down and columns right, stopping at the edges.
    pub(super) fn move_by(&mut self, rows: isize, columns: isize, trail: Trail) {
        let size = self.rules.size();
        let step = |from: usize, by: isize| from.saturating_add_signed(by.signum()).min(size - 1);
        for _ in 0..rows.abs().max(columns.abs()) {
            let (row, column) = self.rules.position(self.cursor);
            let next = step(row, rows) * size + step(column, columns);
            if trail == Trail::Extend {
                self.extend_to(next);
            }
            self.cursor = next;
        }
        if trail == Trail::Drop {
            self.kept.clear();
        }
    }
}
