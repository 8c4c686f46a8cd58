//! A text as batches of records, each with the bytes that it was read from.

use super::case::Case;
use crate::{
    text::{
        plan::{Records, record::Record},
        records::item::{Header, Settings},
    },
    variant,
};
use alloc::{string::String, vec::Vec};
use core::ops::Range;

/// The effort of a search that may take seconds, where that of a classic board is 1.
pub const SLOW: usize = 1024;
/// Of a longer record, only the start is its text.
const LONGEST_TEXT: usize = 100_000;

/// How a [`Checker`](super::Checker) reads records.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Checks each record at its own size and with its own rules. Without it, such a record is unreadable.
    pub variants: bool,
    /// What a plain grid leaves unclear.
    pub grids: variant::Options,
    /// The column that holds the puzzle, or a dotted path to it such as `task.grid`.
    pub puzzle_field: Option<String>,
    /// The same for the text to grade.
    pub answer_field: Option<String>,
    /// The fields to copy into [`Checked::fields`](super::Checked::fields).
    pub fields: Vec<String>,
}

/// Records in turn, with all the text from the end of the last batch to their own end.
#[derive(Debug, Default)]
pub struct Batch {
    pub cases: Vec<Case>,
    /// Whether any had a solution, even if that was then left out.
    pub had_answers: bool,
    pub text: Vec<u8>,
    /// Where that starts in the file.
    pub start: u64,
    pub headers: Vec<Header>,
}

impl Batch {
    /// The place in the batch's text of some bytes of the file.
    pub fn within(&self, bytes: &Range<u64>) -> Range<usize> {
        let place = |offset: u64| (offset.saturating_sub(self.start) as usize).min(self.text.len());
        place(bytes.start)..place(bytes.end)
    }

    /// A record as it was written.
    pub fn text_of(&self, case: &Case) -> String {
        let bytes = &self.text[self.within(&case.origin.span.bytes)];
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_TEXT)]);
        text.trim_start_matches('\u{feff}')
            .trim_end_matches(['\n', '\r', '\u{2028}', '\u{2029}'])
            .into()
    }
}

pub fn effort(case: &Case) -> usize {
    match case.variant().map(|variant| &variant.parsed.puzzle) {
        Some(puzzle) if puzzle.size() > 12 || !puzzle.rules().is_empty() => SLOW,
        Some(_) => 8,
        None => 1,
    }
}

#[derive(Debug, Default)]
pub struct Reading {
    pub records: Records,
    grids: variant::Options,
    variants: bool,
    pub wants_answers: bool,
    /// The text from `start` on, of which the batches so far have had the first `given` bytes.
    text: Vec<u8>,
    start: u64,
    given: usize,
    ready: alloc::vec::IntoIter<Record>,
}

impl Reading {
    pub fn new(Options { variants, grids, puzzle_field, answer_field, fields }: Options) -> Self {
        let size = grids.size.or((!variants).then_some(9));
        let mut records =
            Records::new(Settings { size, puzzle_field, answer_field, fields, pairs_turns: true });
        (records.found().skipped, records.found().headers) = (Some(Vec::new()), Some(Vec::new()));
        Self { records, grids, variants, wants_answers: true, ..Self::default() }
    }

    /// An empty chunk ends the text.
    pub fn push(&mut self, chunk: &[u8]) {
        self.text.drain(..self.given);
        self.start += core::mem::take(&mut self.given) as u64;
        self.records.push(chunk, &mut |text| self.text.extend_from_slice(text));
    }

    /// The next records up to so much effort, or if there are none, the text that is in no record.
    pub fn take(&mut self, mut most_effort: usize) -> Batch {
        if self.ready.len() == 0 {
            self.ready = core::mem::take(&mut self.records.records).into_iter();
        }
        let mut batch = Batch { start: self.start + self.given as u64, ..Batch::default() };
        batch.cases.reserve(self.ready.len().min(most_effort));
        let mut end = batch.start;
        // Records that share their text stay together.
        while let [next, ..] = self.ready.as_slice()
            && (most_effort > 0 || next.origin.span.bytes.start < end)
            && let Some(record) = self.ready.next()
        {
            batch.had_answers |= record.answers.iter().any(|answer| answer.grid.is_some());
            end = end.max(record.origin.span.bytes.end);
            let case = Case::of(record, self.grids, self.variants, self.wants_answers);
            most_effort = most_effort.saturating_sub(effort(&case));
            batch.cases.push(case);
        }
        // The lines above the first record come with it, unless they are too many for a header.
        if batch.cases.is_empty() && (batch.start > 0 || self.text.len() > LONGEST_TEXT) {
            end = end.max(self.records.settled());
        }
        let length = ((end - batch.start) as usize).min(self.text.len() - self.given);
        batch.text = self.text[self.given..][..length].into();
        self.given += length;
        let headers = self.records.found().headers.get_or_insert_default();
        batch.headers = headers.extract_if(.., |header| header.span.bytes.start < end).collect();
        batch
    }
}
