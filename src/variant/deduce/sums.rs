//! Cells with a known sum: a cage, or what the cages leave over in some houses.

use super::{
    area::{Area, Cells, count},
    board::Board,
};
use crate::variant::constraint::sets::{Digits, Set, highest, lowest, only};
use alloc::vec::Vec;

/// No cage is larger.
pub const MOST_TERMS: usize = 5;

/// The sum of some cells, less that of some others.
pub struct Equation {
    added: Area,
    taken: Area,
    total: i32,
    /// The digits that stand among its open cells, however they are filled.
    pub sure: Set,
    /// How many candidates it had when it last ran, which tells whether it has lost any since.
    candidates: u32,
}

#[derive(Clone, Copy, Default)]
struct Term {
    cell: usize,
    sign: i32,
    /// The least and the most that the terms after it can add up to.
    later: (i32, i32),
    /// Its digit in the filling that is being tried, and those that it has had in any that worked.
    tried: Set,
    kept: Set,
}

impl Equation {
    /// Its total is what the solution gives.
    pub fn new(added: Area, taken: Area, solution: &[u8]) -> Self {
        let sum = |area| Cells(area).map(|cell| i32::from(solution[cell])).sum::<i32>();
        Self { added, taken, total: sum(added) - sum(taken), sure: 0, candidates: 0 }
    }

    pub fn cells(&self) -> Area {
        self.added | self.taken
    }

    /// Keeps only the digits that some filling uses, if no more than so many cells are open.
    pub fn narrow(&mut self, board: &mut Board, most_open: usize) {
        let open = self.cells() & board.open;
        if open == 0 || count(open) > most_open {
            return;
        }
        let candidates = Cells(open).map(|cell| board.sets[cell].count_ones()).sum();
        if candidates == core::mem::replace(&mut self.candidates, candidates) {
            return;
        }
        let sign = |cell: usize| if self.added >> cell & 1 != 0 { 1 } else { -1 };
        let filled =
            Cells(self.cells() & !open).map(|cell| sign(cell) * lowest(board.sets[cell]) as i32);
        let rest = self.total - filled.sum::<i32>();
        let (mut terms, mut later) = ([Term::default(); MOST_TERMS], (0, 0));
        let terms = &mut terms[..count(open)];
        for (term, cell) in terms.iter_mut().rev().zip(Cells(open)) {
            *term = Term { cell, sign: sign(cell), later, ..Term::default() };
            let [one, other] =
                [lowest, highest].map(|end| term.sign * end(board.sets[cell]) as i32);
            later = (later.0 + one.min(other), later.1 + one.max(other));
        }
        self.sure = Set::MAX;
        self.try_fillings(board, terms, 0, rest);
        terms.iter().for_each(|term| board.keep(term.cell, term.kept));
    }

    fn try_fillings(&mut self, board: &Board, terms: &mut [Term], place: usize, rest: i32) {
        let Some(&Term { cell, sign, later, .. }) = terms.get(place) else {
            terms.iter_mut().for_each(|term| term.kept |= term.tried);
            self.sure &= terms.iter().fold(0, |used, term| used | term.tried);
            return;
        };
        let seen = terms[..place].iter().filter(|term| board.peers[cell] >> term.cell & 1 != 0);
        for digit in Digits(seen.fold(board.sets[cell], |left, term| left & !term.tried)) {
            let rest = rest - sign * digit as i32;
            if (later.0..=later.1).contains(&rest) {
                terms[place].tried = only(digit);
                self.try_fillings(board, terms, place + 1, rest);
            }
        }
    }
}

/// For each area, its cells outside the cages for which `is_taken` holds, less those cages' cells outside it.
/// `is_taken` is given a cage's cells within the area, and all of them.
pub fn leftovers(
    areas: &[Area],
    cages: &[Area],
    solution: &[u8],
    is_taken: fn(Area, Area) -> bool,
) -> Vec<Equation> {
    let leftover = |&area: &Area| {
        let taken = cages.iter().filter(|&&cage| is_taken(cage & area, cage));
        let covered = taken.fold(0, |covered, cage| covered | cage);
        (covered != 0).then(|| Equation::new(area & !covered, covered & !area, solution))
    };
    areas.iter().filter_map(leftover).collect()
}
