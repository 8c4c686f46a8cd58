//! Writing f-puzzles' JSON so that SudokuPad shows every clue and every rule.

use super::{
    super::drawn::is_blank,
    DIRECTIONS, NEGATIVES, key_of, legend,
    place::name,
    tracing::{fill, trace},
};
use crate::variant::clue::drawings_of;
use crate::variant::{
    drawings::{Colour, Drawing, Figure, place_of, schema::write_colour},
    json::Json,
    kind::{Form, Kind},
    layout::Layout,
    puzzle::{MOST_DRAWINGS, Puzzle},
    rule::Rule,
    rules::board::windows,
    schema::{text_or_null, unchecked},
};
use crate::words::numeral;
use alloc::{vec, vec::Vec};

/// The kinds that SudokuPad draws from their keys, beside those of the whole board.
#[rustfmt::skip]
const DRAWN_FOR_US: [Kind; 17] = [
    Kind::Cage, Kind::ExtraRegion, Kind::Quadruple, Kind::Clone, Kind::LittleKiller, Kind::Arrow,
    Kind::Thermometer, Kind::Palindrome, Kind::Between, Kind::Difference, Kind::Ratio, Kind::Xv,
    Kind::Odd, Kind::Even, Kind::Minimum, Kind::Maximum, Kind::Sandwich,
];

/// A text that stood further above the board, or to its left, would be moved onto another.
const FARTHEST_TEXT: i32 = 900;

/// The error names what the format cannot hold.
pub fn write(puzzle: &Puzzle) -> Result<Json, &'static str> {
    let (size, layout) = (puzzle.size(), puzzle.layout());
    let (colours, drawings) = cell_colours(puzzle);
    let usual = layout.boxes(layout.box_height());
    let cell = |cell: usize| {
        let (digit, region, mut fields) =
            (usize::from(puzzle.givens()[cell]), puzzle.regions()[cell], Vec::new());
        if region != usual[cell] {
            fields.push(("region".into(), region.map_or(Json::Null, Json::Whole)));
        }
        let colour = colours[cell].map_or(Json::Null, |own| fill(Some(own)));
        let json = Json::Object(fields).with("c", colour).with(
            "givenPencilMarks",
            restriction(puzzle, cell).map_or(Json::Null, |digits| Json::numbers(&digits)),
        );
        if digit > 0 {
            json.with("value", Json::Whole(digit)).with("given", Json::Flag(true))
        } else {
            json
        }
    };
    if (0..layout.count())
        .any(|cell| restriction(puzzle, cell).is_some_and(|digits| digits.is_empty()))
    {
        return Err("a cell that is restricted to no digit");
    }
    let is_far = |own: &&Drawing| {
        own.figure == Figure::Text && own.points[0].iter().any(|&axis| axis < -FARTHEST_TEXT)
    };
    if drawings.iter().any(is_far) {
        return Err("a text that is more than a cell above the board or to its left");
    }
    let mut json = Json::OBJECT
        .with("size", Json::Whole(size))
        .with("title", text_or_null(&puzzle.title))
        .with("author", text_or_null(&puzzle.author))
        .with("ruleset", Json::Text(legend::ruleset(puzzle)))
        .with("unchecked", unchecked(puzzle))
        .with(
            "grid",
            Json::list(size, &|row| Json::list(size, &|column| cell(row * size + column))),
        );
    puzzle.rules().iter().for_each(|rule| add_rule(&mut json, rule, layout));
    let items: Vec<_> = drawings.into_iter().flat_map(trace).collect();
    if items.len() + colours.iter().flatten().count() > MOST_DRAWINGS {
        return Err("so many pieces of drawings");
    }
    items.into_iter().for_each(|(key, item)| json.push_to(key, item));
    (0..puzzle.rules().len()).for_each(|index| draw_clue(&mut json, puzzle, index));
    Ok(json)
}

/// Each cell's colour, and the other drawings. SudokuPad would lay a rectangle over the cell's clues.
fn cell_colours(puzzle: &Puzzle) -> (Vec<Option<Colour>>, Vec<&Drawing>) {
    let (mut colours, mut others) = (vec![None; puzzle.layout().count()], Vec::new());
    for drawing in puzzle.drawings() {
        let (place, colour) = (place_of(drawing.points[0]), drawing.fill);
        // Older puzzles give each coloured cell an outline, which the grid's lines cover.
        let bare = Drawing { stroke: None, thickness: 0, ..drawing.clone() };
        let is_colour = bare == Drawing::cell_colour(place, colour)
            && colour.is_some_and(|own| !own.is_white());
        match puzzle.layout().cell(place) {
            Some(cell) if is_colour && colours[cell].is_none() => colours[cell] = colour,
            _ => others.push(drawing),
        }
    }
    (colours, others)
}

/// The tag tells a reader that the drawing only repeats a rule.
fn draw_clue(json: &mut Json, puzzle: &Puzzle, index: usize) {
    let Rule { kind, color, .. } = puzzle.rules()[index];
    // SudokuPad draws these in grey, so a coloured line is laid over its own.
    let is_coloured = color.is_some() && kind.form() == Form::Line;
    let is_drawn = kind.form() == Form::Board || DRAWN_FOR_US.contains(&kind) && !is_coloured;
    // SudokuPad shades clones, but does not say which belong together.
    let is_needed = |figure| !is_drawn || kind == Kind::Clone && figure == Figure::Text;
    // It also lays circles above rectangles, so a white backing would hide its sign.
    let is_shown = |own: &&Drawing| is_needed(own.figure) && !is_blank(own);
    for (key, item) in drawings_of(puzzle, index).iter().filter(is_shown).flat_map(trace) {
        json.push_to(key, item.with("fromConstraint", Json::text(kind.name())));
    }
}

/// The digits that all of a cell's restrictions allow, if it has any.
fn restriction(puzzle: &Puzzle, cell: usize) -> Option<Vec<usize>> {
    let mut rules = puzzle
        .rules()
        .iter()
        .filter(|rule| rule.kind == Kind::Restricted && rule.cells.contains(&cell));
    let mut digits = rules.next()?.extra.clone();
    rules.for_each(|rule| digits.retain(|digit| rule.extra.contains(digit)));
    Some(digits)
}

fn add_rule(json: &mut Json, rule: &Rule, layout: Layout) {
    let (kind, key) = (rule.kind, &key_of(rule.kind).unwrap_or_default());
    let names =
        |cells: &[usize]| Json::list(cells.len(), &|place| name(layout.position(cells[place])));
    let lines = |cells: &[usize]| Json::OBJECT.with("lines", Json::list(1, &|_| names(cells)));
    let value = rule.value.map_or(Json::Null, |value| Json::Text(numeral(value)));
    let item = Json::OBJECT.with("cells", names(&rule.cells));
    let item = match (kind, kind.form(), rule.entrance(layout)) {
        (Kind::Restricted, ..) => return,
        (Kind::Windoku, ..) => {
            return windows(layout)
                .iter()
                .for_each(|cells| add_rule(json, &Rule::new(Kind::ExtraRegion, cells), layout));
        }
        (_, Form::Board, _) => {
            return match NEGATIVES.iter().find(|(_, own)| *own == kind) {
                Some((name, _)) => json.push_to("negative", Json::text(name)),
                None if json.has(key) => {}
                None => json.set(key, Json::Flag(true)),
            };
        }
        (Kind::Odd | Kind::Even | Kind::Minimum | Kind::Maximum, ..) => {
            return rule.cells.iter().for_each(|&cell| {
                json.push_to(
                    key,
                    Json::OBJECT
                        .with("cell", name(layout.position(cell)))
                        .with("color", write_colour(rule.color)),
                )
            });
        }
        (Kind::Xv, ..) => {
            let letter = Json::text(if rule.value == Some(10) { "X" } else { "V" });
            return json
                .push_to(key, item.with("value", letter).with("color", write_colour(rule.color)));
        }
        (Kind::Quadruple, ..) => item.with("values", Json::numbers(&rule.extra)),
        (Kind::Clone, ..) => item.with("cloneCells", names(&rule.extra)),
        (Kind::Arrow, ..) => lines(&[&[rule.root(layout)][..], &rule.cells].concat())
            .with("cells", names(&rule.extra)),
        (_, Form::Line, _) => lines(&rule.cells),
        (_, _, Some((place, way))) => match DIRECTIONS.iter().find(|(_, own)| *own == way) {
            Some((direction, _)) => item.with("direction", Json::text(direction)),
            None => Json::OBJECT,
        }
        .with("cell", name(place)),
        _ => item,
    };
    json.push_to(key, item.with("value", value).with("color", write_colour(rule.color)));
}
