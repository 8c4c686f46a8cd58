//! Cages, made by joining neighbours for as long as the puzzle can still be solved.
//!
//! ```text
//! start with each cell as a cage of its own
//! join each single cell to a neighbouring cage; in an easy puzzle, it may stay as a given
//! join small cages, until there are few enough and the level below no longer solves the puzzle
//! ```

use super::{
    area::{Area, Cells, Neighbours, count},
    grade::Grader,
    options::Level,
};
use crate::{
    random::Random,
    variant::{constraint::sets::only, deduce::sums::MOST_TERMS, layout::Layout},
};
use alloc::vec::Vec;

/// A puzzle may have one cage of a single cell for so many cells: two in a 9×9, and none in a 4×4.
const CELLS_FOR_A_SINGLE: usize = 36;
/// For each level, the average cells of a cage, in tenths, at which joining may stop.
const AVERAGE_TENTHS: [usize; 3] = [23, 26, 28];

struct Cages<'a> {
    grader: &'a Grader<'a>,
    level: Level,
    neighbours: Neighbours,
    cages: Vec<Area>,
    givens: Area,
}

impl Cages<'_> {
    fn holding(&self, cell: usize) -> Area {
        self.cages.iter().copied().find(|cage| cage >> cell & 1 != 0).unwrap_or(0)
    }

    /// Joins a cell's cage to a neighbour, if that has at most so many cells and spoils nothing.
    fn grow(&mut self, cell: usize, largest: usize, random: &mut Random) -> bool {
        let (own, solution) = (self.holding(cell), self.grader.solution);
        let around = self.neighbours.of(own);
        let others: Vec<_> = self.cages.iter().copied().filter(|cage| cage & around != 0).collect();
        for joined in random.order(others.len()).into_iter().map(|place| own | others[place]) {
            let digits = Cells(joined).fold(0, |digits, cell| digits | only(solution[cell].into()));
            let says_nothing = self.grader.houses.contains(&joined);
            if count(joined) <= largest
                && digits.count_ones() as usize == count(joined)
                && !says_nothing
            {
                let kept = self.cages.iter().copied().filter(|cage| cage & joined == 0);
                let cages: Vec<_> = kept.chain([joined]).collect();
                if self.grader.solves(self.level, self.givens, &cages) {
                    self.cages = cages;
                    return true;
                }
            }
        }
        false
    }
}

/// The givens and the cages, or `None` if this solution led to no good puzzle.
pub fn clues(grader: &Grader, level: Level, random: &mut Random) -> Option<(Area, Vec<Area>)> {
    let (size, cell_count) = (grader.size, grader.solution.len());
    let largest = size.min(MOST_TERMS) - usize::from(level == Level::Easy);
    let (neighbours, singles) =
        (Neighbours::new(Layout(size)), (0..cell_count).map(|cell| 1 << cell));
    let mut made = Cages { grader, level, neighbours, cages: singles.collect(), givens: 0 };

    let mut spare_singles = cell_count / CELLS_FOR_A_SINGLE;
    for cell in random.order(cell_count) {
        // Some cells look for another single one first, so that pairs are the commonest cages.
        let first = if random.below(5) < 2 { 2 } else { 3 };
        if count(made.holding(cell)) > 1
            || (first..=largest).any(|most| made.grow(cell, most, random))
        {
            continue;
        }
        if level == Level::Easy {
            made.givens |= 1 << cell;
            if made.grow(cell, largest, random) {
                continue;
            }
            made.givens &= !(1 << cell);
        }
        spare_singles = spare_singles.checked_sub(1)?;
    }

    let is_done = |made: &Cages| {
        made.cages.len() * AVERAGE_TENTHS[level as usize] <= 10 * cell_count
            && grader.needs(level, made.givens, &made.cages)
    };
    let mut tried = Vec::new();
    for cell in random.order(cell_count) {
        let own = made.holding(cell);
        if !tried.contains(&own) {
            if is_done(&made) {
                break;
            }
            tried.push(own);
            made.grow(cell, largest, random);
        }
    }
    grader.needs(level, made.givens, &made.cages).then_some((made.givens, made.cages))
}
