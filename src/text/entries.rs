//! Tying a puzzle to its attempt.

use super::{ReadError, scan};
use crate::Board;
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

/// What the text says that a board is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Unnamed,
    Puzzle,
    Attempt,
}

impl Role {
    /// The role for the name of a column, key, variable or section.
    pub fn named(name: &[u8]) -> Self {
        if name.len() > 32 {
            return Self::Unnamed;
        }
        let name = name.to_ascii_lowercase();
        let has =
            |words: &[&str]| words.iter().any(|word| scan::find(&name, word.as_bytes()).is_some());
        if name == b"state"
            || has(&["solution", "solved", "answer", "attempt"]) && !has(&["unsolved"])
        {
            Self::Attempt
        } else if has(&[
            "puzzle", "quiz", "question", "givens", "board", "grid", "problem", "unsolved",
        ]) {
            Self::Puzzle
        } else {
            Self::Unnamed
        }
    }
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
