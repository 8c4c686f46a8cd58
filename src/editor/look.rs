//! How the grid should look and sound, worked out afresh from the state so that it cannot drift.

use super::{Editor, Rules, Tool, rules::Violation};
use crate::words::{numeral, parts};
use alloc::{string::String, vec::Vec};

/// More would bury the reader. Each cell still gives all of its own reasons.
const MOST_LISTED: usize = 6;
/// The marks that have words of their own.
const SPOKEN_MARKS: [&str; 5] = ["highlighted", "wrong", "hint", "differs", "uncertain"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellLook {
    /// Empty for no digit.
    pub digit: &'static str,
    /// The marks that show, in the order of [`Tool::MARKS`]. Bit `d` stands for the digit `d`.
    pub marks: [u32; 3],
    /// The pencil mark among them that is the current digit, in the same way.
    pub lit: u32,
    /// What a screen reader says besides the digit.
    pub label: String,
    pub parts: String,
    pub given: bool,
    pub conflict: bool,
    /// Among the cells of a rule that is broken.
    pub tinted: bool,
    /// Holding the current digit: the chosen one, or else that of the current cell.
    pub same: bool,
    pub current: bool,
    /// `None` where there is nothing to select but the current cell.
    pub selected: Option<bool>,
}

#[derive(Clone, Debug, Default)]
pub struct Look {
    pub cells: Vec<CellLook>,
    pub status: String,
    /// A bit for each digit that stands as often as it should, from bit 1.
    pub placed: u32,
    pub is_solved: bool,
    /// The conflicts in words, unless there are none or they are kept back.
    pub conflicts: Option<String>,
    /// The entry to mend or to fill first.
    pub fault: Option<usize>,
    /// The further rules that are broken, unless they are kept back.
    pub broken: Vec<usize>,
}

impl<R: Rules> Editor<R> {
    pub fn look(&mut self) -> Look {
        self.refresh_memo();
        let (words, digits) = (&self.words, self.sheet.digits());
        let mut violations = &self.memo.violations[..];
        let first_empty = digits.iter().position(|&digit| digit == 0);
        let mut look =
            Look { is_solved: violations.is_empty() && first_empty.is_none(), ..Look::default() };
        if self.settings.is_silent {
            violations = &[];
        }

        let selection = self.selection();
        let mut is_selected = alloc::vec![false; digits.len()];
        selection.iter().for_each(|&cell| is_selected[cell] = selection.len() > 1);
        for (cell, &is_selected) in is_selected.iter().enumerate() {
            let mut own = self.cell_look(cell, is_selected);
            if self.settings.multiple || selection.len() > 1 {
                own.selected = Some(is_selected || own.current);
            }
            look.cells.push(own);
        }
        // Duplicates make a list, but what is said of a further rule is a sentence.
        let are_sentences = R::VARIES && violations.iter().any(|own| own.rule.is_some());
        let add_reason = |text: &mut String, is_later: bool, violation: &Violation| {
            if are_sentences && is_later {
                *text = words.fill("conflicts", &[("list", text)]) + " " + &violation.reason;
            } else {
                words.append(text, &violation.reason);
            }
        };
        let mut list = String::new();
        for (place, violation) in violations.iter().enumerate() {
            if place < MOST_LISTED {
                add_reason(&mut list, place > 0, violation);
            }
            if R::VARIES {
                look.broken.extend(violation.rule);
            }
            for cell in &violation.area {
                let Some(own) = look.cells.get_mut(*cell) else { continue };
                own.tinted = true;
                if violation.cells.contains(cell) {
                    add_reason(&mut own.label, own.conflict, violation);
                    own.parts += if own.conflict { "" } else { " conflict" };
                    own.conflict = true;
                }
            }
        }
        let at_fault =
            |given| look.cells.iter().position(|cell| cell.conflict && cell.given == given);
        look.fault = at_fault(false).or(at_fault(true)).or(first_empty);
        for digit in 1..=self.rules.size() {
            let count = digits.iter().filter(|&&held| usize::from(held) == digit).count();
            look.placed |= u32::from(count >= self.rules.size()) << digit;
        }

        let name = match violations.len() {
            _ if self.settings.is_silent => "",
            0 if look.is_solved => "solved",
            0 if self.sheet.has_entries() => "valid",
            0 => "",
            1..=MOST_LISTED => "conflicts",
            _ => "manyConflicts",
        };
        let more = numeral(violations.len().saturating_sub(MOST_LISTED));
        let verdict = words.fill(name, &[("list", &list), ("count", &more)]);
        let notice = self
            .notice
            .as_ref()
            .map(|(name, text)| words.fill(name, &[("reason", text), ("key", text)]));
        let count = (selection.len() > 1)
            .then(|| words.fill("selection", &[("count", &numeral(selection.len()))]));
        for sentence in [notice.as_ref(), count.as_ref(), Some(&verdict)].into_iter().flatten() {
            look.status += if look.status.is_empty() || sentence.is_empty() { "" } else { " " };
            look.status += sentence;
        }
        look.conflicts = (!violations.is_empty()).then_some(verdict);
        look
    }

    fn cell_look(&self, cell: usize, is_selected: bool) -> CellLook {
        let (words, marks) = (&self.words, self.marks.get(cell).map_or("", String::as_str));
        let (digit, given, current) =
            (self.sheet.digit(cell), self.sheet.is_given(cell), cell == self.cursor);
        let chosen = self.chosen.filter(|_| self.tool != Tool::Color);
        let current_digit = chosen.unwrap_or(self.sheet.digit(self.cursor));
        let same = digit != 0 && digit == current_digit;
        let label = self.positions.get(cell).cloned().unwrap_or_default();
        let mut look = CellLook {
            digit: if digit == 0 { "" } else { self.rules.shown(digit) },
            given,
            current,
            same,
            label,
            parts: "cell".into(),
            ..CellLook::default()
        };
        for (applies, part) in [
            (given, " given"),
            (current, " cursor"),
            (self.rules.are_peers(cell, self.cursor), " peer"),
            (is_selected, " selected"),
            (true, marks),
        ] {
            look.parts += if applies { part } else { "" };
        }
        for (applies, name) in [(given, "given"), (is_selected, "selected")] {
            if applies {
                words.append(&mut look.label, words.get(name));
            }
        }
        for mark in parts(marks, b' ').into_iter().filter(|mark| SPOKEN_MARKS.contains(mark)) {
            words.append(&mut look.label, words.get(mark));
        }

        if let Some((marks @ [notes, corners, _], spoken)) = self.memo.marks.get(cell) {
            (look.marks, look.lit) = (*marks, (notes | corners) & 1 << current_digit);
            words.append(&mut look.label, spoken);
        }
        look
    }
}
