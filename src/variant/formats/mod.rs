//! Reading a puzzle from any of the forms in which people share one, and writing four.

// Each imports only earlier ones.
mod parsed;

mod alphabet;
mod clues;
mod lz;
mod paint;
mod prose;
mod shape;
mod tidy;

mod drawn;
mod sketch;

mod account;

mod fpuzzles;
mod ipuz;
mod killer;
mod locate;
mod scf;
mod solo;
mod sudokumaker;
mod sudokupad;

mod plain;

mod link;

mod write;

pub use alphabet::Alphabet;
pub use parsed::Parsed;
pub use plain::Options;
pub use write::{Style, format_puzzle};

use super::{
    error::{Error, Result},
    json::Json,
    schema,
};
use crate::Reason;
use crate::text::{self, PARSE_LIMIT, Problem, ReadError, input::decode::Decoder};
use alloc::string::String;

fn decoded(input: &[u8]) -> Result<String> {
    text::check_size(input.len(), PARSE_LIMIT)?;
    let (mut decoder, mut text) = (Decoder::default(), String::new());
    let emit = &mut |line: text::input::split::Source| {
        text += line.text.trim_start_matches('\u{feff}');
        text += "\n";
    };
    decoder.push(input, emit)?;
    decoder.finish(emit)?;
    decoder.file_kind().map_or(Ok(text), |kind| Err(ReadError::from(Problem::NotText(kind)).into()))
}

/// What a chat's or a forum's code block holds, if that is the whole text.
fn unfenced(text: &str) -> &str {
    let inner = text.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let start = inner.and_then(|inner| inner.bytes().position(|byte| byte == b'\n'));
    inner.zip(start).and_then(|(inner, start)| inner.get(start..)).map_or(text, str::trim_ascii)
}

/// Reads exactly one puzzle. Whatever may be a rule and is not checked is listed with it.
pub fn parse_puzzle(input: impl AsRef<[u8]>, options: Options) -> Result<Parsed> {
    let text = &decoded(input.as_ref())?;
    let bare = unfenced(text.trim_ascii());
    let json = bare.strip_prefix("ipuz(").and_then(|rest| rest.strip_suffix(")")).unwrap_or(bare);
    if json.starts_with("{") && json.bytes().any(|byte| byte == b':') {
        // SudokuPad's server shows older puzzles in its shortened form, with no packing.
        let shortened = |error| Json::parse(json, true).ok().filter(sudokupad::is_own).ok_or(error);
        return from_json(&Json::parse(json, false).or_else(shortened)?, options);
    }
    let named = link::read(bare).or_else(|| solo::read(bare)).or_else(|| killer::read(bare));
    named.unwrap_or_else(|| plain::read(text, options))
}

fn from_json(json: &Json, options: Options) -> Result<Parsed> {
    if json.get("kind").items().iter().any(|kind| prose::mentions(kind.as_str(), "ipuz")) {
        return ipuz::read(json);
    }
    if let Some(parsed) = link::read_json(json) {
        return parsed;
    }
    if let Some(name) = ["puzzle", "grid", "board"].into_iter().find(|name| json.has(name)) {
        let (grid, is_known) = (json.get(name), |key: &str| {
            key == name || prose::is_listed(key, "size solution id title name difficulty")
        });
        let mut parsed = if grid.fields().is_empty() {
            plain::read(
                &if grid.items().is_empty() { grid.as_str().into() } else { grid.written() },
                options,
            )?
        } else {
            from_json(grid, options)?
        };
        parsed.note_other_keys(json, &is_known);
        if json.has("solution") {
            parsed.set_solution(schema::read_cells(json.get("solution")));
        }
        return Ok(parsed);
    }
    if !["size", "givens", "rules", "regions", "box"].iter().any(|name| json.has(name)) {
        return Err(Error::new(
            Reason::NoBoard,
            &["This JSON is no puzzle of ours, of f-puzzles, of SudokuPad or of ipuz."],
        ));
    }
    let mut parsed = Parsed::new(schema::read_known(json)?);
    if json.has("attempt") {
        parsed.set_attempt(&schema::read_cells(json.get("attempt")))?;
    }
    parsed.set_solution(schema::read_cells(json.get("solution")));
    if !json.has("unchecked") {
        account::note_beyond_data(&mut parsed);
    }
    for note in json.get("unchecked").items() {
        parsed.note(&[note.as_str()]);
    }
    parsed.note_other_keys(json, &|name| {
        schema::FIELDS.contains(&name) || prose::is_listed(name, "attempt solution unchecked")
    });
    Ok(parsed)
}
