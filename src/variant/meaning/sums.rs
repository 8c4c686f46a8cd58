//! Rules that add digits up.

use super::Meaning;
use crate::variant::{
    constraint::{
        Case, Logic, Sum,
        sets::{below, only},
    },
    kind::Kind,
    rule::{Rule, each_once},
};
use alloc::{vec, vec::Vec};

/// Each side of a magic square beside a diagonal, both without the corner that they share.
const MAGIC_SIDES: [[[usize; 2]; 2]; 4] =
    [[[1, 2], [4, 8]], [[3, 6], [4, 8]], [[6, 7], [0, 4]], [[2, 5], [0, 4]]];

impl Meaning<'_> {
    fn equate(&mut self, one: &[usize], other: &[usize]) {
        let mut weights = vec![1; one.len()];
        weights.resize(one.len() + other.len(), -1);
        self.add(&[one, other].concat(), Logic::Sum(Sum::new(&weights, 0)));
    }

    /// Each with each is the stronger, while they are few.
    fn equate_all(&mut self, parts: &[Vec<usize>]) {
        for (place, part) in parts.iter().enumerate() {
            parts[place.saturating_sub(5)..place]
                .iter()
                .for_each(|earlier| self.equate(earlier, part));
        }
    }

    pub(super) fn of_sums(&mut self) {
        let (Rule { kind, cells, value, .. }, size) = (self.rule, self.size);
        let last = cells.len() - 1;
        match (kind, *value) {
            (Kind::Cage | Kind::SumCage | Kind::LittleKiller, Some(total)) => {
                self.add(cells, Logic::Sum(Sum::plain(cells.len(), total)))
            }
            (Kind::Sandwich, Some(total)) => {
                let sums = (0..size - 1).map(|length| Sum::plain(length, total)).collect();
                self.add(cells, Logic::Sandwich { sums, is_house: false });
            }
            (Kind::XSum, Some(total)) => {
                let cases = (1..size + 1).map(|length| Case {
                    digits: vec![only(length)],
                    sum: Sum::plain(length, total),
                });
                self.add(cells, Logic::Either(cases.collect()));
            }
            (Kind::Arrow, _) => self.of_arrow(),
            // A single cell is both ends, with nothing between them.
            (Kind::DoubleArrow, _) => self.equate(
                &[cells[0], cells[last]],
                &each_once(cells.get(1..last).unwrap_or_default()),
            ),
            (Kind::Zipper, _) => {
                let pair = |place| {
                    if 2 * place == last {
                        vec![cells[place]]
                    } else {
                        vec![cells[place], cells[last - place]]
                    }
                };
                self.equate_all(&(0..last / 2 + 1).map(pair).collect::<Vec<_>>());
            }
            (Kind::MagicSquare, _) => {
                // The four lines through the middle can leave it out.
                let part =
                    |places: &[usize]| places.iter().map(|&place| cells[place]).collect::<Vec<_>>();
                self.equate_all(&[[0, 8], [1, 7], [2, 6], [3, 5]].map(|pair| part(&pair)));
                for [side, diagonal] in MAGIC_SIDES {
                    self.equate(&part(&side), &part(&diagonal));
                }
            }
            (Kind::RegionSum, _) => self.of_stretches(),
            _ => {}
        }
    }

    fn of_stretches(&mut self) {
        let (cells, regions) = (&self.rule.cells, self.puzzle.regions());
        let mut stretches: Vec<Vec<usize>> = Vec::new();
        for visit in cells.chunk_by(|&a, &b| regions[a] == regions[b]) {
            // Stretches that meet are one, as the first and the last of a loop are.
            let met =
                stretches.extract_if(.., |stretch| visit.iter().any(|cell| stretch.contains(cell)));
            let joined: Vec<usize> = met.flatten().chain(visit.iter().copied()).collect();
            stretches.push(each_once(&joined));
        }
        self.equate_all(&stretches);
    }

    /// Above 9, each cell of a pill is one or two decimal places, so there is a case for each way.
    fn of_arrow(&mut self) {
        let bulb = self.rule.extra.len();
        let cells = [self.rule.extra.clone(), each_once(&self.rule.cells)].concat();
        let case = |wide: usize| {
            let (mut weights, mut digits, mut weight) =
                (vec![-1; cells.len()], vec![u32::MAX; bulb], 1);
            for place in (0..bulb).rev() {
                let is_wide = wide << 1 >> place & 1 != 0;
                weights[place] = weight;
                if place > 0 {
                    digits[place] = if is_wide { !below(10) } else { below(10) };
                    weight *= if is_wide { 100 } else { 10 };
                }
            }
            Case { digits, sum: Sum::new(&weights, 0) }
        };
        let logic = if self.size < 10 || bulb == 1 {
            Logic::Sum(case(0).sum)
        } else {
            Logic::Either((0..1 << (bulb - 1)).map(case).collect())
        };
        self.add(&cells, logic);
    }
}
