//! Undo and redo, without a limit, at eight bytes for each changed word of the sheet.

use alloc::vec::Vec;

/// Marks the index of the first word of a step.
const STARTS_STEP: u32 = 1 << 31;

#[derive(Clone, Debug, Default)]
pub struct History {
    /// Each is a word's index and the bits that flipped in it. Flipping them again reverses the
    /// change, so undo and redo are the same operation.
    pub changes: Vec<[u32; 2]>,
    /// How many of the changes are in effect.
    pub done: usize,
}

impl History {
    /// Records the differences as one step, which starts with a word that `is_first`, if one changed.
    pub fn record(
        &mut self,
        before: &[u32],
        after: &[u32],
        is_first: &dyn Fn(usize) -> bool,
    ) -> bool {
        let mut step = Vec::new();
        for (place, (old, new)) in
            before.iter().zip(after).enumerate().filter(|(_, (old, new))| old != new)
        {
            step.insert(if is_first(place) { 0 } else { step.len() }, [place as u32, old ^ new]);
        }
        let Some([place, _]) = step.first_mut() else { return false };
        *place |= STARTS_STEP;
        self.changes.truncate(self.done);
        self.changes.extend_from_slice(&step);
        self.done = self.changes.len();
        true
    }

    /// Whether there is a step to undo, and one to redo.
    pub fn can_retrace(&self) -> [bool; 2] {
        [self.done > 0, self.done < self.changes.len()]
    }

    /// Reverses a step, and returns its first word.
    pub fn undo(&mut self, words: &mut [u32]) -> Option<usize> {
        let end = self.done;
        self.done = self.changes.get(..end)?.iter().rposition(starts_step)?;
        flip(self.changes.get(self.done..end)?, words)
    }

    /// Repeats a step, and returns its first word.
    pub fn redo(&mut self, words: &mut [u32]) -> Option<usize> {
        let start = self.done;
        let rest = self.changes.get(start + 1..)?;
        self.done += 1 + rest.iter().position(starts_step).unwrap_or(rest.len());
        flip(self.changes.get(start..self.done)?, words)
    }
}

fn starts_step([place, _]: &[u32; 2]) -> bool {
    place & STARTS_STEP != 0
}

fn flip(step: &[[u32; 2]], words: &mut [u32]) -> Option<usize> {
    for [place, bits] in step {
        *words.get_mut((place & !STARTS_STEP) as usize)? ^= bits;
    }
    step.first().map(|[place, _]| (place & !STARTS_STEP) as usize)
}
