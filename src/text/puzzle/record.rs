//! The puzzle and the answers of a record, as digits and rules.

use super::{
    alphabet,
    plain::{self, Options},
};
use crate::{
    Reason,
    formats::{self, Alphabet, Parsed},
    symbols::is_one_of,
    text::{
        error::Problem,
        grids::grid::Grid,
        plan::record::{Extras, Record},
        records::names::Name,
    },
    variant::{
        error::{Error, Result, quoted},
        json::Json,
        schema,
    },
};
use alloc::{format, vec::Vec};

/// Beside our own fields, a list or a flag may be a rule that is misspelt. A word or a number is a label.
fn may_be_rule(name: &str, value: &Json) -> bool {
    let is_ours = schema::is_among(name, schema::FIELDS)
        || is_one_of(name.as_bytes(), formats::notation::BESIDE_PUZZLE);
    let is_data = matches!(value, Json::List(_) | Json::Object(_) | Json::Flag(true));
    is_ours
        || is_data
            && Name::of(name.as_bytes()) == Name::Other
            && !is_one_of(name.as_bytes(), "tags meta metadata messages")
}

/// Also gives the keys that the notation accounts for.
fn read_notation(text: &str) -> Result<(Parsed, Json)> {
    if !text.starts_with('{') {
        let parsed = formats::read_named(text).ok_or(Problem::PackedLink.on_line(1))??;
        return Ok((parsed, Json::OBJECT));
    }
    let is_shortened = Json::parse(text, false).is_err();
    let mut json = Json::parse(text, is_shortened)?;
    if let Some(parsed) = formats::read_json(text, is_shortened) {
        return Ok((parsed?, json));
    }
    if let Json::Object(fields) = &mut json {
        fields.retain(|(name, value)| may_be_rule(name, value));
    }
    Ok((formats::read_ours(&json)?, json))
}

/// Rules, regions and boxes that are written as ours are, are read. Any others are quoted.
fn add_rules(parsed: &mut Parsed, rules: &[(&str, Json)]) {
    let (mut ours, is_plain) = (schema::write(&parsed.puzzle), parsed.is_plain());
    for (name, value) in rules {
        let is_listed = is_plain
            && matches!(value, Json::List(_))
            && ["rules", "regions", "box"].contains(name);
        let mut trial = ours.clone();
        if let Json::Object(fields) = &mut trial {
            fields.retain(|(key, _)| key != name && !(key == "regions" && *name == "box"));
        }
        match is_listed.then(|| schema::read_known(&trial.with(name, value.clone()))) {
            Some(Ok(puzzle)) => (ours, parsed.puzzle) = (schema::write(&puzzle), puzzle),
            _ if *name == "unchecked" => {
                value.items().iter().for_each(|note| parsed.note(note.as_str()))
            }
            _ if formats::says_only_classic(value.as_str(), parsed.puzzle.size()) => {}
            _ => {
                let text = value.plainly().replace(['\n', '\r', '\t'], " ");
                let (name, text) = (quoted(name), formats::quoted_rule(&text));
                parsed.note(&format!("the field {name}, which has {text}"));
            }
        }
    }
}

pub fn puzzle(record: &Record, options: Options) -> Result<Parsed> {
    let (grid, none) = (&record.puzzle, Extras::default());
    let Extras { notation, labels, rules, error, .. } = record.extras.as_deref().unwrap_or(&none);
    let at_line = |error: Error| match error.reason {
        _ if error.line.is_some() && notation.is_none() => error,
        Reason::DamagedJson if error.line.is_some() => error,
        _ => error.at_line(record.origin.span.line),
    };
    let (mut parsed, accounted) = match (error, notation) {
        (Some(error), _) => Err(error.clone()),
        (_, Some(text)) => read_notation(text),
        _ => plain::read(grid, labels.as_ref(), options).map(|parsed| (parsed, Json::OBJECT)),
    }
    .map_err(at_line)?;
    let named = rules.iter().map(|(path, value)| (path.rsplit('.').next().unwrap_or(path), value));
    let others: Vec<_> = named
        .filter(|(name, _)| !accounted.has(name))
        .map(|(name, value)| (name, value.json()))
        .collect();
    if others.is_empty() {
        return Ok(parsed);
    }
    add_rules(&mut parsed, &others);
    Ok(parsed.with_notes_kept())
}

/// The digits of an answer, which is written in the alphabet of its puzzle.
pub fn answer(grid: &Grid, parsed: &Parsed) -> Result<Vec<u8>> {
    let size = parsed.puzzle.size();
    if let Some(fault) = grid.fault_at(size) {
        return Err(fault.at_size(size));
    }
    let digits = alphabet::digits(parsed.alphabet.unwrap_or(Alphabet::FromOne), &grid.cells, size);
    let checked = parsed.puzzle.check_digits("The grid", &digits);
    checked.map(|()| digits).map_err(|error| error.at_line(grid.span.line))
}
