//! A puzzle as our own JSON, which is also how it passes to and from JavaScript.

use super::{
    drawings::{
        self, Colour,
        schema::{optional, read_colour, read_text},
    },
    error::{Error, Result, quoted},
    json::Json,
    kind::{Form, Kind},
    layout::{Layout, SIDES},
    puzzle::{LARGEST_SIZE, Puzzle, item_name},
    rule::Rule,
};
use crate::Reason;
use crate::words::digit_of;
use alloc::vec::Vec;

pub const FIELDS: &str =
    "version size regions box givens rules drawings title author description unchecked";
/// What stands for a cell that cannot be read, until the size is there to refuse it by.
pub const NO_DIGIT: u8 = u8::MAX;

fn of_symbol(symbol: char) -> u8 {
    match (symbol, digit_of(symbol.to_ascii_uppercase() as u8)) {
        ('.' | '0', _) => 0,
        (_, digit) if digit == 0 || !symbol.is_ascii() => NO_DIGIT,
        (_, digit) => digit,
    }
}

/// A number, a symbol, or nothing.
pub fn read_cell(item: &Json) -> u8 {
    match (item.number(), item.as_str().as_bytes()) {
        (Some(digit), _) => u8::try_from(digit).unwrap_or(NO_DIGIT),
        (_, &[symbol]) => of_symbol(symbol.into()),
        (_, []) if matches!(item, Json::Null | Json::Text(_)) => 0,
        _ => NO_DIGIT,
    }
}

/// A flat string, a list of cells, or a list of rows.
pub fn read_cells(json: &Json) -> Vec<u8> {
    let mut cells: Vec<u8> = json.as_str().chars().map(of_symbol).collect();
    let count = json.items().len();
    for item in json.items() {
        match item {
            Json::List(row) if row.len() == count => cells.extend(row.iter().map(read_cell)),
            Json::Text(row) if row.len() == count => cells.extend(read_cells(item)),
            _ => cells.push(read_cell(item)),
        }
    }
    cells
}

fn numbers(rule: &Json, field: &str) -> Result<Vec<usize>> {
    let list = rule.get(field);
    let numbers: Option<Vec<_>> = list.items().iter().map(Json::whole).collect();
    let numbers = numbers.filter(|_| matches!(list, Json::List(_)));
    numbers.ok_or_else(|| Error::in_field(field, "must be a list of whole numbers, none below 0"))
}

fn read_rule(json: &Json, layout: Layout) -> Result<Rule> {
    let name = json.get("type").as_str();
    let kind = Kind::named(name).ok_or_else(|| {
        Error::in_field("type", &format!("is {}, which is no known rule", quoted(name)))
    })?;
    let (spec, mut rule) = (kind.spec(), Rule::new(kind, &[]));
    let extra = spec.second_list.name();
    let places = match spec.form {
        Form::Board => "",
        Form::Outside => {
            let side = SIDES.iter().position(|(side, _)| *side == json.get("side").as_str());
            let side =
                side.ok_or_else(|| Error::in_field("side", "must be top, bottom, left or right"))?;
            let index = json.get("index").whole().filter(|&index| index < layout.0);
            let index = index.ok_or_else(|| {
                Error::in_field("index", &format!("must be from 0 to {}", layout.0 - 1))
            })?;
            rule.cells = layout.seen_from(side, index);
            "side index"
        }
        _ => {
            rule.cells = numbers(json, "cells")?;
            "cells"
        }
    };
    refuse_others(json, &format!("type color {places} {} {extra}", spec.value))?;
    rule.color = read_colour(json, "color")?;
    if !extra.is_empty() {
        rule.extra = numbers(json, extra)?;
    }
    let whole = |value: &Json| value.whole().map(Some);
    rule.value = optional(json, spec.value, "a whole number from 0 to 99,999", whole)?;
    Ok(rule)
}

/// A misspelt field would otherwise be a rule that is silently dropped.
fn refuse_others(json: &Json, known: &str) -> Result<()> {
    for (name, value) in json.fields() {
        if !is_among(name, known) && !value.is_null() {
            let error = Error::in_field(&quoted(name), "is no known field");
            return Err(Error { field: Some(name.clone()), ..error });
        }
    }
    Ok(())
}

/// Whether it is one of these names, in the same case.
pub fn is_among(name: &str, names: &str) -> bool {
    names.split_ascii_whitespace().any(|listed| listed == name)
}

fn side_of_square(count: usize) -> Option<usize> {
    (4..=LARGEST_SIZE).find(|size| size * size == count)
}

impl Puzzle {
    /// Reads what JavaScript takes as a puzzle, as JSON. It needs none of `parse_puzzle`'s code.
    pub fn from_json(text: &str) -> Result<Self> {
        read(&Json::parse(text, false)?)
    }
}

/// A puzzle with defaults, or its givens alone.
pub fn read(json: &Json) -> Result<Puzzle> {
    if matches!(json, Json::Object(_)) {
        refuse_others(json, FIELDS)?;
        return read_known(json);
    }
    let givens = read_cells(json);
    let Some(size) = side_of_square(givens.len()) else {
        let (expected, count) = ("the cells of a square from 4×4 to 25×25", givens.len());
        let words = format!(
            "Expected {expected}, but found {count}. To read other text, use parsePuzzle()."
        );
        return Err(Error::new(Reason::CellCount, &words));
    };
    let mut puzzle = Puzzle::new(size)?;
    puzzle.check_digits("The board", &givens)?;
    puzzle.set_givens(&givens)?;
    Ok(puzzle)
}

/// Passes over the fields that are not in [`FIELDS`].
pub fn read_known(json: &Json) -> Result<Puzzle> {
    if json.has("version") && json.get("version").whole() != Some(1) {
        let words = "must be 1: a later release may have made this puzzle";
        return Err(Error::in_field("version", words));
    }
    let (givens, mut regions) = (read_cells(json.get("givens")), Vec::new());
    for label in json.get("regions").items().iter().flat_map(Json::one_or_more) {
        if label.whole().is_none() && !label.is_null() {
            let field = item_name("regions", regions.len());
            return Err(Error::in_field(&field, "must be a whole number or null"));
        }
        regions.push(label.whole());
    }
    let (rows, columns) = match json.get("box").items() {
        [Json::Whole(rows), Json::Whole(columns)] => (*rows, *columns),
        _ => (0, 0),
    };
    let size = match side_of_square(givens.len().max(regions.len())) {
        _ if json.has("size") => json.get("size").whole().unwrap_or(0),
        Some(side) => side,
        None if rows > 0 => rows.saturating_mul(columns),
        None => 9,
    };
    let mut puzzle = Puzzle::new(size)?;
    match (json.has("box"), json.has("regions")) {
        (true, true) => {
            let words = "stands for regions, so only one of them may be given";
            return Err(Error::in_field("box", words));
        }
        (true, _) => puzzle.set_box(rows, columns)?,
        (_, true) => puzzle.set_regions(&regions)?,
        _ => {}
    }
    if json.has("givens") {
        puzzle.set_givens(&givens)?;
    }
    for field in ["rules", "drawings", "unchecked"] {
        if !matches!(json.get(field), Json::Null | Json::List(_)) {
            return Err(Error::in_field(field, "must be a list"));
        }
    }
    for (index, drawing) in json.get("drawings").items().iter().enumerate() {
        let read = refuse_others(drawing, drawings::schema::FIELDS)
            .and_then(|()| drawings::schema::read(drawing));
        puzzle.draw(read.map_err(|error| error.within(&item_name("drawings", index)))?)?;
    }
    for (index, rule) in json.get("rules").items().iter().enumerate() {
        let read = read_rule(rule, puzzle.layout());
        puzzle.add(read.map_err(|error| error.within(&item_name("rules", index)))?)?;
    }
    puzzle.title = read_text(json, "title")?;
    puzzle.author = read_text(json, "author")?;
    puzzle.description = read_text(json, "description")?;
    puzzle.unchecked = json.get("unchecked").items().iter().map(Json::shown).collect();
    Ok(puzzle)
}

fn write_rule(rule: &Rule, layout: Layout) -> Json {
    let spec = rule.kind.spec();
    let extra = spec.second_list.name();
    let mut json = Json::OBJECT.with("type", spec.name);
    if let (Form::Outside, Some((side, index))) = (spec.form, layout.side_of(&rule.cells)) {
        json.set("side", SIDES[side].0);
        json.set("index", index);
    } else if spec.form != Form::Board {
        json.set("cells", Json::numbers(&rule.cells));
    }
    if !extra.is_empty() {
        json.set(extra, Json::numbers(&rule.extra));
    }
    json.with(spec.value, rule.value).with("color", rule.color.map(Colour::hex))
}

pub fn write(puzzle: &Puzzle) -> Json {
    let rules: Json = puzzle.rules().iter().map(|rule| write_rule(rule, puzzle.layout())).collect();
    let drawings: Json = puzzle.drawings().iter().map(drawings::schema::write).collect();
    Json::OBJECT
        .with("version", 1)
        .with("size", puzzle.size())
        .with("regions", Json::from_iter(puzzle.regions().iter().copied()))
        .with("givens", Json::numbers(puzzle.givens()))
        .with("rules", rules)
        .with("drawings", Json::if_any(drawings))
        .with("title", Json::if_any(puzzle.title.as_str()))
        .with("author", Json::if_any(puzzle.author.as_str()))
        .with("description", Json::if_any(puzzle.description.as_str()))
        .with("unchecked", Json::if_any(&puzzle.unchecked[..]))
}
