//! Cells with a known sum: a cage, or what the cages leave over in some houses.

use super::{area::Bits, board::Board};
use crate::variant::constraint::sets::{Digits, Set, highest, lowest, only};

/// The most open cells whose fillings are tried. No generated cage is larger.
pub const MOST_TERMS: usize = 5;

/// Cells, and what they add up to.
pub type Cage<Area> = (Area, i32);

/// How much of a cage lies within an area, for it to be taken away from the area's sum.
#[derive(Clone, Copy)]
pub enum Share {
    Wholly,
    Mostly,
    Partly,
}

impl Share {
    #[inline(always)]
    pub fn holds<Area: Bits>(self, cage: Area, area: Area) -> bool {
        match self {
            Self::Wholly => cage & area == cage,
            Self::Mostly => 2 * (cage & area).count() > cage.count(),
            Self::Partly => cage & area != Area::NONE,
        }
    }
}

/// The sum of some cells, less that of some others.
#[derive(Clone)]
pub struct Equation<Area> {
    pub added: Area,
    pub taken: Area,
    pub total: i32,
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

impl<Area: Bits> Equation<Area> {
    pub fn of((added, total): Cage<Area>) -> Self {
        Self { added, taken: Area::NONE, total, sure: 0, candidates: 0 }
    }

    /// The cells of whole houses that some cages leave bare, less those of the cages that stick out.
    /// No two cages may overlap.
    pub fn left_over(
        houses: Area,
        size: usize,
        cages: &[Cage<Area>],
        share: Share,
    ) -> Option<Self> {
        let (mut covered, mut total) = (Area::NONE, (houses.count() * (size + 1) / 2) as i32);
        for &(cage, sum) in cages.iter().filter(|(cage, _)| share.holds(*cage, houses)) {
            covered = covered | cage;
            total -= sum;
        }
        (covered != Area::NONE)
            .then(|| Self { taken: covered & !houses, ..Self::of((houses & !covered, total)) })
    }

    pub fn cells(&self) -> Area {
        self.added | self.taken
    }

    /// Keeps only the digits that some filling uses, if no more than so many cells are open.
    pub fn narrow(&mut self, board: &mut Board<Area>, most_open: usize) {
        let open = self.cells() & board.open;
        if open == Area::NONE || open.count() > most_open {
            return;
        }
        let candidates = open.cells().map(|cell| board.sets[cell].count_ones()).sum();
        if candidates == core::mem::replace(&mut self.candidates, candidates) {
            return;
        }
        let sign = |cell: usize| if self.added.has(cell) { 1 } else { -1 };
        let filled =
            (self.cells() & !open).cells().map(|cell| sign(cell) * lowest(board.sets[cell]) as i32);
        let rest = self.total - filled.sum::<i32>();
        let (mut terms, mut later) = ([Term::default(); MOST_TERMS], (0, 0));
        let terms = &mut terms[..open.count()];
        for (term, cell) in terms.iter_mut().rev().zip(open.cells()) {
            *term = Term { cell, sign: sign(cell), later, ..Term::default() };
            let [one, other] =
                [lowest, highest].map(|end| term.sign * end(board.sets[cell]) as i32);
            later = (later.0 + one.min(other), later.1 + one.max(other));
        }
        self.sure = Set::MAX;
        self.try_fillings(board, terms, 0, rest);
        terms.iter().for_each(|term| board.keep(term.cell, term.kept));
    }

    fn try_fillings(&mut self, board: &Board<Area>, terms: &mut [Term], place: usize, rest: i32) {
        let Some(&Term { cell, sign, later, .. }) = terms.get(place) else {
            terms.iter_mut().for_each(|term| term.kept |= term.tried);
            self.sure &= terms.iter().fold(0, |used, term| used | term.tried);
            return;
        };
        let seen = terms[..place].iter().filter(|term| board.peers[cell].has(term.cell));
        for digit in Digits(seen.fold(board.sets[cell], |left, term| left & !term.tried)) {
            let rest = rest - sign * digit as i32;
            if (later.0..=later.1).contains(&rest) {
                terms[place].tried = only(digit);
                self.try_fillings(board, terms, place + 1, rest);
            }
        }
    }
}
