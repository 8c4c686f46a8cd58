//! The one reader that says what a text is. It gives, for each record, a classic board, a puzzle with its
//! size and rules, or a fault. What is a plain 9×9 it leaves to `text`, which is faster and knows more layouts.

// Each imports only earlier ones.
mod names;
mod record;
mod rows;

mod remarks;

mod sink;
mod token;

mod joining;
mod line;

mod grids;

mod lines;

mod answer;

mod object;

mod frames;
mod table;
mod values;

mod router;

mod batch;

mod stream;

mod single;

pub(crate) use batch::Batch;
pub(crate) use record::{Attempt, Fault, Record, Settings, Subject};
pub use single::parse_puzzle;
pub(crate) use stream::Records;
