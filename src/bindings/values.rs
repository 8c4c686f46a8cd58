//! Results as plain JavaScript data.

use crate::{CellSet, DigitSet, solve::PuzzleError};
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// An object under construction. Unlike `Reflect::set`, its setter needs no exception glue.
    #[wasm_bindgen(extends = Object)]
    pub type Record;

    #[wasm_bindgen(method, indexing_setter)]
    pub fn set(this: &Record, key: &str, value: &JsValue);
}

#[wasm_bindgen(raw_module = "../puzzle-errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = puzzleError)]
    fn puzzle_error(code: &str, cell: usize) -> JsValue;
}

impl From<PuzzleError> for JsValue {
    fn from(error: PuzzleError) -> Self {
        let cell = if let PuzzleError::ChangedGiven(cell) = error { cell.index() } else { 0 };
        puzzle_error(error.code(), cell)
    }
}

impl Record {
    pub fn new() -> Self {
        Object::new().unchecked_into()
    }

    pub fn with(self, key: &str, value: impl Into<JsValue>) -> Self {
        self.set(key, &value.into());
        self
    }
}

pub fn number(value: usize) -> JsValue {
    JsValue::from_f64(value as f64)
}

#[inline(never)]
pub fn cells(cells: CellSet) -> Array {
    cells.iter().map(|cell| number(cell.index())).collect()
}

pub fn digits(digits: DigitSet) -> Array {
    digits.iter().map(|digit| number(digit.get().into())).collect()
}
