//! The text around a plain grid is no statement of rules, and is only searched for their names.

use crate::{
    text::input::scan,
    variant::{kind::Kind, puzzle::Puzzle},
};
use alloc::vec::Vec;

/// The names of a rule, and the kinds of rule of which any would account for them.
type Telltale = (&'static [&'static str], &'static [Kind]);

/// Regions of a puzzle's own account for these.
pub const JIGSAW: [&str; 3] = ["jigsaw", "irregular sudoku", "squiggly"];

const TELLTALES: [Telltale; 16] = [
    (&JIGSAW, &[]),
    (&["knight", "antiknight"], &[Kind::AntiKnight]),
    (
        &[
            "anti-king",
            "antiking",
            "anti king",
            "anti_king",
            "king's move",
            "king’s move",
            "kings move",
        ],
        &[Kind::AntiKing],
    ),
    (
        &["nonconsecutive", "non-consecutive", "non_consecutive"],
        &[Kind::NonConsecutive, Kind::Nabner, Kind::NegativeDifference],
    ),
    (&["disjoint"], &[Kind::DisjointGroups, Kind::ExtraRegion]),
    (&["windoku", "hyper sudoku", "hypersudoku"], &[Kind::Windoku, Kind::ExtraRegion]),
    (
        &["diagonal sudoku", "main diagonal", "sudoku x", "sudoku-x", "x-sudoku"],
        &[Kind::RisingDiagonal, Kind::FallingDiagonal, Kind::LittleKiller],
    ),
    (&["killer", "cages", "cage"], &[Kind::Cage, Kind::LittleKiller]),
    (&["arrow sudoku"], &[Kind::Arrow]),
    (&["thermo"], &[Kind::Thermometer, Kind::SlowThermometer]),
    (&["kropki"], &[Kind::Difference, Kind::Ratio, Kind::NonConsecutive]),
    (&["sandwich"], &[Kind::Sandwich]),
    (&["renban"], &[Kind::Renban]),
    (&["whisper"], &[Kind::Whispers]),
    (&["palindrome"], &[Kind::Palindrome, Kind::Clone]),
    (&["taxicab", "queen's move", "magic square"], &[]),
];

/// The first name of each rule that starts a word of the text. Every line of a data set is asked.
pub fn named_rules(text: &str) -> Vec<(&'static str, &'static [Kind])> {
    let (mut rest, mut found) = (text.as_bytes(), Vec::<(_, &[Kind])>::new());
    while let Some(start) = scan::position(rest, &mut |byte| byte.is_ascii_alphabetic()) {
        let here = &rest[start..];
        rest = scan::span(here, |byte| byte.is_ascii_alphabetic()).1;
        // Most letters beside a board are those of a hash.
        if !matches!(here, [_, b'-' | b'A'..=b'z', b'A'..=b'z', b'A'..=b'z', ..]) {
            continue;
        }
        let starts_here = |name: &&&str| {
            name.as_bytes()[0] == here[0].to_ascii_lowercase()
                && here
                    .get(..name.len())
                    .is_some_and(|own| own.eq_ignore_ascii_case(name.as_bytes()))
        };
        for (names, kinds) in &TELLTALES {
            if let Some(name) = names.iter().find(starts_here)
                && found.iter().all(|(own, _)| !names.contains(own))
            {
                found.push((*name, *kinds));
            }
        }
    }
    found
}

/// The rules that a text names and the puzzle has nothing for.
pub fn unmatched_rules(text: &str, puzzle: &Puzzle) -> Vec<&'static str> {
    let named = named_rules(text).into_iter();
    named
        .filter(|(_, kinds)| !kinds.iter().any(|&kind| puzzle.has(kind)))
        .map(|own| own.0)
        .filter(|name| !JIGSAW.contains(name) || puzzle.box_height().is_some())
        .collect()
}
