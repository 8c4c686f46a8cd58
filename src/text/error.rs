//! What can be wrong with a text, and where.

use crate::{Reason, variant::Error, words::numeral};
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
    /// There are more columns than a grid has, and more than one way to choose among them.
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
    /// The text has nothing in it.
    Empty,
    /// JSON is damaged or cut short.
    DamagedJson,
    /// Several fields of a record may be the puzzle that its solution belongs to.
    UnclearPuzzle,
    /// Rows have spaces for their empty cells, and no frame that shows their columns.
    SpacesAsBlanks,
    /// A document is too large to be held, and states rules after the records that they apply to.
    LateRules,
    /// A grid is named as a solution, and no puzzle comes before it.
    LoneSolution,
    /// A list of puzzles and a list of their solutions are too long to be held, and so to be paired.
    LongLists,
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
            OtherRules | LateRules => Reason::OtherRules,
            PencilMarks => Reason::PencilMarks,
            MixedRows | UnclearColumns | UnclearStop | UnclearGrids | UnclearPuzzle
            | SpacesAsBlanks | LongLists => Reason::UnclearLayout,
            DamagedJson => Reason::DamagedJson,
            MissingBoard | LoneSolution => Reason::MissingBoard,
            NoBoard | Empty => Reason::NoBoard,
            PackedLink => Reason::PackedLink,
            Rounded => Reason::Rounded,
            NotText(FileKind::Picture) => Reason::Picture,
            NotText(_) => Reason::NotText,
            MultipleBoards { .. } => Reason::MultipleBoards,
            LineTooLong | TooLarge { .. } => Reason::TooLarge,
        }
    }

    /// The message without its place, for a grid of this size. It is built without `core::fmt`,
    /// which would add 2 kB to the download.
    fn words(self, size: usize) -> String {
        use Problem::*;
        let expected = |count, what, found| {
            ["Expected ", &numeral(count), what, ", but found ", &numeral(found)].concat()
        };
        String::from(match self {
            CellCount { found } => return expected(size * size, " cells", found),
            RowLength { found } => return expected(size, " cells in a row", found),
            RowCount { found } => return expected(size, " rows", found),
            MultipleBoards { found } => {
                return ["Expected one board, but found ", &numeral(found)].concat();
            }
            TooLarge { limit } => {
                return ["The input is too large: the limit in MiB is ", &numeral(limit >> 20)]
                    .concat();
            }
            BadCharacter(found) => {
                let mut buffer = [0; 4];
                let found = &*found.encode_utf8(&mut buffer);
                return ["Expected a digit or a blank, but found \"", found, "\""].concat();
            }
            UnevenGroups => "The cells are not divided into equal groups",
            PencilMarks => "A cell holds several digits, like pencil marks",
            MixedRows => "This row is laid out differently from the first",
            UnclearColumns => "There are too many columns, and it is unclear which hold the board",
            MissingBoard => "This record has no board where one belongs",
            NoBoard => {
                "Found no board in this text: write its cells on one line or as rows, with a dot or 0 for each blank"
            }
            PackedLink => {
                "This link is packed, and does not spell its cells out: open it, and copy the board from there"
            }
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
            Garbled => {
                "This line has control characters, or is in another encoding: save the file as UTF-8"
            }
            MissingCell => "A cell is missing: the other blanks have a symbol",
            UnclearStop => "One cell is missing, unless the last dot is a blank and no full stop",
            UnclearGrids => "It is unclear where each grid starts: put a blank line between them",
            BadMove => "This move is damaged, or changes a given",
            OtherRules => "This record has rules of its own, which a classic board cannot hold",
            LineTooLong => "A line or a record is over the limit of 1 MiB",
            LateRules => "These rules come too late to apply to the records above: put them first",
            LoneSolution => {
                "This grid is named as a solution, but no puzzle could be read before it"
            }
            LongLists => {
                "These solutions stand too far from their puzzles to be compared with them: put each beside its puzzle"
            }
            Empty => "The text is empty",
            DamagedJson => "The JSON is damaged or cut short",
            UnclearPuzzle => {
                "Several fields hold a puzzle, and it is unclear which the solution belongs to"
            }
            SpacesAsBlanks => {
                "These rows seem to have spaces for empty cells, which leaves their columns unclear: write a dot or 0 for each"
            }
        })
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
    /// For a grid of this size.
    pub(crate) fn message(&self, size: usize) -> String {
        self.problem.words(size) + &self.place()
    }

    /// The end of the message.
    fn place(&self) -> String {
        match (self.problem, self.line, self.column) {
            // What is not text has no lines.
            (Problem::NotText(_), ..) | (_, None, _) => ".".into(),
            (_, Some(line), None) => [" (line ", &numeral(line), ")."].concat(),
            (_, Some(line), Some(column)) => {
                [" (line ", &numeral(line), ", column ", &numeral(column), ")."].concat()
            }
        }
    }

    pub(crate) fn at_size(self, size: usize) -> Error {
        let error = Error::new(self.problem.reason(), &self.message(size));
        Error { line: self.line, place_length: self.place().len() as u8, ..error }
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        error.at_size(9)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message(9))
    }
}

impl core::error::Error for ReadError {}
