//! The export behind `valid-sudoku/svg`.

use super::exchange::answer;
use crate::variant::{self, SvgOptions, drawings::Colour, json::Json, schema};
use alloc::vec::Vec;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = toSvg)]
pub fn to_svg() -> usize {
    answer(&|request, _| {
        let attempt = request.has("attempt").then(|| schema::read_cells(request.get("attempt")));
        let notes: Vec<_> = request.get("notes").items().iter().map(schema::read_cells).collect();
        let text = |name| request.has(name).then(|| request.get(name).as_str());
        let colour = |name| text(name).and_then(Colour::from_hex);
        let options = SvgOptions {
            attempt: attempt.as_deref(),
            notes: request.has("notes").then_some(&notes),
            title: text("title"),
            font: text("font"),
            color: colour("color"),
            entry_color: colour("entryColor"),
            background: colour("background"),
        };
        variant::to_svg(&schema::read(request.get("puzzle"))?, options).map(Json::Text)
    })
}
