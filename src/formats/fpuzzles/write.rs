//! Writing f-puzzles' JSON so that SudokuPad shows every clue and every rule.

use super::{
    super::drawn::is_blank,
    DIRECTIONS, NEGATIVES, key_of, legend,
    place::name,
    tracing::{fill, trace},
};
use crate::variant::clue::drawings_of;
use crate::variant::{
    drawings::{Colour, Drawing, Figure, place_of},
    json::Json,
    kind::{Form, Kind},
    layout::Layout,
    puzzle::{MOST_DRAWINGS, Puzzle},
    rule::Rule,
    rules::board::windows,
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
        let (digit, region) = (usize::from(puzzle.givens()[cell]), puzzle.regions()[cell]);
        // Here a null says something: the cell is in no region.
        let moved = (region != usual[cell]).then(|| ("region".into(), region.into()));
        Json::Object(moved.into_iter().collect())
            .with("c", colours[cell].map(|colour| fill(Some(colour))))
            .with("givenPencilMarks", restriction(puzzle, cell).map(Json::from_iter))
            .with("value", (digit > 0).then_some(digit))
            .with("given", Json::if_any(digit > 0))
    };
    let row = |row| Json::from_iter(layout.row(row).into_iter().map(cell));
    if (0..layout.count()).filter_map(|cell| restriction(puzzle, cell)).any(|all| all.is_empty()) {
        return Err("a cell that is restricted to no digit");
    }
    let is_far = |own: &&Drawing| {
        own.figure == Figure::Text && own.points[0].iter().any(|&axis| axis < -FARTHEST_TEXT)
    };
    if drawings.iter().any(is_far) {
        return Err("a text that is more than a cell above the board or to its left");
    }
    let mut json = Json::OBJECT
        .with("size", size)
        .with("title", Json::if_any(puzzle.title.as_str()))
        .with("author", Json::if_any(puzzle.author.as_str()))
        .with("ruleset", legend::ruleset(puzzle))
        .with("unchecked", Json::if_any(&puzzle.unchecked[..]))
        .with("grid", Json::from_iter((0..size).map(row)));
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
        json.push_to(key, item.with("fromConstraint", kind.name()));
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
    let names = |cells: &[usize]| Json::from_iter(layout.places(cells).into_iter().map(name));
    let lines = |cells: &[usize]| Json::OBJECT.with("lines", Json::from_iter([names(cells)]));
    let value = match rule.value {
        Some(sum) if kind == Kind::Xv => Some(if sum == 10 { "X" } else { "V" }.into()),
        value => value.map(numeral),
    };
    let mut add = |item: Json| {
        json.push_to(
            key,
            item.with("value", value.clone()).with("color", rule.color.map(Colour::hex)),
        )
    };
    let item = Json::OBJECT.with("cells", names(&rule.cells));
    match (kind, kind.form(), rule.entrance(layout)) {
        (Kind::Restricted, ..) => {}
        (Kind::Windoku, ..) => {
            for cells in windows(layout) {
                add_rule(json, &Rule::new(Kind::ExtraRegion, &cells), layout);
            }
        }
        (_, Form::Board, _) => match NEGATIVES.iter().find(|(_, negative)| *negative == kind) {
            Some((name, _)) => json.push_to("negative", Json::text(name)),
            None if json.has(key) => {}
            None => json.set(key, true),
        },
        (Kind::Odd | Kind::Even | Kind::Minimum | Kind::Maximum, ..) => {
            for place in layout.places(&rule.cells) {
                add(Json::OBJECT.with("cell", name(place)));
            }
        }
        (Kind::Quadruple, ..) => add(item.with("values", Json::numbers(&rule.extra))),
        (Kind::Clone, ..) => add(item.with("cloneCells", names(&rule.extra))),
        (Kind::Arrow, ..) => {
            let shaft = [&[rule.root(layout)][..], &rule.cells].concat();
            add(lines(&shaft).with("cells", names(&rule.extra)));
        }
        (_, Form::Line, _) => add(lines(&rule.cells)),
        (_, _, Some((place, way))) => match DIRECTIONS.iter().find(|(_, step)| *step == way) {
            Some(&(label, _)) => add(item.with("direction", label).with("cell", name(place))),
            None => add(Json::OBJECT.with("cell", name(place))),
        },
        _ => add(item),
    }
}
