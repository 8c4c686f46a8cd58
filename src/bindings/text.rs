//! The exports behind `valid-sudoku/text`. Results go to the functions of `js/entries.ts`.

use super::scratch::{self, Scratch};
use crate::text::{self, Entry, ReadError, Style, plan::Records};
use wasm_bindgen::prelude::*;

const CHUNK_BYTES: usize = 1 << 16;

static CHUNK: Scratch<[u8; CHUNK_BYTES]> = Scratch::new([0; CHUNK_BYTES]);

#[wasm_bindgen(raw_module = "../entries.js")]
extern "C" {
    #[wasm_bindgen(js_name = addBoard)]
    fn add_board(line: usize, layers: &[u8]);
    #[wasm_bindgen(js_name = addError)]
    fn add_error(code: &str, reason: &str, message: &str, line: usize, column: usize);
    #[wasm_bindgen(js_name = addText)]
    fn add_text(line: usize, text: &str);
}

#[wasm_bindgen(js_name = textAddress)]
pub fn text_address() -> usize {
    CHUNK.address()
}

#[wasm_bindgen(js_name = textCapacity)]
pub fn text_capacity() -> usize {
    CHUNK_BYTES
}

/// False if there was an error, which is then the last entry.
fn succeeds(result: Result<(), ReadError>) -> bool {
    let Err(error) = result else { return true };
    let [line, column] = [error.line, error.column].map(Option::unwrap_or_default);
    let reason = error.problem.reason();
    add_error(reason.code(), reason.name(), &error.at_size(9).message, line, column);
    false
}

/// Refuses an oversized input before any of it is copied.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(size: f64, for_one_board: bool) -> bool {
    let limit = if for_one_board { text::PARSE_LIMIT } else { text::PARSE_ALL_LIMIT };
    succeeds(text::reader::check_size(size as usize, limit))
}

/// Whether the first `length` bytes of the chunk are a sound grid of another size.
#[wasm_bindgen(js_name = hasOtherSize)]
pub fn has_other_size(length: usize) -> bool {
    let mut reader = Records::new(Default::default());
    CHUNK.with(|chunk| reader.push(&chunk[..length.min(CHUNK_BYTES)], &mut |_| ()));
    reader.push(&[], &mut |_| ());
    matches!(&reader.records[..], [only] if only.puzzle.size != 9 && only.puzzle.fault.is_none())
}

#[wasm_bindgen]
pub struct Reader(text::Reader);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new(keeps_skipped: bool) -> Self {
        let mut reader = text::Reader::default();
        if keeps_skipped {
            reader.keep_skipped();
        }
        Self(reader)
    }

    /// Reads the first `length` bytes of the chunk. None at all end the text.
    pub fn push(&mut self, length: usize) -> bool {
        succeeds(match length {
            0 => self.0.finish(),
            _ => CHUNK.with(|chunk| self.0.push(&chunk[..length.min(CHUNK_BYTES)])),
        })
    }

    /// Hands over the entries so far, or else the only board of a finished text.
    pub fn deliver(&mut self, only_board: bool) -> bool {
        if only_board {
            return succeeds(self.0.only_board().map(|board| add_board(0, board.as_ascii())));
        }
        for skipped in &self.0.take_skipped() {
            add_text(skipped.line, &skipped.text);
        }
        for entry in &self.0.take_entries() {
            match entry {
                Ok(Entry { line, board, attempt: None }) => add_board(*line, board.as_ascii()),
                Ok(Entry { line, board, attempt: Some(attempt) }) => {
                    add_board(*line, [*board.as_ascii(), *attempt.as_ascii()].as_flattened())
                }
                Err(error) => _ = succeeds(Err(*error)),
            }
        }
        true
    }
}

/// Writes the board in the style at this place in the list below.
#[wasm_bindgen]
pub fn format(style: usize) {
    let style = [Style::Line, Style::Rows, Style::Boxed, Style::Tsv].get(style).copied();
    add_text(0, &text::format(&scratch::board(), style.unwrap_or_default()));
}
