//! Filling in the templates about a puzzle's rules. english.json has the English ones.

use super::{
    json::Json,
    kind::{Extra, Kind},
    layout::Layout,
    puzzle::Puzzle,
    rule::Rule,
};
use crate::words::{Words, numeral};
use alloc::string::String;

/// A checker validates every record, so the words are read once where they can be kept.
pub fn english() -> impl core::ops::Deref<Target = Words> {
    #[cfg(feature = "std")]
    {
        static WORDS: std::sync::LazyLock<Words> = std::sync::LazyLock::new(read_english);
        &*WORDS
    }
    #[cfg(not(feature = "std"))]
    alloc::boxed::Box::new(read_english())
}

fn read_english() -> Words {
    let json = Json::parse(include_str!("english.json"), false).unwrap_or(Json::Null);
    let items = json.fields().iter().flat_map(|(name, text)| [name.clone(), text.shown()]);
    Words { items: items.collect() }
}

/// Such as `brokenCage`.
pub fn key(prefix: &str, kind: Kind) -> String {
    let (first, rest) = kind.name().split_at_checked(1).unwrap_or_default();
    [prefix, &first.to_ascii_uppercase(), rest].concat()
}

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub words: &'a Words,
    pub layout: Layout,
    /// Whether 10 is written as A.
    pub uses_letters: bool,
}

impl<'a> Wording<'a> {
    /// With numbers for all digits.
    pub fn new(words: &'a Words, puzzle: &Puzzle) -> Self {
        Self { words, layout: puzzle.layout(), uses_letters: false }
    }
    pub fn digit(self, digit: usize) -> String {
        if self.uses_letters { crate::words::symbol(digit as u8).into() } else { numeral(digit) }
    }

    fn cell(self, cell: Option<&usize>) -> String {
        let (cell, size) = (cell.copied().unwrap_or(0), self.layout.0);
        let [row, column] = [cell / size + 1, cell % size + 1].map(numeral);
        self.words.fill("clueCell", &[("row", &row), ("column", &column)])
    }

    /// Fills in what any template about a rule may name. `more` goes first.
    pub fn about(
        self,
        template: &str,
        rule: &Rule,
        cells: &[usize],
        more: &[(&str, &str)],
    ) -> String {
        let mut digits = String::new();
        for &digit in rule.extra.iter().filter(|_| rule.kind.spec().second_list == Extra::Digits) {
            self.words.append(&mut digits, &self.digit(digit));
        }
        let values = [
            ("name", self.words.get(&key("name", rule.kind))),
            ("cell", &self.cell(cells.first())),
            ("other", &self.cell(cells.last())),
            ("value", &numeral(rule.value_or_default(self.layout.0))),
            ("count", &numeral(cells.len())),
            ("digits", &digits),
        ];
        self.words.fill(template, &[more, &values].concat())
    }
}
