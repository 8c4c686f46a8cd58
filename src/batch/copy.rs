//! Sorting the records of a text into the sound and the faulty, byte for byte.
#![allow(dead_code, reason = "only the package's entry point copies records")]

use super::reading::Batch;
use crate::{
    Reason,
    text::records::item::{Header, Layout},
    variant::Error,
};
use alloc::{string::String, vec::Vec};
use core::mem::take;

/// More text than this between two records belongs to neither.
const MOST_BETWEEN: usize = 1 << 20;

pub fn refusal(what: &str) -> Error {
    let advice = " cannot be copied out as they are. Convert it to lines, CSV or JSON Lines first.";
    Error::new(Reason::CannotCopy, &format!("The records of {what}{advice}"))
}

#[derive(Debug, Default)]
pub struct Copier {
    /// The lines above the first record, once that has come. Both copies start with them.
    pub header: Option<Vec<u8>>,
    /// The names of the columns that the copies are under, with the sign that parts them.
    pub columns: String,
    between: Vec<u8>,
    last_line: usize,
    /// The copy that has the last record, if that was a grid with lines of its own around it.
    grid: Option<usize>,
    /// Whether the copy of the faulty records ends in a grid that nothing parts from the next.
    is_open: bool,
}

/// How much of the lines between two grids belongs to the first: up to a blank line, or else its border.
fn trailing(between: &[u8]) -> usize {
    let is_end = |place: usize| {
        between[place] == b'\n' || between[place] == b'\r' && between.get(place + 1) != Some(&b'\n')
    };
    let (mut start, mut length) = (0, None);
    for end in (0..between.len()).filter(|&place| is_end(place) || place + 1 == between.len()) {
        let line = &between[start..=end];
        if line.iter().any(u8::is_ascii_alphanumeric) {
            break;
        }
        start = end + 1;
        length = if line.trim_ascii().is_empty() { Some(start) } else { length.or(Some(start)) };
    }
    length.unwrap_or(0)
}

impl Copier {
    /// The bytes for the sound records, and those for the faulty ones.
    pub fn sort(
        &mut self,
        batch: &Batch,
        is_faulty: impl Fn(usize) -> bool,
    ) -> Result<[Vec<u8>; 2], Error> {
        let (bytes, mut copies, mut end) = (&batch.text, [Vec::new(), Vec::new()], 0);
        let mut headers = batch.headers.iter().peekable();
        for (index, case) in batch.cases.iter().enumerate() {
            let (span, record) = (&case.origin.span, batch.within(&case.origin.span.bytes));
            if case.origin.layout == Layout::Part {
                return Err(refusal("one JSON, XML, HTML or LaTeX document"));
            }
            if span.line <= core::mem::replace(&mut self.last_line, span.end_line) {
                return Err(refusal("a text with several on one line"));
            }
            let side = usize::from(is_faulty(index));
            let is_grid = span.end_line > span.line && case.origin.layout == Layout::Plain;
            self.between.extend_from_slice(bytes.get(end..record.start).unwrap_or_default());
            let between = take(&mut self.between);
            let (after_last, above) = between.split_at(self.grid.map_or(0, |_| trailing(&between)));
            self.grid.iter().for_each(|&last| copies[last].extend_from_slice(after_last));
            self.is_open &= self.grid != Some(1) || after_last.is_empty();

            while let Some(header) = headers.next_if(|header| header.span.line < span.line) {
                self.take_header(header, batch, &mut copies);
            }
            if let (Layout::Row { delimiter, .. }, true) =
                (case.origin.layout, self.columns.is_empty())
            {
                self.columns.push(delimiter.into());
            }
            self.header.get_or_insert_with(|| if is_grid { Vec::new() } else { between.clone() });
            if is_grid {
                // The rows of two damaged grids could make up other grids.
                let needs_gap = side == 1 && self.is_open && above.is_empty();
                copies[side].extend_from_slice(if needs_gap { b"\n" } else { above });
            }
            copies[side].extend_from_slice(&bytes[record.clone()]);
            self.is_open = if side == 1 { is_grid } else { self.is_open };
            (self.grid, end) = (is_grid.then_some(side), record.end);
        }
        headers.for_each(|header| self.take_header(header, batch, &mut copies));
        self.between.truncate(MOST_BETWEEN);
        self.between.extend_from_slice(bytes.get(end..).unwrap_or_default());
        Ok(copies)
    }

    /// Files that were joined may have their columns in another order.
    fn take_header(&mut self, header: &Header, batch: &Batch, copies: &mut [Vec<u8>; 2]) {
        let columns = header.names.join(char::from(header.delimiter).encode_utf8(&mut [0; 4]));
        if self.header.is_some() && self.columns != columns {
            let line = &batch.text[batch.within(&header.span.bytes)];
            copies.iter_mut().for_each(|copy| copy.extend_from_slice(line));
        }
        self.columns = columns;
    }

    /// What is left of the last grid.
    pub fn finish(&mut self) -> [Vec<u8>; 2] {
        let mut copies = [Vec::new(), Vec::new()];
        if let Some(side) = self.grid.take() {
            copies[side] = self.between[..trailing(&self.between)].to_vec();
        }
        copies
    }
}
