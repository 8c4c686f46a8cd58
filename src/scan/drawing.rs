//! What a variant draws on its grid. It is noticed, but not read.

use super::network::DRAWINGS;

/// Something that was seen in the grid and not read. The puzzle then has rules beyond the classic ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drawing {
    /// Dashed outlines around cells, as in a killer.
    Cages,
    /// Lines through cells, such as thermometers, arrows or diagonals.
    Lines,
    /// Dots or letters on the sides of cells.
    Marks,
}

/// A cell shows a drawing if that is so likely. The bevel of a tile looks a little like a cage.
const LIKELY: f32 = 0.9;

/// In the order of the network's outputs.
pub const ALL: [Drawing; DRAWINGS] = [Drawing::Cages, Drawing::Lines, Drawing::Marks];

impl Drawing {
    /// Its name in JavaScript's `unchecked`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cages => "cages",
            Self::Lines => "lines",
            Self::Marks => "marks",
        }
    }
}

/// Takes how likely each drawing is in each cell. A real one spans neighbouring cells, as a smudge does not.
pub fn seen(cells: &[[f32; DRAWINGS]], is_screen: bool) -> [bool; DRAWINGS] {
    let fewest = if is_screen { 2 } else { 4 };
    core::array::from_fn(|drawing| {
        let showing = || (0..cells.len()).filter(move |&cell| cells[cell][drawing] > LIKELY);
        let touch = |one: usize, other: usize| {
            (one / 9).abs_diff(other / 9).max((one % 9).abs_diff(other % 9)) == 1
        };
        let joined: Vec<_> =
            showing().filter(|&cell| showing().any(|other| touch(cell, other))).collect();
        let all_share =
            |line: fn(usize) -> usize| joined.iter().all(|&cell| line(cell) == line(joined[0]));
        let is_crease = !is_screen && (all_share(|cell| cell / 9) || all_share(|cell| cell % 9));
        joined.len() >= fewest && !is_crease
    })
}
