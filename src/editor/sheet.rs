//! What is written on the grid: givens, entries and pencil marks.

use super::history::History;
use crate::{
    validate::changes_given,
    words::{digit_of, symbol},
};
use alloc::{string::String, vec::Vec};

/// A cell is a bit for each pencil mark, above those its digit, and then two flags.
const NOTES: u32 = (1 << 25) - 1;
const DIGIT: u32 = 31 << 25;
const GIVEN: u32 = 1 << 30;
/// The player wrote a digit over the marks. They wait for it to be erased.
const COVERED: u32 = 1 << 31;

const fn note(digit: u8) -> u32 {
    (1 << digit) >> 1
}

const fn digit_in(cell: u32) -> u8 {
    ((cell & DIGIT) >> 25) as u8
}

/// The cell with this digit, or none, over its marks.
const fn entered(cell: u32, digit: u8) -> u32 {
    let covered = if digit != 0 && cell & NOTES != 0 { COVERED } else { 0 };
    if digit == digit_in(cell) { cell } else { cell & NOTES | (digit as u32) << 25 | covered }
}

/// The layers that a host sets. An empty one stays as it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layers<'a> {
    /// A flat string, as the value is.
    pub givens: &'a str,
    pub value: &'a str,
    /// For each cell, bit `d` stands for the mark `d`.
    pub notes: &'a [u32],
}

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub cells: Vec<u32>,
    pub history: History,
}

impl Sheet {
    fn cell(&self, cell: usize) -> u32 {
        self.cells.get(cell).copied().unwrap_or(0)
    }

    pub fn is_given(&self, cell: usize) -> bool {
        self.cell(cell) & GIVEN != 0
    }

    pub fn digit(&self, cell: usize) -> u8 {
        digit_in(self.cell(cell))
    }

    pub fn digits(&self) -> Vec<u8> {
        self.cells.iter().map(|&cell| digit_in(cell)).collect()
    }

    /// As in [`Layers`]. Bit 0 is set if an entry has covered the marks.
    pub fn notes(&self, cell: usize) -> u32 {
        (self.cell(cell) & NOTES) << 1 | u32::from(self.cell(cell) & COVERED != 0)
    }

    pub fn has_entries(&self) -> bool {
        self.cells.iter().any(|cell| cell & GIVEN == 0 && cell & DIGIT != 0)
    }

    pub fn flat(&self, only_givens: bool) -> String {
        let mut flat = String::new();
        for &cell in &self.cells {
            flat += symbol(if only_givens && cell & GIVEN == 0 { 0 } else { digit_in(cell) });
        }
        flat
    }

    /// Makes what `edit` does to the cells one undo step, and says whether anything changed.
    pub fn edit(&mut self, first: usize, edit: &mut dyn FnMut(&mut Draft)) -> bool {
        let mut draft = Draft(self.cells.clone());
        edit(&mut draft);
        let before = core::mem::replace(&mut self.cells, draft.0);
        self.history.record(&before, &self.cells, first)
    }

    /// The first given that a board contradicts. Its blanks contradict nothing.
    pub fn changed_given(&self, board: &str) -> Option<usize> {
        board.bytes().map(digit_of).enumerate().position(|(cell, digit)| {
            digit != 0 && changes_given(self.is_given(cell).then(|| self.digit(cell)), Some(digit))
        })
    }

    /// For the host. Frameworks echo each edit back, so only a real change ends the history. The
    /// error is a given that the value contradicts.
    pub fn load(&mut self, Layers { givens, value, notes }: Layers) -> Result<(), usize> {
        let mut next = Self { cells: self.cells.clone(), ..Self::default() };
        for (cell, digit) in next.cells.iter_mut().zip(givens.bytes().map(digit_of)) {
            *cell = u32::from(digit) << 25 | if digit != 0 { GIVEN } else { 0 };
        }
        next.changed_given(value).map_or(Ok(()), Err)?;
        for (cell, digit) in next.cells.iter_mut().zip(value.bytes().map(digit_of)) {
            if *cell & GIVEN == 0 && digit != digit_in(*cell) {
                *cell = entered(*cell, digit) & !COVERED;
            }
        }
        for (cell, marks) in next.cells.iter_mut().zip(notes.iter().map(|marks| marks >> 1 & NOTES))
        {
            // The host was not shown covered marks, so its echo has none.
            if marks != 0 || *cell & COVERED == 0 {
                *cell = *cell & !(NOTES | COVERED) | marks;
            }
        }
        if next.cells.iter().zip(&self.cells).any(|(new, old)| (new ^ old) & !COVERED != 0) {
            *self = next;
        }
        Ok(())
    }
}

/// The cells in the middle of an edit. Nothing here changes a given.
pub struct Draft(Vec<u32>);

impl Draft {
    fn update(&mut self, cell: usize, change: &dyn Fn(u32) -> u32) {
        if let Some(cell) = self.0.get_mut(cell).filter(|cell| **cell & GIVEN == 0) {
            *cell = change(*cell);
        }
    }

    /// Says whether the digit is new there.
    pub fn enter(&mut self, cell: usize, digit: u8) -> bool {
        let before = self.0.get(cell).copied();
        self.update(cell, &|cell| entered(cell, digit));
        before != self.0.get(cell).copied()
    }

    /// For a cell without a digit.
    pub fn erase_notes(&mut self, cell: usize) {
        self.update(cell, &|_| 0);
    }

    pub fn set_note(&mut self, cell: usize, digit: u8, is_on: bool) {
        self.update(cell, &|cell| if is_on { cell | note(digit) } else { cell & !note(digit) });
    }

    /// Replaces the marks of each cell without a digit. They are as in [`Layers`].
    pub fn fill_notes(&mut self, notes: &[u32]) {
        for (cell, marks) in notes.iter().enumerate() {
            self.update(cell, &|cell| if cell & DIGIT == 0 { marks >> 1 } else { cell });
        }
    }

    pub fn clear(&mut self) {
        self.0
            .iter_mut()
            .for_each(|cell| *cell &= if *cell & GIVEN != 0 { GIVEN | DIGIT } else { 0 });
    }
}
