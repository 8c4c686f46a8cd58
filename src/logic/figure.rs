//! What a hint shows of a step: candidates, the links between them, and the argument of a chain.

use super::sets::Cells;
use crate::{Cell, Digit};
use alloc::vec::Vec;

/// A digit in a cell.
pub type Candidate = (Cell, Digit);

/// The same as indexes, with digits from 0.
pub type Spot = (usize, usize);

pub fn candidate((cell, digit): Spot) -> Option<Candidate> {
    Cell::new(cell).zip(Digit::new(digit as u8 + 1))
}

/// How two candidates bear on each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The end that the argument reaches first.
    pub from: Candidate,
    /// The other end.
    pub to: Candidate,
    /// If strong, they cannot both be false. If weak, they cannot both be true. Where an end of a
    /// strong link is a group, each of its members has a link, and the group is true if any is.
    pub strong: bool,
}

/// A cell, which needs a digit, or a unit, which needs a place for a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum House {
    Cell(usize),
    Unit { unit: usize, digit: usize },
}

/// One sentence of a chain's argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Suppose(Spot),
    /// The house has only this digit, in these cells, left.
    Leaves {
        house: House,
        cells: Cells,
        digit: usize,
    },
    /// The house has nothing left.
    Empties(House),
    /// Both are forced, and they exclude each other.
    Clash(Spot, Spot),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Figure {
    pub spots: Vec<Spot>,
    pub links: Vec<Link>,
    pub remarks: Vec<Remark>,
}

pub fn add_new<Item: PartialEq>(items: &mut Vec<Item>, item: Item) {
    if !items.contains(&item) {
        items.push(item);
    }
}

impl Figure {
    pub fn add(&mut self, spots: &[Spot]) {
        spots.iter().for_each(|&spot| add_new(&mut self.spots, spot));
    }

    /// Links each candidate of one end to each of the other.
    pub fn link(&mut self, from: &[Spot], to: &[Spot], strong: bool) {
        self.add(from);
        self.add(to);
        for from in from.iter().copied().filter_map(candidate) {
            for to in to.iter().copied().filter_map(candidate) {
                add_new(&mut self.links, Link { from, to, strong });
            }
        }
    }
}
