//! SudokuPad's `scf`, a short packing of a 9×9 with at most diagonals and windows.

use super::{
    lz::damaged,
    parsed::{DIAGONALS, Parsed},
};
use crate::variant::{
    error::{Result, quoted},
    kind::Kind,
    puzzle::Puzzle,
};
use alloc::vec::Vec;

/// A symbol's place gives a digit, by its last figure, and then as many empty cells as its first.
const SYMBOLS: &[u8; 60] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// The payload must have no percent signs left.
pub fn read(payload: &str) -> Result<Parsed> {
    let (mut pieces, mut givens) = (payload.split('*'), Vec::new());
    for symbol in pieces.next().unwrap_or_default().bytes() {
        let Some(place) = SYMBOLS.iter().position(|&own| own == symbol) else { break };
        givens.push((place % 10) as u8);
        givens.resize(givens.len() + place / 10, 0);
    }
    if givens.len() != 81 {
        return Err(damaged());
    }
    let mut parsed = Parsed::new(Puzzle::new(9)?);
    parsed.puzzle.set_givens(&givens)?;
    for piece in pieces {
        let rest = piece.trim_start_matches(['x', 'w']);
        for flag in piece[..piece.len() - rest.len()].bytes() {
            parsed.add_to_board(if flag == b'x' { &DIAGONALS } else { &[Kind::Windoku] })?;
        }
        match rest.split_at_checked(1) {
            Some(("t", title)) => parsed.puzzle.title = title.into(),
            Some(("a", author)) => parsed.puzzle.author = author.into(),
            _ if rest.is_empty() => {}
            _ => parsed.note(&format!("the unknown part {}", quoted(rest))),
        }
    }
    Ok(parsed.with_notes_kept())
}
