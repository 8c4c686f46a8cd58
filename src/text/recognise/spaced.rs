//! A board on one line whose cells stand in groups.

use super::{found::Found, one_line::is_number};
use crate::{
    Board,
    text::input::{
        line::Line,
        scan,
        symbols::{self, all_cells, is_cell, is_letter, is_separator},
    },
};

pub fn find<'a>(line: &Line<'a>, text: &'a [u8]) -> Option<Found<'a>> {
    if text.len() <= 81 {
        return None;
    }
    let tokens = scan::tokens(text, |byte| is_separator(byte) || byte == b'=');
    let groups = equal_groups(line, &tokens).or_else(|| free_groups(text, &tokens))?;
    let (first, last) = (groups.first()?, groups.last()?);
    let span = line.whole().get(line.offset(first)..line.offset(last) + last.len())?;
    Some(Found::new(span, Ok(Board::from_marks(&groups.concat()))))
}

/// The one run of equal groups that makes 81 cells. Being regular, it may stand among other text.
fn equal_groups<'t, 'a>(line: &Line, tokens: &'t [&'a [u8]]) -> Option<&'t [&'a [u8]]> {
    let continues = |a: &&[u8], b: &&[u8]| {
        let between = line.between(a, b);
        // Two delimiters in a row would hide an empty field.
        let is_one_gap = scan::count(between, |byte| b",;\t".contains(&byte)) < 2;
        a.len() == b.len()
            && all_cells(a)
            && all_cells(b)
            && is_one_gap
            && !scan::has_any(between, b":=()")
    };
    let mut runs =
        tokens.chunk_by(continues).filter(|run| run.len() > 1 && run.len() * run[0].len() == 81);
    let (run, None) = (runs.next()?, runs.next()) else { return None };

    // In "Puzzle 1 5 3 …" or "… 7 9 3 stars", a lone digit may belong to the word beside it.
    let (start, end) = (line.offset(run.first()?), line.offset(run.last()?));
    let (before, after) = (line.whole().get(..=start)?, line.whole().get(end..)?);
    let follows_word = matches!(before, [.., word, b' ', b'1'..=b'9'] if is_letter(*word));
    let leads_word = matches!(after, [b'1'..=b'9', b' ', word, ..] if is_letter(*word));
    (run.len() < 81 || !(follows_word || leads_word)).then_some(run)
}

/// Groups of any sizes. The line must hold nothing else, and must not look like a board that is
/// short of cells, made up to 81 by an id or a rating.
fn free_groups<'t, 'a>(text: &[u8], tokens: &'t [&'a [u8]]) -> Option<&'t [&'a [u8]]> {
    let only_cells = text.iter().all(|&byte| is_cell(byte) || matches!(byte, b' ' | b'\t' | b'|'));
    let is_regular = |groups: &[&[u8]]| {
        let all_but_one = |size| groups.iter().filter(|group| group.len() != size).count() <= 1;
        [1, 3, 9, 27].into_iter().any(all_but_one)
    };
    let (first, last) = (tokens.split_first()?, tokens.split_last()?);
    let is_padded = [first, last].iter().any(|(edge, rest)| is_number(edge) && is_regular(rest));
    let has_uneven_rows = tokens.len() == 9;
    (only_cells && tokens.len() > 1 && symbols::cells(text) == 81 && !is_padded && !has_uneven_rows)
        .then_some(tokens)
}

/// Whether a second, spaced board belongs with the one beside it. 27 numbers of three digits may
/// as well be candidates or ids, so those must mostly agree with it.
pub fn is_partner(spaced: &Found, other: &Found) -> bool {
    let (Ok(spaced_board), Ok(board)) = (spaced.board, other.board) else { return false };
    let both = spaced_board.filled() & board.filled();
    let differing = (both & spaced_board.differences(&board)).len();
    scan::span(spaced.text, is_cell).0.len() != 3 || differing * 3 < both.len()
}
