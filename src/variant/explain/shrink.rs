//! Leaving out clues for as long as the rest have no solution.
//!
//! Runs of half of the clues are tried first, then of a quarter, and at last single ones. The suspects
//! have no solution at every moment, so the answer is true whenever the time runs out.

use crate::variant::{
    puzzle::Puzzle,
    search::{IsLate, Model, limited, search},
};
use alloc::{vec, vec::Vec};

/// What making a puzzle ready for the search takes, in looks at the clock.
const SET_UP: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Clue {
    /// By its cell.
    Given(usize),
    /// By its place in the puzzle's list.
    Rule(usize),
}

/// Clues that have no solution. Those at the end are the first to be left out.
pub struct Suspects {
    pub clues: Vec<Clue>,
    /// Those without which the others are known to have one.
    pub needed: Vec<Clue>,
}

pub struct Judge<'a> {
    puzzle: &'a Puzzle,
    pub is_late: IsLate<'a>,
    /// The effort of all trials so far.
    pub spent: usize,
    /// The last rules that were tried, which serve again while only the givens change.
    last: Option<(Vec<usize>, Model)>,
}

impl<'a> Judge<'a> {
    pub fn new(puzzle: &'a Puzzle, is_late: IsLate<'a>) -> Self {
        Self { puzzle, is_late, spent: 0, last: None }
    }

    /// `None` if the effort, in looks at the clock, or the time ran out.
    pub fn has_solution(&mut self, clues: &[Clue], effort: usize) -> Option<bool> {
        let puzzle = self.puzzle;
        let (mut digits, mut places) = (vec![0; puzzle.givens().len()], Vec::new());
        for &clue in clues {
            match clue {
                Clue::Given(cell) => digits[cell] = puzzle.givens()[cell],
                Clue::Rule(place) => places.push(place),
            }
        }
        if self.last.as_ref().is_none_or(|(last, _)| *last != places) {
            let rules: Vec<_> = places.iter().map(|&place| &puzzle.rules()[place]).collect();
            self.spent = self.spent.saturating_add(SET_UP);
            self.last = Some((places, Model::with_rules(puzzle, &rules, self.is_late)?));
        }
        let (_, model) = self.last.as_ref()?;
        let is_late = &mut || {
            self.spent = self.spent.saturating_add(1);
            (self.is_late)()
        };
        Some(search(model, &digits, 1, &mut limited(effort, is_late))?.count > 0)
    }

    /// Leaves out halves, then quarters, and at last single clues. Whatever stays undecided is kept.
    pub fn shrink(&mut self, Suspects { clues, needed }: &mut Suspects, effort: usize) {
        let mut length = clues.len();
        loop {
            length = length.min(clues.len()).div_ceil(2);
            let mut end = clues.len();
            while end > 0 && !(self.is_late)() {
                let start = end.saturating_sub(length);
                if !clues[start..end].iter().any(|clue| needed.contains(clue)) {
                    let rest = [&clues[..start], &clues[end..]].concat();
                    match self.has_solution(&rest, effort) {
                        Some(false) => *clues = rest,
                        Some(true) if end - start == 1 => needed.push(clues[start]),
                        _ => {}
                    }
                }
                end = start;
            }
            if length <= 1 {
                return;
            }
        }
    }
}
