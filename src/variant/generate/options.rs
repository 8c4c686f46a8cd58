//! What can be asked for.

use crate::{
    Reason,
    variant::error::{Error, Result},
};

/// A kind of puzzle that can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PuzzleKind {
    /// Rows, columns and boxes.
    Classic,
    /// Those, and both long diagonals.
    Diagonal,
    /// Irregular pieces in place of the boxes.
    Jigsaw,
    /// Cages with sums, which cover the board.
    Killer,
}

/// What solving a puzzle needs. Each level has all that the easier ones have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Singles, and a cage's own combinations.
    Easy,
    /// The sums of rows, columns and boxes, and intersections.
    Medium,
    /// Subsets, fish, XY-wings, and longer sums and differences.
    Hard,
}

impl PuzzleKind {
    /// Every kind.
    pub const ALL: &'static [Self] = &[Self::Classic, Self::Diagonal, Self::Jigsaw, Self::Killer];

    /// Its name in JavaScript, such as `killer`.
    pub fn name(self) -> &'static str {
        ["classic", "diagonal", "jigsaw", "killer"][self as usize]
    }

    /// The hardest level that it has at a size. A 4×4 is too small to need much.
    pub fn hardest(self, size: usize) -> Level {
        match (size, self) {
            (4, Self::Killer) => Level::Medium,
            (4, _) => Level::Easy,
            _ => Level::Hard,
        }
    }
}

impl Level {
    /// Easiest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// Its name in JavaScript, such as `easy`.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub(super) fn easier(self) -> Option<Self> {
        Self::ALL.get((self as usize).checked_sub(1)?).copied()
    }
}

pub fn check(size: usize, kind: PuzzleKind, level: Level) -> Result<()> {
    let hardest = kind.hardest(size);
    let words = if ![4, 6, 8, 9].contains(&size) {
        format!("The size must be 4, 6, 8 or 9, not {size}.")
    } else if level > hardest {
        let (kind, level, hardest) = (kind.name(), level.name(), hardest.name());
        format!("A {size}×{size} {kind} puzzle cannot be {level}. Its hardest level is {hardest}.")
    } else {
        return Ok(());
    };
    Err(Error::new(Reason::BadOption, &words))
}
