//! SudokuMaker's JSON, whose rules are data.

mod canvas;

mod cosmetics;
mod rules;

use super::{
    account::settle,
    parsed::Parsed,
    sketch::{Region, Sketch, other_digits, regions_of},
};
use crate::variant::{
    error::{Error, Result},
    json::Json,
};
use alloc::vec::Vec;
use canvas::Canvas;

const REGIONS: usize = 1;
/// A board of the type `custom` has no rule for its rows and columns without this.
const ROWS_AND_COLUMNS: usize = 2003;

pub fn read(json: &Json) -> Result<Parsed> {
    let json = json.get("puzzle");
    let side = |name| json.get(name).whole().or(json.get("size").whole()).unwrap_or(9);
    let (rows, width, cells) = (side("height"), side("width"), json.get("cells").items());
    if cells.is_empty() || rows.checked_mul(width) != Some(cells.len()) {
        return Err(Error::in_field("cells", "must have a cell for each place of the board"));
    }
    let mut constraints: Vec<&Json> = json.get("constraints").items().iter().collect();
    constraints.retain(|own| !own.get("disabled").is_true());
    let of_type =
        |number| constraints.iter().filter(move |own| own.get("type").whole() == Some(number));
    let canvas = Canvas { width };
    let mut regions: Vec<Region> = Vec::new();
    for constraint in of_type(REGIONS).take(4) {
        let labels: Vec<_> =
            constraint.get("regions").items().iter().take(2500).map(Json::whole).collect();
        for (_, places) in regions_of(&labels, width) {
            regions.push((regions.len(), places));
        }
    }
    let mut sketch = Sketch::new(rows, width, &regions)?;
    if json.get("type").as_str() == "custom" {
        let digit = |name, usual| json.get(name).whole().unwrap_or(usual);
        if (digit("minDigit", 1), digit("maxDigit", 9)) != (1, sketch.size()) {
            return Err(other_digits(sketch.size()));
        }
        if of_type(ROWS_AND_COLUMNS).next().is_none() {
            sketch.parsed.note("whether digits may repeat in its rows and columns");
        }
    }
    read_cells(cells, canvas, &mut sketch)?;
    for (name, fact) in [("name", "title"), ("author", "author"), ("comment", "rules")] {
        sketch.add_fact(fact, json.get(name))?;
    }
    for constraint in &constraints {
        match constraint.get("type").whole() {
            Some(0 | REGIONS | ROWS_AND_COLUMNS) => {}
            Some(2000..=2002) => cosmetics::read(constraint, canvas, &mut sketch)?,
            Some(4000 | 4001) => sketch.parsed.note_fog(),
            _ => rules::read(constraint, &constraints, canvas, &mut sketch)?,
        }
    }
    settle(sketch)
}

/// A setter who fills every cell has stored the solution. Fewer digits are an attempt.
fn read_cells(cells: &[Json], canvas: Canvas, sketch: &mut Sketch) -> Result<()> {
    for (index, json) in cells.iter().enumerate() {
        sketch.enter(canvas.place(index), json.get("value"), json.get("given").is_true())?;
    }
    let entries = sketch.entries.clone();
    if entries.contains(&0) {
        return sketch.parsed.set_attempt(&entries);
    }
    if entries != sketch.parsed.puzzle.givens() {
        sketch.solution = entries;
    }
    Ok(())
}
