//! Boards that stand on one line, alone or among ids, hashes and ratings.

use crate::{
    Board,
    text::{
        error::{Problem, ReadError},
        input::{line::Line, scan, symbols},
    },
};
use alloc::vec::Vec;

/// A board within a line, or what is left of one.
pub struct Found<'a> {
    pub text: &'a [u8],
    pub board: Result<Board, ReadError>,
}

pub const fn ends_token(byte: u8) -> bool {
    symbols::is_separator(byte) || matches!(byte, b'=' | b'&' | b'#')
}

pub fn is_link(text: &[u8]) -> bool {
    scan::find(text, b"://").or(scan::find(text, b"www.")).is_some()
}

/// Every unbroken run of 81 cells, and every run that looks like a damaged one.
pub fn find<'a>(line: &Line<'a>, text: &'a [u8]) -> Vec<Found<'a>> {
    let mut in_link = None;
    let mut found = Vec::new();
    for token in scan::split(text, &mut ends_token) {
        if token.len() < 20 {
            continue;
        }
        let whole = match is_board(token) {
            true => Some(token),
            false => in_link
                .get_or_insert_with(|| is_link(line.bytes))
                .then(|| digits_in_link(token))
                .flatten(),
        };
        if let Some(text) = whole {
            found.push(Found { text, board: Ok(Board::from_marks(text)) });
        } else if looks_damaged(token) {
            found.push(Found { text: token, board: Err(damage(line, token)) });
        }
    }
    found
}

fn is_board(text: &[u8]) -> bool {
    text.len() == 81 && symbols::all_cells(text)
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
        // Anything shorter, or of other symbols, is a rule across the page.
        return dots >= 60;
    }
    (length == 81 && digits >= 17)
        || (length > 40 && cells * 100 >= length * 85 && !is_hash)
        || (cells == length && dots >= 6)
}

pub fn damage(line: &Line, text: &[u8]) -> ReadError {
    if symbols::all_cells(text) {
        line.error_at(text, Problem::CellCount { found: text.len() })
    } else {
        line.bad_character(text)
    }
}
