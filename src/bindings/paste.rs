//! The reader alone, which the grid unpacks when a formatted board is first pasted.

use super::scratch::Scratch;
use crate::text::{PARSE_LIMIT, Problem, ReadError, Reader};
use alloc::{string::String, vec::Vec};
use wasm_bindgen::prelude::*;

/// The pasted text as UTF-8, and then the answer.
static TEXT: Scratch<Vec<u8>> = Scratch::new(Vec::new());
/// The length of the answer, and the line and the column of an error or else 0.
static NUMBERS: Scratch<[usize; 3]> = Scratch::new([0; 3]);

/// Makes room for the text, or for one byte more than may be read.
#[wasm_bindgen]
pub fn reserve(length: usize) -> usize {
    TEXT.with(|text| {
        *text = alloc::vec![0; length.min(PARSE_LIMIT + 1)];
        text.as_ptr() as usize
    })
}

/// Returns where the answer is: a flat board, or an error's code and message with a space between.
#[wasm_bindgen]
pub fn read() -> usize {
    TEXT.with(|text| {
        let too_large = ReadError::from(Problem::TooLarge { limit: PARSE_LIMIT });
        let board = str::from_utf8(text).map_or(Err(too_large), Reader::parse_str);
        let (answer, place) = match board {
            Ok(board) => (board.as_str().into(), [None; 2]),
            Err(error) => (
                String::from(error.problem.code()) + " " + &error.message(),
                [error.line, error.column],
            ),
        };
        *text = answer.into_bytes();
        NUMBERS
            .with(|numbers| *numbers = [text.len(), place[0].unwrap_or(0), place[1].unwrap_or(0)]);
        text.as_ptr() as usize
    })
}

#[wasm_bindgen]
pub fn number(place: usize) -> usize {
    NUMBERS.with(|numbers| numbers[place % 3])
}
