//! What a user can do to the grid, whatever they do it with.

use super::{Editor, Notice, Rules, Trail, sheet::Draft};
use crate::{symbols, words::digit_of};
use alloc::vec::Vec;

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
    /// Writes a pencil mark, whatever the mode.
    Note(u8),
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
    ToggleNotes,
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
            Action::Note(digit) => self.write(digit, true),
            Action::Erase => self.write(0, false),
            Action::Backspace if self.write(0, false) => true,
            Action::Backspace if self.advances() => {
                self.select(&[self.cursor.saturating_sub(1)]);
                self.write(0, false)
            }
            Action::Clear => self.sheet.edit(0, &mut Draft::clear),
            Action::FillNotes => {
                let candidates = self.rules.candidates(&self.sheet.digits());
                self.sheet.edit(self.cursor, &mut |draft| draft.fill_notes(&candidates))
            }
            Action::Undo | Action::Redo => {
                let cell = self.retrace(action == Action::Redo);
                if let Some(cell) = cell.filter(|cell| !self.selection().contains(cell)) {
                    self.select(&[cell]);
                }
                cell.is_some()
            }
            Action::ToggleNotes => {
                self.notes_mode = !self.notes_mode;
                self.notice =
                    Some(Notice::named(if self.notes_mode { "notesOn" } else { "notesOff" }));
                false
            }
            _ => false,
        }
    }

    fn advances(&self) -> bool {
        self.settings.advance && self.selection().len() == 1
    }

    /// Whether there is a step to undo, and one to redo.
    pub fn can_retrace(&self) -> [bool; 2] {
        let history = &self.sheet.history;
        self.settings.host_history.unwrap_or([history.can_undo(), history.can_redo()])
    }

    /// Undoes or redoes a step, and returns its cell. A host with its own history is asked to instead.
    pub(super) fn retrace(&mut self, is_redo: bool) -> Option<usize> {
        if let Some(can) = self.settings.host_history {
            self.effects.host_redoes = can[usize::from(is_redo)].then_some(is_redo);
            return None;
        }
        let (history, cells) = (&mut self.sheet.history, &mut self.sheet.cells);
        if is_redo { history.redo(cells) } else { history.undo(cells) }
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
                if !is_blank && !(1..=self.rules.size()).contains(&digit.into()) {
                    self.notice = Some(Notice::named("notADigit"));
                    continue;
                }
                let is_in_history = self.write(digit, self.notes_mode);
                changed |= is_in_history;
                if R::VARIES {
                    self.first_digit = (digit > 0 && !is_second).then_some(FirstDigit {
                        cell: self.cursor,
                        digit,
                        is_in_history,
                    });
                }
                if self.advances() && !self.notes_mode {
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
        let is_apart = if self.advances() && !self.notes_mode {
            self.rules.shown(10).len() == 1
        } else {
            first.cell != self.cursor
        };
        if usize::from(number) > self.rules.size() || is_apart {
            return false;
        }
        if first.is_in_history {
            self.sheet.history.undo(&mut self.sheet.cells);
            self.sheet.history.changes.truncate(self.sheet.history.done);
        }
        (*digit, *changed, self.cursor, self.notice) =
            (number, *changed || first.is_in_history, first.cell, None);
        true
    }

    /// Writes in each selected cell that can take it. A digit of 0 erases.
    fn write(&mut self, digit: u8, is_note: bool) -> bool {
        let (sheet, is_note) = (&self.sheet, is_note && digit != 0);
        let takes_it =
            |&cell: &usize| !sheet.is_given(cell) && (!is_note || sheet.digit(cell) == 0);
        let cells: Vec<_> = self.selection().into_iter().filter(takes_it).collect();
        if cells.is_empty() {
            let is_same = digit == sheet.digit(self.cursor);
            let is_passing = !is_note && (is_same || self.settings.advance && digit == 0);
            let name = if sheet.is_given(self.cursor) { "onGiven" } else { "onFilled" };
            self.notice = (!is_passing).then_some(Notice::named(name));
            return false;
        }
        // The cells act as one: a mark goes only if all have it, and marks are erased only after all digits.
        let all_have_it = cells.iter().all(|&cell| sheet.notes(cell) >> digit & 1 != 0);
        let has_entries = cells.iter().any(|&cell| sheet.digit(cell) != 0);
        let tidy = self.settings.tidy_notes.then_some(&self.rules);
        self.sheet.edit(self.cursor, &mut |draft| {
            for &cell in &cells {
                match digit {
                    0 if has_entries => _ = draft.enter(cell, 0),
                    0 => draft.erase_notes(cell),
                    _ if is_note => draft.set_note(cell, digit, !all_have_it),
                    _ => enter(draft, cell, digit, tidy),
                }
            }
        })
    }

    fn fill(&mut self, board: &str) -> bool {
        if let Some(cell) = self.sheet.changed_given(board) {
            self.effects.changed_given = Some(cell);
            return false;
        }
        let tidy = self.settings.tidy_notes.then_some(&self.rules);
        self.sheet.edit(0, &mut |draft| {
            board
                .bytes()
                .enumerate()
                .for_each(|(cell, symbol)| enter(draft, cell, digit_of(symbol), tidy))
        })
    }
}

/// With rules to go by, it also takes the digit from the marks of the cells that see it.
fn enter(draft: &mut Draft, cell: usize, digit: u8, tidy: Option<&impl Rules>) {
    if draft.enter(cell, digit)
        && let Some(rules) = tidy
    {
        for peer in (0..rules.cell_count()).filter(|&other| rules.are_peers(cell, other)) {
            draft.set_note(peer, digit, false);
        }
    }
}

fn is_one_cell(text: &str) -> bool {
    let mut folded = text.chars().map(symbols::fold);
    matches!((folded.next(), folded.next()), (Some((symbol, 1)), None) if symbols::is_cell(symbol))
}
