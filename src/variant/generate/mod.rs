//! New puzzles. A seed's puzzle must never change, so nothing here depends on how the solver searches.

mod area;
mod fill;
mod grade;
mod jigsaw;
mod killer;
mod options;

pub use options::{Level, PuzzleKind};

use super::{
    deduce::{area::Bits, board::Board},
    error::Result,
    kind::Kind,
    puzzle::Puzzle,
    rule::Rule,
    rules::board::diagonal,
};
use crate::random::{Random, Seed};
use alloc::{vec, vec::Vec};
use area::{Area, Cells, count};
use grade::Grader;

/// The share of an easy puzzle's cells that stay given, in ninths: 36 in a 9×9.
const EASY_NINTHS: usize = 4;

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// Its regions, givens and rules.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Vec<u8>,
    /// What solving it needs.
    pub level: Level,
}

/// Empties, in a random order, each cell that the level can spare. `None` if that is no good puzzle.
fn dig(grader: &Grader, level: Level, random: &mut Random) -> Option<Area> {
    let cell_count = grader.solution.len();
    let fewest = if level == Level::Easy { cell_count * EASY_NINTHS / 9 } else { 0 };
    let mut givens: Area = (1 << cell_count) - 1;
    for cell in random.order(cell_count) {
        if count(givens) > fewest && grader.solves(level, givens & !(1 << cell), &[]) {
            givens &= !(1 << cell);
        }
    }
    // A beginner should find a start, and something to do, in every house.
    let is_mixed = |house: &Area| (1..grader.size).contains(&count(house & givens));
    let is_spread = level != Level::Easy || grader.houses.iter().all(is_mixed);
    (is_spread && grader.needs(level, givens, &[])).then_some(givens)
}

/// The areas in the order of their first cells.
fn in_reading_order(areas: &[Area], cell_count: usize) -> impl Iterator<Item = Area> {
    (0..cell_count as u32)
        .filter_map(|cell| areas.iter().copied().find(|area| area.trailing_zeros() == cell))
}

/// Makes a puzzle with one solution, which needs the level and no more. The error is `bad-option`,
/// for a size other than 4, 6, 8 or 9, or a level above [`PuzzleKind::hardest`].
pub fn generate(
    size: usize,
    kind: PuzzleKind,
    level: Level,
    seed: impl Into<Seed>,
) -> Result<Generated> {
    options::check(size, kind, level)?;
    let Seed(seed) = seed.into();
    // One seed must not give each kind and level the same solution.
    let random = &mut Random::new(seed ^ (16 * kind as u64 + level as u64) << 56);
    let mut puzzle = Puzzle::new(size)?;
    let (layout, regions) = (puzzle.layout(), 2 * size..3 * size);
    let mut usual: Vec<_> = puzzle.units().iter().map(|unit| Area::of(&unit.cells)).collect();
    if kind == PuzzleKind::Diagonal {
        for (rule, is_rising) in [(Kind::RisingDiagonal, true), (Kind::FallingDiagonal, false)] {
            puzzle.add(Rule::new(rule, &[]))?;
            usual.push(Area::of(&diagonal(layout, is_rising)));
        }
    }
    let mut attempt = || {
        let mut houses = usual.clone();
        if kind == PuzzleKind::Jigsaw {
            houses[regions.clone()]
                .copy_from_slice(&jigsaw::pieces(&usual[regions.clone()], random)?);
        }
        let solution = Board::new(size, &houses, &[]).random_solution(random)?;
        let grader = Grader::new(size, &houses, &solution);
        let clues = match kind {
            PuzzleKind::Killer => killer::clues(&grader, level, random)?,
            _ => (dig(&grader, level, random)?, Vec::new()),
        };
        Some((houses, solution, clues))
    };
    let (houses, solution, (given, cages)) = loop {
        if let Some(made) = attempt() {
            break made;
        }
    };

    let (mut labels, mut givens) = (vec![None; layout.count()], vec![0; layout.count()]);
    for (label, region) in in_reading_order(&houses[regions], layout.count()).enumerate() {
        Cells(region).for_each(|cell| labels[cell] = Some(label));
    }
    puzzle.set_regions(&labels)?;
    Cells(given).for_each(|cell| givens[cell] = solution[cell]);
    puzzle.set_givens(&givens)?;
    for cage in in_reading_order(&cages, layout.count()) {
        let sum = Cells(cage).map(|cell| usize::from(solution[cell])).sum();
        puzzle.add(Rule::new(Kind::Cage, &Cells(cage).collect::<Vec<_>>()).with_value(sum))?;
    }
    Ok(Generated { puzzle, solution, level })
}
