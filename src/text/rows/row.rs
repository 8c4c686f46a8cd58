//! A row of cells, as it was written.

use crate::text::error::{Problem, ReadError};
use alloc::vec::Vec;

/// More marks than this are a whole board, not a row with its margins.
const WIDEST_ROW: usize = 40;

/// How a row is written. The rows of one grid must agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Plain,
    /// With bars between boxes.
    Boxes,
    /// With bars between cells.
    Table,
    /// The same with no bars at the ends.
    OpenTable,
    /// With tabs, commas or semicolons between cells.
    Fields,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: usize,
    /// Only in a very long line.
    pub column: Option<usize>,
    pub layout: Layout,
    /// One for each cell as it was written. The first may turn out to be a label.
    pub marks: Vec<u8>,
    pub is_whole_board: bool,
    /// Whether it is three rows, unbroken on one line.
    pub is_band: bool,
    /// The width of a box, if spaces stand for empty cells, and whether the row has outer bars.
    pub box_width: Option<(usize, bool)>,
    /// What is wrong with the row itself.
    pub fault: Option<ReadError>,
    /// What is wrong if its first mark, which is no cell, is no label either.
    pub label_fault: Option<ReadError>,
    /// How many blank lines, borders or comments stand above it.
    pub gap: u8,
    /// Whether the line above could be the rule under a Markdown table's header.
    pub is_under_rule: bool,
    /// Whether a header above it has been set aside.
    pub has_header: bool,
    /// Whether it is a row of a `.sdx` file, should its grid have any `placed` digit.
    pub is_pencilled: bool,
    /// A bit for each digit that a player placed.
    pub placed: u16,
}

impl Row {
    pub fn new(line: usize, layout: Layout, marks: Vec<u8>) -> Self {
        let row = Self { line, layout, marks, ..Self::default() };
        Self { is_whole_board: row.marks.len() > WIDEST_ROW, ..row }
    }

    pub fn error(&self, problem: Problem) -> ReadError {
        ReadError { column: self.column, ..problem.on_line(self.line) }
    }

    /// The marks without any label.
    pub fn last_nine(&self) -> &[u8] {
        &self.marks[self.marks.len().saturating_sub(9)..]
    }

    pub fn with_fault(self, fault: Option<ReadError>) -> Self {
        Self { fault: fault.or(self.fault), ..self }
    }
}

pub enum Shape {
    /// A border, or nothing at all.
    Gap,
    /// A border such as `| --- | :-: |`, with a part for each column.
    TableRule,
    /// A title or other prose.
    Text,
    /// A short bare number: a title, or cells left over from the grid above.
    Number(Row),
    Row(Row),
}
