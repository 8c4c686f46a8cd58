//! The exports behind `valid-sudoku/solve`.

use super::{report, scratch, values};
use crate::solve::{self, Analysis};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../analysis.js")]
extern "C" {
    // Object literals in JavaScript are several times faster than setting keys from here.
    fn conflict() -> JsValue;
    fn unsolvable() -> JsValue;
    fn unique(solution: &str) -> JsValue;
    fn multiple(first: &str, second: &str, differing_cells: Array) -> JsValue;
}

#[wasm_bindgen]
pub fn analyze() -> JsValue {
    match &solve::analyze(&scratch::board()) {
        Analysis::Conflict(found) => {
            report::send(found);
            conflict()
        }
        Analysis::Unsolvable => unsolvable(),
        Analysis::Unique(solution) => unique(solution.as_str()),
        Analysis::Multiple([a, b]) => {
            multiple(a.as_str(), b.as_str(), values::cells(a.differences(b)))
        }
    }
}

#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(limit: usize) -> usize {
    solve::count_solutions(&scratch::board(), limit)
}

#[wasm_bindgen(js_name = explainUnsolvable)]
pub fn explain_unsolvable() -> Array {
    values::cells(solve::explain_unsolvable(&scratch::board()))
}

#[wasm_bindgen(js_name = findMistakes)]
pub fn find_mistakes() -> Result<Array, JsValue> {
    Ok(values::cells(solve::find_mistakes(&scratch::earlier_board(), &scratch::board())?))
}

#[wasm_bindgen(js_name = redundantGivens)]
pub fn redundant_givens() -> Result<Array, JsValue> {
    Ok(values::cells(solve::redundant_givens(&scratch::board())?))
}

#[wasm_bindgen]
pub fn canonical() -> Result<JsValue, JsValue> {
    Ok(solve::canonical(&scratch::board())?.as_str().into())
}

#[wasm_bindgen]
pub fn candidates() -> Array {
    solve::candidates(&scratch::board()).into_iter().map(values::digits).collect()
}
