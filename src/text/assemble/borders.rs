//! Rows that are not cells: borders that look like blanks, and headers that look like digits.
//!
//! Each becomes a gap above the next row. None of the steps changes anything when it is repeated.

use crate::text::{
    input::{scan, symbols::UNWRITTEN},
    rows::row::{Layout, Row},
};
use alloc::vec::Vec;

pub const BLANK_LINE: u8 = 2;
pub const WIDEST_GAP: u8 = 12;

/// Where borders made of the blank's own symbol stand: how many rows a grid then has, and a bit for
/// each that is a border.
const PATTERNS: [(usize, u16); 6] = [
    // Between bands; around them too; around the grid; shared with the next grid.
    (11, 1 << 3 | 1 << 7),
    (13, 1 | 1 << 4 | 1 << 8 | 1 << 12),
    (11, 1 | 1 << 10),
    (12, 1 | 1 << 4 | 1 << 8),
    // Under a Markdown header; between grids.
    (10, 1 << 1),
    (10, 1 << 9),
];

/// The symbol of a row of blanks that may be a border instead, such as `---|---|---`.
pub fn rule_symbol(row: &Row) -> Option<u8> {
    let symbol = *row.marks.first()?;
    let can_rule = match row.layout {
        _ if symbol == b'-' || symbol == UNWRITTEN => true,
        Layout::Plain => symbol == b'_' || symbol == b'*',
        Layout::Boxes => b"_*.".contains(&symbol),
        _ => false,
    };
    (can_rule && row.marks.iter().all(|&mark| mark == symbol)).then_some(symbol)
}

pub fn is_rule(row: &Row) -> bool {
    rule_symbol(row).is_some()
}

fn is_markdown_rule(row: &Row) -> bool {
    matches!(row.layout, Layout::Table | Layout::OpenTable) && rule_symbol(row) == Some(b'-')
}

/// Whether the row could number the columns, from 0 or from 1.
pub fn is_header(row: &Row) -> bool {
    let marks = row.marks.trim_ascii_end();
    marks.ends_with(b"123456789") || marks.ends_with(b"012345678")
}

/// Whether two rows in turn are the same, and have too many digits for that to be chance.
pub fn has_doubled_row(rows: &[Row]) -> bool {
    let digits = |row: &Row| scan::count(&row.marks, |mark| matches!(mark, b'1'..=b'9'));
    rows.windows(2).any(|pair| pair[0].marks == pair[1].marks && digits(&pair[0]) > 1)
}

/// Drops what is no row of cells, as far as that shows without knowing where the rows end.
pub fn drop_plain(rows: &mut Vec<Row>) {
    let (mut used, mut blanks) = (0_u128, 0);
    for row in rows.iter().filter(|row| !is_rule(row) && !is_header(row)) {
        row.last_nine().iter().for_each(|&mark| used |= 1 << (mark & 0x7f));
        blanks += scan::count(row.last_nine(), |mark| b"0.-_*xX ".contains(&mark));
    }
    // A single one may be a digit that was lost.
    let has_blanks = blanks > 1;
    let cells = rows.iter().filter(|row| !is_rule(row)).count();
    let is_headed_sheet =
        rows.first().is_some_and(|row| row.layout == Layout::Fields && is_header(row));
    // Full rows do not show how blanks are written, so there the count has to decide.
    let knows_blanks = has_blanks
        || cells == 9
            && !rows.len().is_multiple_of(9)
            && !is_headed_sheet
            && !has_doubled_row(rows);
    let layout = rows.iter().find(|row| !is_rule(row) && !is_header(row)).map(|row| row.layout);
    // One layout's blanks say nothing of another's.
    let knows_blanks = knows_blanks
        && rows.iter().all(|row| Some(row.layout) == layout || is_rule(row) || is_header(row));
    let has_rows = rows.iter().any(|row| !row.is_band);
    drop_rows(rows, &|_, row| {
        rule_symbol(row).is_some_and(|symbol| {
            knows_blanks && used >> symbol & 1 == 0 || row.is_band && has_rows
        })
    });
    part_markdown_tables(rows);
    drop_headers(rows, has_blanks);
}

/// Drops the borders that only show by standing at regular places.
pub fn drop_regular(rows: &mut Vec<Row>) {
    if rows.len() < 10 {
        return;
    }
    for (period, borders) in PATTERNS {
        let fits = match (period, borders) {
            (12, _) => rows.len() % 12 == 1,
            // The row that ends a sheet is its own if a header or a doubled row explains the count.
            (10, 0x200) => {
                let is_headed = rows.len().is_multiple_of(10)
                    && (rows[0].has_header || is_header(&rows[0]))
                    || rows[1].is_under_rule;
                rows.len() >= 19
                    && matches!(rows.len() % 10, 9 | 0)
                    && !is_headed
                    && !has_doubled_row(rows)
                    && rows[0].layout == rows[10].layout
            }
            _ => rows.len().is_multiple_of(period),
        };
        if fits && follows(rows, period, borders) {
            drop_rows(rows, &|place, _| borders >> (place % period) & 1 != 0);
            return part_markdown_tables(rows);
        }
    }
}

/// How many rows each grid has with its borders, if those are regular.
pub fn period(rows: &[Row]) -> Option<usize> {
    PATTERNS.iter().find(|&&(period, borders)| follows(rows, period, borders)).map(|found| found.0)
}

fn follows(rows: &[Row], period: usize, borders: u16) -> bool {
    let is_border = |row: &Row| is_rule(row) && (borders != 1 << 1 || is_markdown_rule(row));
    // A sheet has no frame, and nine rows of blanks are an empty board.
    let is_possible = (period == 10 || rows.iter().all(|row| row.layout != Layout::Fields))
        && !(rows.len().is_multiple_of(9) && rows.iter().all(is_rule));
    is_possible
        && rows.iter().enumerate().all(|(place, row)| {
            let (place, ends) = (place % period, borders | borders << 1 | 1);
            // Where borders are rows, there is nothing else within a grid.
            (borders >> place & 1 == 0 || is_border(row))
                && (row.gap == 0 || ends >> place & 1 != 0)
        })
}

/// Whether borders or headers stand at regular places in part of the rows, or in a grid that is cut
/// off. Some row is then missing or doubled, though the count may come out right.
pub fn are_out_of_step(rows: &[Row]) -> bool {
    /// Fewer could be the empty rows of one board that is repeated.
    const TELLING: usize = 5;
    let is_marker = |row: &Row| is_rule(row) || is_header(row);
    let (early, late) = rows.split_at(rows.len() / 2);
    let recurs = |part: &[Row], first: usize| part.iter().skip(first).step_by(10).all(is_marker);
    let is_tenth = early.len() >= TELLING * 9
        && rows.iter().filter(|row| is_marker(row)).count() * 3 < rows.len()
        && (0..10).any(|first| recurs(early, first) || recurs(late, first));

    let is_framed = |grid: &[Row], borders: u16| {
        grid.iter().skip(1).all(|row| row.gap == 0 && row.layout == Layout::Boxes)
            && follows(grid, grid.len(), borders)
            && (grid.len() > 9
                || rule_symbol(&grid[4 - usize::from(borders & 1 == 0)]) == Some(b'-'))
    };
    let has_rules = rows.len() > 11
        && is_markdown_rule(&rows[1])
        && is_markdown_rule(&rows[11])
        && !is_rule(&rows[10]);
    is_tenth
        || has_rules
        || PATTERNS[..2].iter().any(|&(period, borders)| {
            let length = period.min(rows.len());
            is_framed(&rows[..length], borders)
                || length > 9 && is_framed(&rows[rows.len() - length..], borders)
        })
}

/// A Markdown table has its one rule under its first row, so the row above a lone rule starts a grid.
fn part_markdown_tables(rows: &mut [Row]) {
    /// A frame's rules are closer together than this.
    const APART: usize = 6;
    if rows.first().is_none_or(|row| row.is_under_rule && rows.len().is_multiple_of(9)) {
        return;
    }
    let mut last = 1;
    for place in 1..rows.len() {
        let near = &rows[place.saturating_sub(APART).max(1)..rows.len().min(place + APART)];
        let is_lone =
            rows[place].is_under_rule && near.iter().filter(|row| row.is_under_rule).count() == 1;
        if is_lone && rows[place].gap <= BLANK_LINE && !(2..=APART).contains(&place) {
            // Otherwise the table may have lost its first row, and the row above be another's last.
            if (place - last).is_multiple_of(9) || (place - last).is_multiple_of(10) {
                rows[place - 1].gap = WIDEST_GAP;
            }
            (rows[place].gap, last) = (0, place);
        }
    }
}

/// Headers recur every ten rows, while solved grids that start with 1 to 9 recur every nine.
fn drop_headers(rows: &mut Vec<Row>, has_blanks: bool) {
    let Some(header) = rows.iter().take(11).find(|row| is_header(row)).map(|row| row.marks.clone())
    else {
        return;
    };
    let is_same = |place: usize| rows.get(place).is_some_and(|row| row.marks == header);
    let (mut headers, mut regular, mut place) = (Vec::new(), 0, 0);
    while place < rows.len() {
        if !is_same(place) {
            place += 1;
            continue;
        }
        headers.push(place);
        let ends_in_step = is_same(place + 10) || place + 10 == rows.len();
        // After solved grids, an empty row is what parts them.
        let is_regular = ends_in_step
            && !is_same(place + 2)
            && !is_same(place + 9)
            && !is_markdown_rule(&rows[place + 1])
            && rows[place + 2..place + 9].iter().any(|row| row.gap >= rows[place + 9].gap)
            && rows[place + 1].layout == rows[place + 9].layout
            && (has_blanks || rows.len() % 10 != 9 || !is_rule(&rows[place + 9]));
        regular += usize::from(is_regular);
        place += if is_regular { 10 } else { 2 };
    }
    if regular * 10 * 2 > rows.len() {
        for &place in &headers {
            if let Some(next) = rows.get_mut(place + 1) {
                (next.has_header, next.gap) = (true, WIDEST_GAP);
            }
        }
        drop_rows(rows, &|place, _| headers.binary_search(&place).is_ok());
    }
}

fn drop_rows(rows: &mut Vec<Row>, is_dropped: &dyn Fn(usize, &Row) -> bool) {
    let (mut place, mut gap, mut is_under_rule) = (0, 0, false);
    rows.retain_mut(|row| {
        let keep = !is_dropped(place, row);
        row.gap = (row.gap + gap).min(WIDEST_GAP);
        // Under an empty header that has gone, the rule no longer follows a first row.
        row.is_under_rule = row.is_under_rule && gap == 0 || is_under_rule && !row.has_header;
        gap = if keep { 0 } else { row.gap + 1 };
        is_under_rule = !keep && is_markdown_rule(row) && row.gap == 0;
        place += 1;
        keep
    });
}
