//! The exports behind `valid-sudoku/variant-grid`.

use super::{
    exchange::{answer, of_lists, of_report},
    session::Session,
};
use crate::{
    editor::{sums, variant::Variant},
    variant::{Puzzle, json::Json, report::changed_givens, schema, validate},
};
use alloc::vec::Vec;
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

/// One cell's sum would give its digit away.
fn of_sums(puzzle: &Puzzle, digits: &[u8], cells: &[usize]) -> Json {
    let combinations = sums::combinations(puzzle, digits, cells);
    let sum = if cells.len() > 1 { sums::fixed_sum(puzzle, digits, cells) } else { None };
    Json::OBJECT.with("combinations", combinations.as_deref().map(of_lists)).with("sum", sum)
}

/// Answers with the puzzle in full. With an attempt, it answers with its report, with the sums of a
/// selection, or just with its digits and the givens that it changes.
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
        if request.has("selection") {
            let cells: Vec<_> =
                request.get("selection").items().iter().filter_map(Json::whole).collect();
            return Ok(of_sums(&puzzle, &digits, &cells));
        }
        let changed = Json::numbers(&changed_givens(&puzzle, &digits));
        Ok(Json::OBJECT.with("digits", Json::numbers(&digits)).with("changedGivens", changed))
    })
}
