//! The digits that each empty cell could take without breaking a rule.

use super::{
    constraint::{
        Constraint, Logic,
        sets::{Digits, Set, all, listed, only},
    },
    error::Result,
    kind::Form,
    lookahead::Lookahead,
    meaning::constraints_of,
    puzzle::Puzzle,
    report::{count_faults, with_givens},
    rule::Rule,
};
use alloc::vec::Vec;

/// For each cell, the digits with which [`validate`](super::validate) would find no new violation.
/// A filled cell has none. The attempt may leave givens out.
pub fn candidates(puzzle: &Puzzle, attempt: Option<&[u8]>) -> Result<Vec<Vec<u8>>> {
    let sets = candidate_sets(puzzle, &with_givens(puzzle, attempt)?);
    Ok(sets.into_iter().map(listed).collect())
}

/// The digits must suit the puzzle's size.
pub fn candidate_sets(puzzle: &Puzzle, digits: &[u8]) -> Vec<Set> {
    let any = all(puzzle.size());
    let lookahead = &Lookahead::new(puzzle);
    let mut sieve = Sieve {
        lookahead,
        sets: digits.iter().map(|&digit| if digit == 0 { any } else { 0 }).collect(),
        digits: digits.into(),
    };
    lookahead.units.iter().for_each(|unit| sieve.drop_repeats(&unit.cells));
    for rule in puzzle.rules() {
        let constraints = constraints_of(puzzle, rule);
        // Each part of a rule of the whole board is judged alone.
        let together = if rule.kind.form() == Form::Board { 1 } else { constraints.len().max(1) };
        constraints.chunks(together).for_each(|group| sieve.drop_faults(rule, group));
    }
    sieve.sets
}

struct Sieve<'a> {
    sets: Vec<Set>,
    digits: Vec<u8>,
    lookahead: &'a Lookahead,
}

impl Sieve<'_> {
    fn drop_repeats(&mut self, cells: &[usize]) {
        let held = cells.iter().fold(0, |held, &cell| held | only(self.digits[cell].into()));
        cells.iter().for_each(|&cell| self.sets[cell] &= !held);
    }

    /// Tries each digit that could break the constraints, in their own cells and in those that see them.
    fn drop_faults(&mut self, rule: &Rule, group: &[Constraint]) {
        for Constraint { cells, logic } in group {
            if matches!(logic, Logic::Distinct) {
                self.drop_repeats(cells);
            }
        }
        let lookahead = self.lookahead;
        let faults = |digits: &[u8]| count_faults(rule, group.into(), digits, lookahead);
        let before = faults(&self.digits);
        for (cell, threats) in lookahead.threats(group, &self.digits).into_iter().enumerate() {
            for digit in Digits(self.sets[cell] & threats) {
                self.digits[cell] = digit as u8;
                if faults(&self.digits) > before {
                    self.sets[cell] &= !only(digit);
                }
                self.digits[cell] = 0;
            }
        }
    }
}
