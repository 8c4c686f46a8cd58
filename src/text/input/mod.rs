//! The first stage: bytes to lines of ASCII.

pub mod decode;
pub mod line;
pub mod scan;
pub mod symbols;
