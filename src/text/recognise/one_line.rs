//! Boards that stand unbroken in a line, alone or among ids, ratings and words.

use super::{found::Found, saved};
use crate::{
    Board,
    text::{
        error::{Problem, ReadError},
        input::{
            line::Line,
            scan,
            symbols::{self, FOREIGN, all_cells, is_letter},
        },
    },
};
use alloc::vec::Vec;

/// Anything shorter could be an id or a date.
const SHORTEST_REMNANT: usize = 20;
/// The fewest givens of any puzzle with one solution.
const FEWEST_GIVENS: usize = 17;
/// More dots than a version or an address has.
const TELLING_DOTS: usize = 6;
/// Fewer dots alone are a leader or a rule.
const DOTS_OF_AN_EMPTY_BOARD: usize = 60;
/// The longest id or rating that is taken for one.
pub const LONGEST_NUMBER: usize = 12;

pub const fn ends_token(byte: u8) -> bool {
    symbols::is_separator(byte) || matches!(byte, b'=' | b'&' | b'#')
}

pub fn is_link(text: &[u8]) -> bool {
    scan::contains(text, "://") || scan::contains(text, "www.")
}

/// Every unbroken run of 81 cells, and every run that looks like a damaged one.
pub fn find<'a>(line: &Line<'a>, text: &'a [u8]) -> Vec<Found<'a>> {
    let mut found = Vec::with_capacity(2);
    if let Some(game) = saved::open_sudoku(line, text) {
        found.push(game);
        return found;
    }
    let mut in_link = None;
    let tokens = scan::split(text, &mut ends_token);
    let mut rest = &tokens[..];
    while let [token, later @ ..] = rest {
        rest = later;
        if let [next, later @ ..] = later
            && let Some(gap) = gap_in_board(line, token, next)
        {
            found.push(Found::new(token, Err(line.bad_character(gap))));
            rest = later;
        } else if is_board(token) && !is_half_bold(token) {
            let board = Board::from_marks(token);
            let error = || line.error_at(token, Problem::UnclearStop);
            let board = if ends_in_full_stop(line, token) { Err(error()) } else { Ok(board) };
            found.push(Found::new(token, board));
        } else if token.len() >= SHORTEST_REMNANT {
            let in_link = *in_link.get_or_insert_with(|| is_link(line.bytes));
            let bare = undressed(line, token).or_else(|| digits_in_link(token).filter(|_| in_link));
            if let Some(bare) = bare {
                found.push(Found::new(bare, Ok(Board::from_marks(bare))));
            } else if let Some(game) = saved::with_placed_digits(line, token) {
                found.push(game);
            } else if looks_damaged(token) {
                found.push(Found::new(token, Err(damage(line, token))));
            }
        }
    }
    found
}

fn is_board(text: &[u8]) -> bool {
    text.len() == 81 && all_cells(text)
}

/// Such a token has lost its closing stars, and as many cells as it has opening ones.
fn is_half_bold(token: &[u8]) -> bool {
    matches!(token, [b'*', b'*', rest @ ..] if !rest.contains(&b'*') && scan::count(rest, |byte| matches!(byte, b'1'..=b'9')) < 79)
}

pub fn is_number(token: &[u8]) -> bool {
    let digits = symbols::digits(token);
    token.len() <= LONGEST_NUMBER
        && (digits == token.len() || digits + 1 == token.len() && token.contains(&b'.'))
}

/// The space that was typed into a board, or over one of its cells.
fn gap_in_board<'a>(line: &Line<'a>, first: &[u8], second: &[u8]) -> Option<&'a [u8]> {
    if first.is_empty() || second.is_empty() || !matches!(first.len() + second.len(), 80 | 81) {
        return None;
    }
    let gap = line.between(first, second);
    // A number at either end of the line is an id or a rating beside a short board.
    let is_aside = |token: &[u8], beyond: &[u8]| is_number(token) && beyond.is_empty();
    let is_cut = !is_aside(first, line.before(first)) && !is_aside(second, line.after(second));
    (is_cut && gap == b" " && all_cells(first) && all_cells(second)).then_some(gap)
}

/// Whether a word and a space lead up to the token, perhaps with a colon between them.
fn follows_word(line: &Line, token: &[u8], or_colon: bool) -> bool {
    match line.before(token) {
        [.., word, b':', b' '] => or_colon && is_letter(*word),
        [.., word, b' '] => is_letter(*word),
        _ => false,
    }
}

/// In a sentence, 80 digits and a dot are likelier to lack a digit than to end in a blank.
fn ends_in_full_stop(line: &Line, token: &[u8]) -> bool {
    token.ends_with(b".") && follows_word(line, token, true) && symbols::digits(token) == 80
}

/// A board without the emphasis around it and the punctuation after it.
fn undressed<'a>(line: &Line, token: &'a [u8]) -> Option<&'a [u8]> {
    let is_dress: fn(u8) -> bool = |byte| matches!(byte, FOREIGN | b'$' | b'~' | b'?');
    let token = scan::span_back(scan::span(token, is_dress).1, is_dress).0;
    let (stem, stops) = scan::span_back(token, |byte| byte == b'.');
    let bare = match *stem {
        [mark @ (b'*' | b'_'), ..]
            if stem.len() > 81 && stem.len() % 2 == 1 && stem.len() <= 87 =>
        {
            let (opening, rest) = stem.split_at((stem.len() - 81) / 2);
            let (inner, closing) = rest.split_at(81);
            (opening == closing && opening.iter().all(|&byte| byte == mark)).then_some(inner)?
        }
        _ if stops.is_empty() => stem,
        // Where dots are blanks too, only a sentence tells a full stop from a cell too many.
        _ if follows_word(line, token, false) && token.len() == 82 => &token[..81],
        _ if stem.contains(&b'.') => token,
        _ if symbols::digits(stem) == 81
            && !stem.contains(&b'0')
            && line.before(token).is_empty() =>
        {
            token
        }
        _ => stem,
    };
    (is_board(bare) && !is_half_bold(bare)).then_some(bare)
}

/// A link may dress its digits up, as in `play?530…079` or `puzzle-530…079.html`.
fn digits_in_link(token: &[u8]) -> Option<&[u8]> {
    let between_marks = scan::split(token, &mut |byte| byte == b'?').into_iter();
    between_marks.chain(token.split(|byte| !byte.is_ascii_alphanumeric())).find(|run| is_board(run))
}

fn looks_damaged(token: &[u8]) -> bool {
    let (length, cells, digits) = (token.len(), symbols::cells(token), symbols::digits(token));
    let dots = scan::count(token, |byte| byte == b'.');
    let is_hash = length % 8 == 0
        && length != 80
        && cells < length
        && token.iter().all(u8::is_ascii_hexdigit);
    if digits == 0 {
        return dots >= DOTS_OF_AN_EMPTY_BOARD;
    }
    let is_mostly_cells = length > 81 / 2 && cells * 20 >= length * 17;
    (length == 81 && digits >= FEWEST_GIVENS)
        || (is_mostly_cells && !is_hash)
        || (cells == length && dots >= TELLING_DOTS)
}

/// What is wrong with a token that should have been a board.
pub fn damage(line: &Line, text: &[u8]) -> ReadError {
    if all_cells(text) {
        line.error_at(
            text,
            Problem::CellCount { found: text.len() - 2 * usize::from(is_half_bold(text)) },
        )
    } else if is_rounded(text) {
        line.error_at(text, Problem::Rounded)
    } else {
        line.bad_character(text)
    }
}

/// What a spreadsheet makes of 81 digits, of which the first may be zeros: `8.30201E+79`.
pub fn is_rounded(token: &[u8]) -> bool {
    matches!(token, [b'0'..=b'9', .., b'E' | b'e', b'+', b'5'..=b'8', b'0'..=b'9'])
}

/// The fault of a field that should hold a solution, unless it is empty or says that it is.
pub fn remnant(line: &Line, field: &[u8]) -> Option<ReadError> {
    let text = symbols::unquote(field);
    let is_empty = text.is_empty() || text.len() > 1 && symbols::value(text) == Some(b'0');
    (!is_empty).then(|| {
        if text.contains(&b' ') {
            line.error_at(text, Problem::NoBoard)
        } else {
            damage(line, text)
        }
    })
}
