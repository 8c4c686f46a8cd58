//! Tying a puzzle to its attempt.

use crate::{
    Board, Cell, Digit,
    text::{
        error::{Problem, ReadError},
        recognise::role::Role,
    },
};
use alloc::vec::Vec;

/// A board that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line of its first cell, from 1.
    pub line: usize,
    /// The puzzle.
    pub board: Board,
    /// A second layer that the format ties to it: a record's solution, or a player's progress.
    pub attempt: Option<Board>,
}

/// What a checker needs to know of an entry besides.
#[derive(Clone, Copy, Debug, Default)]
pub struct Details {
    pub line: usize,
    pub end_line: usize,
    /// The puzzle, even where the entry is its attempt's error.
    pub puzzle: Option<Board>,
    /// What stands in the place of a solution, but is too unlike one to be the entry's error.
    pub remnant: Option<ReadError>,
    /// The fault of its puzzle, if it has a list of rules.
    pub rules: Option<ReadError>,
    /// Whether this record, or its header, says that records have solutions.
    pub promises_solutions: bool,
    /// Whether it only holds the place of a record that another reader has read.
    pub is_placeholder: bool,
}

#[derive(Clone, Copy, Debug)]
struct Layer {
    line: usize,
    role: Role,
    board: Result<Board, ReadError>,
}

#[derive(Debug, Default)]
pub struct Pairing {
    /// The layers of the record that is still open.
    puzzle: Option<Layer>,
    attempt: Option<Layer>,
    pub ready: Vec<Result<Entry, ReadError>>,
    /// One for each of `ready`, or `None` unless they are wanted.
    pub details: Option<Vec<Details>>,
    /// Those of the open record.
    pub open: Details,
    /// The last line of the board that comes next.
    pub reach: usize,
}

impl Pairing {
    pub fn add(&mut self, line: usize, role: Role, board: Result<Board, ReadError>) {
        let layer = Some(Layer { line, role, board });
        let [puzzle, attempt] =
            [&self.puzzle, &self.attempt].map(|layer| layer.as_ref().map(|layer| layer.role));
        match (puzzle, attempt, role) {
            (Some(Role::Listed), ..) => self.end_record(),
            (Some(_), Some(earlier), _) if role.is_second_layer() && role < earlier => {
                return self.extend(line);
            }
            (Some(_), None, _) if role.is_second_layer() => {}
            (Some(_), Some(earlier), _) if role > earlier || role == Role::Reply => {}
            (Some(Role::Puzzle | Role::Unnamed), _, Role::Prompt) => return,
            (Some(Role::Prompt), _, Role::Puzzle) | (None, _, Role::Puzzle | Role::Prompt) => {}
            _ => self.end_record(),
        }
        self.extend(line);
        self.open.promises_solutions |= role.is_second_layer() && role != Role::Saved;
        *(if role.is_second_layer() { &mut self.attempt } else { &mut self.puzzle }) = layer;
    }

    /// Makes a move on the open record's puzzle. `None` is a move that cannot be read.
    pub fn play(&mut self, line: usize, step: Option<(Cell, Option<Digit>)>) {
        let Some(Layer { board: Ok(givens), .. }) = self.puzzle else { return };
        let board = self.attempt.map_or(Ok(givens), |layer| layer.board).and_then(|mut board| {
            let step = step.filter(|&(cell, _)| givens.get(cell).is_none());
            let (cell, digit) = step.ok_or(Problem::BadMove.on_line(line))?;
            board.set(cell, digit);
            Ok(board)
        });
        self.attempt = Some(Layer { line, role: Role::Saved, board });
        self.extend(line);
    }

    fn extend(&mut self, line: usize) {
        self.open.line = if self.open.line == 0 { line } else { self.open.line };
        self.open.end_line = line.max(self.reach);
    }

    /// Puts an error among the entries that are ready.
    pub fn insert(&mut self, place: usize, error: ReadError) {
        let (place, line) = (place.min(self.ready.len()), error.line.unwrap_or(1));
        self.ready.insert(place, Err(error));
        if let Some(details) = &mut self.details {
            details.insert(place, Details { line, end_line: line, ..Details::default() });
        }
    }

    /// How many entries there will be once the open record has ended.
    pub fn count(&self) -> usize {
        self.ready.len() + usize::from(self.puzzle.is_some() || self.attempt.is_some())
    }

    /// Nothing that follows belongs with what came before.
    pub fn end_record(&mut self) {
        let (mut second, is_lone_layer) = (self.attempt.take(), self.puzzle.is_none());
        let Some(Layer { line, board, .. }) = self.puzzle.take().or_else(|| second.take()) else {
            return;
        };
        let board = self.open.rules.map_or(board, Err);
        let own = Details { puzzle: board.ok(), ..core::mem::take(&mut self.open) };
        // A solution on its own is a board like any other.
        let promises_solutions = own.promises_solutions && !is_lone_layer;
        self.details
            .iter_mut()
            .for_each(|details| details.push(Details { promises_solutions, ..own }));
        self.ready.push(board.and_then(|board| {
            let mut attempt = second.map(|layer| layer.board).transpose()?;
            if let (Some(saved), Some(Layer { role: Role::Saved, .. })) = (&mut attempt, second) {
                Cell::all().for_each(|cell| saved.set(cell, saved.get(cell).or(board.get(cell))));
            }
            Ok(Entry { line, board, attempt })
        }));
    }
}
