//! Marks between two cells.

use super::definition::{Form::Pair, *};
use crate::variant::drawings::{Drawing, geometry::towards};

pub const ALL: &[Definition] = &[
    rule(Kind::Difference, "difference", Pair, difference)
        .number("difference", Usual::Always(1))
        .draws(|clue| draw_dot(clue, Tone::White, Tone::Black)),
    rule(Kind::Ratio, "ratio", Pair, ratio)
        .number("ratio", Usual::Always(2))
        .draws(|clue| draw_dot(clue, Tone::Black, Tone::White)),
    rule(Kind::Xv, "xv", Pair, xv).number("sum", Usual::Required).draws(draw_xv),
    rule(Kind::GreaterThan, "greaterThan", Pair, |pair| pair.steps(&|a, b| a > b)).draws(draw_sign),
];

fn difference(meaning: &mut Meaning) {
    let value = meaning.value;
    meaning.steps(&|a, b| a.abs_diff(b) == value);
}

fn ratio(meaning: &mut Meaning) {
    let value = meaning.value;
    meaning.steps(&|a, b| a * value == b || b * value == a);
}

fn draw_dot(clue: &mut Clue, fill: Tone, writing: Tone) {
    let size = clue.layout.0;
    let is_usual = Some(clue.rule.value_or_default(size)) == clue.rule.kind.usual_value(size);
    let look = Look { fill, ..stroked(Tone::Ink, 30) };
    clue.over.circle(clue.centre(), if is_usual { 120 } else { 170 }, look);
    if !is_usual {
        clue.over.add(Drawing::text(clue.centre(), &clue.value(), 240), filled(writing));
    }
}

fn xv(meaning: &mut Meaning) {
    let value = meaning.value;
    meaning.steps(&|a, b| a + b == value);
}

fn draw_xv(clue: &mut Clue) {
    clue.over.circle(clue.centre(), 160, filled(Tone::Paper));
    clue.over.text(clue.centre(), if clue.rule.value == Some(10) { "X" } else { "V" }, 380);
}

fn draw_sign(clue: &mut Clue) {
    let [greater, less] = clue.ends();
    clue.over.circle(clue.centre(), 140, filled(Tone::Paper));
    clue.over.chevron(towards(clue.centre(), less, 80), greater, 210, stroked(Tone::Ink, 45));
}
