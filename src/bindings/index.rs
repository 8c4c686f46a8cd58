//! The exports behind `valid-sudoku`.

use super::{
    report,
    scratch::{self, Scratch},
};
use crate::{Cell, LineValidator, Verdict, validate::simd::verdict_utf16};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = cellsAreValid)]
pub fn cells_are_valid() -> bool {
    scratch::CELLS.with(|cells| verdict_utf16(cells).is_valid())
}

/// Comes before `report`, which then is about the attempt.
#[wasm_bindgen(js_name = compareGivens)]
pub fn compare_givens() {
    let attempt = crate::check_attempt(&scratch::earlier_board(), &scratch::board());
    attempt.changed_givens.iter().map(Cell::index).for_each(report::add_changed_given);
}

/// Whole groups of the usual 82-byte line, and small enough to stay in the processor's cache.
const CHUNK_BYTES: usize = 82 * 16 * 96;

static CHUNK: Scratch<[u8; CHUNK_BYTES]> = Scratch::new([0; CHUNK_BYTES]);
/// A line takes at least one byte, so the verdicts of a chunk always fit.
static VERDICTS: Scratch<[Verdict; CHUNK_BYTES]> = Scratch::new([Verdict::Valid; CHUNK_BYTES]);
static LINES: Scratch<LineValidator> = Scratch::new(LineValidator::new());

#[wasm_bindgen(js_name = chunkAddress)]
pub fn chunk_address() -> usize {
    CHUNK.address()
}

#[wasm_bindgen(js_name = chunkCapacity)]
pub fn chunk_capacity() -> usize {
    CHUNK_BYTES
}

#[wasm_bindgen(js_name = verdictsAddress)]
pub fn verdicts_address() -> usize {
    VERDICTS.address()
}

#[wasm_bindgen(js_name = startLines)]
pub fn start_lines() {
    LINES.with(|lines| *lines = LineValidator::new());
}

/// Reads the first `length` bytes of the chunk. Returns how many verdicts that gave.
#[wasm_bindgen(js_name = pushLines)]
pub fn push_lines(length: usize) -> usize {
    let mut count = 0;
    let emit = |verdicts: &[Verdict]| count = store(count, verdicts);
    CHUNK.with(|chunk| LINES.with(|lines| lines.push(&chunk[..length.min(CHUNK_BYTES)], emit)));
    count
}

/// Ends the text. Returns how many verdicts that gave.
#[wasm_bindgen(js_name = finishLines)]
pub fn finish_lines() -> usize {
    LINES.with(core::mem::take).finish().map_or(0, |verdict| store(0, &[verdict]))
}

#[inline(always)]
fn store(start: usize, verdicts: &[Verdict]) -> usize {
    let end = start + verdicts.len();
    VERDICTS.with(|all| all.get_mut(start..end).map(|room| room.copy_from_slice(verdicts)));
    end
}
