//! Saved games, which tell a player's digits from the givens.

use super::{event::Event, found::Found};
use crate::{
    Board, Cell, Digit,
    text::{
        error::Problem,
        input::{
            line::{Line, Signs},
            scan, symbols,
        },
    },
};
use alloc::vec::Vec;

/// The cells of a saved game, as givens and with the player's digits.
#[derive(Default)]
pub struct Layers {
    givens: Vec<u8>,
    all: Vec<u8>,
}

impl Layers {
    pub fn push(&mut self, mark: u8, is_placed: bool) {
        self.givens.push(if is_placed { b'0' } else { mark });
        self.all.push(mark);
    }

    /// The puzzle, and the player's progress if there is any.
    pub fn boards(&self) -> (Board, Option<Board>) {
        let (givens, all) = (Board::from_marks(&self.givens), Board::from_marks(&self.all));
        (givens, (all != givens).then_some(all))
    }

    fn found<'a>(&self, line: &Line, text: &'a [u8], found: usize) -> Found<'a> {
        let (board, progress) = self.boards();
        let board = if found == 81 {
            Ok(board)
        } else {
            Err(line.error_at(text, Problem::CellCount { found }))
        };
        Found { progress, ..Found::new(text, board) }
    }
}

/// HoDoKu writes `+` before each digit that was placed.
pub fn with_placed_digits<'a>(line: &Line, token: &'a [u8]) -> Option<Found<'a>> {
    let (mut layers, mut is_placed) = (Layers::default(), false);
    for &byte in token {
        match byte {
            b'+' if !is_placed => {}
            b'1'..=b'9' => layers.push(byte, is_placed),
            b'0' | b'.' if !is_placed => layers.push(byte, false),
            _ => return None,
        }
        is_placed = byte == b'+';
    }
    // In a link, `+` is a space between groups of cells.
    let groups = scan::split(token, &mut |byte| byte == b'+');
    let is_spaced = groups.iter().all(|group| group.len() == groups[0].len());
    (!is_placed && !is_spaced).then(|| layers.found(line, token, layers.all.len()))
}

/// OpenSudoku writes each cell as its digit, one or two fields of notes, and 1 if it is editable.
pub fn open_sudoku<'a>(line: &Line<'a>, text: &'a [u8]) -> Option<Found<'a>> {
    const SHORTEST: usize = 81 * b"0|0|1|".len();
    line.may_have(const { Signs::of(b"|") }).then_some(())?;
    // The version comes first, but the line end after it may be a real one.
    let versioned = || {
        let rest = &text[scan::find(text, b"version: ")? + 9..];
        let (version, rest) = rest.split_first()?;
        let cells = rest.strip_prefix(b"&#10;").or(rest.strip_prefix(b"&#xA;"))?;
        Some((cells, if *version >= b'4' { 4 } else { 3 }))
    };
    let is_bare = text.len() >= SHORTEST && matches!(text, [_, b'|', ..]);
    let (rest, step) = versioned().or(is_bare.then_some((text, 3)))?;
    let cells = scan::span(rest, |byte| byte.is_ascii_digit() || b"|,-".contains(&byte)).0;
    let fields = scan::tokens(cells, |byte| byte == b'|');
    let mut layers = Layers::default();
    for cell in fields.chunks(step) {
        match cell {
            [[digit @ b'0'..=b'9'], _, .., [flag @ (b'0' | b'1')]] if cell.len() == step => {
                layers.push(*digit, *flag == b'1')
            }
            _ => {
                return Some(Found::new(cells, Err(line.error_at(cell[0], Problem::UnevenGroups))));
            }
        }
    }
    Some(layers.found(line, cells, layers.all.len()))
}

/// Simple Sudoku lists moves under its grid: `I024` puts a 4 in cell 2, and `E…` strikes candidates.
pub fn simple_sudoku_move(text: &[u8]) -> Option<Event<'static>> {
    const LONGEST: usize = 6;
    let (&kind, digits) = text.trim_ascii().split_first()?;
    if digits.len() > LONGEST || symbols::digits(digits) < digits.len().max(2) {
        return None;
    }
    match (kind, digits) {
        (b'I', &[tens, ones, digit]) => {
            let cell = Cell::new(usize::from((tens - b'0') * 10 + (ones - b'0')));
            Some(Event::Move(cell.map(|cell| (cell, Digit::from_ascii(digit)))))
        }
        (b'I', _) => Some(Event::Move(None)),
        (b'E', [_, _, _, _, ..]) => Some(Event::Comment),
        _ => None,
    }
}
