//! The rows of a table under its header. Those with a plain 9×9 go on to the classic reader.

use super::{
    lines::{Lines, has_classic_board},
    names::{Purpose, is_label, purpose},
    object::{self, Graded},
    record::{Record, Settings},
};
use crate::{
    Reason,
    text::{
        input::{split::Source, symbols},
        table::{Joined, Unclosed, fields},
    },
    variant::{error::Error, json::Json},
    words::numeral,
};
use alloc::{string::String, vec::Vec};

#[derive(Debug)]
pub struct Table {
    names: Vec<String>,
    delimiter: Option<u8>,
    /// Whether a row with 81 cells in it needs no second look.
    is_plain: bool,
    unclosed: Option<Unclosed>,
}

/// The fields of a row, without their quotes.
fn texts(row: &str, delimiter: &mut Option<u8>) -> Vec<String> {
    let text =
        |field: &[u8]| String::from_utf8_lossy(symbols::unquote(field)).replace("\"\"", "\"");
    fields(row.trim_start_matches('\u{feff}').as_bytes(), delimiter).into_iter().map(text).collect()
}

impl Table {
    /// The table that starts with this line, if it names a column of puzzles.
    pub fn under(header: &str, settings: &Settings, graded: &mut Graded) -> Option<Self> {
        let is_name = |name: &String| {
            name.len() <= 64
                && !name.contains(['{', '<', '='])
                && symbols::digits(name.as_bytes()) < 8
        };
        (header.len() < 4096
            && !header.trim_ascii_start().starts_with(['#', '/'])
            && header.contains([',', ';', '\t', '|']))
        .then_some(())?;
        let mut delimiter = None;
        let names = texts(header, &mut delimiter);
        let purposes: Vec<_> = names.iter().map(|name| purpose(name)).collect();
        let is_wanted = |name: &String| settings.puzzle_field.as_ref() == Some(name);
        // "Today's puzzle, and a hard one" is a title.
        let is_column = |(name, purpose): (&String, &Purpose)| {
            matches!(purpose, Purpose::Puzzle | Purpose::Prompt) && name.matches(' ').count() < 2
        };
        let is_terse =
            !header.contains(", ") || purposes.iter().any(|&purpose| purpose >= Purpose::Reference);
        let is_table = names.iter().filter(|name| !name.is_empty()).count() > 1
            || names.first().is_some_and(String::is_empty) && names.len() == 2;
        (names.iter().all(is_name)
            && is_table
            && (names.iter().any(is_wanted)
                || is_terse && names.iter().zip(&purposes).any(is_column)))
        .then_some(())?;
        let is_plain = !settings.names_fields()
            && settings.options.reads_classic()
            && !names.iter().any(|name| is_label(name))
            && !purposes.iter().any(|purpose| matches!(purpose, Purpose::Rule | Purpose::Response));
        let last = names
            .iter()
            .zip(&purposes)
            .filter(|column| *column.1 >= Purpose::Reference)
            .max_by_key(|column| column.1);
        graded.add(last.filter(|_| is_plain).map(|(name, purpose)| (name.clone(), *purpose)));
        Some(Self { names, delimiter, is_plain, unclosed: None })
    }

    /// The names of its columns.
    pub fn columns(&self) -> String {
        self.names.join(",")
    }

    /// False for a line that is no row of it.
    pub fn read(
        &mut self,
        source: Source,
        settings: &Settings,
        lines: &mut Lines,
        graded: &mut Graded,
    ) -> bool {
        if let Some(unclosed) = &mut self.unclosed {
            match unclosed.join(source.text) {
                Joined::Waiting => return true,
                Joined::Closed(row) => {
                    self.unclosed = None;
                    if !self.read_row(&row.text, row.number, source.number, settings, lines, graded)
                    {
                        pass(&row, lines);
                    }
                    return true;
                }
                Joined::Abandoned(row) => {
                    self.unclosed = None;
                    pass(&row, lines);
                }
            }
        }
        let bytes = source.text.as_bytes();
        let has_text =
            crate::text::input::scan::position(bytes, &mut |byte| byte == b'"' || byte == b'<')
                .is_some();
        self.unclosed = has_text.then(|| Unclosed::start(source)).flatten();
        if self.unclosed.is_some() {
            return true;
        }
        if self.is_plain && !(has_text && bytes.contains(&b'<')) && has_classic_board(bytes) {
            lines.pass_classic(source);
            return true;
        }
        !source.text.starts_with(['#', '/'])
            && self.read_row(source.text, source.number, source.number, settings, lines, graded)
    }

    fn read_row(
        &self,
        row: &str,
        line: usize,
        end_line: usize,
        settings: &Settings,
        lines: &mut Lines,
        graded: &mut Graded,
    ) -> bool {
        let texts = texts(row, &mut self.delimiter.clone());
        let (count, is_blank) = (texts.len(), texts.iter().all(String::is_empty));
        let is_header = texts.iter().any(|text| {
            text.len() < 20 && self.names.contains(text) && purpose(text) != Purpose::Other
        });
        if count < 2 && !has_classic_board(row.as_bytes()) || is_blank || is_header {
            return false;
        }
        let padded = texts.into_iter().map(Json::Text).chain(core::iter::repeat(Json::Null));
        let read = object::read(
            &Json::Object(self.names.iter().cloned().zip(padded).collect()),
            settings,
            lines.sink.size,
        );
        let record = match count == self.names.len() {
            _ if !read.is_special && self.is_plain => return false,
            true => read.record,
            // With fields too few or too many, there is no telling which is which.
            false
                if read.record.size().is_none()
                    && !row.bytes().any(|byte| byte.is_ascii_digit()) =>
            {
                return false;
            }
            false => {
                let words = [
                    "Expected ",
                    &numeral(self.names.len()),
                    " fields, but found ",
                    &numeral(count),
                    ".",
                ];
                Record {
                    fields: read.record.fields,
                    has_fields: true,
                    ..Record::new(0, 0, Err(Error::new(Reason::UnclearLayout, &words)))
                }
            }
        };
        graded.add(read.graded);
        lines.flushed().add(record.on_lines(line, end_line), false);
        true
    }

    pub fn finish(&mut self, lines: &mut Lines) {
        self.unclosed.take().iter().for_each(|row| pass(row, lines));
    }
}

/// The lines of what has turned out to be no row.
fn pass(held: &Unclosed, lines: &mut Lines) {
    for (text, number) in held.text.split('\n').zip(held.number..) {
        lines.flushed().pass(Source { number, column: 0, text });
    }
}
