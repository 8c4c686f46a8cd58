//! Reading and writing puzzles.

use super::exchange::{ALPHABETS, answer, grid_options};
use crate::variant::{self, Kind, json::Json, kind::Usual, schema, wording};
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

#[wasm_bindgen(js_name = ruleTypes)]
pub fn rule_types() -> usize {
    let of_kind = |&kind: &Kind| {
        let spec = kind.spec();
        Json::OBJECT
            .with("type", spec.name)
            .with("name", wording::english().get(&wording::key("name", kind)))
            .with("form", spec.form.name())
            .with("field", Json::if_any([spec.value, spec.second_list.name()].concat()))
            .with(
                "isRequired",
                spec.usual == Usual::Required || !spec.second_list.name().is_empty(),
            )
    };
    answer(&|_, _| Ok(Kind::ALL.iter().map(of_kind).collect()))
}

#[wasm_bindgen(js_name = readPuzzle)]
pub fn read_puzzle() -> usize {
    answer(&|request, text| {
        let parsed = variant::parse_puzzle(text, grid_options(request))?;
        let alphabet = ALPHABETS.iter().find(|(_, own)| Some(*own) == parsed.alphabet);
        let reading = |variant::Reading { sentence, rules }| {
            Json::OBJECT.with("sentence", sentence).with("rules", Json::numbers(&rules))
        };
        Ok(Json::OBJECT
            .with("puzzle", schema::write(&parsed.puzzle))
            .with("hasFog", parsed.has_fog().then_some(true))
            .with("isUnconfirmed", parsed.is_unconfirmed().then_some(true))
            .with("attempt", parsed.attempt.map(|attempt| Json::numbers(&attempt)))
            .with("solution", parsed.solution.map(|digits| Json::numbers(&digits)))
            .with("unchecked", &parsed.unchecked[..])
            .with("readings", Json::from_iter(parsed.readings.into_iter().map(reading)))
            .with("alphabet", alphabet.map(|(name, _)| *name)))
    })
}
