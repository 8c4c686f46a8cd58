//! The exports behind `valid-sudoku/variants`, but for reading and writing.

use super::{
    exchange::{answer, of_lists, of_report},
    hint::of_hint,
};
use crate::variant::{self, Analysis, Explanation, Level, PuzzleKind, json::Json, schema};
use alloc::vec::Vec;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn of_analysis(analysis: Analysis) -> Json {
    let status = |name| Json::OBJECT.with("status", Json::text(name));
    match analysis {
        Analysis::Conflict(report) => {
            status("conflict").with("violations", of_report(&report).get("violations").clone())
        }
        Analysis::Unsolvable => status("unsolvable"),
        Analysis::Unique(solution) => status("unique").with("solution", Json::numbers(&solution)),
        Analysis::Multiple(both) => {
            let differing: Vec<_> =
                (0..both[0].len()).filter(|&cell| both[0][cell] != both[1][cell]).collect();
            status("multiple")
                .with("solutions", Json::list(2, &|place| Json::numbers(&both[place])))
                .with("differingCells", Json::numbers(&differing))
        }
        Analysis::Undecided => status("undecided"),
    }
}

fn of_explanation(Explanation { cells, rules, message }: Explanation) -> Json {
    Json::OBJECT
        .with("cells", Json::numbers(&cells))
        .with("rules", Json::numbers(&rules))
        .with("message", message.map_or(Json::Null, Json::Text))
}

/// The deadline is by `performance.now`. The number is the limit of a count, or the place of a rule.
#[wasm_bindgen]
pub fn ask(deadline: f64, number: usize) -> usize {
    answer(&|request, _| {
        let puzzle = &schema::read(request.get("puzzle"))?;
        let attempt = request.has("attempt").then(|| schema::read_cells(request.get("attempt")));
        let (attempt, is_late) = (attempt.as_deref(), &mut || now() >= deadline);
        Ok(match request.get("task").as_str() {
            "validate" => of_report(&variant::validate(puzzle, attempt)?),
            "analyze" => of_analysis(variant::analyze(puzzle, attempt, is_late)?),
            "candidates" => of_lists(&variant::candidates(puzzle, attempt)?),
            "explainUnsolvable" => of_explanation(variant::explain_unsolvable(puzzle, is_late)?),
            "size" => Json::Whole(puzzle.size()),
            "hint" => {
                let notes: Vec<_> =
                    request.get("notes").items().iter().map(schema::read_cells).collect();
                let notes = request.has("notes").then_some(&notes[..]);
                of_hint(variant::hint(puzzle, attempt, notes, is_late)?, puzzle)
            }
            "combinations" => of_lists(&variant::combinations(puzzle, number, attempt)?),
            "countSolutions" => Json::Whole(variant::count_solutions(puzzle, number, is_late)?),
            _ => Json::numbers(&variant::find_mistakes(
                puzzle,
                attempt.unwrap_or_default(),
                is_late,
            )?),
        })
    })
}

/// The kind and the level are places in their lists, and the seed is in two halves.
#[wasm_bindgen]
pub fn generate(size: usize, kind: usize, level: Option<usize>, high: u32, low: u32) -> usize {
    answer(&|_, _| {
        let kind = PuzzleKind::ALL[kind];
        let level = level.map_or(Level::Medium.min(kind.hardest(size)), |place| Level::ALL[place]);
        let made = variant::generate(size, kind, level, u64::from(high) << 32 | u64::from(low))?;
        Ok(Json::OBJECT
            .with("puzzle", schema::write(&made.puzzle))
            .with("solution", Json::numbers(&made.solution))
            .with("level", Json::text(made.level.name())))
    })
}
