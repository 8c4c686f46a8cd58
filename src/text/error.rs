//! What can be wrong with a text, and where.

use crate::Reason::{self, *};
use crate::variant::Error;
use alloc::string::String;
use core::fmt;

/// Each row is a problem, its reason, and its message without the place, for a grid of `size`.
macro_rules! problems {
    ($size:ident; $(
        $(#[$doc:meta])+ $name:ident $({ $count:ident })? $(($value:ident: $type:ty))?
        => $reason:expr, $words:expr;
    )+) => {
        /// The cause of a [`ReadError`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "the variants describe their fields")]
        pub enum Problem { $($(#[$doc])+ $name $({ $count: usize })? $(($type))?,)+ }

        impl Problem {
            /// The `reason` of the matching `SudokuError` in JavaScript.
            #[allow(unused_variables, reason = "most fields are only for the words")]
            pub const fn reason(self) -> Reason {
                match self { $(Self::$name $({ $count })? $(($value))? => $reason,)+ }
            }

            fn words(self, $size: usize) -> String {
                match self { $(Self::$name $({ $count })? $(($value))? => $words.into(),)+ }
            }
        }
    };
}

problems! {
    size;
    /// A board on one line has `found` cells.
    CellCount { found } => CellCount, format!("Expected {} cells, but found {found}", size * size);
    /// A row has `found` cells.
    RowLength { found } => RowLength, format!("Expected {size} cells in a row, but found {found}");
    /// A grid has `found` rows.
    RowCount { found } => RowCount, format!("Expected {size} rows, but found {found}");
    /// The cells of a row are not divided into equal groups.
    UnevenGroups => RowLength, "The cells are not divided into equal groups";
    /// This character stands where a cell should.
    BadCharacter(found: char) => BadCharacter,
        format!("Expected a digit or a blank, but found \"{found}\"");
    /// A cell holds several digits.
    PencilMarks => PencilMarks, "A cell holds several digits, like pencil marks";
    /// A row is written in another way than the first of its grid.
    MixedRows => UnclearLayout, "This row is laid out differently from the first";
    /// There are more columns than a grid has, and more than one way to choose among them.
    UnclearColumns => UnclearLayout,
        "There are too many columns, and it is unclear which hold the board";
    /// A record lacks the board that its neighbours have.
    MissingBoard => MissingBoard, "This record has no board where one belongs";
    /// Nothing looks like a board.
    NoBoard => NoBoard,
        "Found no board in this text: write its cells on one line or as rows, with a dot or 0 for each blank";
    /// There is only a link that does not spell its cells out.
    PackedLink => PackedLink,
        "This link is packed, and does not spell its cells out: open it, and copy the board from there";
    /// There are `found` boards where one was expected.
    MultipleBoards { found } => MultipleBoards, format!("Expected one board, but found {found}");
    /// A line is longer than [`LINE_LIMIT`](super::LINE_LIMIT).
    LineTooLong => TooLarge, "A line or a record is over the limit of 1 MiB";
    /// The input has more than `limit` bytes.
    TooLarge { limit } => TooLarge,
        format!("The input is too large: the limit in MiB is {}", limit >> 20);
    /// The file is not text.
    NotText(kind: FileKind) => kind.reason(), kind.words();
    /// A board was rounded to a number such as `8.3E+79`.
    Rounded => Rounded, "A spreadsheet has rounded this board to a number: save it as text";
    /// A line has control characters, or is in another encoding than the rest.
    Garbled => Garbled,
        "This line has control characters, or is in another encoding: save the file as UTF-8";
    /// One cell has nothing in it, where the other blanks have a symbol.
    MissingCell => RowLength, "A cell is missing: the other blanks have a symbol";
    /// The last dot could be a cell or a full stop.
    UnclearStop => UnclearLayout,
        "One cell is missing, unless the last dot is a blank and no full stop";
    /// A long run of rows has nothing that shows where each grid starts.
    UnclearGrids => UnclearLayout,
        "It is unclear where each grid starts: put a blank line between them";
    /// A move in a saved game is damaged, or changes a given.
    BadMove => BadMove, "This move is damaged, or changes a given";
    /// A record has rules of its own, so its board is no classic one.
    OtherRules => OtherRules, "This record has rules of its own, which a classic board cannot hold";
    /// The text has nothing in it.
    Empty => NoBoard, "The text is empty";
    /// JSON is damaged or cut short.
    DamagedJson => DamagedJson, "The JSON is damaged or cut short";
    /// Several fields of a record may be the puzzle that its solution belongs to.
    UnclearPuzzle => UnclearLayout,
        "Several fields hold a puzzle, and it is unclear which the solution belongs to";
    /// Rows have spaces for their empty cells, and no frame that shows their columns.
    SpacesAsBlanks => UnclearLayout,
        "These rows seem to have spaces for empty cells, which leaves their columns unclear: write a dot or 0 for each";
    /// A document is too large to be held, and states rules after the records that they apply to.
    LateRules => OtherRules,
        "These rules come too late to apply to the records above: put them first";
    /// A grid is named as a solution, and no puzzle comes before it.
    LoneSolution => MissingBoard,
        "This grid is named as a solution, but no puzzle could be read before it";
    /// A list of puzzles and a list of their solutions are too long to be held, and so to be paired.
    LongLists => UnclearLayout,
        "These solutions stand too far from their puzzles to be compared with them: put each beside its puzzle";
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

impl FileKind {
    const fn reason(self) -> Reason {
        if matches!(self, Self::Picture) { Picture } else { NotText }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Zip => {
                "This is a zip archive or a workbook, not text: unpack it, or save it as CSV"
            }
            Self::Pdf => "This is a PDF, not text: copy the board out of it, or type it in",
            Self::Picture => "This is a picture, not text: scan it, or type the board in",
            Self::Compressed => "This is a compressed file such as gzip, not text: unpack it",
            Self::Data => "This is a workbook or a database, not text: save it as CSV",
        }
    }
}

impl Problem {
    /// The `code` of the matching `SudokuError` in JavaScript.
    pub const fn code(self) -> &'static str {
        self.reason().code()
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
    pub(crate) fn at_size(self, size: usize) -> Error {
        let error = Error::new(self.problem.reason(), &(self.problem.words(size) + "."));
        match (self.problem, self.line) {
            // What is not text has no lines to name.
            (Problem::NotText(_), line) | (_, line @ None) => Error { line, ..error },
            (_, Some(line)) => error.at(line, self.column),
        }
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        error.at_size(9)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Error::from(*self).fmt(out)
    }
}

impl core::error::Error for ReadError {}
