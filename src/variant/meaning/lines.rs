//! Lines whose cells are compared with each other.

use super::Meaning;
use crate::variant::{constraint::Logic, kind::Kind, rule::each_once};
use alloc::vec::Vec;

impl Meaning<'_> {
    fn apart(&self, distance: usize) -> Vec<[usize; 2]> {
        self.rule.cells.windows(distance + 1).map(|cells| [cells[0], cells[distance]]).collect()
    }

    pub(super) fn of_line(&mut self) {
        let (cells, value, size) = (&self.rule.cells, self.value, self.size);
        match self.rule.kind {
            Kind::Thermometer => self.relate(&self.apart(1), &|a, b| a < b),
            Kind::SlowThermometer => self.relate(&self.apart(1), &|a, b| a <= b),
            Kind::Whispers => self.relate(&self.apart(1), &|a, b| a.abs_diff(b) >= value),
            Kind::ParityLine => self.relate(&self.apart(1), &|a, b| a % 2 != b % 2),
            Kind::Palindrome => {
                let pairs: Vec<_> = (0..cells.len() / 2)
                    .map(|place| [cells[place], cells[cells.len() - 1 - place]])
                    .collect();
                self.relate(&pairs, &|a, b| a == b);
            }
            Kind::Between => self.add(cells, Logic::Ends { gap: 0, is_inside: true }),
            Kind::Lockout => self.add(cells, Logic::Ends { gap: value, is_inside: false }),
            Kind::Renban => {
                self.add(&each_once(cells), Logic::Distinct);
                self.add(&each_once(cells), Logic::Run);
            }
            Kind::Nabner => {
                let (cells, mut pairs) = (each_once(cells), Vec::new());
                self.add(&cells, Logic::Distinct);
                // Any longer, and it has no room for different digits.
                for (place, &cell) in cells.iter().enumerate().take(size) {
                    cells[..place].iter().for_each(|&other| pairs.push([other, cell]));
                }
                self.relate(&pairs, &|a, b| a.abs_diff(b) != 1);
            }
            Kind::Entropic => {
                // The low and the high band are equal, and the middle one takes up the difference.
                let outer = (size + 1) / 3;
                self.of_three_classes(&|digit| {
                    usize::from(digit > outer) + usize::from(digit > size - outer)
                });
            }
            Kind::Modular => self.of_three_classes(&|digit| digit % 3),
            _ => self.of_sums(),
        }
    }

    fn of_three_classes(&mut self, class: &dyn Fn(usize) -> usize) {
        self.relate(&[self.apart(1), self.apart(2)].concat(), &|a, b| class(a) != class(b));
        self.relate(&self.apart(3), &|a, b| class(a) == class(b));
    }
}
