//! Rules of the whole board.

use super::definition::{Form::Board, *};
use crate::variant::{
    drawings::geometry::towards,
    layout::{Layout, Step, groups},
    rule::Rule,
};
use alloc::{vec, vec::Vec};

pub(super) const ALL: &[Definition] = &[
    rule(Kind::RisingDiagonal, "risingDiagonal", Board, of_diagonal).hue(BLUE).draws(draw_diagonal),
    rule(Kind::FallingDiagonal, "fallingDiagonal", Board, of_diagonal)
        .hue(BLUE)
        .draws(draw_diagonal),
    rule(Kind::Windoku, "windoku", Board, windoku)
        .hue(GREEN)
        .level(Level::Area)
        .draws(|clue| clue.under.area(&clue.middles(&windows(clue.layout).concat()), RIM)),
    rule(Kind::DisjointGroups, "disjointGroups", Board, disjoint_groups),
    rule(Kind::AntiKnight, "antiKnight", Board, |rule| differ(rule, &KNIGHT)),
    rule(Kind::AntiKing, "antiKing", Board, |rule| differ(rule, &KING)),
    rule(Kind::NonConsecutive, "nonConsecutive", Board, non_consecutive),
    rule(Kind::NegativeDifference, "negativeDifference", Board, negative_difference),
    rule(Kind::NegativeRatio, "negativeRatio", Board, negative_ratio),
    rule(Kind::NegativeXv, "negativeXV", Board, negative_xv),
];

const NEIGHBOURS: [Step; 2] = [(0, 1), (1, 0)];
/// A king's other moves stay within a row or a column.
const KING: [Step; 2] = [(1, -1), (1, 1)];
const KNIGHT: [Step; 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
const DOTS: [Kind; 2] = [Kind::Difference, Kind::Ratio];

pub fn diagonal(layout: Layout, is_rising: bool) -> Vec<usize> {
    if is_rising { layout.ray(layout.count() - layout.0, (-1, 1)) } else { layout.ray(0, (1, 1)) }
}

/// Box-sized squares, one cell from the edge and from each other.
pub fn windows(Layout(size): Layout) -> Vec<Vec<usize>> {
    let side = size.isqrt();
    let window = |index: usize| {
        let corner =
            (1 + index / (side - 1) * (side + 1)) * size + 1 + index % (side - 1) * (side + 1);
        (0..size).map(|place| corner + place / side * size + place % side).collect()
    };
    (0..(side - 1).pow(2)).map(window).collect()
}

/// The cells that a rule is drawn on or looks along, from its start.
pub fn cells_of(rule: &Rule, layout: Layout) -> Vec<usize> {
    match rule.kind {
        Kind::RisingDiagonal => diagonal(layout, true),
        Kind::FallingDiagonal => diagonal(layout, false),
        Kind::Windoku => windows(layout).concat(),
        _ => rule.cells.clone(),
    }
}

fn of_diagonal(meaning: &mut Meaning) {
    meaning.add(&cells_of(meaning.rule, meaning.puzzle.layout()), Logic::Distinct);
}

fn draw_diagonal(clue: &mut Clue) {
    clue.points = clue.middles(&cells_of(clue.rule, clue.layout));
    let [first, last] = clue.ends();
    clue.under.line(&[towards(first, last, -680), towards(last, first, -680)], THIN);
}

fn windoku(meaning: &mut Meaning) {
    windows(meaning.puzzle.layout()).iter().for_each(|cells| meaning.add(cells, Logic::Distinct));
}

fn disjoint_groups(meaning: &mut Meaning) {
    let regions = groups(meaning.puzzle.regions());
    for place in 0..meaning.size {
        let cells: Vec<_> = regions.iter().map(|(_, cells)| cells[place]).collect();
        meaning.add(&cells, Logic::Distinct);
    }
}

/// The pairs of cells that are one of these steps apart, but for those that such a mark joins.
fn pairs(meaning: &Meaning, steps: &[Step], marks: &[Kind]) -> Vec<[usize; 2]> {
    let (layout, mut pairs) = (meaning.puzzle.layout(), Vec::new());
    let mut marked = vec![0_u8; layout.count()];
    for rule in meaning.puzzle.rules().iter().filter(|rule| marks.contains(&rule.kind)) {
        let (first, second) = (rule.cells[0].min(rule.cells[1]), rule.cells[0].max(rule.cells[1]));
        let way = steps.iter().position(|&step| layout.step(first, step) == Some(second));
        marked[first] |= way.map_or(0, |way| 1 << way);
    }
    for (cell, marked) in marked.iter().enumerate() {
        for (_, &step) in steps.iter().enumerate().filter(|(way, _)| marked >> way & 1 == 0) {
            pairs.extend(layout.step(cell, step).map(|other| [cell, other]));
        }
    }
    pairs
}

fn differ(meaning: &mut Meaning, steps: &[Step]) {
    pairs(meaning, steps, &[]).iter().for_each(|pair| meaning.add(pair, Logic::Distinct));
}

/// The values of the dots of a kind, with its usual one, as bits.
fn shown(meaning: &Meaning, kind: Kind, usual: usize) -> u32 {
    let dots = meaning.puzzle.rules().iter().filter(|rule| rule.kind == kind);
    let values = dots.filter_map(|rule| rule.value).filter(|&value| value < 32);
    values.fold(1 << usual, |shown, value| shown | 1 << value)
}

fn non_consecutive(meaning: &mut Meaning) {
    meaning.relate(&pairs(meaning, &NEIGHBOURS, &DOTS), &|a, b| a.abs_diff(b) != 1);
}

fn negative_difference(meaning: &mut Meaning) {
    let shown = shown(meaning, Kind::Difference, 1);
    meaning.relate(&pairs(meaning, &NEIGHBOURS, &DOTS), &|a, b| shown >> a.abs_diff(b) & 1 == 0);
}

fn negative_ratio(meaning: &mut Meaning) {
    let shown = shown(meaning, Kind::Ratio, 2);
    let is_shown = |a: usize, b: usize| a.is_multiple_of(b) && shown >> (a / b) & 1 != 0;
    meaning.relate(&pairs(meaning, &NEIGHBOURS, &DOTS), &|a, b| !is_shown(a, b) && !is_shown(b, a));
}

fn negative_xv(meaning: &mut Meaning) {
    meaning.relate(&pairs(meaning, &NEIGHBOURS, &[Kind::Xv]), &|a, b| a + b != 5 && a + b != 10);
}
