//! Saved games, which tell a player's digits from the givens.

use super::{
    cell::Cell,
    grid::{BLANK, Grid, SEVERAL, TEN, may_be_blank},
    line::Line,
};
use crate::{
    symbols::run_length,
    text::error::{Problem, ReadError},
};
use alloc::vec::Vec;

/// From each cell's symbol, and whether the player placed it.
fn game(line: &Line, text: &[u8], cells: &[(u8, bool)]) -> Grid {
    let givens = cells.iter().map(|&(symbol, is_placed)| if is_placed { BLANK } else { symbol });
    let is_started = cells.iter().any(|&(symbol, is_placed)| is_placed && !may_be_blank(symbol));
    Grid {
        saved: is_started.then(|| cells.iter().map(|cell| cell.0).collect()),
        fault: (cells.len() != 81)
            .then(|| line.error_at(text, Problem::CellCount { found: cells.len() })),
        ..Grid::new(9, givens.collect(), line.span.clone())
    }
}

/// HoDoKu writes `+` before each digit that was placed.
pub fn hodoku(line: &Line, word: &[u8]) -> Option<Grid> {
    let mut groups = word.split(|&byte| byte == b'+');
    let first = groups.next().filter(|first| first.len() < word.len())?;
    // In a link, `+` is a space between groups of cells.
    let is_spaced = groups.all(|group| group.len() == first.len());
    let (mut cells, mut rest) = (Vec::new(), word);
    loop {
        let (cell, later) = match rest {
            [] => return (cells.len() > 40).then(|| game(line, word, &cells)),
            [b'+', symbol @ (b'.' | b'0'..=b'9'), later @ ..] if is_spaced => {
                ((*symbol, false), later)
            }
            [b'+', digit @ b'1'..=b'9', later @ ..] => ((*digit, true), later),
            [symbol @ (b'.' | b'0'..=b'9'), later @ ..] => ((*symbol, false), later),
            _ => return None,
        };
        cells.push(cell);
        rest = later;
    }
}

/// OpenSudoku writes each cell as its digit, one or two fields of notes, and 1 if it is editable.
pub fn open_sudoku(line: &Line, text: &[u8]) -> Option<Grid> {
    let text = text.trim_ascii();
    // The version comes first, but the line end after it may be a real one.
    let (step, rest) = match text.strip_prefix(b"version: ") {
        Some([version, b'&', b'#', _, _, b';', rest @ ..]) => {
            (if *version >= b'4' { 4 } else { 3 }, rest)
        }
        _ if text.len() >= 81 * b"0|0|1|".len() && text[1] == b'|' => (3, text),
        _ => return None,
    };
    let written = &rest[..run_length(rest, |byte| byte.is_ascii_digit() || b"|,-".contains(&byte))];
    let fields: Vec<_> =
        written.split(|&byte| byte == b'|').filter(|field| !field.is_empty()).collect();
    let read = |cell: &[&[u8]]| match cell {
        [[digit @ b'0'..=b'9'], _, .., [flag @ (b'0' | b'1')]] if cell.len() == step => {
            Some((*digit, *flag == b'1'))
        }
        _ => None,
    };
    Some(game(line, written, &fields.chunks(step).map_while(read).collect::<Vec<_>>()))
}

/// SudoCue writes `u` before a player's digits, and pencil marks in the empty cells.
pub fn sudocue(grid: &mut Grid, cells: &[Cell]) {
    if !cells.iter().any(|cell| cell.is_placed) {
        return;
    }
    let digit =
        |cell: &Cell| if matches!(cell.symbol, SEVERAL | TEN..) { BLANK } else { cell.symbol };
    grid.saved = Some(cells.iter().map(digit).collect());
    grid.cells =
        cells.iter().map(|cell| if cell.is_placed { BLANK } else { digit(cell) }).collect();
}

/// Simple Sudoku lists moves under its grid: `I024` puts a 4 in cell 2, and `E…` strikes candidates.
pub fn is_move(text: &[u8]) -> bool {
    let (kind, digits) = text.split_first().unwrap_or((&0, text));
    matches!((kind, digits.len()), (b'I', 2..7) | (b'E', 4..7))
        && digits.iter().all(u8::is_ascii_digit)
}

pub fn make_move(grid: &mut Grid, written: &[u8], line: usize) -> Result<(), ReadError> {
    let (cell, digit) = match *written {
        [b'E', ..] => return Ok(()),
        [_, tens, ones, digit] => (usize::from((tens - b'0') * 10 + (ones - b'0')), digit),
        _ => return Err(Problem::BadMove.on_line(line)),
    };
    if !grid.cells.get(cell).is_some_and(|&given| may_be_blank(given)) {
        return Err(Problem::BadMove.on_line(line));
    }
    grid.saved.get_or_insert_with(|| grid.cells.clone())[cell] = digit;
    Ok(())
}
