//! The first stage: bytes to lines of ASCII.

pub mod decode;
pub mod line;
pub mod scan;
mod signature;
pub mod split;
pub mod symbols;
pub mod tape;

/// False in the copy of the reader that the grid carries. That only ever gets one pasted board, so
/// it leaves out what serves data sets: very long lines and runs, text fields, and doubts about a list.
pub const READS_DATA_SETS: bool = !cfg!(all(feature = "js-paste", not(feature = "js-text")));

/// False in the builds that have no `batch`, which alone needs each record's lines and bytes.
pub const KEEPS_DETAILS: bool = cfg!(any(not(feature = "js"), feature = "js-batch"));
