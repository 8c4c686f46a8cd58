//! The last stage: rows to boards, and boards to entries.

mod borders;
pub mod columns;
mod labels;
pub mod pairing;
pub mod runs;
