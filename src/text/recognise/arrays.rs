//! Arrays and objects as programs write them, a token at a time.

use super::{
    event::{Emit, Event},
    found::Found,
    list::{LEAST_CELLS, List},
    nesting::Nesting,
    one_line,
    role::Role,
    text_field::{self, ReadLast},
};
use crate::text::{
    error::Problem,
    input::{
        line::Line,
        scan,
        symbols::{self, is_one_of},
    },
    rows::{
        plain,
        row::{Row, Shape},
    },
};

/// Outside JSON, a quote that does not close this soon is an apostrophe.
const LONGEST_LOOSE_STRING: usize = 200;

#[derive(Debug, Default)]
pub struct Code {
    list: Option<List>,
    nesting: Nesting,
    /// A row one of whose cells is an object, as in ipuz, and the depth of that object.
    parked: Option<(List, usize)>,
    was_new_value: bool,
    /// Whether the current line has given a row.
    has_cells: bool,
    pub read_last: Option<ReadLast>,
}

impl Code {
    /// Whether the line is JSON or the like, in which keys and strings say what everything is.
    pub fn is_structured(&self, line: &Line) -> bool {
        let text = line.bytes.trim_ascii_start();
        match text {
            [b'<', ..] => false,
            _ if line.source.column > 0 => true,
            [b'"' | b'\'', ..] => {
                self.nesting.is_open()
                    || split_item(text, true).1.trim_ascii_start().starts_with(b":")
            }
            [first @ (b'[' | b'{' | b'}' | b']'), ..] => {
                let item = scan::span(text, |byte| b"[ ".contains(&byte)).1;
                *first == b'[' && matches!(item, [b'"' | b'\'', ..])
                    || scan::contains(text, "\":")
                    || scan::contains(text, "':")
            }
            _ => false,
        }
    }

    /// False if the line is not part of an array or object.
    pub fn read(&mut self, line: &Line, mut text: &[u8], is_structured: bool, emit: Emit) -> bool {
        if !is_structured && self.list.is_none() && !scan::has_any(text, b"[{()}]") {
            return false;
        }
        // In JSON Lines, a record that was cut off must not take the next one with it.
        let starts_record = text.starts_with(b"{\"") && line.source.column == 0;
        if starts_record && self.nesting.is_cut_off() {
            self.finish(line, emit);
        }
        self.has_cells = false;
        let mut has_words = false;
        while let [first, rest @ ..] = text {
            match (first, &mut self.list) {
                (b'[' | b'{' | b'(', _) => self.open(line, text, emit),
                (b']' | b'}' | b')', _) => self.close(line, text, emit),
                (b',', Some(list)) => list.add_comma(line, text),
                (b';', Some(list)) => list.add_break(),
                (b',' | b';' | b' ' | b'\t' | b':' | b'=', _) => {}
                (b'#' | b'/', _) if is_structured => break,
                _ => {
                    let item;
                    (item, text) = split_item(text, is_structured);
                    has_words = true;
                    self.take_item(line, item, text, is_structured, emit);
                    continue;
                }
            }
            text = rest;
        }
        match &mut self.list {
            Some(list) if list.is_clean() || list.holds_cells() => list.add_break(),
            _ => self.list = None,
        }
        let is_code = is_structured || self.has_cells || self.list.is_some();
        if !is_code && has_words {
            self.nesting.close_all(line, emit);
        }
        is_code
    }

    /// Ends whatever is open.
    pub fn finish(&mut self, line: &Line, emit: Emit) {
        self.end_list(line, emit);
        self.nesting.close_all(line, emit);
    }

    /// Says whether there was a list to end.
    pub fn end_list(&mut self, line: &Line, emit: Emit) -> bool {
        let parked = self.parked.take().map(|(row, _)| row);
        let Some(list) = parked.or(self.list.take()) else { return false };
        if list.holds_cells() {
            self.add_row(line, list.into_row(), emit);
        }
        true
    }

    fn add_row(&mut self, line: &Line, row: Row, emit: Emit) {
        self.has_cells = true;
        self.nesting.announce(line, false, emit);
        emit(line, Event::Row(row));
    }

    fn open(&mut self, line: &Line, bracket: &[u8], emit: Emit) {
        if self.parked.is_some() && self.list.is_none() {
            return self.nesting.open(line, bracket);
        }
        let may_be_cell = bracket[0] == b'{' && self.nesting.is_in_row();
        match self.list.take() {
            Some(row) if may_be_cell => {
                self.nesting.open(line, bracket);
                self.parked = Some((row, self.nesting.depth()));
                self.was_new_value = self.nesting.is_new_value;
                return self.list = Some(List::default());
            }
            // An array that was cut off at the end of an earlier line.
            Some(list) if list.is_left_over(line) => self.add_row(line, list.into_row(), emit),
            list => self.list = list,
        }
        if self.end_list(line, emit) {
            emit(line, Event::Bracket);
        }
        self.nesting.open(line, bracket);
        self.list = Some(List::default());
    }

    fn close(&mut self, line: &Line, bracket: &[u8], emit: Emit) {
        let depth = self.nesting.depth();
        if self.list.is_some() {
            // Braces within braces are a list of C's, not a cell.
            self.parked = None;
            self.end_list(line, emit);
        } else if let Some((mut row, _)) = self.parked.take_if(|parked| parked.1 == depth) {
            if !row.has_item_since_comma {
                row.push(line, &bracket[..0]);
            }
            (self.list, self.nesting.is_new_value) = (Some(row), self.was_new_value);
        } else if self.parked.is_none() {
            emit(line, Event::Bracket);
        }
        self.nesting.close(line, emit);
    }

    fn take_item(
        &mut self,
        line: &Line,
        item: &[u8],
        rest: &[u8],
        is_structured: bool,
        emit: Emit,
    ) {
        let inner = match item {
            [b'"' | b'\'', cut_off @ ..]
                if is_structured && rest.is_empty() && !item.ends_with(&item[..1]) =>
            {
                cut_off
            }
            _ => symbols::unquote(item),
        };
        let is_string = inner.len() < item.len();
        if matches!(rest.trim_ascii_start(), [b':' | b'=', ..]) {
            let list = rest.trim_ascii_start()[1..].trim_ascii_start().strip_prefix(b"[");
            if is_one_of(inner, "rules cages killercage constraints")
                && list.is_some_and(|list| !list.trim_ascii_start().starts_with(b"]"))
            {
                emit(line, Event::Rules(line.error_at(item, Problem::OtherRules)));
            }
            return self.take_key(line, inner, is_string, emit);
        }
        if let Some((row, depth)) = &mut self.parked
            && self.list.is_none()
        {
            if *depth == self.nesting.depth() && is_one_of(self.nesting.key(), "cell value") {
                row.push(line, inner);
            }
            return;
        }
        if is_structured && self.take_boards(line, inner, emit) {
            return;
        }
        let is_row = is_string && self.list.is_some() && symbols::cells(inner) >= LEAST_CELLS;
        match (&mut self.list, is_row.then(|| plain::read(line, inner))) {
            (Some(list), _) if list.has_boards => {
                list.has_item_since_comma = true;
                if symbols::all_cells(inner)
                    || symbols::value(inner).is_some()
                    || one_line::is_rounded(inner)
                    || scan::count(inner, symbols::is_garbled) > 0
                {
                    emit(line, Event::Doubt(line.error_at(item, Problem::MissingBoard)));
                }
            }
            (Some(list), Some(Shape::Row(row))) => {
                list.has_item_since_comma = true;
                self.add_row(line, Row { column: line.far_column(item), ..row }, emit);
            }
            (Some(list), _) => list.push(line, unwrap_call(inner)),
            // In `solution = np.array(…)`, the value is yet to come.
            (None, _) if is_string || matches!(rest, [] | [b',', ..]) => {
                self.take_scalar(line, inner, emit)
            }
            (None, _) => {}
        }
    }

    fn take_key(&mut self, line: &Line, key: &[u8], is_string: bool, emit: Emit) {
        if self.parked.is_some() && (self.list.is_none() || is_one_of(key, "cell value style")) {
            self.list = None;
        } else {
            self.end_list(line, emit);
            self.list = None;
        }
        // In `solution: Grid = …`, the type is no key.
        if is_string || self.nesting.key().is_empty() || Role::named(key) != Role::Unnamed {
            self.nesting.set_key(key);
        }
    }

    /// Says whether the value held any board.
    fn take_boards(&mut self, line: &Line, value: &[u8], emit: Emit) -> bool {
        if value.len() <= one_line::LONGEST_NUMBER {
            return false;
        }
        let is_text = scan::has_any(value, b" \\,|/") && !one_line::is_link(value)
            || text_field::has_lines(value);
        let found = match is_text.then(|| text_field::find(line, value, self.read_last)).flatten() {
            Some(last) => alloc::vec![last],
            None => one_line::find(line, value),
        };
        for found in &found {
            self.nesting.add_board(line, found, emit);
            if let Some(list) = &mut self.list {
                (list.has_boards, list.has_item_since_comma) = (true, true);
            }
        }
        !found.is_empty()
    }

    /// A value that is no board, though its key may call for one.
    fn take_scalar(&mut self, line: &Line, value: &[u8], emit: Emit) {
        let key = self.nesting.key();
        let is_remnant =
            value.len() >= LEAST_CELLS && symbols::all_cells(value) || one_line::is_rounded(value);
        if is_remnant && Role::is_promised_by(key) {
            self.nesting.add_board(
                line,
                &Found::new(value, Err(one_line::damage(line, value))),
                emit,
            );
        } else if self.nesting.is_under_puzzle_key() {
            let error = line.error_at(value, Problem::MissingBoard);
            self.nesting.add_board(line, &Found::new(value, Err(error)), emit);
        } else if Role::is_promised_by(key)
            && Role::named(key).is_second_layer()
            && let Some(error) = one_line::remnant(line, value)
        {
            emit(line, Event::Remnant(error));
        }
        self.nesting.end_value();
    }
}

/// A string, a word, or a wrapped digit such as `np.int64(5)`, and what follows it.
fn split_item(text: &[u8], is_structured: bool) -> (&[u8], &[u8]) {
    let (first, rest) = (text[0], &text[1..]);
    if first == b'"' || first == b'\'' {
        let near = if is_structured { rest } else { &rest[..rest.len().min(LONGEST_LOOSE_STRING)] };
        let mut place = 0;
        while let Some(skipped) = near
            .get(place..)
            .and_then(|text| scan::position(text, &mut |byte| byte == first || byte == b'\\'))
        {
            place += skipped + 2;
            if near[place - 2] == first {
                return text.split_at(place);
            }
        }
        if is_structured {
            return text.split_at(text.len());
        }
    }
    let end = 1 + scan::position(rest, &mut |byte| b"[]{}(),; \t:=".contains(&byte))
        .unwrap_or(rest.len());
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
