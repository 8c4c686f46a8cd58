//! Every conflict on a board, worked out from the table of units.

use crate::{Board, Cell, CellSet, Digit, Unit};

/// A digit that stands more than once in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// Where it repeats.
    pub unit: Unit,
    /// What repeats.
    pub digit: Digit,
    /// The two or more cells of the unit that hold it.
    pub cells: CellSet,
}

/// The findings of [`validate`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    board: Board,
    /// The repeated digits of each unit, in the order of [`Unit::all`].
    repeated: [u16; 27],
}

/// Finds every conflict on a board, without allocating.
pub fn validate(board: &Board) -> Report {
    let mut repeated = [0; 27];
    for (unit, repeated) in Unit::all().zip(&mut repeated) {
        let mut seen = 0;
        for cell in unit.cells() {
            let bit = board.get(cell).map_or(0, Digit::bit);
            *repeated |= seen & bit;
            seen |= bit;
        }
    }
    Report { board: *board, repeated }
}

impl Report {
    /// Whether no digit repeats in any unit.
    pub fn is_valid(&self) -> bool {
        self.repeated.iter().all(|&digits| digits == 0)
    }

    /// Whether no cell is empty.
    pub fn is_complete(&self) -> bool {
        self.board.is_complete()
    }

    /// Whether the board is valid and complete.
    pub fn is_solved(&self) -> bool {
        self.is_valid() && self.is_complete()
    }

    /// How many cells hold a digit.
    pub fn filled(&self) -> usize {
        self.board.filled().len()
    }

    /// The conflicts in rows, then columns, then boxes; then by index; then by digit.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> + use<> {
        let Self { board, repeated } = *self;
        Unit::all().zip(repeated).flat_map(move |(unit, repeated)| {
            Digit::all().filter(move |digit| repeated & digit.bit() != 0).map(move |digit| {
                let cells = unit.cells().filter(|&cell| board.get(cell) == Some(digit)).collect();
                Conflict { unit, digit, cells }
            })
        })
    }

    /// Every cell that takes part in a conflict.
    pub fn conflict_cells(&self) -> CellSet {
        self.conflicts().fold(CellSet::default(), |cells, conflict| cells | conflict.cells)
    }
}

/// The findings of [`check_attempt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The report on the attempt as a board of its own.
    pub report: Report,
    /// The givens that the attempt altered or erased.
    pub changed_givens: CellSet,
}

/// Whether a cell's value alters or erases its given.
pub fn changes_given<Value: PartialEq>(given: Option<Value>, value: Option<Value>) -> bool {
    given.is_some() && given != value
}

/// Judges an attempt at a puzzle. Any legal completion counts as solved.
///
/// ```
/// use valid_sudoku::{Board, check_attempt};
///
/// let puzzle: Board = format!("5{}", ".".repeat(80)).parse()?;
/// let attempt = check_attempt(&puzzle, &Board::EMPTY);
/// assert_eq!(attempt.changed_givens.len(), 1);
/// assert!(!attempt.is_valid());
/// # Ok::<(), valid_sudoku::ParseError>(())
/// ```
pub fn check_attempt(puzzle: &Board, attempt: &Board) -> Attempt {
    let changed_givens =
        Cell::all().filter(|&cell| changes_given(puzzle.get(cell), attempt.get(cell))).collect();
    Attempt { report: validate(attempt), changed_givens }
}

impl Attempt {
    /// Whether it keeps the givens and repeats no digit.
    pub fn is_valid(&self) -> bool {
        self.changed_givens.is_empty() && self.report.is_valid()
    }

    /// Whether it is valid and complete.
    pub fn is_solved(&self) -> bool {
        self.is_valid() && self.report.is_complete()
    }
}
