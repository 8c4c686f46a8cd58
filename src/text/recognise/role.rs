//! The names of puzzles and attempts.

use crate::text::input::scan;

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
