//! A variant's hint as JSON, for js/variants/hint.ts to put into words.

use super::exchange::of_lists;
use crate::variant::{Hint, Puzzle, Step, json::Json, kind::Form, wording::key};

fn of_candidate((cell, digit): (usize, u8)) -> Json {
    Json::OBJECT.with("cell", cell).with("digit", usize::from(digit))
}

fn of_candidates(candidates: &[(usize, u8)]) -> Json {
    Json::list(candidates.len(), &|place| of_candidate(candidates[place]))
}

fn of_steps(steps: &[Step], puzzle: &Puzzle) -> Json {
    Json::list(steps.len(), &|place| of_step(&steps[place], puzzle))
}

fn of_step(step: &Step, puzzle: &Puzzle) -> Json {
    let unit = |place: usize| {
        let (kind, index) = step.units[place];
        Json::OBJECT.with("unit", kind.name()).with("index", index)
    };
    let clue = |place: usize| {
        let rule = &puzzle.rules()[step.rules[place]];
        Json::OBJECT
            .with("key", key("", rule.kind))
            .with("value", rule.value_or_default(puzzle.size()))
            .with("isLine", rule.kind.form() == Form::Line && rule.extra.is_empty())
    };
    let is_trial = step.technique == crate::logic::Technique::Contradiction;
    Json::OBJECT
        .with("technique", step.technique.name())
        .with("cells", Json::numbers(&step.cells))
        .with("digits", Json::numbers(&step.digits))
        .with("units", Json::list(step.units.len(), &unit))
        .with("rules", Json::numbers(&step.rules))
        .with("candidates", of_candidates(&step.candidates))
        .with("links", of_lists(&[]))
        .with("removes", of_candidates(&step.removes))
        .with("places", step.places.map(of_candidate))
        .with("cases", Json::list(is_trial.into(), &|_| of_candidates(&step.candidates)))
        .with("clues", Json::list(step.rules.len(), &clue))
        .with("left", of_lists(&step.left))
        .with("combinations", of_lists(&step.combinations))
        .with("taken", step.taken)
        .with("chain", of_steps(&step.chain, puzzle))
}

pub fn of_hint(hint: Hint, puzzle: &Puzzle) -> Json {
    let (kind, fields) = match hint {
        Hint::Solved => ("solved", Json::OBJECT),
        Hint::Mistake(cells) => ("mistake", Json::OBJECT.with("cells", Json::numbers(&cells))),
        Hint::Place(places, steps) => {
            ("place", of_candidate(places).with("steps", of_steps(&steps, puzzle)))
        }
    };
    fields
        .with("kind", kind)
        .with("size", puzzle.size())
        .with("hasBoxes", puzzle.box_height().is_some())
}
