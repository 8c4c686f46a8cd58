//! Dividing a run of rows into grids.
//!
//! Rows are held until the run ends, because counting nine from the top would shift every later
//! board when one row is missing.

use super::{
    borders::{WIDEST_GAP, drop_borders, rule_symbol},
    labels,
    pairing::Entries,
};
use crate::{
    Board,
    text::{error::Problem, recognise::role::Role, rows::row::Row},
};
use alloc::vec::Vec;

/// Beyond this many rows, the earlier grids are settled so that memory stays constant.
const MOST_ROWS: usize = 9 * 10 * 100;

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
        if let Some(cells) = labels::without_labels(&rows) {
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
        if rows.len().is_multiple_of(10) && rows.chunks(10).all(|grid| labels::is_header(&grid[0]))
        {
            return rows.chunks(10).for_each(|grid| self.add_grid(&grid[1..], true));
        }
        let [first, ..] = rows else { return };
        if rows.iter().all(|row| rule_symbol(row).is_some())
            || rows.len() == 1 && labels::is_header(first)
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
            labels::board(rows, has_header),
        );
    }
}
