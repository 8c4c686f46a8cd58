//! How the grid should look and sound, worked out afresh from the state so that it cannot drift.

use super::{Editor, Words};
use crate::{Cell, Digit, validate};
use alloc::{string::String, vec::Vec};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellLook {
    pub digit: Option<Digit>,
    /// Three lines of three, for a monospaced font. Empty if none show.
    pub notes: String,
    /// What a screen reader says besides the digit.
    pub label: String,
    pub given: bool,
    pub conflict: bool,
    pub highlighted: bool,
    /// In a row, column or box that has a conflict.
    pub tinted: bool,
    /// Holding the same digit as the current cell.
    pub same: bool,
    pub current: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Look {
    pub cells: Vec<CellLook>,
    pub status: String,
}

impl Editor {
    pub fn look(&self, words: &Words) -> Look {
        let report = validate(&self.sheet.value());
        let mut cells: Vec<CellLook> =
            Cell::all().map(|cell| self.cell_look(cell, words)).collect();
        for conflict in report.conflicts() {
            let reason = words.conflict(&conflict);
            for cell in conflict.unit.cells() {
                let look = &mut cells[cell.index()];
                look.tinted = true;
                if conflict.cells.contains(cell) {
                    look.conflict = true;
                    words.append(&mut look.label, &reason);
                }
            }
        }
        let notice = self.notice.map(|notice| words.notice(notice) + " ").unwrap_or_default();
        Look { cells, status: notice + &words.verdict(&report) }
    }

    fn cell_look(&self, cell: Cell, words: &Words) -> CellLook {
        let (digit, given) = (self.sheet.digit(cell), self.sheet.is_given(cell));
        let highlighted = self.options.highlighted.contains(cell);
        let mut label = words.position(cell);
        for (applies, name) in [(given, "given"), (highlighted, "highlighted")] {
            words.append(&mut label, if applies { words.get(name) } else { "" });
        }

        let (mut shown, mut spoken) = (*b"     \n     \n     ", String::new());
        for note in self.sheet.notes(cell).filter(|_| digit.is_none()) {
            shown[note.index() * 2] = b'0' + note.get();
            spoken.extend([' ', char::from(b'0' + note.get())]);
        }
        let mut notes = String::new();
        if let Some(digits) = spoken.get(1..) {
            words.append(&mut label, &words.fill("notes", &[("digits", digits)]));
            notes += str::from_utf8(&shown).unwrap_or_default();
        }

        let same = digit.is_some() && digit == self.sheet.digit(self.cursor);
        CellLook {
            digit,
            notes,
            label,
            given,
            highlighted,
            same,
            current: cell == self.cursor,
            ..CellLook::default()
        }
    }
}
