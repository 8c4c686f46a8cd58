//! Rules about some cells together, in any order.

use super::definition::{Form::Area, *};
use crate::variant::drawings::{geometry::plus, place_of};
use alloc::{string::String, vec::Vec};

pub const ALL: &[Definition] = &[
    rule(Kind::Cage, "cage", Area, cage)
        .number("sum", Usual::Absent)
        .level(Level::Thin)
        .draws(|clue| clue.under.cage(&clue.points, &clue.value(), DASHED)),
    rule(Kind::SumCage, "sumCage", Area, |rule| rule.total())
        .number("sum", Usual::Required)
        .level(Level::Thin)
        .draws(|clue| clue.under.cage(&clue.points, &clue.value(), DOTTED)),
    rule(Kind::ExtraRegion, "extraRegion", Area, |rule| rule.add(rule.cells, Logic::Distinct))
        .level(Level::Area)
        .draws(draw_extra_region),
    rule(Kind::Quadruple, "quadruple", Area, quadruple)
        .second_list(Extra::Digits)
        .draws(draw_quadruple),
    rule(Kind::Clone, "clone", Area, clone)
        .second_list(Extra::Copy)
        .level(Level::Area)
        .draws(draw_clone),
    rule(Kind::MagicSquare, "magicSquare", Area, magic_square)
        .hue(YELLOW)
        .level(Level::Area)
        .draws(|clue| clue.under.area(&clue.points, THIN)),
    rule(Kind::CountingCircles, "countingCircles", Area, counting_circles)
        .draws(|clue| clue.circles(410, THIN)),
];

/// Extra regions take these in turn.
const AREA_HUES: [Hue; 4] = [GREY, BLUE, ORANGE, GREEN];
/// Each side of a magic square beside a diagonal, both without the corner that they share.
const MAGIC_SIDES: [[[usize; 2]; 2]; 4] =
    [[[1, 2], [4, 8]], [[3, 6], [4, 8]], [[6, 7], [0, 4]], [[2, 5], [0, 4]]];

fn cage(meaning: &mut Meaning) {
    meaning.add(meaning.cells, Logic::Distinct);
    if meaning.rule.value.is_some() {
        meaning.total();
    }
}

fn draw_extra_region(clue: &mut Clue) {
    clue.hue = AREA_HUES[clue.number() % AREA_HUES.len()].0;
    clue.under.area(&clue.points, RIM);
}

fn quadruple(meaning: &mut Meaning) {
    meaning.add(meaning.cells, Logic::Contains(meaning.rule.extra.clone()));
}

fn draw_quadruple(clue: &mut Clue) {
    let (centre, digits) = (clue.centre(), &clue.rule.extra);
    clue.over.circle(centre, 290, RING);
    if digits.len() <= 2 {
        return clue.over.text(centre, &clue.digits(digits, " "), 220);
    }
    for (row, down) in digits.chunks(digits.len().div_ceil(2)).zip([-110, 110]) {
        clue.over.text(plus(centre, [0, down]), &clue.digits(row, " "), 220);
    }
}

fn clone(meaning: &mut Meaning) {
    let pairs = meaning.cells.iter().zip(&meaning.rule.extra).map(|(&cell, &copy)| [cell, copy]);
    meaning.relate(&pairs.collect::<Vec<_>>(), &|a, b| a == b);
}

fn draw_clone(clue: &mut Clue) {
    let letter = String::from(char::from(b'a' + (clue.number() % 26) as u8));
    for points in [&clue.points, &clue.middles(&clue.rule.extra)] {
        clue.under.area(points, RIM);
        let last = points.iter().max_by_key(|&&point| place_of(point));
        clue.under.text(plus(last.copied().unwrap_or_default(), [350, 330]), &letter, 240);
    }
}

fn magic_square(meaning: &mut Meaning) {
    let cells = meaning.cells;
    let part = |places: [usize; 2]| places.map(|place| cells[place]).to_vec();
    // The four lines through the middle can leave it out.
    meaning.equate_all(&[[0, 8], [1, 7], [2, 6], [3, 5]].map(part));
    for [side, diagonal] in MAGIC_SIDES {
        meaning.equate(&part(side), &part(diagonal));
    }
}

fn counting_circles(meaning: &mut Meaning) {
    meaning.add(meaning.cells, Logic::SelfCounting(Vec::new()));
}
