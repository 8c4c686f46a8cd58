//! How SudokuMaker numbers the cells, edges and corners of its canvas.

use crate::variant::{json::Json, layout::Step};
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub struct Canvas {
    pub width: usize,
}

fn split(number: usize, width: usize) -> Step {
    ((number / width) as isize, (number % width) as isize)
}

impl Canvas {
    pub fn place(self, cell: usize) -> Step {
        split(cell, self.width)
    }

    /// Anything that is no cell's number is a place off the canvas.
    pub fn places(self, cells: &Json) -> Vec<Step> {
        cells
            .items()
            .iter()
            .map(|cell| cell.whole().map_or((-1, -1), |cell| self.place(cell)))
            .collect()
    }

    /// Each row has the edges to the left of its cells, and then those below them.
    pub fn beside_edge(self, edge: usize) -> [Step; 2] {
        let ((row, column), width) = (split(edge, 2 * self.width), self.width as isize);
        if column < width {
            [(row, column - 1), (row, column)]
        } else {
            [(row, column - width), (row + 1, column - width)]
        }
    }

    pub fn around_corner(self, corner: usize) -> [Step; 4] {
        let (row, column) = split(corner, self.width + 1);
        [(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)]
    }

    /// These count through a canvas with a ring of cells around it.
    pub fn outer_place(self, cell: usize) -> Step {
        let (row, column) = split(cell, self.width + 2);
        (row - 1, column - 1)
    }
}
