//! The first stage: bytes to lines of ASCII.

pub mod decode;
pub mod line;
pub mod scan;
mod signature;
pub mod split;
pub mod symbols;

/// False in the copy of the reader that the grid carries. That only ever gets one pasted board, so
/// it leaves out what serves data sets: very long lines and runs, text fields, and doubts about a list.
pub const READS_DATA_SETS: bool = !cfg!(all(feature = "js-paste", not(feature = "js-text")));
