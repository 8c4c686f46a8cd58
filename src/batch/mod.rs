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

pub(crate) mod reading;

pub(crate) mod annotate;
pub(crate) mod classic;
pub(crate) mod copy;
pub(crate) mod fingerprint;
pub(crate) mod variant;

#[cfg(test)]
mod tests;

pub use crate::text::plan::Summary as Plan;
pub use reading::Options;
pub use verdict::{AttemptVerdict, PuzzleVerdict, Score, Standing};

use crate::{
    Board, Cell, CellSet, Reason,
    text::{ReadError, Skipped},
    variant::Parsed,
};
use alloc::{string::String, vec::Vec};
use case::{Case, Variant};
use reading::{Batch, Reading};
use verdict::Findings;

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
    /// For an answer to a puzzle with one solution.
    pub score: Option<Score>,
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
    reading: Reading,
    count: usize,
    /// Whether to leave solving out, so that a puzzle without duplicates is only `Valid`.
    pub rules_only: bool,
}

impl Default for Checker {
    fn default() -> Self {
        Self::new(Options::default())
    }
}

pub(crate) fn examine(
    case: &Case,
    rules_only: bool,
    is_late: &mut dyn FnMut() -> bool,
) -> Findings {
    let of_classic = case.classic().map(|classic| classic::examine(classic, rules_only));
    let of_variant = || variant::examine(case.variant()?, rules_only, is_late).ok();
    of_classic.or_else(of_variant).unwrap_or_default()
}

impl Checker {
    /// A checker that reads with these options.
    pub fn new(options: Options) -> Self {
        Self { reading: Reading::new(options), count: 0, rules_only: false }
    }

    /// Reads a chunk. It does not fail: what cannot be read becomes an unreadable record.
    pub fn push(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        chunk.chunks(1 << 16).for_each(|piece| self.reading.push(piece));
        Ok(())
    }

    /// Ends the text, which completes its last records.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.reading.push(&[]);
        Ok(())
    }

    /// How the text is read, once its first records are complete.
    pub fn plan(&self) -> Option<Plan> {
        self.reading.records.summary()
    }

    /// The records completed since the last call. A variant's search has no time limit here.
    pub fn take_checked(&mut self) -> Vec<Checked> {
        self.take_checked_until(&mut |_| false)
    }

    /// The same, but the search of a variant often asks `is_late`, with its record's number, whether to give up.
    pub fn take_checked_until(&mut self, is_late: &mut dyn FnMut(usize) -> bool) -> Vec<Checked> {
        let batch = self.reading.take(usize::MAX);
        let check = |case: &Case| {
            self.count += 1;
            let findings = examine(case, self.rules_only, &mut || is_late(self.count));
            checked(self.count, case, findings, &batch)
        };
        batch.cases.iter().map(check).collect()
    }

    /// The lines of words that were passed over since the last call.
    pub fn take_skipped(&mut self) -> Vec<Skipped> {
        self.reading.records.found().take_skipped()
    }
}

fn checked(number: usize, case: &Case, findings: Findings, batch: &Batch) -> Checked {
    let message = findings.message(case.unreadable());
    let with_attempt =
        |case: &Variant| Parsed { attempt: case.attempt.clone().ok(), ..case.parsed.clone() };
    let variant = case.variant().map(with_attempt);
    let copied = case.origin.copied.iter().map(|(path, value)| (path, value.json()));
    let cells = findings.cells.iter().filter(|_| variant.is_none());
    Checked {
        record: number,
        line: case.origin.span.line,
        end_line: case.origin.span.end_line,
        puzzle_verdict: findings.puzzle,
        attempt_verdict: findings.attempt,
        standing: findings.standing(),
        score: findings.score,
        board: case.classic().map(|classic| classic.puzzle),
        attempt: case.classic().and_then(|classic| classic.attempt.ok()),
        cells: cells.copied().filter_map(Cell::new).collect(),
        variant_cells: if variant.is_some() { findings.cells } else { Vec::new() },
        variant,
        reason: case.fault.as_ref().map(|fault| fault.reason),
        fields: copied.map(|(name, value)| (name.clone(), value.plainly())).collect(),
        text: message.is_some().then(|| batch.text_of(case)),
        message,
    }
}
