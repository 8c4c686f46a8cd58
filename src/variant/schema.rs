//! A puzzle as our own JSON, which is also how it passes to and from JavaScript.

use super::{
    drawings,
    error::{Error, Result, quoted},
    json::Json,
    kind::{Form, Kind},
    layout::{Layout, SIDES},
    puzzle::{LARGEST_SIZE, Puzzle, item_name},
    rule::Rule,
};
use crate::Reason;
use crate::words::digit_of;
use alloc::{string::String, vec::Vec};

pub const FIELDS: [&str; 11] = [
    "version",
    "size",
    "regions",
    "box",
    "givens",
    "rules",
    "drawings",
    "title",
    "author",
    "description",
    "unchecked",
];
/// What stands for a cell that cannot be read, until the size is there to refuse it by.
pub const NO_DIGIT: u8 = u8::MAX;

/// A flat string, a list of cells, or a list of rows.
pub fn read_cells(json: &Json) -> Vec<u8> {
    let of_symbol = |symbol: char| match (symbol, digit_of(symbol.to_ascii_uppercase() as u8)) {
        ('.' | '0', _) => 0,
        (_, digit) if digit == 0 || !symbol.is_ascii() => NO_DIGIT,
        (_, digit) => digit,
    };
    let of_item = |item: &Json| match (item.number(), item.as_str().as_bytes()) {
        (Some(digit), _) => u8::try_from(digit).unwrap_or(NO_DIGIT),
        (_, &[symbol]) => of_symbol(symbol.into()),
        (_, []) if matches!(item, Json::Null | Json::Text(_)) => 0,
        _ => NO_DIGIT,
    };
    let mut cells: Vec<u8> = json.as_str().chars().map(of_symbol).collect();
    let count = json.items().len();
    for item in json.items() {
        match item {
            Json::List(row) if row.len() == count => {
                row.iter().for_each(|item| cells.push(of_item(item)))
            }
            Json::Text(row) if row.len() == count => cells.extend(read_cells(item)),
            _ => cells.push(of_item(item)),
        }
    }
    cells
}

fn numbers(rule: &Json, field: &str) -> Result<Vec<usize>> {
    let mut numbers = Vec::new();
    let (list, error) = (rule.get(field), || {
        Error::in_field(field, "must be a list of whole numbers, none below 0")
    });
    for item in list.items() {
        numbers.push(item.whole().ok_or_else(error)?);
    }
    if matches!(list, Json::List(_)) { Ok(numbers) } else { Err(error()) }
}

fn read_rule(json: &Json, layout: Layout) -> Result<Rule> {
    let name = json.get("type").as_str();
    let kind = Kind::named(name).ok_or_else(|| {
        Error::in_field("type", &format!("is {}, which is no known rule", quoted(name)))
    })?;
    let (spec, mut rule) = (kind.spec(), Rule::new(kind, &[]));
    let extra = spec.second_list.name();
    let places = match spec.form {
        Form::Board => ["type"; 2],
        Form::Outside => {
            let side = SIDES.iter().position(|(side, _)| *side == json.get("side").as_str());
            let side =
                side.ok_or_else(|| Error::in_field("side", "must be top, bottom, left or right"))?;
            let index = json.get("index").whole().filter(|&index| index < layout.0);
            let index = index.ok_or_else(|| {
                Error::in_field("index", &format!("must be from 0 to {}", layout.0 - 1))
            })?;
            rule.cells = layout.seen_from(side, index);
            ["side", "index"]
        }
        _ => {
            rule.cells = numbers(json, "cells")?;
            ["cells"; 2]
        }
    };
    refuse_others(json, &["type", places[0], places[1], spec.value, extra, "color"])?;
    rule.color = drawings::schema::read_colour(json, "color")?;
    if !extra.is_empty() {
        rule.extra = numbers(json, extra)?;
    }
    if json.has(spec.value) {
        let value = json.get(spec.value).whole();
        rule.value = Some(value.ok_or_else(|| {
            Error::in_field(spec.value, "must be a whole number from 0 to 99,999")
        })?);
    }
    Ok(rule)
}

/// A misspelt field would otherwise be a rule that is silently dropped.
fn refuse_others(json: &Json, known: &[&str]) -> Result<()> {
    let other = json
        .fields()
        .iter()
        .find(|(name, value)| !known.contains(&name.as_str()) && !value.is_null());
    other.map_or(Ok(()), |(name, _)| {
        Err(Error {
            field: Some(name.clone()),
            ..Error::in_field(&quoted(name), "is no known field")
        })
    })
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
        refuse_others(json, &FIELDS)?;
        return read_known(json);
    }
    let givens = read_cells(json);
    let words = format!(
        "Expected the cells of a square from 4×4 to 25×25, but found {}. To read other text, use parsePuzzle().",
        givens.len()
    );
    let mut puzzle = Puzzle::new(
        side_of_square(givens.len()).ok_or_else(|| Error::new(Reason::CellCount, &words))?,
    )?;
    puzzle.check_digits("The board", &givens)?;
    puzzle.set_givens(&givens)?;
    Ok(puzzle)
}

/// Passes over the fields that are not in [`FIELDS`].
pub fn read_known(json: &Json) -> Result<Puzzle> {
    if json.has("version") && json.get("version").whole() != Some(1) {
        return Err(Error::in_field(
            "version",
            "must be 1: a later release may have made this puzzle",
        ));
    }
    let (givens, mut regions) = (read_cells(json.get("givens")), Vec::new());
    for item in json.get("regions").items() {
        for label in
            if item.items().is_empty() { core::slice::from_ref(item) } else { item.items() }
        {
            if label.whole().is_none() && !label.is_null() {
                return Err(Error::in_field(
                    &item_name("regions", regions.len()),
                    "must be a whole number or null",
                ));
            }
            regions.push(label.whole());
        }
    }
    let (rows, columns) = match json.get("box").items() {
        [Json::Whole(rows), Json::Whole(columns)] => (*rows, *columns),
        _ => (0, 0),
    };
    let implied = side_of_square(givens.len().max(regions.len())).unwrap_or(if rows > 0 {
        rows.saturating_mul(columns)
    } else {
        9
    });
    let mut puzzle = Puzzle::new(if json.has("size") {
        json.get("size").whole().unwrap_or(0)
    } else {
        implied
    })?;
    match (json.has("box"), json.has("regions")) {
        (true, true) => {
            return Err(Error::in_field(
                "box",
                "stands for regions, so only one of them may be given",
            ));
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
        let read = refuse_others(drawing, &drawings::schema::FIELDS)
            .and_then(|()| drawings::schema::read(drawing));
        puzzle.draw(read.map_err(|error| error.within(&item_name("drawings", index)))?)?;
    }
    for (index, rule) in json.get("rules").items().iter().enumerate() {
        puzzle.add(
            read_rule(rule, puzzle.layout())
                .map_err(|error| error.within(&item_name("rules", index)))?,
        )?;
    }
    let text = |field| match json.get(field) {
        Json::Null | Json::Text(_) => Ok(String::from(json.get(field).as_str())),
        _ => Err(Error::in_field(field, "must be a text")),
    };
    (puzzle.title, puzzle.author, puzzle.description) =
        (text("title")?, text("author")?, text("description")?);
    puzzle.unchecked = json.get("unchecked").items().iter().map(Json::shown).collect();
    Ok(puzzle)
}

fn write_rule(rule: &Rule, layout: Layout) -> Json {
    let spec = rule.kind.spec();
    let extra = spec.second_list.name();
    let mut json = Json::OBJECT.with("type", Json::text(spec.name));
    if let (Form::Outside, Some((side, index))) = (spec.form, layout.side_of(&rule.cells)) {
        json.set("side", Json::text(SIDES[side].0));
        json.set("index", Json::Whole(index));
    } else if spec.form != Form::Board {
        json.set("cells", Json::numbers(&rule.cells));
    }
    if !extra.is_empty() {
        json.set(extra, Json::numbers(&rule.extra));
    }
    json.with(spec.value, rule.value.map_or(Json::Null, Json::Whole))
        .with("color", drawings::schema::write_colour(rule.color))
}

/// `Null` for an empty text, which leaves its field out.
pub fn text_or_null(text: &str) -> Json {
    if text.is_empty() { Json::Null } else { Json::text(text) }
}

/// `Null` if there is nothing, which leaves its field out.
pub fn unchecked(puzzle: &Puzzle) -> Json {
    let notes: Vec<_> = puzzle.unchecked.iter().map(|note| Json::text(note)).collect();
    if notes.is_empty() { Json::Null } else { Json::List(notes) }
}

pub fn write(puzzle: &Puzzle) -> Json {
    let (regions, rules) = (puzzle.regions(), puzzle.rules());
    let drawings: Vec<_> = puzzle.drawings().iter().map(drawings::schema::write).collect();
    Json::OBJECT
        .with("version", Json::Whole(1))
        .with("size", Json::Whole(puzzle.size()))
        .with(
            "regions",
            Json::list(regions.len(), &|cell| regions[cell].map_or(Json::Null, Json::Whole)),
        )
        .with("givens", Json::numbers(puzzle.givens()))
        .with("rules", Json::list(rules.len(), &|index| write_rule(&rules[index], puzzle.layout())))
        .with("drawings", if drawings.is_empty() { Json::Null } else { Json::List(drawings) })
        .with("title", text_or_null(&puzzle.title))
        .with("author", text_or_null(&puzzle.author))
        .with("description", text_or_null(&puzzle.description))
        .with("unchecked", unchecked(puzzle))
}
