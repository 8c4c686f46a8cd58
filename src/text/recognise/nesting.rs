//! The brackets and keys around the boards in code: what each board is, and where its record ends.

use super::{
    event::{Emit, Event},
    found::Found,
    role::Role,
};
use crate::text::{
    error::{Problem, ReadError},
    input::line::Line,
};
use alloc::vec::Vec;

/// Deeper brackets are only counted.
const DEEPEST: usize = 32;

#[derive(Clone, Copy, Debug)]
struct Level {
    /// What its key makes of the first board in it. `None` if it has no key.
    role: Option<Role>,
    is_object: bool,
    /// How many boards and rows came before it.
    boards_before: usize,
    /// The error, should it be a record without a board.
    missing: ReadError,
}

#[derive(Debug, Default)]
pub struct Nesting {
    levels: Vec<Level>,
    beyond: usize,
    /// The key whose value comes next.
    key: Vec<u8>,
    /// The key of the last puzzle that was a string.
    puzzle_key: Vec<u8>,
    /// Whether the next board starts a new value, and so needs its role announced.
    pub is_new_value: bool,
    boards: usize,
    /// How deep the last record lay, while more may follow beside it.
    record_depth: Option<usize>,
    is_in_record: bool,
}

impl Nesting {
    pub fn is_open(&self) -> bool {
        !self.levels.is_empty()
    }

    pub fn key(&self) -> &[u8] {
        &self.key
    }

    pub fn is_under_puzzle_key(&self) -> bool {
        !self.key.is_empty() && self.key == self.puzzle_key
    }

    /// Whether the outermost bracket is an object, within which no line starts with another.
    pub fn is_cut_off(&self) -> bool {
        matches!(self.levels[..], [first, ..] if first.is_object && self.record_depth.is_none_or(|depth| depth == 1))
            && (self.record_depth.is_some() || self.levels.len() == 1)
    }

    /// Whether the innermost bracket is a row of an array of rows.
    pub fn is_in_row(&self) -> bool {
        matches!(self.levels[..], [.., rows, row] if !rows.is_object && !row.is_object)
    }

    pub fn depth(&self) -> usize {
        self.levels.len() + self.beyond
    }

    pub fn set_key(&mut self, key: &[u8]) {
        self.key.clear();
        self.key.extend_from_slice(key);
        self.is_new_value = true;
        if let Some(level) = self.levels.last_mut() {
            level.is_object = true;
        }
    }

    /// The value of the key is over, so that the key means nothing to later boards.
    pub fn end_value(&mut self) {
        self.key.clear();
    }

    pub fn open(&mut self, line: &Line, bracket: &[u8]) {
        if self.levels.len() == DEEPEST {
            return self.beyond += 1;
        }
        let role = (!self.key.is_empty()).then(|| Role::named(&self.key));
        self.is_new_value |= role.is_some();
        self.end_value();
        let column = line.far_column(bracket);
        let missing = ReadError { column, ..Problem::MissingBoard.on_line(line.number()) };
        self.levels.push(Level {
            role,
            is_object: bracket.starts_with(b"{\""),
            boards_before: self.boards,
            missing,
        });
    }

    pub fn close(&mut self, line: &Line, emit: Emit) {
        self.end_value();
        if self.beyond > 0 {
            return self.beyond -= 1;
        }
        let depth = self.levels.len();
        let Some(level) = self.levels.pop() else { return };
        let Some(record_depth) = self.record_depth.filter(|&own| depth <= own) else { return };
        let is_sibling = depth == record_depth && level.is_object && level.role.is_none();
        if is_sibling && level.boards_before == self.boards {
            emit(line, Event::Lost(level.missing));
        }
        if depth < record_depth {
            self.record_depth = None;
        }
        self.is_in_record = false;
        emit(line, Event::EndOfRecord);
    }

    /// For text that turns out to be no code, and for a record that was cut off.
    pub fn close_all(&mut self, line: &Line, emit: Emit) {
        while self.is_open() {
            self.close(line, emit);
        }
        self.end_value();
    }

    pub fn add_board(&mut self, line: &Line, found: &Found, emit: Emit) {
        let role = self.announce(line, found.is_in_text, emit);
        if matches!(role, Role::Puzzle | Role::Unnamed)
            && self.key != self.puzzle_key
            && !self.key.is_empty()
        {
            self.puzzle_key.clone_from(&self.key);
        }
        emit(line, Event::Board(found));
        self.end_value();
    }

    /// Comes before each row and board. Only the first board of a value takes its role.
    pub fn announce(&mut self, line: &Line, is_in_text: bool, emit: Emit) -> Role {
        self.boards = self.boards.wrapping_add(1);
        if !core::mem::take(&mut self.is_new_value) {
            return Role::Listed;
        }
        // In `"solution": {"grid": …}`, the outer key says more, and the record is the outer object.
        let (mut role, mut depth) = (Role::named(&self.key), self.levels.len());
        for level in self.levels.iter_mut().rev() {
            match level.role {
                Some(outer) if outer != Role::Unnamed => {
                    if role == Role::Unnamed || outer.is_second_layer() && !role.is_second_layer() {
                        role = outer;
                    }
                    level.role = Some(Role::Listed);
                }
                _ if level.is_object => break,
                _ => {}
            }
            depth -= 1;
        }
        if depth > 0 && (!self.is_in_record || role == Role::Puzzle) {
            (self.record_depth, self.is_in_record) = (Some(depth), true);
        }
        let role = if is_in_text { role.within_text() } else { role };
        emit(line, Event::Role(role));
        role
    }
}
