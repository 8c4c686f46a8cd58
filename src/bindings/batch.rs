//! The exports behind `valid-sudoku/batch` that read records and copy them. Judging is apart, for threads to share.

use super::{
    exchange::{BUFFER, grid_options, of_error},
    judging::{flat, pack_classic, pack_variants},
    values,
};
use crate::{
    batch::{
        Options, annotate, copy, examine,
        reading::{self, Batch, SLOW, effort},
    },
    variant::{Error, Parsed, json::Json, schema},
};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../batch/errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = errorOf)]
    fn error_of(json: &str) -> JsValue;
}

fn thrown(error: impl Into<Error>) -> JsValue {
    error_of(&of_error(error.into()).written())
}

fn both(copies: [Vec<u8>; 2]) -> Array {
    copies.iter().map(|bytes| Uint8Array::from(&bytes[..])).collect()
}

#[wasm_bindgen]
pub struct Reading {
    inner: reading::Reading,
    copier: copy::Copier,
    annotator: annotate::Annotator,
}

#[wasm_bindgen]
impl Reading {
    /// The JSON of `Settings` in js/batch/parts.ts.
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &str) -> Result<Self, JsValue> {
        let json = Json::parse(settings, false).map_err(thrown)?;
        let text = |name| json.has(name).then(|| json.get(name).as_str().into());
        let list = |name| json.get(name).items().iter().map(|own| own.as_str().into()).collect();
        let options = Options {
            variants: json.get("variants").is_true(),
            grids: grid_options(&json),
            puzzle_field: text("puzzleField"),
            answer_field: text("answerField"),
            fields: list("fields"),
        };
        let mut inner = reading::Reading::new(options);
        inner.wants_answers = !json.get("puzzlesOnly").is_true();
        let annotator = annotate::Annotator::new(list("add"));
        Ok(Self { inner, annotator, copier: Default::default() })
    }

    /// Reads the bytes that were passed. None at all end the text.
    pub fn push(&mut self) {
        BUFFER.with(|input| self.inner.push(input));
    }

    /// The next records that are complete, if there are any, or else the text that is left.
    /// `slowdown` is how many times longer than judging the work on them will take.
    pub fn take(&mut self, slowdown: usize) -> Part {
        Part { batch: self.inner.take(SLOW / slowdown.max(1)) }
    }

    /// As JSON, once there is a record.
    pub fn plan(&self) -> Option<String> {
        let plan = self.inner.records.summary()?;
        let json = Json::OBJECT
            .with("container", plan.container)
            .with("puzzles", &plan.puzzles[..])
            .with("responses", &plan.responses[..])
            .with("solutions", &plan.solutions[..])
            .with("rules", &plan.rules[..])
            .with("passedOver", &plan.passed_over[..]);
        Some(json.written())
    }

    /// Why the text has no record, if it has none.
    pub fn lack(&self) -> JsValue {
        thrown(self.inner.records.lack())
    }

    /// The number and the text of each line passed over, in turn.
    pub fn skipped(&mut self) -> Array {
        let lines = self.inner.records.found().take_skipped();
        lines.iter().flat_map(|line| [values::number(line.line), (&line.text).into()]).collect()
    }

    /// The bytes of the part's sound records, and of its faulty ones, which have a 1.
    pub fn copy(&mut self, part: &Part, faulty: &[u8]) -> Result<Array, JsValue> {
        let is_faulty = |index| faulty.get(index) == Some(&1);
        self.copier.sort(&part.batch, is_faulty).map(both).map_err(thrown)
    }

    /// The part's text with the columns of the setting `add`. Their values are as `Annotator` takes them.
    pub fn annotate(&mut self, part: &Part, values: &str) -> Result<Vec<u8>, JsValue> {
        self.annotator.annotate(&part.batch, values).map_err(thrown)
    }

    /// The lines of the rows that were too damaged to annotate well, since the last call.
    pub fn misfits(&mut self) -> Vec<usize> {
        core::mem::take(&mut self.annotator.misfits)
    }

    #[wasm_bindgen(js_name = finishCopies)]
    pub fn finish_copies(&mut self) -> Array {
        both(self.copier.finish())
    }

    /// The lines above the first record, once that is copied.
    pub fn header(&self) -> Option<Vec<u8>> {
        self.copier.header.clone()
    }

    /// The names of the columns that the copied records are under.
    pub fn columns(&self) -> String {
        self.copier.columns.clone()
    }
}

/// Records in turn.
#[wasm_bindgen]
pub struct Part {
    batch: Batch,
}

#[wasm_bindgen]
impl Part {
    /// Whether any had a solution, even if that was then left out.
    #[wasm_bindgen(getter, js_name = hadAttempts)]
    pub fn had_attempts(&self) -> bool {
        self.batch.had_answers
    }

    pub fn classic(&self) -> Vec<u8> {
        pack_classic(&self.batch.cases)
    }

    pub fn variants(&self) -> String {
        pack_variants(&self.batch.cases)
    }

    /// Whether its search may take seconds.
    #[wasm_bindgen(js_name = isSlow)]
    pub fn is_slow(&self) -> bool {
        self.batch.cases.iter().any(|case| effort(case) == SLOW)
    }

    /// The first and the last line of each record.
    pub fn lines(&self) -> Vec<u32> {
        let spans = self.batch.cases.iter().map(|case| &case.origin.span);
        spans.flat_map(|span| [span.line as u32, span.end_line as u32]).collect()
    }

    /// As JSON, the fields of a `Checked` beyond its place and its verdicts, but for a variant's findings.
    pub fn details(&self, index: usize, is_faulty: bool, rules_only: bool) -> Option<String> {
        let case = self.batch.cases.get(index)?;
        let copied = case.origin.copied.iter();
        let fields = copied.fold(Json::OBJECT, |json, (path, value)| json.with(path, value.json()));
        let mut json = Json::OBJECT.with("fields", Json::if_any(fields));
        if let Some(variant) = case.variant() {
            let Parsed { puzzle, unchecked, .. } = &variant.parsed;
            json.set("size", puzzle.size());
            json.set("board", flat(puzzle.givens()));
            json.set("attempt", variant.attempt.as_deref().ok().map(flat));
            json.set("unchecked", Json::if_any(&unchecked[..]));
            json.set("puzzle", schema::write(puzzle));
        } else if is_faulty {
            let findings = examine(case, rules_only, &mut || false);
            json.set("cells", Json::if_any(Json::numbers(&findings.cells)));
            json.set("message", findings.message(case.unreadable()));
        }
        if is_faulty {
            json.set("text", self.batch.text_of(case));
        }
        if let Some(error) = &case.fault {
            // The line within the record's text, and the column there.
            let line = error.line.map(|line| line.saturating_sub(case.origin.span.line) + 1);
            let before = if line == Some(1) { case.origin.columns_before } else { 0 };
            let column = error.column.map(|column| (column.get() as usize).saturating_sub(before));
            json.set("at", line.map(|line| Json::from_iter([line].into_iter().chain(column))));
            json.set("reason", error.reason.name());
            json.set("field", error.field.as_deref());
        }
        Some(json.written())
    }
}
