//! How f-puzzles names a cell.

use crate::variant::{
    json::{Json, decimal},
    layout::Step,
};

/// From `R1C1`. An outside clue lies beyond the grid.
pub fn position(name: &Json) -> Option<Step> {
    let name = name.as_str().to_ascii_uppercase();
    let (row, column) = name.strip_prefix('R')?.split_once('C')?;
    Some((decimal(row)? as isize - 1, decimal(column)? as isize - 1))
}

pub fn name((row, column): Step) -> Json {
    Json::Text(format!("R{}C{}", row + 1, column + 1))
}
