//! Arrays as programs write them. Each innermost list is a row or a whole board.

use super::{
    event::{Emit, Event},
    role::Role,
};
use crate::text::{
    error::{Problem, ReadError},
    input::{
        line::Line,
        scan,
        symbols::{self, UNWRITTEN},
    },
    rows::{
        fields, plain,
        row::{Layout, Row, Shape},
    },
};
use alloc::vec::Vec;

/// Shorter lists are sizes, indexes or remarks.
const LEAST_CELLS: usize = 7;

/// The innermost bracket that is open. It may run over many lines.
#[derive(Debug, Default)]
struct List {
    line: usize,
    /// The first 81.
    marks: Vec<u8>,
    length: usize,
    strays: usize,
    fault: Option<ReadError>,
    /// How often a line end or a semicolon divides the list, and whether ever within a row.
    breaks: usize,
    has_uneven_break: bool,
    length_at_break: usize,
    has_item_since_comma: bool,
}

impl List {
    fn push(&mut self, line: &Line, item: &[u8]) {
        if self.length == 0 {
            self.line = line.number;
        }
        let mark = symbols::value(item).unwrap_or_else(|| {
            self.strays += 1;
            self.fault.get_or_insert_with(|| fields::bad_field(line, item));
            UNWRITTEN
        });
        if self.length < 81 {
            // In a list, no row of blanks can be taken for a border.
            self.marks.push(if mark.is_ascii_digit() { mark } else { b'0' });
        }
        self.length += 1;
        self.has_item_since_comma = true;
    }

    fn add_break(&mut self) {
        if self.length > self.length_at_break {
            self.breaks += 1;
            self.has_uneven_break |= !self.length.is_multiple_of(9);
            self.length_at_break = self.length;
        }
    }

    fn holds_cells(&self) -> bool {
        self.length >= LEAST_CELLS && self.strays * 3 <= self.length
    }

    fn into_row(mut self) -> Row {
        self.add_break();
        // Long lists are wrapped anywhere, but one in nine parts is meant as nine rows.
        let is_uneven = self.length == 81 && self.breaks == 9 && self.has_uneven_break;
        let fault = match self.length {
            found @ 82.. => Some(Problem::CellCount { found }),
            _ => is_uneven.then_some(Problem::UnevenGroups),
        };
        let fault = self.fault.or(fault.map(|problem| problem.on_line(self.line)));
        Row::new(self.line, Layout::Plain, self.marks).with_fault(fault)
    }
}

#[derive(Debug, Default)]
pub struct Lists {
    open: Option<List>,
}

impl Lists {
    /// Emits the lists that end in this line. False if the line is not part of one.
    pub fn read(&mut self, line: &Line, mut text: &[u8], emit: Emit) -> bool {
        if self.open.is_none() && !scan::has_any(text, b"[{(") {
            return false;
        }
        let mut is_code = false;
        while let [first, rest @ ..] = text {
            text = match first {
                b'[' | b'{' | b'(' => {
                    is_code |= self.close(emit);
                    self.open = Some(List::default());
                    rest
                }
                b']' | b'}' | b')' if self.open.is_some() => {
                    is_code |= self.close(emit);
                    rest
                }
                b']' | b'}' | b')' => {
                    emit(Event::Shape(Shape::Gap));
                    rest
                }
                b',' | b';' | b' ' | b'\t' | b':' | b'=' => {
                    self.punctuate(line, text);
                    rest
                }
                _ => {
                    let (item, rest) = split_item(text);
                    is_code |= self.take_item(line, item, rest, emit);
                    rest
                }
            };
        }
        match &mut self.open {
            Some(list) if list.strays == 0 || list.holds_cells() => list.add_break(),
            _ => self.open = None,
        }
        is_code || self.open.is_some()
    }

    /// Ends the open list, and says whether it held cells.
    pub fn close(&mut self, emit: Emit) -> bool {
        self.open
            .take()
            .filter(List::holds_cells)
            .map(|list| emit(Event::ListedRow(list.into_row())))
            .is_some()
    }

    fn punctuate(&mut self, line: &Line, text: &[u8]) {
        let Some(list) = &mut self.open else { return };
        if text[0] == b';' {
            list.add_break();
        } else if text[0] == b',' {
            if !list.has_item_since_comma {
                list.push(line, &text[..0]);
            }
            list.has_item_since_comma = false;
        }
    }

    /// Says whether the item was a row of its own.
    fn take_item(&mut self, line: &Line, item: &[u8], rest: &[u8], emit: Emit) -> bool {
        let inner = symbols::unquote(item);
        if matches!(rest.trim_ascii_start(), [b':' | b'=', ..]) {
            let held_cells = self.close(emit);
            if Role::named(inner) != Role::Unnamed {
                emit(Event::Role(Role::named(inner)));
            }
            return held_cells;
        }
        let Some(list) = &mut self.open else { return false };
        let is_long_string = inner.len() < item.len() && symbols::cells(inner) >= LEAST_CELLS;
        if is_long_string && let Shape::Row(row) = plain::read(line, inner) {
            list.has_item_since_comma = true;
            emit(Event::ListedRow(row));
            return true;
        }
        list.push(line, unwrap_call(inner));
        false
    }
}

/// A string, a word, or a wrapped digit such as `np.int64(5)`, and what follows it.
fn split_item(text: &[u8]) -> (&[u8], &[u8]) {
    let (first, rest) = (text[0], &text[1..]);
    // Searching only nearby keeps a line full of unmatched quotes linear.
    let closing =
        rest.iter().take(200).position(|&byte| byte == first).filter(|_| b"\"'".contains(&first));
    let word_end =
        || 1 + rest.iter().position(|byte| b"[]{}(),; \t:=".contains(byte)).unwrap_or(rest.len());
    let end = closing.map_or_else(word_end, |closing| closing + 2);
    let is_call =
        first.is_ascii_alphabetic() && matches!(text[end..], [b'(', b'0'..=b'9', b')', ..]);
    text.split_at(if is_call { end + 3 } else { end })
}

fn unwrap_call(item: &[u8]) -> &[u8] {
    match item {
        [.., b'(', _, b')'] => &item[item.len() - 2..item.len() - 1],
        _ => item,
    }
}
