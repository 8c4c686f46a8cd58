//! Sets of cells, on a board of up to 9×9.

use crate::variant::{
    deduce::area::Bits,
    layout::{Layout, SIDES},
};
use alloc::vec::Vec;

/// Bit `c` stands for the cell `c`.
pub type Area = u128;

pub fn count(area: Area) -> usize {
    area.count_ones() as usize
}

pub struct Cells(pub Area);

impl Iterator for Cells {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let area = self.0;
        self.0 &= area.wrapping_sub(1);
        (area != 0).then(|| area.trailing_zeros() as usize)
    }
}

impl Bits for Area {
    const NONE: Self = 0;

    #[inline(always)]
    fn only(cell: usize) -> Self {
        1 << cell
    }

    #[inline(always)]
    fn count(self) -> usize {
        count(self)
    }

    #[inline(always)]
    fn cells(self) -> impl Iterator<Item = usize> {
        Cells(self)
    }
}

/// For each cell, those that share an edge with it.
pub struct Neighbours(Vec<Area>);

impl Neighbours {
    pub fn new(layout: Layout) -> Self {
        let of = |cell| {
            let steps = SIDES.iter().filter_map(|&(_, way)| layout.step(cell, way));
            steps.fold(0, |area, other| area | 1 << other)
        };
        Self((0..layout.count()).map(of).collect())
    }

    /// The cells outside the area that touch it.
    pub fn of(&self, area: Area) -> Area {
        Cells(area).fold(0, |around, cell| around | self.0[cell]) & !area
    }

    pub fn is_connected(&self, area: Area) -> bool {
        let (mut reached, mut newest) = (0, area & area.wrapping_neg());
        while newest != 0 {
            reached |= newest;
            newest = self.of(newest) & area & !reached;
        }
        reached == area
    }

    /// How many edges lie between two of the area's cells.
    pub fn inner_edges(&self, area: Area) -> usize {
        Cells(area).map(|cell| count(self.0[cell] & area)).sum::<usize>() / 2
    }
}
