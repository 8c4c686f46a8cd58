//! Dividing a run of rows into grids.
//!
//! Rows are held until the run ends, because counting them off from the top would shift every later
//! grid when one row is missing.

use super::{
    assemble::boards_of,
    event::{Event, Sink},
    fit::{fit, usual_width},
    frames,
    grid::{Grid, SIZES, may_be_blank, size_of, value_of},
    row::{LONGEST_ROW, Row, SPELT, WIDEST_GAP},
};
use crate::text::error::Problem;
use alloc::vec::Vec;

/// After so many rows, the grids that are sure are given out, so that memory stays flat.
const BATCH: usize = 2000;
/// If nothing is sure after this many, the run is refused.
const MOST_ROWS: usize = 180_000;
/// So many grids show whether a long run is still in step.
const WITNESSES: usize = 50;

#[derive(Debug, Default)]
pub struct Run {
    pub rows: Vec<Row>,
    pub wanted: Option<usize>,
    /// It stands among boards that take one line each.
    pub is_in_list: bool,
    /// It is the value of one field, and so is likelier one large grid than many small ones.
    pub is_one_value: bool,
    /// Its rows are dropped up to the next blank line.
    is_refused: bool,
    /// How many rows were not sure at the last look.
    unsure: usize,
}

/// How many digits repeat in the columns and the boxes of grids that start at the first of these cells.
fn repeats(cells: &[u8], size: usize) -> usize {
    let height = (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height)).unwrap_or(1);
    let count = |grid: &[u8]| {
        let mut seen = [[0_u64; 25]; 2];
        let is_repeat = |&(cell, &symbol): &(usize, &u8)| {
            let (row, column, bit) = (cell / size, cell % size, 1 << (value_of(symbol) % 64));
            let places = [column, row / height * height + column / (size / height)];
            let is_repeat = (0..2).any(|unit| seen[unit][places[unit]] & bit != 0);
            (0..2).for_each(|unit| seen[unit][places[unit]] |= bit);
            is_repeat && !may_be_blank(symbol)
        };
        grid.iter().enumerate().filter(is_repeat).count()
    };
    cells.chunks_exact(size * size).map(count).sum()
}

/// Whether the last grids have far fewer repeats than they would have if a row had been lost or doubled.
fn are_in_step(grids: &[Grid]) -> bool {
    let size = grids[0].size;
    let cells: Vec<u8> =
        grids.iter().rev().take(WITNESSES).rev().flat_map(|grid| &grid.cells).copied().collect();
    let shifted = |rows: usize| cells.get(rows * size..).map_or(0, |cells| repeats(cells, size));
    4 * shifted(0) < shifted(1).min(shifted(size - 1))
}

/// In a frame with spaces for blanks, the rows have any length.
fn is_framed(row: &Row) -> bool {
    row.sign != b'|' && row.text.contains(&b'|')
}

/// Whether parts differ in their size or their layout, so that each has its own borders and blanks.
fn are_of_several_kinds(parts: &[&[Row]]) -> bool {
    let telling = parts.iter().filter(|part| part.len() > 3 && !part.iter().any(is_framed));
    let mut kinds = telling.filter_map(|part| {
        Some((usual_width(part), part.iter().rfind(|row| !row.is_empty())?.sign))
    });
    kinds.next().is_some_and(|first| kinds.any(|other| other != first))
}

/// What keeps rows from being a grid, and the row to name for it.
fn why_no_grid(rows: &[Row], wanted: Option<usize>) -> (Problem, &Row) {
    let width = usual_width(rows);
    let is_gapped = |row: &&Row| {
        row.text.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' '))
            && row.cells.len() + 1 < rows.len()
    };
    let is_odd = |row: &&Row| {
        row.cells.len() != wanted.unwrap_or(width) && !row.is_empty() && !row.is_counting()
    };
    let is_heading = |row: &Row| {
        row.is_counting()
            && (row.cells[0].symbol == b'0' || row.layout() != rows[rows.len() - 1].layout())
    };
    let is_cells = |row: &&Row| row.cells.len() == width && !row.is_all(b"-") && !is_heading(row);
    let found = rows.iter().filter(is_cells).count();
    let are_gapped = 2 * rows.iter().filter(is_gapped).count() > rows.len();
    match rows.iter().find(is_odd) {
        Some(_) if SIZES.contains(&rows.len()) && are_gapped => (Problem::SpacesAsBlanks, &rows[0]),
        Some(row) => (Problem::RowLength { found: row.cells.len() }, row),
        None if found.is_multiple_of(width.max(1)) => (Problem::UnclearGrids, &rows[0]),
        None => (Problem::RowCount { found }, &rows[0]),
    }
}

impl Run {
    pub fn add(&mut self, row: Row, sink: Sink) {
        self.is_refused &= row.gap < 2;
        if self.is_refused {
            return;
        }
        self.rows.push(row);
        if self.rows.len() >= BATCH + 2 * self.unsure {
            let sure = self.give_sure(sink);
            self.rows.drain(..sure);
            self.unsure = self.rows.len();
        }
        if self.rows.len() > MOST_ROWS {
            sink(Event::Grid(self.damaged(&self.rows, Problem::UnclearGrids)));
            (self.rows, self.is_refused) = (Vec::new(), true);
        }
    }

    pub fn end(&mut self, sink: Sink) {
        if !self.rows.is_empty() {
            self.divide(&self.rows, sink);
            self.rows.clear();
        }
        (self.is_refused, self.unsure) = (false, 0);
    }

    /// Gives out the grids that no later row can change, and says how many rows they take.
    fn give_sure(&self, sink: Sink) -> usize {
        let (rows, width) = (&self.rows, usual_width(&self.rows));
        let last = rows.len() - 2 * LONGEST_ROW;
        // A grid plainly starts below a grid's worth of rows with narrower gaps.
        let starts_grid = |&place: &usize| {
            rows[place + 1 - width.clamp(4, LONGEST_ROW)..place]
                .iter()
                .all(|row| row.gap < rows[place].gap)
        };
        if let Some(sure) =
            (last / 2..last).rfind(starts_grid).or(self.are_boards(rows).then_some(last))
        {
            self.divide(&rows[..sure], sink);
            return sure;
        }
        if rows[last / 2..].iter().all(Row::is_empty) {
            return 0;
        }
        let fitting = (last - 2 * width.min(LONGEST_ROW)..last)
            .rev()
            .filter_map(|end| Some((end, fit(&rows[..end], self.wanted)?)));
        let mut fitting = fitting.filter(|(_, fit)| fit.scraps.is_empty() && fit.grids.len() > 1);
        let Some((mut end, mut fit)) =
            fitting.find(|(_, fit)| fit.is_marked || are_in_step(&fit.grids))
        else {
            return 0;
        };
        if !fit.is_marked {
            // A row may have been lost among the witnesses themselves.
            fit.grids.truncate(fit.grids.len().saturating_sub(WITNESSES));
            end = fit.grids.iter().map(|grid| grid.size).sum();
        }
        fit.grids.into_iter().for_each(|grid| sink(Event::Grid(grid)));
        end
    }

    /// Whether each row is a board of its own: a small one, or in a list, one that was cut short.
    fn are_boards(&self, rows: &[Row]) -> bool {
        let width = usual_width(rows);
        let highest =
            |row: &Row| row.cells.iter().map(|cell| value_of(cell.symbol)).max().unwrap_or(0);
        let count = |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
        let Some(size) = size_of(width)
            .filter(|_| self.wanted != Some(width) && !(self.is_one_value && rows.len() == width))
        else {
            return self.is_in_list
                && width < 9
                && !rows.iter().any(is_framed)
                && 2 * count(&|row| (width + 1..10).contains(&highest(row))) > rows.len();
        };
        let high = count(&|row| highest(row) > size + if row.is_lettered() { 9 } else { 0 });
        let filled = count(&|row| row.cells.iter().filter(|cell| !cell.is_blank()).count() > 1);
        // As many rows as a large grid has are that, unless they have only low digits, and enough of them.
        let may_be_large = rows.len() + 1 >= width && (rows.len() + 1) % width < 3;
        2 * high < rows.len() && (!may_be_large || 8 * high < rows.len() && 2 * filled > rows.len())
    }

    /// Splits the rows at their widest gaps until each part is whole grids, or is plainly not.
    fn divide(&self, rows: &[Row], sink: Sink) {
        if self.are_boards(rows) {
            return rows.iter().for_each(|row| self.give_alone(row, sink));
        }
        let parts = self.parts(rows);
        if are_of_several_kinds(&parts) {
            return parts.iter().for_each(|part| self.divide(part, sink));
        }
        let framed = frames::with_blanks(rows);
        let rows = framed.as_deref().unwrap_or(rows);
        if let Some(fit) = fit(rows, self.wanted) {
            let mut scraps = fit.scraps.into_iter().peekable();
            for grid in fit.grids {
                while let Some(row) = scraps.next_if(|row| row.span.line < grid.span.line) {
                    self.give_alone(row, sink);
                }
                sink(Event::Grid(grid));
            }
            return scraps.for_each(|row| self.give_alone(row, sink));
        }
        match if framed.is_some() { self.parts(rows) } else { parts } {
            parts if parts.len() > 1 => parts.iter().for_each(|part| self.divide(part, sink)),
            _ => self.refuse(rows, sink),
        }
    }

    fn parts<'a>(&self, rows: &'a [Row]) -> Vec<&'a [Row]> {
        let widest = rows[1..].iter().map(|row| row.gap).max().unwrap_or(0).max(1);
        let pieces: Vec<_> = rows.chunk_by(|_, row| row.gap < widest).collect();
        let widths: Vec<_> = pieces.iter().map(|piece| usual_width(piece)).collect();
        let is_short = |place: usize| {
            widest < WIDEST_GAP
                && pieces[place].len() + 2 < widths[place].max(5)
                && !self.are_boards(pieces[place])
        };
        // Bands of one width belong together. Between two of them, a longer piece may be bands that have lost their gap.
        let is_band = |place: usize| {
            is_short(place)
                || (1..pieces.len() - 1).contains(&place)
                    && is_short(place - 1)
                    && is_short(place + 1)
                    && pieces[place - 1].len().min(pieces[place + 1].len()) > 1
        };
        let (mut parts, mut start) = (Vec::<&[Row]>::new(), 0);
        for (place, piece) in pieces.iter().enumerate() {
            let joined = parts.pop_if(|_| {
                widths[place - 1] == widths[place] && is_band(place - 1) && is_band(place)
            });
            parts.push(&rows[start - joined.map_or(0, <[Row]>::len)..start + piece.len()]);
            start += piece.len();
        }
        if parts.len() == 1 {
            // Grids of different sizes or layouts need nothing between them, if all are whole.
            let kind = |row: &Row| (row.cells.len(), row.layout());
            parts = rows.chunk_by(|row, next| kind(row) == kind(next)).collect();
            let is_whole = |part: &&[Row]| {
                self.are_boards(part)
                    || part.len() == usual_width(part) && fit(part, self.wanted).is_some()
            };
            parts.truncate(if parts.iter().all(is_whole) { usize::MAX } else { 0 });
        }
        parts
    }

    fn give_alone(&self, row: &Row, sink: Sink) {
        let Some(board) = boards_of(row, self.wanted).pop() else { return };
        let is_board = size_of(row.cells.len()).is_some() && board.fault.is_none();
        let is_ornament =
            row.is_empty() && (row.cells[0].symbol < b'.' || row.cells[0].symbol == b'_');
        if is_ornament || row.is_counting() && row.cells.len() > 3 && !self.is_in_list {
            return;
        }
        sink(if is_board { Event::Boards(&[], [board].into()) } else { Event::Scrap(row, board) });
    }

    /// Too few rows for a grid are each a remark, or in a list, a record that was cut short.
    fn are_scraps(&self, rows: &[Row]) -> bool {
        let width = usual_width(rows);
        let is_lone =
            rows.iter().filter(|row| !row.is_empty()).count() < 2 && rows.len() + 2 < width.max(4);
        let are_words =
            rows.iter().all(|row| row.is_lettered() && row.sign == SPELT) && rows.len() < 3;
        is_lone || are_words || self.is_in_list && rows.len() < 7 && rows.len() + 1 != width
    }

    fn refuse(&self, rows: &[Row], sink: Sink) {
        if !self.are_scraps(rows) {
            let (problem, row) = why_no_grid(rows, self.wanted);
            let fault = Some(problem.on_line(row.span.line));
            return sink(Event::Grid(Grid { fault, ..self.damaged(rows, problem) }));
        }
        // Three rows of one line are one record.
        for line in
            rows.chunk_by(|row, next| row.span.line == next.span.line && row.text == next.text)
        {
            let cells = line.iter().flat_map(|row| row.cells.clone()).collect();
            self.give_alone(&Row { cells, ..line[0].clone() }, sink);
        }
    }

    fn damaged(&self, rows: &[Row], problem: Problem) -> Grid {
        let size = self.wanted.unwrap_or(usual_width(rows).clamp(*SIZES.start(), *SIZES.end()));
        let cells = rows.iter().take(size).flat_map(|row| &row.cells).map(|cell| cell.symbol);
        let span = rows[0].span.through(&rows[rows.len() - 1].span);
        Grid::damaged(size, &cells.collect::<Vec<_>>(), problem, span)
    }
}
