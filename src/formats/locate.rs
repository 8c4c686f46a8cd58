//! Telling the rows of a plain grid from the words around it, or saying why there is none.

use super::{
    alphabet::Symbol,
    shape::{self, Grids, LEAST_CELLS, Row, SPLITS, Split},
    tidy,
};
use crate::Reason;
use crate::{
    text::input::symbols,
    variant::{
        error::{Error, Result, joined, quoted},
        puzzle::LARGEST_SIZE,
    },
    words::numeral,
};
use alloc::vec::Vec;

fn on_line(reason: Reason, parts: &[&str], line: Option<usize>) -> Error {
    let error = Error::new(reason, &[&joined(parts), "."]);
    line.map_or(error.clone(), |line| error.at_line(line))
}

pub fn bad_cell(field: &[u8]) -> Error {
    let found = str::from_utf8(field).map_or("a foreign character".into(), quoted);
    Error::new(
        Reason::BadCharacter,
        &["Expected a digit or an empty cell, but found ", &found, "."],
    )
}

pub fn nearest_size(cells: usize) -> usize {
    let side = cells.isqrt();
    (side + usize::from(cells - side * side > side)).clamp(4, LARGEST_SIZE)
}

/// One line of cells is a board of the wanted size, or else of the nearest, with too few or too many.
pub fn wrong_count(count: usize, wanted: Option<usize>) -> Error {
    let size = wanted.unwrap_or(nearest_size(count));
    Error::new(
        Reason::CellCount,
        &["Expected ", &numeral(size * size), " cells, but found ", &numeral(count), "."],
    )
}

/// A title, a size or a number above the grid reads as cells too, but is not taken for a row.
fn is_remark(row: &Row, size: usize, split: Split) -> bool {
    let length = row.cells.len();
    let side = if length == size { size } else { length.isqrt() };
    let is_beyond = |cell: &Symbol| matches!(cell, Symbol::Letter(letter) if usize::from(letter & 31) > side && letter & 31 != b'x' & 31);
    let fits = length == size
        || length >= LEAST_CELLS
            && (side * side == length
                || length.is_multiple_of(2) && (length / 2).isqrt().pow(2) * 2 == length);
    let is_short = length < 3 || size > 4 && length <= size / 2 && split != Split::Boards;
    is_short
        || split == Split::Characters
            && shape::is_wordy(&row.cells)
            && (!fits || row.cells.iter().any(is_beyond))
}

/// The first line that is no row, and yet has too many cells to be passed over as words.
fn stray_line(lines: &[Vec<u8>], rows: &[Row], size: usize) -> Option<usize> {
    let mut other_rows = 0;
    // A second grid may be written in another way.
    let mut ends_grid = |line: &[u8]| {
        let is_row = |split: &Split| split.row(line).is_some_and(|row| row.cells.len() == size);
        other_rows += usize::from(symbols::digits(line) > 0 && SPLITS.iter().any(is_row));
        other_rows > size / 2 + 1
    };
    let is_stray = |line: &Vec<u8>| {
        let cells = line.iter().filter(|&&byte| matches!(byte, b'.' | b'0'..=b'9')).count();
        let words = line.split(|&byte| symbols::is_separator(byte));
        let spelt: Vec<_> = words
            .filter_map(|word| Split::Characters.row(word))
            .flat_map(|row| row.cells)
            .collect();
        let is_title = |cell: &Symbol| matches!(cell, Symbol::Letter(b'R'..=b'W' | b'r'..=b'w'));
        cells >= LEAST_CELLS + 4 && symbols::digits(line) > 0
            || spelt.len() >= LEAST_CELLS
                && spelt.iter().any(|&cell| cell != Symbol::Blank)
                && (4 * cells > spelt.len() || !spelt.iter().any(is_title))
                && !shape::is_wordy(&spelt)
    };
    (1..lines.len() + 1)
        .filter(|&line| rows.iter().all(|row| row.line != line))
        .find(|&line| is_stray(&lines[line - 1]) || ends_grid(&lines[line - 1]))
}

/// Names the one thing that keeps a line from being a row of the grid that the others make.
fn check_damage(lines: &[Vec<u8>], rows: &[Row], size: usize, split: Split) -> Result<()> {
    let [first, .., last] = rows else { return Ok(()) };
    // Beside a whole grid such a line is a title or a remark, unless the grid's first row may be headings.
    let is_whole = rows.len() >= size && !shape::are_labels(first.cells.iter().copied());
    let near = if is_whole { first.line..last.line } else { first.line - 1..last.line + 2 };
    for line in near.filter(|_| rows.len() + 1 >= size && rows.len() < 2 * size) {
        let row = lines.get(line.wrapping_sub(1)).and_then(|line| split.damaged_row(line));
        if let Some(Row { cells, damage: Some(field), .. }) = row
            && cells.len() == size
            && cells.iter().any(|&cell| cell != Symbol::Blank)
            && (split != Split::Characters || !shape::is_wordy(&cells))
        {
            return Err(bad_cell(&field).at_line(line));
        }
    }
    Ok(())
}

/// Where rows of uneven length start, if they are as many as a grid has, and only digits and spaces.
fn first_of_gapped_rows(lines: &[Vec<u8>]) -> Option<usize> {
    let is_row = |line: &&Vec<u8>| {
        symbols::digits(line) > 0 && line.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' '))
    };
    let counts: Vec<_> = lines.iter().filter(is_row).map(|line| symbols::digits(line)).collect();
    let is_short = |&&count: &&usize| count + 1 < counts.len();
    let is_uneven =
        counts.iter().filter(|&&count| count == counts[0]).count() * 4 < counts.len() * 3;
    (shape::is_size(counts.len())
        && is_uneven
        && counts.iter().filter(is_short).count() * 2 > counts.len())
    .then(|| Some(1 + lines.iter().position(|line| is_row(&line))?))?
}

/// The one grid of a text, or its two, by the first way of dividing its lines that gives a square.
pub fn find(text: &str, wanted: Option<usize>) -> Result<Grids> {
    let lines = tidy::lines_of(text);
    // The best reason so far, and for how many rows it accounts.
    let mut fault = (
        2,
        Error::new(
            Reason::NoBoard,
            &[
                "Found no puzzle: expected a square grid from 4×4 to 25×25, a link, a game ID or JSON.",
            ],
        ),
    );
    for (split, is_second_try) in
        SPLITS.into_iter().flat_map(|split| [(split, false), (split, true)])
    {
        // Only a table with bars has rules that look like its rows.
        let dashes_are_cells =
            is_second_try != matches!(split, Split::At(b',' | b';' | b'\t' | b'&'));
        let mut rows = shape::rows(&lines, split, dashes_are_cells);
        let width =
            |rows: &[Row]| shape::longest_run(rows).first().map_or(0, |row| row.cells.len());
        // An array's line breaks mean nothing, and a grid on a line may have a second beside or below it.
        let is_array = text.trim_ascii().starts_with("[") && split == Split::Words;
        let listed = |rows: &[Row]| shape::flat(rows, wanted);
        if is_array
            && rows.iter().all(|row| row.cells.len() == rows[0].cells.len())
            && let Some(grids) = listed(&rows)
        {
            return Ok(grids);
        }
        let size = width(&rows);
        rows.retain(|row| !is_remark(row, size, split));
        let stray = stray_line(&lines, &rows[..rows.len().min(2 * LARGEST_SIZE + 1)], size);
        if wanted.is_none_or(|wanted| wanted == size) {
            check_damage(&lines, &rows, size, split)?;
        }
        if matches!(split, Split::At(_)) {
            shape::strip_margins(&mut rows);
        }
        shape::strip_labels(&mut rows);
        let size = width(&rows);
        let is_flat = matches!(&rows[..], [_])
            || matches!(&rows[..], [one, other] if one.cells.len() == other.cells.len());
        let run = shape::longest_run(&rows);
        let grids = if is_flat {
            listed(&rows)
        } else {
            shape::stacked(run).filter(|_| run.len() == rows.len())
        };
        if let Some(grids) = grids.filter(|grids| wanted.is_none_or(|wanted| wanted == grids.size))
        {
            match stray {
                None => return Ok(grids),
                line => {
                    fault = (
                        usize::MAX,
                        on_line(
                            Reason::MultipleBoards,
                            &["Expected one board, but more cells stand beside it"],
                            line,
                        ),
                    )
                }
            }
        }
        let fitting = rows.iter().filter(|row| row.cells.len() == size).count();
        if fitting > fault.0 && !dashes_are_cells {
            let expected = numeral(wanted.unwrap_or(size));
            let odd = rows.iter().find(|row| row.cells.len() != wanted.unwrap_or(size));
            fault = (
                fitting,
                match odd {
                    Some(row) => on_line(
                        Reason::RowLength,
                        &[
                            "Expected ",
                            &expected,
                            " cells in a row, but found ",
                            &numeral(row.cells.len()),
                        ],
                        Some(row.line),
                    ),
                    None if fitting.is_multiple_of(size) || size == 16 && fitting < 8 => on_line(
                        Reason::MultipleBoards,
                        &["Expected one board, but found several"],
                        None,
                    ),
                    None => on_line(
                        Reason::RowCount,
                        &["Expected ", &expected, " rows, but found ", &numeral(fitting)],
                        Some(rows[0].line),
                    ),
                },
            );
        }
    }
    let rows = shape::rows(&lines, Split::Characters, false);
    if let [row] = &rows[..]
        && fault.1.reason == Reason::NoBoard
        && !shape::is_wordy(&row.cells)
        && !lines[row.line - 1].split(|&byte| byte == b' ').any(shape::is_leader)
    {
        let count = row.cells.len();
        // Far fewer cells than the smallest grid has say nothing of which size was meant.
        if wanted.is_none() && count * 4 <= LEAST_CELLS * 3 {
            let words = ["This is too short for a grid of any size"];
            return Err(on_line(Reason::CellCount, &words, Some(row.line)));
        }
        return Err(wrong_count(count, wanted).at_line(row.line));
    }
    if let Some(line) = first_of_gapped_rows(&lines) {
        let words = [
            "These rows seem to have spaces for empty cells, which leaves their columns unclear: write a dot or 0 for each",
        ];
        return Err(on_line(Reason::UnclearLayout, &words, Some(line)));
    }
    Err(fault.1)
}
