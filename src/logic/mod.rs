//! Rate, explain and make puzzles, by solving them as a person does.
//!
//! ```
//! use valid_sudoku::logic::{Level, Symmetry, generate, rate};
//!
//! let made = generate(Level::Hard, Symmetry::Rotate, 7);
//! assert_eq!(rate(&made.puzzle)?.level(), Level::Hard);
//! # Ok::<(), valid_sudoku::solve::PuzzleError>(())
//! ```

mod generate;
mod grid;
mod hint;
mod rating;
mod sets;
mod step;
mod techniques;
#[cfg(test)]
mod tests;

pub use generate::{Generated, Symmetry, generate};
pub use hint::{Hint, hint};
pub use rating::{Level, Rating, rate};
pub use step::{Candidate, Step};
