//! What the checker finds of a record, and how that is said.

use crate::variant::layout::Layout;
use alloc::{format, string::String, vec::Vec};

/// What a record's puzzle amounts to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    #[default]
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

/// How an answer fills the cells that are not given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// With the solution's digit.
    pub right: usize,
    /// With another.
    pub wrong: usize,
    /// With none.
    pub empty: usize,
}

impl Score {
    /// Each has `blank` for an empty cell.
    pub(super) fn of(givens: &[u8], answer: &[u8], solution: &[u8], blank: u8) -> Self {
        let mut score = Self::default();
        for ((&given, &digit), &right) in givens.iter().zip(answer).zip(solution) {
            let is_open = given == blank;
            score.right += usize::from(is_open & (digit == right));
            score.empty += usize::from(is_open & (digit == blank));
            score.wrong += usize::from(is_open & (digit != right) & (digit != blank));
        }
        score
    }
}

#[derive(Clone, Debug, Default)]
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
    pub score: Option<Score>,
    pub has_unread_rules: bool,
    /// Its verdict may be the fault of rules that were unread or misread, and not the puzzle's.
    pub is_excused: bool,
}

impl Findings {
    pub fn new(size: usize, puzzle: PuzzleVerdict, attempt: Option<AttemptVerdict>) -> Self {
        Self { size, puzzle, attempt, ..Self::default() }
    }

    fn is_puzzle_sound(&self) -> bool {
        self.puzzle.is_sound() || self.is_excused
    }

    pub fn standing(&self) -> Standing {
        let is_right = self.attempt.is_none_or(|attempt| attempt == AttemptVerdict::Correct);
        match self.is_puzzle_sound() && is_right {
            true if self.has_unread_rules => Standing::PartlyChecked,
            true => Standing::Sound,
            false => Standing::Faulty,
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
            _ if self.is_puzzle_sound() => None,
            _ if self.puzzle_fault.is_some() => self.puzzle_fault.as_deref(),
            PuzzleVerdict::Multiple => Some("has more than one solution"),
            PuzzleVerdict::Undecided => Some("was not decided in time"),
            _ => Some("has no solution"),
        };
        let of_puzzle = of_puzzle.map(|words| format!("The puzzle {words}."));
        let of_attempt = match (self.attempt, &self.attempt_fault) {
            (None | Some(AttemptVerdict::Correct), _) => return of_puzzle,
            (Some(AttemptVerdict::Missing), _) => "is missing.".into(),
            (Some(AttemptVerdict::Unreadable), _) => format!("cannot be read. {unreadable}"),
            (_, Some(fault)) => format!("{fault}."),
            (Some(AttemptVerdict::ChangedGivens), _) => {
                format!("changes the given at {}.", self.places())
            }
            (Some(AttemptVerdict::Incomplete), _) => format!("is empty at {}.", self.places()),
            (Some(AttemptVerdict::Wrong), _) => format!("is wrong at {}.", self.places()),
        };
        let first = of_puzzle.map_or(String::new(), |words| words + " ");
        Some(format!("{first}The solution {of_attempt}"))
    }
}
