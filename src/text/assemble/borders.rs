//! Borders that look like rows of blanks.

use crate::text::{
    input::symbols::UNWRITTEN,
    rows::row::{Layout, Row},
};
use alloc::vec::Vec;

pub const WIDEST_GAP: u8 = 12;

/// The symbol of a row of blanks that may be a border instead, such as `---|---|---`.
pub fn rule_symbol(row: &Row) -> Option<u8> {
    let symbol = *row.marks.first()?;
    let can_rule = matches!(symbol, b'-' | b'_' | b'*' | UNWRITTEN)
        || symbol == b'.' && row.layout != Layout::Plain;
    (can_rule && row.marks.iter().all(|&mark| mark == symbol)).then_some(symbol)
}

/// Turns the rows that are really borders into gaps.
pub fn drop_borders(rows: &mut Vec<Row>) {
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
