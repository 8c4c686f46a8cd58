//! Tables with a record in each row: CSV, TSV and Markdown.
//!
//! It is our own code, since it must give each value's place, and go on past damage and stray bytes.

use super::{
    item::{Content, Found, Header, Item, Layout, Origin, Written},
    lines::Text,
    names::Name,
    paths::{PathId, UNHEADED},
    value,
    walk::{Gathered, Walker, at_path},
};
use crate::{
    text::grids::{flat::plain_size, grid::FEWEST_CELLS},
    variant::json::tape::{Kind, Tape},
    words::numeral,
};
use alloc::{borrow::Cow, string::String, vec::Vec};

/// A comma comes last, since it also stands in numbers and in words.
const DELIMITERS: [u8; 4] = *b"\t;|,";

pub struct Cell<'a> {
    /// Where its text starts in the row.
    start: usize,
    pub text: Cow<'a, [u8]>,
    is_quoted: bool,
}

impl Cell<'_> {
    fn bare(&self) -> &[u8] {
        self.text.trim_ascii()
    }
}

/// Where a quoted field ends. `Some(None)` for a stray quote, and `None` if more text is needed.
fn closing_quote(text: Text, from: usize, delimiter: u8) -> Option<Option<usize>> {
    let mut place = from;
    while let Some(length) = memchr::memchr(b'"', &text.bytes[place..]) {
        place += length + 1;
        match text.bytes.get(place) {
            Some(b'"') => place += 1,
            None if !text.is_all => return None,
            next => {
                // Two stray quotes would swallow the records between them.
                let is_record = |line: &[u8]| {
                    let mut fields = line.split(|&byte| byte == delimiter);
                    line.contains(&delimiter) && fields.any(|field| plain_size(field).is_some())
                };
                let swallows =
                    text.bytes[from..place].split(|&byte| byte == b'\n').skip(1).any(is_record);
                let is_end =
                    next.is_none_or(|&byte| byte == delimiter || b"\r\n\xe2".contains(&byte));
                return Some((is_end && !swallows).then_some(place - 1));
            }
        }
    }
    text.is_all.then_some(None)
}

/// Within quotes, two quotes stand for one.
fn undoubled(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'"') {
        return text.into();
    }
    text.split_inclusive(|&byte| byte == b'"').step_by(2).flatten().copied().collect()
}

/// The cells of the row that the text starts with, and its length. `None` if more text is needed.
pub fn split(
    text: Text<'_>,
    delimiter: u8,
    has_separators: bool,
) -> Option<(Vec<Cell<'_>>, usize)> {
    let (bytes, mut cells) = (text.bytes, Vec::with_capacity(8));
    let mut start = if bytes.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
    let (mut line_end, mut length) = text.line(has_separators)?;
    loop {
        let closing = if bytes.get(start) == Some(&b'"') {
            closing_quote(text, start + 1, delimiter)?
        } else {
            None
        };
        let end = if let Some(closing) = closing {
            let inner = &bytes[start + 1..closing];
            cells.push(Cell { start: start + 1, text: undoubled(inner), is_quoted: true });
            if closing >= line_end {
                let (end, with_end) =
                    Text { bytes: &bytes[closing..], ..text }.line(has_separators)?;
                (line_end, length) = (closing + end, closing + with_end);
            }
            closing + 1
        } else {
            let end = memchr::memchr(delimiter, &bytes[start..line_end])
                .map_or(line_end, |length| start + length);
            cells.push(Cell { start, text: bytes[start..end].into(), is_quoted: false });
            end
        };
        if end >= line_end {
            return Some((cells, length));
        }
        start = end + 1;
    }
}

/// How many fields a row has.
pub fn width_of(row: &[u8], delimiter: u8) -> usize {
    let text = Text { bytes: row, place: Default::default(), is_all: true };
    split(text, delimiter, false).map_or(0, |(cells, _)| cells.len())
}

/// Whether a cell is a grid and nothing else, or a quoted text with one. The flag asks for a sound grid.
fn holds_grid(cell: &Cell, must_be_sound: bool) -> bool {
    let mut holds = false;
    if cell.text.len() >= FEWEST_CELLS {
        value::read(&cell.text, Name::Other, 1, None, &mut |content| {
            holds |= match content {
                Content::Grid(grid) => grid.fault.is_none() || !must_be_sound,
                Content::Prose(_) => cell.is_quoted || !must_be_sound,
                Content::Notation(_) => !must_be_sound,
                _ => false,
            }
        });
    }
    holds || cell.is_quoted && cell.text.starts_with(b"[{")
}

/// Whether a space follows each delimiter, as in a sentence.
fn is_spaced(cells: &[Cell]) -> bool {
    cells.iter().skip(1).all(|cell| cell.text.starts_with(b" "))
}

/// Whether the cells are names, of which one is the puzzle's. A sheet's title has only empty cells beside it.
fn names_puzzle(cells: &[Cell], found: &Found) -> bool {
    let chosen = found.settings.puzzle_field.as_ref().map(String::as_bytes);
    let names = cells.iter().map(Cell::bare);
    let is_name = |name: &[u8]| name.len() < 60 && !name.first().is_some_and(u8::is_ascii_digit);
    let is_puzzle = |name: &[u8]| Name::of(name).is_puzzle() && !name.contains(&b' ');
    let is_title = names.clone().skip(1).all(<[u8]>::is_empty);
    let is_sentence = is_spaced(cells) && !cells[0].text.is_empty();
    names.clone().any(|name| Some(name) == chosen)
        || names.clone().all(is_name) && names.clone().any(is_puzzle) && !is_title && !is_sentence
}

/// A blank line, a comment, or the rule under a Markdown header.
fn is_filler(line: &[u8]) -> bool {
    line.starts_with(b"# ")
        || line.iter().all(|byte| b" \t,;|:-\"".contains(byte))
            && !line.trim_ascii().ends_with(b"\"\",")
}

/// Whether the cells may be names that mean nothing to us, and are no record that has lost its grid.
fn are_names(cells: &[Cell]) -> bool {
    let is_name = |(place, cell): (usize, &Cell)| match cell.bare() {
        // A data frame numbers its columns, and has no name for its index.
        [] => place == 0,
        [digit @ b'0'..=b'9'] => place.abs_diff(usize::from(digit - b'0')) < 2,
        name => name.len() < 80 && !name[0].is_ascii_digit() && name[0] != b'.',
    };
    cells.iter().enumerate().all(is_name)
}

/// Whether the next row is one of this table, and has a grid. `None` if more text is needed.
fn is_above_records(mut text: Text, table: &Table, must_be_sound: bool) -> Option<bool> {
    for _ in 0..3 {
        let (end, length) = text.line(true)?;
        text = text.after(if is_filler(&text.bytes[..end]) { length } else { 0 });
    }
    let (row, _) = split(text, table.delimiter, true)?;
    Some(row.len() == table.width && row.iter().any(|cell| holds_grid(cell, must_be_sound)))
}

#[derive(Debug, Default)]
pub struct Table {
    pub scope: PathId,
    delimiter: u8,
    names: Vec<String>,
    columns: Vec<PathId>,
    width: usize,
    /// Its first line ended in one of Unicode's separators, so its rows do too.
    pub has_separators: bool,
}

impl Table {
    /// The table that starts with this line, and the length of its header. `None` if more text is needed.
    pub fn start(text: Text, found: &mut Found) -> Option<Option<(Self, usize)>> {
        let line = &text.bytes[..text.line(true)?.0];
        // A quoted field may go on over the end of its line.
        let may_part = |delimiter: &u8| line.contains(delimiter) || line.starts_with(b"\"");
        for delimiter in DELIMITERS.into_iter().filter(may_part).filter(|_| !is_filler(line)) {
            let (cells, length) = split(text, delimiter, true)?;
            let has_separators = !text.bytes[length - 1].is_ascii();
            let mut table = Self {
                scope: UNHEADED,
                delimiter,
                width: cells.len(),
                has_separators,
                ..Self::default()
            };
            let may_be_prose = b",;".contains(&delimiter) && is_spaced(&cells);
            let has_grid = |must_be_sound| cells.iter().any(|cell| holds_grid(cell, must_be_sound));
            if cells.len() < 2 {
                continue;
            }
            if has_grid(false) {
                if has_grid(true) && !may_be_prose {
                    return Some(Some((table, 0)));
                }
            } else if names_puzzle(&cells, found)
                || are_names(&cells) && is_above_records(text.after(length), &table, may_be_prose)?
            {
                table.names =
                    cells.iter().map(|cell| String::from_utf8_lossy(cell.bare()).into()).collect();
                table.scope = found.paths.table(line);
                let header =
                    Header { span: text.span(length), delimiter, names: table.names.clone() };
                found.headers.iter_mut().for_each(|headers| headers.push(header.clone()));
                return Some(Some((table, length)));
            }
        }
        Some(None)
    }

    /// Reads a row, and gives its length: 0 if the line is none. `None` if more text is needed.
    pub fn read(&mut self, text: Text, found: &mut Found) -> Option<usize> {
        let (cells, length) = split(text, self.delimiter, self.has_separators)?;
        let row = &text.bytes[..length];
        if cells.len() == 1 && plain_size(cells[0].bare()).is_none() && !cells[0].is_quoted {
            return Some(0);
        }
        if is_filler(row.trim_ascii_end()) {
            return Some(length);
        }
        for place in self.columns.len()..cells.len() {
            self.columns.push(self.column(place, found));
        }
        let mut walker = Walker::new(found, row, text.place);
        let mut gathered = Gathered::default();
        for (cell, &path) in cells.iter().zip(&self.columns) {
            walker.cell(&cell.text, path, cell.start, self.names.is_empty(), &mut gathered);
        }
        let is_header = cells.iter().map(Cell::bare).eq(self.names.iter().map(String::as_bytes));
        if !gathered.fields.iter().any(|field| field.grid().is_some())
            && (is_header || names_puzzle(&cells, found) && cells.len() > 1)
        {
            return Some(0);
        }

        let layout = Layout::Row { delimiter: self.delimiter, width: self.width };
        let mut origin = Origin { span: text.span(length), layout, ..Origin::default() };
        for path in &found.settings.fields {
            origin.copied.extend(self.lookup(&cells, path).map(|value| (path.clone(), value)));
        }
        // An option may also choose a path into the JSON that a column holds.
        let within = found.settings.chosen().filter(|(key, _)| !self.names.contains(key));
        let within =
            within.filter_map(|(key, name)| Some((key.clone(), name, self.lookup(&cells, key)?)));
        for (key, name, value) in within.collect::<Vec<_>>() {
            let path = found.paths.named(self.scope, key.as_bytes(), name);
            Walker::new(found, &[], text.place).text(
                value.text.as_bytes(),
                path,
                None,
                &mut gathered,
            );
        }
        let fields = gathered.fields;
        found.items.push(Item { scope: self.scope, origin, fields, ..Item::default() });
        Some(length)
    }

    fn column(&self, place: usize, found: &mut Found) -> PathId {
        let numbered = ["column ", &numeral(place + 1)].concat();
        let key = self.names.get(place).filter(|name| !name.is_empty()).unwrap_or(&numbered);
        match found.settings.chosen().find(|chosen| chosen.0 == key) {
            Some((_, name)) => found.paths.named(self.scope, key.as_bytes(), name),
            None => found.paths.child(self.scope, key.as_bytes()),
        }
    }

    /// A column's text, or the value at a dotted path into the JSON that a column holds.
    fn lookup(&self, cells: &[Cell], path: &str) -> Option<Written> {
        let cell = |name: &str| {
            Some(&cells.get(self.names.iter().position(|column| column == name)?)?.text)
        };
        if let Some(text) = cell(path) {
            return Some(Written::new(text, false));
        }
        let (name, inner) = path.split_once('.')?;
        let (text, mut tape) = (cell(name)?, Tape::default());
        tape.read(text, false).ok()?;
        let value = at_path(tape.root(text)?, inner)?;
        Some(Written::new(&value.text(), value.kind() != Kind::Text))
    }
}
