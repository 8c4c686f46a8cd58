//! A record with named fields: an object of JSON, or a row under a header.

use super::{
    super::{from_json, other_format, parsed::Parsed, plain::Options, prose::is_listed},
    answer::{answer_in, puzzle_in},
    lines::records_in,
    names::{Purpose, denies_rules, is_label, may_be_reference, purpose},
    record::{Attempt, Record, Settings},
    token::probable_size,
};
use crate::{
    Reason,
    variant::{
        error::{Error, Result, joined, quoted},
        json::{Json, decimal},
        schema,
    },
};
use alloc::{borrow::Cow, boxed::Box, string::String, vec::Vec};

/// A longer text, such as a model's reasoning, may mention a rule in passing.
const LONGEST_LABEL: usize = 200;

pub struct Read {
    /// Its lines are not known here.
    pub record: Record,
    /// The name of the field that is graded, and what that is.
    pub graded: Option<(String, Purpose)>,
    /// Whether the classic reader would have missed something: a rule, a size, or which text to grade.
    pub is_special: bool,
}

/// The names of the fields that were graded, each once.
#[derive(Debug, Default)]
pub struct Graded(pub Vec<String>);

impl Graded {
    /// More different ones tell nobody anything.
    const MOST: usize = 8;

    pub fn add(&mut self, field: Option<(String, Purpose)>) {
        let name = field
            .map(|field| field.0)
            .filter(|name| self.0.len() < Self::MOST && !self.0.contains(name));
        self.0.extend(name);
    }
}

struct Field<'a> {
    name: Cow<'a, str>,
    purpose: Purpose,
    value: &'a Json,
}

/// The field of that name, or else the one that a dotted path leads to. `Null` if there is none.
pub fn at_path<'a>(json: &'a Json, path: &str) -> &'a Json {
    let step = |json: &'a Json, name| match decimal(name).and_then(|index| json.items().get(index))
    {
        Some(item) => item,
        None => json.get(name),
    };
    if json.has(path) { json.get(path) } else { path.split('.').fold(json, step) }
}

/// The words of a field. An array of cells is written out, and a message gives its content.
fn text_of(value: &Json) -> Cow<'_, str> {
    let mut inner =
        ["content", "text", "value", "message", "parts"].into_iter().map(|name| value.get(name));
    match value {
        Json::Null => "".into(),
        Json::Text(text) | Json::Bare(text) => text.into(),
        Json::Object(fields) => {
            let named = fields
                .iter()
                .filter(|(name, _)| purpose(name) >= Purpose::Puzzle)
                .max_by_key(|(name, _)| purpose(name));
            named
                .map(|field| &field.1)
                .or(inner.find(|own| !own.is_null()))
                .map_or("".into(), text_of)
        }
        Json::List(items)
            if items.iter().all(|item| matches!(item, Json::Object(_)))
                || items.iter().any(|item| item.as_str().len() > 3) =>
        {
            items.iter().map(|item| text_of(item) + "\n").collect::<String>().into()
        }
        _ => value.written().into(),
    }
}

/// A chat's last turn is its response if the assistant has it. What the others said is its prompt.
fn add_turns<'a>(name: &str, turns: &'a [Json], fields: &mut Vec<Field<'a>>) {
    let is_assistant = |turn: &Json| {
        ["role", "from"]
            .iter()
            .any(|key| is_listed(turn.get(key).as_str(), "assistant gpt model bot"))
    };
    let response = turns
        .iter()
        .rposition(is_assistant)
        .filter(|&place| !turns[place..].iter().any(|turn| turn.get("role").as_str() == "user"));
    for (place, turn) in turns
        .iter()
        .enumerate()
        .rev()
        .filter(|(place, turn)| !is_assistant(turn) || Some(*place) == response)
    {
        let (name, purpose) = match Some(place) == response {
            true => (joined(&[name, " (the last of the assistant)"]), Purpose::Response),
            false => (name.into(), Purpose::Prompt),
        };
        fields.push(Field { name: name.into(), purpose, value: turn });
    }
    if response.is_none() && turns.iter().any(is_assistant) {
        fields.push(Field {
            name: String::from(name).into(),
            purpose: Purpose::Response,
            value: &Json::Null,
        });
    }
}

fn holds_grid(value: &Json) -> bool {
    let is_table = value.items().len() > 3 && value.items().iter().all(|row| row.items().len() > 3);
    is_table || probable_size(value.as_str().as_bytes(), None).is_some()
}

fn fields_of(json: &Json) -> Vec<Field<'_>> {
    let mut fields = Vec::new();
    for (name, value) in json.fields() {
        let is_chat = value.items().iter().any(|turn| turn.has("role") || turn.has("from"));
        match purpose(name) {
            Purpose::Messages | Purpose::Prompt if is_chat => {
                add_turns(name, value.items(), &mut fields)
            }
            Purpose::Other if may_be_reference(name) && holds_grid(value) => {
                fields.push(Field { name: name.into(), purpose: Purpose::Reference, value })
            }
            // Neither `attempt: 2` nor `solved: true` holds a board.
            Purpose::Response if value.whole().is_some_and(|number| number < 1000) => {}
            purpose if matches!(value, Json::Flag(_)) && purpose != Purpose::Rule => {}
            purpose => fields.push(Field { name: name.into(), purpose, value }),
        }
    }
    fields
}

/// Whether it is a puzzle in our own form, of which any other field may be a rule.
fn is_own_form(json: &Json) -> bool {
    let has_board = json.fields().iter().any(|(name, _)| {
        name != "givens" && matches!(purpose(name), Purpose::Puzzle | Purpose::Prompt)
    });
    !has_board
        && (["size", "regions", "box", "drawings"].iter().any(|name| json.has(name))
            || matches!(json.get("rules"), Json::List(_)))
}

/// A puzzle that stands among a record's other fields may have its rules, regions or boxes there.
fn with_own_fields(parsed: Parsed, json: &Json) -> Result<Parsed> {
    let mut own = Json::OBJECT.with("givens", Json::numbers(parsed.puzzle.givens()));
    for name in ["rules", "regions", "box"] {
        // In a table, they are JSON within a field.
        let value =
            Json::parse(json.get(name).as_str(), false).unwrap_or_else(|_| json.get(name).clone());
        own.set(name, if value.items().is_empty() { Json::Null } else { value });
    }
    if own.fields().len() == 1 || parsed.has_structure() {
        return Ok(parsed);
    }
    Ok(Parsed { puzzle: schema::read_known(&own)?, ..parsed })
}

fn note_rules(parsed: &mut Parsed, json: &Json, is_nested: bool) {
    for (name, value) in json.fields() {
        let is_list = !value.items().is_empty() || value.as_str().starts_with('[');
        let is_read =
            !is_nested && is_list && is_listed(name, "rules regions") && parsed.has_structure();
        let is_doubtful = purpose(name) == Purpose::Rule
            || json.has("givens")
                && purpose(name) == Purpose::Other
                && !is_listed(name, "tags meta metadata box unchecked")
                && (is_list || *value == Json::Flag(true));
        if is_doubtful && !is_read && !denies_rules(value) && value.as_str() != "[]" {
            parsed.note(&["the unknown key ", &quoted(name)]);
        } else if !is_nested && is_listed(name, "meta metadata") {
            note_rules(parsed, value, true);
        } else if is_label(name)
            && purpose(value.as_str()) == Purpose::Rule
            && !parsed.has_structure()
        {
            parsed.note_named_rule(value.as_str());
        } else if purpose(name) == Purpose::Other && value.as_str().len() <= LONGEST_LABEL {
            parsed.note_prose(value.as_str());
        }
    }
}

fn puzzle_of(value: &Json, options: Options, last: Option<usize>) -> Result<Parsed> {
    let inner =
        value.as_str().starts_with('{').then(|| Json::parse(value.as_str(), false)).transpose()?;
    match inner.as_ref().unwrap_or(value) {
        json @ Json::Object(_) if !json.has("role") && !json.has("from") => {
            from_json(json, options)
        }
        _ => puzzle_in(&text_of(value), options, last),
    }
}

/// The first field that holds a grid, or else the fault of the first that should have.
fn find_puzzle(fields: &[Field], options: Options, last: Option<usize>) -> Option<Result<Parsed>> {
    let of = |purpose| fields.iter().filter(move |field| field.purpose == purpose);
    let mut fault = None;
    for field in of(Purpose::Puzzle).chain(of(Purpose::Prompt)) {
        match puzzle_of(field.value, options, last) {
            Err(error) if error.reason == Reason::MissingBoard => {
                fault = fault.or(Some(Err(error)))
            }
            found => return Some(found),
        }
    }
    fault
}

/// The one record among the fields whose names say nothing.
fn unnamed(fields: &[Field], options: Options) -> Option<Record> {
    let others = fields.iter().filter(|field| field.purpose == Purpose::Other);
    let mut records =
        records_in(&others.map(|field| text_of(field.value) + " ").collect::<String>(), options);
    records.pop().filter(|record| records.is_empty() && record.size().is_some())
}

/// `last` is the size of the puzzle before.
pub fn read(json: &Json, settings: &Settings, last: Option<usize>) -> Read {
    let (fields, options) = (fields_of(json), settings.options);
    let is_format =
        settings.puzzle_field.is_none() && (other_format(json).is_some() || is_own_form(json));
    let has_fields =
        |wanted: &[Purpose]| fields.iter().any(|field| wanted.contains(&field.purpose));
    let found = match &settings.puzzle_field {
        Some(path) if at_path(json, path).is_null() => {
            let error = Error::new(
                Reason::MissingBoard,
                &["This record has nothing in the field ", &quoted(path), "."],
            );
            Some(Err(Error { field: Some(path.clone()), ..error }))
        }
        Some(path) => Some(puzzle_of(at_path(json, path), options, last)),
        None if is_format => Some(from_json(json, options)),
        None => find_puzzle(&fields, options, last),
    };
    let complete = |parsed| {
        let mut parsed = if is_format { return Ok(parsed) } else { with_own_fields(parsed, json)? };
        note_rules(&mut parsed, json, false);
        json.get("unchecked").items().iter().for_each(|note| parsed.note(&[note.as_str()]));
        Ok(parsed)
    };
    let mut record = match (found, || unnamed(&fields, options)) {
        (Some(found), _) => Record::new(0, 0, found.and_then(complete)),
        (None, unnamed) => match unnamed() {
            Some(own) => Record { subject: own.parsed().and_then(complete).into(), ..own },
            None => Record::new(
                0,
                0,
                Err(crate::text::ReadError::from(crate::text::Problem::MissingBoard).into()),
            ),
        },
    };

    // Of several responses, such as a whole one and what was cut out of it, the longest is graded.
    let graded = match &settings.answer_field {
        Some(path) => Some((path.clone(), purpose(path).max(Purpose::Answer), at_path(json, path))),
        None => (fields
            .iter()
            .filter(|field| field.purpose >= Purpose::Reference && other_format(json).is_none()))
        .max_by_key(|field| (field.purpose, text_of(field.value).len()))
        .map(|field| (field.name.clone().into(), field.purpose, field.value)),
    };
    if let Some((_, purpose, value)) = &graded {
        let attempt = match record.parsed() {
            Ok(parsed) => answer_in(
                &text_of(value),
                &parsed,
                *purpose == Purpose::Response
                    || text_of(value).contains(' ') && *purpose == Purpose::Answer,
            ),
            Err(_) => Attempt::Absent,
        };
        record = record.with_attempt(attempt);
    }
    record.has_fields = true;
    if !settings.fields.is_empty() {
        let copy =
            |copied: Json, path: &String| copied.with(path, at_path(json, path).clone().strict());
        record.fields = Some(Box::new(settings.fields.iter().fold(Json::OBJECT, copy)));
    }

    let is_text =
        |field: &Field| field.purpose >= Purpose::Prompt && field.value.as_str().len() > 90;
    let is_other_size = |field: &Field| {
        field.purpose >= Purpose::Puzzle
            && probable_size(field.value.as_str().as_bytes(), None).is_some_and(|size| size != 9)
    };
    let is_special = settings.names_fields()
        || !options.reads_classic()
        || is_format
        || has_fields(&[Purpose::Response, Purpose::Rule])
        || fields.iter().any(|field| is_text(field) || field.purpose != purpose(&field.name))
        || match record.parsed() {
            Ok(parsed) => parsed.as_classic().is_none(),
            Err(error) => {
                last.is_some_and(|size| size != 9)
                    || last.is_none() && fields.iter().any(is_other_size)
                    || error.reason == Reason::BadField
            }
        };
    Read { record, graded: graded.map(|(name, purpose, _)| (name, purpose)), is_special }
}
