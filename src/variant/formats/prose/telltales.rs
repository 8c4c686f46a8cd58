//! The text around a plain grid is no statement of rules, and is only searched for their names.

use super::mentions;
use crate::variant::{kind::Kind, puzzle::Puzzle};
use alloc::vec::Vec;

/// Words, and the kinds of rule of which any would account for them.
const RULE_WORDS: [(&str, &[Kind]); 14] = [
    ("knight", &[Kind::AntiKnight]),
    ("anti-king|antiking|anti king|king's move|king’s move|kings move", &[Kind::AntiKing]),
    (
        "nonconsecutive|non-consecutive",
        &[Kind::NonConsecutive, Kind::Nabner, Kind::NegativeDifference],
    ),
    ("disjoint", &[Kind::DisjointGroups, Kind::ExtraRegion]),
    ("windoku|hyper sudoku|hypersudoku", &[Kind::Windoku, Kind::ExtraRegion]),
    (
        "diagonal sudoku|main diagonal|sudoku x|sudoku-x|x-sudoku",
        &[Kind::RisingDiagonal, Kind::FallingDiagonal, Kind::LittleKiller],
    ),
    ("killer|cages", &[Kind::Cage, Kind::LittleKiller]),
    ("thermo", &[Kind::Thermometer, Kind::SlowThermometer]),
    ("kropki", &[Kind::Difference, Kind::Ratio, Kind::NonConsecutive]),
    ("sandwich", &[Kind::Sandwich]),
    ("renban", &[Kind::Renban]),
    ("whisper", &[Kind::Whispers]),
    ("palindrome", &[Kind::Palindrome, Kind::Clone]),
    ("taxicab|queen's move|magic square", &[]),
];

/// The rules that a text names and the puzzle has nothing for.
pub fn unmatched_rules(text: &str, puzzle: &Puzzle) -> Vec<&'static str> {
    let mut found = Vec::new();
    for (words, _) in
        RULE_WORDS.iter().filter(|(_, kinds)| !kinds.iter().any(|&kind| puzzle.has(kind)))
    {
        found
            .extend(crate::words::parts(words, b'|').into_iter().find(|word| mentions(text, word)));
    }
    found
}
