//! The exports behind `valid-sudoku/variant-grid`.

use super::{
    exchange::{answer, of_report},
    session::Session,
};
use crate::{
    editor::variant::Variant,
    variant::{Puzzle, json::Json, report::changed_givens, schema, validate},
};
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

/// The puzzle is JSON that `check` has given.
#[wasm_bindgen]
pub fn open(
    root: &ShadowRoot,
    suspended: &[u32],
    puzzle: &str,
    uses_letters: bool,
) -> Result<Session, JsValue> {
    let puzzle = Puzzle::from_json(puzzle).map_err(|error| error.message)?;
    Session::new(root, Variant { puzzle, uses_letters }, suspended)
}

/// Answers with the puzzle in full, or with an attempt's report, or just its digits and the givens that it changes.
#[wasm_bindgen]
pub fn check() -> usize {
    answer(&|request, _| {
        let puzzle = schema::read(request.get("puzzle"))?;
        if !request.has("attempt") {
            return Ok(schema::write(&puzzle));
        }
        let digits = schema::read_cells(request.get("attempt"));
        if request.has("wantsReport") {
            return Ok(of_report(&validate(&puzzle, Some(&digits))?));
        }
        puzzle.check_digits("The attempt", &digits)?;
        let changed = Json::numbers(&changed_givens(&puzzle, &digits));
        Ok(Json::OBJECT.with("digits", Json::numbers(&digits)).with("changedGivens", changed))
    })
}
