//! Telling rows from borders and titles, and finding the cells of a row.

use super::{
    Problem, ReadError, frame,
    line::Line,
    plain, scan,
    symbols::{self, UNWRITTEN, is_cell, is_letter, is_separator},
};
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

pub fn read(line: &Line, text: &[u8]) -> Shape {
    // The header of a table with a column for each cell.
    if scan::find(text, b",10,11,12,13,").is_some() {
        return Shape::Text;
    }
    let delimited = delimited(line, text);
    let bare = match delimited {
        Some(row) if row.fault.is_none() => return Shape::Row(row),
        _ => without_dressing(text),
    };
    if let Some(row) = frame::read(line, bare).or_else(|| values(line, bare)) {
        return Shape::Row(row);
    }
    match (plain::read(line, bare), delimited) {
        (Shape::Row(row), _) if row.fault.is_none() && row.marks.len() == 9 => Shape::Row(row),
        (_, Some(faulty)) => Shape::Row(faulty),
        (shape, None) => shape,
    }
}

/// A row of one cell for each field. Only the first field may be something else: a label.
pub fn of_fields(line: &Line, layout: Layout, fields: &[&[u8]]) -> Option<Row> {
    let (mut marks, mut fault, mut label_fault) = (Vec::new(), None, None);
    for (place, field) in fields.iter().enumerate() {
        let text = symbols::unquote(field);
        let text = if place == 0 { without_row_word(text) } else { text };
        marks.push(symbols::value(text).unwrap_or_else(|| {
            let is_label = place == 0 && text.iter().all(|&byte| is_letter(byte) || is_cell(byte));
            let slot = if is_label && is_letter(text[0]) { &mut label_fault } else { &mut fault };
            slot.get_or_insert_with(|| bad_field(line, text));
            if text.len() == 1 { text[0] } else { b'?' }
        }));
    }
    let cells = symbols::cells(&marks);
    let strays = marks.len() - cells - scan::count(&marks, |mark| mark == UNWRITTEN);
    // A title in a spreadsheet has the delimiters of a row, but words and hardly any cells.
    let is_title = strays > 0 && cells < 2 && (strays > 1 || marks.contains(&b'?'));
    (!is_title)
        .then(|| Row { label_fault, ..Row::new(line.number, layout, marks).with_fault(fault) })
}

pub fn bad_field(line: &Line, field: &[u8]) -> ReadError {
    if field.iter().all(|&byte| is_cell(byte) || byte == b' ') {
        line.error_at(field, Problem::PencilMarks)
    } else {
        line.bad_character(field)
    }
}

fn delimited(line: &Line, text: &[u8]) -> Option<Row> {
    let delimiter = b"\t;,"
        .iter()
        .find(|&delimiter| text.iter().filter(|&byte| byte == delimiter).count() >= 7)?;
    of_fields(line, Layout::Fields, &scan::split(text, &mut |byte| byte == *delimiter))
}

/// Cells that are words or decimals, as programs print them: `5.0 3.0 NaN`.
fn values(line: &Line, text: &[u8]) -> Option<Row> {
    let tokens = scan::tokens(text, is_separator);
    let applies =
        matches!(tokens.len(), 9 | 10) && tokens.iter().skip(1).any(|token| token.len() > 1);
    applies.then(|| of_fields(line, Layout::Plain, &tokens))?.filter(|row| row.fault.is_none())
}

/// "Row 1" and "r1" label a row just as "1" does.
fn without_row_word(text: &[u8]) -> &[u8] {
    let rest = match text.trim_ascii_start() {
        [b'r' | b'R', b'o' | b'O', b'w' | b'W', rest @ ..] => rest.trim_ascii_start(),
        [b'r' | b'R', rest @ ..] => rest,
        _ => return text,
    };
    if matches!(rest, [b'0'..=b'9'] | [b'0'..=b'9', b' ' | b'\t' | b':' | b'|', ..]) {
        rest
    } else {
        text
    }
}

/// Drops the code around a row that is part of a long string: `board = "53..7...." +`.
fn without_dressing(text: &[u8]) -> &[u8] {
    let text = match text.trim_ascii_end() {
        [quoted @ .., b'+'] if quoted.trim_ascii_end().ends_with(b"\"") => quoted,
        _ => text,
    };
    let assigned =
        text.iter().position(|&byte| byte == b'=').map(|sign| text[sign + 1..].trim_ascii_start());
    match assigned {
        Some(string @ [b'"' | b'\'' | b'`', ..])
            if !text.contains(&b'<') && symbols::cells(string) == 9 =>
        {
            string
        }
        _ => without_row_word(text),
    }
}
