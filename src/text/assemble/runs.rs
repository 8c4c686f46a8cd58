//! Dividing a run of rows into grids.
//!
//! Rows are held until the run ends, because counting nine from the top would shift every later
//! board when one row is missing.

use super::{
    borders::{self, BLANK_LINE, WIDEST_GAP, is_header, is_rule, rule_symbol},
    labels,
    ledger::Ledger,
    step,
};
use crate::text::{error::Problem, rows::row::Row};
use alloc::vec::Vec;

/// After each so many rows, the grids that are sure are settled, so that memory stays flat.
const BATCH: usize = 9 * 1000;
/// If nothing is sure after this many, the run is refused.
const MOST_ROWS: usize = 20 * BATCH;
/// The last rows of a batch may yet turn out to be headers or borders.
const UNSURE_ROWS: usize = 30;
/// Among records, fewer rows than this are records that were cut short, and not a damaged grid.
const LEAST_ROWS: usize = 7;

#[derive(Debug, Default)]
pub struct Run {
    rows: Vec<Row>,
    gap: u8,
    is_under_rule: bool,
    /// How many rows have come since the last look.
    unseen: usize,
    /// Whether the run was refused. Its rows are dropped up to the next blank line.
    is_refused: bool,
}

impl Run {
    /// A border, a comment or a bracket. A blank line parts two grids more surely, so it is wider.
    pub fn add_gap(&mut self, width: u8) {
        self.gap = (self.gap + width).min(WIDEST_GAP);
    }

    pub fn add_table_rule(&mut self) {
        self.add_gap(1);
        self.is_under_rule = true;
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether the last line was a row.
    pub fn is_mid_grid(&self) -> bool {
        self.gap == 0 && !self.rows.is_empty()
    }

    pub fn add_row(&mut self, row: Row, ledger: &mut Ledger) {
        let (gap, is_under_rule) =
            (core::mem::take(&mut self.gap), core::mem::take(&mut self.is_under_rule));
        self.is_refused &= gap < BLANK_LINE;
        if self.is_refused {
            return;
        }
        self.rows.push(Row { gap, is_under_rule, ..row });
        self.unseen += 1;
        if self.unseen == BATCH {
            self.unseen = 0;
            self.settle_what_is_sure(ledger);
        }
    }

    pub fn end(&mut self, ledger: &mut Ledger) {
        if !self.rows.is_empty() {
            settle(core::mem::take(&mut self.rows), ledger);
        }
        (self.unseen, self.is_refused) = (0, false);
    }

    fn settle_what_is_sure(&mut self, ledger: &mut Ledger) {
        borders::drop_plain(&mut self.rows);
        let rows = &self.rows;
        let last = rows.len().saturating_sub(UNSURE_ROWS);
        let size = if rows.first().is_some_and(|row| row.is_band) { 3 } else { 9 };
        // A grid plainly starts below a grid's worth of rows with narrower gaps.
        let starts_grid = |&place: &usize| {
            rows[place + 1 - size..place].iter().all(|row| row.gap < rows[place].gap)
        };
        let sure = (size.max(last / 2)..last)
            .rfind(starts_grid)
            .or_else(|| {
                borders::period(rows)
                    .map(|period| last / period * period + usize::from(period == 12))
            })
            .or_else(|| (last > 0 && step::is_in_step(rows)).then_some(last / 9 * 9));
        if let Some(sure) = sure.filter(|&sure| sure > 0) {
            let later = self.rows.split_off(sure);
            settle(core::mem::replace(&mut self.rows, later), ledger);
        } else if rows.len() > MOST_ROWS {
            ledger.add_grid(rows, Err(rows[0].error(Problem::UnclearGrids)));
            (self.rows, self.is_refused) = (Vec::new(), true);
        }
    }
}

/// The length of the first part, when rows are parted at gaps this wide.
fn part_length(rows: &[Row], gap: u8) -> usize {
    1 + rows.iter().skip(1).take_while(|row| row.gap < gap).count()
}

/// Splits the rows at their widest gaps until each part is one grid, or is plainly not.
fn settle(mut rows: Vec<Row>, ledger: &mut Ledger) {
    borders::drop_plain(&mut rows);
    borders::drop_regular(&mut rows);
    if let Some(cells) = labels::without_labels(&rows) {
        return add_grids(cells, cells.len() < rows.len(), ledger);
    }
    let widest = rows.iter().skip(1).fold(1, |widest, row| row.gap.max(widest));
    let (mut rest, mut last_part) = (&rows[..], 9);
    while let [top, ..] = rest {
        let size = if top.is_band { 3 } else { 9 };
        // A part as long as a grid could be bands of two, unless it is in step or among its like.
        let is_grids = |start: usize, before: usize| {
            let (end, done) =
                (start + part_length(&rest[start..], widest), rows.len() - rest.len());
            let after = rest
                .get(end..)
                .filter(|after| !after.is_empty())
                .map_or(9, |after| part_length(after, widest));
            end - start >= size
                && ((done + start).is_multiple_of(size)
                    || (rest.len() - end).is_multiple_of(size)
                    || before.min(after) >= LEAST_ROWS
                    || size == 3)
        };
        let (is_whole, mut length) = (is_grids(0, last_part), part_length(rest, widest));
        // Bands or single rows make grids. Parts of other lengths have lost a row.
        let (mut are_bands, mut are_rows) = (length.is_multiple_of(3), length <= 2);
        last_part = length;
        while !is_whole
            && let Some(next) = rest.get(length)
            && !next.has_header
            && next.is_band == top.is_band
            && !is_grids(length, last_part)
        {
            last_part = part_length(&rest[length..], widest);
            (are_bands, are_rows) =
                (are_bands && last_part.is_multiple_of(3), are_rows && last_part <= 2);
            length += last_part;
        }
        let (run, later) = rest.split_at(length);
        if is_whole && length < rows.len() {
            settle(run.to_vec(), ledger);
        } else if (are_bands || are_rows) && length.is_multiple_of(size) {
            add_grids(run, false, ledger);
        } else {
            refuse(run, ledger);
        }
        rest = later;
    }
}

fn add_grids(rows: &[Row], has_header: bool, ledger: &mut Ledger) {
    let size = if rows.iter().all(|row| row.is_band) { 3 } else { 9 };
    if size == 9 && (!rows.len().is_multiple_of(9) || borders::are_out_of_step(rows)) {
        return refuse(rows, ledger);
    }
    for grid in rows.chunks(size) {
        ledger.add_grid(grid, labels::board(grid, has_header));
    }
}

fn refuse(rows: &[Row], ledger: &mut Ledger) {
    let [first, ..] = rows else { return };
    let is_list = ledger.list.is_running();
    if is_list && rows.len() < LEAST_ROWS {
        for records in rows.chunk_by(|row, next| row.line == next.line) {
            let row = &records[0];
            if !is_rule(row) || rule_symbol(row) == ledger.list.blank {
                let found = records.iter().map(|row| row.marks.len()).sum();
                ledger.add_grid(
                    records,
                    Err(row.fault.unwrap_or(row.error(Problem::CellCount { found }))),
                );
            }
        }
    } else if !(rows.len() < LEAST_ROWS && rows.iter().all(is_rule)
        || rows.len() == 1 && is_header(first))
    {
        let problem = match rows {
            _ if first.is_band => {
                Problem::CellCount { found: rows.iter().map(|row| row.marks.len()).sum() }
            }
            [only] if only.marks.len() != 9 => Problem::CellCount { found: only.marks.len() },
            _ if rows.len().is_multiple_of(9) => Problem::UnclearGrids,
            _ => Problem::RowCount { found: rows.len() },
        };
        ledger.add_grid(
            rows,
            Err(rows.iter().find_map(|row| row.fault).unwrap_or(first.error(problem))),
        );
    }
}
