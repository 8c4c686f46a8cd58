//! A record as the plan reads it.

use crate::{
    text::{
        grids::grid::Grid,
        records::item::{Origin, Written},
    },
    variant::Error,
};
use alloc::{boxed::Box, string::String, vec::Vec};

/// What a path is for. Of a record's answers, those of the earlier roles are graded first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Response,
    /// A player's digits, to which the givens are added.
    Saved,
    Solution,
    Puzzle,
    /// The label of each cell's region or cage.
    Labels,
    Rules,
    /// A copy of the puzzle, or what is no grid of its size.
    Passed,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub role: Role,
    /// `None` where the plan has one, and the record lacks it.
    pub grid: Option<Grid>,
}

/// What few records have.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    /// The puzzle in another program's notation, or in our JSON.
    pub notation: Option<String>,
    pub labels: Option<Grid>,
    /// The path and the value of each field that states rules.
    pub rules: Vec<(String, Written)>,
    /// Why the puzzle could not be read, where more is known than its fault says.
    pub error: Option<Error>,
    /// The solution that an answer must equal if rules are unread.
    pub reference: Option<Grid>,
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub origin: Origin,
    /// One that the record lacks has a fault, and no cells.
    pub puzzle: Grid,
    pub answers: Vec<Answer>,
    pub extras: Option<Box<Extras>>,
}

impl Record {
    pub fn answer(&mut self, role: Role, grid: Option<Grid>) {
        self.answers.push(Answer { role, grid });
    }
    pub fn extras(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }
}
