//! Where cells lie on a board of any size.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

/// Rows down, and columns to the right.
pub type Step = (isize, isize);

/// The sides from which an outside clue looks in, and the way that it looks.
pub const SIDES: [(&str, Step); 4] =
    [("top", (1, 0)), ("bottom", (-1, 0)), ("left", (0, 1)), ("right", (0, -1))];
pub const DIAGONALS: [Step; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// A run of neighbouring rows, or of neighbouring columns.
pub struct Band {
    pub is_of_rows: bool,
    pub lines: Range<usize>,
    pub cells: Vec<usize>,
}

/// A square board, by the length of its side.
#[derive(Clone, Copy, Debug)]
pub struct Layout(pub usize);

impl Layout {
    pub fn count(self) -> usize {
        self.0 * self.0
    }

    /// The row and the column.
    pub fn position(self, cell: usize) -> Step {
        ((cell / self.0) as isize, (cell % self.0) as isize)
    }

    pub fn cell(self, (row, column): Step) -> Option<usize> {
        let (row, column) = (row as usize, column as usize);
        (row < self.0 && column < self.0).then(|| row * self.0 + column)
    }

    pub fn step(self, cell: usize, (down, right): Step) -> Option<usize> {
        let (row, column) = self.position(cell);
        self.cell((row + down, column + right))
    }

    /// From a cell to the edge.
    #[inline(never)]
    pub fn ray(self, cell: usize, step: Step) -> Vec<usize> {
        core::iter::successors(Some(cell), |&cell| self.step(cell, step)).collect()
    }

    /// The cells that are seen from a place next to the board, looking one way.
    pub fn ray_from(self, (row, column): Step, way: Step) -> Option<Vec<usize>> {
        Some(self.ray(self.cell((row + way.0, column + way.1))?, way))
    }

    pub fn places(self, cells: &[usize]) -> Vec<Step> {
        cells.iter().map(|&cell| self.position(cell)).collect()
    }

    /// Those of the cells that edges join to the first one, nearest first.
    pub fn patch(self, first: usize, cells: &[usize]) -> Vec<usize> {
        let (mut patch, mut done) = (vec![first], 0);
        while let Some(&cell) = patch.get(done) {
            for (_, way) in SIDES {
                let next = self.step(cell, way);
                patch.extend(next.filter(|next| cells.contains(next) && !patch.contains(next)));
            }
            done += 1;
        }
        patch
    }

    pub fn row(self, index: usize) -> Vec<usize> {
        (0..self.0).map(|column| index * self.0 + column).collect()
    }

    pub fn column(self, index: usize) -> Vec<usize> {
        (0..self.0).map(|row| row * self.0 + index).collect()
    }

    /// A row or a column, as seen from one of [`SIDES`].
    pub fn seen_from(self, side: usize, index: usize) -> Vec<usize> {
        let mut cells = if side < 2 { self.column(index) } else { self.row(index) };
        if side % 2 == 1 {
            cells.reverse();
        }
        cells
    }

    /// Every run, from a single line to the whole board.
    pub fn bands(self) -> Vec<Band> {
        let mut bands = Vec::new();
        for is_of_rows in [false, true] {
            for first in 0..self.0 {
                let mut cells = Vec::new();
                for line in first..self.0 {
                    cells.extend(if is_of_rows { self.row(line) } else { self.column(line) });
                    bands.push(Band { is_of_rows, lines: first..line + 1, cells: cells.clone() });
                }
            }
        }
        bands
    }

    /// Undoes [`Self::seen_from`].
    pub fn side_of(self, cells: &[usize]) -> Option<(usize, usize)> {
        let (row, column) = self.position(*cells.first()?);
        (0..4)
            .map(|side| (side, if side < 2 { column } else { row } as usize))
            .find(|&(side, index)| self.seen_from(side, index) == cells)
    }

    /// If the cells run straight from edge to edge: the place outside where they start, and their way.
    pub fn entrance(self, cells: &[usize], ways: &[Step]) -> Option<(Step, Step)> {
        let first = *cells.first()?;
        let (row, column) = self.position(first);
        let mut starts = ways.iter().map(|&way| ((row - way.0, column - way.1), way));
        starts.find(|&(start, way)| self.cell(start).is_none() && self.ray(first, way) == cells)
    }

    /// The usual box: as near to a square as can be, and no taller than wide.
    pub fn box_height(self) -> usize {
        (1..=self.0.isqrt()).rev().find(|&height| self.0.is_multiple_of(height)).unwrap_or(1)
    }

    /// Each cell's box. The height must divide the size.
    pub fn boxes(self, height: usize) -> Vec<Option<usize>> {
        let mut boxes = Vec::with_capacity(self.count());
        for first in (0..self.0).map(|row| row / height * height) {
            for index in first..first + height {
                boxes.resize(boxes.len() + self.0 / height, Some(index));
            }
        }
        boxes
    }

    /// Such as "row 1, column 2".
    pub fn name(self, cell: usize) -> String {
        format!("row {}, column {}", cell / self.0 + 1, cell % self.0 + 1)
    }
}

/// The cells in which two boards differ.
pub fn differing(one: &[u8], other: &[u8]) -> Vec<usize> {
    (0..one.len()).filter(|&cell| one[cell] != other[cell]).collect()
}

/// The cells with each label, in the order in which the labels first stand.
pub fn groups<Label: PartialEq + Copy>(labels: &[Option<Label>]) -> Vec<(Label, Vec<usize>)> {
    let mut groups: Vec<(Label, Vec<usize>)> = Vec::new();
    for (cell, label) in labels.iter().enumerate() {
        let Some(label) = *label else { continue };
        match groups.iter_mut().find(|(own, _)| *own == label) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((label, alloc::vec![cell])),
        }
    }
    groups
}
