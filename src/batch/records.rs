//! The reader's entries as records: each with its lines, its bytes, and whether a solution is due.

use super::verdict::{AttemptVerdict, Layers};
use crate::text::{
    ReadError, Reader,
    input::tape::{Start, Tape},
};
use alloc::{string::String, vec::Vec};
use core::ops::Range;

/// How many records wait to see whether any has a solution, which the others should then have too.
const LOOK_AHEAD: usize = 1000;
/// No run of rows that the reader holds back is as long as this, so older lines are in no record.
const MOST_LINES: usize = 500_000;
/// Of a longer line, only this much around the fault is a record's text.
const LONGEST_TEXT: usize = 2000;
const EXCERPT: usize = 200;

#[derive(Clone, Debug)]
pub struct Record {
    pub line: usize,
    pub end_line: usize,
    pub layers: Layers,
    /// Why a layer could not be read.
    pub error: Option<ReadError>,
    /// Its lines among the bytes of its batch.
    pub bytes: Range<usize>,
}

/// Records in turn, with all the text from the end of the last batch to their own end.
#[derive(Debug, Default)]
pub struct Batch {
    pub records: Vec<Record>,
    pub tape: Tape,
}

#[derive(Debug)]
pub struct Records {
    pub reader: Reader,
    waiting: Vec<Record>,
    has_solutions: bool,
    has_looked_ahead: bool,
    is_finished: bool,
}

impl Default for Records {
    fn default() -> Self {
        let mut reader = Reader::default();
        reader.keep_details();
        Self {
            reader,
            waiting: Vec::new(),
            has_solutions: false,
            has_looked_ahead: false,
            is_finished: false,
        }
    }
}

impl Records {
    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.is_finished = true;
        self.reader.finish()
    }

    pub fn take(&mut self) -> Batch {
        let (entries, details) = self.reader.take_detailed();
        for (entry, details) in entries.iter().zip(&details) {
            self.has_solutions |= details.promises_solutions;
            let absence = details.remnant.map(|_| AttemptVerdict::Unreadable);
            let (layers, error) = match entry {
                Ok(entry) => (
                    Layers { puzzle: Some(entry.board), attempt: entry.attempt.ok_or(absence) },
                    details.remnant,
                ),
                Err(error) => (
                    Layers {
                        puzzle: details.puzzle,
                        attempt: Err(Some(AttemptVerdict::Unreadable)),
                    },
                    Some(*error),
                ),
            };
            self.waiting.push(Record {
                line: details.line,
                end_line: details.end_line,
                layers,
                error,
                bytes: 0..0,
            });
        }
        self.has_looked_ahead |=
            self.has_solutions || self.is_finished || self.waiting.len() > LOOK_AHEAD;

        // Until the next line starts, an LF may yet follow a CR.
        let tape = self.reader.tape();
        let is_over = |record: &Record| {
            self.is_finished
                || tape
                    .starts
                    .last()
                    .is_some_and(|last| last.number > record.end_line || last.column > 0)
        };
        let count = if self.has_looked_ahead { self.waiting.partition_point(is_over) } else { 0 };
        let later = self.waiting.split_off(count);
        let mut records = core::mem::replace(&mut self.waiting, later);

        let (mut place, end_of) = (0, |place: usize| {
            tape.starts.get(place).map_or(tape.bytes.len(), |start| start.offset)
        });
        for record in &mut records {
            let before = |place: usize, line: usize| {
                tape.starts.get(place).is_some_and(|start| start.number < line)
            };
            while before(place, record.line) {
                place += 1;
            }
            let mut end = place;
            while before(end, record.end_line.saturating_add(1)) {
                end += 1;
            }
            record.bytes = end_of(place)..end_of(end);
            if let (Err(absence @ None), true) = (&mut record.layers.attempt, self.has_solutions) {
                *absence = Some(AttemptVerdict::Missing);
            }
        }
        Batch { tape: self.cut_tape(&records), records }
    }

    /// Takes the text up to the end of these records, but leaves a line that may hold more of them.
    fn cut_tape(&mut self, records: &[Record]) -> Tape {
        let (tape, last_line) =
            (self.reader.tape(), records.last().map_or(0, |record| record.end_line));
        let given = match self.is_finished {
            true => tape.starts.len(),
            false => tape
                .starts
                .partition_point(|start| start.number <= last_line)
                .max(tape.starts.len().saturating_sub(MOST_LINES)),
        };
        let offset =
            |place: usize| tape.starts.get(place).map_or(tape.bytes.len(), |start| start.offset);
        let is_unfinished = !self.is_finished && given > 0 && given == tape.starts.len();
        let (end, dropped) = (offset(given), given - usize::from(is_unfinished));
        let taken =
            Tape { bytes: tape.bytes[..end].to_vec(), starts: tape.starts[..given].to_vec() };
        let shift = offset(dropped);
        tape.bytes.drain(..shift);
        tape.starts.drain(..dropped);
        tape.starts.iter_mut().for_each(|start| start.offset -= shift);
        taken
    }
}

impl Batch {
    /// The record as it was written, and how many characters of its line come before that.
    pub fn text_of(&self, record: &Record) -> (String, usize) {
        let decode = |bytes: &[u8]| match str::from_utf8(bytes) {
            Ok(text) => text
                .trim_start_matches('\u{feff}')
                .trim_end_matches(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'])
                .into(),
            Err(_) => {
                bytes.trim_ascii_end().iter().map(|&byte| char::from(byte)).collect::<String>()
            }
        };
        let bytes = &self.tape.bytes[record.bytes.clone()];
        let is_shared = |other: &Record| !core::ptr::eq(other, record) && other.line == record.line;
        let is_long = record.line == record.end_line && bytes.len() > LONGEST_TEXT;
        if !(is_long && (bytes.len() > 50 * LONGEST_TEXT || self.records.iter().any(is_shared))) {
            return (decode(bytes), 0);
        }
        let Some(column) = record.error.and_then(|error| error.column) else {
            return (
                record.layers.puzzle.map(|board| board.as_str().into()).unwrap_or_default(),
                0,
            );
        };
        let holds_fault = |start: &&Start| start.number == record.line && start.column < column;
        let Some(piece) = self.tape.starts.iter().rfind(holds_fault) else {
            return (String::new(), 0);
        };
        let skipped = (column - 1 - piece.column).saturating_sub(EXCERPT / 10);
        let bytes = &self.tape.bytes[piece.offset..record.bytes.end];
        let start = match bytes.get(..skipped).is_some_and(<[u8]>::is_ascii) {
            true => skipped,
            false => (0..bytes.len())
                .filter(|&place| bytes[place] & 0xc0 != 0x80)
                .nth(skipped)
                .unwrap_or(0),
        };
        (
            String::from_utf8_lossy(&bytes[start..bytes.len().min(start + EXCERPT)])
                .trim_end()
                .into(),
            piece.column + skipped,
        )
    }
}
