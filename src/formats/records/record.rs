//! What the reader gives for each record: a classic board, a puzzle with its size and rules, or a fault.

use super::super::{parsed::Parsed, plain::Options};
use crate::{
    Board, Reason,
    text::ReadError,
    variant::{error::Error, json::Json, puzzle::Puzzle},
};
use alloc::{boxed::Box, string::String, vec::Vec};
use core::ops::Range;

/// How the records of a text are to be read.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub options: Options,
    /// A column's name, or a dotted path into a record.
    pub puzzle_field: Option<String>,
    pub answer_field: Option<String>,
    /// The fields to copy into [`Record::fields`].
    pub fields: Vec<String>,
}

impl Settings {
    pub fn names_fields(&self) -> bool {
        self.puzzle_field.is_some() || self.answer_field.is_some() || !self.fields.is_empty()
    }
}

#[derive(Clone, Debug)]
pub enum Fault {
    /// From the classic layouts, which know the column too.
    Classic(ReadError),
    Other(Box<Error>),
}

impl Fault {
    pub fn error(&self) -> Error {
        match self {
            Self::Classic(error) => (*error).into(),
            Self::Other(error) => (**error).clone(),
        }
    }

    pub fn reason(&self) -> Reason {
        match self {
            Self::Classic(error) => error.problem.reason(),
            Self::Other(error) => error.reason,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Subject {
    Classic(Board),
    /// It may yet be a plain 9×9: see [`Parsed::as_classic`].
    Variant(Box<Parsed>),
    Fault(Fault),
}

impl From<Result<Parsed, Error>> for Subject {
    fn from(result: Result<Parsed, Error>) -> Self {
        match result {
            Ok(parsed) => Self::Variant(Box::new(parsed)),
            Err(error) => Self::Fault(Fault::Other(Box::new(error))),
        }
    }
}

/// A record's solution, answer or saved state.
#[derive(Clone, Debug)]
pub enum Attempt {
    /// None is due.
    Absent,
    Missing,
    Unreadable(Fault),
    Classic(Board),
    Digits(Vec<u8>),
}

impl Attempt {
    pub fn digits(&self) -> Option<Vec<u8>> {
        match self {
            Self::Classic(board) => Some(board.digits()),
            Self::Digits(digits) => Some(digits.clone()),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Record {
    pub line: usize,
    pub end_line: usize,
    pub subject: Subject,
    pub attempt: Attempt,
    /// Whether it, or its header, says that the records of this text have solutions.
    pub promises_solutions: bool,
    /// Whether it is named the solution of the record before it.
    pub is_second_layer: bool,
    /// Whether it is an object or a row whose fields were looked up by name.
    pub has_fields: bool,
    pub fields: Option<Box<Json>>,
    /// How it was written, where that is not the whole of its lines.
    pub text: Option<Box<str>>,
    /// Its lines among the bytes of its batch.
    pub bytes: Range<usize>,
}

impl Record {
    /// The effort of a search that may take seconds.
    pub const SLOW: usize = 1024;

    /// A puzzle's own attempt becomes the record's.
    pub fn new(line: usize, end_line: usize, subject: impl Into<Subject>) -> Self {
        let mut subject = subject.into();
        let own =
            if let Subject::Variant(parsed) = &mut subject { parsed.attempt.take() } else { None };
        Self {
            line,
            end_line,
            subject,
            attempt: own.map_or(Attempt::Absent, Attempt::Digits),
            promises_solutions: false,
            is_second_layer: false,
            has_fields: false,
            fields: None,
            text: None,
            bytes: 0..0,
        }
    }

    pub fn with_attempt(self, attempt: Attempt) -> Self {
        Self { attempt, promises_solutions: true, ..self }
    }

    /// Puts it on these lines, and its faults on the first.
    pub fn on_lines(mut self, line: usize, end_line: usize) -> Self {
        if let (Subject::Fault(Fault::Other(error)), _)
        | (_, Attempt::Unreadable(Fault::Other(error))) = (&mut self.subject, &mut self.attempt)
            && error.reason != Reason::DamagedJson
        {
            **error = error.clone().at_line(line);
        }
        Self { line, end_line, ..self }
    }

    /// About how many classic puzzles could be solved in the time that it may take.
    pub fn effort(&self) -> usize {
        match &self.subject {
            Subject::Variant(parsed)
                if parsed.puzzle.size() > 12 || !parsed.puzzle.rules().is_empty() =>
            {
                Self::SLOW
            }
            Subject::Variant(_) => 8,
            _ => 1,
        }
    }

    pub fn size(&self) -> Option<usize> {
        match &self.subject {
            Subject::Classic(_) => Some(9),
            Subject::Variant(parsed) => Some(parsed.puzzle.size()),
            Subject::Fault(_) => None,
        }
    }

    /// False for a fault, and for labels that may belong to the fault before them.
    pub fn has_digits(&self) -> bool {
        match &self.subject {
            Subject::Classic(_) => true,
            Subject::Variant(parsed) => !parsed.is_layout(),
            Subject::Fault(_) => false,
        }
    }

    /// Why the puzzle, or else the attempt, could not be read.
    pub fn fault(&self) -> Option<&Fault> {
        match (&self.subject, &self.attempt) {
            (Subject::Fault(fault), _) | (_, Attempt::Unreadable(fault)) => Some(fault),
            _ => None,
        }
    }

    /// The puzzle without the attempt.
    pub fn parsed(&self) -> Result<Parsed, Error> {
        match &self.subject {
            Subject::Classic(board) => Parsed::of_board(board),
            Subject::Variant(parsed) => Ok((**parsed).clone()),
            Subject::Fault(fault) => Err(fault.error()),
        }
    }
}

impl Parsed {
    pub(super) fn of_board(board: &Board) -> Result<Self, Error> {
        let mut puzzle = Puzzle::new(9)?;
        puzzle.set_givens(&board.digits())?;
        Ok(Self { alphabet: Some(super::super::Alphabet::FromOne), ..Self::new(puzzle) })
    }

    /// Whether there is more to it than a size and givens.
    pub(super) fn has_structure(&self) -> bool {
        !self.puzzle.rules().is_empty() || self.puzzle.box_height().is_none()
    }

    /// Whether it is only a label for each cell. Any other plain grid has an alphabet.
    pub(super) fn is_layout(&self) -> bool {
        self.alphabet.is_none()
            && self.puzzle.rules().is_empty()
            && self.puzzle.givens().iter().all(|&digit| digit == 0)
    }

    /// The board, if the classic rules say all that there is to say of this puzzle.
    pub(crate) fn as_classic(&self) -> Option<Board> {
        let puzzle = &self.puzzle;
        let is_plain = puzzle.rules().is_empty() && self.unchecked.is_empty();
        (puzzle.size() == 9 && is_plain && puzzle.has_usual_boxes())
            .then(|| Board::from_digits(puzzle.givens()))
    }
}
