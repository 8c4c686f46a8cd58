//! Nine rows to a board: setting labels and margins aside, then demanding 9×9.

use crate::{
    Board,
    text::{
        error::{Problem, ReadError},
        input::symbols::{UNWRITTEN, is_cell},
        rows::row::{Layout, Row},
    },
};
use alloc::vec::Vec;

fn is_empty(row: &Row) -> bool {
    row.marks.iter().all(|&mark| mark == UNWRITTEN)
}

/// Whether the row numbers the columns, from 0 or from 1.
pub fn is_header(row: &Row) -> bool {
    let marks = row.marks.trim_ascii_end();
    marks.ends_with(b"123456789") || marks.ends_with(b"012345678")
}

/// The nine rows of cells, if these rows are one grid with at most labels or margins around it.
pub fn without_labels(rows: &[Row]) -> Option<&[Row]> {
    let cells = match rows {
        [_, _, _, _, _, _, _, _, _] => rows,
        [top, cells @ .., bottom] if cells.len() == 9 && is_header(top) && is_header(bottom) => {
            cells
        }
        [top, cells @ ..] if is_header(top) => cells,
        // Labels underneath only count when they are written unlike the rows.
        [cells @ .., last, bottom] if is_header(bottom) && bottom.layout != last.layout => {
            &rows[..=cells.len()]
        }
        // Markdown needs a header, even an empty one.
        [top, next, ..] if top.layout == Layout::Table && is_empty(top) && next.gap > 0 => {
            &rows[1..]
        }
        _ => {
            let is_filled = |row: &Row| row.layout != Layout::Fields || !is_empty(row);
            &rows[rows.iter().position(is_filled)?..=rows.iter().rposition(is_filled)?]
        }
    };
    (cells.len() == 9).then_some(cells)
}

pub fn board(rows: &[Row], has_header: bool) -> Result<Board, ReadError> {
    let width = check_rows(rows)?;
    let columns =
        board_columns(rows, width, has_header).map_err(|problem| problem.on_line(rows[0].line));
    // A first column that is kept, or left unexplained, holds no labels.
    if !columns.is_ok_and(|columns| columns & 1 == 0)
        && let Some(fault) = rows.iter().find_map(|row| row.label_fault)
    {
        return Err(fault);
    }
    let (columns, mut marks) = (columns?, Vec::new());
    for row in rows {
        for (column, &mark) in row.marks.iter().enumerate() {
            if columns >> column & 1 != 0 {
                marks.push(mark);
            }
        }
    }
    Ok(Board::from_marks(&marks))
}

/// The width of the rows, if they are sound and alike.
fn check_rows(rows: &[Row]) -> Result<usize, ReadError> {
    let (mut width, mut box_width, mut writes_blanks) = (0, None, false);
    for row in rows {
        row.fault.map_or(Ok(()), Err)?;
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
                .unwrap_or(Problem::RowLength { found: row.marks.len() }.on_line(row.line)));
        } else if row.layout != rows[0].layout || has_doubtful_spaces {
            return Err(Problem::MixedRows.on_line(row.line));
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
    let spells = |labels: &&&[u8; 9]| {
        rows.iter()
            .zip(**labels)
            .all(|(row, label)| row.marks[first].to_ascii_uppercase() == *label)
    };
    if let Some(labels) = LABELS.iter().find(spells)
        && first + 9 < width
        && last <= first + 9
    {
        // With nothing in the last column, numbers could as well be the board's first.
        let is_clear = !labels[0].is_ascii_digit()
            || has_header
            || last == first + 9
            || rows[0].layout != Layout::Fields;
        return if is_clear { nine_from(first + 1) } else { Err(Problem::UnclearColumns) };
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
