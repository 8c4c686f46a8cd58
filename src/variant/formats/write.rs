//! Writing a puzzle.

use super::{
    fpuzzles::{DIRECTIONS, NEGATIVES, place::name},
    lz,
    parsed::Parsed,
    plain,
};
use crate::Reason;
use crate::variant::{
    error::{Error, Result, joined},
    json::Json,
    kind::{Form, Kind},
    layout::{Layout, groups},
    meaning::windows,
    puzzle::Puzzle,
    rule::Rule,
    schema::{self, text_or_null},
};
use crate::words::{numeral, symbol};
use alloc::{string::String, vec::Vec};

/// A way to write a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Our own JSON, which holds everything.
    Json,
    /// A SudokuPad link with f-puzzles' JSON in it.
    Fpuzzles,
    /// The givens on one line, and then the regions unless a reader would assume them.
    Line,
    /// The same, with a line for each row.
    Rows,
}

/// SudokuPad does not know these keys, so each is drawn too, in its usual colour.
const LINE_COLOURS: [(Kind, &str); 10] = [
    (Kind::Renban, "#F067F0"),
    (Kind::Whispers, "#67F067"),
    (Kind::RegionSum, "#2ECBFF"),
    (Kind::Entropic, "#FFCCAA"),
    (Kind::Modular, "#33BBAA"),
    (Kind::Nabner, "#C9C883"),
    (Kind::DoubleArrow, "#C54B8B"),
    (Kind::Zipper, "#AC8AFF"),
    (Kind::SlowThermometer, "#F1C8A0"),
    (Kind::Lockout, "#AABEEF"),
];

/// The error is `unsupported`, where the style cannot hold one of the rules.
pub fn format_puzzle(puzzle: &Puzzle, style: Style) -> Result<String> {
    match style {
        Style::Json => Ok(schema::write(puzzle).written()),
        Style::Fpuzzles => {
            Ok(joined(&["https://sudokupad.app/fpuzzles", &lz::pack(&fpuzzles(puzzle)?.written())]))
        }
        _ => plain(puzzle, style == Style::Rows),
    }
}

fn unsupported(what: &str) -> Error {
    Error::new(Reason::OtherRules, &["This style cannot hold ", what, ". Use 'json'."])
}

fn plain(puzzle: &Puzzle, has_rows: bool) -> Result<String> {
    if let Some(rule) = puzzle.rules().first() {
        return Err(unsupported(&joined(&["the rule ", rule.kind.name()])));
    }
    // Text has few means to tell regions from digits, or one shape of box from another.
    let cells_of = |puzzle: &Puzzle| groups(puzzle.regions()).into_iter().map(|(_, cells)| cells);
    let is_same = |read: Parsed| {
        read.puzzle.givens() == puzzle.givens() && cells_of(&read.puzzle).eq(cells_of(puzzle))
    };
    // Even the usual boxes are written out if the givens suggest others.
    (usize::from(!puzzle.has_usual_boxes())..2)
        .filter_map(|extra| cells_as_text(puzzle, has_rows, extra > 0))
        .find(|text| plain::read(text, Default::default()).is_ok_and(is_same))
        .ok_or_else(|| unsupported("these regions"))
}

fn cells_as_text(puzzle: &Puzzle, has_rows: bool, has_regions: bool) -> Option<String> {
    let (size, mut text) = (puzzle.size(), String::new());
    let mut digits = puzzle.givens().to_vec();
    for region in puzzle.regions().iter().filter(|_| has_regions) {
        digits.push(region.filter(|&region| region < size)? as u8 + 1);
    }
    // Letters alone could start from A. Numbers leave no doubt.
    let in_numbers = size > 9
        && (puzzle.givens().iter().all(|digit| !(1..=9).contains(digit))
            && puzzle.givens().iter().any(|&digit| digit > 0));
    for (place, &digit) in digits.iter().enumerate() {
        text += match place {
            0 => "",
            _ if place == size * size => {
                if has_rows {
                    "\n\n"
                } else {
                    " "
                }
            }
            _ if has_rows && place % size == 0 => "\n",
            _ if in_numbers => " ",
            _ => "",
        };
        text += &if in_numbers && digit > 0 { numeral(digit.into()) } else { symbol(digit).into() };
    }
    Some(text)
}

fn fpuzzles(puzzle: &Puzzle) -> Result<Json> {
    let (size, layout) = (puzzle.size(), puzzle.layout());
    let usual = layout.boxes(layout.box_height());
    let cell = |cell: usize| {
        let (digit, region, mut fields) =
            (usize::from(puzzle.givens()[cell]), puzzle.regions()[cell], Vec::new());
        if region != usual[cell] {
            fields.push(("region".into(), region.map_or(Json::Null, Json::Whole)));
        }
        let json = Json::Object(fields).with(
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
        return Err(unsupported("a cell that is restricted to no digit"));
    }
    let mut json = Json::OBJECT
        .with("size", Json::Whole(size))
        .with("title", text_or_null(&puzzle.title))
        .with("author", text_or_null(&puzzle.author))
        .with("ruleset", text_or_null(&puzzle.description))
        .with(
            "grid",
            Json::list(size, &|row| Json::list(size, &|column| cell(row * size + column))),
        );
    puzzle.rules().iter().for_each(|rule| add_rule(&mut json, rule, layout));
    Ok(json)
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
    let (kind, key) = (rule.kind, rule.kind.spec().key);
    let names =
        |cells: &[usize]| Json::list(cells.len(), &|place| name(layout.position(cells[place])));
    let lines = |cells: &[usize]| Json::OBJECT.with("lines", Json::list(1, &|_| names(cells)));
    let value = rule.value.map_or(Json::Null, |value| Json::Text(numeral(value)));
    let drawing = |item: Json| item.with("fromConstraint", Json::text(key));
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
                json.push_to(key, Json::OBJECT.with("cell", name(layout.position(cell))))
            });
        }
        (Kind::Xv, ..) => {
            return json.push_to(
                key,
                item.with("value", Json::text(if rule.value == Some(10) { "X" } else { "V" })),
            );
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
    json.push_to(key, item.with("value", value.clone()));
    if let Some((_, colour)) = LINE_COLOURS.iter().find(|(own, _)| *own == kind) {
        json.push_to(
            "line",
            drawing(
                lines(&rule.cells)
                    .with("outlineC", Json::text(colour))
                    .with("width", Json::Bare("0.3".into())),
            ),
        );
    }
    if let (Kind::XSum | Kind::Skyscraper, Some((place, _))) = (kind, rule.entrance(layout)) {
        let text = Json::OBJECT.with("cells", Json::list(1, &|_| name(place))).with("value", value);
        json.push_to(
            "text",
            drawing(
                text.with("fontC", Json::text("#000000")).with("size", Json::Bare("0.7".into())),
            ),
        );
    }
}
