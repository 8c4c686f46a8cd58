//! Undo and redo, without a limit, at four bytes for each changed cell.

use alloc::vec::Vec;

/// Each change is a cell's index, the bits that flipped in it, and perhaps this flag. Flipping
/// them again reverses the change, so undo and redo are the same operation.
const STARTS_STEP: u32 = 1 << 31;

#[derive(Clone, Debug, Default)]
pub struct History {
    pub changes: Vec<u32>,
    /// How many of the changes are in effect.
    pub done: usize,
}

impl History {
    /// Records the differences as one step. False if there are none.
    pub fn record(&mut self, before: &[u16; 81], after: &[u16; 81]) -> bool {
        if before == after {
            return false;
        }
        self.changes.truncate(self.done);
        let mut flag = STARTS_STEP;
        for cell in (0..81).filter(|&cell| before[cell] != after[cell]) {
            self.changes.push(
                core::mem::take(&mut flag)
                    | (cell as u32) << 16
                    | u32::from(before[cell] ^ after[cell]),
            );
        }
        self.done = self.changes.len();
        true
    }

    /// Reverses a step, and returns the first cell that it touched.
    pub fn undo(&mut self, cells: &mut [u16; 81]) -> Option<usize> {
        let end = self.done;
        self.done =
            self.changes.get(..end)?.iter().rposition(|change| change & STARTS_STEP != 0)?;
        flip(&self.changes[self.done..end], cells)
    }

    /// Repeats a step, and returns the first cell that it touched.
    pub fn redo(&mut self, cells: &mut [u16; 81]) -> Option<usize> {
        let start = self.done;
        let rest = self.changes.get(start + 1..)?;
        self.done += 1 + rest.iter().take_while(|&change| change & STARTS_STEP == 0).count();
        flip(&self.changes[start..self.done], cells)
    }
}

fn flip(step: &[u32], cells: &mut [u16; 81]) -> Option<usize> {
    let cell = |change: &u32| (change >> 16 & 0x7f) as usize;
    for change in step {
        *cells.get_mut(cell(change))? ^= *change as u16;
    }
    step.first().map(cell)
}
