//! Whether a rule's empty cells can still be filled, when no row, column or region may repeat a digit.
//!
//! ```text
//! for each rule:
//!     give each of its empty cells the digits that its row, column and region lack
//!     add that those of its cells that share a row, column or region must differ
//!     search for one filling of these cells alone
//!     if there is none, though there would be one without the rule, report the rule
//!     blame its digits, and each digit elsewhere without which there would be a filling
//! ```
//!
//! A search that runs out of effort reports nothing, so a part of a true solution is never flagged.

use super::{
    constraint::{
        Constraint, Logic,
        sets::{Set, all, is_single, lowest, only},
    },
    puzzle::{Puzzle, Unit},
    rule::each_once,
};
use alloc::{vec, vec::Vec};
use core::cell::Cell;

/// The cells that one search may visit: a few milliseconds. Past that, the rule counts as unbroken.
const MOST_WORK: usize = 400_000;
/// Likewise for a whole board, so that no puzzle can make the check slow.
const MOST_WORK_IN_ALL: usize = 100 * MOST_WORK;

/// Narrows the sets until nothing changes, and adds up its work. `None` if a cell is left with no digit.
pub fn settle<'a>(
    constraints: impl Iterator<Item = &'a Constraint> + Clone,
    sets: &mut [Set],
    work: &mut usize,
) -> Option<()> {
    let (mut own, mut has_changed) = (Vec::new(), true);
    while core::mem::take(&mut has_changed) {
        for Constraint { cells, logic } in constraints.clone() {
            own.clear();
            own.extend(cells.iter().map(|&cell| sets[cell]));
            *work += logic.cost(cells.len());
            logic.narrow(&mut own)?;
            for (&cell, set) in cells.iter().zip(&own) {
                has_changed |= sets[cell] & !set != 0;
                sets[cell] &= set;
                (sets[cell] != 0).then_some(())?;
            }
        }
    }
    Some(())
}

/// Leaves a filling in the sets, or sets that are still open if the work ran out. False if there is none.
fn fill(constraints: &[Constraint], sets: &mut Vec<Set>, work: &mut usize) -> bool {
    while !sets.contains(&0) && settle(constraints.iter(), sets, work).is_some() {
        let open = (0..sets.len()).filter(|&place| !is_single(sets[place]));
        let Some(place) = open.min_by_key(|&place| sets[place].count_ones()) else { return true };
        if *work > MOST_WORK {
            return true;
        }
        let (digit, mut trial) = (only(lowest(sets[place])), sets.clone());
        trial[place] = digit;
        if fill(constraints, &mut trial, work) {
            *sets = trial;
            return true;
        }
        sets[place] &= !digit;
    }
    false
}

/// Constraints of one rule that are judged together. They count cells by their place in `cells`.
struct Part {
    cells: Vec<usize>,
    /// The rule's own, and then one for each unit that has several of the cells.
    constraints: Vec<Constraint>,
    own_count: usize,
}

/// A puzzle's units, and the work that has been spent on it.
pub struct Lookahead {
    pub size: usize,
    pub units: Vec<Unit>,
    /// For each cell, the places of its units.
    units_of: Vec<Vec<usize>>,
    work: Cell<usize>,
}

impl Lookahead {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (units, mut units_of) = (puzzle.units(), vec![Vec::new(); puzzle.givens().len()]);
        for (place, unit) in units.iter().enumerate() {
            unit.cells.iter().for_each(|&cell| units_of[cell].push(place));
        }
        Self { size: puzzle.size(), units, units_of, work: Cell::new(0) }
    }

    /// From now on it finds no dead end, as when its work has run out.
    pub fn give_up(&self) {
        self.spend(MOST_WORK_IN_ALL);
    }

    fn has_given_up(&self) -> bool {
        self.work.get() >= MOST_WORK_IN_ALL
    }

    fn spend(&self, work: usize) {
        self.work.set(self.work.get().saturating_add(work));
    }

    fn sees(&self, cell: usize, other: usize) -> bool {
        cell != other && self.units_of[cell].iter().any(|unit| self.units_of[other].contains(unit))
    }

    fn part(&self, own: &[&Constraint]) -> Part {
        let cells =
            each_once(&own.iter().flat_map(|own| own.cells.iter().copied()).collect::<Vec<_>>());
        let distinct = |count: usize| if count > 2 { Logic::Matched } else { Logic::Distinct };
        let all_differ = own
            .iter()
            .any(|own| matches!(own.logic, Logic::Distinct) && own.cells.len() == cells.len());
        let mut constraints = Vec::new();
        for &constraint in own {
            let mut constraint = constraint.clone();
            constraint.learn(self.size, &|a, b| all_differ && a != b || self.sees(a, b));
            if matches!(constraint.logic, Logic::Distinct) {
                constraint.logic = distinct(constraint.cells.len());
            }
            for cell in &mut constraint.cells {
                *cell = cells.iter().position(|own| own == cell).unwrap_or(0);
            }
            constraints.push(constraint);
        }
        for (first, &cell) in cells.iter().enumerate() {
            for unit in &self.units_of[cell] {
                let is_in = |place: &usize| self.units_of[cells[*place]].contains(unit);
                if !(0..first).any(|place| is_in(&place))
                    && (first + 1..cells.len()).any(|place| is_in(&place))
                {
                    let cells: Vec<_> = (first..cells.len()).filter(is_in).collect();
                    constraints.push(Constraint { logic: distinct(cells.len()), cells });
                }
            }
        }
        Part { cells, constraints, own_count: own.len() }
    }

    /// The cells of its units. It is among them, and some come twice.
    fn peers(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.units_of[cell].iter().flat_map(|&unit| self.units[unit].cells.iter().copied())
    }

    /// The cell's digit, or else those that its units lack.
    fn left_for(&self, cell: usize, digits: &[u8]) -> Set {
        if digits[cell] != 0 {
            return only(digits[cell].into());
        }
        self.peers(cell).fold(all(self.size), |left, peer| left & !only(digits[peer].into()))
    }

    fn sets_of(&self, part: &Part, digits: &[u8]) -> Vec<Set> {
        self.spend(3 * self.size * part.cells.len());
        part.cells.iter().map(|&cell| self.left_for(cell, digits)).collect()
    }

    fn search(&self, constraints: &[Constraint], mut sets: Vec<Set>) -> Option<Vec<Set>> {
        let mut work = 0;
        let is_filled = self.has_given_up() || fill(constraints, &mut sets, &mut work);
        self.spend(work);
        is_filled.then_some(sets)
    }

    /// Whether the cells could be filled if it were not for the rule.
    fn has_room(&self, part: &Part, digits: &[u8]) -> bool {
        self.search(&part.constraints[part.own_count..], self.sets_of(part, digits)).is_some()
    }

    /// A digit for each of the part's cells that keeps the rule, or several where the work ran out.
    fn filling(&self, part: &Part, digits: &[u8]) -> Option<Vec<Set>> {
        self.search(&part.constraints, self.sets_of(part, digits))
    }

    /// For each cell, the digits that might leave the constraints no filling, if they were written there.
    pub fn threats(&self, constraints: &[Constraint], digits: &[u8]) -> Vec<Set> {
        let mut threats = vec![0; digits.len()];
        if !self.has_given_up() {
            // A digit elsewhere must spoil every filling, so two unlike ones clear most digits.
            let part = self.part(&constraints.iter().collect::<Vec<_>>());
            let first = self.filling(&part, digits);
            threats = self.spoilers(&part, first.as_deref(), digits);
            let mut sets = self.sets_of(&part, digits);
            for (set, used) in sets.iter_mut().zip(first.unwrap_or_default()) {
                *set &= if *set == used { used } else { !used };
            }
            let second = self.search(&part.constraints, sets);
            for (own, other) in
                threats.iter_mut().zip(self.spoilers(&part, second.as_deref(), digits))
            {
                *own &= other;
            }
        }
        constraints.iter().flat_map(|own| &own.cells).for_each(|&cell| threats[cell] = Set::MAX);
        threats
    }

    /// For each cell, the digits that would repeat one of a filling. Without a filling, any might.
    fn spoilers(&self, part: &Part, filling: Option<&[Set]>, digits: &[u8]) -> Vec<Set> {
        let mut spoilers = vec![0; digits.len()];
        for (place, &cell) in part.cells.iter().enumerate().filter(|&(_, &cell)| digits[cell] == 0)
        {
            let used = filling.map_or(Set::MAX, |sets| sets[place]);
            self.peers(cell).for_each(|peer| spoilers[peer] |= used);
        }
        spoilers
    }

    /// Whether the rule is why the cells have no filling. It is not, if the units alone leave none.
    fn is_dead_end(&self, part: &Part, digits: &[u8]) -> bool {
        self.filling(part, digits).is_none()
            && (self.has_room(part, digits) || {
                let own = Self::own_digits(part, digits);
                self.filling(part, &own).is_none() && self.has_room(part, &own)
            })
    }

    fn own_digits(part: &Part, digits: &[u8]) -> Vec<u8> {
        let mut own = vec![0; digits.len()];
        part.cells.iter().for_each(|&cell| own[cell] = digits[cell]);
        own
    }

    /// A quick answer for the many pairs of a rule like the knight's: cells that need only differ can
    /// be filled if each has as many digits left as there are cells.
    fn has_digits_to_spare(&self, constraints: &[&Constraint], digits: &[u8]) -> bool {
        let [Constraint { cells, logic: Logic::Distinct }] = constraints else { return false };
        let is_free = |cell| self.left_for(cell, digits).count_ones() as usize >= cells.len();
        cells.iter().all(|&cell| digits[cell] != 0 || is_free(cell))
    }

    /// If the constraints are at a dead end: their cells, and the other digits that it takes to show it.
    pub fn blamed(&self, constraints: &[&Constraint], digits: &[u8]) -> Option<Vec<usize>> {
        constraints.iter().flat_map(|own| &own.cells).find(|&&cell| digits[cell] == 0)?;
        let is_searched = !self.has_given_up() && !self.has_digits_to_spare(constraints, digits);
        let part = is_searched.then(|| self.part(constraints))?;
        self.is_dead_end(&part, digits).then_some(())?;
        let mut blamed = part.cells.clone();
        if self.filling(&part, &Self::own_digits(&part, digits)).is_some() {
            let mut needed = digits.to_vec();
            for other in (0..digits.len()).filter(|other| !part.cells.contains(other)) {
                let digit = core::mem::take(&mut needed[other]);
                let is_seen = |&cell: &usize| digits[cell] == 0 && self.sees(cell, other);
                if digit != 0
                    && part.cells.iter().any(is_seen)
                    && self.filling(&part, &needed).is_some()
                {
                    needed[other] = digit;
                    blamed.push(other);
                }
            }
        }
        Some(blamed)
    }
}
