//! Reading boards in the forms that people save, copy and type, and writing four of them.
//!
//! The reader finds how a text is laid out, and then demands exactly 9×9 cells. It refuses what it
//! cannot be sure of.
//!
//! ```
//! use valid_sudoku::text::{Style, format, parse};
//!
//! let board = parse(format!("Puzzle 7\n\n5 3 _ | _ 7 _ | _ _ _\n{}", "0 0 0 | 0 0 0 | 0 0 0\n".repeat(8)))?;
//! assert!(format(&board, Style::Rows).starts_with("53..7....\n"));
//! # Ok::<(), valid_sudoku::text::ReadError>(())
//! ```

// bytes → text → records → grids → plan. Each imports only earlier ones.
mod error;

mod bytes;
pub(crate) mod grids;
pub(crate) mod records;

pub(crate) mod plan;

pub(crate) mod reader;

pub(crate) mod plain_paste;
pub(crate) mod puzzle;
mod write;

pub use error::{FileKind, Problem, ReadError};
pub use reader::{Entry, PARSE_ALL_LIMIT, PARSE_LIMIT, Reader, parse, parse_all};
pub use records::{item::Skipped, lines::LINE_LIMIT};
pub use write::{Style, format};
