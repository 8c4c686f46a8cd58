//! Reading and writing puzzles.

use super::exchange::{ALPHABETS, answer, grid_options};
use crate::variant::{self, json::Json, schema};
use wasm_bindgen::prelude::*;

/// Writes the request's puzzle in a style, by its place in js/variants.ts.
#[wasm_bindgen]
pub fn write(style: usize) -> usize {
    answer(&|request, _| {
        use variant::Style;
        let style = [Style::Json, Style::Fpuzzles, Style::Line, Style::Rows][style % 4];
        variant::format_puzzle(&schema::read(request.get("puzzle"))?, style).map(Json::Text)
    })
}

#[wasm_bindgen(js_name = readPuzzle)]
pub fn read_puzzle() -> usize {
    answer(&|request, text| {
        let parsed = variant::parse_puzzle(text, grid_options(request))?;
        let alphabet = ALPHABETS.iter().find(|(_, own)| Some(*own) == parsed.alphabet);
        let reading = |place: usize| {
            let variant::Reading { sentence, rules } = &parsed.readings[place];
            Json::OBJECT.with("sentence", Json::text(sentence)).with("rules", Json::numbers(rules))
        };
        Ok(Json::OBJECT
            .with("puzzle", schema::write(&parsed.puzzle))
            .with("attempt", parsed.attempt.map_or(Json::Null, |attempt| Json::numbers(&attempt)))
            .with("solution", parsed.solution.map_or(Json::Null, |digits| Json::numbers(&digits)))
            .with(
                "unchecked",
                Json::list(parsed.unchecked.len(), &|place| Json::text(&parsed.unchecked[place])),
            )
            .with("readings", Json::list(parsed.readings.len(), &reading))
            .with("alphabet", alphabet.map_or(Json::Null, |(name, _)| Json::text(name))))
    })
}
