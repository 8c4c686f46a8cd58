//! What each rule means, as constraints. A rule's own are all that its check goes by.

mod board;
mod lines;
mod marks;
mod sums;

pub use board::{diagonal, windows};

use super::{
    constraint::{Constraint, Logic, Relation},
    kind::{Form, Kind},
    puzzle::Puzzle,
    rule::Rule,
};
use alloc::{rc::Rc, vec::Vec};

type Holds<'a> = &'a dyn Fn(usize, usize) -> bool;

struct Meaning<'a> {
    puzzle: &'a Puzzle,
    rule: &'a Rule,
    size: usize,
    /// The rule's number, or its default.
    value: usize,
    constraints: Vec<Constraint>,
}

pub fn constraints_of(puzzle: &Puzzle, rule: &Rule) -> Vec<Constraint> {
    let size = puzzle.size();
    let mut meaning =
        Meaning { puzzle, rule, size, value: rule.value_or_default(size), constraints: Vec::new() };
    match rule.kind.form() {
        Form::Board => meaning.of_board(),
        Form::Marks | Form::Pair => meaning.of_marks(),
        Form::Line => meaning.of_line(),
        Form::Area | Form::Outside => meaning.of_area(),
    }
    meaning.constraints
}

impl Meaning<'_> {
    #[inline(never)]
    fn add(&mut self, cells: &[usize], logic: Logic) {
        self.constraints.push(Constraint { cells: cells.into(), logic });
    }

    #[inline(never)]
    fn relate(&mut self, pairs: &[[usize; 2]], holds: Holds) {
        let relation = Rc::new(Relation::new(self.size, holds));
        for pair in pairs {
            if pair[0] == pair[1] {
                self.add(&pair[..1], Logic::Only(relation.reflexive()));
            } else {
                self.add(pair, Logic::Pair(relation.clone()));
            }
        }
    }

    fn of_area(&mut self) {
        let Rule { kind, cells, extra, .. } = self.rule;
        match kind {
            Kind::Cage | Kind::ExtraRegion => self.add(cells, Logic::Distinct),
            Kind::Quadruple => self.add(cells, Logic::Contains(extra.clone())),
            Kind::CountingCircles => self.add(cells, Logic::SelfCounting),
            Kind::Clone => {
                let pairs: Vec<_> =
                    cells.iter().zip(extra).map(|(&cell, &copy)| [cell, copy]).collect();
                self.relate(&pairs, &|a, b| a == b);
            }
            Kind::Skyscraper => {
                self.add(cells, Logic::Skyline { count: self.value, is_house: false })
            }
            _ => {}
        }
        self.of_sums();
    }
}
