//! A line that holds whole puzzles of other sizes or rules: a link, a game ID, or boards among ids and ratings.

use super::{
    super::{
        plain::{self, Options},
        read_named,
        shape::{LEAST_CELLS, is_leader},
    },
    record::Record,
    token::{self, attempt_of, attempt_options, is_layout},
};
use crate::{
    Reason,
    text::{
        Role, ends_token,
        input::{scan, symbols},
    },
    variant::report::changed_givens,
};
use alloc::{vec, vec::Vec};

/// A line, with its cells folded to ASCII and without its comment or markup.
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub bare: &'a [u8],
}

/// None for a line that is for the classic reader. `last` is the size of the puzzle before.
pub fn read(line: &Line, options: Options, last: Option<usize>) -> Vec<Record> {
    if let Some(record) = named(line) {
        return vec![record];
    }
    let records = unbroken(line, options, last);
    // A classic board in uneven groups looks like small boards that are damaged.
    let is_damaged = !records.is_empty() && records.iter().all(|record| record.size().is_none());
    if is_damaged && options.reads_classic() && crate::text::parse(line.text).is_ok() {
        return Vec::new();
    }
    if records.is_empty() { spaced(line, options, last).into_iter().collect() } else { records }
}

fn named(line: &Line) -> Option<Record> {
    let text = line.text.trim_ascii();
    let result =
        read_named(text.trim_matches('"')).filter(|_| !line.bare.trim_ascii().is_empty())?;
    // An address among words is only a mention.
    let is_mention = text.contains(' ')
        && result
            .as_ref()
            .is_err_and(|error| matches!(error.reason, Reason::ShortLink | Reason::OtherFormat));
    (!is_mention).then(|| {
        Record::new(line.number, line.number, result.map_err(|error| error.at_line(line.number)))
    })
}

/// A word without the full stop or the emphasis that a sentence gave it.
fn undressed(word: &[u8], is_alone: bool) -> &[u8] {
    let is_square = |word: &[u8]| word.len().isqrt().pow(2) == word.len();
    let unstopped = word.strip_suffix(b".").filter(|_| !is_alone).unwrap_or(word);
    let plain = unstopped.strip_prefix(b"**").and_then(|rest| rest.strip_suffix(b"**"));
    [Some(word), Some(unstopped), plain]
        .into_iter()
        .flatten()
        .find(|word| is_square(word))
        .unwrap_or(word)
}

fn unbroken(line: &Line, options: Options, last: Option<usize>) -> Vec<Record> {
    let words = scan::tokens(line.bare, ends_token);
    let record = |result: Result<_, crate::variant::Error>| {
        Record::new(line.number, line.number, result.map_err(|error| error.at_line(line.number)))
    };
    // Givens, and then at once their solution or their jigsaw's labels.
    if let [word] = words[..]
        && word.len() >= 2 * LEAST_CELLS
        && (word.len() / 2).isqrt().pow(2) * 2 == word.len()
        && let Ok(parsed) = plain::read_word(word, options)
        && parsed.as_classic().is_none()
    {
        return vec![record(Ok(parsed))];
    }

    let mut boards = Vec::new();
    for (place, word) in
        words.iter().enumerate().filter(|(_, word)| words.len() == 1 || !is_leader(word))
    {
        let word = undressed(word, words.len() == 1);
        let is_second = !boards.is_empty() && is_layout(word);
        let size = token::probable_size(word, last)
            .or((is_second || words.len() == 1 && is_layout(word)).then(|| word.len().isqrt()));
        boards.extend(size.map(|size| (place, word, options.size.unwrap_or(size))));
    }
    // A smaller one beside a board is an id or a hash, unless it is what is left of a solution.
    let Some(size) = boards.iter().map(|board| board.2).max() else { return Vec::new() };
    let first = boards.iter().position(|board| board.2 == size).unwrap_or(0);
    let boards = &boards[first..];
    let has_layout = boards.iter().any(|board| is_layout(board.1));
    if size == 9 && options.reads_classic() && !has_layout {
        return Vec::new();
    }

    let read = |word| token::read(word, size, options);
    if let [(_, one, _), (_, other, _)] = *boards
        && !line.bare.contains(&b'[')
        && let Some(pair) = pair(one, other, size, options, &record)
    {
        return vec![pair];
    }
    let is_solution = |place: usize| {
        let is_keyed = line.bare.iter().any(|byte| b":=".contains(byte));
        is_keyed && place > 0 && Role::named(words[place - 1]).is_second_layer()
    };
    let single = |&(place, word, _): &(usize, _, _)| Record {
        is_second_layer: is_solution(place),
        ..record(read(word))
    };
    boards.iter().map(single).collect()
}

/// Two boards of a line as one record, unless they are two puzzles.
fn pair(
    one: &[u8],
    other: &[u8],
    size: usize,
    options: Options,
    record: &dyn Fn(crate::variant::error::Result<super::super::Parsed>) -> Record,
) -> Option<Record> {
    if is_layout(other) && one.len() == other.len() {
        return Some(record(plain::read_word(&[one, other].concat(), options)));
    }
    let is_full =
        |word| token::read(word, size, options).is_ok_and(|own| !own.puzzle.givens().contains(&0));
    let (puzzle, solution) = if is_full(one) && !is_full(other) && one.len() == other.len() {
        (other, one)
    } else {
        (one, other)
    };
    let parsed = match token::read(puzzle, size, options) {
        Ok(parsed) => parsed,
        fault => return Some(record(fault)),
    };
    let attempt = attempt_of(token::read(solution, size, attempt_options(&parsed)));
    let is_other_puzzle = attempt.digits().is_some_and(|digits| {
        digits.contains(&0)
            && (puzzle == solution || !changed_givens(&parsed.puzzle, &digits).is_empty())
    });
    (!is_other_puzzle).then(|| record(Ok(parsed)).with_attempt(attempt))
}

/// Whether it is an array of rows, and too many or too few of them for a damaged classic board.
fn has_other_rows(line: &[u8]) -> bool {
    let rows = scan::count(line, |byte| byte == b'[').saturating_sub(1);
    line.trim_ascii_start().starts_with(b"[[") && matches!(rows, 4..=7 | 12..=16 | 25)
}

/// A board whose cells stand apart or in groups, or in an array.
fn spaced(line: &Line, options: Options, last: Option<usize>) -> Option<Record> {
    let (cells, bare) = (symbols::cells(line.bare), line.bare);
    let is_classic =
        options.reads_classic() && last.is_none_or(|size| size == 9) && cells % 81 == 0;
    let has_room = cells + scan::count(bare, |byte| b",;\t".contains(&byte)) >= LEAST_CELLS;
    (has_room && !is_classic && symbols::digits(bare) > 0).then_some(())?;
    let result = plain::check_brackets(bare).and_then(|()| plain::read(line.text, options));
    let is_meant = match &result {
        Ok(parsed) => {
            parsed.puzzle.size() != 9 || parsed.has_structure() || !options.reads_classic()
        }
        Err(_) if has_other_rows(bare) => true,
        // A line of nothing but cells, among boards of another size, is a damaged one.
        Err(_) => last.is_some_and(|size| size != 9) && cells != 81 && cells * 3 > bare.len(),
    };
    is_meant.then(|| {
        Record::new(line.number, line.number, result.map_err(|error| error.at_line(line.number)))
    })
}
