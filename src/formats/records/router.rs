//! Deciding what each line is a part of: JSON, a table, or plain text.

use super::{
    frames::{Frame, Framer},
    lines::{Lines, has_classic_board},
    names::Purpose,
    object::Graded,
    record::Settings,
    table::Table,
    values::{Values, mentions},
};
use crate::text::input::{scan, split::Source};
use alloc::{string::String, vec::Vec};

/// The line that names a table's columns.
#[derive(Clone, Debug)]
pub struct Header {
    pub line: usize,
    pub text: String,
    pub columns: String,
}

#[derive(Debug)]
pub struct Router {
    pub settings: Settings,
    pub lines: Lines,
    pub graded: Graded,
    /// Those since they were last taken.
    pub headers: Vec<Header>,
    /// Whether any record has named fields.
    pub has_fields: bool,
    /// Whether the first line opens a document, out of which no record could be copied. `None` before it.
    opens_document: Option<bool>,
    framer: Framer,
    values: Values,
    table: Option<Table>,
    last_line: usize,
}

/// XML, HTML, LaTeX, or a list of JSON that goes on below.
fn opens_document(line: &str) -> bool {
    let after_tag = line.split_once('>').map_or("", |parts| parts.1);
    let is_markup = line.starts_with('<')
        && !after_tag.starts_with(|own: char| own.is_ascii_digit() || own == '.');
    let is_open = line.matches('[').count() > line.matches(']').count();
    let is_grid = line.strip_prefix("[[").is_some_and(|rest| !rest.starts_with('['));
    is_markup
        || line.starts_with("\\begin")
        || line.starts_with("\\[")
        || line.starts_with('[') && is_open && !is_grid
}

/// An object with rules that follows some words, as in `const puzzle = {"givens": …`.
fn rules_after_words(source: Source) -> Option<Source> {
    source.text.starts_with(char::is_alphabetic).then_some(())?;
    let (words, text) = source.text.split_at(scan::find(source.text.as_bytes(), b"{\"")?);
    (!has_classic_board(words.as_bytes()) && mentions(text, &[Purpose::Rule])).then(|| Source {
        column: source.column + words.chars().count(),
        text,
        ..source
    })
}

impl Router {
    pub fn new(settings: Settings) -> Self {
        Self {
            lines: Lines::new(settings.options),
            settings,
            graded: Graded::default(),
            headers: Vec::new(),
            has_fields: false,
            opens_document: None,
            framer: Framer::default(),
            values: Values::default(),
            table: None,
            last_line: 0,
        }
    }

    pub fn is_document(&self) -> bool {
        self.opens_document == Some(true) || self.framer.is_document
    }

    pub fn read(&mut self, source: Source) {
        let text = source.text.trim_start_matches('\u{feff}').trim_ascii();
        if !text.is_empty() {
            self.opens_document.get_or_insert_with(|| opens_document(text));
            self.last_line = source.number;
        }
        let Self { settings, lines, graded, .. } = self;
        if self.table.as_mut().is_some_and(|table| table.read(source, settings, lines, graded)) {
            return;
        }
        let mut frames = Vec::new();
        let json = self.framer.is_idle().then(|| rules_after_words(source)).flatten();
        if self.framer.read(json.unwrap_or(source), &mut frames) {
            return frames.into_iter().for_each(|frame| self.read_frame(frame));
        }
        self.values.end_cells(settings, lines);
        let may_be_header = text
            .as_bytes()
            .first()
            .is_some_and(|byte| byte.is_ascii_alphabetic() || b"\",;|_".contains(byte));
        match (may_be_header && !has_classic_board(text.as_bytes()))
            .then(|| Table::under(source.text, settings, graded))
            .flatten()
        {
            Some(table) => {
                self.headers.push(Header {
                    line: source.number,
                    text: text.into(),
                    columns: table.columns(),
                });
                (self.table, self.has_fields) = (Some(table), true);
                lines.flushed().classic.read_header(source);
            }
            None => lines.read(source),
        }
    }

    fn read_frame(&mut self, frame: Frame) {
        let is_object = frame.text.starts_with('{');
        self.has_fields |= is_object || frame.is_rest;
        // The classic reader gives such a record only the lines of its boards.
        self.framer.is_document |=
            is_object && frame.end_line > frame.line && frame.text.contains("\"puzzle");
        self.values.read(frame, &self.settings, &mut self.lines, &mut self.graded);
    }

    pub fn finish(&mut self) {
        self.table.iter_mut().for_each(|table| table.finish(&mut self.lines));
        self.framer.finish(self.last_line).into_iter().for_each(|frame| self.read_frame(frame));
        self.values.end_cells(&self.settings, &mut self.lines);
        self.lines.finish();
    }
}
