//! One deduction.

use super::figure::{Candidate, Figure, Link, Spot, candidate};
use super::sets::{Cells, members, named_units};
use super::technique::Technique;
use crate::{Cell, CellSet, Digit, Unit};
use alloc::vec::Vec;

/// One deduction, with the pattern that it rests on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub(super) technique: Technique,
    /// In tenths.
    pub(super) score: u8,
    pub(super) cells: Cells,
    pub(super) digits: u16,
    pub(super) units: u32,
    pub(super) removes: [Cells; 9],
    pub(super) places: Option<Spot>,
    /// For each case that is tried: the assumed candidate, then those that it forces.
    pub(super) cases: Vec<Vec<Spot>>,
    /// The parts of the pattern that play different roles. For links, they are the ends in order.
    /// For a wing: the lone cell, and the rest. For a loop: its floor, its roof, and any other cells.
    pub(crate) groups: Vec<Cells>,
    /// Only a hint fills this in.
    pub(crate) figure: Figure,
}

impl Step {
    pub(super) fn new(
        technique: Technique,
        score: u8,
        cells: Cells,
        digits: u16,
        units: u32,
    ) -> Self {
        Self { technique, score, cells, digits, units, ..Self::default() }
    }

    /// Its name, such as `hidden-single`.
    pub fn technique(&self) -> &'static str {
        self.technique.name()
    }

    /// Its technique.
    pub fn kind(&self) -> Technique {
        self.technique
    }

    /// The cells of the pattern.
    pub fn cells(&self) -> CellSet {
        members(self.cells).filter_map(Cell::new).collect()
    }

    /// The digits of the pattern.
    pub fn digits(&self) -> impl Iterator<Item = Digit> {
        members(self.digits).filter_map(|digit| Digit::new(digit as u8 + 1))
    }

    /// The units in which the pattern holds.
    pub fn units(&self) -> impl Iterator<Item = Unit> {
        named_units(self.units)
    }

    /// The candidates that it rules out, by digit.
    pub fn removes(&self) -> impl Iterator<Item = Candidate> {
        (0..9).flat_map(|digit| {
            members(self.removes[digit]).filter_map(move |cell| candidate((cell, digit)))
        })
    }

    /// The digit that it writes, if any.
    pub fn places(&self) -> Option<Candidate> {
        self.places.and_then(candidate)
    }

    /// For each case of a chain: the candidate that is assumed, then those that it forces.
    pub fn cases(&self) -> impl Iterator<Item = impl Iterator<Item = Candidate>> {
        self.cases.iter().map(|case| case.iter().copied().filter_map(candidate))
    }

    /// The candidates that its pattern consists of.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.figure.spots.iter().copied().filter_map(candidate)
    }

    /// The links between those candidates, in the order of the argument.
    pub fn links(&self) -> impl Iterator<Item = Link> {
        self.figure.links.iter().copied()
    }
}
