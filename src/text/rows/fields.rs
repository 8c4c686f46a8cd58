//! Rows with a field for each cell.

use super::row::{Layout, Row};
use crate::text::{
    error::{Problem, ReadError},
    input::{
        line::Line,
        scan,
        symbols::{self, UNWRITTEN, is_cell, is_letter, is_separator},
    },
};
use alloc::vec::Vec;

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
        .then(|| Row { label_fault, ..Row::new(line.number(), layout, marks).with_fault(fault) })
}

pub fn bad_field(line: &Line, field: &[u8]) -> ReadError {
    if field.iter().all(|&byte| is_cell(byte) || byte == b' ') {
        line.error_at(field, Problem::PencilMarks)
    } else {
        line.bad_character(field)
    }
}

pub fn delimited(line: &Line, text: &[u8]) -> Option<Row> {
    let delimiter = b"\t;,&"
        .iter()
        .find(|&delimiter| text.iter().filter(|&byte| byte == delimiter).count() >= 7)?;
    of_fields(line, Layout::Fields, &scan::split(text, &mut |byte| byte == *delimiter))
}

/// Cells that are words or decimals, as programs print them: `5.0 3.0 NaN`.
pub fn values(line: &Line, text: &[u8]) -> Option<Row> {
    let tokens = scan::tokens(text, is_separator);
    // A lone "1." in front numbers a list.
    let is_value =
        |(place, token): (usize, &&[u8])| token.len() > 1 && (place > 0 || token[0] == b'-');
    let applies = matches!(tokens.len(), 9 | 10 | 81) && tokens.iter().enumerate().any(is_value);
    applies.then(|| of_fields(line, Layout::Plain, &tokens))?.filter(|row| row.fault.is_none())
}

/// "Row 1" and "r1" label a row just as "1" does.
pub fn without_row_word(text: &[u8]) -> &[u8] {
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

/// A row of a `.sdx` file: givens, a player's digits after `u`, and the candidates of other cells.
pub fn pencilled(line: &Line, text: &[u8]) -> Option<Row> {
    let tokens = scan::tokens(text, |byte| byte == b' ');
    let mut row = Row { is_pencilled: true, ..Row::new(line.number(), Layout::Plain, Vec::new()) };
    for (place, &token) in tokens.iter().enumerate().take(10) {
        row.marks.push(match *token {
            [digit @ b'1'..=b'9'] => digit,
            [b'u', digit @ b'1'..=b'9'] => {
                row.placed |= 1 << place;
                digit
            }
            [b'1'..=b'9', .., b'1'..=b'9'] if token.is_sorted_by(|a, b| a < b) => {
                row.fault.get_or_insert_with(|| bad_field(line, token));
                b'0'
            }
            _ => return None,
        });
    }
    (tokens.len() == 9).then_some(row)
}
