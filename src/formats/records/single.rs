//! The one puzzle of a text.

use super::{
    super::{
        parsed::Parsed,
        plain::{self, Options},
        unfenced,
    },
    names::Purpose,
    object,
    record::{Attempt, Fault, Record, Settings},
    stream::{Records, decoded},
};
use crate::{
    Reason,
    text::{self, PARSE_LIMIT, Problem, ReadError},
    variant::{
        error::{Error, Result},
        json::Json,
        report::changed_givens,
    },
};

/// Reads exactly one puzzle. Whatever may be a rule and is not checked is listed with it.
pub fn parse_puzzle(input: impl AsRef<[u8]>, options: Options) -> Result<Parsed> {
    text::check_size(input.as_ref().len(), PARSE_LIMIT)?;
    let (text, settings) = (decoded(input.as_ref())?, Settings { options, ..Settings::default() });
    let mut reader = Records::new(settings.clone());
    reader.push(text.as_bytes())?;
    reader.finish()?;
    let records = reader.take(usize::MAX).records;
    let found = records.iter().filter(|record| record.size().is_some()).count();
    match &records[..] {
        [] => Err(why_empty(&text, options)),
        [only] if only.size().is_some() => {
            of_object(&text, &settings).unwrap_or_else(|| with_attempt(only))
        }
        // A post may give its solution below its puzzle.
        [puzzle, second, more @ ..] if found > 1 => with_second(puzzle, second)
            .filter(|_| more.is_empty())
            .ok_or_else(|| match plain::read(&text, options) {
                Err(error) if error.reason == Reason::UnclearSize => error,
                _ => ReadError {
                    line: Some(second.line),
                    ..Problem::MultipleBoards { found }.into()
                }
                .into(),
            }),
        _ => Err(match records.iter().find_map(Record::fault) {
            Some(Fault::Classic(_)) if text.len() > plain::MOST_BYTES => why_empty(&text, options),
            fault => fault.map_or_else(|| why_empty(&text, options), Fault::error),
        }),
    }
}

/// An object of JSON has more to say than its record does: a title, and which field is only a reference.
fn of_object(text: &str, settings: &Settings) -> Option<Result<Parsed>> {
    let json = Json::parse(unfenced(text.trim_ascii()), false)
        .ok()
        .filter(|json| !json.fields().is_empty())?;
    let read = object::read(&json, settings, None);
    let mut parsed = read.record.parsed().ok()?;
    Some(match read.graded {
        Some((_, Purpose::Reference)) => {
            read.record.attempt.digits().into_iter().for_each(|digits| parsed.set_solution(digits));
            Ok(parsed)
        }
        _ => with_attempt(&read.record),
    })
}

fn with_attempt(record: &Record) -> Result<Parsed> {
    let mut parsed = record.parsed()?;
    if let Attempt::Unreadable(fault) = &record.attempt {
        return Err(fault.error());
    }
    record.attempt.digits().iter().try_for_each(|digits| parsed.set_attempt(digits))?;
    Ok(parsed)
}

fn with_second(puzzle: &Record, second: &Record) -> Option<Parsed> {
    let (mut parsed, other) = (puzzle.parsed().ok()?, second.parsed().ok()?);
    let is_bare = |record: &Record| matches!(record.attempt, Attempt::Absent);
    (is_bare(puzzle)
        && is_bare(second)
        && puzzle.size() == second.size()
        && !other.has_structure())
    .then_some(())?;
    changed_givens(&parsed.puzzle, other.puzzle.givens()).is_empty().then_some(())?;
    parsed.set_attempt(other.puzzle.givens()).ok().map(|()| parsed)
}

fn why_empty(text: &str, options: Options) -> Error {
    let advice = "This JSON is no puzzle of ours, of f-puzzles, of SudokuPad or of ipuz.";
    match (text::parse(text), plain::read(text, options)) {
        _ if text.trim_ascii_start().starts_with('{') => Error::new(Reason::NoBoard, &[advice]),
        (Err(error), _) if error.problem == Problem::PackedLink => error.into(),
        (_, Err(error)) => error,
        _ => ReadError::from(Problem::NoBoard).into(),
    }
}
