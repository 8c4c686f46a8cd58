//! The exports behind `valid-sudoku/logic`.

use super::{scratch, values};
use crate::logic::{self, Candidate, Hint, Level, Rating, Step, Symmetry};
use alloc::vec::Vec;
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../logic/results.js")]
extern "C" {
    fn rating(score: f64, level: u8, techniques: &str) -> JsValue;
    fn generated(puzzle: &str, solution: &str, rating: JsValue) -> JsValue;
    fn step(
        technique: &str,
        cells: Array,
        digits: &[u8],
        units: &[u8],
        removes: &[u8],
        places: &[u8],
        cases: &[u8],
    ) -> JsValue;
    fn mistake(cells: Array) -> JsValue;
    fn place(steps: Array) -> JsValue;
}

fn send_rating(found: &Rating) -> JsValue {
    rating(found.score(), found.level() as u8, &found.techniques().join(" "))
}

fn pairs(candidates: impl IntoIterator<Item = Candidate>) -> Vec<u8> {
    candidates.into_iter().flat_map(|(cell, digit)| [cell.index() as u8, digit.get()]).collect()
}

fn send_step(found: &Step) -> JsValue {
    let digits: Vec<_> = found.digits().map(|digit| digit.get()).collect();
    let units: Vec<_> =
        found.units().flat_map(|unit| [unit.kind() as u8, unit.index() as u8]).collect();
    // A pair of zeros starts each case.
    let cases: Vec<_> =
        found.cases().flat_map(|case| [0, 0].into_iter().chain(pairs(case))).collect();
    step(
        found.technique(),
        values::cells(found.cells()),
        &digits,
        &units,
        &pairs(found.removes()),
        &pairs(found.places()),
        &cases,
    )
}

#[wasm_bindgen]
pub fn rate() -> Result<JsValue, JsValue> {
    Ok(send_rating(&logic::rate(&scratch::board())?))
}

#[wasm_bindgen]
pub fn hint() -> Result<JsValue, JsValue> {
    Ok(match logic::hint(&scratch::earlier_board(), &scratch::board())? {
        Hint::Solved => JsValue::UNDEFINED,
        Hint::Mistake(cells) => mistake(values::cells(cells)),
        Hint::Place(_, steps) => place(steps.iter().map(send_step).collect()),
    })
}

#[wasm_bindgen]
pub fn generate(level: usize, symmetry: usize, high: u32, low: u32) -> JsValue {
    let symmetry = [Symmetry::None, Symmetry::Rotate, Symmetry::Mirror][symmetry];
    let made = logic::generate(Level::ALL[level], symmetry, u64::from(high) << 32 | u64::from(low));
    generated(made.puzzle.as_str(), made.solution.as_str(), send_rating(&made.rating))
}
