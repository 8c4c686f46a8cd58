//! A report as whole numbers, from which js/report.ts makes the object. That takes the fewest bytes.

use crate::{Cell, Report};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../report.js")]
extern "C" {
    #[wasm_bindgen(js_name = addConflict)]
    fn add_conflict(kind: usize, index: usize, digit: u8);
    #[wasm_bindgen(js_name = addCell)]
    fn add_cell(cell: usize);
    #[wasm_bindgen(js_name = addChangedGiven)]
    pub fn add_changed_given(cell: usize);
}

/// Hands the conflicts over. Returns how many cells are filled.
pub fn send(report: &Report) -> usize {
    report.conflicts().for_each(|conflict| {
        add_conflict(conflict.unit.kind() as usize, conflict.unit.index(), conflict.digit.get());
        conflict.cells.iter().map(Cell::index).for_each(add_cell);
    });
    report.filled()
}

#[cfg(any(feature = "js-index", feature = "js-grid"))]
#[wasm_bindgen]
pub fn report() -> usize {
    send(&crate::validate(&super::scratch::board()))
}
