//! Adding columns to the records of a table or of JSON Lines, and leaving every other byte as it is.
#![allow(dead_code, reason = "only the package's entry point annotates records")]

use super::reading::Batch;
use crate::{
    Reason,
    text::records::{item::Layout, names::Name, table},
    variant::{Error, json::Json},
};
use alloc::{format, string::String, vec::Vec};

fn refusal(what: &str) -> Error {
    let advice = ". That takes CSV, TSV or JSON Lines, with a row for each record.";
    Error::new(Reason::CannotCopy, &format!("Columns cannot be added to {what}{advice}"))
}

#[derive(Debug, Default)]
pub struct Annotator {
    names: Vec<String>,
    has_begun: bool,
    /// The lines of the records that are too damaged for their values to stand under their names.
    pub misfits: Vec<usize>,
    /// The sign between the fields of the last table.
    table: Option<(u8, usize)>,
}

/// How long a line is without its end.
fn length_of(line: &[u8]) -> usize {
    let ends = ["\r\n", "\n", "\r", "\u{2028}", "\u{2029}"];
    ends.iter().find_map(|end| line.strip_suffix(end.as_bytes())).unwrap_or(line).len()
}

fn joined<'a>(delimiter: u8, texts: impl Iterator<Item = &'a str>) -> Vec<u8> {
    texts.flat_map(|text| [delimiter].into_iter().chain(text.bytes())).collect()
}

impl Annotator {
    pub fn new(names: Vec<String>) -> Self {
        Self { names, ..Self::default() }
    }

    /// The text of a batch with its columns. `values` has a line for each record, of JSON parted by tabs.
    pub fn annotate(&mut self, batch: &Batch, values: &str) -> Result<Vec<u8>, Error> {
        // What is added, each with its place in the text.
        let mut additions: Vec<(usize, Vec<u8>)> = Vec::new();
        for header in &batch.headers {
            self.refuse_taken(&header.names, header.span.line)?;
            let line = batch.within(&header.span.bytes);
            additions
                .push((line.start + length_of(&batch.text[line]), self.heading(header.delimiter)));
        }
        let mut end = 0;
        for (case, values) in batch.cases.iter().zip(values.split('\n')) {
            let (span, place) = (&case.origin.span, batch.within(&case.origin.span.bytes));
            let row = &batch.text[place.clone()][..length_of(&batch.text[place.clone()])];
            let (length, added) = match case.origin.layout {
                Layout::Part => return Err(refusal("one JSON, XML, HTML or LaTeX document")),
                _ if place.start < end => {
                    return Err(refusal("a text with several records on one line"));
                }
                Layout::Row { delimiter: b'|', .. } if row.starts_with(b"|") => {
                    return Err(refusal("a Markdown table"));
                }
                Layout::Row { delimiter, width } => {
                    self.table = Some((delimiter, width));
                    (row.len(), self.added_to_row(row, span.line, values))
                }
                Layout::Object => self.added_to_object(row, span.line, values)?,
                Layout::Plain if span.end_line > span.line => {
                    return Err(refusal("grids that take several lines").at_line(span.line));
                }
                Layout::Plain
                    if self.table.is_none()
                        && row.trim_ascii().iter().any(|byte| b" [".contains(byte)) =>
                {
                    return Err(refusal("lines whose fields are parted by spaces"));
                }
                // A plain list is a table of one column.
                Layout::Plain => {
                    let above = &batch.text[..length_of(&batch.text[..place.start])];
                    let name =
                        above.rsplit(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
                    if !self.has_begun && Name::of(name).is_puzzle() && !name.contains(&b' ') {
                        additions.push((above.len(), self.heading(b',')));
                    }
                    (row.len(), self.added_to_row(row, span.line, values))
                }
            };
            additions.push((place.start + length, added));
            (end, self.has_begun) = (place.end, true);
        }
        additions.sort_by_key(|addition| addition.0);
        let (mut text, mut copied) = (Vec::with_capacity(batch.text.len() + values.len()), 0);
        for (place, added) in additions {
            text.extend([&batch.text[copied..place], &added].concat());
            copied = place;
        }
        text.extend_from_slice(&batch.text[copied..]);
        Ok(text)
    }

    fn heading(&self, delimiter: u8) -> Vec<u8> {
        joined(delimiter, self.names.iter().map(String::as_str))
    }

    /// A short row first gets empty fields.
    fn added_to_row(&mut self, row: &[u8], line: usize, values: &str) -> Vec<u8> {
        let (delimiter, width) = *self.table.get_or_insert((b',', 1));
        let has_stray_quote = row.iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
        let found = if has_stray_quote { usize::MAX } else { table::width_of(row, delimiter) };
        self.misfits.extend((found > width).then_some(line));
        let missing = core::iter::repeat_n("", width.saturating_sub(found));
        let bare =
            values.split('\t').map(|json| if json == "null" { "" } else { json.trim_matches('"') });
        joined(delimiter, missing.chain(bare))
    }

    /// The place before the closing brace, and the new fields, spaced as the object's own are.
    fn added_to_object(
        &mut self,
        row: &[u8],
        line: usize,
        values: &str,
    ) -> Result<(usize, Vec<u8>), Error> {
        let text = String::from_utf8_lossy(row);
        let brace = row.iter().rposition(|&byte| byte == b'}');
        let (Ok(Json::Object(fields)), Some(brace)) =
            (Json::parse(text.trim_start_matches('\u{feff}'), false), brace)
        else {
            self.misfits.push(line);
            return Ok((0, Vec::new()));
        };
        self.refuse_taken(&fields.into_iter().map(|field| field.0).collect::<Vec<_>>(), line)?;
        let is_spaced = text.split_once(':').is_some_and(|(_, rest)| rest.starts_with(' '));
        let space = if is_spaced { " " } else { "" };
        let before = row[..brace].trim_ascii_end();
        let field = |(name, value)| format!(",{space}\"{name}\":{space}{value}");
        let added: String = self.names.iter().zip(values.split('\t')).map(field).collect();
        Ok((before.len(), added[usize::from(before.ends_with(b"{"))..].into()))
    }

    /// Case is ignored, since databases ignore it.
    fn refuse_taken(&self, taken: &[String], line: usize) -> Result<(), Error> {
        let is_taken = |name: &&String| taken.iter().any(|other| other.eq_ignore_ascii_case(name));
        let Some(name) = self.names.iter().find(is_taken) else { return Ok(()) };
        let words = format!("There is already a column \"{name}\", so it cannot be added.");
        Err(Error::new(Reason::CannotCopy, &words).at_line(line))
    }
}
