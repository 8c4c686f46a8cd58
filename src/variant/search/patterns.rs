//! Solutions of large, nearly empty boards, among the regular ones.
//!
//! A 25×25 with disjoint groups has so few irregular solutions that guessing never meets one. So:
//!
//! ```text
//! loop:
//!     split the cells into as many classes as there are digits, by a random linear formula
//!     pass over it if a class has two cells that must differ
//!     search the small puzzle that has one cell for each class
//! ```

use super::{
    IsLate,
    backtrack::{Found, backtrack},
    implied::window_band,
    limited,
    model::{Model, Task},
    sight::Sight,
};
use crate::{
    random::Random,
    variant::constraint::{
        Constraint, Logic,
        sets::{Set, all, only},
    },
};
use alloc::{vec, vec::Vec};

/// The effort that one pattern's small puzzle may take, in looks at the clock.
const EFFORT_EACH: usize = 200;

/// Each cell's class. The formula takes its band, its row in the band, its stack and its column in the stack.
fn draw(size: usize, height: usize, random: &mut Random) -> Vec<usize> {
    let width = size / height;
    let is_shuffled = random.below(2) == 0;
    let [bands, rows, stacks, columns] = [width, height, height, width]
        .map(|count| if is_shuffled { random.order(count) } else { (0..count).collect() });
    let [a, b, c, d] = [height, height, width, width].map(|count| random.below(count));
    // These two terms are seldom of use, but diagonals can need them.
    let is_mixed = random.below(2);
    let (b, d) = (b * is_mixed, d * is_mixed);
    // Going by the windows' bands, and by the boxes' stacks, suits both.
    let suits_windows = height == width && random.below(2) == 0;
    let band_of = |line| if suits_windows { window_band(line, height) } else { line / height };
    let class = |cell: usize| {
        let (band, row) = (bands[band_of(cell / size)], rows[cell / size % height]);
        let (stack, column) = (stacks[cell % size / width], columns[cell % size % width]);
        (stack + a * row + b * band) % height * width + (column + c * band + d * row) % width
    };
    (0..size * size).map(class).collect()
}

/// The puzzle in which each class is one cell, if nothing rules that out at a glance.
fn shrink(model: &Model, digits: &[u8], classes: &[usize]) -> Option<Model> {
    let size = model.size;
    let mut sets: Vec<Set> = vec![all(size); size];
    for (cell, &class) in classes.iter().enumerate() {
        sets[class] &= model.sets[cell];
        sets[class] &= if digits[cell] == 0 { Set::MAX } else { only(digits[cell].into()) };
        (sets[class] != 0).then_some(())?;
    }
    Logic::Matched.narrow(&mut sets)?;
    for (peers, &class) in model.peers.iter().zip(classes) {
        peers.iter().all(|&peer| classes[usize::from(peer)] != class).then_some(())?;
    }
    let mut constraints = vec![Constraint { cells: (0..size).collect(), logic: Logic::Matched }];
    for Task { constraint: Constraint { cells, logic }, .. } in &model.tasks {
        if !matches!(logic, Logic::House(_) | Logic::Matched) {
            let cells = cells.iter().map(|&cell| classes[cell]).collect();
            constraints.push(Constraint { cells, logic: logic.clone() });
        }
    }
    // A constraint may now name one cell twice, so none settles at once.
    let task = |constraint| Task { settles_at_once: false, ..Task::new(constraint, false) };
    let tasks: Vec<_> = constraints.into_iter().rev().map(task).collect();
    let others = |class| (0..size as u16).filter(|&other| other != class).collect();
    Some(Model {
        size,
        box_height: None,
        watchers: Model::watchers(&tasks, size),
        tasks,
        peers: (0..size as u16).map(others).collect(),
        sight: Sight::new(size),
        sets,
        is_symmetric: model.is_symmetric && digits.iter().all(|&digit| digit == 0),
    })
}

/// As many solutions as the limit. `None` once it is late.
pub fn regular(model: &Model, digits: &[u8], limit: usize, is_late: IsLate) -> Option<Found> {
    let (height, mut random) = (model.box_height?, Random::new(0));
    // Many givens leave each pattern one solution, and then it takes several patterns.
    let mut gathered: Vec<Vec<u8>> = Vec::new();
    while !is_late() {
        let classes = draw(model.size, height, &mut random);
        let Some(small) = shrink(model, digits, &classes) else { continue };
        let found =
            backtrack(&small, &vec![0; model.size], limit, &mut limited(EFFORT_EACH, is_late));
        let Found { count, first } = found.unwrap_or_default();
        for digits in &first[..count.min(2)] {
            let solution = classes.iter().map(|&class| digits[class]).collect();
            gathered.extend((!gathered.contains(&solution)).then_some(solution));
        }
        if count.max(gathered.len()) >= limit {
            let first = [0, 1].map(|place| gathered.get(place).cloned().unwrap_or_default());
            return Some(Found { count: limit, first });
        }
    }
    None
}
