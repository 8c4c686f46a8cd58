//! Deductions that a person would make. The generator grades by them, and a hint records them.
//!
//! A seed's puzzle depends on all that they can find together, though not on their order.

pub mod area;
pub mod board;
pub mod patterns;
pub mod sums;
