//! A candidate that leads to a clash, or that every case of a cell or unit rules out.

use super::implications::{Implications, Proof, Rules};
use super::{Found, Grid, Step, Technique};
use crate::logic::sets::members;
use alloc::vec::Vec;

/// A chain scores a tenth more for each of these lengths that it exceeds.
const LENGTHS: [usize; 10] = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98];

fn candidates(grid: &Grid) -> impl Iterator<Item = (usize, usize)> {
    members(grid.empty).flat_map(|cell| members(grid.marks[cell]).map(move |digit| (cell, digit)))
}

/// `start` is the step with its least score, and without its cases.
fn conclude(found: &mut Found, start: Step, proofs: Vec<Proof>, (cell, digit): (usize, usize)) {
    let length: usize = proofs.iter().map(|proof| proof.length).sum();
    let score = start.score + LENGTHS.iter().filter(|&&limit| length > limit).count() as u8;
    if found.wants(score) {
        let cases: Vec<_> = proofs.into_iter().map(|proof| proof.forced).collect();
        let (cells, digits) =
            cases.iter().flatten().fold((0, 0), |(cells, digits), (cell, digit)| {
                (cells | 1 << cell, digits | 1 << digit)
            });
        found.remove(Step { cases, score, cells, digits, ..start }, 1 << digit, 1 << cell);
    }
}

pub fn find(grid: &Grid, found: &mut Found, rules: Rules) {
    let (technique, score) = match (rules.one_digit, rules.dynamic) {
        (true, false) => (Technique::XChain, 66),
        (false, false) => (Technique::ForcingChain, 70),
        (true, true) => (Technique::Nishio, 75),
        (false, true) => (Technique::DynamicChain, 85),
    };
    for candidate in candidates(grid) {
        let follows = Implications::new(grid, candidate, rules);
        if let Some(clash) = follows.clash {
            let start = Step::new(technique, score, 0, 0, 0);
            conclude(found, start, vec![follows.proof(grid, clash)], candidate);
        }
    }
}

fn each_case(grid: &Grid, found: &mut Found, dynamic: bool) {
    let base = if dynamic { 85 } else { 80 };
    let rules = Rules { one_digit: false, dynamic };
    let all: Vec<_> =
        candidates(grid).map(|spot| (spot, Implications::new(grid, spot, rules))).collect();
    let mut try_cases = |technique, units, is_case: &dyn Fn(usize, usize) -> bool| {
        let cases = all.iter().filter(|((cell, digit), _)| is_case(*cell, *digit));
        let cases: Vec<_> = cases.map(|(_, follows)| follows).collect();
        // A case that clashes is a step of its own.
        if cases.is_empty() || cases.iter().any(|case| case.clash.is_some()) {
            return;
        }
        for digit in 0..9 {
            for cell in
                members(cases.iter().fold(grid.spots[digit], |off, case| off & case.off[digit]))
            {
                let proofs = cases.iter().map(|case| case.proof(grid, (cell, digit))).collect();
                conclude(found, Step::new(technique, base, 0, 0, units), proofs, (cell, digit));
            }
        }
    };
    for cell in members(grid.empty) {
        try_cases(Technique::CellChains, 0, &|other, _| other == cell);
    }
    for (unit, digit) in (0..27).flat_map(|unit| (0..9).map(move |digit| (unit, digit))) {
        let places = grid.places(unit, digit);
        try_cases(Technique::UnitChains, 1 << unit, &|cell, other| {
            other == digit && places >> cell & 1 == 1
        });
    }
}

pub fn by_cases(grid: &Grid, found: &mut Found) {
    each_case(grid, found, false);
}

pub fn dynamic(grid: &Grid, found: &mut Found) {
    find(grid, found, Rules { one_digit: false, dynamic: true });
    each_case(grid, found, true);
}
