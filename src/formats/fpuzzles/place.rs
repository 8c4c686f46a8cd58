//! How f-puzzles names a cell.

use crate::variant::{
    error::joined,
    json::{Json, decimal},
    layout::Step,
};
use crate::words::{numeral, parts};

/// From `R1C1`. An outside clue lies beyond the grid.
pub fn position(name: &Json) -> Option<Step> {
    let name = name.as_str().to_ascii_uppercase();
    let [row, column] = parts(name.strip_prefix("R")?, b'C')[..] else { return None };
    Some((decimal(row)? as isize - 1, decimal(column)? as isize - 1))
}

pub fn name((row, column): Step) -> Json {
    Json::Text(joined(&["R", &numeral((row + 1) as usize), "C", &numeral((column + 1) as usize)]))
}
