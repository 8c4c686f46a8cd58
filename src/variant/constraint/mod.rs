//! The few constraints that all rules compile to. Each narrows the digits that its cells may hold.
//!
//! None ever removes a digit that some filling of its cells could use, and each fails on cells that
//! are all filled and break it. So the same code checks a board and solves it.

mod cage;
mod counting;
mod lanes;
mod lines;
mod matching;
mod pair;
pub mod sets;
mod sum;

pub use counting::tally;
pub use lines::Case;
pub use pair::Relation;
pub use sum::{Sees, Sum};

use alloc::{rc::Rc, vec::Vec};
use sets::Set;

#[derive(Clone, Debug)]
pub enum Logic {
    Only(Set),
    Distinct,
    /// As `Distinct`, but it leaves no digit that cannot be used, and costs more.
    Matched,
    /// Cells that are known to differ, and so must hold every one of these digits.
    House(Set),
    Pair(Rc<Relation>),
    Sum(Sum),
    /// Different digits that follow each other.
    Run,
    /// Each digit at least as often as it is listed.
    Contains(Vec<usize>),
    /// Each digit stands as often as it says, or not at all. It learns each cell's row and column.
    SelfCounting(Vec<[Set; 2]>),
    /// The first half of the cells holds the same digits as the second.
    SameDigits,
    /// The ends differ by `gap` or more, and the rest lie inside or outside their range.
    Ends {
        gap: usize,
        is_inside: bool,
    },
    /// So many digits are higher than all before them.
    Skyline {
        count: usize,
        is_house: bool,
    },
    /// The sum of the filling, by its length.
    Sandwich {
        sums: Vec<Sum>,
        is_house: bool,
    },
    /// The digit at this place names the place that holds this place's number.
    Index {
        place: usize,
        is_house: bool,
    },
    Either(Vec<Case>),
}

#[derive(Clone, Debug)]
pub struct Constraint {
    pub cells: Vec<usize>,
    pub logic: Logic,
}

impl Logic {
    /// Takes the sets of the cells, in order. Gives some digits that must stand among them, or `None`
    /// if they cannot be filled. A set that is left empty means that too.
    #[inline(always)]
    pub fn narrow(&self, sets: &mut [Set]) -> Option<Set> {
        match self {
            Self::Only(digits) => {
                sets.iter_mut().for_each(|set| *set &= digits);
                Some(0)
            }
            Self::Distinct => counting::distinct(sets),
            Self::Matched => matching::matched(sets),
            Self::House(all) => counting::house(sets, *all),
            Self::Pair(relation) => relation.narrow(sets),
            Self::Sum(sum) => sum.narrow(sets),
            Self::Run => counting::run(sets),
            Self::Contains(digits) => counting::contains(sets, digits),
            Self::SelfCounting(lines) => counting::self_counting(sets, lines),
            Self::SameDigits => counting::same_digits(sets),
            Self::Ends { gap, is_inside } => lines::ends(sets, *gap, *is_inside),
            Self::Skyline { count, is_house } => lines::skyline(sets, *count, *is_house),
            Self::Sandwich { sums, is_house } => lines::sandwich(sets, sums, *is_house),
            Self::Index { place, is_house } => lines::index(sets, *place, *is_house),
            Self::Either(cases) => lines::either(sets, cases),
        }
    }

    /// Roughly how many cells a run visits.
    #[inline(always)]
    pub fn cost(&self, length: usize) -> usize {
        if matches!(
            self,
            Self::Matched | Self::Sandwich { .. } | Self::Either(_) | Self::Ends { .. }
        ) {
            length * length
        } else {
            length
        }
    }

    /// Whether it need not run again for the sake of its own changes.
    pub fn settles_at_once(&self) -> bool {
        match self {
            Self::Only(_) | Self::Pair(_) => true,
            Self::Sum(sum) => sum.is_cage(),
            _ => false,
        }
    }
}

impl Constraint {
    /// Makes use of which cells are known to differ.
    pub fn learn(&mut self, size: usize, sees: Sees) {
        let cells = &self.cells;
        let by_place = |a: usize, b: usize| sees(cells[a], cells[b]);
        match &mut self.logic {
            Logic::Sum(sum) => sum.learn(size, &by_place),
            Logic::Either(cases) => {
                cases.iter_mut().for_each(|case| case.sum.learn(size, &by_place))
            }
            Logic::SelfCounting(lines) => {
                *lines =
                    cells.iter().map(|cell| [cell / size, cell % size].map(sets::only)).collect()
            }
            Logic::Skyline { is_house, .. } | Logic::Index { is_house, .. } => *is_house = true,
            Logic::Sandwich { sums, is_house } => {
                *is_house = true;
                sums.iter_mut().for_each(|sum| sum.learn(size, &by_place));
            }
            _ => {}
        }
    }
}
