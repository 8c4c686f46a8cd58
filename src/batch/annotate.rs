//! Adding columns to the records of a table or of JSON Lines, and leaving every other byte as it is.
#![allow(dead_code, reason = "only the package's entry point annotates records")]

use crate::{
    Reason,
    formats::records::{Batch, Record},
    text::{input::symbols::unquote, table::fields},
    variant::{Error, json::Json},
};
use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

const LINE_ENDS: [&str; 6] = ["\r\n", "\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"];

pub fn refusal(what: &str) -> Error {
    let advice = ". That takes CSV, TSV or JSON Lines, with a row for each record.";
    Error::new(Reason::CannotCopy, &["Columns cannot be added to ", what, advice])
}

#[derive(Debug)]
enum Layout {
    JsonLines,
    Table(Table),
}

#[derive(Debug)]
struct Table {
    delimiter: u8,
    /// How many fields a row has.
    width: usize,
    header: Option<Vec<u8>>,
}

#[derive(Debug, Default)]
pub struct Annotator {
    names: Vec<String>,
    /// The first record settles it.
    layout: Option<Layout>,
    /// The lines of the records that are too damaged for their values to stand under their names.
    pub misfits: Vec<usize>,
}

fn without_line_end(line: &[u8]) -> &[u8] {
    LINE_ENDS.iter().find_map(|end| line.strip_suffix(end.as_bytes())).unwrap_or(line)
}

fn content(line: &[u8]) -> &[u8] {
    without_line_end(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line))
}

/// The number and the place of each line of a batch that starts within these bytes.
fn lines_in(batch: &Batch, bytes: Range<usize>) -> impl Iterator<Item = (usize, Range<usize>)> {
    let starts = &batch.tape.starts;
    let place = |offset| starts.partition_point(|start| start.offset < offset);
    let places = if bytes.is_empty() { 0..0 } else { place(bytes.start)..place(bytes.end) };
    places.map(move |place| {
        let end = starts.get(place + 1).map_or(bytes.end, |next| next.offset);
        (starts[place].number, starts[place].offset..end)
    })
}

impl Table {
    fn like(row: &[u8], header: Option<&[u8]>) -> Self {
        let mut delimiter = None;
        let width = fields(row, &mut delimiter).len();
        Self { delimiter: delimiter.unwrap_or(b','), width, header: header.map(Vec::from) }
    }

    fn fields<'a>(&self, row: &'a [u8]) -> Vec<&'a [u8]> {
        fields(row, &mut Some(self.delimiter))
    }

    fn joined<'a>(&self, texts: impl Iterator<Item = &'a str>) -> Vec<u8> {
        texts.flat_map(|text| [self.delimiter].into_iter().chain(text.bytes())).collect()
    }
}

impl Layout {
    fn of(batch: &Batch, first: &Record) -> Result<Self, Error> {
        let row = content(&batch.tape.bytes[first.bytes.clone()]);
        let is_one_field = |line: &[u8]| {
            let line = line.trim_ascii();
            line.starts_with(b"\"") || !line.contains(&b' ')
        };
        let own = Table::like(row, None);
        if let Some(header) = batch.headers.iter().rfind(|header| header.line < first.line) {
            let is_markdown = header.text.starts_with('|');
            let table = Table::like(header.text.as_bytes(), None);
            return if is_markdown {
                Err(refusal("a Markdown table"))
            } else {
                Ok(Self::Table(table))
            };
        }
        match row.trim_ascii_start() {
            [b'{', ..] => return Ok(Self::JsonLines),
            [b'[' | b'|', ..] => return Err(refusal("this layout")),
            _ if own.width == 1 && !is_one_field(row) => {
                return Err(refusal("lines whose fields are parted by spaces"));
            }
            _ => {}
        }
        // The reader only knows a header that names a column of puzzles among others.
        let header = lines_in(batch, 0..first.bytes.start)
            .map(|(_, line)| content(&batch.tape.bytes[line]))
            .filter(|line| !line.trim_ascii().is_empty() && !line.starts_with(b"#"))
            .last()
            .filter(|line| own.fields(line).len() == own.width)
            .filter(|line| own.width > 1 || is_one_field(line));
        Ok(Self::Table(Table::like(row, header)))
    }
}

impl Annotator {
    pub fn new(names: Vec<String>) -> Self {
        Self { names, ..Self::default() }
    }

    /// The text of a batch with its columns. `values` has a line for each record, of JSON parted by tabs.
    pub fn annotate(&mut self, batch: &Batch, values: &str) -> Result<Vec<u8>, Error> {
        if let (None, Some(first)) = (&self.layout, batch.records.first()) {
            self.layout = Some(Layout::of(batch, first)?);
        }
        let (bytes, mut end) = (&batch.tape.bytes, 0);
        let mut text = Vec::with_capacity(bytes.len() + values.len());
        for (record, values) in batch.records.iter().zip(values.split('\n')) {
            if record.bytes.start < end {
                return Err(refusal("a text with several records on one line"));
            }
            self.write_between(batch, end..record.bytes.start, &mut text)?;
            let own = &bytes[record.bytes.clone()];
            if record.end_line > record.line && !own.contains(&b'"') {
                return Err(refusal("grids that take several lines").at_line(record.line));
            }
            let (place, added) = match &self.layout {
                Some(Layout::Table(table)) => {
                    let (added, fits) = added_to_row(table, content(own), values);
                    self.misfits.extend((!fits).then_some(record.line));
                    (without_line_end(own).len(), added)
                }
                _ => self.added_to_object(record, own, values)?,
            };
            text.extend([&own[..place], &added, &own[place..]].into_iter().flatten());
            end = record.bytes.end;
        }
        self.write_between(batch, end..bytes.len(), &mut text)?;
        Ok(text)
    }

    /// Copies the lines that are in no record. Headers get the new names.
    fn write_between(
        &mut self,
        batch: &Batch,
        bytes: Range<usize>,
        text: &mut Vec<u8>,
    ) -> Result<(), Error> {
        for (number, line) in lines_in(batch, bytes) {
            let line = &batch.tape.bytes[line];
            let (body, line_end) = line.split_at(without_line_end(line).len());
            text.extend_from_slice(body);
            if let Some(Layout::Table(table)) = &mut self.layout {
                let line = content(line);
                if batch.headers.iter().any(|header| header.line == number) {
                    *table = Table::like(line, Some(line));
                }
                if table.header.as_deref() == Some(line) {
                    refuse_taken(&self.names, table.fields(line).into_iter().map(unquote), number)?;
                    text.extend(table.joined(self.names.iter().map(String::as_str)));
                }
            }
            text.extend_from_slice(line_end);
        }
        Ok(())
    }

    /// The place before the closing brace, and the new fields, spaced as the object's own are.
    fn added_to_object(
        &mut self,
        record: &Record,
        line: &[u8],
        values: &str,
    ) -> Result<(usize, Vec<u8>), Error> {
        let text = String::from_utf8_lossy(content(line));
        let brace = line.iter().rposition(|&byte| byte == b'}');
        let (Ok(Json::Object(own)), Some(brace)) = (Json::parse(&text, true), brace) else {
            self.misfits.push(record.line);
            return Ok((0, Vec::new()));
        };
        refuse_taken(&self.names, own.iter().map(|(name, _)| name.as_bytes()), record.line)?;
        let is_spaced = text.split_once(':').is_some_and(|(_, rest)| rest.starts_with(' '));
        let (space, before) = (if is_spaced { " " } else { "" }, line[..brace].trim_ascii_end());
        let field = |(name, value)| format!(",{space}\"{name}\":{space}{value}");
        let added: String = self.names.iter().zip(values.split('\t')).map(field).collect();
        let needs_comma = !matches!(before.last(), Some(b'{' | b','));
        Ok((before.len(), added[usize::from(!needs_comma)..].into()))
    }
}

/// What follows a row, and whether that stands under its names. A short row first gets empty fields.
fn added_to_row(table: &Table, row: &[u8], values: &str) -> (Vec<u8>, bool) {
    let has_stray_quote = row.iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
    let width = if has_stray_quote { usize::MAX } else { table.fields(row).len() };
    let missing = core::iter::repeat_n("", table.width.saturating_sub(width));
    let bare =
        values.split('\t').map(|json| if json == "null" { "" } else { json.trim_matches('"') });
    (table.joined(missing.chain(bare)), width <= table.width)
}

/// Case is ignored, since databases ignore it.
fn refuse_taken<'a>(
    names: &[String],
    mut taken: impl Iterator<Item = &'a [u8]>,
    line: usize,
) -> Result<(), Error> {
    let clash = |own: &[u8]| names.iter().find(|name| name.as_bytes().eq_ignore_ascii_case(own));
    taken.find_map(clash).map_or(Ok(()), |name| {
        let words = ["There is already a column \"", name, "\", so it cannot be added."];
        Err(Error::new(Reason::CannotCopy, &words).at_line(line))
    })
}
