//! A row of cells, as it was written.

use crate::text::error::{Problem, ReadError};
use alloc::vec::Vec;

/// How a row is written. The rows of one grid must agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Plain,
    /// With bars between boxes.
    Boxes,
    /// With bars between cells.
    Table,
    /// With tabs, commas or semicolons between cells.
    Fields,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    pub layout: Layout,
    /// One for each cell as it was written. The first may turn out to be a label.
    pub marks: Vec<u8>,
    pub is_whole_board: bool,
    /// The width of a box, if spaces stand for empty cells.
    pub box_width: Option<usize>,
    /// What is wrong with the row itself.
    pub fault: Option<ReadError>,
    /// What is wrong if its first mark, which is no cell, is no label either.
    pub label_fault: Option<ReadError>,
    /// How many blank lines, borders or comments stand above it.
    pub gap: u8,
}

impl Row {
    pub fn new(line: usize, layout: Layout, marks: Vec<u8>) -> Self {
        let row = Self {
            line,
            layout,
            marks,
            is_whole_board: false,
            box_width: None,
            fault: None,
            label_fault: None,
            gap: 0,
        };
        if row.marks.len() > 40 { row.into_whole_board() } else { row }
    }

    /// Treats the marks as all that there is of a board.
    pub fn into_whole_board(self) -> Self {
        let found = self.marks.len();
        let miscount = (found != 81).then(|| Problem::CellCount { found }.on_line(self.line));
        Self { is_whole_board: true, fault: self.fault.or(miscount), ..self }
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
    /// A title or other prose.
    Text,
    /// A short bare number: a title, or cells left over from the grid above.
    Number(Row),
    Row(Row),
}
