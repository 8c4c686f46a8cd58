//! A verdict for each record of a file: on its puzzle, and on its solution if it has one.
//!
//! ```
//! use valid_sudoku::batch::{AttemptVerdict, Checker, PuzzleVerdict};
//!
//! let mut checker = Checker::default();
//! checker.push(format!("puzzle,solution\n{},864", ".".repeat(81)).as_bytes())?;
//! checker.finish()?;
//! let checked = &checker.take_checked()[0];
//! assert_eq!((checked.record, checked.line), (1, 2));
//! assert_eq!(checked.puzzle_verdict, PuzzleVerdict::Multiple);
//! assert_eq!(checked.attempt_verdict, Some(AttemptVerdict::Unreadable));
//! # Ok::<(), valid_sudoku::text::ReadError>(())
//! ```

pub(crate) mod records;
pub(crate) mod verdict;

pub use verdict::{AttemptVerdict, PuzzleVerdict};

use crate::{
    Board, CellSet,
    text::{ReadError, Skipped},
};
use alloc::{string::String, vec::Vec};
use records::Records;

/// What was found of one record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// Its number, from 1.
    pub record: usize,
    /// Its first line, from 1.
    pub line: usize,
    /// Its last line.
    pub end_line: usize,
    /// What its puzzle amounts to.
    pub puzzle_verdict: PuzzleVerdict,
    /// `None` where the file has no solutions.
    pub attempt_verdict: Option<AttemptVerdict>,
    /// The puzzle, if it could be read.
    pub board: Option<Board>,
    /// The solution, if it could be read.
    pub attempt: Option<Board>,
    /// The cells at fault.
    pub cells: CellSet,
    /// For a fault: why.
    pub message: Option<String>,
    /// For a fault: the record as it was written.
    pub text: Option<String>,
}

/// Checks a text of any size in constant memory.
#[derive(Debug, Default)]
pub struct Checker {
    records: Records,
    count: usize,
    /// Whether to leave solving out, so that a puzzle without duplicates is only `Valid`.
    pub rules_only: bool,
}

impl Checker {
    /// Reads a chunk. This only fails on a line that is too long, which ends the reading.
    pub fn push(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        self.records.reader.push(chunk)
    }

    /// Ends the text, which completes its last records.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.records.finish()
    }

    /// The records completed since the last call.
    pub fn take_checked(&mut self) -> Vec<Checked> {
        let batch = self.records.take();
        let check = |record: &records::Record| {
            self.count += 1;
            let (puzzle_verdict, attempt_verdict) = verdict::judge(&record.layers, self.rules_only);
            let fault = verdict::explain(&record.layers, self.rules_only, record.error);
            Checked {
                record: self.count,
                line: record.line,
                end_line: record.end_line,
                puzzle_verdict,
                attempt_verdict,
                board: record.layers.puzzle,
                attempt: record.layers.attempt.ok(),
                text: fault.is_some().then(|| batch.text_of(record).0),
                cells: fault.as_ref().map(|fault| fault.1).unwrap_or_default(),
                message: fault.map(|fault| fault.0),
            }
        };
        batch.records.iter().map(check).collect()
    }

    /// The lines of words that were passed over since the last call.
    pub fn take_skipped(&mut self) -> Vec<Skipped> {
        self.records.reader.take_skipped()
    }
}
