//! Dividing a run of rows into grids.
//!
//! Rows are held until the run ends, because counting nine from the top would shift every later
//! board when one row is missing.

use super::{
    Problem,
    entries::{Entries, Role},
    grid,
    row::{Layout, Row},
    symbols::UNWRITTEN,
};
use crate::Board;
use alloc::vec::Vec;

/// Beyond this many rows, the earlier grids are settled so that memory stays constant.
const MOST_ROWS: usize = 9 * 10 * 100;
const WIDEST_GAP: u8 = 12;

#[derive(Debug, Default)]
pub struct Block {
    rows: Vec<Row>,
    gap: u8,
    role: Role,
    pub entries: Entries,
}

impl Block {
    /// A border, a comment or a closing bracket.
    pub fn add_gap(&mut self) {
        self.gap = (self.gap + 1).min(WIDEST_GAP);
    }

    /// This parts two grids more surely than a border does.
    pub fn add_blank_line(&mut self) {
        self.gap = (self.gap + 2).min(WIDEST_GAP);
    }

    /// A `}` ends a JSON record, unless it is part of an array of rows.
    pub fn close_brace(&mut self) {
        if self.rows.is_empty() {
            self.entries.end_record();
        }
    }

    /// Whether the last line was a row.
    pub fn is_mid_grid(&self) -> bool {
        self.gap == 0 && !self.rows.is_empty()
    }

    pub fn add_row(&mut self, row: Row) {
        if row.is_whole_board {
            let role = self.end();
            let board = row
                .fault
                .or(row.label_fault)
                .map_or_else(|| Ok(Board::from_marks(&row.marks)), Err);
            return self.entries.add(row.line, role, board);
        }
        self.rows.push(Row { gap: core::mem::take(&mut self.gap), ..row });
        if self.rows.len() > MOST_ROWS {
            // Cut where a grid plainly starts: below nine rows with narrower gaps.
            let starts_grid = |&place: &usize| {
                self.rows[place - 8..place].iter().all(|row| row.gap < self.rows[place].gap)
            };
            let later = self
                .rows
                .split_off((MOST_ROWS / 2..MOST_ROWS).rev().find(starts_grid).unwrap_or(MOST_ROWS));
            self.end();
            self.rows = later;
        }
    }

    /// Ends the rows so far. The next grid has this role.
    pub fn start(&mut self, role: Role) {
        self.end();
        self.role = role;
    }

    /// Ends the rows so far. Returns the role that was announced, if no grid has taken it.
    pub fn end(&mut self) -> Role {
        if !self.rows.is_empty() {
            let rows = core::mem::take(&mut self.rows);
            self.settle(rows);
        }
        core::mem::take(&mut self.role)
    }

    /// Splits the rows at their widest gaps until each part is one grid, or is plainly not.
    fn settle(&mut self, mut rows: Vec<Row>) {
        drop_borders(&mut rows);
        if let Some(cells) = grid::without_labels(&rows) {
            return self.add_grid(cells, cells.len() < rows.len());
        }
        let widest = rows.iter().skip(1).fold(1, |widest, row| row.gap.max(widest));
        let part_length =
            |rows: &[Row]| 1 + rows.iter().skip(1).take_while(|row| row.gap < widest).count();
        let mut rest = &rows[..];
        while !rest.is_empty() {
            let first = part_length(rest);
            let (mut length, mut is_even) = (first, first >= 9 || 9 % first == 0);
            // Bands or single rows, evenly spaced, make grids. Uneven parts have lost a row.
            while first < 9 && length < rest.len() {
                let next = part_length(&rest[length..]);
                if next >= 9 {
                    break;
                }
                (length, is_even) = (length + next, is_even && next == first);
            }
            let (run, later) = rest.split_at(length);
            if first >= 9 && length < rows.len() {
                self.settle(run.to_vec());
            } else {
                self.add_run(run, is_even);
            }
            rest = later;
        }
    }

    fn add_run(&mut self, rows: &[Row], is_even: bool) {
        if is_even && rows.len().is_multiple_of(9) {
            return rows.chunks(9).for_each(|grid| self.add_grid(grid, false));
        }
        if rows.len().is_multiple_of(10) && rows.chunks(10).all(|grid| grid::is_header(&grid[0])) {
            return rows.chunks(10).for_each(|grid| self.add_grid(&grid[1..], true));
        }
        let [first, ..] = rows else { return };
        if rows.iter().all(|row| rule_symbol(row).is_some())
            || rows.len() == 1 && grid::is_header(first)
        {
            return;
        }
        let problem = match rows {
            [only] if only.marks.len() != 9 => Problem::CellCount { found: only.marks.len() },
            _ => Problem::RowCount { found: rows.len() },
        };
        let error = rows.iter().find_map(|row| row.fault).unwrap_or(problem.on_line(first.line));
        self.entries.add(first.line, core::mem::take(&mut self.role), Err(error));
    }

    fn add_grid(&mut self, rows: &[Row], has_header: bool) {
        self.entries.add(
            rows[0].line,
            core::mem::take(&mut self.role),
            grid::board(rows, has_header),
        );
    }
}

/// The symbol of a row of blanks that may be a border instead, such as `---|---|---`.
fn rule_symbol(row: &Row) -> Option<u8> {
    let symbol = *row.marks.first()?;
    let can_rule = matches!(symbol, b'-' | b'_' | b'*' | UNWRITTEN)
        || symbol == b'.' && row.layout != Layout::Plain;
    (can_rule && row.marks.iter().all(|&mark| mark == symbol)).then_some(symbol)
}

/// Turns the rows that are really borders into gaps.
fn drop_borders(rows: &mut Vec<Row>) {
    let (mut used, mut rules, mut is_boxed) = (0_u128, 0, true);
    for row in rows.iter() {
        is_boxed &= row.layout == Layout::Boxes;
        match rule_symbol(row) {
            Some(_) => rules += 1,
            None => row.last_nine().iter().for_each(|&mark| used |= 1 << (mark & 0x7f)),
        }
    }
    let is_used = |symbol: u8| used >> symbol & 1 != 0;
    // Full rows do not show how blanks are written, so there the count has to decide.
    if b"0.-_*xX ".iter().any(|&blank| is_used(blank))
        || is_boxed && rules <= 2
        || rows.len() - rules == 9
    {
        drop_rows(rows, &|_, row| rule_symbol(row).is_some_and(|symbol| !is_used(symbol)));
    }

    // Borders made of the blank's own symbol only show by standing at regular places.
    let length = rows.len();
    let is_markdown =
        length == 10 && rows[1].layout == Layout::Table && rule_symbol(&rows[1]) == Some(b'-');
    let follows_each_grid = length >= 19 && matches!(length % 10, 9 | 0);
    let patterns = [
        (length == 11, 3, 4),
        (length == 13, 0, 4),
        (length == 11, 0, 10),
        (is_markdown, 1, 10),
        (follows_each_grid, 9, 10),
    ];
    for (applies, first, step) in patterns {
        if applies
            && rows
                .iter()
                .enumerate()
                .all(|(place, row)| place % step != first || rule_symbol(row).is_some())
        {
            return drop_rows(rows, &|place, _| place % step == first);
        }
    }
}

fn drop_rows(rows: &mut Vec<Row>, is_dropped: &dyn Fn(usize, &Row) -> bool) {
    let (mut place, mut gap) = (0, 0);
    rows.retain_mut(|row| {
        let keep = !is_dropped(place, row);
        row.gap = (row.gap + gap).min(WIDEST_GAP);
        gap = if keep { 0 } else { row.gap + 1 };
        place += 1;
        keep
    });
}
