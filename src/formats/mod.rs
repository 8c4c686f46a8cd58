//! Reading a puzzle from any of the forms in which people share one, and writing four.

// Each imports only earlier ones.
mod parsed;

mod alphabet;
mod curve;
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
mod page_link;

mod write;

pub(crate) mod records;

pub use alphabet::Alphabet;
pub use parsed::{Parsed, Reading};
pub use plain::Options;
pub use records::parse_puzzle;
pub use write::{Style, format_puzzle};

use crate::Reason;
use crate::variant::{
    error::{Error, Result},
    json::Json,
    schema,
};
/// What a chat's or a forum's code block holds, if that is the whole text.
fn unfenced(text: &str) -> &str {
    let inner = text.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let start = inner.and_then(|inner| inner.bytes().position(|byte| byte == b'\n'));
    inner.zip(start).and_then(|(inner, start)| inner.get(start..)).map_or(text, str::trim_ascii)
}

/// `None` unless the text is a link, a game ID or a killer.
fn read_named(text: &str) -> Option<Result<Parsed>> {
    page_link::read(text)
        .or_else(|| link::read(text))
        .or_else(|| solo::read(text))
        .or_else(|| killer::read(text))
}

/// The reader of the other program whose JSON this is.
fn other_format(json: &Json) -> Option<fn(&Json) -> Result<Parsed>> {
    let is_ipuz =
        json.get("kind").items().iter().any(|kind| prose::mentions(kind.as_str(), "ipuz"));
    if is_ipuz { Some(ipuz::read) } else { link::reader_of(json) }
}

fn from_json(json: &Json, options: Options) -> Result<Parsed> {
    if let Some(read) = other_format(json) {
        return read(json);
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
