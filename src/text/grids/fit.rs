//! Reading rows as whole grids of one size, with nothing left over but titles, labels, borders and margins.

use super::{
    assemble,
    cell::UNWRITTEN,
    extras::{Spaced, only_window, rows_of_cells},
    grid::{Grid, SIZES},
    row::{Row, SPELT, WIDEST_GAP, counts_up},
};
use crate::text::error::Problem;
use alloc::vec::Vec;

/// No frame, labels and margins add more columns to a grid.
const MOST_EXTRA_COLUMNS: usize = 6;

pub struct Fit<'a> {
    pub grids: Vec<Grid>,
    /// The rows of another length that stand between the grids.
    pub scraps: Vec<&'a Row>,
    /// Whether anything but their number shows where each grid starts.
    pub is_marked: bool,
}

/// The length that more than half of the rows have, or else that of one of them.
pub fn usual_width(rows: &[Row]) -> usize {
    let are_empty = rows.iter().all(Row::is_empty);
    let (mut width, mut lead) = (0, 0);
    for row in rows.iter().filter(|row| are_empty || !row.is_empty()) {
        width = if lead == 0 { row.cells.len() } else { width };
        lead += if row.cells.len() == width { 1 } else { -1 };
    }
    width
}

/// The rows without those that are plainly no cells.
#[derive(Default)]
struct Sorted<'a> {
    kept: Vec<Spaced<'a>>,
    scraps: Vec<&'a Row>,
    has_headings: bool,
}

/// With `keeps_odd`, a row of another length is a damaged row of its grid. Without, it stands between grids.
fn sort(rows: &[Row], width: usize, keeps_odd: bool) -> Sorted<'_> {
    let filled = || rows.iter().filter(|row| !row.is_empty());
    let usual = filled().rfind(|row| row.cells.len() == width && !row.is_counting());
    let is_blank = |sign: u8| filled().flat_map(Row::symbols).any(|symbol| symbol == sign);
    // A line of a sign that no other row has for a blank is a border.
    let has_blanks = filled().any(|row| !row.is_counting() && row.has_blank());
    let has_empty = rows.iter().any(Row::is_empty);
    let mut strokes = b"-_* ".to_vec();
    strokes.retain(|&sign| has_empty && has_blanks && !is_blank(sign));

    let (mut sorted, mut gap) = (Sorted::default(), 0_u8);
    // One grid may have them below it, and the next above.
    let mut headings = 0;
    for row in rows {
        let length = row.cells.len();
        let is_unlike = usual.is_some_and(|usual| {
            usual.layout() != row.layout() || usual.label.is_some() != row.label.is_some()
        });
        let is_apart = if length == width { is_unlike } else { !keeps_odd };
        let is_from_zero =
            || row.cells[0].symbol == b'0' && !matches!(row.sign, SPELT | b'[') && length == 9;
        gap = gap.saturating_add(row.gap).min(WIDEST_GAP);
        if row.is_empty()
            && (is_apart
                || row.is_all(&strokes)
                || length.abs_diff(width) > 1 && !row.is_all(&[UNWRITTEN]))
        {
            gap = gap.max((gap + 1).min(WIDEST_GAP - 1));
        } else if row.is_counting()
            && headings < 2
            && row.label.is_none()
            && (is_apart || is_from_zero() || is_unlike && length + 1 == width)
        {
            (gap, sorted.has_headings) = (WIDEST_GAP, true);
            headings += 1;
        } else if length != width
            && !keeps_odd
            && (row.sign == SPELT || usual.is_none_or(|usual| usual.sign != row.sign))
        {
            sorted.scraps.push(row);
            gap = WIDEST_GAP;
        } else {
            headings = 0;
            sorted.kept.push((row, core::mem::take(&mut gap)));
        }
    }
    sorted
}

/// Whether the gaps within the grids are those between bands, so that no grid has rows of its neighbour.
fn are_gaps_regular(rows: &[Spaced], size: usize) -> bool {
    // Below any row but the first, Markdown's rule is a border like others.
    let gap =
        |grid: &[Spaced], row: usize| grid[row].1 + u8::from(grid[row - 1].0.is_heading && row > 1);
    let gaps = rows.chunks(size).flat_map(|grid| (1..size).map(move |row| gap(grid, row)));
    let widest = gaps.max().unwrap_or(0);
    // Only where the grids are set off may one lack some of its borders.
    let are_set_off = rows.chunks(size).skip(1).all(|grid| grid[0].1 > widest);
    let has_bands = |grid: &[Spaced], height: usize| {
        let may_lack = |row: usize| if height > 1 { are_set_off } else { row == 1 };
        (1..size).all(|row| match gap(grid, row) {
            0 => row % height > 0 || may_lack(row),
            _ => row % height == 0,
        })
    };
    let mut heights = (1..=size).filter(|&height| size.is_multiple_of(height));
    widest < WIDEST_GAP
        && heights.any(|height| rows.chunks(size).all(|grid| has_bands(grid, height)))
}

/// Which of `width` columns hold cells, if the others are labels, margins or the sides of a frame.
fn columns_of(
    rows: &[Spaced],
    size: usize,
    width: usize,
    is_marked: bool,
) -> Option<Result<Vec<usize>, Problem>> {
    let symbol =
        |row: &Spaced, place: usize| row.0.cells.get(place).map_or(UNWRITTEN, |cell| cell.symbol);
    let is_label = |place: usize| {
        rows.chunks(size).all(|grid| counts_up(grid.iter().map(|row| symbol(row, place))))
    };
    let is_all = |place: usize, signs: &[u8]| {
        signs.iter().any(|&sign| rows.iter().all(|row| symbol(row, place) == sign))
    };
    let is_margin = |place: usize| is_all(place, &[UNWRITTEN]);
    let sides = size.isqrt() + 1;
    let first = match width - size {
        0 => 0,
        1 if is_label(0) && is_margin(size) && !is_marked && symbol(&rows[0], 0) == b'1' => {
            return Some(Err(Problem::UnclearColumns));
        }
        1 if is_label(0) || rows[0].0.sign == b' ' && is_all(0, b"-*") => 1,
        2 if is_label(0) && (is_label(width - 1) || is_margin(width - 1)) => 1,
        extra
            if extra == sides
                && (is_marked || rows.iter().any(|row| row.1 > 0))
                && (0..sides).all(|side| is_all(side * sides, b".*")) =>
        {
            return Some(Ok((0..width).filter(|place| place % sides > 0).collect()));
        }
        _ => only_window(width, size, &is_margin)?,
    };
    Some(Ok((first..first + size).collect()))
}

/// The sizes that rows may have, the likeliest first.
fn sizes(kept: &[Spaced], width: usize, wanted: Option<usize>) -> impl Iterator<Item = usize> {
    let smaller = (width.saturating_sub(MOST_EXTRA_COLUMNS)..width).rev();
    // Margins are likelier than a size without boxes, and labels than a first column that counts up.
    let is_prime = (2..width).all(|side| !width.is_multiple_of(side));
    let is_square = kept.len().is_multiple_of(width.max(1))
        && !kept.first().is_some_and(|row| row.0.is_counting());
    let own = Some(width).filter(|_| is_square && !is_prime);
    let has_boxes =
        move |size: &usize| *size + 1 == width || (2..*size).any(|side| size.is_multiple_of(side));
    let all = wanted.into_iter().chain(own).chain(smaller.filter(has_boxes)).chain([width]);
    all.filter(move |size| SIZES.contains(size) && *size <= width)
}

pub fn fit(rows: &[Row], wanted: Option<usize>) -> Option<Fit<'_>> {
    let width = usual_width(rows);
    let has_odd = rows.iter().any(|row| row.cells.len() != width);
    [false, true].into_iter().take(1 + usize::from(has_odd)).find_map(|keeps_odd| {
        let Sorted { kept, scraps, has_headings } = sort(rows, width, keeps_odd);
        // Several in a row are no titles, but a grid of another size.
        if scraps.windows(3).any(|three| three[2].span.line == three[0].span.line + 2) {
            return None;
        }
        let (size, cells, is_marked, columns) = sizes(&kept, width, wanted).find_map(|size| {
            let (cells, is_marked) = rows_of_cells(&kept, size)
                .filter(|(cells, _)| !cells.is_empty() && are_gaps_regular(cells, size))?;
            let columns = columns_of(&cells, size, width, is_marked || has_headings)?;
            Some((size, cells, is_marked, columns))
        })?;
        let grids =
            cells.chunks(size).map(|rows| assemble::of_rows(rows, width, &columns)).collect();
        Some(Fit { grids, scraps, is_marked: is_marked || cells[1..].iter().any(|row| row.1 > 0) })
    })
}
