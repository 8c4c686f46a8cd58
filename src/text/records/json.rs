//! JSON and JSON Lines as a stream. A value is read whole if it can be. A document that is too large
//! for that, or a list that is damaged, is entered, and its items are read one by one.

use super::{
    item::{Content, Field, Found, Item, Layout},
    lines::{LINE_LIMIT, Text},
    paths::{JSON, PathId},
    walk::{Gathered, Walker},
};
use crate::{
    text::{error::Problem, grids::grid::FEWEST_CELLS},
    variant::json::{
        damaged,
        tape::{DEEPEST, Kind, Tape, Value, space_length},
    },
};
use alloc::{boxed::Box, vec::Vec};

/// Of a wrapper's keys with rules. More change no verdict.
const MOST_RULES: usize = 10;

/// A list or an object that was entered.
#[derive(Debug, Default)]
struct Holder {
    path: PathId,
    is_list: bool,
    /// It is no more than a line with several values on it.
    is_line: bool,
    has_records: bool,
    /// They apply to each record within it.
    rules: Vec<Field>,
}

impl Holder {
    fn new(path: PathId, is_list: bool) -> Self {
        Self { path, is_list, ..Self::default() }
    }
}

#[derive(Debug, Default)]
pub struct Documents {
    tape: Tape,
    holders: Vec<Holder>,
    /// The last value was an object on one line, so the next is too.
    is_lines: bool,
    /// After damage, the lines are passed over up to one with a `{` this far in.
    resumes_at: Option<usize>,
}

/// An array of plain cells is left to the parser of grids, which reads them in any language.
fn is_document(value: Value) -> bool {
    let is_long_text =
        |value: Value| value.kind() == Kind::Text && value.written().len() >= FEWEST_CELLS + 2;
    value.all().any(|value| value.kind() == Kind::Object || is_long_text(value))
}

impl Documents {
    pub fn is_within(&self) -> bool {
        !self.holders.is_empty() || self.resumes_at.is_some()
    }

    /// Where the value at `from` ends, or else where it goes wrong.
    fn parse(&mut self, bytes: &[u8], from: usize) -> Result<usize, usize> {
        self.tape.read(&bytes[from..], false).map(|end| from + end).map_err(|end| from + end)
    }

    /// Reads a line that starts with a bracket, and gives its length: 0 if it is no JSON, and `None` if more text is needed.
    pub fn start(&mut self, text: Text, found: &mut Found) -> Option<usize> {
        let (indent, (line_length, _)) = (text.indent(), text.line(false)?);
        let opening = *text.bytes.get(indent)?;
        let inner = &text.bytes[indent + 1..];
        let second = inner.get(space_length(inner)).copied();
        let is_object = opening == b'{' && matches!(second, Some(b'"' | b'\'' | b'}') | None);
        if !is_object && opening != b'[' {
            return Some(0);
        }
        let is_line =
            is_object && (self.is_lines || found.settings.is_prompt()) && line_length > indent + 2;
        let bytes = &text.bytes[..if is_line { line_length } else { text.bytes.len() }];
        match self.parse(bytes, indent) {
            Ok(end) => {
                self.is_lines = is_object && end <= line_length;
                self.give_whole(text, end, found)
            }
            Err(end) if is_line => self.give_damaged(text, end, true, found),
            Err(end) if end >= bytes.len() && !text.is_all => None,
            Err(end) if end >= LINE_LIMIT || !is_object && second == Some(b'{') => {
                self.holders.push(Holder::new(JSON, !is_object));
                Some(indent + 1)
            }
            Err(end) if is_object => self.give_damaged(text, end, false, found),
            Err(_) => Some(0),
        }
    }

    /// Gives the records of the value that was just parsed, and ends at `end`.
    fn give_whole(&mut self, text: Text, end: usize, found: &mut Found) -> Option<usize> {
        let start = text.after(text.indent());
        let root = self.tape.root(start.bytes)?;
        let (rest, rest_with_end) = Text { bytes: &text.bytes[end..], ..text }.line(true)?;
        let rest = text.bytes[end..end + rest].trim_ascii();
        let is_alone = matches!(rest, [] | [b',' | b';']);
        if root.kind() == Kind::List && !(is_alone && is_document(root)) {
            return Some(0);
        }
        if matches!(rest, [b'{', ..] | [b',', b'{', ..] | [b',', b' ', b'{', ..]) {
            self.holders.push(Holder { is_line: true, ..Holder::new(JSON, true) });
        }
        let first = found.items.len();
        let mut walker = Walker::new(found, start.bytes, start.place);
        let gathered = walker.record(root, JSON);
        let is_record = gathered.items.is_empty() && (self.is_lines || !gathered.fields.is_empty());
        give(&mut walker, root, JSON, gathered, is_record);
        if !is_alone {
            return Some(end);
        }
        if let ([Item { origin, .. }], true) = (&mut found.items[first..], is_record) {
            (origin.span, origin.layout, origin.columns_before) =
                (text.span(end + rest_with_end), Layout::Object, 0);
        }
        Some(end + rest_with_end)
    }

    /// Gives the fault of a value that goes wrong at `place`, and the length of its first line.
    fn give_damaged(
        &mut self,
        text: Text,
        place: usize,
        is_line: bool,
        found: &mut Found,
    ) -> Option<usize> {
        let (_, first_line) = text.line(false)?;
        // A line that is cut short runs into the next record.
        let is_next = text.bytes.get(first_line).map(|next| *next == b'{');
        let is_line = is_line || is_next.or(text.is_all.then_some(true))?;
        let bytes = &text.bytes[..if is_line { first_line } else { text.bytes.len() }];
        let place = place.min(bytes.len());
        let end = if is_line { first_line } else { place + text.after(place).line(false)?.1 };
        let is_long = place >= LINE_LIMIT;
        let stands_alone = is_line && self.holders.is_empty() && !is_long;
        let scope = self.holders.last().map_or(JSON, |holder| holder.path);
        let mut item = Item::damaged(scope, text.span(end), Problem::LineTooLong);
        item.origin.layout = if stands_alone { Layout::Object } else { Layout::Part };
        if !is_long {
            let error = damaged(&bytes[..end], place, text.place.line);
            let fault = Problem::DamagedJson.on_line(error.line.unwrap_or(1));
            item.damage = Some(Box::new((fault, Some(error))));
        }
        found.items.push(item);
        if is_long || self.holders.last().is_none_or(|holder| !holder.is_list || holder.is_line) {
            self.holders.clear();
        }
        let indent = if self.holders.is_empty() { 0 } else { text.place.columns_before };
        self.resumes_at = (!stands_alone).then_some(indent);
        Some(first_line)
    }

    /// Reads the next item of what was entered, and gives its length.
    pub fn go_on(&mut self, text: Text, found: &mut Found) -> Option<usize> {
        if let Some(indent) = self.resumes_at {
            let (_, length) = text.line(false)?;
            let is_next = text.place.columns_before == 0
                && text.indent() == indent
                && text.bytes.get(indent) == Some(&b'{');
            self.resumes_at.take_if(|_| is_next);
            return Some(if is_next { 0 } else { length });
        }
        match text.bytes[0] {
            b']' | b'}' => self.holders.pop().map(|_| 1),
            b'\n' if self.holders.last()?.is_line => self.holders.pop().map(|_| 1),
            b'\r' if text.bytes.len() == 1 && !text.is_all => None,
            b'\r' if text.bytes.starts_with(b"\r\n") && !self.holders.last()?.is_line => Some(2),
            b',' | b' ' | b'\t' | b'\r' | b'\n' => Some(1),
            _ => self.read_member(text, found),
        }
    }

    /// The key that the text starts with, if the holder has keys, and where its value starts.
    fn key(&mut self, bytes: &[u8]) -> Result<(Vec<u8>, usize), usize> {
        if self.holders.last().is_some_and(|holder| holder.is_list) {
            return Ok((b"*".into(), 0));
        }
        let end = self.parse(bytes, 0)?;
        let colon = end + space_length(&bytes[end..]);
        let key = self.tape.root(bytes).filter(|_| bytes.get(colon) == Some(&b':')).ok_or(colon)?;
        Ok((key.text().into(), colon + 1 + space_length(&bytes[colon + 1..])))
    }

    fn read_member(&mut self, text: Text, found: &mut Found) -> Option<usize> {
        let (key, from, parsed) = match self.key(text.bytes) {
            Ok((key, from)) => (key, from, self.parse(text.bytes, from)),
            Err(end) => (Vec::new(), end.min(text.bytes.len()), Err(end)),
        };
        let path = found.paths.child(self.holders.last()?.path, &key);
        let can_enter =
            matches!(text.bytes.get(from), Some(b'[' | b'{')) && self.holders.len() < DEEPEST;
        match parsed {
            // Even a number may go on in the next chunk.
            Ok(end) | Err(end) if end >= text.bytes.len() && !text.is_all => None,
            Ok(end) => self.give_member(text.after(from), path, found).map(|()| end),
            Err(end) if end >= LINE_LIMIT && can_enter => {
                self.holders.push(Holder::new(path, text.bytes[from] == b'['));
                Some(from + 1)
            }
            Err(end) => self.give_damaged(text, end, false, found),
        }
    }

    /// Gives the records of the value that was just parsed, or keeps it if it is a wrapper's rules.
    fn give_member(&mut self, text: Text, path: PathId, found: &mut Found) -> Option<()> {
        let (root, holder) = (self.tape.root(text.bytes)?, self.holders.last_mut()?);
        let first = found.items.len();
        let mut walker = Walker::new(found, text.bytes, text.place);
        let gathered = walker.record(root, path);
        if let ([rules @ Field { content: Content::Rules(_), .. }], false) =
            (&gathered.fields[..], holder.is_list)
        {
            holder.rules.extend((holder.rules.len() < MOST_RULES).then(|| rules.clone()));
            let span = text.span(root.written().len());
            found
                .items
                .extend(holder.has_records.then(|| Item::damaged(path, span, Problem::LateRules)));
            return Some(());
        }
        let is_beside = !holder.is_list && holder.has_records && root.kind() == Kind::List;
        if is_beside
            && gathered.items.is_empty()
            && !walker.has_puzzle(&gathered.fields)
            && gathered.fields.iter().any(|field| field.grid().is_some())
        {
            found.items.push(Item::damaged(path, text.span(0), Problem::LongLists));
            return Some(());
        }
        let is_record = gathered.items.is_empty() && holder.is_list && holder.has_records;
        give(&mut walker, root, path, gathered, is_record);
        for holder in &mut self.holders {
            holder.has_records |= found.items.len() > first;
            let items = found.items[first..].iter_mut();
            items.for_each(|item| item.fields.extend_from_slice(&holder.rules));
        }
        Some(())
    }

    /// A document that ends before its last bracket may have lost records.
    pub fn finish(&mut self, text: Text, found: &mut Found) {
        if let Some(holder) =
            self.holders.pop().filter(|holder| !holder.is_line && self.resumes_at.is_none())
        {
            found.items.push(Item::damaged(holder.path, text.span(0), Problem::DamagedJson));
        }
        self.holders.clear();
    }
}

/// The grids that belong to no record within the value make one of their own, so that none is lost.
fn give(walker: &mut Walker, value: Value, scope: PathId, gathered: Gathered, is_record: bool) {
    let Gathered { fields, mut items } = gathered;
    if is_record
        || fields.iter().any(|field| matches!(field.content, Content::Grid(_)))
        || walker.has_puzzle(&fields)
    {
        let item = walker.item(value, scope, fields);
        walker.found.items.push(item);
    }
    walker.found.items.append(&mut items);
}
