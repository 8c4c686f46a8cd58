//! Cages that fill whole units, and do not add up to what those hold.

use crate::variant::{kind::Kind, puzzle::Puzzle};
use alloc::{string::String, vec, vec::Vec};

pub struct WrongTotal {
    /// For each cell, whether it is in the units.
    pub is_inside: Vec<bool>,
    pub message: String,
}

/// The whole board, its units, and its runs of rows or columns, each with the words that place it.
fn areas(puzzle: &Puzzle) -> Vec<(String, Vec<usize>)> {
    let (layout, size) = (puzzle.layout(), puzzle.size());
    let mut areas = vec![(String::new(), (0..layout.count()).collect())];
    for unit in puzzle.units() {
        areas.push((format!(" in {} {}", unit.name, unit.index + 1), unit.cells));
    }
    for band in layout.bands().into_iter().filter(|band| (2..size).contains(&band.lines.len())) {
        let name = if band.is_of_rows { "rows" } else { "columns" };
        let link = if band.lines.len() == 2 { "and" } else { "to" };
        let (first, last) = (band.lines.start + 1, band.lines.end);
        areas.push((format!(" in {name} {first} {link} {last}"), band.cells));
    }
    areas
}

/// The smallest area that shows one.
pub fn wrong_total(puzzle: &Puzzle) -> Option<WrongTotal> {
    let cages = puzzle.rules().iter().filter(|rule| rule.kind == Kind::Cage);
    let cages: Vec<_> = cages.filter_map(|rule| Some((&rule.cells, rule.value?))).collect();
    cages.first()?;
    let check = |(place, area): (String, Vec<usize>)| {
        let mut is_inside = vec![false; puzzle.givens().len()];
        area.iter().for_each(|&cell| is_inside[cell] = true);
        let (mut is_bare, mut total) = (is_inside.clone(), 0);
        for (cells, sum) in &cages {
            if cells.iter().all(|&cell| is_bare[cell]) {
                cells.iter().for_each(|&cell| is_bare[cell] = false);
                total += sum;
            }
        }
        let due = area.len() * (puzzle.size() + 1) / 2;
        (total != due && !is_bare.contains(&true)).then(|| {
            let words = format!("The cages{place} add up to {total}, not {due}");
            (area.len(), WrongTotal { is_inside, message: words })
        })
    };
    Some(areas(puzzle).into_iter().filter_map(check).min_by_key(|(length, _)| *length)?.1)
}
