//! What a rule means, as constraints. A rule's own are all that its check goes by.

use super::{
    constraint::{Constraint, Logic, Relation, Sum},
    puzzle::Puzzle,
    rule::Rule,
};
use alloc::{rc::Rc, vec, vec::Vec};

/// What a test of two digits is given.
pub type Holds<'a> = &'a dyn Fn(usize, usize) -> bool;

/// The constraints of one rule, while its definition in `rules/` adds them.
pub struct Meaning<'a> {
    pub puzzle: &'a Puzzle,
    pub rule: &'a Rule,
    pub cells: &'a [usize],
    pub size: usize,
    /// The rule's number, or its default.
    pub value: usize,
    constraints: Vec<Constraint>,
}

pub fn constraints_of(puzzle: &Puzzle, rule: &Rule) -> Vec<Constraint> {
    let size = puzzle.size();
    let value = rule.value_or_default(size);
    let mut meaning =
        Meaning { puzzle, rule, cells: &rule.cells, size, value, constraints: Vec::new() };
    rule.kind.meaning()(&mut meaning);
    meaning.constraints
}

impl Meaning<'_> {
    #[inline(never)]
    pub fn add(&mut self, cells: &[usize], logic: Logic) {
        self.constraints.push(Constraint { cells: cells.into(), logic });
    }

    #[inline(never)]
    pub fn relate(&mut self, pairs: &[[usize; 2]], holds: Holds) {
        let relation = Rc::new(Relation::new(self.size, holds));
        for pair in pairs {
            if pair[0] == pair[1] {
                self.add(&pair[..1], Logic::Only(relation.reflexive()));
            } else {
                self.add(pair, Logic::Pair(relation.clone()));
            }
        }
    }

    /// The pairs of the rule's cells that are so many places apart.
    pub fn apart(&self, distance: usize) -> Vec<[usize; 2]> {
        self.cells.windows(distance + 1).map(|cells| [cells[0], cells[distance]]).collect()
    }

    /// Relates each of the rule's cells to the next.
    pub fn steps(&mut self, holds: Holds) {
        self.relate(&self.apart(1), holds);
    }

    /// The rule's cells add up to its number.
    pub fn total(&mut self) {
        self.add(self.cells, Logic::Sum(Sum::plain(self.cells.len(), self.value)));
    }

    pub fn equate(&mut self, one: &[usize], other: &[usize]) {
        let mut weights = vec![1; one.len()];
        weights.resize(one.len() + other.len(), -1);
        self.add(&[one, other].concat(), Logic::Sum(Sum::new(&weights, 0)));
    }

    /// Each with each is the stronger, while they are few. Of many, each is tied to the first and to its neighbours.
    pub fn equate_all(&mut self, parts: &[Vec<usize>]) {
        for (place, part) in parts.iter().enumerate() {
            let near = place.saturating_sub(5);
            for earlier in parts[..near.min(1)].iter().chain(&parts[near..place]) {
                self.equate(earlier, part);
            }
        }
    }
}
