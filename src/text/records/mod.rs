//! Step 2: text to records. Each line starts a value of JSON, or is a row of a table, or is plain text.

// Each imports only earlier ones.
pub mod names;
pub mod paths;

pub mod item;

mod cells;
mod source;
mod value;
mod walk;

pub mod lines;

mod json;
mod plain;
pub mod table;

mod stream;

pub use stream::Stream;
