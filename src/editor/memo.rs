//! What is slow to work out for each look, kept until the digits, the marks or the words change.

use super::{Rules, Words, rules::Violation, sheet::Sheet};
use alloc::{string::String, vec::Vec};

#[derive(Clone, Debug, Default)]
pub struct Memo {
    digits: Vec<u8>,
    pub violations: Vec<Violation>,
    /// Each cell's pencil marks, and the same in words.
    pub notes: Vec<(u32, String)>,
}

impl Memo {
    pub fn refresh(&mut self, sheet: &Sheet, rules: &impl Rules, words: &Words) {
        let digits = sheet.digits();
        if digits != self.digits {
            self.violations = rules.violations(&digits, words);
        }
        self.notes.resize(digits.len(), (0, String::new()));
        for (cell, known) in self.notes.iter_mut().enumerate() {
            let notes = if digits[cell] == 0 { sheet.notes(cell) } else { 0 };
            if notes != known.0 {
                *known = (notes, spoken(notes, rules, words));
            }
        }
        self.digits = digits;
    }
}

fn spoken(notes: u32, rules: &impl Rules, words: &Words) -> String {
    let mut list = String::new();
    for note in (1..=rules.size() as u8).filter(|note| notes >> note & 1 != 0) {
        list += if list.is_empty() { "" } else { " " };
        list += rules.shown(note);
    }
    if list.is_empty() { list } else { words.fill("notes", &[("digits", &list)]) }
}
