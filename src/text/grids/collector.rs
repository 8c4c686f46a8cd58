//! Collecting rows into a run, with the gaps between them and the moves below them.

use super::{
    assemble::boards_of,
    event::{Event, Sink},
    grid::{Grid, Span},
    row::{LONGEST_ROW, Row, WIDEST_GAP},
    run::Run,
    saved,
};
use crate::symbols::run_length;
use alloc::vec::Vec;
use core::mem::take;

/// No game has more.
const MOST_MOVES: usize = 5000;

#[derive(Debug, Default)]
pub struct Collector {
    pub run: Run,
    /// The gap above the next row.
    pub gap: u8,
    /// Those of a saved game, each with its line.
    moves: Vec<(Vec<u8>, Span)>,
}

impl Collector {
    pub fn widen_gap(&mut self, width: u8) {
        self.gap = self.gap.max((self.gap + width).min(WIDEST_GAP - 1));
    }

    pub fn add_border(&mut self, text: &[u8]) {
        let strokes =
            text.split(|&byte| byte == b'|').filter(|field| field.contains(&b'-')).count();
        let is_rule = |row: &&mut Row| {
            row.sign == b'|' && strokes == row.cells.len() && !text.contains(&b'+')
        };
        match self.run.rows.last_mut().filter(is_rule) {
            // Markdown's rule stands below the first row of its table.
            Some(row) if self.gap == 0 => row.is_heading = true,
            _ => self.widen_gap(1),
        }
    }

    /// False if no grid stands above it, so that it is a title.
    pub fn add_move(&mut self, text: &[u8], span: &Span) -> bool {
        let is_below_grid = !self.run.rows.is_empty() && (self.gap > 0 || !self.moves.is_empty());
        if is_below_grid && self.moves.len() < MOST_MOVES {
            self.moves.push((text.into(), span.clone()));
        }
        self.gap = 0;
        is_below_grid
    }

    pub fn add_row(&mut self, mut row: Row, sink: Sink) {
        if row.cells.len() > LONGEST_ROW {
            return self.add_long_row(&row, sink);
        }
        if !self.moves.is_empty() {
            // A line that looks like a move is a title if rows follow it at once.
            self.moves.pop_if(|_| self.gap == 0);
            self.end(sink);
        }
        let counts_anew =
            row.label == Some(1) && self.run.rows.last().is_some_and(|last| last.label > Some(1));
        row.gap = if row.is_titled || counts_anew { WIDEST_GAP } else { self.gap };
        self.gap = 0;
        if row.cells.len() < LONGEST_ROW {
            return self.run.add(row, sink);
        }
        for cells in row.cells.chunks(9) {
            let gap = take(&mut row.gap);
            self.run.add(Row { cells: cells.into(), gap, group: LONGEST_ROW, ..row.clone() }, sink);
        }
    }

    /// It is a whole board, or the headings of 81 columns.
    fn add_long_row(&mut self, row: &Row, sink: Sink) {
        self.end(sink);
        if row.is_counting() {
            return;
        }
        let boards = boards_of(row, self.run.wanted);
        if row.span.end_line > row.span.line {
            return boards.into_iter().for_each(|board| sink(Event::Grid(board)));
        }
        let title =
            if row.is_titled { run_length(&row.text, |byte| !b":=".contains(&byte)) } else { 0 };
        self.add_boards(&row.text[..title], boards, sink);
    }

    pub fn add_boards(&mut self, before: &[u8], boards: Vec<Grid>, sink: Sink) {
        self.end(sink);
        self.run.is_in_list = !self.run.is_one_value;
        sink(Event::Boards(before, boards));
    }

    pub fn end(&mut self, sink: Sink) {
        self.gap = 0;
        let Some(last_line) = self.run.rows.last().map(|row| row.span.line) else {
            return self.run.end(sink);
        };
        let moves = take(&mut self.moves);
        self.run.end(&mut |mut event| {
            if let (Event::Grid(grid), Some((_, last))) = (&mut event, moves.last())
                && grid.span.end_line >= last_line
                && grid.fault.is_none()
            {
                let mut all = moves.iter();
                let made = all.try_for_each(|(text, span)| saved::make_move(grid, text, span.line));
                (grid.fault, grid.span) = (made.err(), grid.span.through(last));
            }
            sink(event);
        });
    }
}
