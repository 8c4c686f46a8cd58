//! The exports behind `valid-sudoku/batch`. Reading and judging are apart, so that threads can share them.

use super::{scratch::Scratch, values};
use crate::{
    Board,
    batch::{
        AttemptVerdict::*,
        records::{Batch, Records},
        verdict::{self, AttemptVerdict, Layers},
    },
    text::ReadError,
};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// A record is packed as whether it has a puzzle, its attempt's verdict if known, and two boards.
const PACKED: usize = 2 + 2 * 81;
/// In the order of `ATTEMPT_VERDICTS` in js/batch/verdicts.ts, after "none".
const ATTEMPT_VERDICTS: [AttemptVerdict; 6] =
    [Correct, Incomplete, Wrong, ChangedGivens, Missing, Unreadable];

/// Spares the batches an allocation and a copy each.
static INPUT: Scratch<Vec<u8>> = Scratch::new(Vec::new());

#[wasm_bindgen(raw_module = "../error.js")]
extern "C" {
    type SudokuError;

    #[wasm_bindgen(constructor)]
    fn new(code: &str, message: &str, place: &values::Record) -> SudokuError;
}

fn thrown(error: ReadError) -> JsValue {
    let place = values::Record::new();
    error.line.iter().for_each(|&line| place.set("line", &values::number(line)));
    SudokuError::new(error.problem.code(), &error.message(), &place).into()
}

fn code_of(verdict: Option<AttemptVerdict>) -> u8 {
    verdict.map_or(0, |verdict| verdict as u8 + 1)
}

/// Makes room for the next call's bytes, and returns where.
#[wasm_bindgen]
pub fn reserve(length: usize) -> usize {
    INPUT.with(|input| {
        input.resize(length, 0);
        input.as_ptr() as usize
    })
}

/// Two codes for each of the packed records that were passed: its puzzle's verdict and its attempt's.
#[wasm_bindgen]
pub fn judge(rules_only: bool) -> Vec<u8> {
    let judge_one = |packed: &[u8; PACKED]| {
        let known = usize::from(packed[1])
            .checked_sub(1)
            .and_then(|code| ATTEMPT_VERDICTS.get(code))
            .copied();
        let layers = Layers {
            puzzle: (packed[0] != 0).then(|| Board::from_marks(&packed[2..])),
            attempt: if known == Some(Correct) {
                Ok(Board::from_marks(&packed[83..]))
            } else {
                Err(known)
            },
        };
        let (puzzle, attempt) = verdict::judge(&layers, rules_only);
        [puzzle as u8, code_of(attempt)]
    };
    INPUT.with(|input| input.as_chunks().0.iter().flat_map(judge_one).collect())
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Reading(Records);

#[wasm_bindgen]
impl Reading {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the bytes that were passed. None at all end the text.
    pub fn push(&mut self) -> Result<Part, JsValue> {
        INPUT
            .with(
                |input| if input.is_empty() { self.0.finish() } else { self.0.reader.push(input) },
            )
            .map_err(thrown)?;
        let batch = self.0.take();
        let mut packed = Vec::with_capacity(batch.records.len() * PACKED);
        for record in &batch.records {
            let Layers { puzzle, attempt } = &record.layers;
            // `Correct` stands for an attempt that is there to be judged.
            packed
                .extend([puzzle.is_some().into(), code_of(attempt.err().unwrap_or(Some(Correct)))]);
            packed.extend_from_slice(puzzle.as_ref().unwrap_or(&Board::EMPTY).as_ascii());
            packed.extend_from_slice(attempt.as_ref().unwrap_or(&Board::EMPTY).as_ascii());
        }
        Ok(Part { batch, packed })
    }

    /// The number and the text of each line passed over, in turn.
    pub fn skipped(&mut self) -> Array {
        let lines = self.0.reader.take_skipped();
        lines.iter().flat_map(|line| [values::number(line.line), (&line.text).into()]).collect()
    }
}

/// The records that one chunk completed.
#[wasm_bindgen]
pub struct Part {
    batch: Batch,
    packed: Vec<u8>,
}

#[wasm_bindgen]
impl Part {
    pub fn packed(&mut self) -> Vec<u8> {
        core::mem::take(&mut self.packed)
    }

    /// For each record: its first and last line, and the start and end of its bytes.
    pub fn places(&self) -> Vec<u32> {
        let records = self.batch.records.iter();
        records
            .flat_map(|record| {
                [record.line, record.end_line, record.bytes.start, record.bytes.end]
                    .map(|number| number as u32)
            })
            .collect()
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.batch.tape.bytes.clone()
    }

    /// The message, the text and the cells of a fault, and the place in the text where reading failed.
    pub fn fault(&self, index: usize, rules_only: bool) -> Option<values::Record> {
        let record = self.batch.records.get(index)?;
        let (message, cells) = verdict::explain(&record.layers, rules_only, record.error)?;
        let ((text, before), fault) = (self.batch.text_of(record), values::Record::new());
        if !cells.is_empty() {
            fault.set("cells", &values::cells(cells));
        }
        fault.set("message", &message.into());
        fault.set("text", &text.into());
        if let Some(ReadError { line: Some(line), column, .. }) = record.error {
            let place = [
                line.saturating_sub(record.line) + 1,
                column.map_or(0, |column| column.saturating_sub(before)),
            ];
            fault.set(
                "at",
                &place
                    .into_iter()
                    .take(1 + usize::from(column.is_some()))
                    .map(values::number)
                    .collect::<Array>(),
            );
        }
        Some(fault)
    }
}
