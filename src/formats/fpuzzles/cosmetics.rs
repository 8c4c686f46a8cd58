//! The drawings of f-puzzles: lines, circles, rectangles, text and cages.

use super::{
    super::{
        drawn::kept_colour,
        paint::{TEXT_GROWTH, colour},
        sketch::Sketch,
    },
    place::position,
};
use crate::variant::{
    drawings::{Colour, Drawing, Figure, geometry::centre_of, middle_of},
    error::Result,
    json::Json,
    kind::{Form, Kind},
    layout::Step,
    rule::Rule,
};
use alloc::vec::Vec;

/// In the order in which they lie, from below.
pub const KEYS: [&str; 5] = ["line", "cage", "rectangle", "circle", "text"];
/// A drawing with one of these shows a clue that stands under a key of its own too.
const TAGS: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];
const OUTLINE: i32 = 20;

/// Whether it is tagged, and a rule is really there.
fn repeats_a_rule(json: &Json, places: &[Step], sketch: &Sketch) -> bool {
    if TAGS.iter().all(|tag| json.get(tag).is_blank()) {
        return false;
    }
    let cells: Vec<usize> = places.iter().filter_map(|&place| sketch.cell(place)).collect();
    sketch.parsed.puzzle.rules().iter().any(|rule| {
        json.get(TAGS[0]).as_str() == rule.kind.name()
            || cells.iter().all(|cell| rule.cells.contains(cell))
    })
}

/// Gives a rule the colour of the setter's line for it. The lines that we write have ours.
fn paint(json: &Json, places: &[Step], sketch: &mut Sketch) {
    let cells = sketch.cells(places).filter(|_| Kind::named(json.get(TAGS[0]).as_str()).is_none());
    let puzzle = &mut sketch.parsed.puzzle;
    let is_shown =
        |rule: &Rule| rule.kind.form() == Form::Line && cells.as_ref() == Some(&rule.cells);
    if let Some(index) = puzzle.rules().iter().position(is_shown) {
        puzzle.paint(index, kept_colour(puzzle.rules()[index].kind, colour(json.get("outlineC"))));
    }
}

pub fn read(key: &str, json: &Json, sketch: &mut Sketch) -> Result<()> {
    let places_of = |names: &Json| names.items().iter().filter_map(position).collect::<Vec<_>>();
    let number = |name, usual| json.get(name).thousandths().unwrap_or(usual);
    let ink = |name| if json.has(name) { colour(json.get(name)) } else { Some(Colour::BLACK) };
    let (places, label) = (places_of(json.get("cells")), json.get("value").shown());
    for line in json.get("lines").items().iter().map(places_of) {
        if repeats_a_rule(json, &line, sketch) {
            paint(json, &line, sketch);
        } else {
            sketch.draw_line(&line, ink("outlineC"), number("width", 300) / 2)?;
        }
    }
    if key == "cage" && sketch.add_label(&label, !places.is_empty() && ink("outlineC").is_some())?
        || places.is_empty()
        || repeats_a_rule(json, &places, sketch)
    {
        return Ok(());
    }
    if key == "cage" {
        return sketch.draw(Drawing::cage(&places, &label, ink("outlineC")));
    }
    let middles: Vec<_> = places.iter().map(|&place| middle_of(place)).collect();
    let (centre, angle) = (centre_of(&middles), number("angle", 0) % 360_000);
    let (width, height) = (number("width", 0), number("height", 0));
    let figure = if key == "circle" { Figure::Circle } else { Figure::Rectangle };
    sketch.draw(Drawing {
        angle,
        thickness: OUTLINE,
        stroke: colour(json.get("outlineC")),
        fill: colour(json.get("baseC")),
        is_over: true,
        ..Drawing::shape(figure, centre, width, height)
    })?;
    let size = if key == "text" {
        number("size", 1000) / 2 + TEXT_GROWTH
    } else {
        (height / 3 * 2).clamp(200, 400)
    };
    sketch.draw(Drawing { fill: ink("fontC"), angle, ..Drawing::text(centre, &label, size) })
}
