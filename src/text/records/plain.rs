//! Plain text and markup, in which each grid is a record, or each line of boards.

use super::{
    item::{Content, Field, Found, Item, Layout, Origin},
    lines::Text,
    names::Name,
    paths::PLAIN,
};
use crate::{
    formats::notation,
    symbols::{FOREIGN, GARBLED, contains, is_cell, is_one_of, run_length},
    text::{
        error::Problem,
        grids::{
            Finder,
            event::Event,
            flat::rounded_size,
            grid::{Grid, Span},
        },
    },
    words::numeral,
};
use alloc::{string::String, vec::Vec};

/// The path of the first board of a line, or of a grid.
const FIRST: &[u8] = b"board 1";

#[derive(Debug, Default)]
pub struct Plain {
    pub finder: Finder,
    listener: Listener,
    /// How many more lines hold a SadMan file's pencil marks or colours.
    ignored_lines: usize,
}

#[derive(Debug, Default)]
struct Listener {
    /// If the last record took one line: what stood before its board, and that board's size.
    list: Option<(Vec<u8>, usize)>,
    title: Name,
    layout: Layout,
    has_records: bool,
}

/// A text in which every number or hash is a 0, so that the starts of two records are alike.
fn outline(text: &[u8]) -> Vec<u8> {
    let is_word = |one: &u8, next: &u8| one.is_ascii_alphanumeric() && next.is_ascii_alphanumeric();
    let plain = |word| if <[u8]>::iter(word).any(u8::is_ascii_digit) { b"0" } else { word };
    text.trim_ascii_start().chunk_by(is_word).flat_map(plain).copied().collect()
}

/// A count, a rating or a date.
fn is_number(text: &[u8]) -> bool {
    let groups = text.split(|byte| b".,-/".contains(byte));
    let longest = if groups.clone().count() == 1 { 6 } else { 4 };
    groups.clone().count() < 4
        && groups.into_iter().all(|group| {
            (1..=longest).contains(&group.len()) && group.iter().all(u8::is_ascii_digit)
        })
}

/// Whether a row that stands alone may as well be a number, or a name such as `llama-3.1-8b`.
fn may_be_remark(text: &[u8]) -> bool {
    let is_letter = |&byte: &u8| byte.is_ascii_lowercase() && byte != b'x';
    let has_word = text.windows(3).any(|three| three.iter().all(is_letter));
    let has_digits = text.iter().any(|byte| byte.is_ascii_digit() || *byte == b'.');
    has_word || !has_digits || is_number(text) || rounded_size(text).is_some()
}

impl Plain {
    pub fn new(size: Option<usize>) -> Self {
        Self { finder: Finder::new(size, false), listener: Listener::default(), ignored_lines: 0 }
    }

    /// A record of another container has come, after which a stray line is a fault as it is in a list.
    pub fn interrupt(&mut self, found: &mut Found) {
        self.finish(found);
        self.listener.list.get_or_insert((Vec::new(), found.settings.size.unwrap_or(9))).0.clear();
    }

    /// In a log or a transcript, JSON that holds one grid and no more is that grid.
    pub fn adopt(&self, found: &mut Found, first: usize) {
        if let [item] = &mut found.items[first..]
            && let [Field { path, content: Content::Grid(_) }] = &mut item.fields[..]
            && self.listener.has_records
        {
            item.title = found.paths.name(*path);
            (item.scope, *path) = (PLAIN, found.paths.child(PLAIN, FIRST));
        }
    }

    pub fn finish(&mut self, found: &mut Found) {
        self.finder.finish(&mut |event| self.listener.hear(event, &[], found));
    }

    /// Reads the line that the text starts with, by its length without its end and with it.
    pub fn read(&mut self, text: Text, end: usize, length: usize, found: &mut Found) {
        let (line, span) = (&text.bytes[..end], text.span(length));
        let bare = line.trim_ascii();
        if let [b'[', name @ .., b']'] = bare
            && name.iter().all(u8::is_ascii_alphabetic)
        {
            self.ignored_lines =
                if is_one_of(name, "pencilmarks colours colors candidates") { 10 } else { 0 };
        }
        if self.ignored_lines > 0
            && !bare.is_empty()
            && (bare.len() < 81 || bare.contains(&b',') || self.ignored_lines == 9)
        {
            self.ignored_lines = if bare.len() == 81 { 0 } else { self.ignored_lines - 1 };
            return self.finish(found);
        }
        if !bare.starts_with(b"#") && notation::is_notation(bare) {
            self.interrupt(found);
            let field = Field {
                path: found.paths.child(PLAIN, FIRST),
                content: Content::Notation(String::from_utf8_lossy(bare).into()),
            };
            return self.listener.give(span, [field].into(), found);
        }
        let first = found.items.len();
        let sink = &mut |event: Event| self.listener.hear(event, line, found);
        self.finder.read(line, span, text.place.columns_before, sink);
        if self.finder.is_markup
            && self.listener.layout == Layout::Plain
            && (contains(line, "</") || contains(line, "/>") || line.contains(&b'\\'))
        {
            self.listener.layout = Layout::Part;
            found.items[first..].iter_mut().for_each(|item| item.origin.layout = Layout::Part);
        }
    }
}

impl Listener {
    fn give(&mut self, span: Span, fields: Vec<Field>, found: &mut Found) {
        let origin = Origin { span, layout: self.layout, ..Origin::default() };
        let title = core::mem::take(&mut self.title);
        found.items.push(Item { scope: PLAIN, origin, fields, title, ..Item::default() });
    }

    fn give_grids(&mut self, grids: Vec<Grid>, found: &mut Found) {
        let Some(span) = grids.first().map(|grid| grid.span.clone()) else { return };
        self.has_records |= grids[0].fault.is_none();
        let field = |(place, grid): (usize, Grid)| {
            let path = match place {
                0 => found.paths.child(PLAIN, FIRST),
                _ => found.paths.child(PLAIN, ["board ", &numeral(place + 1)].concat().as_bytes()),
            };
            Field { path, content: Content::Grid(grid) }
        };
        let fields = grids.into_iter().enumerate().map(field).collect();
        self.give(span, fields, found);
    }

    /// `written` is the line that is being read.
    fn hear(&mut self, event: Event, written: &[u8], found: &mut Found) {
        match event {
            Event::Title(text) => self.title = Name::of_title(text),
            Event::Grid(grid) => {
                self.list = None;
                self.give_grids([grid].into(), found);
            }
            Event::Boards(before, boards) => {
                if before.iter().any(u8::is_ascii_alphabetic) {
                    self.title = Name::of_title(before);
                }
                self.list = boards.first().map(|board| {
                    (if before.is_empty() { Vec::new() } else { outline(before) }, board.size)
                });
                self.give_grids(boards, found);
            }
            Event::Scrap(row, mut board) => {
                if row.is_titled || row.cells.len() < 4 || may_be_remark(row.text.trim_ascii()) {
                    return self.hear_words(&row.text, &row.text, &row.span, found);
                }
                board.size = self.list.as_ref().map_or(board.size, |list| list.1);
                self.give_grids([board].into(), found);
            }
            Event::Words(text, span) => self.hear_words(text, written, span, found),
        }
    }

    /// In a list, a line that starts as the records do is one that was damaged.
    fn hear_words(&mut self, text: &[u8], written: &[u8], span: &Span, found: &mut Found) {
        let (bare, written) = (text.trim_ascii(), String::from_utf8_lossy(written));
        let rounded = bare.split(|byte| b" \t\"=".contains(byte)).find_map(rounded_size);
        let size = rounded.or(self.list.as_ref().map(|list| list.1)).unwrap_or(9);
        let Some(problem) =
            self.problem_of(bare).or(rounded.filter(|&size| size == 9).map(|_| Problem::Rounded))
        else {
            self.title = Name::of_title(bare);
            if bare.iter().any(|&byte| byte.is_ascii_alphanumeric() || byte == FOREIGN)
                && !bare.starts_with(b"<")
            {
                found.skip(span.line, written.trim_start_matches('\u{feff}'));
            }
            return;
        };
        let problem = if rounded.is_some() { Problem::Rounded } else { problem };
        self.give_grids([Grid::damaged(size, b".", problem, span.clone())].into(), found);
        if let Some(item) = found.items.last_mut() {
            item.remark = is_number(bare).then(|| written.into());
        }
    }

    fn problem_of(&self, text: &[u8]) -> Option<Problem> {
        let (start, _) = self.list.as_ref()?;
        let own = outline(text);
        let is_alike = own.iter().zip(start).all(|(one, other)| one == other);
        let has_digits = text.iter().any(|byte| !byte.is_ascii_alphabetic() && *byte != b' ');
        let starts_with_cell = matches!(text, [b'0'..=b'9' | b'.', ..]);
        let runs = text.split(|&byte| !is_cell(byte)).skip(usize::from(start.starts_with(b"0")));
        let longest = runs.map(<[u8]>::len).max().unwrap_or(0);
        match () {
            _ if text.contains(&GARBLED) => Some(Problem::Garbled),
            // A spreadsheet's error, since a comment does not come this far.
            _ if text.starts_with(b"#") && text.get(1).is_some_and(u8::is_ascii_uppercase) => {
                Some(Problem::MissingBoard)
            }
            _ if !is_alike || !has_digits || start.is_empty() && !starts_with_cell => None,
            _ if longest > 8 || run_length(text, is_cell) == text.len() => {
                Some(Problem::CellCount { found: longest })
            }
            _ => Some(Problem::MissingBoard),
        }
    }
}
