//! The second stage: the cells of one row.

pub mod classify;
pub mod fields;
mod framed;
pub mod plain;
pub mod row;
