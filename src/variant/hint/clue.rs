//! What one clue allows, by asking its own constraints. So a new kind of rule has hints at once.

use crate::variant::{
    constraint::{
        Constraint,
        sets::{Digits, Set, is_single, only},
    },
    deduce::{
        area::{Bits, Wide},
        board::Board,
    },
    rule::each_once,
};
use alloc::vec::Vec;
use core::cell::RefCell;

/// Nobody goes through the ways to fill more cells.
const MOST_CELLS_TRIED: usize = 14;
/// After so many guesses, a clue is taken to allow what was asked.
const MOST_GUESSES: usize = 100;
const MOST_FILLINGS_KEPT: usize = 100;

pub struct Clue {
    /// The place of its rule.
    pub rule: usize,
    pub cells: Vec<usize>,
    /// Their cells are places in `cells`.
    constraints: Vec<Constraint>,
    /// For each of its cells, the places of those that it sees.
    sight: Vec<Set>,
    /// Some ways to fill it that were found before, which answer most questions.
    fillings: RefCell<Vec<Vec<Set>>>,
}

impl Clue {
    pub fn new(
        rule: usize,
        drawn: &[usize],
        constraints: &[Constraint],
        board: &Board<Wide>,
    ) -> Self {
        let mut constraints = constraints.to_vec();
        let named: Vec<_> = constraints.iter().flat_map(|part| part.cells.clone()).collect();
        let first = drawn.iter().filter(|cell| named.contains(cell));
        let cells = each_once(&first.chain(&named).copied().collect::<Vec<_>>());
        for constraint in &mut constraints {
            constraint.learn(board.size, &|cell, other| board.peers[cell].has(other));
            for cell in &mut constraint.cells {
                *cell = cells.iter().take_while(|&earlier| earlier != cell).count();
            }
        }
        let mut clue =
            Self { rule, cells, constraints, sight: Vec::new(), fillings: RefCell::default() };
        clue.sight = clue.cells.iter().map(|&cell| clue.seen_by(cell, board)).collect();
        clue
    }

    pub fn is_small(&self) -> bool {
        self.cells.len() <= MOST_CELLS_TRIED
    }

    fn seen_by(&self, cell: usize, board: &Board<Wide>) -> Set {
        let places = self.cells.iter().take(MOST_CELLS_TRIED).enumerate();
        let seen = places.filter(|&(_, &other)| board.peers[cell].has(other));
        seen.fold(0, |seen, (place, _)| seen | only(place))
    }

    /// Each group of its places, of two or more, that some open cell outside it sees.
    pub fn parts(&self, board: &Board<Wide>) -> Vec<Set> {
        let outside = (board.open & !Wide::of(&self.cells)).cells();
        let seen = outside.map(|cell| self.seen_by(cell, board) as usize);
        let parts = each_once(&seen.filter(|part| part.count_ones() > 1).collect::<Vec<_>>());
        parts.into_iter().map(|part| part as Set).collect()
    }

    /// Runs the constraints until they change nothing. False if they cannot be kept.
    fn settle(&self, sets: &mut [Set]) -> bool {
        let count = |sets: &[Set]| sets.iter().map(|set| set.count_ones()).sum::<u32>();
        let mut part = Vec::new();
        while !sets.contains(&0) {
            let before = count(sets);
            for Constraint { cells, logic } in &self.constraints {
                part.clear();
                part.extend(cells.iter().map(|&place| sets[place]));
                if part.contains(&0) || logic.narrow(&mut part).is_none() {
                    return false;
                }
                cells.iter().zip(&part).for_each(|(&place, set)| sets[place] &= set);
            }
            for (place, &seen) in self.sight.iter().enumerate() {
                if is_single(sets[place]) {
                    Digits(seen).for_each(|other| sets[other] &= !sets[place]);
                }
            }
            if count(sets) == before {
                return true;
            }
        }
        false
    }

    fn search(&self, mut sets: Vec<Set>, guesses: &mut usize) -> bool {
        if !self.settle(&mut sets) {
            return false;
        }
        let open = (0..sets.len()).filter(|&place| !is_single(sets[place]));
        let Some(place) = open.min_by_key(|&place| sets[place].count_ones()) else {
            let mut fillings = self.fillings.borrow_mut();
            if fillings.len() == MOST_FILLINGS_KEPT {
                fillings.clear();
            }
            fillings.push(sets);
            return true;
        };
        Digits(sets[place]).any(|digit| {
            let mut guess = sets.clone();
            guess[place] = only(digit);
            *guesses += 1;
            *guesses > MOST_GUESSES || self.search(guess, guesses)
        })
    }

    /// Whether it can be filled, if the cells at these places keep only these digits.
    fn allows(&self, board: &Board<Wide>, places: Set, digits: Set) -> bool {
        let mut sets = board.sets_of(&self.cells);
        Digits(places).for_each(|place| sets[place] &= digits);
        let fits =
            |filling: &Vec<Set>| filling.iter().zip(&sets).all(|(digit, set)| digit & set != 0);
        let is_known = self.fillings.borrow().iter().any(fits);
        is_known || self.search(sets, &mut 0)
    }

    /// What shows at a glance. If it cannot be filled, its open cells are left with nothing.
    pub fn narrow(&self, board: &mut Board<Wide>) {
        let mut sets = board.sets_of(&self.cells);
        if !self.settle(&mut sets) {
            return board.remove(Wide::of(&self.cells), Set::MAX);
        }
        self.cells.iter().zip(sets).for_each(|(&cell, set)| board.keep(cell, set));
    }

    /// Keeps only the digits that some filling uses.
    pub fn try_out(&self, board: &mut Board<Wide>) {
        for (place, &cell) in self.cells.iter().enumerate() {
            for digit in Digits(board.sets[cell]).map(only) {
                if !self.allows(board, only(place), digit) {
                    board.keep(cell, !digit);
                }
            }
        }
    }

    pub fn area(&self, part: Set) -> Wide {
        Digits(part).fold(Wide::NONE, |area, place| area | Wide::only(self.cells[place]))
    }

    /// If a part of it must hold the digit, that leaves each cell that sees all its places there.
    pub fn hold(&self, board: &mut Board<Wide>, part: Set, digit: usize) {
        if !self.allows(board, part, !only(digit))
            && board.places(self.area(part) & !board.open, digit) == Wide::NONE
        {
            board.intersect(self.area(part), digit);
        }
    }
}
