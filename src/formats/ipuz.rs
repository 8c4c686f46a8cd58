//! The Sudoku kinds of ipuz.

use super::{
    account::settle,
    parsed::{DIAGONALS, Parsed},
    prose::{is_listed, mentions},
    sketch::Sketch,
};
use crate::Reason;
use crate::variant::{
    error::{Error, Result, quoted},
    json::Json,
    kind::Kind,
    layout::Layout,
    puzzle::Puzzle,
    rule::Rule,
    schema::{NO_DIGIT, read_cell},
};
use alloc::{vec, vec::Vec};

const KNOWN: &str = "version kind puzzle solution saved empty block charset displaycharset boxes zones cages showoperators cageborder title author intro notes explanation copyright publisher publication url uniqueid annotation editor date difficulty origin checksum volatile styles dimensions";
const KINDS: &str =
    "sudoku# wordoku latinsquare diagonalsudoku hypersudoku jigsawsudoku killersudoku";

/// These are filed under Sudoku, but their cages let digits repeat and need not add.
const OTHER_KINDS: [&str; 2] = ["calcudoku", "kenken"];

fn digits_of(json: &Json, name: &str, size: usize) -> Result<Vec<u8>> {
    let (rows, charset) = (json.get(name).items(), json.get("charset").as_str());
    if rows.len() != size || rows.iter().any(|row| row.items().len() != size) {
        return Err(Error::in_field(
            name,
            "must be a square, with as many cells in each row as there are rows",
        ));
    }
    let empty = json.first_of(&["empty"]).map_or("0".into(), Json::shown);
    let digit = |cell: &Json| {
        let cell = cell.first_of(&["given", "value", "cell"]).unwrap_or(cell);
        let symbol = cell.shown();
        // The text "0" may be a symbol of the charset, unless it is named as the empty one.
        let is_symbol = !json.has("empty") && !cell.as_str().is_empty() && charset.contains('0');
        if cell.is_blank() || !cell.fields().is_empty() || symbol == empty && !is_symbol {
            return 0;
        }
        match charset.chars().position(|known| symbol.chars().eq([known])) {
            Some(place) => u8::try_from(place + 1).unwrap_or(NO_DIGIT),
            None if charset.is_empty() || cell.whole().is_some() || symbol == "." => {
                read_cell(cell)
            }
            None => NO_DIGIT,
        }
    };
    Ok(rows.iter().flat_map(Json::items).map(digit).collect())
}

/// Every number that places a cell.
fn coordinates(json: &Json) -> Vec<usize> {
    let groups = json.get("zones").items().iter().chain(json.get("cages").items());
    let pairs =
        groups.flat_map(|group| group.get("cells").items().iter().chain([group.get("rect")]));
    pairs.flat_map(Json::items).filter_map(Json::whole).collect()
}

/// Cells are `[column, row]`, counted from `first`.
fn cells_of(group: &Json, layout: Layout, first: isize, name: &str) -> Result<Vec<usize>> {
    let cell = |column: &Json, row: &Json| {
        layout.cell((row.whole()? as isize - first, column.whole()? as isize - first))
    };
    let of_pair =
        |pair: &Json| if let [column, row] = pair.items() { cell(column, row) } else { None };
    let of_corners = |(start, end): (usize, usize)| {
        let columns = start % layout.0..=end % layout.0;
        (start..end + 1).filter(|cell| columns.contains(&(cell % layout.0))).collect()
    };
    let cells = match group.get("rect").items() {
        [left, top, right, bottom] => cell(left, top).zip(cell(right, bottom)).map(of_corners),
        _ => group.get("cells").items().iter().map(of_pair).collect(),
    };
    cells.ok_or_else(|| Error::in_field(name, "names a cell that is not on the board"))
}

pub fn read(json: &Json) -> Result<Parsed> {
    let kinds = json.get("kind").items();
    let is = |name| kinds.iter().any(|kind| mentions(kind.as_str(), name));
    if !is("sudoku") && !is("latinsquare") || OTHER_KINDS.into_iter().any(is) {
        return Err(Error::new(
            Reason::OtherFormat,
            "This ipuz file holds another kind of puzzle than Sudoku.",
        ));
    }
    let size = json.get("puzzle").items().len();
    let (layout, mut parsed) = (Layout(size), Parsed::new(Puzzle::new(size)?));
    parsed.puzzle.set_givens(&digits_of(json, "puzzle", size)?)?;
    if json.has("saved") {
        parsed.set_attempt(&digits_of(json, "saved", size)?)?;
    }
    for kind in kinds.iter().map(Json::as_str) {
        if !kind.ends_with("/sudoku") && !KINDS.split(' ').any(|name| mentions(kind, name)) {
            parsed.note(&format!("the kind {}", quoted(kind)));
        }
    }
    // Writers differ on where to count from, and only a cell at the edge tells.
    let places = coordinates(json);
    if !places.is_empty() && !places.contains(&0) && !places.contains(&size) && !is("hypersudoku") {
        parsed.note("whether its cells count from 1, as they were read, or from 0");
    }
    let first = isize::from(!places.contains(&0));

    let (mut regions, mut zones) = (vec![None; layout.count()], Vec::new());
    let is_boxed_kind = !is("latinsquare") && !is("jigsawsudoku");
    let has_boxes = json.first_of(&["boxes"]).map_or(is_boxed_kind, Json::is_true);
    for (region, zone) in json.get("zones").items().iter().enumerate() {
        let cells = cells_of(zone, layout, first, "zones")?;
        if !has_boxes && cells.len() == size && cells.iter().all(|&cell| regions[cell].is_none()) {
            cells.iter().for_each(|&cell| regions[cell] = Some(region));
        } else {
            zones.push(Rule::new(Kind::ExtraRegion, &cells));
        }
    }
    if !has_boxes {
        parsed.set_pieces(&regions)?;
    }
    if zones.is_empty() {
        parsed.add_to_board(if is("hypersudoku") { &[Kind::Windoku] } else { &[] })?;
    }
    parsed.add_to_board(if is("diagonalsudoku") { &DIAGONALS } else { &[] })?;
    zones.into_iter().try_for_each(|zone| parsed.puzzle.add_from("zones", zone))?;
    for cage in json.get("cages").items() {
        let (value, operator) = (cage.get("value"), cage.get("operator").as_str());
        if matches!(operator, "" | "+") && (value.number().is_some() || value.is_blank()) {
            parsed.add_cage(&cells_of(cage, layout, first, "cages")?, value.number())?;
        } else {
            parsed.note(&format!("a cage that is no plain sum: {}", quoted(operator)));
        }
    }
    if json.get("puzzle").items().iter().flat_map(Json::items).any(|cell| cell.has("style")) {
        parsed.note("cells with a style of their own");
    }
    parsed.note_other_keys(json, &|key| is_listed(key, KNOWN));
    let (puzzle, text) = (&mut parsed.puzzle, |key| json.get(key).as_str().into());
    (puzzle.title, puzzle.author, puzzle.description) =
        (text("title"), text("author"), text(if json.has("intro") { "intro" } else { "notes" }));
    let mut sketch = Sketch::around(parsed);
    let solution = digits_of(json, "solution", size).unwrap_or_default();
    if sketch.parsed.puzzle.check_digits("solution", &solution).is_ok() {
        sketch.solution = solution;
    }
    settle(sketch)
}
