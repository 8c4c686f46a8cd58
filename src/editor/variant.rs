//! The rules of any puzzle, for the editor.

use super::rules::{Rules, Violation};
use crate::{
    variant::{Kind, Puzzle, candidates::candidate_sets, report::violations, wording::Wording},
    words::{Words, symbol},
};
use alloc::vec::Vec;

const NUMBERS: &str = "10111213141516171819202122232425";

#[derive(Clone, Debug)]
pub struct Variant {
    pub puzzle: Puzzle,
    /// Whether 10 shows as A.
    pub uses_letters: bool,
}

impl Rules for Variant {
    const VARIES: bool = true;

    fn size(&self) -> usize {
        self.puzzle.size()
    }

    fn region(&self, cell: usize) -> Option<usize> {
        *self.puzzle.regions().get(cell)?
    }

    fn shown(&self, digit: u8) -> &'static str {
        match usize::from(digit).checked_sub(10).filter(|_| !self.uses_letters) {
            Some(place) => NUMBERS.get(2 * place..2 * place + 2).unwrap_or_default(),
            None => symbol(digit),
        }
    }

    fn candidates(&self, digits: &[u8]) -> Vec<u32> {
        candidate_sets(&self.puzzle, digits)
    }

    fn violations(&self, digits: &[u8], words: &Words) -> Vec<Violation> {
        let wording =
            Wording { words, layout: self.puzzle.layout(), uses_letters: self.uses_letters };
        let found = violations(&self.puzzle, digits, wording).into_iter();
        found
            .map(|own| Violation {
                rule: Kind::named(own.rule).map(|_| own.index),
                cells: own.cells,
                area: own.area,
                reason: own.message,
            })
            .collect()
    }
}
