//! Arrays, in any language. The innermost brackets hold a row or a whole board, and line ends mean nothing.

use super::{
    cell::{Cell, symbol_of, unquoted},
    collector::Collector,
    event::{Event, Sink},
    flat,
    grid::{STRAY, size_of},
    line::Line,
    row::{LONGEST_ROW, Row, SPELT, WIDEST_GAP, has_no_digits, is_label},
};
use crate::{symbols::run_length, text::error::Problem};
use alloc::vec::Vec;

/// Brackets with more items hold no grid.
const MOST_ITEMS: usize = 2000;

enum Piece<'a> {
    Between(&'a [u8]),
    Row(Row),
    /// Items of brackets that an earlier line opened, or that a later one closes.
    Items {
        text: &'a [u8],
        is_closed: bool,
    },
    Words(&'a [u8]),
}

fn is_opening(byte: &u8) -> bool {
    matches!(byte, b'[' | b'{' | b'(')
}

fn is_closing(byte: &u8) -> bool {
    matches!(byte, b']' | b'}' | b')')
}

fn items(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| b" ,\t".contains(byte)).filter(|item| !item.is_empty())
}

/// What a pair of brackets holds. A single word in them is no row: it is in quotes or in a remark.
fn inner<'a>(line: &Line, text: &'a [u8], is_opened_here: bool, is_closed: bool) -> Piece<'a> {
    let is_cell = |item: &[u8]| {
        unquoted(item).is_empty() || symbol_of(unquoted(item)) != STRAY && unquoted(item).len() < 6
    };
    if !(is_opened_here && is_closed) && items(text).all(is_cell) {
        return Piece::Items { text, is_closed };
    }
    let is_items = |row: &Row| match row.sign {
        SPELT => {
            row.group < row.cells.len()
                && (row.cells.len() > LONGEST_ROW || size_of(row.cells.len()).is_some())
        }
        _ => row.cells.len() > 3,
    };
    let row = Row::read(line, text, true).filter(is_items);
    row.map_or(Piece::Words(text), |row| {
        Piece::Row(Row { text: text.into(), sign: b'[', group: 1, ..row })
    })
}

fn pieces<'a>(line: &Line, text: &'a [u8], mut is_open: bool) -> Vec<Piece<'a>> {
    let (mut pieces, mut between, mut start) = (Vec::new(), 0, 0);
    for (place, byte) in text.iter().enumerate() {
        if is_opening(byte) {
            (is_open, start) = (true, place + 1);
        } else if is_closing(byte) && core::mem::take(&mut is_open) {
            pieces.extend([
                Piece::Between(&text[between..start]),
                inner(line, &text[start..place], start > 0, true),
            ]);
            between = place + 1;
        }
    }
    pieces.push(Piece::Between(&text[between..if is_open { start } else { text.len() }]));
    pieces.extend(is_open.then(|| inner(line, &text[start..], start > 0, false)));
    pieces
}

/// Brackets beside a row or a board hold a remark, and no array.
fn has_own_cells(line: &Line, text: &[u8]) -> bool {
    let is_row = |row: Row| row.cells.len() > 3 && !row.is_empty() && !text.contains(&b'=');
    text.len() > 4
        && (Row::read(line, text, false).is_some_and(is_row)
            || !flat::find(line, text, None).1.is_empty())
}

#[derive(Debug, Default)]
pub struct Arrays {
    /// The cells of brackets that an earlier line opened.
    pub open: Option<Row>,
}

impl Arrays {
    /// Gives up on brackets that are not closed. They may have lost cells, and yet have a square number of them.
    pub fn end(&mut self, rows: &mut Collector, sink: Sink) {
        let Some(row) = self.open.take().filter(|row| row.cells.len() > 3) else { return };
        let found = row.cells.len();
        let problem = if found > LONGEST_ROW {
            Problem::CellCount { found }
        } else {
            Problem::RowLength { found }
        };
        let fault = problem.on_line(row.span.line);
        rows.add_row(Row { fault: Some(fault).filter(|_| found != 81 && found != 9), ..row }, sink);
    }

    /// False if the text has no brackets with cells in them.
    pub fn read(&mut self, line: &Line, text: &[u8], rows: &mut Collector, sink: Sink) -> bool {
        if self.open.is_none() && !text.iter().any(is_opening) {
            let ends_array = !rows.run.rows.is_empty()
                && text.trim_ascii_start().first().is_some_and(is_closing);
            rows.gap = if ends_array { WIDEST_GAP } else { rows.gap };
            return ends_array && text.len() < 64;
        }
        let pieces = pieces(line, text, self.open.is_some());
        let has_cells = |piece: &Piece| matches!(piece, Piece::Row(_) | Piece::Items { .. });
        let is_row =
            |piece: &Piece| matches!(piece, Piece::Between(text) if has_own_cells(line, text));
        if !pieces.iter().any(has_cells) || pieces.iter().any(is_row) {
            return false;
        }
        if let Some(Piece::Between(before)) = pieces.first()
            && before.contains(&b':')
            && before.iter().any(u8::is_ascii_lowercase)
            && !is_label(before)
        {
            rows.end(sink);
            sink(Event::Title(&before[..run_length(before, |byte| byte != b':')]));
        }
        let mut is_read = has_no_digits(text);
        for piece in pieces {
            is_read |= self.add(line, piece, rows, sink);
        }
        is_read
    }

    /// Gives whether the piece had cells.
    fn add(&mut self, line: &Line, piece: Piece, rows: &mut Collector, sink: Sink) -> bool {
        match piece {
            Piece::Between(text) => {
                let openings = text.iter().filter(|byte| is_opening(byte)).count();
                if openings > 0 {
                    self.end(rows, sink);
                }
                rows.gap =
                    if openings > 1 || text.iter().any(is_closing) { WIDEST_GAP } else { rows.gap };
                false
            }
            Piece::Items { text, is_closed } => {
                let mut row =
                    self.open.take().unwrap_or(Row { sign: b'[', group: 1, ..Row::default() });
                row.span = if row.cells.is_empty() {
                    line.span.clone()
                } else {
                    row.span.through(&line.span)
                };
                row.cells.extend(items(text).map(|item| Cell::of_word(line, item)));
                let count = row.cells.len();
                if !is_closed && count < MOST_ITEMS {
                    self.open = Some(row);
                } else if count > 3 {
                    rows.add_row(row, sink);
                }
                count > 0
            }
            Piece::Row(row) => {
                self.end(rows, sink);
                rows.add_row(row, sink);
                true
            }
            Piece::Words(text) => {
                self.end(rows, sink);
                let (_, boards) = flat::find(line, text, rows.run.wanted);
                let has_boards = !boards.is_empty();
                if has_boards {
                    rows.add_boards(&[], boards, sink);
                }
                has_boards
            }
        }
    }
}
