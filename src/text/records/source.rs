//! Where the values of a text stand in their file.

use crate::text::error::ReadError;
use crate::text::grids::grid::{Grid, Span};

#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub offset: u64,
    pub line: usize,
    pub columns_before: usize,
}

pub fn count_characters(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count()
}

pub struct Source<'a> {
    /// It is empty for JSON within a field, whose places are none of the file's.
    bytes: &'a [u8],
    start: Place,
    /// The offset of the value that is being read, and its line.
    offset: usize,
    pub line: usize,
}

impl<'a> Source<'a> {
    pub fn new(bytes: &'a [u8], start: Place) -> Self {
        Self { bytes, start, offset: 0, line: start.line }
    }

    /// Gives the line of that offset.
    pub fn go_to(&mut self, offset: usize) -> usize {
        let between = self.bytes.get(self.offset.min(offset)..self.offset.max(offset));
        let lines = memchr::memchr_iter(b'\n', between.unwrap_or_default()).count();
        self.line = if offset < self.offset { self.line - lines } else { self.line + lines };
        self.offset = offset;
        self.line
    }

    pub fn span(&mut self, offset: usize, length: usize) -> Span {
        let start = self.start.offset + offset as u64;
        Span {
            line: self.go_to(offset),
            end_line: self.go_to(offset + length),
            bytes: start..start + length as u64,
        }
    }

    pub fn columns_before(&self, offset: usize) -> Option<usize> {
        let before = self.bytes.get(..offset).filter(|_| !self.bytes.is_empty())?;
        Some(match memchr::memrchr(b'\n', before) {
            Some(end) => count_characters(&before[end + 1..]),
            None => self.start.columns_before + count_characters(before),
        })
    }

    /// Gives a grid of the current value its place in the file. `start` is the offset of the value's
    /// text, unless that has escapes: its lines and columns are then none of the file's.
    pub fn place(&self, grid: &mut Grid, start: Option<usize>) {
        let line = Some(self.line);
        let Some(start) = start else {
            grid.span.line = self.line;
            let moved = |fault: ReadError| fault.problem.on_line(self.line);
            return grid.fault = grid.fault.map(moved);
        };
        if let Some(fault) = grid.fault.as_mut().filter(|fault| fault.line == line) {
            let before = self.columns_before(start);
            // In a very long line, even the place of the whole grid helps.
            let column = fault.column.or((before > Some(1000)).then_some(1));
            fault.column = column.zip(before).map(|(column, before)| column + before);
        }
    }
}
