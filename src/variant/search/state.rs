//! What each cell may still hold, and running the tasks whose cells have changed.

use super::{
    IsLate,
    model::{Model, Task},
};
use crate::variant::constraint::{
    Constraint, Logic,
    sets::{Digits, Set, is_single, only},
    tally,
};
use alloc::{boxed::Box, vec, vec::Vec};

/// A power of two above any board's cells, so that an index needs only a mask and no check.
const ROOM: usize = 1024;
/// So many cells are visited between looks at the clock: some tens of microseconds.
const WORK_UNWATCHED: usize = 2000;

struct Board {
    sets: Box<[Set; ROOM]>,
    /// Cells with their new sets. The tasks and peers of the first `unheard` have yet to learn of them.
    changes: Vec<(usize, Set)>,
    unheard: usize,
}

impl Board {
    /// Leaves each cell only these digits. `None` if it has none of them.
    #[inline(always)]
    fn keep(&mut self, kept: impl IntoIterator<Item = (usize, Set)>) -> Option<()> {
        let (sets, changes, mut count) = (&mut *self.sets, &mut self.changes[..], self.unheard);
        for (cell, digits) in kept {
            let old = sets[cell % ROOM];
            (old & digits != 0).then_some(())?;
            // A branch on whether the cell changes would often be mispredicted.
            (sets[cell % ROOM], changes[count]) = (old & digits, (cell, old & digits));
            count += usize::from(old & !digits != 0);
        }
        self.unheard = count;
        Some(())
    }
}

pub struct State<'a> {
    model: &'a Model,
    board: Board,
    /// A bit for each task that has to run.
    due: Vec<u64>,
    /// For each task, the turns that it has had since it last narrowed anything.
    idle: Vec<u32>,
    failed: Option<&'a Task>,
    own: Vec<Set>,
    work: usize,
    /// Easy puzzles are solved before this, and sooner than onlookers could be found.
    has_gone_back: bool,
    is_late: IsLate<'a>,
    pub has_given_up: bool,
}

impl<'a> State<'a> {
    pub fn new(model: &'a Model, is_late: IsLate<'a>) -> Self {
        let longest = model.tasks.iter().map(|task| task.constraint.cells.len()).max().unwrap_or(0);
        // Each change but a cell's first takes a digit away.
        let changes = vec![(0, 0); model.cell_count() * model.size + 1];
        let board = Board { sets: Box::new([Set::MAX; ROOM]), changes, unheard: 0 };
        let (due, idle) = (vec![0; model.tasks.len().div_ceil(64)], vec![0; model.tasks.len()]);
        let own = vec![0; longest];
        Self {
            model,
            board,
            due,
            idle,
            failed: None,
            own,
            work: 0,
            has_gone_back: false,
            is_late,
            has_given_up: false,
        }
    }

    pub fn start(&mut self, digits: &[u8]) -> Option<()> {
        (0..self.model.tasks.len()).for_each(|task| self.due[task / 64] |= 1 << (task % 64));
        for (cell, (&digit, set)) in digits.iter().zip(&self.model.sets).enumerate() {
            self.keep(cell, if digit == 0 { *set } else { set & only(digit.into()) })?;
        }
        Some(())
    }

    #[inline(always)]
    pub fn sets(&self) -> &[Set] {
        &self.board.sets[..self.model.cell_count()]
    }

    pub fn failed_cells(&self) -> &[usize] {
        self.failed.map_or(&[], |task| &task.constraint.cells)
    }

    /// Goes back to sets that had settled.
    pub fn restore(&mut self, sets: &[Set]) {
        self.board.sets[..sets.len()].copy_from_slice(sets);
        self.due.fill(0);
        (self.board.unheard, self.failed, self.has_gone_back) = (0, None, true);
    }

    /// Whether nothing has changed since `propagate`.
    pub fn is_settled(&self) -> bool {
        self.board.unheard == 0
    }

    /// `None` if the cell has none of these digits.
    #[inline(always)]
    pub fn keep(&mut self, cell: usize, digits: Set) -> Option<()> {
        self.board.keep(core::iter::once((cell, digits)))
    }

    #[inline(never)]
    pub fn propagate(&mut self) -> Option<()> {
        self.spread(None)?;
        let mut word = 0;
        while word < self.due.len() {
            if self.due[word] == 0 {
                word += 1;
                continue;
            }
            let index = 64 * word + self.due[word].trailing_zeros() as usize;
            self.due[word] &= self.due[word] - 1;
            let (task, idle) = (&self.model.tasks[index], self.idle[index]);
            self.idle[index] = idle.wrapping_add(1);
            // It takes one turn in 2 once it has been idle for 4, one in 16 after 64, and so on.
            let is_resting = idle.trailing_zeros() < (idle | 1).ilog2() * 2 / 3;
            if task.is_implied && is_resting {
                continue;
            }
            if self.run(task, is_resting).is_none() {
                (self.idle[index], self.failed) = (0, Some(task));
                return None;
            }
            if !self.is_settled() {
                self.idle[index] = 0;
                self.spread(task.settles_at_once.then_some(index))?;
                word = 0;
            }
        }
        Some(())
    }

    /// Makes the tasks of changed cells due, and takes placed digits from their peers. The changes so
    /// far do not make the `settled` task due.
    #[inline(always)]
    fn spread(&mut self, settled: Option<usize>) -> Option<()> {
        let (first_count, words, mut heard) = (self.board.unheard, self.due.len(), 0);
        while heard < self.board.unheard {
            let (cell, set) = self.board.changes[heard];
            let watchers = &self.model.watchers[cell * words..][..words];
            self.due.iter_mut().zip(watchers).for_each(|(due, bits)| *due |= bits);
            heard += 1;
            if let Some(task) = settled.filter(|_| heard == first_count) {
                self.due[task / 64] &= !(1 << (task % 64));
            }
            if is_single(set) {
                self.board.keep(self.model.peers[cell].iter().map(|&peer| (peer.into(), !set)))?;
            }
        }
        self.board.unheard = 0;
        Some(())
    }

    #[inline(always)]
    fn run(&mut self, task: &Task, is_resting: bool) -> Option<()> {
        let Constraint { cells, logic } = &task.constraint;
        self.work += logic.cost(cells.len());
        if self.work > WORK_UNWATCHED {
            (self.work, self.has_given_up) = (0, (self.is_late)());
            (!self.has_given_up).then_some(())?;
        }
        let sets = cells.iter().map(|cell| self.board.sets[cell % ROOM]);
        // Most runs are of a house with nothing to place. Its onlookers are then worth only a few turns.
        if (is_resting || !self.has_gone_back)
            && let Logic::House(all) = logic
        {
            let (_, twice, placed) = tally(sets.clone());
            if twice | placed == *all {
                return Some(());
            }
        }
        let own = &mut self.own[..cells.len()];
        own.iter_mut().zip(sets).for_each(|(own, set)| *own = set);
        let sure = logic.narrow(own)?;
        self.board.keep(cells.iter().copied().zip(own.iter().copied()))?;
        if sure == 0 || !self.has_gone_back || cells.len() > self.model.size {
            return Some(());
        }
        for onlookers in task.onlookers.get_or_init(|| self.model.sight.onlookers(cells)) {
            let seen = Digits(onlookers.unseen).fold(sure, |seen, place| seen & !own[place]);
            if seen != 0 {
                self.board.keep(onlookers.cells.iter().map(|&cell| (cell.into(), !seen)))?;
            }
        }
        Some(())
    }
}
