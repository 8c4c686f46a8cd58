//! Rate, explain and make puzzles, by solving them as a person does.
//!
//! ```
//! use valid_sudoku::logic::{Level, Symmetry, generate, rate};
//!
//! let made = generate(Level::Hard, Symmetry::Rotate, 7);
//! assert_eq!(rate(&made.puzzle)?.level(), Level::Hard);
//! # Ok::<(), valid_sudoku::solve::PuzzleError>(())
//! ```

pub(crate) mod figure;
mod generate;
mod grid;
mod hint;
mod pattern;
mod rating;
pub(crate) mod sets;
mod step;
pub(crate) mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod trace;

pub use figure::{Candidate, Link};
pub use generate::{Generated, Symmetry, generate, generate_with_clues};
pub use hint::{Hint, hint, hint_with_notes};
pub use rating::{Level, Rating, rate};
pub use step::Step;
pub use technique::Technique;
