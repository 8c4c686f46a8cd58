//! Rows that look like cells and are none: headings, borders of blanks, and a sheet's margins.

use super::{
    cell::UNWRITTEN,
    row::{Row, SPELT, WIDEST_GAP},
};
use alloc::vec::Vec;

/// A row with the gap above it, which includes the rows that were set aside there.
pub type Spaced<'a> = (&'a Row, u8);

#[derive(Clone, Copy, PartialEq)]
enum Extra {
    Heading,
    EmptyRow,
    Border,
}

/// How many rows each grid takes, and which of them are no cells.
struct Pattern {
    extra: Extra,
    places: Vec<usize>,
    period: usize,
    /// How many more rows end the last grid, or how many it lacks.
    tail: isize,
}

/// Whether any row has both digits and blanks.
fn have_blanks(rows: &[Spaced]) -> bool {
    rows.iter().any(|(row, _)| !row.is_empty() && row.has_blank())
}

fn patterns(size: usize) -> Vec<Pattern> {
    let mut patterns = vec![(Extra::Heading, vec![0], 0)];
    patterns.extend([-1, 0].map(|tail| (Extra::EmptyRow, vec![size], tail)));
    for height in (2..=size / 2).filter(|&height| size.is_multiple_of(height)) {
        let bands = size / height;
        // A whole frame, one that shares its last border with the next, and one with inner borders only.
        for (first, count, tail) in [(0, bands + 1, 0), (0, bands, 1), (height, bands - 1, 0)] {
            let places = (0..count).map(|band| first + band * (height + 1));
            patterns.push((Extra::Border, places.collect(), tail));
        }
    }
    let new =
        |(extra, places, tail)| Pattern { extra, period: size + Vec::len(&places), places, tail };
    patterns.into_iter().map(new).collect()
}

impl Pattern {
    fn is_extra(&self, place: usize) -> bool {
        self.places.contains(&(place % self.period))
    }

    fn allows(&self, row: &Row, place: usize) -> bool {
        !self.is_extra(place)
            || match self.extra {
                Extra::Heading => {
                    row.is_counting() && row.sign != SPELT || row.is_empty() && row.is_heading
                }
                Extra::EmptyRow => row.is_all(&[UNWRITTEN, b'-']),
                Extra::Border => {
                    row.is_all(b"-.*_") && matches!(row.sign, SPELT | b' ') && row.label.is_none()
                }
            }
    }

    /// How many rows it holds for from the top, and from the bottom.
    fn holding(&self, rows: &[Spaced]) -> (usize, usize) {
        let shift = self.period - rows.len().saturating_add_signed(-self.tail) % self.period;
        let from_top = (0..rows.len()).take_while(|&place| self.allows(rows[place].0, place));
        let from_bottom =
            (0..rows.len()).rev().take_while(|&place| self.allows(rows[place].0, place + shift));
        (from_top.count(), from_bottom.count())
    }

    fn fits(&self, rows: &[Spaced]) -> bool {
        let length = rows.len().saturating_add_signed(-self.tail);
        // Only several grids show that an empty row below each is none of theirs.
        let least = if self.extra == Extra::EmptyRow { 2 } else { 1 };
        length.is_multiple_of(self.period)
            && length >= least * self.period
            && self.holding(rows).0 == rows.len()
    }

    /// Whether it holds up to one place where a row was lost or doubled, or the text was cut off.
    fn nearly_fits(&self, rows: &[Spaced]) -> bool {
        let (from_top, from_bottom) = self.holding(rows);
        let count = rows.len() * self.places.len() / self.period;
        let is_off_by_one = [1, self.period - 1]
            .contains(&(rows.len().saturating_add_signed(-self.tail) % self.period));
        let is_telling =
            count >= 7 || count >= 3 && (self.extra == Extra::Heading || !have_blanks(rows));
        is_telling
            && (from_top == rows.len() || is_off_by_one && from_top + from_bottom + 2 >= rows.len())
    }
}

/// Where `size` of `count` places start, if there is just one way to leave out only empty ones.
pub fn only_window(count: usize, size: usize, is_empty: &dyn Fn(usize) -> bool) -> Option<usize> {
    let mut starts = (0..=count.checked_sub(size)?)
        .filter(|&start| (0..start).chain(start + size..count).all(is_empty));
    starts.next().filter(|_| starts.next().is_none())
}

/// The rows that hold cells, if they make whole grids, and whether a pattern marks where those start.
pub fn rows_of_cells<'a>(rows: &[Spaced<'a>], size: usize) -> Option<(Vec<Spaced<'a>>, bool)> {
    let is_whole = rows.len().is_multiple_of(size);
    if is_whole && (rows.len() == size || rows.iter().all(|row| row.0.is_empty())) {
        return Some((rows.into(), false));
    }
    // A row that stands twice is likelier the one too many than a heading is.
    let is_doubled = |pair: &[Spaced]| {
        !pair[0].0.is_empty()
            && !pair[0].0.is_counting()
            && pair[0].0.symbols().eq(pair[1].0.symbols())
    };
    if !is_whole && rows.windows(2).any(is_doubled) {
        return None;
    }
    // Under what may be a heading, an empty row may be the last of its grid.
    let patterns = patterns(size);
    let has_heading = patterns[0].allows(rows.first()?.0, 0);
    let mut possible =
        patterns.iter().filter(|pattern| !has_heading || pattern.extra != Extra::EmptyRow);
    if let Some(pattern) = possible.find(|pattern| pattern.fits(rows)) {
        let kept = (0..rows.len()).filter(|&place| !pattern.is_extra(place));
        let mut cells: Vec<_> = kept.map(|place| rows[place]).collect();
        cells.iter_mut().step_by(size).for_each(|(_, gap)| *gap = WIDEST_GAP);
        return Some((cells, true));
    }
    if is_whole {
        return (!patterns.iter().any(|pattern| pattern.nearly_fits(rows)))
            .then(|| (rows.into(), false));
    }
    if rows.len() > 2 * size || has_heading {
        return None;
    }
    let margin: &[u8] = if have_blanks(rows) { &[UNWRITTEN] } else { &[UNWRITTEN, b'-'] };
    let first = only_window(rows.len(), size, &|place| rows[place].0.is_all(margin))?;
    Some((rows[first..first + size].into(), false))
}
