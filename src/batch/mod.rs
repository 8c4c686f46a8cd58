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

pub(crate) mod verdict;

pub(crate) mod case;

pub(crate) mod annotate;
pub(crate) mod classic;
pub(crate) mod copy;
pub(crate) mod fingerprint;
pub(crate) mod variant;

pub use verdict::{AttemptVerdict, PuzzleVerdict, Standing};

use crate::{
    Board, Cell, CellSet, Reason,
    formats::records::{Batch, Fault, Record, Records, Settings, Subject},
    text::{ReadError, Skipped},
    variant::{Parsed, json::Json},
};
use alloc::{string::String, vec::Vec};
use verdict::Findings;

/// How a [`Checker`] reads records.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Checks each record at its own size and with its own rules. Without it, such a record is unreadable.
    pub variants: bool,
    /// What a plain grid leaves unclear.
    pub grids: crate::variant::Options,
    /// The column that holds the puzzle, or a dotted path to it such as `task.grid`.
    pub puzzle_field: Option<String>,
    /// The same for the text to grade.
    pub answer_field: Option<String>,
    /// The fields to copy into [`Checked::fields`].
    pub fields: Vec<String>,
}

impl Options {
    pub(crate) fn reader(self) -> Records {
        let Self { grids: options, puzzle_field, answer_field, fields, .. } = self;
        Records::new(Settings { options, puzzle_field, answer_field, fields })
    }
}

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
    /// What it amounts to as a whole.
    pub standing: Standing,
    /// The puzzle, if it is a classic one that could be read.
    pub board: Option<Board>,
    /// Its solution, if that could be read.
    pub attempt: Option<Board>,
    /// Its cells at fault.
    pub cells: CellSet,
    /// Any other puzzle, with the record's solution as its attempt, and with what is not checked.
    pub variant: Option<Parsed>,
    /// That one's cells at fault.
    pub variant_cells: Vec<usize>,
    /// Why the puzzle or the solution could not be read.
    pub reason: Option<Reason>,
    /// The name and the text of each field that was asked for. What is no string is written as JSON.
    pub fields: Vec<(String, String)>,
    /// For a fault: why.
    pub message: Option<String>,
    /// For a fault: the record as it was written.
    pub text: Option<String>,
}

/// Checks a text of any size in constant memory.
#[derive(Debug)]
pub struct Checker {
    records: Records,
    variants: bool,
    count: usize,
    /// Whether to leave solving out, so that a puzzle without duplicates is only `Valid`.
    pub rules_only: bool,
}

impl Default for Checker {
    fn default() -> Self {
        Self::new(Options::default())
    }
}

/// The findings on a record, in any of the three forms that the reader gives.
pub(crate) fn examine(
    record: &Record,
    rules_only: bool,
    is_late: &mut dyn FnMut() -> bool,
) -> Findings {
    let of_classic = case::classic(record).map(|case| classic::examine(&case, rules_only));
    let of_variant = || variant::examine(&case::variant(record)?, rules_only, is_late).ok();
    of_classic.or_else(of_variant).unwrap_or(Findings::new(9, PuzzleVerdict::Unreadable, None))
}

impl Checker {
    /// A checker that reads with these options.
    pub fn new(options: Options) -> Self {
        Self { variants: options.variants, records: options.reader(), count: 0, rules_only: false }
    }

    /// Reads a chunk. This only fails on a line that is too long, which ends the reading.
    pub fn push(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        self.records.push(chunk)
    }

    /// Ends the text, which completes its last records.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.records.finish()
    }

    /// The records completed since the last call. A variant's search has no time limit here.
    pub fn take_checked(&mut self) -> Vec<Checked> {
        self.take_checked_until(&mut |_| false)
    }

    /// The same, but the search of a variant often asks `is_late`, with its record's number, whether to give up.
    pub fn take_checked_until(&mut self, is_late: &mut dyn FnMut(usize) -> bool) -> Vec<Checked> {
        let mut batch = self.records.take(usize::MAX);
        batch.records.iter_mut().for_each(|record| case::admit(record, self.variants));
        let check = |record: &Record| {
            self.count += 1;
            let findings = examine(record, self.rules_only, &mut || is_late(self.count));
            checked(self.count, record, findings, &batch)
        };
        batch.records.iter().map(check).collect()
    }

    /// The lines of words that were passed over since the last call.
    pub fn take_skipped(&mut self) -> Vec<Skipped> {
        self.records.take_skipped()
    }
}

fn checked(number: usize, record: &Record, findings: Findings, batch: &Batch) -> Checked {
    let message =
        findings.message(&record.fault().map(|fault| fault.error().message).unwrap_or_default());
    let classic = case::classic(record);
    let variant = match &record.subject {
        Subject::Variant(parsed) => {
            Some(Parsed { attempt: record.attempt.digits(), ..(**parsed).clone() })
        }
        _ => None,
    };
    let text_of =
        |value: &Json| if let Json::Text(text) = value { text.clone() } else { value.written() };
    Checked {
        record: number,
        line: record.line,
        end_line: record.end_line,
        puzzle_verdict: findings.puzzle,
        attempt_verdict: findings.attempt,
        standing: Standing::of(
            findings.puzzle,
            findings.attempt,
            case::unchecked(record).is_empty(),
        ),
        board: classic.as_ref().map(|case| case.puzzle),
        attempt: classic.and_then(|case| case.attempt.ok()),
        cells: findings
            .cells
            .iter()
            .filter(|_| variant.is_none())
            .copied()
            .filter_map(Cell::new)
            .collect(),
        variant_cells: if variant.is_some() { findings.cells } else { Vec::new() },
        variant,
        reason: record.fault().map(Fault::reason),
        fields: record
            .fields
            .iter()
            .flat_map(|json| json.fields())
            .map(|(name, value)| (name.clone(), text_of(value)))
            .collect(),
        text: message.is_some().then(|| batch.text_of(record).0),
        message,
    }
}
