//! Step 4: the plan says what each path is for. It is made from the first records, by a vote, so
//! that one damaged record does not change it.

// Each imports only earlier ones.
pub mod record;
mod roles;

mod apply;
mod turns;
mod votes;

mod reader;

pub use reader::Records;
pub use votes::Summary;
