//! The exports behind `valid-sudoku/batch` that read records and copy them. Judging is apart, for threads to share.

use super::{
    exchange::{grid_options, of_error},
    judging::{INPUT, flat, pack_classic, pack_variants},
    values,
};
use crate::{
    batch::{Options, annotate, case, copy, examine},
    formats::records::{Attempt, Batch, Fault, Record, Records, Subject},
    text::ReadError,
    variant::{Error, json::Json, schema},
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
    records: Records,
    copier: copy::Copier,
    annotator: annotate::Annotator,
    variants: bool,
    wants_attempts: bool,
}

#[wasm_bindgen]
impl Reading {
    /// The JSON of `Settings` in js/batch/parts.ts.
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &str) -> Result<Self, JsValue> {
        let json = Json::parse(settings, false).map_err(thrown)?;
        let text = |name| json.has(name).then(|| json.get(name).as_str().into());
        let texts = |name| json.get(name).items().iter().map(|own| own.as_str().into()).collect();
        let options = Options {
            variants: json.get("variants").is_true(),
            grids: grid_options(&json),
            puzzle_field: text("puzzleField"),
            answer_field: text("answerField"),
            fields: texts("fields"),
        };
        let (variants, wants_attempts) = (options.variants, !json.get("puzzlesOnly").is_true());
        Ok(Self {
            records: options.reader(),
            copier: Default::default(),
            annotator: annotate::Annotator::new(texts("add")),
            variants,
            wants_attempts,
        })
    }

    /// Reads the bytes that were passed. None at all end the text.
    pub fn push(&mut self) -> Result<(), JsValue> {
        INPUT
            .with(
                |input| {
                    if input.is_empty() { self.records.finish() } else { self.records.push(input) }
                },
            )
            .map_err(thrown)
    }

    /// The next records that are complete, if there are any, or else the text that is left.
    /// `slowdown` is how many times longer than judging the work on them will take.
    pub fn take(&mut self, slowdown: usize) -> Part {
        let mut batch = self.records.take(Record::SLOW / slowdown.max(1));
        let had_attempts = batch
            .records
            .iter()
            .any(|record| matches!(record.attempt, Attempt::Classic(_) | Attempt::Digits(_)));
        for record in &mut batch.records {
            if !self.wants_attempts {
                record.attempt = Attempt::Absent;
            }
            case::admit(record, self.variants);
        }
        Part { batch, had_attempts }
    }

    /// The number and the text of each line passed over, in turn.
    pub fn skipped(&mut self) -> Array {
        let lines = self.records.take_skipped();
        lines.iter().flat_map(|line| [values::number(line.line), (&line.text).into()]).collect()
    }

    #[wasm_bindgen(js_name = gradedFields)]
    pub fn graded_fields(&self) -> Vec<String> {
        self.records.graded_fields().into()
    }

    /// The bytes of the part's sound records, and of its faulty ones, which have a 1.
    pub fn copy(&mut self, part: &Part, faulty: &[u8]) -> Result<Array, JsValue> {
        self.records.why_not_copyable().map_or(Ok(()), |what| Err(thrown(copy::refusal(what))))?;
        self.copier
            .sort(&part.batch, |index| faulty.get(index) == Some(&1))
            .map(both)
            .map_err(thrown)
    }

    /// The part's text with the columns of the setting `add`. Their values are as `Annotator` takes them.
    pub fn annotate(&mut self, part: &Part, values: &str) -> Result<Vec<u8>, JsValue> {
        let refuse = |what| Err(thrown(annotate::refusal(what)));
        self.records.why_not_copyable().map_or(Ok(()), refuse)?;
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
    /// Whether any had a solution, even if that was then left out.
    #[wasm_bindgen(readonly, js_name = hadAttempts)]
    pub had_attempts: bool,
}

#[wasm_bindgen]
impl Part {
    pub fn classic(&self) -> Vec<u8> {
        pack_classic(&self.batch.records)
    }

    pub fn variants(&self) -> String {
        pack_variants(&self.batch.records)
    }

    /// Whether its search may take seconds.
    #[wasm_bindgen(js_name = isSlow)]
    pub fn is_slow(&self) -> bool {
        self.batch.records.iter().any(|record| record.effort() == Record::SLOW)
    }

    /// The first and the last line of each record.
    pub fn lines(&self) -> Vec<u32> {
        self.batch
            .records
            .iter()
            .flat_map(|record| [record.line as u32, record.end_line as u32])
            .collect()
    }

    /// As JSON, the fields of a `Checked` beyond its place and its verdicts, but for a variant's findings.
    pub fn details(&self, index: usize, is_faulty: bool, rules_only: bool) -> Option<String> {
        let record = self.batch.records.get(index)?;
        let mut json =
            Json::OBJECT.with("fields", record.fields.as_deref().cloned().unwrap_or(Json::Null));
        let error = record.fault().map(Fault::error);
        if let Subject::Variant(parsed) = &record.subject {
            let notes = &parsed.unchecked;
            json.set("size", Json::Whole(parsed.puzzle.size()));
            json.set("board", flat(parsed.puzzle.givens()));
            json.set("attempt", record.attempt.digits().map_or(Json::Null, |digits| flat(&digits)));
            json.set(
                "unchecked",
                if notes.is_empty() {
                    Json::Null
                } else {
                    Json::list(notes.len(), &|place| Json::text(&notes[place]))
                },
            );
            json.set("puzzle", schema::write(&parsed.puzzle));
        } else if is_faulty {
            let findings = examine(record, rules_only, &mut || false);
            json.set(
                "cells",
                if findings.cells.is_empty() { Json::Null } else { Json::numbers(&findings.cells) },
            );
            json.set(
                "message",
                findings
                    .message(error.as_ref().map_or("", |error| &error.message))
                    .map_or(Json::Null, Json::Text),
            );
        }
        if is_faulty {
            let (text, before) = self.batch.text_of(record);
            json.set("text", Json::Text(text));
            json.set(
                "at",
                place_of_fault(record, before).map_or(Json::Null, |place| Json::numbers(&place)),
            );
        }
        if let Some(error) = error {
            json.set("reason", Json::text(error.reason.name()));
            json.set("field", error.field.map_or(Json::Null, Json::Text));
        }
        Some(json.written())
    }
}

/// The line within a record's text where reading failed, and the column if it is known.
fn place_of_fault(record: &Record, columns_before: usize) -> Option<Vec<usize>> {
    let (line, column) = match record.fault()? {
        Fault::Classic(ReadError { line, column, .. }) => ((*line)?, *column),
        Fault::Other(error) => (error.line?, None),
    };
    let column = column.map(|column| column.saturating_sub(columns_before));
    Some([line.saturating_sub(record.line) + 1].into_iter().chain(column).collect())
}
