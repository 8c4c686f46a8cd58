//! Handing each part of a text to its container, as the chunks arrive.

use super::{
    item::{Found, Item, Settings},
    json::Documents,
    lines::{LINE_LIMIT, Text, WINDOW},
    paths::PLAIN,
    plain::Plain,
    source::Place,
    table::Table,
};
use crate::formats::notation::is_notation;
use crate::text::{
    error::{Problem, ReadError},
    grids::flat::plain_size,
};
use alloc::vec::Vec;

#[derive(Debug, Default)]
pub struct Stream {
    pub found: Found,
    unread: Vec<u8>,
    place: Place,
    /// How long the unread text was when it was last too short. Trying again at each byte would be slow.
    tried: usize,
    documents: Documents,
    table: Option<Table>,
    plain: Plain,
    /// Whether the line that goes on here was too long.
    is_in_long_line: bool,
    /// Why there is no record, if there is none and the text is not empty.
    pub lack: Option<ReadError>,
}

impl Stream {
    pub fn new(settings: Settings) -> Self {
        let (plain, place) = (Plain::new(settings.size), Place { line: 1, ..Place::default() });
        Self { plain, place, found: Found { settings, ..Found::default() }, ..Self::default() }
    }

    /// The offset before which no record that is yet to come starts.
    pub fn settled(&self) -> u64 {
        self.plain.finder.held_from().unwrap_or(self.place.offset)
    }

    pub fn push(&mut self, bytes: &[u8], is_end: bool) {
        let mut unread = core::mem::take(&mut self.unread);
        unread.extend_from_slice(bytes);
        let is_awaited = self.found.settings.is_prompt() && bytes.contains(&b'\n');
        if is_end || is_awaited || unread.len() >= (self.tried + self.tried / 4).min(WINDOW) {
            // Half of one of Unicode's line separators waits for the rest.
            let held = match unread[..] {
                [.., 0xe2] if !is_end => 1,
                [.., 0xe2, 0x80] if !is_end => 2,
                _ => 0,
            };
            let mut rest = &unread[..unread.len() - held];
            loop {
                let text = Text {
                    bytes: &rest[..rest.len().min(WINDOW)],
                    place: self.place,
                    is_all: is_end || rest.len() >= WINDOW,
                };
                if rest.is_empty() && is_end {
                    self.documents.finish(text, &mut self.found);
                    self.plain.finish(&mut self.found);
                }
                let Some(length) = (!rest.is_empty()).then(|| self.step(text)).flatten() else {
                    break;
                };
                (self.place, rest) = (text.after(length).place, &rest[length..]);
            }
            self.tried = rest.len() + held;
            unread.drain(..unread.len() - self.tried);
        }
        self.unread = unread;
    }

    /// Reads a line or a record, and gives its length. `None` if more text is needed.
    fn step(&mut self, text: Text) -> Option<usize> {
        if self.documents.is_within() {
            return self.documents.go_on(text, &mut self.found);
        }
        let (end, length) =
            text.line(self.table.as_ref().is_none_or(|table| table.has_separators))?;
        let line = &text.bytes[..end];
        if self.is_in_long_line {
            self.is_in_long_line = end == length;
            return Some(length);
        }
        let bare = line[text.indent().min(end)..].trim_ascii();
        if !bare.is_empty() && self.lack.is_none_or(|lack| lack.problem != Problem::PackedLink) {
            let is_link = bare.starts_with(b"http") && !bare.contains(&b' ');
            let link = Problem::PackedLink.on_line(text.place.line);
            self.lack = Some(if is_link { link } else { Problem::NoBoard.into() });
        }

        let is_within_array = self.plain.finder.is_within_array();
        let first = self.found.items.len();
        if matches!(bare.first(), Some(b'{' | b'['))
            && !is_within_array
            && let length @ 1.. = self.documents.start(text, &mut self.found)?
        {
            self.plain.adopt(&mut self.found, first);
            return Some(self.interrupt(first, length));
        }
        if end > LINE_LIMIT {
            return Some(self.read_long_line(text, end, length));
        }
        if let Some(table) = &mut self.table
            && let length @ 1.. = table.read(text, &mut self.found)?
        {
            return Some(self.interrupt(first, length));
        }
        if !is_within_array
            && plain_size(line).is_none()
            && !is_notation(bare)
            && let Some((table, header)) = Table::start(text, &mut self.found)?
        {
            self.plain.interrupt(&mut self.found);
            let table = self.table.insert(table);
            return Some(if header > 0 {
                header
            } else {
                table.read(text, &mut self.found)?.max(1)
            });
        }
        self.plain.read(text, end, length, &mut self.found);
        Some(length)
    }

    /// Ends any rows above the records from `first` on, and keeps the order of the text.
    fn interrupt(&mut self, first: usize, length: usize) -> usize {
        let count = self.found.items.len() - first;
        self.plain.interrupt(&mut self.found);
        self.found.items[first..].rotate_left(count);
        length
    }

    /// A long line of XML is read from tag to tag. Any other is passed over, as one fault.
    fn read_long_line(&mut self, text: Text, end: usize, length: usize) -> usize {
        let line = &text.bytes[..LINE_LIMIT];
        if let Some(last) = line.windows(2).rposition(|pair| pair == b"><") {
            self.plain.read(text, last + 1, last + 1, &mut self.found);
            return last + 1;
        }
        self.plain.finish(&mut self.found);
        let scope = self.table.as_ref().map_or(PLAIN, |table| table.scope);
        self.found.items.push(Item::damaged(scope, text.span(length), Problem::LineTooLong));
        self.is_in_long_line = end == length;
        length
    }
}
