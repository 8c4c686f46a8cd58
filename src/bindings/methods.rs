//! The exports behind `valid-sudoku/methods`.

use super::scratch::cell_bytes;
use crate::methods::ALL;
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = methodNames)]
pub fn method_names() -> Array {
    ALL.iter().map(|&(name, _)| JsValue::from(name)).collect()
}

/// Judges the cells by the method at this place in `methodNames`.
#[wasm_bindgen(js_name = runMethod)]
pub fn run_method(place: usize) -> bool {
    ALL.get(place).is_some_and(|(_, method)| method(&cell_bytes()))
}
