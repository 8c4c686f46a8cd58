//! The exports behind `valid-sudoku/text`.

use super::scratch::{self, Scratch};
use crate::text::{self, Style};
use js_sys::Array;
use wasm_bindgen::prelude::*;

const CHUNK_BYTES: usize = 1 << 16;

static CHUNK: Scratch<[u8; CHUNK_BYTES]> = Scratch::new([0; CHUNK_BYTES]);

#[wasm_bindgen(raw_module = "../entries.js")]
extern "C" {
    // Object literals in JavaScript are several times faster than setting keys from here.
    #[wasm_bindgen(js_name = addBoard)]
    fn add_board(entries: &Array, line: usize, layers: &str);
    #[wasm_bindgen(js_name = addError)]
    fn add_error(entries: &Array, error: JsValue);
}

#[wasm_bindgen(js_name = textAddress)]
pub fn text_address() -> usize {
    CHUNK.address()
}

#[wasm_bindgen(js_name = textCapacity)]
pub fn text_capacity() -> usize {
    CHUNK_BYTES
}

/// Refuses an oversized input before any of it is copied.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(size: f64, for_one_board: bool) -> Result<(), JsValue> {
    let limit = if for_one_board { text::PARSE_LIMIT } else { text::PARSE_ALL_LIMIT };
    Ok(text::check_size(size as usize, limit)?)
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Reader(text::Reader);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the first `length` bytes of the chunk.
    pub fn push(&mut self, length: usize) -> Result<(), JsValue> {
        Ok(CHUNK.with(|chunk| self.0.push(&chunk[..length.min(CHUNK_BYTES)]))?)
    }

    pub fn finish(&mut self) -> Result<(), JsValue> {
        Ok(self.0.finish()?)
    }

    #[wasm_bindgen(js_name = moveEntriesTo)]
    pub fn move_entries_to(&mut self, entries: &Array) {
        for entry in self.0.take_entries() {
            match &entry {
                Ok(text::Entry { line, board, attempt }) => {
                    let layers = [*board.as_ascii(), *attempt.unwrap_or(*board).as_ascii()];
                    let layers = &layers.as_flattened()[..if attempt.is_some() { 162 } else { 81 }];
                    add_board(entries, *line, str::from_utf8(layers).unwrap_or_default());
                }
                Err(error) => add_error(entries, (*error).into()),
            }
        }
    }

    #[wasm_bindgen(js_name = onlyBoard)]
    pub fn only_board(&mut self) -> Result<JsValue, JsValue> {
        Ok(self.0.only_board()?.as_str().into())
    }
}

/// Writes the board in the style at this place in the list below.
#[wasm_bindgen]
pub fn format(style: usize) -> JsValue {
    let style = [Style::Line, Style::Rows, Style::Boxed, Style::Tsv].get(style).copied();
    text::format(&scratch::board(), style.unwrap_or_default()).into()
}
