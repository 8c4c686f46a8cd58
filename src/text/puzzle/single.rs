//! The one puzzle of a text.

use super::{plain::Options, record};
use crate::{
    Reason,
    formats::{self, Parsed},
    text::{
        error::Problem,
        grids::grid::Grid,
        plan::{
            Records,
            record::{Answer, Record, Role},
        },
        reader::{PARSE_LIMIT, check_size},
        records::item::{Layout, Settings},
    },
    variant::{
        error::{Error, Result},
        json::Json,
    },
};
use alloc::{string::String, vec::Vec};

/// What a chat's or a forum's code block holds, if that is the whole text.
fn unfenced(text: &str) -> &str {
    let inner = text.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inner.and_then(|inner| inner.split_once('\n')).map_or(text, |(_, code)| code.trim_ascii())
}

fn with_answers(record: &Record, mut parsed: Parsed) -> Result<Parsed> {
    for Answer { role, grid } in record.answers.iter().rev() {
        let is_there =
            |grid: &&Grid| grid.fault.is_none_or(|fault| fault.problem != Problem::NoBoard);
        let Some(grid) = grid.as_ref().filter(is_there) else { continue };
        let is_stored = *role == Role::Solution
            && matches!(record.origin.layout, Layout::Object | Layout::Part);
        match record::answer(grid, &parsed) {
            Ok(digits) if is_stored && !digits.contains(&0) => parsed.set_solution(digits),
            Err(_) if is_stored => {}
            digits => parsed.set_attempt(&digits?)?,
        }
    }
    Ok(parsed)
}

fn is_progress(Record { puzzle, answers, extras, .. }: &Record, first: &Grid) -> bool {
    extras.is_none() && answers.is_empty() && puzzle.fault.is_none() && puzzle.keeps(first)
}

/// What would be no record within a file is still meant as the puzzle where it is the whole text.
fn read_alone(text: &str, options: Options) -> Option<Result<Parsed>> {
    let cells = text.bytes().filter(|&byte| byte.is_ascii_digit() || byte == b'.').count();
    let has_word = text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    if 2 * cells > text.len() && !has_word && !text.contains(char::is_whitespace) {
        let miscount = Problem::CellCount { found: cells }.on_line(1);
        return Some(Err(miscount.at_size(options.size.unwrap_or(9))));
    }
    Json::parse(text, false)
        .ok()
        .filter(|json| json.has("size"))
        .map(|json| formats::read_ours(&json))
}

/// Reads exactly one puzzle. Whatever may be a rule and is not checked is listed with it.
pub fn parse_puzzle(input: impl AsRef<[u8]>, options: Options) -> Result<Parsed> {
    check_size(input.as_ref().len(), PARSE_LIMIT)?;
    let (mut reader, mut text) =
        (Records::new(Settings { size: options.size, ..Settings::default() }), Vec::new());
    for chunk in input.as_ref().chunks(PARSE_LIMIT).chain([&[][..]]) {
        reader.push(chunk, &mut |decoded| text.extend_from_slice(decoded));
    }
    let mut records = core::mem::take(&mut reader.records);

    // A post may show its puzzle again, and then its solution or how far its writer came.
    if let [first, later @ ..] = &mut records[..]
        && (1..3).contains(&later.len())
        && first.origin.layout == Layout::Plain
        && first.answers.is_empty()
        && later.iter().all(|record| is_progress(record, &first.puzzle))
    {
        first.answer(Role::Saved, later.last().map(|last| last.puzzle.clone()));
        records.truncate(1);
    }
    let puzzles: Vec<_> =
        records.iter().map(|record| (record, record::puzzle(record, options))).collect();
    let found: Vec<_> = puzzles.iter().filter(|(_, puzzle)| puzzle.is_ok()).collect();
    // A link that only says where a grid came from is no fault beside it.
    let errors = puzzles.iter().filter_map(|(_, puzzle)| puzzle.as_ref().err());
    let error = errors.clone().find(|error| error.reason != Reason::ShortLink || found.is_empty());
    let are_small = records.iter().all(|record| record.puzzle.size == 4);
    if found.len() == 16 && are_small && options.size.is_none() {
        let words = "This may be one 16×16 or sixteen 4×4 boards. Say so with the option `size`.";
        return Err(Error::new(Reason::UnclearSize, words));
    }
    match (&found[..], error) {
        ([_, (second, _), ..], _) => Err(Problem::MultipleBoards { found: found.len() }
            .on_line(second.origin.span.line)
            .into()),
        ([(record, Ok(parsed))], None) => with_answers(record, parsed.clone()),
        // Mail breaks a long link into lines, and a killer's text may come as rows.
        (_, error) => {
            let text = String::from_utf8_lossy(&text).replace('\r', "");
            let is_json = records.iter().any(|record| record.origin.layout != Layout::Plain);
            let text = unfenced(text.trim_start_matches('\u{feff}').trim_ascii());
            let is_lacking =
                found.is_empty() && error.is_none_or(|error| error.reason == Reason::MissingBoard);
            let whole = formats::read_named(text).filter(|_| found.is_empty() && !is_json);
            let whole = whole.or_else(|| is_lacking.then(|| read_alone(text, options))?);
            whole.unwrap_or_else(|| Err(error.cloned().unwrap_or_else(|| reader.lack().into())))
        }
    }
}
