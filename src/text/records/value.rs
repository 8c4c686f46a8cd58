//! What the text of one field holds.

use super::{item::Content, names::Name};
use crate::{
    formats::notation,
    symbols::is_one_of,
    text::{
        error::Problem,
        grids::{
            Finder,
            cell::is_nothing,
            event::Event,
            flat,
            grid::{FEWEST_CELLS, Grid, Span},
        },
    },
};
use alloc::{borrow::Cow, string::String, vec::Vec};

/// Each tag of these names, with where it starts and ends, and whether it closes.
fn tags<'a>(text: &'a [u8], names: &'a str) -> impl Iterator<Item = (usize, usize, bool)> {
    memchr::memchr_iter(b'<', text).filter_map(move |start| {
        let length = text[start..].iter().take(12).position(|&byte| byte == b'>')?;
        let name = &text[start + 1..start + length];
        let closed = name.strip_prefix(b"/");
        let tag = (start, start + length + 1, closed.is_some());
        is_one_of(closed.unwrap_or(name), names).then_some(tag)
    })
}

/// The text without what stands in `<think>` tags. Either tag may have been cut off.
fn without_thoughts(text: &[u8]) -> Cow<'_, [u8]> {
    let (mut spoken, mut from, mut is_thinking) = (Vec::new(), 0, false);
    for (start, end, is_closing) in tags(text, "think thinking") {
        match (is_thinking, is_closing) {
            (false, false) => spoken.extend_from_slice(&[&text[from..start], b"\n"].concat()),
            (false, true) => spoken.clear(),
            (true, _) => {}
        }
        (from, is_thinking) = (end, !is_closing);
    }
    match from {
        0 => text.into(),
        _ if is_thinking => spoken.into(),
        _ => [&spoken, &text[from..]].concat().into(),
    }
}

/// What the last pair of `<answer>` tags holds.
fn tagged(text: &[u8]) -> Option<&[u8]> {
    let (mut opened, mut inner) = (None, None);
    for (start, end, is_closing) in tags(text, "answer") {
        inner = opened.filter(|_| is_closing).map(|from| &text[from..start]).or(inner);
        opened = (!is_closing).then_some(end);
    }
    inner
}

/// The grids of a text that starts on `line`, its last row that is part of none, and the last line with words.
fn find_grids(
    text: &[u8],
    line: usize,
    size: Option<usize>,
) -> (Vec<Grid>, Option<Grid>, Option<usize>) {
    let (mut grids, mut scrap, mut words) = (Vec::new(), None, None);
    let mut sink = |event: Event| match event {
        Event::Grid(grid) => grids.push(grid),
        Event::Boards(before, boards) => {
            words = words.or(before.iter().any(u8::is_ascii_alphabetic).then_some(line));
            grids.extend(boards);
        }
        Event::Scrap(_, board) => scrap = Some(board),
        Event::Title(_) => words = words.or(Some(line)),
        Event::Words(text, span) => {
            words = Some(if text.iter().any(u8::is_ascii_lowercase) {
                span.line
            } else {
                words.unwrap_or(line)
            })
        }
    };
    let mut finder = Finder::new(size, true);
    let sign = if memchr::memchr(b'\n', text).is_some() { b'\n' } else { b'\r' };
    for (place, bytes) in text.split(|&byte| byte == sign).enumerate() {
        let span = Span::of_line(line + place);
        finder.read(bytes.strip_suffix(b"\r").unwrap_or(bytes), span, 0, &mut sink);
    }
    finder.finish(&mut sink);
    (grids, scrap, words)
}

/// Several grids with no words around them are several values.
pub fn read(
    text: &[u8],
    name: Name,
    line: usize,
    size: Option<usize>,
    add: &mut dyn FnMut(Content),
) {
    let damaged =
        |size, problem, cells: &[u8]| Grid::damaged(size, cells, problem, Span::of_line(line));
    let bare = text.trim_ascii();
    if let Some(size) = flat::plain_size(bare) {
        return add(Content::Grid(Grid::plain(size, bare, Span::of_line(line))));
    }
    if let Some(size) = flat::rounded_size(bare) {
        return add(Content::Grid(damaged(size, Problem::Rounded, &[])));
    }
    if bare.is_empty() || is_nothing(bare) {
        return add(Content::Blank);
    }
    if !name.is_answer() && notation::is_notation(bare) {
        return add(Content::Notation(String::from_utf8_lossy(bare).into()));
    }

    // A prompt speaks of the tags, and does not use them.
    let spoken = if name.is_puzzle() { text.into() } else { without_thoughts(text) };
    let answer = tagged(&spoken).filter(|_| !name.is_puzzle());
    let said = answer.unwrap_or(&spoken);
    let (mut grids, scrap, words) = if said.len() < FEWEST_CELLS {
        (Vec::new(), None, None)
    } else {
        find_grids(said, line, size)
    };
    if words.is_some() || answer.is_some() {
        // A few rows among words are a remark, unless the text is cut off in them.
        let is_cut_off = |grid: &Grid| Some(grid.span.end_line) > words && !name.is_puzzle();
        grids.retain(|grid| 2 * grid.cells.len() > grid.size * grid.size || is_cut_off(grid));
        grids.extend(scrap.filter(|scrap| {
            is_cut_off(scrap)
                && grids.last().is_some_and(|last| {
                    scrap.cells.len() <= last.size && scrap.span.line > last.span.line
                })
        }));
        return add(if grids.is_empty() { Content::Words } else { Content::Prose(grids) });
    }
    if grids.is_empty() {
        let is_cells = bare.iter().all(|byte| byte.is_ascii_digit() || *byte == b'.');
        let is_numbers = !bare.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
        let size = size.unwrap_or(9);
        add(match scrap {
            Some(scrap) => Content::Scrap(scrap),
            None if is_cells => {
                Content::Scrap(damaged(size, Problem::CellCount { found: bare.len() }, bare))
            }
            None if is_numbers => Content::Scrap(damaged(size, Problem::MissingBoard, &[])),
            None => Content::Words,
        });
    }
    grids.into_iter().for_each(|grid| add(Content::Grid(grid)));
}
