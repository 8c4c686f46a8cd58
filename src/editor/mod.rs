//! The state of an editable grid, as plain Rust.
#![cfg_attr(test, allow(unused, reason = "tests build this without the view that uses it"))]

mod action;
mod history;
mod keys;
mod look;
mod sheet;
#[cfg(test)]
mod tests;
mod words;

pub use action::{Action, Notice, Refusal};
pub use keys::Key;
pub use look::{CellLook, Look};
pub use sheet::Sheet;
pub use words::Words;

use crate::{Cell, CellSet};
use alloc::{vec, vec::Vec};

/// What the host of the grid decides.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub locked: bool,
    /// Typing moves on to the next cell.
    pub advance: bool,
    pub highlighted: CellSet,
}

#[derive(Clone, Debug, Default)]
pub struct Editor {
    pub sheet: Sheet,
    pub cursor: Cell,
    /// Whether digits are typed as pencil marks.
    pub pencil: bool,
    pub options: Options,
    /// Feedback on the last action.
    pub notice: Option<Notice>,
}

impl Editor {
    /// All that the user did, for [`Self::resume`]. It is never stored, so it has no version.
    pub fn suspend(&self) -> Vec<u32> {
        let mut words = vec![self.cursor.index() as u32, self.pencil.into()];
        self.sheet.suspend(&mut words);
        words
    }

    /// Anything too short to be a suspended editor gives an empty one.
    pub fn resume(words: &[u32]) -> Self {
        let [cursor, pencil, sheet @ ..] = words else { return Self::default() };
        Self {
            sheet: Sheet::resume(sheet).unwrap_or_default(),
            cursor: Cell::new(*cursor as usize).unwrap_or_default(),
            pencil: *pencil != 0,
            ..Self::default()
        }
    }
}
