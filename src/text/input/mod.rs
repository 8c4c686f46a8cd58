//! The first stage: bytes to lines of ASCII.

pub mod decode;
pub mod line;
pub mod scan;
mod signature;
pub mod split;
pub mod symbols;
pub mod tape;
