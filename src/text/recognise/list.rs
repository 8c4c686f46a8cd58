//! The innermost list of an array, which is a row or a whole board. It may run over many lines.

use crate::text::{
    error::Problem,
    input::{
        line::Line,
        symbols::{self, EMPTY_ITEM, HOLE, UNWRITTEN},
    },
    rows::{
        fields,
        row::{Layout, Row},
    },
};

/// Shorter lists are sizes, indexes or remarks.
pub const LEAST_CELLS: usize = 7;

#[derive(Debug, Default)]
pub struct List {
    /// With the first 81 marks.
    row: Row,
    length: usize,
    strays: usize,
    /// How often a line end or a semicolon divides the list, and whether ever within a row.
    breaks: usize,
    has_uneven_break: bool,
    length_at_break: usize,
    pub has_item_since_comma: bool,
    /// Whether any of its items was a whole board.
    pub has_boards: bool,
}

impl List {
    pub fn push(&mut self, line: &Line, item: &[u8]) {
        if self.length == 0 {
            (self.row.line, self.row.column) = (line.number(), line.far_column(item));
        }
        let mark = symbols::value(item).unwrap_or_else(|| {
            self.strays += 1;
            self.row.fault.get_or_insert_with(|| fields::bad_field(line, item));
            b'0'
        });
        if self.length < 81 {
            // In a list, no row of blanks can be taken for a border.
            self.row.marks.push(match mark {
                b'1'..=b'9' => mark,
                UNWRITTEN => EMPTY_ITEM,
                _ => b'0',
            });
        }
        self.length += 1;
        self.has_item_since_comma = true;
    }

    pub fn add_comma(&mut self, line: &Line, place: &[u8]) {
        if !self.has_item_since_comma {
            self.push(line, &place[..0]);
            if let Some(mark) = self.row.marks.get_mut(self.length - 1) {
                *mark = HOLE;
            }
        }
        self.has_item_since_comma = false;
    }

    pub fn add_break(&mut self) {
        if self.length > self.length_at_break {
            self.breaks += 1;
            self.has_uneven_break |= !self.length.is_multiple_of(9);
            self.length_at_break = self.length;
        }
    }

    pub fn holds_cells(&self) -> bool {
        self.length >= LEAST_CELLS && self.strays * 3 <= self.length
    }

    /// Whether it could still become a list of cells.
    pub fn is_clean(&self) -> bool {
        self.strays == 0
    }

    /// Whether it has cells from before this line.
    pub fn is_left_over(&self, line: &Line) -> bool {
        self.is_clean() && self.length > 0 && self.row.line < line.number()
    }

    pub fn into_row(mut self) -> Row {
        self.add_break();
        // Long lists are wrapped anywhere, but one in nine parts is meant as nine rows.
        let is_uneven = self.length == 81 && self.breaks == 9 && self.has_uneven_break;
        let problem = match self.length {
            found @ 82.. => Some(Problem::CellCount { found }),
            _ => is_uneven.then_some(Problem::UnevenGroups),
        };
        let fault = self.row.fault.or(problem.map(|problem| self.row.error(problem)));
        Row {
            column: self.row.column,
            fault,
            ..Row::new(self.row.line, Layout::Plain, self.row.marks)
        }
    }
}
