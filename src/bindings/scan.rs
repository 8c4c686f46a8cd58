//! The exports behind `valid-sudoku/scan`.

use super::values::{self, Record};
use crate::scan::{Intake, ScanError, scan_pushed};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../scan/results.js")]
extern "C" {
    #[wasm_bindgen(js_name = scanError)]
    fn scan_error(code: &str, message: &str) -> JsValue;
}

impl From<ScanError> for JsValue {
    fn from(error: ScanError) -> Self {
        scan_error(error.code(), error.words().1)
    }
}

/// A picture that is passed a band of rows at a time, so that it is never held whole.
#[wasm_bindgen]
pub struct Picture(Intake);

#[wasm_bindgen]
impl Picture {
    /// The numbers are floats, so that none wraps around.
    #[wasm_bindgen(constructor)]
    pub fn new(width: f64, height: f64, length: f64) -> Result<Self, JsValue> {
        Ok(Self(Intake::new(width as usize, height as usize, length as usize)?))
    }

    pub fn push(&mut self, rgba: &[u8]) {
        self.0.push(rgba);
    }

    /// Frees the picture. The corners are eight numbers, or none.
    pub fn scan(self, corners: &[f32]) -> Result<Record, JsValue> {
        let scan = scan_pushed(self.0, corners.as_chunks().0.try_into().ok())?;
        let rounded = |length: f32| JsValue::from_f64((f64::from(length) * 10.0).round() / 10.0);
        let points = scan.corners.map(|point| Array::from_iter(point.map(rounded)));
        Ok(Record::new()
            .with("board", scan.board.as_str())
            .with("givens", scan.givens.as_str())
            .with("entered", values::cells(scan.entered))
            .with("noted", values::cells(scan.noted))
            .with(
                "unchecked",
                Array::from_iter(scan.unchecked().map(|kind| JsValue::from(kind.name()))),
            )
            .with("uncertain", values::cells(scan.uncertain))
            .with("corners", Array::from_iter(points)))
    }
}
