//! Retracing a chain, to say why each of its candidates is forced and where it ends.
//!
//! The search records only what is forced. Here that is played forwards, noting what rules each
//! other candidate out, and then told backwards from the ending, which leaves out what it does not need.

use super::figure::{Figure, House, Remark, Spot};
use super::grid::Grid;
use super::sets::{ANY_DIGIT, Cells, PEERS, UNITS, members, seeing, size, units_of};
use super::step::Step;
use super::technique::Family;
use alloc::{vec, vec::Vec};

/// Why a candidate is ruled out.
#[derive(Clone, Copy)]
enum Cause {
    /// It shares a cell or a unit with this forced one.
    Forced(Spot),
    /// It sees all the places that its digit has left in a unit.
    Locked { unit: usize, places: Cells },
}

struct Trace<'a> {
    grid: &'a Grid,
    figure: &'a mut Figure,
    /// Each with the house that it is the last of. The assumed one has none.
    forced: Vec<(Spot, Option<House>)>,
    causes: [[Option<Cause>; 9]; 81],
    /// The forced candidates that have been explained, in that order.
    told: Vec<Spot>,
    /// Where the remarks about this case start.
    start: usize,
}

fn spots_of(grid: &Grid, house: House) -> Vec<Spot> {
    match house {
        House::Cell(cell) => grid.spots_in(ANY_DIGIT, 1 << cell),
        House::Unit { unit, digit } => grid.spots_in(1 << digit, UNITS[unit]),
    }
}

fn unit_houses() -> impl Iterator<Item = (usize, usize)> {
    (0..27).flat_map(|unit| (0..9).map(move |digit| (unit, digit)))
}

impl<'a> Trace<'a> {
    fn assume(grid: &'a Grid, figure: &'a mut Figure, spot: Spot) -> Self {
        let start = figure.remarks.len();
        figure.remarks.push(Remark::Suppose(spot));
        figure.add(&[spot]);
        let causes = [[None; 9]; 81];
        let mut trace = Self { grid, figure, forced: Vec::new(), causes, told: vec![spot], start };
        trace.force(spot, None);
        trace
    }

    fn cause(&self, (cell, digit): Spot) -> Option<Cause> {
        self.causes[cell][digit]
    }

    /// Says whether any of them was still in.
    fn rule_out(&mut self, digits: u16, cells: Cells, cause: Cause) -> bool {
        let mut spots = self.grid.spots_in(digits, cells);
        spots.retain(|&spot| self.cause(spot).is_none());
        spots.iter().for_each(|&(cell, digit)| self.causes[cell][digit] = Some(cause));
        !spots.is_empty()
    }

    fn force(&mut self, spot: Spot, house: Option<House>) {
        self.forced.push((spot, house));
        self.rule_out(!(1 << spot.1), 1 << spot.0, Cause::Forced(spot));
        self.rule_out(1 << spot.1, PEERS[spot.0], Cause::Forced(spot));
    }

    /// Applies every intersection, and says whether that ruled anything out.
    fn lock(&mut self) -> bool {
        let mut has_changed = false;
        for (unit, digit) in unit_houses() {
            let places = members(self.grid.places(unit, digit))
                .filter(|&cell| self.cause((cell, digit)).is_none())
                .fold(0, |places, cell| places | 1 << cell);
            // The search may have used two places, of which only one is left by now.
            if matches!(size(places), 1..=3) {
                has_changed |=
                    self.rule_out(1 << digit, seeing(places), Cause::Locked { unit, places });
            }
        }
        has_changed
    }

    /// The smallest of the houses in which all candidates are ruled out, but for the one spared.
    fn cleared(
        &self,
        houses: &mut dyn Iterator<Item = House>,
        spared: Option<Spot>,
    ) -> Option<House> {
        let is_cleared = |spots: &[Spot]| {
            !spots.is_empty()
                && spots.iter().all(|&spot| Some(spot) == spared || self.cause(spot).is_some())
        };
        houses
            .map(|house| (house, spots_of(self.grid, house)))
            .filter(|(_, spots)| is_cleared(spots))
            .min_by_key(|(_, spots)| spots.len())
            .map(|(house, _)| house)
    }

    fn last_of(&self, (cell, digit): Spot) -> Option<House> {
        let units = units_of(cell).map(|unit| House::Unit { unit, digit });
        self.cleared(&mut [House::Cell(cell)].into_iter().chain(units), Some((cell, digit)))
    }

    fn emptied(&self) -> Option<House> {
        let units = unit_houses().map(|(unit, digit)| House::Unit { unit, digit });
        self.cleared(&mut members(self.grid.empty).map(House::Cell).chain(units), None)
    }

    /// Forces the candidates in turn, up to a clash. A trial may use intersections, and ends at an emptied house.
    fn play(&mut self, forced: &[Spot], is_trial: bool) -> Option<Remark> {
        let mut rest = forced;
        loop {
            if is_trial && let Some(house) = self.emptied() {
                return Some(Remark::Empties(house));
            }
            if let [spot, later @ ..] = rest
                && let Some(house) = self.last_of(*spot)
            {
                self.force(*spot, Some(house));
                if let Some(Cause::Forced(rival)) = self.cause(*spot) {
                    return Some(Remark::Clash(rival, *spot));
                }
                rest = later;
            } else if !(is_trial && self.lock()) {
                return None;
            }
        }
    }

    /// Explains why a house has only these cells left for the digit, once.
    fn tell_leaving(&mut self, house: House, cells: Cells, digit: usize) {
        let remark = Remark::Leaves { house, cells, digit };
        if self.figure.remarks[self.start..].contains(&remark) {
            return;
        }
        let (left, mut gone) = (self.grid.spots_in(1 << digit, cells), spots_of(self.grid, house));
        gone.retain(|spot| !left.contains(spot));
        gone.iter().for_each(|&spot| self.tell_ruled_out(spot));
        self.figure.link(&gone, &left, true);
        self.figure.remarks.push(remark);
        if let [spot] = left[..] {
            self.told.push(spot);
        }
    }

    fn tell_forced(&mut self, spot: Spot) {
        if let Some(&(_, Some(house))) = self.forced.iter().find(|(own, _)| *own == spot) {
            self.tell_leaving(house, 1 << spot.0, spot.1);
        }
    }

    fn tell_ruled_out(&mut self, spot: Spot) {
        let rivals = match self.cause(spot) {
            None => return,
            Some(Cause::Forced(rival)) => {
                self.tell_forced(rival);
                vec![rival]
            }
            Some(Cause::Locked { unit, places }) => {
                self.tell_leaving(House::Unit { unit, digit: spot.1 }, places, spot.1);
                self.grid.spots_in(1 << spot.1, places)
            }
        };
        self.figure.link(&rivals, &[spot], false);
    }

    fn tell_ending(&mut self, ending: Remark) {
        if let Remark::Clash(one, other) = ending {
            self.tell_forced(one);
            self.tell_forced(other);
            self.figure.link(&[one], &[other], false);
        } else if let Remark::Empties(house) = ending {
            spots_of(self.grid, house).into_iter().for_each(|spot| self.tell_ruled_out(spot));
        }
        self.figure.remarks.push(ending);
    }
}

/// Fills in the figure of a chain, and cuts its cases down to what the argument needs.
pub fn retrace(grid: &Grid, step: &mut Step) {
    let family = step.technique.family();
    let target = (0..9).flat_map(|digit| grid.spots_in(1 << digit, step.removes[digit])).next();
    for case in &mut step.cases {
        let [assumed, forced @ ..] = &case[..] else { continue };
        let mut trace = Trace::assume(grid, &mut step.figure, *assumed);
        match (trace.play(forced, family == Family::Trial), target) {
            (Some(ending), _) => trace.tell_ending(ending),
            (None, Some(target)) if family == Family::Cases => trace.tell_ruled_out(target),
            (None, _) => forced.iter().for_each(|&spot| trace.tell_forced(spot)),
        }
        *case = trace.told;
    }
    if family != Family::Trial {
        let forced = || step.cases.iter().flatten();
        step.cells = forced().fold(0, |cells, (cell, _)| cells | 1 << cell);
        step.digits = forced().fold(0, |digits, (_, digit)| digits | 1 << digit);
    }
}
