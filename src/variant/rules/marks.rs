//! Marks on single cells.

use super::definition::{Form::Marks, *};
use crate::variant::{
    constraint::sets::only,
    drawings::geometry::{along, middle_of, of_step, plus},
    layout::{Layout, SIDES, Step},
    rule::Rule,
};
use alloc::vec::Vec;

pub const ALL: &[Definition] = &[
    rule(Kind::Odd, "odd", Marks, |marks| allow(marks, !EVEN))
        .level(Level::Broad)
        .draws(|clue| clue.circles(380, SOLID)),
    rule(Kind::Even, "even", Marks, |marks| allow(marks, EVEN))
        .level(Level::Broad)
        .draws(|clue| clue.points.iter().for_each(|&point| clue.under.square(point, 720, SOLID))),
    rule(Kind::Restricted, "restricted", Marks, restricted)
        .second_list(Extra::Digits)
        .level(Level::Thin)
        .draws(draw_restricted),
    rule(Kind::Minimum, "minimum", Marks, |marks| extremes(marks, &|a, b| a < b))
        .level(Level::Area)
        .draws(|clue| draw_extremes(clue, 350, 1000)),
    rule(Kind::Maximum, "maximum", Marks, |marks| extremes(marks, &|a, b| a > b))
        .level(Level::Area)
        .draws(|clue| draw_extremes(clue, 450, 0)),
    indexer(Kind::RowIndexer, "rowIndexer").hue(BLUE),
    indexer(Kind::ColumnIndexer, "columnIndexer").hue(ORANGE),
    indexer(Kind::BoxIndexer, "boxIndexer").hue(GREEN),
];

const EVEN: u32 = 0x5555_5555;
/// Up, right, down and left.
const WAYS: [Step; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn allow(meaning: &mut Meaning, digits: u32) {
    meaning.cells.iter().for_each(|&cell| meaning.add(&[cell], Logic::Only(digits)));
}

fn restricted(meaning: &mut Meaning) {
    allow(meaning, meaning.rule.extra.iter().fold(0, |set, &digit| set | only(digit)));
}

fn draw_restricted(clue: &mut Clue) {
    let text = clue.digits(&clue.rule.extra, if clue.uses_letters { "" } else { " " });
    let height = 240.min(1500 / text.len().max(1) as i32);
    clue.points.iter().for_each(|&point| clue.under.text(plus(point, [0, 360]), &text, height));
}

/// The neighbour of a marked cell, unless that has such a mark too.
fn unmarked(rules: &[Rule], kind: Kind, layout: Layout, cell: usize, way: Step) -> Option<usize> {
    let is_marked = |cell| rules.iter().any(|rule| rule.kind == kind && rule.cells.contains(&cell));
    layout.step(cell, way).filter(|&other| !is_marked(other))
}

fn extremes(meaning: &mut Meaning, holds: &dyn Fn(usize, usize) -> bool) {
    let (puzzle, mut pairs) = (meaning.puzzle, Vec::new());
    for &cell in meaning.cells {
        for (_, way) in SIDES {
            let other = unmarked(puzzle.rules(), meaning.rule.kind, puzzle.layout(), cell, way);
            pairs.extend(other.map(|other| [cell, other]));
        }
    }
    meaning.relate(&pairs, holds);
}

/// A chevron towards each such neighbour, which opens to the greater digit.
fn draw_extremes(clue: &mut Clue, tip: i32, from: i32) {
    for &cell in &clue.rule.cells {
        let middle = middle_of(clue.layout, cell);
        clue.under.shade(middle);
        for way in WAYS {
            if unmarked(clue.rules, clue.rule.kind, clue.layout, cell, way).is_some() {
                let [tip, from] = [tip, from].map(|share| along(middle, of_step(way), share));
                clue.under.chevron(tip, from, 130, THIN);
            }
        }
    }
}

const fn indexer(kind: Kind, name: &'static str) -> Definition {
    rule(kind, name, Marks, indexers).level(Level::Area).draws(draw_indexers)
}

fn indexers(meaning: &mut Meaning) {
    let (layout, regions) = (meaning.puzzle.layout(), meaning.puzzle.regions());
    for &cell in meaning.cells {
        let house = match meaning.rule.kind {
            Kind::RowIndexer => layout.column(cell % meaning.size),
            Kind::ColumnIndexer => layout.row(cell / meaning.size),
            _ => (0..layout.count())
                .filter(|&other| regions[other] == regions[cell] && regions[cell].is_some())
                .collect(),
        };
        if let Some(place) = house.iter().position(|&other| other == cell) {
            meaning.add(&house, Logic::Index { place, is_house: false });
        }
    }
}

/// The sign in the corner shows along what the cell points. It is drawn, since fonts differ.
fn draw_indexers(clue: &mut Clue) {
    let look = stroked(Tone::Ink, 22);
    for &middle in &clue.points {
        clue.under.shade(middle);
        let corner = plus(middle, [340, -330]);
        if clue.rule.kind == Kind::BoxIndexer {
            clue.under.text(corner, "#", 260);
            continue;
        }
        let way = of_step(if clue.rule.kind == Kind::RowIndexer { WAYS[0] } else { WAYS[1] });
        let ends = [110, -110].map(|share| along(corner, way, share));
        clue.under.line(&ends, look);
        ends.iter().for_each(|&end| clue.under.chevron(end, corner, 75, look));
    }
}
