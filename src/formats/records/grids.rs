//! Dividing a run of rows into grids of any size. Those of the classic kind go on to the classic reader.
//!
//! Rows are held until the run ends, because counting from the top would shift every later grid when one
//! row is missing. A run is cut where the width changes, and then at its widest gaps.

use super::{
    super::{locate::nearest_size, parsed::Parsed, plain, shape::LEAST_CELLS, tidy},
    line::{self, Line},
    record::Record,
    rows::Shape,
    sink::Sink,
};
use crate::{
    text::{self, input::split::Source},
    variant::error::Result,
};
use alloc::{string::String, vec::Vec};
use core::ops::Range;

/// After so many lines, the first half of the rows is settled, so that memory stays flat.
const MOST_HELD: usize = 20_000;
/// So many rows of nine in turn are classic grids, which need not be held.
const SURELY_CLASSIC: usize = 30;
/// So many rows in turn of another width are another grid, and no damage.
const NEW_WIDTH: usize = 3;
/// A classic grid with labels and margins is no wider.
const WIDEST_CLASSIC: usize = 14;

#[derive(Debug)]
struct Held {
    number: usize,
    text: String,
    shape: Shape,
}

#[derive(Clone, Copy)]
struct Row {
    /// Among the held lines.
    place: usize,
    width: usize,
    /// What stands above it: 1 for each border, and 2 for each blank line.
    gap: usize,
}

#[derive(Debug, Default)]
pub struct Grids {
    held: Vec<Held>,
    rows: usize,
    /// How many of the last rows have nine cells.
    nines: usize,
}

impl Grids {
    pub fn has_rows(&self) -> bool {
        self.rows > 0
    }

    pub fn hold(&mut self, source: Source, shape: Shape, sink: &mut Sink) {
        self.held.push(Held { number: source.number, text: source.text.into(), shape });
        if let Shape::Row { width, is_classic } = shape {
            self.rows += 1;
            self.nines = if width == 9 && is_classic { self.nines + 1 } else { 0 };
        }
        if self.nines >= SURELY_CLASSIC && sink.options.reads_classic() {
            self.end(sink);
        } else if self.held.len() > MOST_HELD {
            let later = self.held.split_off(middle_cut(&self.held));
            self.end(sink);
            self.rows = rows_of(&later).len();
            self.held = later;
        }
    }

    pub fn end(&mut self, sink: &mut Sink) {
        if self.held.is_empty() {
            return;
        }
        let (rows, mut run) = (rows_of(&self.held), Run { held: &self.held, given: 0, sink });
        let mut rest = if run.is_disguised_classic(&rows) { &[] } else { &rows[..] };
        while !rest.is_empty() {
            let stretch;
            (stretch, rest) = rest.split_at(stretch_length(rest));
            run.settle_stretch(stretch);
        }
        run.pass_up_to(self.held.len());
        self.held.clear();
        (self.rows, self.nines) = (0, 0);
    }
}

fn rows_of(held: &[Held]) -> Vec<Row> {
    // A line of dashes is a row where it is as wide as one, and the rows have dashes for empty cells.
    let dashed = held.iter().find_map(|line| match line.shape {
        Shape::Row { width, .. } if line.text.matches('-').count() > 1 => Some(width),
        _ => None,
    });
    let (mut rows, mut gap) = (Vec::new(), 0);
    for (place, line) in held.iter().enumerate() {
        match line.shape {
            Shape::Row { width, .. } => {
                rows.push(Row { place, width, gap: core::mem::take(&mut gap) })
            }
            Shape::Border { dashes } if Some(dashes) == dashed && dashes > 0 => {
                rows.push(Row { place, width: dashes, gap: core::mem::take(&mut gap) })
            }
            Shape::Blank => gap += 2,
            _ => gap += 1,
        }
    }
    rows
}

fn usual_width(rows: &[Row]) -> usize {
    let mut counts = [0; 32];
    rows.iter().for_each(|row| counts[row.width % 32] += 1);
    (0..32).max_by_key(|&width| counts[width]).unwrap_or(0)
}

/// Where a long run is cut in two: at its widest gap near the middle, or else after whole grids.
fn middle_cut(held: &[Held]) -> usize {
    let rows = rows_of(held);
    let (middle, width) = (rows.len() / 2, usual_width(&rows).max(1));
    let widest =
        rows.iter().skip(middle).take(100).max_by_key(|row| row.gap).filter(|row| row.gap > 0);
    let after_grids = rows.get(middle / width * width).filter(|_| middle >= width);
    widest.or(after_grids).map_or(held.len(), |row| row.place).max(held.len() / 100)
}

/// How many rows come before the width changes for good.
fn stretch_length(rows: &[Row]) -> usize {
    let steady = |rows: &[Row]| {
        rows.get(..NEW_WIDTH)
            .filter(|next| next.iter().all(|row| row.width == next[0].width))
            .map(|next| next[0].width)
    };
    let Some((first, width)) =
        (0..rows.len()).find_map(|place| Some((place, steady(&rows[place..])?)))
    else {
        return rows.len();
    };
    // Where spaces are empty cells, rows have any width, so only a whole grid's worth makes a stretch.
    let is_new = |place: usize| {
        steady(&rows[place..]).is_some_and(|new| new != width)
            && (rows[place].gap >= 2 || place + 1 >= width && width > NEW_WIDTH)
    };
    let Some(change) = (first + NEW_WIDTH..rows.len()).find(|&place| is_new(place)) else {
        return rows.len();
    };
    // The next grid's heading, or its damaged first rows, go with it.
    (change - NEW_WIDTH..=change)
        .rfind(|&place| rows[place].gap >= 2 && (place == change || rows[place].width != width))
        .filter(|&place| place > 0)
        .unwrap_or(change)
}

struct Run<'a> {
    held: &'a [Held],
    /// How many of the lines have been dealt with.
    given: usize,
    sink: &'a mut Sink,
}

impl Run<'_> {
    fn pass_up_to(&mut self, end: usize) {
        for held in self.held.get(self.given..end).unwrap_or_default() {
            self.sink.pass(Source { number: held.number, column: 0, text: &held.text });
        }
        self.given = self.given.max(end);
    }

    fn is_border(&self, place: usize) -> bool {
        self.held.get(place).is_some_and(|line| matches!(line.shape, Shape::Border { .. }))
    }

    fn text(&self, lines: Range<usize>) -> String {
        self.held[lines].iter().flat_map(|line| [&line.text, "\n"]).collect()
    }

    /// A frame of dots looks like the empty row of a wider grid, and spaces for empty cells make rows uneven.
    fn is_disguised_classic(&self, rows: &[Row]) -> bool {
        let is_frame = |line: &Held| {
            line.text.len() > WIDEST_CLASSIC && line.text.bytes().all(|byte| b".* ".contains(&byte))
        };
        let has_frames = self.held.iter().any(is_frame);
        let is_uneven = rows.iter().any(|row| row.width != rows[0].width);
        let is_whole = |boards: usize| boards > 0 && (has_frames || 9 * boards >= rows.len());
        self.sink.options.reads_classic()
            && (has_frames || is_uneven)
            && text::parse_all(self.text(0..self.held.len())).is_ok_and(|entries| {
                entries.iter().all(|entry| entry.is_ok()) && is_whole(entries.len())
            })
    }

    fn read(&self, rows: &[Row]) -> Result<Parsed> {
        let (first, last) = (rows[0].place, rows[rows.len() - 1].place);
        plain::read(&self.text(first..last + 1), self.sink.options).map_err(|error| {
            let line = self.held[first].number + error.line.unwrap_or(1) - 1;
            error.at_line(line)
        })
    }

    fn add(&mut self, rows: &[Row], result: Result<Parsed>) {
        let (first, last) = (rows[0].place, rows[rows.len() - 1].place);
        // Its frame would be a damaged row to the classic reader.
        let framed = first - usize::from(first > self.given && self.is_border(first - 1));
        self.pass_up_to(framed);
        self.sink.add(Record::new(self.held[first].number, self.held[last].number, result), true);
        self.given = last + 1;
    }

    /// The records of a line that is too short to be told from a row by itself.
    fn records_on(&self, row: &Row) -> Vec<Record> {
        let Held { number, text, .. } = &self.held[row.place];
        if row.width + 4 < LEAST_CELLS {
            return Vec::new();
        }
        line::read(
            &Line { number: *number, text, bare: &tidy::bare_line(text) },
            self.sink.options,
            self.sink.size,
        )
    }

    /// Sixteen low digits are a 4×4, and no row of a 16×16, if most of the lines around are like that.
    fn is_list(&self, rows: &[Row]) -> bool {
        let width = usual_width(rows);
        if self.sink.options.size.is_some_and(|size| size.abs_diff(width) <= 1)
            || rows.len() == width && self.read(rows).is_ok()
        {
            return false;
        }
        let sample = rows.iter().take(100).filter(|row| {
            self.held[row.place]
                .text
                .bytes()
                .any(|byte| byte.is_ascii_alphanumeric() && byte != b'0')
        });
        let is_board = |row: &&Row| {
            self.records_on(row)
                .first()
                .is_some_and(|record| record.size() == Some(nearest_size(row.width)))
        };
        rows.len() < width / 2 || 2 * sample.clone().filter(is_board).count() > sample.count()
    }

    fn settle_stretch(&mut self, rows: &[Row]) {
        let (width, lines) = (usual_width(rows), rows[0].place..rows[rows.len() - 1].place + 1);
        // A killer's sums above its cages, or givens above their jigsaw.
        if width > NEW_WIDTH
            && (2 * width..2 * width + 2).contains(&rows.len())
            && let Ok(parsed) = self.read(rows)
            && (parsed.has_structure()
                || self.read(&rows[rows.len() - width..]).is_ok_and(|second| second.is_layout()))
        {
            return self.add(rows, Ok(parsed));
        }
        if width > 12 && self.is_list(rows) {
            for row in rows {
                for record in self.records_on(row) {
                    self.pass_up_to(row.place);
                    self.sink.add(record, false);
                    self.given = row.place + 1;
                }
            }
            return;
        }
        let is_of_digits = |row: &&Row| {
            !matches!(self.held[row.place].shape, Shape::Row { is_classic: false, .. })
        };
        let may_be_classic = self.sink.options.reads_classic()
            && 2 * rows.iter().filter(is_of_digits).count() > rows.len();
        let has_classic_board = || {
            text::parse_all(self.text(lines))
                .is_ok_and(|entries| entries.iter().any(|entry| entry.is_ok()))
        };
        if may_be_classic
            && (width == 9 && rows.len() != 8
                || width <= WIDEST_CLASSIC && rows.len() >= 9 && has_classic_board())
        {
            self.sink.size = Some(9);
        } else {
            self.settle(rows, width, may_be_classic);
        }
    }

    /// Splits the rows at their widest gaps until each part is one grid, or is plainly not.
    fn settle(&mut self, rows: &[Row], width: usize, may_be_classic: bool) {
        let widest = rows.iter().skip(1).map(|row| row.gap).max().unwrap_or(0);
        let parts: Vec<_> = rows.chunk_by(|_, next| next.gap < widest).collect();
        let in_grids: usize =
            parts.iter().map(|part| part.len()).filter(|&length| length + 2 > width.max(4)).sum();
        if rows.len() > width + 1 && widest > 0 && 2 * in_grids >= rows.len() {
            return parts.into_iter().for_each(|part| self.settle(part, width, may_be_classic));
        }
        // Each grid may have a line of headings, or a column of labels.
        let is_height = |&height: &usize| {
            height > NEW_WIDTH
                && rows.len() > height
                && rows.len().is_multiple_of(height)
                && rows.chunks(height).take(3).any(|grid| self.read(grid).is_ok())
        };
        let height = [width, width + 1, width.saturating_sub(1)].into_iter().find(is_height);
        for grid in rows.chunks(height.unwrap_or(rows.len())) {
            let result = self.read(grid);
            let is_meant = match &result {
                Ok(parsed) => parsed.puzzle.size() != 9 || !may_be_classic,
                Err(_) if self.sink.size == Some(width) => {
                    grid.len() > 1 && (width != 9 || !may_be_classic)
                }
                // Nine rows are a damaged classic grid, and a few are a table in some prose.
                Err(_) => {
                    let is_regular =
                        2 * grid.iter().filter(|row| row.width == width).count() > grid.len();
                    is_regular
                        && width > NEW_WIDTH
                        && grid.len() + 1 >= width
                        && !(may_be_classic && (width == 9 || grid.len() == 9))
                }
            };
            if is_meant {
                self.add(grid, result);
            }
        }
    }
}
