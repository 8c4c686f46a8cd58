//! Frames in which an empty cell is a space.

use super::{
    cell::{Cell, UNWRITTEN},
    grid::{BLANK, SIZES},
    line::Line,
    row::Row,
};
use alloc::vec::Vec;

/// Where the cells stand in the text of a box.
#[derive(Clone, Copy)]
struct Spacing {
    cells: usize,
    first: usize,
    step: usize,
}

/// The text of each box of a row, with spaces where an open frame has none.
fn boxes_of(row: &Row, is_closed: bool) -> Option<Vec<Vec<u8>>> {
    let pieces: Vec<_> = row.text.split(|&byte| byte == b'|').collect();
    let [first, inner @ .., last] = &pieces[..] else { return None };
    let mut boxes: Vec<Vec<u8>> = inner.iter().map(|&piece| piece.into()).collect();
    if is_closed {
        // A label may stand before the frame.
        return (first.trim_ascii().len() < 3 && last.trim_ascii().is_empty()).then_some(boxes);
    }
    let spaces = |piece: &[u8]| Some(b" ".repeat(inner.first()?.len().checked_sub(piece.len())?));
    boxes.insert(0, [&spaces(first)?, *first].concat());
    boxes.push([last.trim_ascii_end(), &spaces(last.trim_ascii_end())?].concat());
    Some(boxes)
}

/// The spacing that puts every symbol on a cell's place. A number of two digits ends at its place.
fn spacing_of(rows: &[Vec<Vec<u8>>]) -> Option<Spacing> {
    let count = rows.first()?.len();
    let width = rows[0].get(1)?.len();
    if !rows.iter().all(|row| row.len() == count && row.iter().all(|text| text.len() == width)) {
        return None;
    }
    // The last cell stands at the bar, or a space before it.
    let spaced = |cells: usize| {
        let ways = (1..5).flat_map(|step| [(step, 0), (step, 1)]);
        ways.filter_map(move |(step, margin)| {
            let first = width.checked_sub(margin + 1 + (cells - 1) * step)?;
            Some(Spacing { cells, first, step })
        })
    };
    let fits = |&Spacing { cells, first, step }: &Spacing| {
        let is_place = |place: usize| place >= first && (place - first).is_multiple_of(step);
        let is_tens = |text: &[u8], place| {
            cells * count > 9 && is_place(place + 1) && text.get(place + 1) > Some(&b' ')
        };
        let is_placed = |text: &Vec<u8>| {
            (0..width).all(|place| text[place] == b' ' || is_place(place) || is_tens(text, place))
        };
        first <= step && rows.iter().flatten().all(is_placed)
    };
    // A 9×9 is taken for one even if it has lost a row.
    let is_size = |size: usize| {
        SIZES.contains(&size) && (size == 9 && rows.len() > 7 || rows.len().is_multiple_of(size))
    };
    let lengths =
        [count].into_iter().chain(2..=5).filter(|&cells| cells > 1 && is_size(cells * count));
    lengths.flat_map(spaced).find(fits)
}

fn filled(row: &Row, boxes: &[Vec<u8>], Spacing { cells, first, step }: Spacing) -> Row {
    let mut line = Line::default();
    line.span = row.span.clone();
    let cell = |text: &[u8], place: usize| match text[place] {
        b' ' => Cell::new(&line, &[], BLANK),
        _ => Cell::of_word(&line, &text[place.saturating_sub(usize::from(step > 2))..=place]),
    };
    let all =
        boxes.iter().flat_map(|text| (0..cells).map(|place| cell(text, first + place * step)));
    Row { cells: all.collect(), sign: b' ', group: cells, label: None, fault: None, ..row.clone() }
}

/// The rows with a dot for each empty cell, if they need that, and one spacing fits every box.
pub fn with_blanks(rows: &[Row]) -> Option<Vec<Row>> {
    let first_bar = |row: &Row| row.text.iter().position(|&byte| byte == b'|');
    let rows: Vec<_> =
        rows.iter().filter(|row| first_bar(row).is_some() || !row.is_counting()).collect();
    let (bar, length) = (first_bar(rows.first()?)?, rows[0].cells.len());
    let has_blank =
        |row: &&Row| row.cells.iter().any(|cell| cell.is_blank() && cell.symbol != UNWRITTEN);
    let is_whole = |row: &&Row| row.fault.is_none() && row.cells.len() == length;
    let is_grid = length > 3 && rows.iter().all(is_whole) && rows.len().is_multiple_of(length);
    if is_grid || rows.iter().any(|row| has_blank(row) || first_bar(row) != Some(bar)) {
        return None;
    }
    let may_be_open = rows.iter().any(|row| !row.text.trim_ascii().starts_with(b"|"));
    [true, false].into_iter().filter(|&is_closed| is_closed || may_be_open).find_map(|is_closed| {
        let boxes: Vec<_> =
            rows.iter().map(|row| boxes_of(row, is_closed)).collect::<Option<_>>()?;
        let spacing = spacing_of(&boxes)?;
        Some(rows.iter().zip(&boxes).map(|(row, boxes)| filled(row, boxes, spacing)).collect())
    })
}
