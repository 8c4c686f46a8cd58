//! Numbers outside the board.

use super::definition::*;
use crate::variant::{
    constraint::{Case, Sum, sets::only},
    drawings::{
        Point,
        geometry::{along, of_step},
        middle_of,
    },
    rule::Rule,
};
use alloc::vec;

pub const ALL: &[Definition] = &[
    rule(Kind::LittleKiller, "littleKiller", Form::Area, |diagonal| diagonal.total())
        .number("sum", Usual::Required)
        .draws(draw_little_killer),
    rule(Kind::Sandwich, "sandwich", Form::Outside, sandwich)
        .number("sum", Usual::Required)
        .draws(|clue| clue.over.text(place_of(clue), &clue.value(), 450)),
    rule(Kind::XSum, "xSum", Form::Outside, x_sum).number("sum", Usual::Required).draws(draw_x_sum),
    rule(Kind::Skyscraper, "skyscraper", Form::Outside, skyscraper)
        .number("count", Usual::Required)
        .draws(draw_skyscraper),
];

/// From one clue to the next behind it.
const GAP: i32 = 740;

/// Whether a little killer with other cells starts at the same place.
fn is_shared(clue: &Clue) -> bool {
    let start = |rule: &Rule| rule.entrance(clue.layout).map(|(place, _)| place);
    let mut others = clue.rules.iter().filter(|other| other.cells != clue.rule.cells);
    others.any(|other| other.kind == Kind::LittleKiller && start(other) == start(clue.rule))
}

/// Little killers have the place next to the board. Other clues there stand in a row behind it.
fn place_of(clue: &Clue) -> Point {
    let (place, way) = clue.rule.entrance(clue.layout).unwrap_or_default();
    let is_in_front = |other: &&Rule| other.kind.is_outside() && other.cells == clue.rule.cells;
    let in_front = clue.rules[..clue.index].iter().filter(is_in_front).count() as i32
        + i32::from(clue.rule.kind != Kind::LittleKiller && is_shared(clue));
    along(middle_of(place), of_step(way), 50 - GAP * in_front)
}

fn draw_little_killer(clue: &mut Clue) {
    let ((row, _), step) = clue.rule.entrance(clue.layout).unwrap_or_default();
    let (middle, way) = (place_of(clue), of_step(step));
    clue.over.arrow([200, 380].map(|share| along(middle, way, share)).into(), 150);
    if !is_shared(clue) {
        return clue.over.text(along(middle, way, -50), &clue.value(), 380);
    }
    // Its number moves aside, to leave room for the other's.
    let is_beside_a_row = (0..clue.layout.0 as isize).contains(&row);
    let aside = of_step(if is_beside_a_row { (step.0, 0) } else { (0, step.1) });
    clue.over.text(along(along(middle, aside, 330), way, -140), &clue.value(), 310);
}

fn sandwich(meaning: &mut Meaning) {
    let sums = (0..meaning.size - 1).map(|length| Sum::plain(length, meaning.value)).collect();
    meaning.add(meaning.cells, Logic::Sandwich { sums, is_house: false });
}

fn x_sum(meaning: &mut Meaning) {
    let case = |length| Case { digits: vec![only(length)], sum: Sum::plain(length, meaning.value) };
    meaning.add(meaning.cells, Logic::Either((1..meaning.size + 1).map(case).collect()));
}

fn draw_x_sum(clue: &mut Clue) {
    clue.over.circle(place_of(clue), 330, RING);
    clue.over.text(place_of(clue), &clue.value(), 360);
}

fn skyscraper(meaning: &mut Meaning) {
    meaning.add(meaning.cells, Logic::Skyline { count: meaning.value, is_house: false });
}

fn draw_skyscraper(clue: &mut Clue) {
    clue.over.square(place_of(clue), 560, RING);
    clue.over.text(place_of(clue), &clue.value(), 380);
}
