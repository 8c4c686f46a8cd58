//! Results as plain JavaScript data.

use crate::{CellSet, Report, solve::PuzzleError};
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
}

pub fn number(value: usize) -> JsValue {
    JsValue::from_f64(value as f64)
}

#[inline(never)]
pub fn cells(cells: CellSet) -> Array {
    let array = Array::new();
    for cell in cells.iter() {
        array.push(&number(cell.index()));
    }
    array
}

pub fn conflicts(report: &Report) -> Array {
    let array = Array::new();
    report.conflicts().for_each(|conflict| {
        let record = Record::new();
        record.set("unit", &conflict.unit.kind().name().into());
        record.set("index", &number(conflict.unit.index()));
        record.set("digit", &number(conflict.digit.get().into()));
        record.set("cells", &cells(conflict.cells));
        array.push(&record);
    });
    array
}

#[inline(never)]
pub fn report(report: &Report) -> Record {
    let record = Record::new();
    record.set("valid", &report.is_valid().into());
    record.set("complete", &report.is_complete().into());
    record.set("solved", &report.is_solved().into());
    record.set("filled", &number(report.filled()));
    record.set("conflicts", &conflicts(report));
    record.set("conflictCells", &cells(report.conflict_cells()));
    record
}
