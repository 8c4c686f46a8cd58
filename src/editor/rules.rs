//! What the editor needs to know of a kind of puzzle. Cells are indexes, and an empty one holds 0.

use crate::{
    Board, Cell, DigitSet, Unit, solve, validate,
    words::{Words, numeral, symbol},
};
use alloc::{string::String, vec::Vec};

/// A rule that the digits break.
#[derive(Clone, Debug)]
pub struct Violation {
    /// The cells at fault.
    pub cells: Vec<usize>,
    /// All the cells that the rule is about.
    pub area: Vec<usize>,
    pub reason: String,
    /// Its place among the further rules of the puzzle, if it is one of them.
    pub rule: Option<usize>,
}

pub trait Rules {
    /// False for the classic rules, whose build so leaves out what only others need.
    const VARIES: bool = false;

    /// How many rows, columns and digits there are: at most 25.
    fn size(&self) -> usize;

    /// The box or piece that a cell lies in.
    fn region(&self, cell: usize) -> Option<usize>;

    /// How a digit shows.
    fn shown(&self, digit: u8) -> &'static str {
        symbol(digit)
    }

    fn violations(&self, digits: &[u8], words: &Words) -> Vec<Violation>;

    /// For each cell, the digits that break no rule: bit `d` stands for the digit `d`.
    fn candidates(&self, digits: &[u8]) -> Vec<u32>;

    fn cell_count(&self) -> usize {
        self.size() * self.size()
    }

    /// The row and the column of a cell.
    fn position(&self, cell: usize) -> (usize, usize) {
        (cell / self.size(), cell % self.size())
    }

    /// Whether two different cells share a row, a column or a region.
    fn are_peers(&self, cell: usize, other: usize) -> bool {
        let (own, theirs) = (self.position(cell), self.position(other));
        cell != other
            && (own.0 == theirs.0
                || own.1 == theirs.1
                || self.region(cell).is_some() && self.region(cell) == self.region(other))
    }
}

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "js-variant-grid", allow(dead_code))]
pub struct Classic;

fn board_of(digits: &[u8]) -> Board {
    Board::from_marks(&digits.iter().map(|digit| b'0' + digit).collect::<Vec<_>>())
}

impl Rules for Classic {
    fn size(&self) -> usize {
        9
    }

    fn region(&self, cell: usize) -> Option<usize> {
        Cell::new(cell).map(Unit::box_index)
    }

    fn candidates(&self, digits: &[u8]) -> Vec<u32> {
        solve::candidates(&board_of(digits)).map(DigitSet::bits).into()
    }

    fn violations(&self, digits: &[u8], words: &Words) -> Vec<Violation> {
        let mut violations = Vec::new();
        for conflict in validate(&board_of(digits)).conflicts() {
            let (mut cells, mut area) = (Vec::new(), Vec::new());
            for cell in conflict.unit.cells() {
                area.push(cell.index());
                if conflict.cells.contains(cell) {
                    cells.push(cell.index());
                }
            }
            let unit = words.fill(
                conflict.unit.kind().name(),
                &[("number", &numeral(conflict.unit.index() + 1))],
            );
            let values = [
                ("digit", symbol(conflict.digit.get())),
                ("count", &numeral(cells.len())),
                ("unit", &unit),
            ];
            let reason = words.fill(if cells.len() == 2 { "twice" } else { "repeated" }, &values);
            violations.push(Violation { cells, area, reason, rule: None });
        }
        violations
    }
}
