//! The rows of an HTML table, however its tags are spread over lines.

use super::event::{Emit, Event};
use crate::text::{
    input::{
        line::{Line, Signs},
        scan,
        split::Source,
        symbols::is_one_of,
    },
    rows::{fields, row::Layout},
};
use alloc::{string::String, vec::Vec};

/// More than any row of cells or any tag's useful start has.
const MOST_BYTES: usize = 400;

#[derive(Debug, Default)]
pub struct Table {
    /// The line on which the open row starts.
    row: Option<usize>,
    /// Its cells, each after a tab.
    cells: Vec<u8>,
    is_in_cell: bool,
    /// The tag that is being read, without its `<`.
    tag: Option<Vec<u8>>,
}

impl Table {
    /// False if the line is no part of a table.
    pub fn read(&mut self, line: &Line, emit: Emit) -> bool {
        if self.row.is_none() && !line.may_have(const { Signs::of(b"<") }) {
            return false;
        }
        let has = |part| scan::contains(line.bytes, part);
        let is_within =
            self.is_in_cell || self.tag.is_some() || has("<") || line.bytes.trim_ascii().is_empty();
        let is_open = self.row.is_some() && is_within && self.cells.len() < MOST_BYTES;
        if !(is_open || has("<tr>") || has("<tr ") || has("<td") || has("<TR") || has("<TD")) {
            self.end_row(line, emit);
            return false;
        }
        for &byte in line.bytes {
            match (&mut self.tag, byte) {
                (None, b'<') => self.tag = Some(Vec::new()),
                (None, _) if self.is_in_cell && byte > b' ' => self.push(byte),
                (Some(tag), b'>') => {
                    let tag = core::mem::take(tag);
                    self.tag = None;
                    self.take_tag(line, &tag, emit);
                }
                (Some(tag), _) if tag.len() < MOST_BYTES => tag.push(byte),
                _ => {}
            }
        }
        self.tag.iter_mut().for_each(|tag| tag.push(b' '));
        true
    }

    fn push(&mut self, byte: u8) {
        if self.cells.len() < MOST_BYTES {
            self.cells.push(byte);
        }
        for space in ["&nbsp;", "&#160;", "&#xa0;", "&ensp;", "&emsp;"] {
            if let Some(before) = self.cells.strip_suffix(space.as_bytes()) {
                self.cells.truncate(before.len());
            }
        }
    }

    fn take_tag(&mut self, line: &Line, tag: &[u8], emit: Emit) {
        let name = scan::span(tag, |byte| byte > b' ').0;
        if is_one_of(name, "td th") {
            self.row.get_or_insert(line.number());
            self.is_in_cell = true;
            self.push(b'\t');
        } else if is_one_of(name, "/td /th") {
            self.is_in_cell = false;
        } else if is_one_of(name, "tr /tr table /table") {
            self.end_row(line, emit);
            match name.len() {
                2 => self.row = Some(line.number()),
                3 => {}
                _ => emit(line, Event::BlankLine),
            }
        } else if let Some(start) = scan::find(tag, b" value=").filter(|_| self.is_in_cell) {
            // A form's input.
            let value = match &tag[start + 7..] {
                [b'"' | b'\'', value @ ..] | value => value,
            };
            scan::span(value, |byte| !b"\"' /".contains(&byte))
                .0
                .iter()
                .for_each(|&byte| self.push(byte));
        }
    }

    pub fn end_row(&mut self, line: &Line, emit: Emit) {
        let Some(number) = self.row.take() else { return };
        // A cell that is cut off may have lost its digit.
        let is_cut_off = self.is_in_cell && self.cells.ends_with(b"\t") && line.bytes.is_empty();
        self.is_in_cell = false;
        let mut text = String::new();
        self.cells.drain(..).for_each(|byte| text.push(byte.into()));
        let mut buffer = Vec::new();
        let cells = Line::new(Source { number, column: 0, text: &text }, &mut buffer);
        let fields = scan::split(cells.bytes, &mut |byte| byte == b'\t');
        let fields = &fields[1..fields.len() - usize::from(is_cut_off)];
        if let Some(mut row) =
            fields::of_fields(&cells, Layout::Table, fields).filter(|_| !fields.is_empty())
        {
            for fault in [&mut row.fault, &mut row.label_fault].into_iter().flatten() {
                fault.column = None;
            }
            emit(line, Event::Row(row));
        }
    }
}
