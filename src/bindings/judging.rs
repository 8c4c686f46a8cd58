//! Judging records that were packed, so that any thread can do it. js/batch/judging.ts is the other end.

use super::exchange::BUFFER;
use crate::{
    Board,
    batch::{
        AttemptVerdict::{self, *},
        case::{Attempt, Case, Classic, Variant},
        classic, fingerprint, variant,
        verdict::Findings,
    },
    solve::canonical,
    variant::{Parsed, json::Json, schema},
    words::symbol,
};
use js_sys::{Array, Uint16Array};
use wasm_bindgen::prelude::*;

/// A record is packed as whether it is a classic board, its attempt's code, and two boards.
const PACKED: usize = 2 + 2 * 81;
/// In the order of `ATTEMPT_VERDICTS` in js/batch/verdicts.ts, after "none".
const ATTEMPT_VERDICTS: [AttemptVerdict; 6] =
    [Correct, Incomplete, Wrong, ChangedGivens, Missing, Unreadable];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn date_now() -> f64;
}

fn code_of(verdict: Option<AttemptVerdict>) -> u8 {
    verdict.map_or(0, |verdict| verdict as u8 + 1)
}

/// `Correct` stands for an attempt that is there to be judged.
fn attempt_code<Digits>(attempt: &Attempt<Digits>) -> u8 {
    code_of(attempt.as_ref().err().copied().unwrap_or(Some(Correct)))
}

fn attempt_of<Digits>(code: usize, digits: impl FnOnce() -> Digits) -> Attempt<Digits> {
    let known = code.checked_sub(1).and_then(|code| ATTEMPT_VERDICTS.get(code)).copied();
    if known == Some(Correct) { Ok(digits()) } else { Err(known) }
}

/// As `CODES` in js/batch/verdicts.ts lists them.
fn codes(findings: &Findings, is_complete: bool) -> [u16; 7] {
    let score = findings.score.map(|score| [score.right, score.wrong, score.empty]);
    let [right, wrong, empty] =
        score.map_or([u16::MAX; 3], |counts| counts.map(|count| count as u16));
    let (puzzle, attempt) = (findings.puzzle as u16, code_of(findings.attempt).into());
    let is_alone = is_complete && findings.attempt.is_none();
    [puzzle, attempt, findings.standing() as u16, is_alone.into(), right, wrong, empty]
}

pub fn flat(digits: &[u8]) -> Json {
    Json::Text(digits.iter().map(|&digit| symbol(digit)).collect())
}

pub fn pack_classic(cases: &[Case]) -> Vec<u8> {
    let mut packed = Vec::with_capacity(cases.len() * PACKED);
    for case in cases {
        let Some(Classic { puzzle, attempt }) = case.classic() else {
            packed.extend([0; PACKED]);
            continue;
        };
        packed.extend([1, attempt_code(attempt)]);
        packed.extend_from_slice(puzzle.as_ascii());
        packed.extend_from_slice(attempt.unwrap_or_default().as_ascii());
    }
    packed
}

/// A line of JSON for each variant, with its place among the records.
pub fn pack_variants(cases: &[Case]) -> String {
    let pack = |(index, case): (usize, &Case)| {
        let Variant { parsed, attempt, is_guessed, reference } = case.variant()?;
        let json = Json::OBJECT
            .with("index", index)
            .with("puzzle", schema::write(&parsed.puzzle))
            .with("code", usize::from(attempt_code(attempt)))
            .with("attempt", attempt.as_deref().ok().map(flat))
            .with("reference", reference.as_deref().map(flat))
            .with("isGuessed", *is_guessed)
            .with("unreadable", case.unreadable())
            .with("unchecked", &parsed.unchecked[..]);
        Some(json.written() + "\n")
    };
    cases.iter().enumerate().filter_map(pack).collect()
}

/// Each packed record that was passed, if it is a classic one.
fn for_each_passed(mut visit: impl FnMut(Option<Classic>)) {
    let unpack = |packed: &[u8; PACKED]| Classic {
        puzzle: Board::from_marks(&packed[2..]),
        attempt: attempt_of(packed[1].into(), || Board::from_marks(&packed[83..])),
    };
    BUFFER.with(|input| {
        for packed in input.as_chunks().0 {
            visit((packed[0] != 0).then(|| unpack(packed)));
        }
    });
}

fn add_line(lines: &mut String, board: Option<Board>) {
    lines.extend([board.as_ref().map_or("", Board::as_str), "\n"]);
}

/// The codes of each passed record. If they are wanted, a line for each follows, with its one
/// solution or nothing.
#[wasm_bindgen]
pub fn judge(rules_only: bool, wants_solutions: bool) -> Array {
    let (mut all_codes, mut solutions) = (Vec::new(), String::new());
    for_each_passed(|case| {
        let (findings, solution) = match &case {
            None => (Findings::default(), None),
            Some(case) => classic::judge(case, rules_only, wants_solutions),
        };
        all_codes.extend(codes(&findings, case.is_some_and(|case| case.puzzle.is_complete())));
        if wants_solutions {
            add_line(&mut solutions, solution);
        }
    });
    Array::of2(&Uint16Array::from(&all_codes[..]), &solutions.into())
}

/// A line for each passed record: its canonical form, or nothing.
#[wasm_bindgen]
pub fn canonicals() -> String {
    let mut lines = String::new();
    for_each_passed(|case| {
        add_line(&mut lines, case.and_then(|case| canonical(&case.puzzle).ok()))
    });
    lines
}

/// Four words for each passed record, which are zeros unless it is a classic one.
#[wasm_bindgen]
pub fn fingerprints() -> Vec<u32> {
    let mut words = Vec::new();
    for_each_passed(|case| {
        words.extend(case.map_or([0; 4], |case| fingerprint::of_classic(&case.puzzle)));
    });
    words
}

/// The same for a line of `pack_variants`.
#[wasm_bindgen(js_name = variantFingerprint)]
pub fn variant_fingerprint(line: &str) -> Vec<u32> {
    let json = Json::parse(line, false).unwrap_or(Json::Null);
    fingerprint::of_variant(json.get("puzzle"), json.get("unchecked")).into()
}

/// The findings on a line of `pack_variants`, as JSON.
#[wasm_bindgen(js_name = judgeVariant)]
pub fn judge_variant(line: &str, rules_only: bool, milliseconds: f64) -> Option<String> {
    let (json, deadline) = (Json::parse(line, false).ok()?, date_now() + milliseconds);
    let attempt = attempt_of(json.get("code").whole()?, || schema::read_cells(json.get("attempt")));
    let mut parsed = Parsed::new(schema::read(json.get("puzzle")).ok()?);
    parsed.unchecked = json.get("unchecked").items().iter().map(Json::shown).collect();
    let case = Variant {
        parsed,
        attempt,
        is_guessed: json.get("isGuessed").is_true(),
        reference: json.has("reference").then(|| schema::read_cells(json.get("reference"))),
    };
    let findings = variant::examine(&case, rules_only, &mut || date_now() >= deadline).ok()?;
    let found = Json::OBJECT
        .with("index", json.get("index").clone())
        .with("codes", Json::numbers(&codes(&findings, !case.parsed.puzzle.givens().contains(&0))))
        .with("cells", Json::if_any(Json::numbers(&findings.cells)))
        .with("message", findings.message(json.get("unreadable").as_str()))
        .with("solution", findings.solution.map(|digits| flat(&digits)));
    Some(found.written())
}
