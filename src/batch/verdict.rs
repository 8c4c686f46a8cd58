//! What the checker finds of a record, and how that is said.

use crate::variant::layout::Layout;
use alloc::{format, string::String, vec::Vec};

/// What a record's puzzle amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleVerdict {
    /// It has exactly one solution.
    Unique,
    /// No digit repeats, and solving was left out.
    Valid,
    /// It has several solutions.
    Multiple,
    /// No digit repeats, but it has no solution.
    Unsolvable,
    /// A digit repeats.
    Conflict,
    /// It could not be read.
    Unreadable,
    /// The search of a variant was given up.
    Undecided,
}

impl PuzzleVerdict {
    pub(super) const fn is_sound(self) -> bool {
        matches!(self, Self::Unique | Self::Valid)
    }
}

/// What a record's solution amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AttemptVerdict {
    /// It is complete, repeats no digit and keeps the givens.
    Correct,
    /// It has empty cells, and nothing wrong so far.
    Incomplete,
    /// It repeats a digit, or cannot be finished.
    Wrong,
    /// It alters or erases a given.
    ChangedGivens,
    /// The header or the other records promise one, but there is none.
    Missing,
    /// It could not be read.
    Unreadable,
}

/// What a record amounts to as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// All that it holds was checked, and nothing is wrong.
    Sound,
    /// Nothing is wrong by the rules that were checked, but it may have others.
    PartlyChecked,
    /// Its puzzle or its solution has a fault.
    Faulty,
}

impl Standing {
    pub(crate) fn of(
        puzzle: PuzzleVerdict,
        attempt: Option<AttemptVerdict>,
        is_all_checked: bool,
    ) -> Self {
        match puzzle.is_sound() && attempt.is_none_or(|own| own == AttemptVerdict::Correct) {
            true if is_all_checked => Self::Sound,
            true => Self::PartlyChecked,
            false => Self::Faulty,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Findings {
    pub size: usize,
    pub puzzle: PuzzleVerdict,
    pub attempt: Option<AttemptVerdict>,
    /// The cells at fault, in the attempt if it has any.
    pub cells: Vec<usize>,
    /// What the puzzle does wrong, such as "repeats 5 in row 1", where its verdict does not say it all.
    pub puzzle_fault: Option<String>,
    pub attempt_fault: Option<String>,
    /// Of a variant that has exactly one.
    pub solution: Option<Vec<u8>>,
}

impl Findings {
    pub fn new(size: usize, puzzle: PuzzleVerdict, attempt: Option<AttemptVerdict>) -> Self {
        Self {
            size,
            puzzle,
            attempt,
            cells: Vec::new(),
            puzzle_fault: None,
            attempt_fault: None,
            solution: None,
        }
    }

    fn places(&self) -> String {
        let first = Layout(self.size).name(self.cells.first().copied().unwrap_or(0));
        if self.cells.len() > 1 {
            format!("{first} and {} more", self.cells.len() - 1)
        } else {
            first
        }
    }

    /// For a fault: why. `unreadable` is the reader's message, if the puzzle or the attempt has one.
    pub fn message(&self, unreadable: &str) -> Option<String> {
        let of_puzzle = match self.puzzle {
            PuzzleVerdict::Unreadable => return Some(unreadable.into()),
            PuzzleVerdict::Unique | PuzzleVerdict::Valid => None,
            _ if self.puzzle_fault.is_some() => self.puzzle_fault.as_deref(),
            PuzzleVerdict::Multiple => Some("has more than one solution"),
            PuzzleVerdict::Undecided => Some("was not decided in time"),
            PuzzleVerdict::Unsolvable | PuzzleVerdict::Conflict => Some("has no solution"),
        };
        let of_attempt = self.attempt.and_then(|verdict| {
            Some(match (verdict, &self.attempt_fault) {
                (AttemptVerdict::Correct, _) => return None,
                (AttemptVerdict::Missing, _) => "is missing.".into(),
                (AttemptVerdict::Unreadable, _) => format!("cannot be read. {unreadable}"),
                (_, Some(fault)) => format!("{fault}."),
                (AttemptVerdict::ChangedGivens, _) => {
                    format!("changes the given at {}.", self.places())
                }
                (AttemptVerdict::Incomplete, _) => format!("is empty at {}.", self.places()),
                (AttemptVerdict::Wrong, _) => format!("is wrong at {}.", self.places()),
            })
        });
        match (
            of_puzzle.map(|words| format!("The puzzle {words}.")),
            of_attempt.map(|words| format!("The solution {words}")),
        ) {
            (Some(first), Some(second)) => Some(format!("{first} {second}")),
            (first, second) => first.or(second),
        }
    }
}
