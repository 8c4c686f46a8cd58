//! Putting the state into words, from templates that the host can replace.

use super::Notice;
use crate::{Cell, Conflict, Report};
use alloc::{
    string::{String, ToString},
    vec::Vec,
};

/// More would bury the reader. Each cell still gives all of its own reasons.
const MOST_LISTED: usize = 6;

/// A number under 10.
pub fn numeral(number: usize) -> &'static str {
    "0123456789".get(number..=number).unwrap_or_default()
}

/// Templates by name. src/js/grid/strings.ts has the names and the English.
#[derive(Clone, Debug, Default)]
pub struct Words {
    templates: Vec<(String, String)>,
    /// Every key press needs all 81.
    positions: Vec<String>,
}

impl Words {
    pub fn new(templates: Vec<(String, String)>) -> Self {
        let mut words = Self { templates, positions: Vec::new() };
        for cell in Cell::all() {
            let place = [("row", numeral(cell.row() + 1)), ("column", numeral(cell.column() + 1))];
            words.positions.push(words.fill("cell", &place));
        }
        words
    }

    pub fn get(&self, name: &str) -> &str {
        self.templates.iter().find(|(key, _)| key == name).map_or("", |(_, text)| text)
    }

    /// The template with its `{placeholders}` filled in. What is filled in is not searched again.
    pub fn fill(&self, name: &str, values: &[(&str, &str)]) -> String {
        let (mut text, mut rest) = (String::new(), self.get(name));
        loop {
            let placeholder = values.iter().find_map(|&(key, value)| {
                Some((value, rest.strip_prefix('{')?.strip_prefix(key)?.strip_prefix('}')?))
            });
            let mut characters = rest.chars();
            match (placeholder, characters.next()) {
                (Some((value, after)), _) => (text, rest) = (text + value, after),
                (None, Some(character)) => {
                    text.push(character);
                    rest = characters.as_str();
                }
                (None, None) => return text,
            }
        }
    }

    /// Adds an item to a list.
    pub fn append(&self, list: &mut String, item: &str) {
        if !list.is_empty() && !item.is_empty() {
            list.push_str(self.get("separator"));
        }
        list.push_str(item);
    }

    pub fn position(&self, cell: Cell) -> String {
        self.positions.get(cell.index()).cloned().unwrap_or_default()
    }

    pub fn conflict(&self, conflict: &Conflict) -> String {
        let unit = self
            .fill(conflict.unit.kind().name(), &[("number", numeral(conflict.unit.index() + 1))]);
        let (digit, count) = (usize::from(conflict.digit.get()), conflict.cells.len());
        let values = [("digit", numeral(digit)), ("count", numeral(count)), ("unit", &unit)];
        self.fill(if count == 2 { "twice" } else { "repeated" }, &values)
    }

    pub fn verdict(&self, report: &Report) -> String {
        let (mut list, mut count) = (String::new(), 0);
        for conflict in report.conflicts() {
            count += 1;
            if count <= MOST_LISTED {
                self.append(&mut list, &self.conflict(&conflict));
            }
        }
        let name = match count {
            0 if report.is_complete() => "solved",
            0 => "valid",
            1..=MOST_LISTED => "conflicts",
            _ => "manyConflicts",
        };
        self.fill(
            name,
            &[("list", &list), ("count", &count.saturating_sub(MOST_LISTED).to_string())],
        )
    }

    pub fn notice(&self, notice: Notice) -> String {
        match notice {
            Notice::OnGiven => self.fill("onGiven", &[]),
            Notice::NotADigit => self.fill("notADigit", &[]),
            Notice::Pencil(on) => self.fill(if on { "notesOn" } else { "notesOff" }, &[]),
            Notice::Refused(refusal) => {
                self.fill("pasteRefused", &[("reason", &refusal.message())])
            }
        }
    }
}
