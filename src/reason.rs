//! Why something could not be used, as a stable name. No caller should need to read a message.

macro_rules! reasons {
    ($($code:literal { $($(#[$doc:meta])+ $reason:ident: $name:literal,)+ })+) => {
        /// The cause of a failure. In JavaScript it is a `SudokuError`'s `reason`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Reason {
            $($($(#[$doc])+ $reason,)+)+
        }

        impl Reason {
            /// Its name in JavaScript, such as `short-link`.
            pub const fn name(self) -> &'static str {
                match self {
                    $($(Self::$reason => $name,)+)+
                }
            }

            /// The coarser `code` that goes with it, such as `unsupported`.
            pub const fn code(self) -> &'static str {
                match self {
                    $($(Self::$reason)|+ => $code,)+
                }
            }
        }
    };
}

reasons! {
    "wrong-length" {
        /// A board has too few or too many cells.
        CellCount: "cell-count",
        /// A row has too few or too many cells, or uneven groups of them.
        RowLength: "row-length",
        /// A grid has too few or too many rows.
        RowCount: "row-count",
        /// It is a board of another size than was asked for.
        OtherSize: "other-size",
    }
    "bad-character" {
        /// Something is neither a digit nor an empty cell.
        BadCharacter: "bad-character",
        /// A line has control characters, or is in another encoding.
        Garbled: "garbled",
        /// A move in a saved game is damaged.
        BadMove: "bad-move",
    }
    "ambiguous" {
        /// A cell holds several digits.
        PencilMarks: "pencil-marks",
        /// The layout has more than one reading.
        UnclearLayout: "unclear-layout",
        /// The text may be one large board or many small ones.
        UnclearSize: "unclear-size",
        /// The symbols may count from 0, from 1 or from A.
        UnclearAlphabet: "unclear-alphabet",
        /// The boxes may have more than one shape.
        UnclearBoxes: "unclear-boxes",
    }
    "no-board" {
        /// Nothing looks like a puzzle.
        NoBoard: "no-board",
        /// A record lacks its puzzle.
        MissingBoard: "missing-board",
        /// A link does not spell its cells out.
        PackedLink: "packed-link",
        /// A spreadsheet has rounded a board to a number.
        Rounded: "rounded",
        /// The file is a picture.
        Picture: "picture",
        /// The file is an archive, a document or a database.
        NotText: "not-text",
    }
    "multiple-boards" {
        /// There is more than the one board that was asked for.
        MultipleBoards: "multiple-boards",
    }
    "too-large" {
        /// The input is over a limit.
        TooLarge: "too-large",
    }
    "bad-puzzle" {
        /// A field of a puzzle is at fault.
        BadField: "bad-field",
        /// JSON is damaged or cut short.
        DamagedJson: "damaged-json",
        /// A link is damaged or cut short.
        DamagedLink: "damaged-link",
        /// A game ID or a killer's text is damaged.
        DamagedPuzzle: "damaged-puzzle",
    }
    "unsupported" {
        /// A link only names a puzzle on a server.
        ShortLink: "short-link",
        /// It is a format, or a kind of puzzle, that is not read.
        OtherFormat: "other-format",
        /// The puzzle is no one square board from 4×4 to 25×25.
        OtherShape: "other-shape",
        /// It has rules that what was asked for cannot take into account.
        OtherRules: "other-rules",
        /// The records of this format cannot be copied out one by one.
        CannotCopy: "cannot-copy",
    }
    "bad-option" {
        /// An option has a value that cannot be used.
        BadOption: "bad-option",
    }
    "out-of-range" {
        /// A number is no cell or digit of the board.
        OutOfRange: "out-of-range",
    }
    "time-limit" {
        /// A search ran out of time.
        TimeLimit: "time-limit",
    }
    "changed-given" {
        /// An attempt contradicts the givens.
        ChangedGiven: "changed-given",
    }
    "not-unique" {
        /// The question needs a puzzle that has only one solution.
        NotUnique: "not-unique",
    }
    "unsolvable" {
        /// The question needs a puzzle that has a solution.
        Unsolvable: "unsolvable",
    }
}
