//! How SudokuMaker numbers the cells, edges and corners of its canvas.

use crate::variant::{
    json::Json,
    layout::{Layout, Step},
};
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub struct Canvas {
    pub width: usize,
}

impl Canvas {
    pub fn place(self, cell: usize) -> Step {
        Layout(self.width).position(cell)
    }

    /// Anything that is no cell's number is one far below the canvas.
    pub fn cell(json: &Json) -> usize {
        json.whole().unwrap_or(999_999)
    }

    pub fn places(self, cells: &Json) -> Vec<Step> {
        cells.items().iter().map(|cell| self.place(Self::cell(cell))).collect()
    }

    /// Each row has the edges to the left of its cells, and then those below them.
    pub fn beside_edge(self, edge: usize) -> [Step; 2] {
        let ((row, column), width) = (Layout(2 * self.width).position(edge), self.width as isize);
        if column < width {
            [(row, column - 1), (row, column)]
        } else {
            [(row, column - width), (row + 1, column - width)]
        }
    }

    pub fn around_corner(self, corner: usize) -> [Step; 4] {
        let (row, column) = Layout(self.width + 1).position(corner);
        [(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)]
    }

    /// These count through a canvas with a ring of cells around it.
    pub fn outer_place(self, cell: usize) -> Step {
        let (row, column) = Layout(self.width + 2).position(cell);
        (row - 1, column - 1)
    }
}
