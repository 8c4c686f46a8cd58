//! The third stage: what each line holds.

pub mod arrays;
pub mod one_line;
pub mod role;
pub mod spaced;
