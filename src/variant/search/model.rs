//! A puzzle made ready for the search.

use super::{
    IsLate, implied,
    sight::{Onlookers, Sight},
};
use crate::variant::{
    constraint::{
        Constraint, Logic,
        sets::{Set, all},
    },
    kind::Kind,
    meaning::constraints_of,
    puzzle::Puzzle,
    rule::Rule,
};
use alloc::{vec, vec::Vec};
use core::cell::OnceCell;

/// Up to this size, guessing soon finds out that some cells have too few digits between them.
const LARGEST_SMALL: usize = 9;

pub struct Task {
    pub constraint: Constraint,
    /// The cells that lose a digit once it is sure to stand in their sight. Many tasks never need them.
    pub onlookers: OnceCell<Vec<Onlookers>>,
    /// Whether it follows from the others, so that the search is right however seldom it runs.
    pub is_implied: bool,
    pub settles_at_once: bool,
}

impl Task {
    pub fn new(constraint: Constraint, is_implied: bool) -> Self {
        // An implied one may be left unsettled.
        let settles_at_once = is_implied || constraint.logic.settles_at_once();
        Self { constraint, onlookers: OnceCell::new(), is_implied, settles_at_once }
    }
}

pub struct Model {
    pub size: usize,
    /// If the board is large and its regions are boxes, so that regular patterns may help.
    pub box_height: Option<usize>,
    /// The cheapest first, which is the order in which they are run.
    pub tasks: Vec<Task>,
    /// For each cell, the cells that must differ from it.
    pub peers: Vec<Vec<u16>>,
    /// For each cell, the tasks that it is in, with a bit for each task.
    pub watchers: Vec<u64>,
    pub sight: Sight,
    /// What each cell may hold before any given.
    pub sets: Vec<Set>,
    /// Whether swapping two digits everywhere turns a solution into another.
    pub is_symmetric: bool,
}

impl Model {
    pub fn cell_count(&self) -> usize {
        self.sets.len()
    }

    /// `None` if it was given up.
    pub fn new(puzzle: &Puzzle, is_late: IsLate) -> Option<Self> {
        Self::with_rules(puzzle, &puzzle.rules().iter().collect::<Vec<_>>(), is_late)
    }

    /// With only these of the puzzle's rules. Each means what it does in the whole puzzle.
    pub fn with_rules(puzzle: &Puzzle, rules: &[&Rule], is_late: IsLate) -> Option<Self> {
        let (size, layout) = (puzzle.size(), puzzle.layout());
        let (mut sight, mut sets) = (Sight::new(layout.count()), vec![all(size); layout.count()]);
        let mut houses: Vec<_> = puzzle.units().into_iter().map(|unit| unit.cells).collect();
        let leftovers = if puzzle.has_usual_boxes() {
            Vec::new()
        } else {
            implied::leftovers(layout, &houses[2 * size..])
        };
        if rules.iter().any(|rule| rule.kind == Kind::Windoku) {
            houses.extend(implied::hidden_windows(layout));
        }
        let (mut pairs, mut others, mut is_symmetric) = (Vec::new(), Vec::new(), true);
        let (mut twins, mut part_houses) = (Vec::new(), Vec::new());
        for constraint in rules.iter().flat_map(|rule| constraints_of(puzzle, rule)) {
            let cells = &constraint.cells;
            is_symmetric &= matches!(constraint.logic, Logic::Distinct);
            match &constraint.logic {
                Logic::Only(digits) => cells.iter().for_each(|&cell| sets[cell] &= digits),
                Logic::Distinct if cells.len() > size => sets[0] = 0,
                Logic::Distinct if cells.len() < size => {
                    sight.separate(cells);
                    part_houses.extend((cells.len() > 2).then_some(constraint.cells));
                }
                Logic::Distinct => {
                    houses.extend((!houses.contains(cells)).then_some(constraint.cells))
                }
                Logic::Pair(relation) => {
                    sight.separate(if relation.separates() { cells } else { &[] });
                    twins.extend(relation.equates().then(|| [cells[0], cells[1]]));
                    pairs.push(constraint);
                }
                _ => others.push(constraint),
            }
        }
        houses.iter().for_each(|house| sight.separate(house));
        // Twice, for cells that are equal by way of a third.
        for &[one, other] in twins.iter().chain(&twins) {
            (!is_late()).then_some(())?;
            sight.equate(one, other);
            sets[one] &= if sight.sees(one, other) { 0 } else { Set::MAX };
        }
        let implied = implied::sums(layout, &houses, &others);

        let mut tasks = Vec::new();
        let mut add = |constraints: Vec<Constraint>, is_implied: bool| {
            for mut constraint in constraints {
                (constraint.cells.len() < 3 || !is_late()).then_some(())?;
                constraint.learn(size, &|cell, other| sight.sees(cell, other));
                tasks.push(Task::new(constraint, is_implied));
            }
            Some(())
        };
        let each = |areas: &[Vec<usize>], logic: Logic| {
            areas.iter().cloned().map(|cells| Constraint { cells, logic: logic.clone() }).collect()
        };
        add(pairs, false)?;
        add(others, false)?;
        add(each(&houses, Logic::House(all(size))), false)?;
        add(leftovers, true)?;
        add(implied, true)?;
        if size > LARGEST_SMALL {
            add(each(&[houses, part_houses].concat(), Logic::Matched), true)?;
        }

        let peers = (0..layout.count()).map(|cell| sight.peers(cell)).collect();
        let watchers = Self::watchers(&tasks, layout.count());
        let box_height = (size > LARGEST_SMALL).then(|| puzzle.box_height()).flatten();
        Some(Self { size, box_height, tasks, peers, watchers, sight, sets, is_symmetric })
    }

    pub(super) fn watchers(tasks: &[Task], cell_count: usize) -> Vec<u64> {
        let words = tasks.len().div_ceil(64);
        let mut watchers = vec![0; cell_count * words];
        for (index, task) in tasks.iter().enumerate() {
            for &cell in &task.constraint.cells {
                watchers[cell * words + index / 64] |= 1 << (index % 64);
            }
        }
        watchers
    }
}
