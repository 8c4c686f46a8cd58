//! Writing a puzzle.

use super::single::parse_puzzle;
use crate::Reason;
use crate::formats::{Parsed, fpuzzles, lz};
use crate::variant::{
    error::{Error, Result},
    layout::groups,
    puzzle::Puzzle,
    schema,
};
use crate::words::{numeral, symbol};
use alloc::string::String;

/// A way to write a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Our own JSON, which holds everything.
    Json,
    /// A SudokuPad link with f-puzzles' JSON in it.
    Fpuzzles,
    /// The givens on one line, and then the regions unless a reader would assume them.
    Line,
    /// The same, with a line for each row.
    Rows,
}

/// The error is `unsupported`, where the style cannot hold one of the rules.
pub fn format_puzzle(puzzle: &Puzzle, style: Style) -> Result<String> {
    match style {
        Style::Json => Ok(schema::write(puzzle).written()),
        Style::Fpuzzles => {
            let json = fpuzzles::write(puzzle).map_err(unsupported)?.written();
            if json.encode_utf16().count() > lz::MOST_UNITS {
                return Err(unsupported("so many clues and drawings"));
            }
            Ok(format!("https://sudokupad.app/fpuzzles{}", lz::pack(&json)))
        }
        _ => plain(puzzle, style == Style::Rows),
    }
}

fn unsupported(what: &str) -> Error {
    Error::new(Reason::OtherRules, &format!("This style cannot hold {what}. Use 'json'."))
}

fn plain(puzzle: &Puzzle, has_rows: bool) -> Result<String> {
    if let Some(rule) = puzzle.rules().first() {
        return Err(unsupported(&format!("the rule {}", rule.kind.name())));
    }
    if !puzzle.unchecked.is_empty() {
        return Err(unsupported("what is not checked"));
    }
    // Text has few means to tell regions from digits, or one shape of box from another.
    let cells_of = |puzzle: &Puzzle| groups(puzzle.regions()).into_iter().map(|(_, cells)| cells);
    let is_same = |read: Parsed| {
        read.puzzle.givens() == puzzle.givens() && cells_of(&read.puzzle).eq(cells_of(puzzle))
    };
    // Even the usual boxes are written out if the givens suggest others.
    (usize::from(!puzzle.has_usual_boxes())..2)
        .filter_map(|extra| cells_as_text(puzzle, has_rows, extra > 0))
        .find(|text| parse_puzzle(text, Default::default()).is_ok_and(is_same))
        .ok_or_else(|| unsupported("these regions"))
}

fn cells_as_text(puzzle: &Puzzle, has_rows: bool, has_regions: bool) -> Option<String> {
    let (size, mut text) = (puzzle.size(), String::new());
    let mut digits = puzzle.givens().to_vec();
    for region in puzzle.regions().iter().filter(|_| has_regions) {
        digits.push(region.filter(|&region| region < size)? as u8 + 1);
    }
    // Letters alone could start from A. Numbers leave no doubt.
    let in_numbers = size > 9
        && (puzzle.givens().iter().all(|digit| !(1..=9).contains(digit))
            && puzzle.givens().iter().any(|&digit| digit > 0));
    for (place, &digit) in digits.iter().enumerate() {
        text += match place {
            0 => "",
            _ if has_rows && place == size * size => "\n\n",
            _ if has_rows && place % size == 0 => "\n",
            _ if in_numbers || place == size * size => " ",
            _ => "",
        };
        text += &if in_numbers && digit > 0 { numeral(digit.into()) } else { symbol(digit).into() };
    }
    Some(text)
}
