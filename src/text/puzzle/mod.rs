//! A record as a puzzle of any size and rules. `/text` needs none of this.

// Each imports only earlier ones.
mod alphabet;
mod plain;

pub(crate) mod record;
mod single;
mod write;

pub use plain::Options;
pub use single::parse_puzzle;
pub use write::{Style, format_puzzle};
