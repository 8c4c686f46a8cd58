//! The names of puzzles and attempts.

use crate::text::input::{scan, symbols};
use alloc::vec::Vec;

/// What the text says that a board is. From `Solution` on, each is a second layer to a puzzle, and
/// where a record has several, the last in this order becomes its attempt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// One of several under one name, which says nothing of what belongs with what.
    Listed,
    #[default]
    Unnamed,
    /// A puzzle within a text field, which gives way to one that has a field to itself.
    Prompt,
    Puzzle,
    Solution,
    Answer,
    Attempt,
    /// A player's digits, which may leave the givens out.
    Saved,
    /// The last grid in a text field.
    Reply,
}

/// Nothing longer is a name.
const LONGEST_NAME: usize = 32;

/// The first that a name contains decides its role.
const NAMES: [(&str, Role); 5] = [
    ("unsolved", Role::Puzzle),
    ("attempt response reply completion prediction guess", Role::Attempt),
    ("answer output", Role::Answer),
    ("solution solved", Role::Solution),
    ("puzzle quiz question givens board grid problem prompt", Role::Puzzle),
];

fn letters(name: &[u8]) -> Vec<u8> {
    let mut letters = Vec::with_capacity(LONGEST_NAME);
    for byte in name.iter().filter(|byte| name.len() <= LONGEST_NAME && byte.is_ascii_alphabetic())
    {
        letters.push(byte | 0x20);
    }
    letters
}

impl Role {
    /// The role for the name of a column, key, variable or section.
    pub fn named(name: &[u8]) -> Self {
        match &letters(name)[..] {
            // The usual two are spared the search.
            b"puzzle" => Self::Puzzle,
            b"solution" => Self::Solution,
            b"state" => Self::Answer,
            b"saved" => Self::Saved,
            name => {
                let has = |word: &[u8]| scan::find(name, word).is_some();
                let found =
                    NAMES.iter().find(|row| row.0.as_bytes().split(|&byte| byte == b' ').any(has));
                found.map_or(Self::Unnamed, |row| row.1)
            }
        }
    }

    /// Whether the name can only mean a board. `solved_at` and `puzzle_id` merely mention one.
    pub fn is_promised_by(name: &[u8]) -> bool {
        let names = "puzzle puzzles quiz quizzes question givens board grid solution solutions answer answers attempt";
        let name = letters(name);
        let endings = ["string", "str", ""];
        let stem = endings.iter().find_map(|ending| name.strip_suffix(ending.as_bytes()));
        symbols::is_one_of(stem.unwrap_or_default(), names)
    }

    pub fn is_second_layer(self) -> bool {
        self >= Self::Solution
    }

    /// The role of a grid within the text of a field that has this role.
    pub fn within_text(self) -> Self {
        match self {
            Self::Puzzle => Self::Prompt,
            Self::Listed | Self::Solution => self,
            _ => Self::Reply,
        }
    }
}
