//! What a user can do to the grid, whatever they do it with.

use super::{Editor, words::numeral};
use crate::{
    Cell, Digit,
    text::{ReadError, Reader, input::symbols},
};
use alloc::string::String;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<'a> {
    /// Goes this many rows down and columns right, stopping at the edges.
    Move(isize, isize),
    Type(&'a str),
    Paste(&'a str),
    Erase,
    /// Erases. When typing advances, it first steps back from a cell with nothing to erase.
    Backspace,
    Undo,
    Redo,
    TogglePencil,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    OnGiven,
    NotADigit,
    Pencil(bool),
    Refused(Refusal),
}

/// Why a whole board was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unreadable(ReadError),
    ChangedGiven(Cell),
}

impl Refusal {
    pub fn message(self) -> String {
        match self {
            Self::Unreadable(error) => error.message(),
            Self::ChangedGiven(cell) => {
                let (row, column) = (numeral(cell.row() + 1), numeral(cell.column() + 1));
                String::from("The board changes the given at row ")
                    + row
                    + ", column "
                    + column
                    + "."
            }
        }
    }
}

impl Editor {
    /// Says whether the action changed anything written on the grid.
    pub fn apply(&mut self, action: Action) -> bool {
        self.notice = None;
        match action {
            Action::Move(rows, columns) => {
                let step = |from: usize, by| from.saturating_add_signed(by).min(8);
                self.go_to(step(self.cursor.row(), rows) * 9 + step(self.cursor.column(), columns));
                false
            }
            _ if self.options.locked => false,
            // A phone's keyboard can insert the clipboard as if it were typed.
            Action::Type(text) if text.chars().count() >= 81 => self.paste(text),
            Action::Type(text) => self.type_text(text),
            Action::Paste(text) if is_one_cell(text.trim_ascii()) => {
                self.type_text(text.trim_ascii())
            }
            Action::Paste(text) => self.paste(text),
            Action::Erase => self.write(None),
            Action::Backspace => {
                let erased = self.write(None);
                if erased || !self.options.advance {
                    return erased;
                }
                self.notice = None;
                self.go_to(self.cursor.index().saturating_sub(1));
                self.sheet.erase(self.cursor)
            }
            Action::Undo | Action::Redo => {
                let cell =
                    if action == Action::Undo { self.sheet.undo() } else { self.sheet.redo() };
                self.cursor = cell.unwrap_or(self.cursor);
                cell.is_some()
            }
            Action::TogglePencil => {
                self.pencil = !self.pencil;
                self.notice = Some(Notice::Pencil(self.pencil));
                false
            }
        }
    }

    fn go_to(&mut self, index: usize) {
        self.cursor = Cell::new(index).unwrap_or(self.cursor);
    }

    fn type_text(&mut self, text: &str) -> bool {
        let mut changed = false;
        for (symbol, times) in text.chars().map(symbols::fold) {
            // Phones turn three dots into an ellipsis.
            for _ in 0..times {
                if !symbols::is_cell(symbol) && symbol != b' ' {
                    self.notice = Some(Notice::NotADigit);
                    continue;
                }
                changed |= self.write(Digit::from_ascii(symbol));
                if self.options.advance && !self.pencil {
                    self.go_to(self.cursor.index() + 1);
                }
            }
        }
        changed
    }

    fn write(&mut self, digit: Option<Digit>) -> bool {
        let cell = self.cursor;
        let is_passing = self.options.advance && digit.is_none();
        if self.sheet.is_given(cell) && digit != self.sheet.digit(cell) && !is_passing {
            self.notice = Some(Notice::OnGiven);
        }
        match digit {
            Some(digit) if self.pencil => self.sheet.toggle_note(cell, digit),
            Some(digit) => self.sheet.enter(cell, digit),
            None => self.sheet.erase(cell),
        }
    }

    fn paste(&mut self, text: &str) -> bool {
        let board = Reader::parse_str(text).map_err(Refusal::Unreadable);
        let changed =
            board.and_then(|board| self.sheet.replace(&board).map_err(Refusal::ChangedGiven));
        self.notice = changed.err().map(Notice::Refused);
        changed == Ok(true)
    }
}

fn is_one_cell(text: &str) -> bool {
    let mut folded = text.chars().map(symbols::fold);
    matches!((folded.next(), folded.next()), (Some((symbol, 1)), None) if symbols::is_cell(symbol))
}
