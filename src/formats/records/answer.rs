//! The puzzle in a prompt, and the answer in a response.

use super::{
    super::{locate::wrong_count, parsed::Parsed, plain::Options},
    lines::records_in,
    record::{Attempt, Fault, Record},
    token::{self, attempt_of, attempt_options},
};
use crate::{
    Board, Reason,
    text::{self, input::symbols},
    variant::error::{Error, Result},
};
use alloc::string::String;

/// The text without what stands in `<think>` tags. Either tag may have been cut off.
fn without_thoughts(text: &str) -> String {
    let (folded, mut kept, mut place) = (text.to_ascii_lowercase(), String::new(), 0);
    let next = |tags: [&str; 2], from: usize| {
        tags.iter().filter_map(|tag| Some((from + folded[from..].find(tag)?, tag.len()))).min()
    };
    loop {
        let (opening, closing) =
            (next(["<think>", "<thinking>"], place), next(["</think>", "</thinking>"], place));
        let Some((end, length)) = closing else {
            return kept + &text[place..opening.map_or(text.len(), |tag| tag.0)];
        };
        match opening.filter(|tag| tag.0 < end) {
            Some((start, _)) => kept = kept + &text[place..start] + "\n",
            None => kept.clear(),
        }
        place = end + length;
    }
}

/// What the last pair of `<answer>` tags holds, or else the whole text.
fn tagged(text: &str) -> &str {
    let folded = text.to_ascii_lowercase();
    let opening = folded.rfind("</answer>").and_then(|end| folded[..end].rfind("<answer>"));
    let inner = opening
        .map(|start| start + "<answer>".len())
        .and_then(|start| Some(start..start + folded[start..].find("</answer>")?));
    inner.map_or(text, |inner| &text[inner])
}

/// Whether the text is a single word, with no separator of cells in it.
fn is_word(text: &str) -> bool {
    text.is_ascii() && !text.bytes().any(|byte| symbols::is_separator(byte) || byte == b'+')
}

fn says_nothing(text: &str) -> bool {
    text.is_empty() || text.len() > 1 && symbols::value(text.as_bytes()) == Some(b'0')
}

fn no_board(text: &str) -> Error {
    let is_rounded =
        matches!(text.as_bytes(), [b'0'..=b'9', .., b'E' | b'e', b'+', b'1'..=b'9', b'0'..=b'9']);
    Error::from(text::ReadError::from(if is_rounded {
        text::Problem::Rounded
    } else {
        text::Problem::MissingBoard
    }))
}

/// The last grid that is not full, or else the last. `last` is the size of the puzzle before.
pub fn puzzle_in(text: &str, options: Options, last: Option<usize>) -> Result<Parsed> {
    let text = text.trim_ascii();
    if let (Ok(board), true) = (text.parse::<Board>(), options.reads_classic()) {
        return Parsed::of_board(&board);
    }
    if is_word(text)
        && let Some(size) = token::probable_size(text.as_bytes(), last)
    {
        return token::read(text.as_bytes(), options.size.unwrap_or(size), options);
    }
    // A spreadsheet drops the zeros that a small board starts with.
    if last.is_some_and(|size| size != 9) && text.parse::<u128>().is_ok() {
        return Err(wrong_count(text.len(), last));
    }
    let records = records_in(text, options);
    let is_open = |parsed: &Parsed| {
        let givens = parsed.puzzle.givens();
        givens.contains(&0) && (givens.iter().any(|&digit| digit > 0) || parsed.has_structure())
    };
    // A damaged grid after an example is the puzzle, but a stray row of numbers is a remark.
    let is_puzzle = |record: &&Record| {
        record.parsed().map_or(record.end_line > record.line + 1, |parsed| is_open(&parsed))
    };
    let record =
        records.iter().rfind(is_puzzle).or(records.last()).ok_or_else(|| no_board(text))?;
    let mut parsed = record.parsed()?;
    if matches!(record.subject, super::record::Subject::Classic(_)) || record.end_line > record.line
    {
        parsed.note_prose(text);
    }
    Ok(parsed)
}

/// `is_response` for running text, in which anything but a grid is no answer at all.
pub fn answer_in(text: &str, puzzle: &Parsed, is_response: bool) -> Attempt {
    let (spoken, options, size) =
        (without_thoughts(text), attempt_options(puzzle), puzzle.puzzle.size());
    let text = tagged(&spoken).trim_ascii();
    let cells = text
        .bytes()
        .filter(|byte| byte.is_ascii_digit() || size > 9 && byte.is_ascii_uppercase())
        .count();
    let has_grid = cells > size * size / 5;
    if says_nothing(text) || is_response && !has_grid {
        return Attempt::Missing;
    }
    if is_word(text)
        && (text.len() == size * size
            || token::probable_size(text.as_bytes(), Some(size)).is_some())
    {
        return attempt_of(token::read(text.as_bytes(), size, options));
    }
    let last = match options.reads_classic() {
        true => text::last_grid(text).map(|board| {
            board.map_or_else(|error| Attempt::Unreadable(Fault::Classic(error)), Attempt::Classic)
        }),
        false => last_grid(text, options),
    };
    match last {
        Some(Attempt::Unreadable(fault)) => attempt_of(Err(fault.error())),
        Some(attempt) => attempt,
        None if is_response => Attempt::Missing,
        None if text.contains("E+") => attempt_of(Err(no_board(text))),
        None => {
            attempt_of(Err(Error::new(Reason::NoBoard, &["It is no grid of the puzzle's size."])))
        }
    }
}

/// A line of numbers in the closing remarks is no grid, but one at the very end may be a grid cut off.
fn last_grid(text: &str, options: Options) -> Option<Attempt> {
    let (records, last_line) = (records_in(text, options), text.lines().count());
    let is_remark = |record: &Record| {
        record.size().is_none() && record.line == record.end_line && record.line < last_line
    };
    let record = records.iter().rfind(|record| !is_remark(record))?;
    Some(record.attempt.digits().map_or_else(|| attempt_of(record.parsed()), Attempt::Digits))
}
