//! Puzzles from 4×4 to 25×25, with any regions and the common further rules.
//!
//! ```
//! use valid_sudoku::variant::{Kind, Puzzle, Rule, validate};
//!
//! let mut puzzle = Puzzle::new(4)?;
//! assert_eq!(puzzle.count_solutions(1000)?, 288);
//!
//! puzzle.add(Rule::new(Kind::Cage, &[0, 1]).with_value(3))?;
//! let mut attempt = [0; 16];
//! attempt[..2].copy_from_slice(&[1, 4]);
//! let report = validate(&puzzle, Some(&attempt))?;
//! assert_eq!(report.violations[0].message, "The cage at row 1, column 1 adds up to 5, not 3");
//! # Ok::<(), valid_sudoku::variant::Error>(())
//! ```

// In the order of the data: each imports only earlier ones.
pub(crate) mod error;

pub(crate) mod json;
pub(crate) mod kind;
pub(crate) mod layout;

pub(crate) mod drawings;
pub(crate) mod rule;

pub(crate) mod puzzle;

mod constraint;
pub(crate) mod schema;
pub(crate) mod wording;

pub(crate) mod clue;
pub(crate) mod meaning;

pub(crate) mod rules;

mod lookahead;
pub(crate) mod report;
pub(crate) mod search;

mod analysis;
pub(crate) mod cages;
pub(crate) mod candidates;
pub(crate) mod deduce;
pub(crate) mod explain;
mod generate;
mod hint;
mod unhurried;

pub use crate::draw::{SvgOptions, to_svg};
pub use crate::formats::{Alphabet, Parsed, Reading};
pub use crate::text::puzzle::{Options, Style, format_puzzle, parse_puzzle};
pub use analysis::{Analysis, analyze, count_solutions, find_mistakes};
pub use cages::combinations;
pub use candidates::candidates;
pub use drawings::{Colour, Drawing, Figure};
pub use error::Error;
pub use explain::{Explanation, explain_unsolvable};
pub use generate::{Generated, Level, PuzzleKind, generate};
pub use hint::{Hint, Step, hint};
pub use kind::Kind;
pub use puzzle::{LARGEST_SIZE, MOST_RULE_CELLS, MOST_RULES, Puzzle};
pub use report::{Report, Violation, validate};
pub use rule::Rule;
