//! Reading and writing f-puzzles' JSON, with the keys that userscripts add.

mod legend;
mod place;

mod cosmetics;
mod item;
mod tracing;

mod write;

pub use write::write;

use super::{
    account::{note_beyond_data, settle},
    paint::fill_colour,
    parsed::Parsed,
    prose::is_listed,
    sketch::{Sketch, regions_of},
};
use crate::variant::{
    drawings::Drawing,
    error::{Error, Result, quoted},
    json::Json,
    kind::{Form, Kind},
    puzzle::{Puzzle, item_name},
    rule::Rule,
};
use alloc::{string::String, vec::Vec};
use item::{DIRECTIONS, Item, digits_of};

const NOT_RULES: &str =
    "size grid disabledlogic truecandidatesoptions successMessage highlightConflicts";
const CELL_KEYS: &str =
    "value given region givenPencilMarks centerPencilMarks cornerPencilMarks c cArray highlight";
const NEGATIVES: [(&str, Kind); 3] = [
    ("difference", Kind::NegativeDifference),
    ("ratio", Kind::NegativeRatio),
    ("xv", Kind::NegativeXv),
];

/// Most keys are our own names in lower case. `None` for a kind that is written in some other way.
fn key_of(kind: Kind) -> Option<String> {
    use Kind::*;
    let name = kind.name().to_ascii_lowercase();
    Some(match kind {
        Windoku | Restricted | NegativeDifference | NegativeRatio | NegativeXv => return None,
        RisingDiagonal => "diagonal+".into(),
        FallingDiagonal => "diagonal-".into(),
        Cage => "killercage".into(),
        LittleKiller | Sandwich => name + "sum",
        Between | RegionSum | Entropic | Modular | Zipper => name + "line",
        _ => name,
    })
}

pub fn read(json: &Json) -> Result<Parsed> {
    let mut sketch = read_grid(json)?;
    for (key, value) in
        json.fields().iter().filter(|(key, value)| !value.is_blank() && !is_listed(key, NOT_RULES))
    {
        match Kind::ALL.iter().find(|kind| key_of(**kind).as_ref() == Some(key)) {
            Some(&kind) => read_rules(kind, key, value, &mut sketch)?,
            None if key == "negative" && !value.items().is_empty() => {
                read_negatives(value, &mut sketch.parsed)?
            }
            None if key == "metadata" => {
                value.fields().iter().try_for_each(|(name, fact)| sketch.add_fact(name, fact))?
            }
            None if cosmetics::KEYS.contains(&key.as_str()) => {}
            None => sketch.add_fact(if key == "ruleset" { "rules" } else { key }, value)?,
        }
    }
    for key in cosmetics::KEYS {
        for item in json.get(key).items() {
            cosmetics::read(key, item, &mut sketch)?;
        }
    }
    // We wrote it, so its rules are settled, and its description adds none and bends none.
    if legend::remove(&mut sketch.parsed.puzzle) {
        let mut parsed = sketch.parsed.with_notes_kept();
        if parsed.unchecked.is_empty() {
            note_beyond_data(&mut parsed);
        }
        parsed.set_solution(sketch.solution);
        return Ok(parsed);
    }
    let puzzle = &sketch.parsed.puzzle;
    let ratios = puzzle.rules().iter().filter(|rule| rule.kind == Kind::Ratio);
    let lacks_double = ratios.map(|rule| rule.value_or_default(0)).all(|ratio| ratio != 2);
    if puzzle.has(Kind::NegativeRatio) && puzzle.has(Kind::Ratio) && lacks_double {
        sketch.parsed.note("whether neighbours with no dot may be in the ratio 1 to 2, which no dot shows; this check forbids it");
    }
    settle(sketch)
}

fn read_rules(kind: Kind, key: &str, value: &Json, sketch: &mut Sketch) -> Result<()> {
    match kind.form() {
        Form::Board if value.is_true() => sketch.parsed.add_to_board(&[kind]),
        Form::Board if value.whole() == Some(0) => Ok(()),
        form if form != Form::Board && !value.items().is_empty() => {
            let mut items = value.items().iter().enumerate();
            items.try_for_each(|(index, json)| {
                Item { kind, json, field: &item_name(key, index), sketch }.read()
            })
        }
        _ => Err(Error::in_field(key, "holds the wrong kind of value")),
    }
}

fn read_negatives(names: &Json, parsed: &mut Parsed) -> Result<()> {
    for name in names.items().iter().map(Json::as_str) {
        match NEGATIVES.iter().find(|(own, _)| *own == name) {
            Some(&(_, kind)) => parsed.add_to_board(&[kind])?,
            None if name == "foglight" => parsed.note_fog(),
            None => parsed.note(&format!("the negative rule {}", quoted(name))),
        }
    }
    Ok(())
}

fn read_grid(json: &Json) -> Result<Sketch> {
    let (canvas, rows) =
        (Puzzle::new(json.get("size").number().unwrap_or(0))?, json.get("grid").items());
    let (side, layout, mut labels) = (canvas.size(), canvas.layout(), canvas.regions().to_vec());
    if rows.len() != side || rows.iter().any(|row| row.items().len() != side) {
        return Err(Error::in_field("grid", &format!("must have {side} rows of as many cells")));
    }
    let cells = || rows.iter().flat_map(Json::items).enumerate();
    for (cell, json) in cells() {
        if let Some((_, region)) = json.fields().iter().find(|(key, _)| key == "region") {
            labels[cell] = region.number();
        }
    }
    let mut sketch = Sketch::new(side, side, &regions_of(&labels, side).collect::<Vec<_>>())?;
    for (place, json) in cells().map(|(cell, json)| (layout.position(cell), json)) {
        sketch.enter(place, json.get("value"), json.get("given").is_true())?;
        let digits = digits_of(json.get("givenPencilMarks"));
        if let Some(cell) = sketch.cell(place).filter(|_| !digits.is_empty()) {
            let rule = Rule::new(Kind::Restricted, &[cell]).with_extra(&digits);
            sketch.parsed.puzzle.add_from("givenPencilMarks", rule)?;
        }
        let mut colours = [json.get("c")].into_iter().chain(json.get("cArray").items());
        let fill = colours.find_map(fill_colour).filter(|fill| !fill.is_white());
        sketch.draw(Drawing::cell_colour(place, fill))?;
        sketch.parsed.note_other_keys(json, &|key| is_listed(key, CELL_KEYS));
    }
    sketch.parsed.set_attempt(&sketch.entries)?;
    Ok(sketch)
}
