//! The records of JSON. A plain 9×9 among them goes on to the classic reader.

use super::{
    super::{plain, prose::is_listed, shape::is_size, sudokupad},
    frames::Frame,
    lines::{Lines, has_classic_board},
    names::{Purpose, is_label, purpose},
    object::{self, Graded},
    record::{Record, Settings},
};
use crate::{
    text::input::scan,
    variant::{error::Error, json::Json},
};
use alloc::vec::Vec;

#[derive(Debug, Default)]
pub struct Values {
    /// The keys of the last object, if they can mean nothing but a classic puzzle and its solution.
    plain_keys: Vec<u8>,
    /// Objects in turn that each hold one cell.
    cells: Vec<(Frame, Json)>,
}

/// Whatever stands before each colon, which is enough to know the same keys again.
fn keys_of(text: &[u8]) -> Vec<u8> {
    let mut keys = Vec::with_capacity(64);
    for part in scan::split(text, &mut |byte| byte == b':').iter().rev().skip(1) {
        let key = scan::span_back(part, |byte| byte != b',' && byte != b'{').1;
        keys.extend_from_slice(key);
    }
    keys
}

/// Whether JSON, even damaged, names a field that the classic reader would pass over.
pub fn mentions(text: &str, purposes: &[Purpose]) -> bool {
    text.split(['"', '\'', '{', ',', ':'])
        .map(str::trim_ascii)
        .any(|word| !word.contains(' ') && purposes.contains(&purpose(word)))
}

fn as_cell(json: &Json) -> Option<&Json> {
    let [(name, value)] = json.fields() else { return None };
    let is_cell =
        value.is_blank() || value.whole().is_some() || (1..=2).contains(&value.as_str().len());
    (is_cell && is_listed(name, "val value v digit cell number num n")).then_some(value)
}

fn add(frame: &Frame, record: Record, lines: &mut Lines) {
    let text = (frame.column > 0).then(|| frame.text.as_str().into());
    let record = Record { text, ..record.on_lines(frame.line, frame.end_line) };
    lines.flushed().add(record, false);
}

impl Values {
    pub fn read(
        &mut self,
        frame: Frame,
        settings: &Settings,
        lines: &mut Lines,
        graded: &mut Graded,
    ) {
        let (text, is_object) = (&frame.text, frame.text.starts_with('{'));
        let is_known = || {
            !self.plain_keys.is_empty()
                && has_classic_board(text.as_bytes())
                && keys_of(text.as_bytes()) == self.plain_keys
        };
        if frame.is_closed && text.len() < 400 && !text.contains('\\') && is_known() {
            return frame.lines().for_each(|source| lines.pass_classic(source));
        }
        let has_rules = || mentions(text, &[Purpose::Rule]);
        // Python writes NaN and single quotes. Only SudokuPad's rules may be written so loosely.
        let is_safe = |json: &Json| sudokupad::is_own(json) || !has_rules();
        let parsed = Json::parse(text, false)
            .or_else(|error| Json::parse(text, true).ok().filter(is_safe).ok_or(error));
        if let Some(cell) =
            parsed.as_ref().ok().and_then(as_cell).filter(|_| self.cells.len() <= 625)
        {
            return self.cells.push((frame, cell.clone()));
        }
        self.end_cells(settings, lines);
        match parsed {
            Ok(json) if is_object && !frame.is_rest => {
                self.read_object(&frame, &json, settings, lines, graded)
            }
            Ok(json) if !frame.is_rest && read_grids(&frame, &json, settings, lines) => {}
            Err(error)
                if !frame.is_closed
                    || has_rules()
                    || is_object
                        && !frame.is_rest
                        && (settings.names_fields()
                            || lines.sink.other_size().is_some()
                            || mentions(text, &[Purpose::Response, Purpose::Messages])) =>
            {
                let line = frame.line + error.line.unwrap_or(1) - 1;
                let fault: Result<_, Error> = Err(error.at_line(line));
                add(&frame, Record { has_fields: true, ..Record::new(0, 0, fault) }, lines);
            }
            _ if frame.is_rest && frame.text.bytes().all(|byte| b"]} \n\t".contains(&byte)) => {}
            _ if is_object => frame.lines().for_each(|source| lines.flushed().pass(source)),
            _ => frame.lines().for_each(|source| lines.read(source)),
        }
    }

    fn read_object(
        &mut self,
        frame: &Frame,
        json: &Json,
        settings: &Settings,
        lines: &mut Lines,
        graded: &mut Graded,
    ) {
        let read = object::read(json, settings, lines.sink.size);
        graded.add(read.graded);
        self.plain_keys.clear();
        if read.is_special {
            return add(frame, read.record, lines);
        }
        let is_plain = |(name, value): &(_, Json)| {
            let name: &alloc::string::String = name;
            let is_board = matches!(
                purpose(name),
                Purpose::Prompt | Purpose::Puzzle | Purpose::Reference | Purpose::Answer
            );
            (is_board
                || purpose(name) == Purpose::Other
                    && !is_label(name)
                    && matches!(value, Json::Text(_) | Json::Whole(_) | Json::Bare(_)))
                && value.fields().is_empty()
        };
        if read.record.size() == Some(9) && json.fields().iter().all(is_plain) {
            self.plain_keys = keys_of(frame.text.as_bytes());
        }
        frame.lines().for_each(|source| lines.pass_classic(source));
    }

    /// Makes one board of the objects that each held a cell.
    pub fn end_cells(&mut self, settings: &Settings, lines: &mut Lines) {
        let [(first, _), .., (last, _)] = &self.cells[..] else { return self.cells.clear() };
        let cells = Json::list(self.cells.len(), &|place| self.cells[place].1.clone()).written();
        let record = Record::new(0, 0, plain::read(&cells, settings.options));
        lines.flushed().add(record.on_lines(first.line, last.end_line), true);
        self.cells.clear();
    }
}

/// An array of cells, of rows or of grids, written in a way that lines do not show. False for the classic size.
fn read_grids(frame: &Frame, json: &Json, settings: &Settings, lines: &mut Lines) -> bool {
    let first = json.items().first().unwrap_or(&Json::Null);
    let is_grid = |item: &Json| {
        item.items().len() > 25 || item.items().iter().any(|row| !row.items().is_empty())
    };
    let grids = if is_grid(first) { json.items() } else { core::slice::from_ref(json) };
    let read = |grid: &Json| plain::read(&grid.written(), settings.options);
    // A damaged grid still shows its size by the length of its rows.
    let has_other_rows = |grid: &Json| {
        let is_row = |row: &&Json| is_size(row.items().len()) && row.items().len() != 9;
        grid.items().iter().filter(is_row).count() * 2 > grid.items().len()
            && grid.items().len() != 9
    };
    let is_other = |grid| {
        has_other_rows(grid)
            || read(grid)
                .is_ok_and(|parsed| parsed.puzzle.size() != 9 || !settings.options.reads_classic())
    };
    // The classic reader would count the lines of the cells as the record, and leave its brackets out.
    let has_line_for_each_cell =
        !is_grid(first) && json.items().len() <= 10 && frame.end_line - frame.line > 81;
    if first.as_str().len() > 2 || !has_line_for_each_cell && !grids.iter().take(3).any(is_other) {
        return false;
    }
    for grid in grids {
        let record = Record { text: Some(grid.written().into()), ..Record::new(0, 0, read(grid)) };
        lines.flushed().add(record.on_lines(frame.line, frame.end_line), true);
    }
    true
}
