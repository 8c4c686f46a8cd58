//! What to guess when deduction runs out.

use super::{bands::Bands, candidates::Candidates, matching};
use crate::{Cell, Unit};

/// One of the 324 things that every solution settles: the digit of a cell, or the place of a digit
/// in a unit. Its options are the candidates that lie among these digits and cells.
#[derive(Clone, Copy)]
pub struct Choice {
    id: usize,
    /// A bit for each digit.
    pub digits: u16,
    pub cells: Bands,
}

impl Choice {
    fn of_cell(cell: Cell) -> Self {
        Self { id: cell.index(), digits: 0x1ff, cells: Bands::cell(cell) }
    }
}

/// Of the cells with the fewest candidates, the one with the most open neighbours. This is quick,
/// and it serves real puzzles well.
pub fn quick(candidates: &Candidates) -> Option<Choice> {
    let narrowest = candidates.narrowest_cells();
    let score = |cell: Cell| {
        let neighbours = Bands::neighbours(cell);
        (2 * (neighbours & candidates.open).count() + (neighbours & narrowest).count()) << 8
            | cell.index() as u32
    };
    let cell = Cell::new(narrowest.cells().map(score).max()? as usize & 0xff)?;
    Some(Choice { digits: candidates.digits_of(cell), ..Choice::of_cell(cell) })
}

/// Chooses among all 324, and learns which ones lead to dead ends.
///
/// On a sparse board a contradiction can lie in one corner, while most guesses have nothing to do
/// with it. A plain search then meets it again under every combination of those guesses. Here each
/// dead end makes its choice more attractive, so the search soon goes straight to that corner.
pub struct Careful {
    failures: [u32; 324],
    units: [Bands; 27],
}

impl Careful {
    pub fn new() -> Self {
        let mut units = [Bands::NONE; 27];
        Unit::all().zip(&mut units).for_each(|(unit, cells)| *cells = unit.cells().collect());
        Self { failures: [0; 324], units }
    }

    pub fn sees_dead_end(&self, candidates: &Candidates) -> bool {
        !self.units.iter().all(|&unit| matching::has_room(&candidates.places, unit))
    }

    /// Tries each candidate alone, and drops those that lead straight to a dead end.
    pub fn probe(&self, candidates: &mut Candidates) {
        for digit in 0..9 {
            for cell in (candidates.places[digit] & candidates.open).cells() {
                let mut guess = candidates.placing(digit, cell);
                if !guess.deduce() || self.sees_dead_end(&guess) {
                    candidates.places[digit] = candidates.places[digit].without(Bands::cell(cell));
                }
            }
        }
    }

    pub fn record_failure(&mut self, choice: Choice) {
        if let Some(failures) = self.failures.get_mut(choice.id) {
            *failures = failures.saturating_add(1);
        }
    }

    /// The open choice with the most failures for its number of options.
    pub fn choose(&self, candidates: &Candidates) -> Option<Choice> {
        let (mut best, mut best_weight, mut best_cost) = (None, 0, 1);
        let mut consider = |choice: Choice, options: u32| {
            let weight = u64::from(self.failures[choice.id % 324]) + 1;
            let cost = u64::from(options * options);
            if options > 1 && weight * best_cost > best_weight * cost {
                (best, best_weight, best_cost) = (Some(choice), weight, cost);
            }
        };
        let mut options = [0; 81];
        for (digit, &places) in candidates.places.iter().enumerate() {
            let places = places & candidates.open;
            places.cells().for_each(|cell| options[cell.index()] += 1);
            for (unit, &cells) in self.units.iter().enumerate() {
                consider(
                    Choice { id: 81 + digit * 27 + unit, digits: 1 << digit, cells },
                    (places & cells).count(),
                );
            }
        }
        Cell::all().for_each(|cell| consider(Choice::of_cell(cell), options[cell.index()]));
        best
    }
}
