//! What the tools do to the selected cells. An edit says whether the sheet has changed.

use super::{Editor, Rules, Tool, sheet::Sheet};
use crate::words::digit_of;

impl<R: Rules> Editor<R> {
    /// Makes an edit one undo step, which leads back to the cell `first` if that changed.
    /// The edit is given the rules if it is to tidy the marks.
    pub(super) fn change(&mut self, first: usize, edit: &dyn Fn(&mut Sheet, Option<&R>)) -> bool {
        let before = self.sheet.clone();
        edit(&mut self.sheet, self.settings.tidy_notes.then_some(&self.rules));
        let is_first = |place: usize| place.checked_rem(self.rules.cell_count()) == Some(first);
        self.history.record(&before.0, &self.sheet.0, &is_first)
    }

    pub(super) fn take_up(&mut self, tool: Tool) {
        let (name, key) = match tool {
            Tool::Digit if self.tool == Tool::Note => ("notesOff", ""),
            Tool::Digit => ("chosen", "digits"),
            Tool::Note => ("notesOn", ""),
            Tool::Corner => ("chosen", "cornersKey"),
            Tool::Color => ("chosen", "colorsKey"),
        };
        self.notice = Some((name, self.words.get(key).into()));
        self.tool = tool;
    }

    /// Tells the user if the tool has no such digit.
    pub(super) fn is_digit(&mut self, tool: Tool, digit: u8) -> bool {
        let is_digit = (1..=self.last_digit(tool)).contains(&digit.into());
        if !is_digit {
            let name = if tool == Tool::Color { "notAColor" } else { "notADigit" };
            self.notice = Some((name, "".into()));
        }
        is_digit
    }

    pub(super) fn choose(&mut self, digit: u8) {
        self.chosen = (self.chosen != Some(digit)).then_some(digit);
        let name =
            if digit == 0 { self.words.get("eraseKey") } else { self.name_of(self.tool, digit) };
        self.notice = self.chosen.map(|_| ("chosen", name.into()));
    }

    pub(super) fn tap(&mut self) -> bool {
        let Some(digit) = self.chosen else { return false };
        if digit == 0 {
            return self.erase();
        }
        let is_written = self.is_digit(self.tool, digit) && self.write(self.tool, digit);
        // If nothing has changed and nothing was refused, every cell had the digit already.
        is_written || self.notice.is_none() && self.write(self.tool, 0)
    }

    /// Erases one layer: the first in which a selected cell shows something.
    pub(super) fn erase(&mut self) -> bool {
        let first = if self.tool == Tool::Color { Tool::Color } else { Tool::Digit };
        let cells = self.selection();
        let is_shown = |&tool: &Tool| cells.iter().any(|&cell| self.sheet.shown(tool, cell) != 0);
        let tool = [first, self.tool].into_iter().chain(Tool::ALL).find(is_shown);
        self.write(tool.unwrap_or(Tool::Digit), 0)
    }

    /// Writes in each selected cell that can take it. A digit of 0 erases.
    pub(super) fn write(&mut self, tool: Tool, digit: u8) -> bool {
        let mut cells = self.selection();
        cells.retain(|&cell| self.sheet.takes(tool, cell));
        if cells.is_empty() {
            let is_same = digit == self.sheet.digit(self.cursor);
            let is_passing = is_same || self.settings.advance && digit == 0;
            let name = if self.sheet.is_given(self.cursor) { "onGiven" } else { "onFilled" };
            self.notice = (tool != Tool::Digit || !is_passing).then_some((name, "".into()));
            return false;
        }
        // The cells act as one: a mark goes only if all have it.
        let all_have_it = cells.iter().all(|&cell| self.sheet.shown(tool, cell) >> digit & 1 != 0);
        self.change(self.cursor, &|sheet, tidy| {
            for &cell in &cells {
                match (tool, digit) {
                    (Tool::Digit, _) => enter(sheet, cell, digit, tidy),
                    (_, 0) => sheet.set_marks(tool, cell, 0),
                    _ => sheet.set_mark(tool, cell, digit, !all_have_it),
                }
            }
        })
    }

    pub(super) fn fill(&mut self, board: &str) -> bool {
        self.effects.changed_given = self.sheet.changed_given(board);
        self.effects.changed_given.is_none()
            && self.change(0, &|sheet, tidy| {
                for (cell, symbol) in board.bytes().enumerate() {
                    enter(sheet, cell, digit_of(symbol), tidy);
                }
            })
    }
}

/// With rules to go by, it also takes the digit from the pencil marks of the cells that see it.
fn enter(sheet: &mut Sheet, cell: usize, digit: u8, tidy: Option<&impl Rules>) {
    if sheet.enter(cell, digit, true)
        && let Some(rules) = tidy.filter(|_| digit != 0)
    {
        for peer in (0..rules.cell_count()).filter(|&other| rules.are_peers(cell, other)) {
            Tool::PENCILS.into_iter().for_each(|tool| sheet.set_mark(tool, peer, digit, false));
        }
    }
}
