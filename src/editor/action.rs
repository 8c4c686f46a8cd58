//! What a user can do to the grid, whatever they do it with.

use super::{Editor, Rules, Tool, Trail};
use crate::{symbols, words::digit_of};

/// Two digits within this many milliseconds may be one number.
const QUICK: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<'a> {
    /// Goes this many rows down and columns right, stopping at the edges.
    Move(isize, isize, Trail),
    ToggleKept,
    SelectAll,
    Deselect,
    Type(&'a str),
    /// Writes with a tool, whichever is on.
    Mark(Tool, u8),
    /// Chooses the digit for [`Self::Tap`], or lets go of it. 0 is the eraser.
    Choose(u8),
    /// Gives the chosen digit to the selected cells, or takes it from them if all have it.
    Tap,
    Paste(&'a str),
    /// Takes the flat board that a paste turned out to be.
    Fill(&'a str),
    Erase,
    /// Erases. When typing advances, it first steps back from a cell with nothing to erase.
    Backspace,
    Clear,
    /// Writes each empty cell's candidates as its pencil marks.
    FillNotes,
    Undo,
    Redo,
    /// Takes up a tool, or puts it down for that of digits.
    Toggle(Tool),
    NextTool,
}

impl<'a> Action<'a> {
    /// What a key of a pad does, by its word or else its digit's symbol.
    pub fn of_key(key: &'a str) -> Self {
        match key.strip_suffix("Key").unwrap_or(key) {
            "erase" => Self::Erase,
            "notes" => Self::Toggle(Tool::Note),
            "corners" => Self::Toggle(Tool::Corner),
            "colors" => Self::Toggle(Tool::Color),
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "clear" => Self::Clear,
            "fill-notes" => Self::FillNotes,
            _ => Self::Type(key),
        }
    }
}

/// A digit that was typed, and that the next may turn into a number above 9.
#[derive(Clone, Copy, Debug)]
pub struct FirstDigit {
    cell: usize,
    digit: u8,
    is_in_history: bool,
}

impl<R: Rules> Editor<R> {
    /// Tells the time, in milliseconds, of the text that is about to be typed.
    pub fn type_at(&mut self, time: f64) {
        if time - core::mem::replace(&mut self.last_typed, time) >= QUICK {
            self.first_digit = None;
        }
    }

    pub fn apply(&mut self, action: Action) {
        self.notice = None;
        if !matches!(action, Action::Type(_)) {
            self.first_digit = None;
        }
        match action {
            Action::Move(rows, columns, trail) => self.move_by(rows, columns, trail),
            Action::ToggleKept => self.toggle_kept(),
            Action::SelectAll => self.kept = (0..self.rules.cell_count()).collect(),
            Action::Deselect => self.kept.clear(),
            _ if self.settings.readonly || self.settings.disabled => {}
            Action::Toggle(tool) if tool == self.tool => self.take_up(Tool::Digit),
            Action::Toggle(tool) => self.take_up(tool),
            Action::NextTool => self.take_up(Tool::numbered(self.tool as usize + 1)),
            Action::Choose(digit) => self.choose(digit),
            _ => self.effects.edited |= self.edit(action),
        }
    }

    /// Says whether anything that is written has changed.
    fn edit(&mut self, action: Action) -> bool {
        match action {
            // A phone's keyboard can insert the clipboard as if it were typed.
            Action::Type(text)
                if text.chars().fold(0, |count, _| count + 1) < self.rules.cell_count() =>
            {
                self.type_text(text)
            }
            Action::Paste(text) if is_one_cell(text.trim_ascii()) => {
                self.type_text(text.trim_ascii())
            }
            Action::Type(text) | Action::Paste(text) => {
                self.effects.pasted = Some(text.into());
                false
            }
            Action::Fill(board) => self.fill(board),
            Action::Mark(tool, digit) => self.is_digit(tool, digit) && self.write(tool, digit),
            Action::Tap => self.tap(),
            Action::Erase => self.erase(),
            Action::Backspace if self.erase() => true,
            Action::Backspace if self.advances() => {
                self.select(&[self.cursor.saturating_sub(1)]);
                self.erase()
            }
            Action::Clear => self.change(0, &|sheet, _| sheet.clear()),
            Action::FillNotes => {
                let candidates = self.rules.candidates(&self.sheet.digits());
                self.change(self.cursor, &|sheet, _| {
                    for (cell, &digits) in candidates.iter().enumerate() {
                        sheet.set_marks(Tool::Note, cell, digits);
                    }
                })
            }
            Action::Undo | Action::Redo => {
                let cell = self.retrace(action == Action::Redo);
                if let Some(cell) = cell.filter(|cell| !self.selection().contains(cell)) {
                    self.select(&[cell]);
                }
                cell.is_some()
            }
            _ => false,
        }
    }

    fn advances(&self) -> bool {
        self.settings.advance && self.selection().len() == 1
    }

    /// Whether there is a step to undo, and one to redo.
    pub fn can_retrace(&self) -> [bool; 2] {
        self.settings.host_history.unwrap_or(self.history.can_retrace())
    }

    /// Undoes or redoes a step, and returns its cell. A host with its own history is asked to instead.
    pub(super) fn retrace(&mut self, is_redo: bool) -> Option<usize> {
        if let Some(can) = self.settings.host_history {
            self.effects.host_redoes = can[usize::from(is_redo)].then_some(is_redo);
            return None;
        }
        let words = &mut self.sheet.0;
        let place = if is_redo { self.history.redo(words) } else { self.history.undo(words) };
        place?.checked_rem(self.rules.cell_count())
    }

    fn type_text(&mut self, text: &str) -> bool {
        let mut changed = false;
        for (symbol, times) in text.chars().map(symbols::fold) {
            // Phones turn three dots into an ellipsis.
            for _ in 0..times {
                let mut digit = digit_of(symbol.to_ascii_uppercase());
                let is_second = R::VARIES
                    && symbol.is_ascii_digit()
                    && self.join_first(&mut digit, &mut changed);
                let is_blank = digit == 0 && (symbols::is_cell(symbol) || symbol == b' ');
                if !is_blank && !self.is_digit(self.tool, digit) {
                    continue;
                }
                let is_in_history =
                    if is_blank { self.erase() } else { self.write(self.tool, digit) };
                changed |= is_in_history;
                if R::VARIES {
                    self.first_digit = (digit > 0 && !is_second).then_some(FirstDigit {
                        cell: self.cursor,
                        digit,
                        is_in_history,
                    });
                }
                if self.advances() && self.tool == Tool::Digit {
                    self.kept.clear();
                    self.cursor = (self.cursor + 1).min(self.rules.cell_count() - 1);
                }
            }
        }
        changed
    }

    /// Takes back the first digit, if this one makes a number with it, so that the two are one step.
    fn join_first(&mut self, digit: &mut u8, changed: &mut bool) -> bool {
        let Some(first) = self.first_digit.take() else { return false };
        let number = first.digit.saturating_mul(10).saturating_add(*digit);
        // Someone who types letters from cell to cell means two digits.
        let is_apart = if self.advances() && self.tool == Tool::Digit {
            self.rules.shown(10).len() == 1
        } else {
            first.cell != self.cursor
        };
        if usize::from(number) > self.last_digit(self.tool) || is_apart {
            return false;
        }
        if first.is_in_history {
            self.history.undo(&mut self.sheet.0);
            self.history.changes.truncate(self.history.done);
        }
        (*digit, *changed, self.cursor, self.notice) =
            (number, *changed || first.is_in_history, first.cell, None);
        true
    }
}

fn is_one_cell(text: &str) -> bool {
    let mut folded = text.chars().map(symbols::fold);
    matches!((folded.next(), folded.next()), (Some((symbol, 1)), None) if symbols::is_cell(symbol))
}
