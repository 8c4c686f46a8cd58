//! Requests and answers as JSON in a buffer, which js/variants/exchange.ts writes and reads.

use super::scratch::Scratch;
use crate::variant::{Alphabet, Error, Options, Report, Violation, error::Result, json::Json};
use alloc::{string::String, vec::Vec};
use wasm_bindgen::prelude::*;

/// The request, and then the answer.
pub static BUFFER: Scratch<Vec<u8>> = Scratch::new(Vec::new());

/// Makes room for a request, and says where.
#[wasm_bindgen(js_name = reserveRequest)]
pub fn reserve_request(length: usize) -> usize {
    BUFFER.with(|buffer| {
        buffer.resize(length, 0);
        buffer.as_ptr() as usize
    })
}

#[wasm_bindgen(js_name = answerLength)]
pub fn answer_length() -> usize {
    BUFFER.with(|buffer| buffer.len())
}

/// A request is a line of JSON, and then any bytes. Returns where the answer is: `{ value }` or `{ error }`.
pub fn answer(task: &dyn Fn(&Json, &[u8]) -> Result<Json>) -> usize {
    let request = BUFFER.with(core::mem::take);
    let mut parts = request.splitn(2, |&byte| byte == b'\n');
    let json = Json::parse(&String::from_utf8_lossy(parts.next().unwrap_or_default()), false);
    let answer = match json.and_then(|json| task(&json, parts.next().unwrap_or_default())) {
        Ok(value) => Json::OBJECT.with("value", value),
        Err(error) => Json::OBJECT.with("error", of_error(error)),
    };
    BUFFER.with(|buffer| {
        *buffer = answer.written().into_bytes();
        buffer.as_ptr() as usize
    })
}

/// The names of the alphabets in JavaScript.
pub const ALPHABETS: [(&str, Alphabet); 3] =
    [("from-1", Alphabet::FromOne), ("from-0", Alphabet::FromZero), ("from-A", Alphabet::FromA)];

/// What js/variants/read.ts makes of `ParseOptions`.
pub fn grid_options(request: &Json) -> Options {
    let alphabet = ALPHABETS.iter().find(|(name, _)| *name == request.get("alphabet").as_str());
    Options {
        size: request.get("size").whole(),
        box_shape: request.get("rows").whole().zip(request.get("columns").whole()),
        alphabet: alphabet.map(|(_, own)| *own),
    }
}

pub fn of_error(error: Error) -> Json {
    Json::OBJECT
        .with("code", error.code)
        .with("reason", error.reason.name())
        .with("address", error.address())
        .with("field", error.field)
        .with("message", error.message)
        .with("cell", error.cell)
        .with("line", error.line)
}

pub fn of_report(report: &Report) -> Json {
    let violation = |violation: &Violation| {
        Json::OBJECT
            .with("rule", violation.rule)
            .with("index", violation.index)
            .with("cells", Json::numbers(&violation.cells))
            .with("message", Json::text(&violation.message))
    };
    Json::OBJECT
        .with("valid", report.is_valid())
        .with("complete", report.is_complete)
        .with("solved", report.is_solved())
        .with("filled", report.filled)
        .with("violations", Json::from_iter(report.violations.iter().map(violation)))
        .with("conflictCells", Json::numbers(&report.conflict_cells))
        .with("changedGivens", Json::numbers(&report.changed_givens))
}

pub fn of_lists(lists: &[Vec<u8>]) -> Json {
    Json::list(lists.len(), &|place| Json::numbers(&lists[place]))
}
