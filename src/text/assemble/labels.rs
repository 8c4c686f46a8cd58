//! Nine rows to a board: setting labels and margins aside, then demanding 9×9.

use super::{
    borders::{has_doubled_row, is_header},
    ledger::Grid,
    step::repeats,
};
use crate::Board;
use crate::text::{
    error::{Problem, ReadError},
    input::{
        scan,
        symbols::{EMPTY_ITEM, HOLE, UNWRITTEN, is_cell},
    },
    recognise::saved::Layers,
    rows::row::{Layout, Row},
};
use alloc::vec::Vec;

fn is_empty(row: &Row) -> bool {
    row.marks.iter().all(|&mark| mark == UNWRITTEN)
}

/// The nine rows of cells, if these rows are one grid with at most labels or margins around it.
pub fn without_labels(rows: &[Row]) -> Option<&[Row]> {
    let cells = match rows {
        [_, _, _, _, _, _, _, _, _] => rows,
        // Two sheets, whatever empty rows they have.
        [top, ..] if rows.len().is_multiple_of(9) && top.marks.len() == 9 => return None,
        [top, cells @ .., bottom] if cells.len() == 9 && is_header(top) && is_header(bottom) => {
            cells
        }
        [top, cells @ ..] if is_header(top) && !top.has_header => cells,
        // Labels underneath only count when they are written unlike the rows.
        [cells @ .., last, bottom] if is_header(bottom) && bottom.layout != last.layout => {
            &rows[..=cells.len()]
        }
        // Markdown needs a header, even an empty one.
        [top, next, ..]
            if top.layout == Layout::Table
                && is_empty(top)
                && (next.gap > 0 || next.is_under_rule) =>
        {
            &rows[1..]
        }
        _ => {
            let is_filled =
                |row: &Row| row.layout != Layout::Fields || !is_empty(row) || row.has_header;
            &rows[rows.iter().position(is_filled)?..=rows.iter().rposition(is_filled)?]
        }
    };
    (cells.len() == 9).then_some(cells)
}

/// The board of a row that should hold one.
pub fn whole_board(row: &Row) -> Grid {
    row.fault.or(row.label_fault).map_or(Ok(()), Err)?;
    from_marks(&row.marks, core::slice::from_ref(row))
}

/// The board of nine rows, or of three bands.
pub fn board(rows: &[Row], has_header: bool) -> Grid {
    let mut marks = Vec::with_capacity(81);
    if rows.len() == 3 {
        rows.iter().for_each(|band| marks.extend_from_slice(&band.marks));
        return from_marks(&marks, rows);
    }
    let has_header = has_header || rows[0].has_header;
    let width = check_rows(rows)?;
    let columns = board_columns(rows, width, has_header).map_err(|problem| rows[0].error(problem));
    // A first column that is kept, or left unexplained, holds no labels.
    if !columns.is_ok_and(|columns| columns & 1 == 0)
        && let Some(fault) = rows.iter().find_map(|row| row.label_fault)
    {
        return Err(fault);
    }
    let columns = columns?;
    for row in rows {
        for (column, &mark) in row.marks.iter().enumerate() {
            if columns >> column & 1 != 0 {
                marks.push(mark);
            }
        }
    }
    // Where blanks are no zeros, a first row of 0 to 8 is a header, and some row is missing.
    if marks.starts_with(b"012345678") && !marks[9..].contains(&b'0') {
        return Err(rows[1].error(Problem::RowCount { found: 8 }));
    }
    // What was set aside as a header or a margin was a row after all, if another is one too many.
    let fits_better =
        || repeats(&marks) > 2 && repeats(&[b"123456789", &marks[..72]].concat()) == 0;
    if has_header && width == 9 && (has_doubled_row(rows) || fits_better()) {
        return Err(rows[0].error(Problem::RowCount { found: 10 }));
    }
    from_marks(&marks, rows)
}

fn is_blank(mark: u8) -> bool {
    !matches!(mark, b'1'..=b'9')
}

fn from_marks(marks: &[u8], rows: &[Row]) -> Grid {
    if marks.len() != 81 {
        return Err(rows[0].error(Problem::CellCount { found: marks.len() }));
    }
    let (holes, unwritten) = (
        scan::count(marks, |mark| mark == HOLE),
        scan::count(marks, |mark| mark == UNWRITTEN || mark == EMPTY_ITEM),
    );
    let written = scan::count(marks, is_blank) - holes - unwritten;
    // An empty field or item is a blank where that is how blanks are written, and else a lost cell.
    if holes == 1
        || holes > 0 && written > 0
        || unwritten == 1
            && (written > 1 || rows.iter().any(|row| row.box_width == Some((3, false))))
    {
        let cell = marks
            .iter()
            .position(|&mark| [HOLE, UNWRITTEN, EMPTY_ITEM].contains(&mark))
            .unwrap_or(0);
        return Err(rows[cell * rows.len() / 81].error(Problem::MissingCell));
    }
    if rows.iter().all(|row| row.placed == 0) {
        return Ok((Board::from_marks(marks), None));
    }
    let mut layers = Layers::default();
    for (cell, &mark) in marks.iter().enumerate() {
        layers.push(mark, rows[cell * rows.len() / 81].placed >> (cell % 9) & 1 != 0);
    }
    Ok(layers.boards())
}

/// The width of the rows, if they are sound and alike.
fn check_rows(rows: &[Row]) -> Result<usize, ReadError> {
    let (mut width, mut box_width, mut writes_blanks) = (0, None, false);
    // Without a placed digit, nothing tells a cell's last candidate from a given.
    let is_saved_game = rows.iter().any(|row| row.placed != 0);
    for row in rows {
        if is_saved_game && !row.is_pencilled {
            return Err(row.fault.unwrap_or(row.error(Problem::MixedRows)));
        }
        row.fault.filter(|_| !is_saved_game).map_or(Ok(()), Err)?;
        if width != 9 {
            width = row.marks.len().max(9);
        }
        box_width = box_width.or(row.box_width);
        writes_blanks |=
            row.last_nine().iter().any(|&mark| is_cell(mark) && !matches!(mark, b'1'..=b'9'));
    }
    for row in rows {
        // Spaces are only blanks where the boxes line up and no row has a symbol for them.
        let has_doubtful_spaces =
            row.box_width.is_some() && (row.box_width != box_width || writes_blanks);
        if row.marks.len() != width {
            return Err(row
                .label_fault
                .filter(|_| width == 9)
                .unwrap_or(row.error(Problem::RowLength { found: row.marks.len() })));
        } else if row.layout != rows[0].layout || has_doubtful_spaces {
            return Err(row.error(Problem::MixedRows));
        }
    }
    Ok(width)
}

/// The nine columns that hold cells, a bit each. No row has more than 40.
fn board_columns(rows: &[Row], width: usize, has_header: bool) -> Result<u64, Problem> {
    let nine_from = |start: usize| Ok(0x1ff << start);
    let (mut used, mut gappy) = (0_u64, 0_u64);
    for row in rows {
        for (column, &mark) in row.marks.iter().enumerate() {
            *(if mark == UNWRITTEN { &mut gappy } else { &mut used }) |= 1 << column;
        }
    }
    if width == 9 || used == 0 {
        return nine_from(0);
    }
    let (first, last) = (used.trailing_zeros() as usize, used.ilog2() as usize);

    const LABELS: [&[u8; 9]; 6] =
        [b"123456789", b"012345678", b"987654321", b"ABCDEFGHI", b"ABCDEFGHJ", b"IHGFEDCBA"];
    let misses = |labels: &[u8; 9]| {
        rows.iter()
            .zip(labels)
            .filter(|(row, label)| row.marks[first].to_ascii_uppercase() != **label)
            .count()
    };
    if let Some(labels) = LABELS.into_iter().min_by_key(|labels| misses(labels))
        && misses(labels) <= 1
        && first + 9 < width
        && last <= first + 9
    {
        // With nothing in the last column, numbers could as well be the board's first.
        let is_clear = !labels[0].is_ascii_digit()
            || has_header
            || last == first + 9
            || rows[0].layout != Layout::Fields;
        return if is_clear && misses(labels) == 0 {
            nine_from(first + 1)
        } else {
            Err(Problem::UnclearColumns)
        };
    }
    let bullet = rows[0].marks[0];
    if width == 10
        && rows[0].layout != Layout::Fields
        && b"-*.".contains(&bullet)
        && rows.iter().all(|row| row.marks[0] == bullet)
    {
        return nine_from(1);
    }
    match last - first {
        _ if used.count_ones() == 9 && used & gappy == 0 => Ok(used),
        9.. => Err(Problem::RowLength { found: width }),
        8 => nine_from(first),
        _ if first == 0 => nine_from(0),
        _ if last + 1 == width => nine_from(width - 9),
        _ => Err(Problem::UnclearColumns),
    }
}
