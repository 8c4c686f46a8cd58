//! Tying a puzzle to its attempt.

use crate::{
    Board,
    text::{error::ReadError, recognise::role::Role},
};
use alloc::vec::Vec;

/// A board that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line of its first cell, from 1.
    pub line: usize,
    /// The puzzle.
    pub board: Board,
    /// A second layer that the format ties to it: a record's solution, or a `[State]` section.
    pub attempt: Option<Board>,
}

#[derive(Debug, Default)]
pub struct Entries {
    /// The last board, which its partner may yet follow.
    waiting: Option<(Role, Result<Entry, ReadError>)>,
    pub ready: Vec<Result<Entry, ReadError>>,
}

impl Entries {
    pub fn add(&mut self, line: usize, role: Role, board: Result<Board, ReadError>) {
        let entry = board.map(|board| Entry { line, board, attempt: None });
        let (puzzle, attempt) = match (self.waiting.take(), role) {
            (Some((Role::Puzzle | Role::Unnamed, puzzle)), Role::Attempt) => (puzzle, entry),
            (Some((Role::Attempt, attempt)), Role::Puzzle) => (entry, attempt),
            (other, _) => {
                self.ready.extend(other.map(|(_, entry)| entry));
                self.waiting = Some((role, entry));
                return;
            }
        };
        self.ready
            .push(puzzle.and_then(|puzzle| Ok(Entry { attempt: Some(attempt?.board), ..puzzle })));
    }

    /// Nothing that follows belongs with what came before.
    pub fn end_record(&mut self) {
        self.ready.extend(self.waiting.take().map(|(_, entry)| entry));
    }
}
