//! Marks on a cell, or between two.

use super::Meaning;
use crate::variant::{
    constraint::{Logic, sets::only},
    kind::Kind,
    layout::SIDES,
    rule::Rule,
};
use alloc::vec::Vec;

const EVEN: u32 = 0x5555_5555;

impl Meaning<'_> {
    pub(super) fn of_marks(&mut self) {
        let (Rule { kind, cells, extra, .. }, value) = (self.rule, self.value);
        let pair = [[cells[0], cells[cells.len() - 1]]];
        let digits = match kind {
            Kind::Difference => return self.relate(&pair, &|a, b| a.abs_diff(b) == value),
            Kind::Ratio => return self.relate(&pair, &|a, b| a * value == b || b * value == a),
            Kind::Xv => return self.relate(&pair, &|a, b| a + b == value),
            Kind::GreaterThan => return self.relate(&pair, &|a, b| a > b),
            Kind::Minimum | Kind::Maximum => return self.of_extremes(),
            Kind::Odd => !EVEN,
            Kind::Even => EVEN,
            Kind::Restricted => extra.iter().fold(0, |set, &digit| set | only(digit)),
            _ => return cells.iter().for_each(|&cell| self.of_indexer(cell)),
        };
        cells.iter().for_each(|&cell| self.add(&[cell], Logic::Only(digits)));
    }

    fn of_extremes(&mut self) {
        let (Rule { kind, cells, .. }, layout) = (self.rule, self.puzzle.layout());
        let is_marked = |cell| {
            self.puzzle.rules().iter().any(|rule| rule.kind == *kind && rule.cells.contains(&cell))
        };
        let mut pairs = Vec::new();
        for &cell in cells {
            for (_, way) in SIDES {
                pairs.extend(
                    layout
                        .step(cell, way)
                        .filter(|&other| !is_marked(other))
                        .map(|other| [cell, other]),
                );
            }
        }
        self.relate(&pairs, &|own, other| {
            if *kind == Kind::Minimum { own < other } else { own > other }
        });
    }

    fn of_indexer(&mut self, cell: usize) {
        let (layout, regions) = (self.puzzle.layout(), self.puzzle.regions());
        let house = match self.rule.kind {
            Kind::RowIndexer => layout.column(cell % self.size),
            Kind::ColumnIndexer => layout.row(cell / self.size),
            _ => (0..layout.count())
                .filter(|&other| regions[other] == regions[cell] && regions[cell].is_some())
                .collect(),
        };
        if let Some(place) = house.iter().position(|&own| own == cell) {
            self.add(&house, Logic::Index { place, is_house: false });
        }
    }
}
