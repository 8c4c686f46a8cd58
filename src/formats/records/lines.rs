//! Text without fields: each line is a record, a row of a grid, or for the classic reader.

use super::{
    super::{
        plain::{self, Options},
        read_named, tidy,
    },
    grids::Grids,
    joining,
    line::{self, Line},
    record::{Fault, Record},
    rows::{Shape, is_plain_nine, shape_of},
    sink::Sink,
    token::is_layout,
};
use crate::{
    Reason,
    text::{
        LINK_RULES, Problem,
        input::{scan, split::Source},
    },
};
use alloc::{vec, vec::Vec};

/// No line with one board, or one row, is longer. A link may be.
const LONGEST_PLAIN: usize = 1 << 14;

/// Whether the line has 81 digits and dots as a word, with no jigsaw's letters or link's rules beside it.
pub fn has_classic_board(line: &[u8]) -> bool {
    let (mut text, mut is_in_word) = (line, false);
    while text.len() >= 81 {
        let (run, rest) = text.split_at(scan::plain_run(text));
        if run.len() == 81 && !is_in_word && !rest.first().is_some_and(u8::is_ascii_alphanumeric) {
            let labels = rest.get(1..82).filter(|next| scan::plain_run(next) < 81);
            return !labels.is_some_and(is_layout) && !scan::contains(line, LINK_RULES);
        }
        let Some((end, later)) = rest.split_first() else { break };
        (is_in_word, text) = (end.is_ascii_alphabetic() || b"-_*".contains(end), later);
    }
    false
}

/// The words of a line in a table of contents, whose dots and page number may be as many as a board's cells.
fn heading_of_contents(line: &str) -> Option<&str> {
    let line = line.trim_ascii_end();
    let page = scan::span_back(line.as_bytes(), |byte| byte.is_ascii_digit()).1.len();
    let dotted = line[..line.len() - page].trim_ascii_end();
    // No row of a grid has so many.
    ((1..=3).contains(&page) && dotted.ends_with("..........................")).then_some(())?;
    let heading = dotted.trim_end_matches('.');
    let is_label = heading.trim_ascii_end().ends_with([':', '=', ',', ';', '"', '|']);
    let has_word = heading.as_bytes().windows(2).any(|two| two.iter().all(u8::is_ascii_lowercase));
    let ends_in_word = heading.ends_with(|own: char| own == ' ' || own.is_alphabetic());
    (has_word && ends_in_word && !is_label && !heading.contains("..")).then_some(heading)
}

#[derive(Debug)]
pub struct Lines {
    pub sink: Sink,
    grids: Grids,
}

impl Lines {
    pub fn new(options: Options) -> Self {
        Self { sink: Sink::new(options), grids: Grids::default() }
    }

    /// Ends any grid, so that something else can follow.
    pub fn flushed(&mut self) -> &mut Sink {
        self.grids.end(&mut self.sink);
        &mut self.sink
    }

    pub fn pass_classic(&mut self, source: Source) {
        self.flushed().pass(source);
        self.sink.size = Some(9);
    }

    pub fn read(&mut self, source: Source) {
        let (bytes, options) = (source.text.as_bytes(), self.sink.options);
        if let Some(heading) = heading_of_contents(source.text) {
            return self.flushed().pass(Source { text: heading, ..source });
        }
        if self.sink.classic.expects_marks() {
            return self.flushed().pass(source);
        }
        if options.reads_classic()
            && (has_classic_board(bytes)
                || !self.grids.has_rows() && self.sink.size == Some(9) && is_plain_nine(bytes))
        {
            return self.pass_classic(source);
        }
        if source.column > 0 || bytes.len() > LONGEST_PLAIN && read_named(source.text).is_none() {
            return self.flushed().pass(source);
        }
        let bare = &tidy::bare_line(source.text);
        match shape_of(source.text, bare) {
            Shape::Other => {
                let sink = self.flushed();
                let records = line::read(
                    &Line { number: source.number, text: source.text, bare },
                    options,
                    sink.size,
                );
                if records.is_empty() {
                    sink.pass(source);
                }
                records.into_iter().for_each(|record| sink.add(record, false));
            }
            shape => self.grids.hold(source, shape, &mut self.sink),
        }
    }

    pub fn finish(&mut self) {
        self.flushed().classic.finish();
    }
}

/// A text in which no line gave a puzzle may be one as a whole: a wrapped link, or a cell on each line.
pub fn as_one_puzzle(text: &str, records: &[Record], options: Options) -> Option<Record> {
    let bare = super::super::unfenced(text.trim_ascii());
    let named = read_named(bare);
    let is_named = named.is_some();
    let result = named.unwrap_or_else(|| {
        plain::check_brackets(bare.as_bytes()).and_then(|()| plain::read(text, options))
    });
    // What the classic reader has refused stays refused, unless its empty cells were unknown there.
    let is_of_other_layout = |record: &Record| matches!(record.fault(), Some(Fault::Classic(error)) if error.problem == Problem::MixedRows);
    let is_better = match &result {
        Ok(parsed) if is_named || parsed.puzzle.size() != 9 || parsed.has_structure() => true,
        Ok(parsed) => {
            let has_labels = parsed.puzzle.givens().starts_with(&[1, 2, 3, 4, 5, 6, 7, 8, 9]);
            records.iter().all(is_of_other_layout) && (records.is_empty() || !has_labels)
                || !options.reads_classic()
                || ["?", " .. ", " __ ", " -- "].iter().any(|blank| text.matches(blank).count() > 8)
        }
        Err(error) => {
            is_named && (records.len() != 1 || error.reason != Reason::ShortLink)
                || error.reason == Reason::UnclearLayout
        }
    };
    let is_filled = |line: &str| !line.trim_ascii().is_empty();
    let first = 1 + text.lines().position(is_filled)?;
    is_better.then(|| Record::new(first, text.trim_ascii_end().lines().count(), result))
}

/// The records of a text that stands in a field of another.
pub fn records_in(text: &str, options: Options) -> Vec<Record> {
    let (mut lines, mut taken, mut records) = (Lines::new(options), Vec::new(), Vec::new());
    for (text, number) in text.lines().zip(1..) {
        lines.read(Source { number, column: 0, text });
    }
    lines.finish();
    lines.sink.take(&mut taken);
    for record in taken {
        joining::push(&mut records, joining::reread(record, options));
    }
    let has_puzzle = records.iter().any(Record::has_digits);
    match (!has_puzzle).then(|| as_one_puzzle(text, &records, options)).flatten() {
        Some(whole) => vec![whole],
        None => records,
    }
}
