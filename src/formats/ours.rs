//! Our own JSON: a puzzle, with any attempt, solution and notes beside its fields.

use super::{account, notation::BESIDE_PUZZLE, parsed::Parsed, prose::is_listed};
use crate::variant::{error::Result, json::Json, schema};

pub fn read(json: &Json) -> Result<Parsed> {
    let mut parsed = Parsed::new(schema::read_known(json)?);
    if json.has("attempt") {
        parsed.set_attempt(&schema::read_cells(json.get("attempt")))?;
    }
    parsed.set_solution(schema::read_cells(json.get("solution")));
    if !json.has("unchecked") {
        account::note_beyond_data(&mut parsed);
    }
    for note in json.get("unchecked").items() {
        parsed.note(note.as_str());
    }
    parsed.note_other_keys(json, &|name| {
        schema::is_among(name, schema::FIELDS) || is_listed(name, BESIDE_PUZZLE)
    });
    Ok(parsed)
}
