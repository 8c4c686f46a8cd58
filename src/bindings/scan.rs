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
        let (scan, record) =
            (scan_pushed(self.0, corners.as_chunks().0.try_into().ok())?, Record::new());
        let point = |point: &[f32; 2]| {
            point
                .iter()
                .map(|&own| JsValue::from_f64((f64::from(own) * 10.0).round() / 10.0))
                .collect::<Array>()
        };
        record.set("board", &scan.board.as_str().into());
        record.set("givens", &scan.givens.as_str().into());
        record.set("entered", &values::cells(scan.entered));
        record.set("noted", &values::cells(scan.noted));
        record.set(
            "unchecked",
            &scan.unchecked().map(|own| JsValue::from(own.name())).collect::<Array>(),
        );
        record.set("uncertain", &values::cells(scan.uncertain));
        record.set("corners", &scan.corners.iter().map(point).collect::<Array>());
        Ok(record)
    }
}
