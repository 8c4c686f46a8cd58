//! Cells, sets of cells, and the table of units.

use core::{fmt, ops};

/// One of the 81 places on a board, numbered row × 9 + column from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell with this index, if it is below 81.
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self(index as u8)) } else { None }
    }

    /// Every cell, in row order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The index, from 0 to 80.
    pub const fn index(self) -> usize {
        // The clamp never bites. It proves the range, which keeps panic code out of the build.
        if self.0 < 81 { self.0 as usize } else { 80 }
    }

    /// The row, from 0 to 8.
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, from 0 to 8.
    pub const fn column(self) -> usize {
        self.index() % 9
    }
}

/// For people, so counted from 1: "row 1, column 3".
impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "row {}, column {}", self.row() + 1, self.column() + 1)
    }
}

/// A set of cells. It iterates in ascending order, and prints its cells.
///
/// ```
/// use valid_sudoku::{Cell, CellSet};
///
/// let cells: CellSet = [0, 11].into_iter().filter_map(Cell::new).collect();
/// assert_eq!(format!("{cells:?}"), "{0, 11}");
/// assert_eq!(cells.to_string(), "row 1, column 1; row 2, column 3");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

impl CellSet {
    /// Whether the cell is in the set.
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 != 0
    }

    /// How many cells there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cells, ascending.
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut rest = self.0;
        core::iter::from_fn(move || {
            let cell = Cell::new(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(cell)
        })
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_set().entries(self.iter().map(Cell::index)).finish()
    }
}

impl fmt::Display for CellSet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut separators = core::iter::once("").chain(core::iter::repeat("; "));
        self.iter().try_for_each(|cell| write!(out, "{}{cell}", separators.next().unwrap_or("")))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<Cells: IntoIterator<Item = Cell>>(cells: Cells) -> Self {
        Self(cells.into_iter().fold(0, |set, cell| set | 1 << cell.0))
    }
}

impl ops::BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// The shape of a [`Unit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum UnitKind {
    /// Rows are numbered downwards.
    Row,
    /// Columns are numbered left to right.
    Column,
    /// 3×3 boxes are numbered left to right, then down.
    Box,
}

impl UnitKind {
    /// `"row"`, `"column"` or `"box"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }
}

/// Nine cells in which no digit may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit {
    kind: UnitKind,
    index: u8,
}

impl Unit {
    /// The table of units, in the order of reports: rows, then columns, then boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(|position| Self {
            kind: [UnitKind::Row, UnitKind::Column, UnitKind::Box][usize::from(position / 9)],
            index: position % 9,
        })
    }

    /// Which box a cell lies in.
    #[allow(dead_code, reason = "only some entry points use it")]
    pub(crate) const fn box_index(cell: Cell) -> usize {
        cell.row() / 3 * 3 + cell.column() / 3
    }

    /// Row, column or box.
    pub const fn kind(self) -> UnitKind {
        self.kind
    }

    /// Which of its kind it is, from 0 to 8.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// Its nine cells, ascending.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let Self { kind, index } = self;
        (0..9).map(move |place| match kind {
            UnitKind::Row => Cell(index * 9 + place),
            UnitKind::Column => Cell(place * 9 + index),
            UnitKind::Box => Cell((index / 3 * 3 + place / 3) * 9 + index % 3 * 3 + place % 3),
        })
    }
}
