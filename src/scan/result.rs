//! What a picture gives.

use super::{
    drawing::{self, Drawing},
    network::DRAWINGS,
};
use crate::{Board, CellSet};

/// The corners of a grid, as x and y in pixels, clockwise from its top left.
pub type Corners = [[f32; 2]; 4];

/// What was read.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scan {
    /// Every digit seen.
    pub board: Board,
    /// Those of them that are printed.
    pub givens: Board,
    /// The cells that the player filled: by hand on paper, or in another colour or weight on a screen.
    pub entered: CellSet,
    /// The cells that hold only pencil marks.
    pub noted: CellSet,
    /// The cells that a person should look at.
    pub uncertain: CellSet,
    /// Where the grid is. Its top left is that of the upright digits.
    pub corners: Corners,
    pub(super) drawings: [bool; DRAWINGS],
}

impl Scan {
    /// What was seen in the grid and not read.
    pub fn unchecked(&self) -> impl Iterator<Item = Drawing> {
        drawing::ALL
            .into_iter()
            .zip(self.drawings)
            .filter_map(|(own, is_seen)| is_seen.then_some(own))
    }
}
