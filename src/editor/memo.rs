//! What is slow to work out for each look, kept until the digits, the marks or the words change.

use super::{Editor, Rules, Tool, rules::Violation};
use alloc::{string::String, vec::Vec};

#[derive(Clone, Debug, Default)]
pub struct Memo {
    digits: Vec<u8>,
    pub violations: Vec<Violation>,
    /// The marks that each cell shows, and the same in words.
    pub marks: Vec<([u32; 3], String)>,
}

impl<R: Rules> Editor<R> {
    pub(super) fn refresh_memo(&mut self) {
        let digits = self.sheet.digits();
        if digits != self.memo.digits {
            self.memo.violations = self.rules.violations(&digits, &self.words);
        }
        self.memo.marks.resize(digits.len(), Default::default());
        for cell in 0..digits.len() {
            let marks = Tool::MARKS.map(|tool| self.sheet.shown(tool, cell));
            if marks != self.memo.marks[cell].0 {
                self.memo.marks[cell] = (marks, self.spoken(marks));
            }
        }
        self.memo.digits = digits;
    }

    fn spoken(&self, layers: [u32; 3]) -> String {
        let mut text = String::new();
        for (tool, marks) in Tool::MARKS.into_iter().zip(layers).filter(|&(_, marks)| marks != 0) {
            let mut list = String::new();
            for digit in (1..=self.last_digit(tool) as u8).filter(|digit| marks >> digit & 1 != 0) {
                list += if list.is_empty() { "" } else { " " };
                list += self.name_of(tool, digit);
            }
            let phrase = match tool {
                Tool::Note => self.words.fill("notes", &[("digits", &list)]),
                Tool::Corner => self.words.fill("corners", &[("digits", &list)]),
                _ => list,
            };
            self.words.append(&mut text, &phrase);
        }
        text
    }
}
