//! Telling rows from borders and titles.

use super::{
    fields::{delimited, pencilled, values, without_row_word},
    framed, plain,
    row::{Layout, Row, Shape},
};
use crate::text::input::{line::Line, scan, symbols};

pub fn read(line: &Line, text: &[u8]) -> Shape {
    if text.len() == 9 && scan::plain_run(text) == 9 {
        return Shape::Row(Row::new(line.number(), Layout::Plain, text.to_vec()));
    }
    // The header of a table with a column for each cell.
    if scan::find(text, b",10,11,12,13,").is_some() {
        return Shape::Gap;
    }
    if is_table_rule(text) && text.contains(&b':') {
        return Shape::TableRule;
    }
    let delimited = delimited(line, text);
    let bare = match delimited {
        Some(row) if row.fault.is_none() => return Shape::Row(row),
        _ => without_dressing(text),
    };
    if let Some(row) =
        framed::read(line, bare).or_else(|| values(line, bare)).or_else(|| pencilled(line, text))
    {
        return Shape::Row(row);
    }
    match (plain::read(line, bare), delimited) {
        (Shape::Row(row), _) if row.fault.is_none() && row.marks.len() == 9 => Shape::Row(row),
        (_, Some(faulty)) => Shape::Row(faulty),
        (Shape::Gap, None) if is_table_rule(text) => Shape::TableRule,
        (shape, None) => shape,
    }
}

fn is_table_rule(text: &[u8]) -> bool {
    scan::count(text, |byte| byte == b'|') >= 8 && text.iter().all(|byte| b"|:- ".contains(byte))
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
