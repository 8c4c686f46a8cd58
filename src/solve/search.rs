//! A depth-first search for solutions, which starts afresh wherever it gets stuck.

use super::{
    candidates::Candidates,
    choice::{self, Careful},
};
use crate::Board;

/// How many guesses may pass without a solution before the first restart.
const PATIENCE: u32 = 100;
/// The same while uniqueness is being proved. The hardest puzzles known take a few thousand honest
/// guesses, which a restart would throw away, and a sparse trap wastes about a millisecond on these.
const FIRST_PATIENCE: u32 = 5000;

/// The subtree was abandoned, and no solution in it has been counted.
struct Stuck;

#[derive(Default)]
pub struct Search {
    limit: usize,
    patience: u32,
    /// How many solutions were found, up to the limit.
    pub count: usize,
    /// The first two of them.
    pub first: [Board; 2],
    guesses_left: u32,
    /// Since the last solution.
    restarts: u32,
    careful: Option<Careful>,
    #[cfg(test)]
    pub restarts_after_a_solution: usize,
}

impl Search {
    pub fn run(board: &Board, limit: usize) -> Self {
        Self::with_patience(board, limit, if limit > 1 { FIRST_PATIENCE } else { PATIENCE })
    }

    pub fn with_patience(board: &Board, limit: usize, patience: u32) -> Self {
        let mut search = Self { limit, patience, guesses_left: patience, ..Self::default() };
        if limit > 0 && crate::verdict(board.as_ascii()).is_valid() {
            let mut candidates = Candidates::new(board);
            while search.visit(&mut candidates).is_err() {
                search.restart(&mut candidates);
            }
        }
        search
    }

    /// Each restart gets more guesses than the last, so the search always ends.
    fn restart(&mut self, candidates: &mut Candidates) {
        #[cfg(test)]
        {
            self.restarts_after_a_solution += usize::from(self.count > 0);
        }
        self.restarts = self.restarts.saturating_add(1);
        let more = self.restarts.saturating_pow(2).saturating_mul(4);
        self.guesses_left = self.patience.min(PATIENCE).saturating_add(more);
        // Probing costs as much as a few restarts, so it waits for those to fail.
        if self.restarts > 2 {
            self.careful.get_or_insert_with(Careful::new).probe(candidates);
        }
    }

    /// Each level settles a cell, so this recurses at most 81 deep.
    fn visit(&mut self, candidates: &mut Candidates) -> Result<(), Stuck> {
        if !candidates.deduce() {
            return Ok(());
        }
        if !candidates.open.any() {
            if let Some(slot) = self.first.get_mut(self.count) {
                *slot = candidates.board();
            }
            if self.count > 0 {
                self.patience = self.patience.min(PATIENCE);
            }
            (self.count, self.guesses_left, self.restarts) = (self.count + 1, self.patience, 0);
            return Ok(());
        }
        if self.restarts > 0
            && self.careful.get_or_insert_with(Careful::new).sees_dead_end(candidates)
        {
            return Ok(());
        }
        self.guesses_left = self.guesses_left.checked_sub(1).ok_or(Stuck)?;
        let quick = (self.restarts == 0).then(|| choice::quick(candidates)).flatten();
        let careful = || self.careful.get_or_insert_with(Careful::new).choose(candidates);
        let Some(choice) = quick.or_else(careful) else { return Ok(()) };

        // After a restart, another digit goes first, in case the last one was the mistake.
        let (count_before, first_digit) = (self.count, self.restarts as usize % 9);
        let digits = u32::from(choice.digits);
        let mut turns = (digits << 9 | digits) >> first_digit & 0x1ff;
        while turns != 0 {
            let digit = (first_digit + turns.trailing_zeros() as usize) % 9;
            turns &= turns - 1;
            for cell in (candidates.places[digit] & candidates.open & choice.cells).cells() {
                let mut guess = candidates.placing(digit, cell);
                // Going back past a counted solution would count it again, so restart below it.
                while let Err(stuck) = self.visit(&mut guess) {
                    if self.count == count_before {
                        return Err(stuck);
                    }
                    self.restart(&mut guess);
                }
                if self.count >= self.limit {
                    return Ok(());
                }
            }
        }
        if let Some(careful) = self.careful.as_mut().filter(|_| self.count == count_before) {
            careful.record_failure(choice);
        }
        Ok(())
    }
}
