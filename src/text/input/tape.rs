//! The text as it was written, kept until the records in it have been given out.

use alloc::vec::Vec;

/// Where a line, or a piece of a very long one, starts among the bytes.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub number: usize,
    pub column: usize,
    pub offset: usize,
}

#[derive(Debug, Default)]
pub struct Tape {
    /// With their line ends.
    pub bytes: Vec<u8>,
    pub starts: Vec<Start>,
}
