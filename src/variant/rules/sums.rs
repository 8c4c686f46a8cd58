//! Lines whose cells are added up.

use super::definition::{Form::Line, *};
use crate::variant::{
    constraint::{Case, Sum, sets::below},
    drawings::geometry::{middle_of, towards},
    rule::each_once,
};
use alloc::{vec, vec::Vec};

pub const ALL: &[Definition] = &[
    rule(Kind::Arrow, "arrow", Line, arrow)
        .second_list(Extra::Bulb)
        .level(Level::Thin)
        .draws(draw_arrow),
    rule(Kind::DoubleArrow, "doubleArrow", Line, double_arrow)
        .line(Hue(rgb(0xd6336c), "crimson"), 80, &[200, 140])
        .draws(|clue| clue.ends().into_iter().for_each(|end| clue.under.circle(end, 400, RING))),
    rule(Kind::RegionSum, "regionSum", Line, region_sum).line(BLUE, 140, &[]),
    rule(Kind::Zipper, "zipper", Line, zipper)
        .line(Hue(rgb(0x8257f0), "purple"), 120, &[80, 170])
        .draws(draw_zipper),
];

/// Above 9, each cell of a pill is one or two decimal places, so there is a case for each way.
fn arrow(meaning: &mut Meaning) {
    let bulb = meaning.rule.extra.len();
    let cells = [meaning.rule.extra.clone(), each_once(meaning.cells)].concat();
    let case = |wide: usize| {
        let (mut weights, mut digits, mut weight) =
            (vec![-1; cells.len()], vec![u32::MAX; bulb], 1);
        for place in (0..bulb).rev() {
            let is_wide = wide << 1 >> place & 1 != 0;
            weights[place] = weight;
            if place > 0 {
                digits[place] = if is_wide { !below(10) } else { below(10) };
                weight *= if is_wide { 100 } else { 10 };
            }
        }
        Case { digits, sum: Sum::new(&weights, 0) }
    };
    let logic = if meaning.size < 10 || bulb == 1 {
        Logic::Sum(case(0).sum)
    } else {
        Logic::Either((0..1 << (bulb - 1)).map(case).collect())
    };
    meaning.add(&cells, logic);
}

fn draw_arrow(clue: &mut Clue) {
    let mut shaft = clue.points.clone();
    let root = middle_of(clue.layout, clue.rule.root(clue.layout));
    shaft.insert(0, towards(root, shaft[0], 400));
    let (last, before) = (shaft[shaft.len() - 1], shaft[shaft.len() - 2]);
    shaft.push(towards(last, before, -200));
    clue.under.arrow(shaft, 240);
    let bulb = clue.middles(&clue.rule.extra);
    if let [middle] = bulb[..] {
        return clue.under.circle(middle, 400, RING);
    }
    // A narrower line on a broad one leaves an outline, whichever way the bulb runs.
    clue.under.line(&bulb, stroked(Tone::Full, 840));
    clue.under.line(&bulb, stroked(Tone::Paper, 750));
}

/// A single cell is both ends, with nothing between them.
fn double_arrow(meaning: &mut Meaning) {
    let cells = meaning.cells;
    let last = cells.len() - 1;
    meaning.equate(&[cells[0], cells[last]], &each_once(cells.get(1..last).unwrap_or_default()));
}

fn region_sum(meaning: &mut Meaning) {
    let regions = meaning.puzzle.regions();
    let mut stretches: Vec<Vec<usize>> = Vec::new();
    for visit in meaning.cells.chunk_by(|&a, &b| regions[a] == regions[b]) {
        // Stretches that meet are one, as the first and the last of a loop are.
        let met = stretches.extract_if(.., |other| visit.iter().any(|cell| other.contains(cell)));
        let joined: Vec<usize> = met.flatten().chain(visit.iter().copied()).collect();
        stretches.push(each_once(&joined));
    }
    meaning.equate_all(&stretches);
}

fn zipper(meaning: &mut Meaning) {
    let cells = meaning.cells;
    let last = cells.len() - 1;
    let pair = |place| match 2 * place == last {
        true => vec![cells[place]],
        false => vec![cells[place], cells[last - place]],
    };
    // From the middle, since one cell tells more than a sum of two.
    meaning.equate_all(&(0..last / 2 + 1).rev().map(pair).collect::<Vec<_>>());
}

fn draw_zipper(clue: &mut Clue) {
    if clue.points.len() % 2 == 1 {
        clue.under.circle(clue.points[clue.points.len() / 2], 260, SOLID);
    }
}
