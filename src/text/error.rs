//! What can be wrong with a text, and where.

use crate::Reason;
use alloc::string::String;
use core::fmt;

/// The cause of a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum Problem {
    /// A board on one line has `found` cells.
    CellCount { found: usize },
    /// A row has `found` cells.
    RowLength { found: usize },
    /// A grid has `found` rows.
    RowCount { found: usize },
    /// The cells of a row are not divided into equal groups.
    UnevenGroups,
    /// This character stands where a cell should.
    BadCharacter(char),
    /// A cell holds several digits.
    PencilMarks,
    /// A row is written in another way than the first of its grid.
    MixedRows,
    /// There are more than nine columns, and more than one way to choose nine.
    UnclearColumns,
    /// A record lacks the board that its neighbours have.
    MissingBoard,
    /// Nothing looks like a board.
    NoBoard,
    /// There is only a link that does not spell its cells out.
    PackedLink,
    /// There are `found` boards where one was expected.
    MultipleBoards { found: usize },
    /// A line is longer than [`LINE_LIMIT`](super::LINE_LIMIT).
    LineTooLong,
    /// The input has more than `limit` bytes.
    TooLarge { limit: usize },
    /// The file is not text.
    NotText(FileKind),
    /// A board was rounded to a number such as `8.3E+79`.
    Rounded,
    /// A line has control characters, or is in another encoding than the rest.
    Garbled,
    /// One cell has nothing in it, where the other blanks have a symbol.
    MissingCell,
    /// The last dot could be a cell or a full stop.
    UnclearStop,
    /// A long run of rows has nothing that shows where each grid starts.
    UnclearGrids,
    /// A move in a saved game is damaged, or changes a given.
    BadMove,
    /// A record has rules of its own, so its board is no classic one.
    OtherRules,
}

/// What a file is that is not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// A zip archive, as workbooks and documents are too.
    Zip,
    /// A PDF document.
    Pdf,
    /// A picture.
    Picture,
    /// Gzip and its like.
    Compressed,
    /// An old workbook, a Parquet file or an SQLite database.
    Data,
}

impl Problem {
    /// The `code` of the matching `SudokuError` in JavaScript.
    pub const fn code(self) -> &'static str {
        self.reason().code()
    }

    /// The `reason` of the matching `SudokuError` in JavaScript.
    pub const fn reason(self) -> Reason {
        use Problem::*;
        match self {
            CellCount { .. } => Reason::CellCount,
            RowLength { .. } | UnevenGroups | MissingCell => Reason::RowLength,
            RowCount { .. } => Reason::RowCount,
            BadCharacter(_) => Reason::BadCharacter,
            Garbled => Reason::Garbled,
            BadMove => Reason::BadMove,
            OtherRules => Reason::OtherRules,
            PencilMarks => Reason::PencilMarks,
            MixedRows | UnclearColumns | UnclearStop | UnclearGrids => Reason::UnclearLayout,
            MissingBoard => Reason::MissingBoard,
            NoBoard => Reason::NoBoard,
            PackedLink => Reason::PackedLink,
            Rounded => Reason::Rounded,
            NotText(FileKind::Picture) => Reason::Picture,
            NotText(_) => Reason::NotText,
            MultipleBoards { .. } => Reason::MultipleBoards,
            LineTooLong | TooLarge { .. } => Reason::TooLarge,
        }
    }

    /// The message, and the number that ends it.
    const fn words(self) -> (&'static str, Option<usize>) {
        use Problem::*;
        let words = match self {
            CellCount { found } => return ("Expected 81 cells, but found ", Some(found)),
            RowLength { found } => return ("Expected 9 cells in a row, but found ", Some(found)),
            RowCount { found } => return ("Expected 9 rows, but found ", Some(found)),
            MultipleBoards { found } => return ("Expected one board, but found ", Some(found)),
            TooLarge { limit } => {
                return ("The input is too large: the limit in MiB is ", Some(limit >> 20));
            }
            BadCharacter(_) => "Expected a digit or a blank, but found ",
            UnevenGroups => "The cells are not divided into equal groups",
            PencilMarks => "A cell holds several digits, like pencil marks",
            MixedRows => "This row is laid out differently from the first",
            UnclearColumns => {
                "There are more than 9 columns, and it is unclear which hold the board"
            }
            MissingBoard => "This record has no board where one belongs",
            NoBoard => "Found no board: expected 81 cells on a line, or 9 rows of 9",
            PackedLink => "This link does not hold 81 plain cells, and packed links cannot be read",
            NotText(FileKind::Zip) => {
                "This is a zip archive or a workbook, not text: unpack it, or save it as CSV"
            }
            NotText(FileKind::Pdf) => {
                "This is a PDF, not text: copy the board out of it, or type it in"
            }
            NotText(FileKind::Picture) => {
                "This is a picture, not text: scan it, or type the board in"
            }
            NotText(FileKind::Compressed) => {
                "This is a compressed file such as gzip, not text: unpack it"
            }
            NotText(FileKind::Data) => "This is a workbook or a database, not text: save it as CSV",
            Rounded => "A spreadsheet has rounded this board to a number: save it as text",
            Garbled => "This line has control characters, or is in another encoding",
            MissingCell => "A cell is missing: the other blanks have a symbol",
            UnclearStop => "Expected 81 cells, but found 80 and what may be a full stop",
            UnclearGrids => "It is unclear where each grid starts: put a blank line between them",
            BadMove => "This move is damaged, or changes a given",
            OtherRules => "This record has rules of its own, which a classic board cannot hold",
            LineTooLong => "A line is over the limit of 1 MiB",
        };
        (words, None)
    }

    pub(super) const fn on_line(self, line: usize) -> ReadError {
        ReadError { problem: self, line: Some(line), column: None }
    }
}

/// Why a text, or one board in it, could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// What was found.
    pub problem: Problem,
    /// The line, from 1. Every error among the entries of a text has one.
    pub line: Option<usize>,
    /// The character in that line, from 1.
    pub column: Option<usize>,
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self { problem, line: None, column: None }
    }
}

impl ReadError {
    /// Built without `core::fmt`, which would add 2 kB to the download.
    pub(crate) fn message(&self) -> String {
        let (words, number) = self.problem.words();
        let mut message = String::from(words);
        if let Problem::BadCharacter(character) = self.problem {
            message.extend(['"', character, '"']);
        }
        // What is not text has no lines.
        let line = self.line.filter(|_| !matches!(self.problem, Problem::NotText(_)));
        for (label, number) in [("", number), (" (line ", line), (", column ", self.column)] {
            if let Some(number) = number {
                message += label;
                push_number(&mut message, number);
            }
        }
        message + if line.is_some() { ")." } else { "." }
    }
}

fn push_number(text: &mut String, number: usize) {
    if number > 9 {
        push_number(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message())
    }
}

impl core::error::Error for ReadError {}
