//! The exports of the package that `wasm-pack build` makes: the validator alone, for flat strings.
//!
//! Unlike `bindings/`, they need no JavaScript of ours and bring no allocator, so they can be part
//! of a dependent's module too.

use crate::{Board, CellSet, Conflict, Report};
use alloc::string::String;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("js/types.ts");

// Declared here, since js-sys would link in its closures.
#[wasm_bindgen]
extern "C" {
    type TypeError;
    #[wasm_bindgen(constructor)]
    fn new(message: &str) -> TypeError;

    type Object;
    #[wasm_bindgen(constructor)]
    fn new() -> Object;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Object, key: &str, value: &JsValue);

    type Array;
    #[wasm_bindgen(constructor)]
    fn new() -> Array;
    #[wasm_bindgen(method)]
    fn push(this: &Array, item: &JsValue);
}

/// Whether no digit repeats in a row, column or box. Only filled cells count, so valid does not
/// mean solvable. A board of the wrong size or with a wrong character is not valid.
#[wasm_bindgen(js_name = isValid)]
pub fn is_valid(
    #[wasm_bindgen(unchecked_param_type = "string")] board: &JsValue,
) -> Result<bool, JsValue> {
    Ok(crate::is_valid(text_of(board)?))
}

/// Reports every conflict on a board of 81 characters. Throws an `Error` for any other string.
#[wasm_bindgen(unchecked_return_type = "Report")]
pub fn validate(
    #[wasm_bindgen(unchecked_param_type = "string")] board: &JsValue,
) -> Result<JsValue, JsValue> {
    let board: Board = text_of(board)?.parse().map_err(JsError::from)?;
    Ok(report_object(&crate::validate(&board)).into())
}

/// The glue for a `&str` parameter checks no types, and traps on a number.
fn text_of(board: &JsValue) -> Result<String, TypeError> {
    board.as_string().ok_or_else(|| TypeError::new("expected a board as a string"))
}

fn report_object(report: &Report) -> Object {
    let conflicts = Array::new();
    report.conflicts().for_each(|conflict| conflicts.push(&conflict_object(conflict)));
    let object = Object::new();
    object.set("valid", &report.is_valid().into());
    object.set("complete", &report.is_complete().into());
    object.set("solved", &report.is_solved().into());
    object.set("filled", &report.filled().into());
    object.set("conflicts", &conflicts);
    object.set("conflictCells", &cell_array(report.conflict_cells()));
    object
}

fn conflict_object(Conflict { unit, digit, cells }: Conflict) -> Object {
    let object = Object::new();
    object.set("unit", &unit.kind().name().into());
    object.set("index", &unit.index().into());
    object.set("digit", &digit.get().into());
    object.set("cells", &cell_array(cells));
    object
}

fn cell_array(cells: CellSet) -> Array {
    let array = Array::new();
    cells.iter().for_each(|cell| array.push(&cell.index().into()));
    array
}
