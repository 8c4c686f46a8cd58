//! Undo and redo, without a limit, at eight bytes for each changed cell.

use alloc::vec::Vec;

/// Marks the index of the first cell of a step.
const STARTS_STEP: u32 = 1 << 31;

#[derive(Clone, Debug, Default)]
pub struct History {
    /// Each is a cell's index and the bits that flipped in it. Flipping them again reverses the
    /// change, so undo and redo are the same operation.
    pub changes: Vec<[u32; 2]>,
    /// How many of the changes are in effect.
    pub done: usize,
}

impl History {
    /// Records the differences as one step, which starts with `first` if that changed.
    pub fn record(&mut self, before: &[u32], after: &[u32], first: usize) -> bool {
        let mut step = Vec::new();
        for (cell, (old, new)) in
            before.iter().zip(after).enumerate().filter(|(_, (old, new))| old != new)
        {
            step.insert(if cell == first { 0 } else { step.len() }, [cell as u32, old ^ new]);
        }
        let Some([cell, _]) = step.first_mut() else { return false };
        *cell |= STARTS_STEP;
        self.changes.truncate(self.done);
        self.changes.extend_from_slice(&step);
        self.done = self.changes.len();
        true
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.changes.len()
    }

    /// Reverses a step, and returns its first cell.
    pub fn undo(&mut self, cells: &mut [u32]) -> Option<usize> {
        let end = self.done;
        self.done = self.changes.get(..end)?.iter().rposition(starts_step)?;
        flip(self.changes.get(self.done..end)?, cells)
    }

    /// Repeats a step, and returns its first cell.
    pub fn redo(&mut self, cells: &mut [u32]) -> Option<usize> {
        let start = self.done;
        let rest = self.changes.get(start + 1..)?;
        self.done += 1 + rest.iter().position(starts_step).unwrap_or(rest.len());
        flip(self.changes.get(start..self.done)?, cells)
    }
}

fn starts_step([cell, _]: &[u32; 2]) -> bool {
    cell & STARTS_STEP != 0
}

fn flip(step: &[[u32; 2]], cells: &mut [u32]) -> Option<usize> {
    for [cell, bits] in step {
        *cells.get_mut((cell & !STARTS_STEP) as usize)? ^= bits;
    }
    step.first().map(|[cell, _]| (cell & !STARTS_STEP) as usize)
}
