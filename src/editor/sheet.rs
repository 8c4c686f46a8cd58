//! What is written on the grid: givens, entries and pencil marks.

use super::history::History;
use crate::{Board, Cell, Digit};
use alloc::vec::Vec;

/// A cell is a bit for each pencil mark, and above those its digit.
const NOTES: u16 = 0x1ff;

fn holding(digit: Option<Digit>) -> u16 {
    u16::from(digit.map_or(0, Digit::get)) << 9
}

#[derive(Clone, Debug)]
pub struct Sheet {
    givens: Board,
    cells: [u16; 81],
    history: History,
}

impl Default for Sheet {
    fn default() -> Self {
        Self::new(Board::EMPTY)
    }
}

/// Methods that return `bool` say whether anything changed, and make that one undo step.
impl Sheet {
    pub fn new(givens: Board) -> Self {
        let mut cells = [0; 81];
        Cell::all().for_each(|cell| cells[cell.index()] = holding(givens.get(cell)));
        Self { givens, cells, history: History::default() }
    }

    pub fn givens(&self) -> &Board {
        &self.givens
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.givens.get(cell).is_some()
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        Digit::new((self.cells[cell.index()] >> 9) as u8)
    }

    pub fn notes(&self, cell: Cell) -> impl Iterator<Item = Digit> + use<> {
        let notes = self.cells[cell.index()];
        Digit::all().filter(move |digit| notes & digit.bit() != 0)
    }

    /// The whole board, givens included.
    pub fn value(&self) -> Board {
        let mut board = Board::EMPTY;
        Cell::all().for_each(|cell| board.set(cell, self.digit(cell)));
        board
    }

    pub fn enter(&mut self, cell: Cell, digit: Digit) -> bool {
        self.write(cell, holding(Some(digit)))
    }

    /// Erases the digit, or the pencil marks if there is none.
    pub fn erase(&mut self, cell: Cell) -> bool {
        self.write(
            cell,
            if self.digit(cell).is_some() { self.cells[cell.index()] & NOTES } else { 0 },
        )
    }

    pub fn toggle_note(&mut self, cell: Cell, digit: Digit) -> bool {
        self.digit(cell).is_none() && self.write(cell, self.cells[cell.index()] ^ digit.bit())
    }

    /// Replaces every entry and pencil mark. The error is a given that the board contradicts.
    pub fn replace(&mut self, board: &Board) -> Result<bool, Cell> {
        let cells = self.over_givens(board)?;
        Ok(self.commit(cells))
    }

    pub fn undo(&mut self) -> Option<Cell> {
        Cell::new(self.history.undo(&mut self.cells)?)
    }

    pub fn redo(&mut self) -> Option<Cell> {
        Cell::new(self.history.redo(&mut self.cells)?)
    }

    /// For the host: sets the digits and keeps the pencil marks.
    pub fn set_value(&mut self, board: &Board) -> Result<(), Cell> {
        let digits = self.over_givens(board)?;
        self.restart_from(&digits, !NOTES);
        Ok(())
    }

    /// For the host: sets the pencil marks, a bit for each digit, and keeps the digits.
    pub fn set_notes(&mut self, notes: &[u16]) {
        self.restart_from(notes, NOTES);
    }

    /// Frameworks echo each edit back, so only a real change ends the history.
    fn restart_from(&mut self, contents: &[u16], bits: u16) {
        for (cell, content) in self.cells.iter_mut().zip(contents) {
            let flipped = (*cell ^ content) & bits;
            if flipped != 0 {
                *cell ^= flipped;
                self.history = History::default();
            }
        }
    }

    /// The board's digits, with the givens filling its blanks.
    fn over_givens(&self, board: &Board) -> Result<[u16; 81], Cell> {
        let mut cells = [0; 81];
        for cell in Cell::all() {
            match (self.givens.get(cell), board.get(cell)) {
                (Some(given), Some(digit)) if given != digit => return Err(cell),
                (given, digit) => cells[cell.index()] = holding(given.or(digit)),
            }
        }
        Ok(cells)
    }

    fn write(&mut self, cell: Cell, content: u16) -> bool {
        let mut cells = self.cells;
        cells[cell.index()] = content;
        !self.is_given(cell) && self.commit(cells)
    }

    fn commit(&mut self, cells: [u16; 81]) -> bool {
        let before = core::mem::replace(&mut self.cells, cells);
        self.history.record(&before, &cells)
    }

    pub(super) fn suspend(&self, words: &mut Vec<u32>) {
        for cell in Cell::all() {
            words.push(u32::from(self.is_given(cell)) << 16 | u32::from(self.cells[cell.index()]));
        }
        words.push(self.history.done as u32);
        words.extend_from_slice(&self.history.changes);
    }

    pub(super) fn resume(words: &[u32]) -> Option<Self> {
        let (cells, [done, changes @ ..]) = words.split_at_checked(81)? else { return None };
        let mut sheet = Self {
            history: History { changes: changes.to_vec(), done: *done as usize },
            ..Self::default()
        };
        for (cell, &word) in Cell::all().zip(cells) {
            sheet.cells[cell.index()] = word as u16;
            sheet.givens.set(cell, sheet.digit(cell).filter(|_| word >> 16 != 0));
        }
        Some(sheet)
    }
}
