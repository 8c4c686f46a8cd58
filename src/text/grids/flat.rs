//! Boards that are written as one word, among ids, ratings, prose or the parts of a link.

use super::{
    cell::is_symbol,
    grid::{FEWEST_CELLS, Grid, may_be_blank, nearest_size, problem_of, size_of, strays},
    line::Line,
    saved,
};
use crate::{
    symbols::{FOREIGN, UNDECODED, run_length},
    text::error::Problem,
};
use alloc::vec::Vec;

/// A shorter word that is no board is more likely a number or a date than a damaged board.
const SHORTEST_DAMAGED: usize = 30;

/// Whether a text is only digits and dots, as nearly every board of a large file is.
fn is_plain(text: &[u8], highest: u8) -> bool {
    text.iter()
        .fold(true, |is_plain, &byte| is_plain & (byte == b'.' || (b'0'..=highest).contains(&byte)))
}

/// The size of a text that is a sound board of digits and dots, and nothing else.
pub fn plain_size(text: &[u8]) -> Option<usize> {
    size_of(text.len()).filter(|&size| size > 5 && is_plain(text, b'0' + size.min(9) as u8))
}

fn is_word_end(byte: u8) -> bool {
    !is_symbol(byte) && !matches!(byte, b'+' | FOREIGN) || matches!(byte, b' ' | b'?')
}

/// A word without the stars of bold type, a full stop, or a name around its digits.
fn bare(word: &[u8]) -> &[u8] {
    let is_board = |word: &[u8]| size_of(word.len()).is_some();
    let longest_number =
        word.split(|byte| !byte.is_ascii_digit()).max_by_key(|run| run.len()).unwrap_or(word);
    let word = &word[run_length(word, |byte| byte == FOREIGN && !is_board(word))..];
    match word {
        _ if is_board(word) => word,
        [b'*', b'*', inner @ .., b'*', b'*'] | [b'*', b'*', inner @ .., b'*', b'*', b'.']
            if is_board(inner) =>
        {
            inner
        }
        [inner @ .., b'.'] if is_board(inner) && !inner.contains(&b'.') => inner,
        _ if (70..92).contains(&longest_number.len())
            && word.iter().filter(|byte| byte.is_ascii_lowercase()).count() > 2 =>
        {
            longest_number
        }
        _ => word,
    }
}

/// A number with a decimal point. A board with a single blank has no 0, and no digit too often.
fn is_decimal(word: &[u8]) -> bool {
    let count = |byte: u8| word.iter().filter(|&&other| other == byte).count();
    let is_too_often = |digit: u8| count(digit) > word.len().isqrt() + 1;
    word.len() < 2 * SHORTEST_DAMAGED
        && is_plain(word, b'9')
        && count(b'.') == 1
        && (count(b'0') > 0 || (b'1'..=b'9').any(is_too_often))
}

/// A line of dashes, or the dots that lead from a heading to its page number. Only dots alone may be an empty board.
fn is_ornament(word: &[u8], text: &[u8]) -> bool {
    let heading = run_length(word, |byte| byte.is_ascii_alphabetic() && !may_be_blank(byte));
    let rest = &word[if heading > 2 { heading } else { 0 }..];
    let (signs, number) =
        rest.split_at(run_length(rest, |byte| may_be_blank(byte) && byte != b'0'));
    let is_board = word[0] == b'.'
        && (word == text.trim_ascii() || number.is_empty() && size_of(word.len()) > Some(5));
    number.len() < 4 && number.iter().all(u8::is_ascii_digit) && signs.len() > 8 && !is_board
}

/// The size of a board that a spreadsheet has made a number such as `8.3E+79`.
pub fn rounded_size(word: &[u8]) -> Option<usize> {
    let [b'1'..=b'9', fraction @ .., b'E' | b'e', b'+', tens @ b'1'..=b'9', ones @ b'0'..=b'9'] =
        word
    else {
        return None;
    };
    let is_fraction = fraction.iter().all(|byte| byte.is_ascii_digit() || b".,".contains(byte));
    is_fraction.then(|| nearest_size(usize::from((tens - b'0') * 10 + (ones - b'0')) + 1))
}

/// A word that has lost cells may have been a larger board than it now seems.
fn highest_digit(length: usize, size: usize) -> usize {
    match size {
        _ if size * size == length => size,
        ..10 => 9,
        _ => size + 1,
    }
}

/// Whether a word is near enough to a board that its strays are damage. A hash has too many.
fn is_meant(word: &[u8], size: usize) -> bool {
    let is_exact = size * size == word.len();
    let has_blanks = 4 * word.iter().filter(|&&byte| byte == b'.').count() > word.len();
    let most_strays = if has_blanks { word.len() / 4 } else { word.len().min(80) / 30 };
    let strays =
        strays(word, highest_digit(word.len(), size)).filter(|&place| word[place] > UNDECODED);
    let has_cells = word.len() >= SHORTEST_DAMAGED
        && word.iter().any(|byte| byte.is_ascii_digit() || *byte == b'.');
    (is_exact || has_cells) && strays.count() <= most_strays && !is_decimal(word)
}

fn read_word(line: &Line, word: &[u8], wanted: Option<usize>) -> Option<Grid> {
    let exact = size_of(word.len());
    let size = exact.or(wanted).unwrap_or(match nearest_size(word.len()) {
        7 | 8 if word.contains(&b'9') => 9,
        nearest => nearest,
    });
    let mut grid = Grid::new(size, word.into(), line.span.clone());
    if !is_meant(word, size) && !grid.is_labels() {
        return None;
    }
    let garbled = word.iter().position(|&byte| byte <= UNDECODED);
    let is_in_sentence =
        || line.text.windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1] == b' ');
    let may_end_in_stop =
        word.iter().position(|&byte| byte == b'.') == Some(word.len() - 1) && is_in_sentence();
    grid.fault = match garbled.or_else(|| strays(word, highest_digit(word.len(), size)).next()) {
        Some(place) => {
            let problem = problem_of(word[place], line.origin(&word[place..]).1);
            Some(line.error_at(&word[place..], problem))
        }
        None if exact.is_none() => {
            Some(line.error_at(word, Problem::CellCount { found: word.len() }))
        }
        None => may_end_in_stop.then(|| line.error_at(word, Problem::UnclearStop)),
    };
    Some(grid)
}

/// A puzzle's regions or its solution may follow it without a break, and so may a second 9×9.
fn read_halves(line: &Line, word: &[u8]) -> Option<[Grid; 2]> {
    let (first, second) = word.split_at(word.len() / 2);
    size_of(first.len()).filter(|_| first.len() == second.len())?;
    let first = read_word(line, first, None).filter(|grid| grid.fault.is_none())?;
    let second = read_word(line, second, None)?;
    let is_sound = second.fault.is_none() && (first.size >= 9 || !second.is_open());
    (is_sound || second.is_labels()).then_some([first, second])
}

/// Where in the text the first board among its words starts, and all the boards.
pub fn find(line: &Line, text: &[u8], wanted: Option<usize>) -> (Option<usize>, Vec<Grid>) {
    let (mut start, mut found) = (None, Vec::new());
    let is_long = |word: &&[u8]| word.len() >= FEWEST_CELLS;
    let words = text.split(|&byte| is_word_end(byte)).filter(is_long).map(bare).filter(is_long);
    for word in words.filter(|word| !is_ornament(word, text)) {
        match read_halves(line, word) {
            Some(halves) => found.extend(halves),
            None => {
                found.extend(saved::hodoku(line, word).or_else(|| read_word(line, word, wanted)))
            }
        }
        start = start.or(found.first().map(|_| word.as_ptr().addr() - text.as_ptr().addr()));
    }
    (start, found)
}
