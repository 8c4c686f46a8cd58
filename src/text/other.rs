//! Knowing a text that is no 9×9 for another kind of puzzle, so that the error can say what reads it.
#![allow(dead_code, reason = "only the package's entry point gives that advice")]

use super::input::{scan, symbols};
use crate::Reason;

/// Whether it has the outline of another size, or of a variant's link or game ID.
pub fn other_puzzle(text: &[u8]) -> Option<Reason> {
    let is_cell = |byte: u8| symbols::is_cell(byte) || byte.is_ascii_alphabetic();
    let is_row = |line: &&[u8]| {
        let has_word = line.windows(3).any(|three| three.iter().all(u8::is_ascii_lowercase));
        line.iter().any(|&byte| is_cell(byte)) && !has_word && !scan::contains(line, "--")
    };
    let (mut rows, mut characters, mut words) = (0, 0, 0);
    for row in text.split(|&byte| byte == b'\n').filter(is_row) {
        rows += 1;
        characters += row.iter().filter(|&&byte| is_cell(byte)).count();
        words += row.split(|&byte| !is_cell(byte)).filter(|word| !word.is_empty()).count();
    }
    let is_square = |cells: usize| {
        (4..=25).any(|side| side != 9 && side * side == cells && [1, side].contains(&rows))
    };
    let (size, rest) = scan::span(text, |byte| byte.is_ascii_digit());
    let is_game_id = !size.is_empty()
        && matches!(rest, [b'x' | b'j', ..])
        && rest.iter().take(8).any(|&byte| byte == b':');
    let has_rules = is_game_id || scan::contains(text, "N4Ig");
    (is_square(characters) || is_square(words))
        .then_some(Reason::OtherSize)
        .or(has_rules.then_some(Reason::OtherRules))
}
