//! Lines whose cells are compared with each other.

use super::definition::{Form::Line, *};
use crate::variant::{
    drawings::geometry::centre_of,
    rule::{Rule, each_once},
};
use crate::words::numeral;
use alloc::vec::Vec;

pub const ALL: &[Definition] = &[
    rule(Kind::Thermometer, "thermometer", Line, |line| line.steps(&|a, b| a < b))
        .line(GREY, 300, &[])
        .level(Level::Broad)
        .draws(|clue| clue.under.circle(clue.points[0], 390, SOLID)),
    rule(Kind::SlowThermometer, "slowThermometer", Line, |line| line.steps(&|a, b| a <= b))
        .line(Hue(rgb(0xd08a2e), "brown"), 300, &[])
        .level(Level::Broad)
        .draws(|clue| clue.under.circle(clue.points[0], 340, RING)),
    rule(Kind::Palindrome, "palindrome", Line, palindrome).line(GREY, 200, &[]).level(Level::Broad),
    rule(Kind::Between, "between", Line, between)
        .line(GREY, 120, &[])
        .draws(|clue| clue.ends().into_iter().for_each(|end| clue.under.circle(end, 400, RING))),
    rule(Kind::Lockout, "lockout", Line, lockout)
        .number("difference", Usual::HalfDown)
        .line(Hue(rgb(0x4263eb), "dark blue"), 140, &[])
        .draws(draw_lockout),
    rule(Kind::Renban, "renban", Line, renban).line(Hue(rgb(0xd63fd6), "pink"), 340, &[]),
    rule(Kind::Whispers, "whispers", Line, whispers)
        .number("difference", Usual::HalfUp)
        .line(GREEN, 260, &[])
        .draws(label),
    rule(Kind::Entropic, "entropic", Line, entropic).line(ORANGE, 200, &[300, 300]),
    rule(Kind::Modular, "modular", Line, modular).line(TEAL, 200, &[DOT, 245]),
    rule(Kind::Nabner, "nabner", Line, nabner).line(YELLOW, 160, &[300, 250, DOT, 245]),
    rule(Kind::ParityLine, "parityLine", Line, parity).line(RED, 160, &[500, 250]),
];

const TEAL: Hue = Hue(rgb(0x12a594), "teal");
const RED: Hue = Hue(rgb(0xf03e3e), "red");

fn palindrome(meaning: &mut Meaning) {
    let cells = meaning.cells;
    let pairs = (0..cells.len() / 2).map(|place| [cells[place], cells[cells.len() - 1 - place]]);
    meaning.relate(&pairs.collect::<Vec<_>>(), &|a, b| a == b);
}

fn between(meaning: &mut Meaning) {
    meaning.add(meaning.cells, Logic::Ends { gap: 0, is_inside: true });
}

fn lockout(meaning: &mut Meaning) {
    meaning.add(meaning.cells, Logic::Ends { gap: meaning.value, is_inside: false });
}

fn draw_lockout(clue: &mut Clue) {
    label(clue);
    clue.ends().into_iter().for_each(|end| clue.under.diamond(end, 650, RING));
}

/// Lines of one kind look alike, so each shows its number if their numbers differ.
fn label(clue: &mut Clue) {
    let value_of = |rule: &Rule| rule.value_or_default(clue.layout.0);
    let value = value_of(clue.rule);
    if clue.rules.iter().any(|other| other.kind == clue.rule.kind && value_of(other) != value) {
        let place = centre_of(&clue.points[..clue.points.len().min(2)]);
        clue.over.circle(place, 150, RING);
        clue.over.text(place, &numeral(value), 240);
    }
}

fn renban(meaning: &mut Meaning) {
    meaning.add(&each_once(meaning.cells), Logic::Distinct);
    meaning.add(&each_once(meaning.cells), Logic::Run);
}

fn whispers(meaning: &mut Meaning) {
    let least = meaning.value;
    meaning.steps(&|a, b| a.abs_diff(b) >= least);
}

fn three_classes(meaning: &mut Meaning, class: &dyn Fn(usize) -> usize) {
    meaning.relate(&[meaning.apart(1), meaning.apart(2)].concat(), &|a, b| class(a) != class(b));
    meaning.relate(&meaning.apart(3), &|a, b| class(a) == class(b));
}

/// The low and the high band are equal, and the middle one takes up the difference.
fn entropic(meaning: &mut Meaning) {
    let size = meaning.size;
    let outer = (size + 1) / 3;
    three_classes(meaning, &|digit| usize::from(digit > outer) + usize::from(digit > size - outer));
}

fn modular(meaning: &mut Meaning) {
    three_classes(meaning, &|digit| digit % 3);
}

fn nabner(meaning: &mut Meaning) {
    let (cells, mut pairs) = (each_once(meaning.cells), Vec::new());
    meaning.add(&cells, Logic::Distinct);
    // Any longer, and it has no room for different digits.
    for (place, &cell) in cells.iter().enumerate().take(meaning.size) {
        cells[..place].iter().for_each(|&other| pairs.push([other, cell]));
    }
    meaning.relate(&pairs, &|a, b| a.abs_diff(b) != 1);
}

fn parity(meaning: &mut Meaning) {
    meaning.steps(&|a, b| a % 2 != b % 2);
}
