//! The state of an editable grid, as plain Rust, for any size and rules.
#![cfg_attr(test, allow(unused, reason = "tests build this without the view that uses it"))]

mod action;
mod history;
mod host;
mod keys;
mod look;
mod memo;
pub mod rules;
mod selection;
mod sheet;
#[cfg(feature = "js-variant-grid")]
pub mod sums;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "js-variant-grid", test))]
pub mod variant;
mod writing;

pub use crate::words::Words;
pub use action::Action;
pub use keys::Key;
pub use look::{CellLook, Look};
pub use rules::Rules;
pub use selection::Trail;
pub use sheet::{Layers, Tool};

use crate::words::{numeral, parts};
use alloc::{string::String, vec::Vec};
use history::History;
use memo::Memo;
use sheet::Sheet;

/// A board of any size has this many.
const COLORS: usize = 9;

/// What the host of the grid decides. It comes anew with each call, so it is never out of date.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub readonly: bool,
    pub disabled: bool,
    pub required: bool,
    /// Typing moves on to the next cell.
    pub advance: bool,
    pub tidy_notes: bool,
    /// Nothing may give a duplicate away.
    pub is_silent: bool,
    /// A keypad stands in for the system's keyboard.
    pub has_keypad: bool,
    /// The user may select several cells.
    pub multiple: bool,
    /// A key of the pad is chosen, and each tapped cell gets it.
    pub digit_first: bool,
    /// If the host keeps the history: whether it can undo, and redo.
    pub host_history: Option<[bool; 2]>,
}

/// What a call did, for the element to tell its host.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// The user changed something written on the grid.
    pub edited: bool,
    pub wants_focus: bool,
    /// The host has to redo a step of its own history, or if false to undo one.
    pub host_redoes: Option<bool>,
    /// A text that may hold a whole board.
    pub pasted: Option<String>,
    /// The given for whose sake a board was refused.
    pub changed_given: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Editor<R> {
    pub rules: R,
    pub sheet: Sheet,
    history: History,
    pub cursor: usize,
    /// The selected cells, in order. The cursor's is selected even if it is not here.
    kept: Vec<usize>,
    pub tool: Tool,
    /// The digit that a tapped cell gets, or 0 if it is erased.
    pub chosen: Option<u8>,
    /// Feedback on the last action: the name of its words, and what fills them in.
    pub notice: Option<(&'static str, String)>,
    pub settings: Settings,
    pub effects: Effects,
    pub words: Words,
    /// The names of each cell's marks, each after a space.
    pub marks: Vec<String>,
    /// Each cell's place and clues in words. Every key press needs them all.
    positions: Vec<String>,
    memo: Memo,
    first_digit: Option<action::FirstDigit>,
    last_typed: f64,
}

impl<R: Rules> Editor<R> {
    /// Anything too short to be a suspended editor gives an empty one.
    pub fn resume(rules: R, suspended: &[u32]) -> Self {
        let mut editor = Self {
            sheet: Sheet::of_givens(&".".repeat(rules.cell_count())),
            rules,
            history: History::default(),
            cursor: 0,
            kept: Vec::new(),
            tool: Tool::Digit,
            chosen: None,
            notice: None,
            settings: Settings::default(),
            effects: Effects::default(),
            words: Words::default(),
            marks: Vec::new(),
            positions: Vec::new(),
            memo: Memo::default(),
            first_digit: None,
            last_typed: 0.0,
        };
        if let Some((cells, [cursor, tool, chosen, done, count, rest @ ..])) =
            suspended.split_at_checked(editor.sheet.0.len())
            && let Some((kept, changes)) = rest.split_at_checked(*count as usize)
        {
            editor.kept = kept.iter().map(|&cell| cell as usize).collect();
            editor.cursor = *cursor as usize;
            editor.tool = Tool::numbered(*tool as usize);
            editor.chosen = u8::try_from(*chosen).ok();
            editor.sheet.0 = cells.to_vec();
            editor.history.done = *done as usize;
            editor.history.changes.extend_from_slice(changes.as_chunks().0);
        }
        editor
    }

    /// All that the user did, for [`Self::resume`]. It is never stored, so it has no version.
    pub fn suspend(&self) -> Vec<u32> {
        let mut words = self.sheet.0.clone();
        words.extend_from_slice(&[
            self.cursor as u32,
            self.tool as u32,
            self.chosen.map_or(u32::MAX, u32::from),
            self.history.done as u32,
            self.kept.len() as u32,
        ]);
        words.extend(self.kept.iter().map(|&cell| cell as u32));
        words.extend_from_slice(self.history.changes.as_flattened());
        words
    }

    /// The largest digit that a tool writes.
    pub fn last_digit(&self, tool: Tool) -> usize {
        if tool == Tool::Color { COLORS } else { self.rules.size() }
    }

    /// What a tool's digit is called.
    pub fn name_of(&self, tool: Tool, digit: u8) -> &str {
        let name =
            || parts(self.words.get("colorNames"), b',').get(usize::from(digit) - 1).copied();
        (tool == Tool::Color).then(name).flatten().map_or(self.rules.shown(digit), str::trim_ascii)
    }

    /// `clues` has each cell's clues in words, if there are any.
    pub fn set_words(&mut self, words: Words, clues: &[String]) {
        self.positions.clear();
        for cell in 0..self.rules.cell_count() {
            let (row, column) = self.rules.position(cell);
            let mut position =
                words.fill("cell", &[("row", &numeral(row + 1)), ("column", &numeral(column + 1))]);
            clues.get(cell).inspect(|clues| words.append(&mut position, clues));
            self.positions.push(position);
        }
        (self.words, self.memo) = (words, Memo::default());
    }
}
