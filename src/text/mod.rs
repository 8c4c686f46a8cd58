//! Reading boards in the forms that people save, copy and type, and writing four of them.
//!
//! The reader recognises the structure of a text first, and then demands exactly 9×9 cells. It
//! refuses what it cannot be sure of.
//!
//! ```
//! use valid_sudoku::text::{Style, format, parse};
//!
//! let board = parse(format!("Puzzle 7\n\n5 3 _ | _ 7 _ | _ _ _\n{}", "0 0 0 | 0 0 0 | 0 0 0\n".repeat(8)))?;
//! assert!(format(&board, Style::Rows).starts_with("53..7....\n"));
//! # Ok::<(), valid_sudoku::text::ReadError>(())
//! ```

// The stages, in the order that text passes through them. Each imports only earlier ones.
pub(crate) mod input;

mod rows;

mod recognise;

mod assemble;

mod error;
pub(crate) mod other;
pub(crate) mod plain_paste;
mod reader;
mod write;

pub(crate) use assemble::pairing::Details;
pub use assemble::{Skipped, pairing::Entry};
pub use error::{FileKind, Problem, ReadError};
pub use input::split::LINE_LIMIT;
pub use reader::Reader;
pub(crate) use reader::{Stages, last_grid};
pub(crate) use recognise::{LINK_RULES, markup, one_line::ends_token, role::Role, table};
pub use write::{Style, format};

use crate::Board;
use alloc::vec::Vec;

/// The most bytes that [`parse`] accepts.
pub const PARSE_LIMIT: usize = 1 << 20;
/// The most bytes that [`parse_all`] accepts. A [`Reader`] has no such limit.
pub const PARSE_ALL_LIMIT: usize = 256 << 20;

/// Reads exactly one board. If the text ties a solution to it, this returns the puzzle.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Board, ReadError> {
    read(input.as_ref(), PARSE_LIMIT)?.only_board()
}

/// Reads every board. A damaged one becomes an error in its place, and the others are still read.
/// The whole call only fails on input that is too large.
pub fn parse_all(input: impl AsRef<[u8]>) -> Result<Vec<Result<Entry, ReadError>>, ReadError> {
    Ok(read(input.as_ref(), PARSE_ALL_LIMIT)?.take_entries())
}

fn read(input: &[u8], limit: usize) -> Result<Reader, ReadError> {
    check_size(input.len(), limit)?;
    let mut reader = Reader::default();
    reader.push(input)?;
    reader.finish()?;
    Ok(reader)
}

pub(crate) fn check_size(size: usize, limit: usize) -> Result<(), ReadError> {
    if size > limit { Err(Problem::TooLarge { limit }.into()) } else { Ok(()) }
}
