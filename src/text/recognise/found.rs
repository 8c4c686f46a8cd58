//! What the recognisers find in a line.

use crate::{Board, text::error::ReadError};

/// A board within a line, or what is left of one.
pub struct Found<'a> {
    pub text: &'a [u8],
    pub board: Result<Board, ReadError>,
    /// The givens with a player's digits, in a saved game.
    pub progress: Option<Board>,
    /// Whether it is the last grid in a text field.
    pub is_in_text: bool,
}

impl<'a> Found<'a> {
    pub fn new(text: &'a [u8], board: Result<Board, ReadError>) -> Self {
        Self { text, board, progress: None, is_in_text: false }
    }
}
