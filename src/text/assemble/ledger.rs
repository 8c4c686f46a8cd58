//! Where every board and every fault is entered.

use super::{columns::Columns, list::List, pairing::Pairing};
use crate::{
    Board,
    text::{
        error::ReadError,
        recognise::{found::Found, role::Role},
        rows::row::Row,
    },
};

/// A puzzle, and a player's progress on it.
pub type Grid = Result<(Board, Option<Board>), ReadError>;

#[derive(Debug, Default)]
pub struct Ledger {
    pub pairing: Pairing,
    pub list: List,
    pub columns: Columns,
    /// The role of the next board.
    pub role: Role,
    /// Whether the last entry was a grid, on which moves may follow.
    pub is_after_grid: bool,
}

impl Ledger {
    /// Only the first board under a name has its role.
    fn take_role(&mut self) -> Role {
        let next = if self.role == Role::Unnamed { Role::Unnamed } else { Role::Listed };
        core::mem::replace(&mut self.role, next)
    }

    /// Enters what these rows amount to.
    pub fn add_grid(&mut self, rows: &[Row], grid: Grid) {
        let line = rows[0].line;
        let last = rows[rows.len() - 1].line;
        self.is_after_grid = last > line;
        let reach = core::mem::replace(&mut self.pairing.reach, last);
        if self.is_after_grid {
            self.end_list();
        }
        let progress = grid.ok().and_then(|grid| grid.1);
        self.add(line, &Found { progress, ..Found::new(&[], grid.map(|grid| grid.0)) });
        self.pairing.reach = reach;
    }

    pub fn add(&mut self, line: usize, found: &Found) {
        let role = self.take_role();
        let count = self.pairing.count();
        add_layers(&mut self.pairing, line, role, found);
        // A lone row that is no board does not make a list.
        let is_record = !self.is_after_grid && (found.board.is_ok() || self.list.is_running());
        if is_record && self.pairing.count() > count {
            self.list.add_record(&mut self.pairing);
        }
    }

    /// Enters a record that has lost its board.
    pub fn add_fault(&mut self, line: usize, error: ReadError) {
        self.pairing.end_record();
        self.pairing.add(line, Role::Puzzle, Err(error));
    }

    pub fn end_list(&mut self) {
        self.list.end(&mut self.pairing);
        self.columns = Columns::default();
    }
}

pub fn add_layers(pairing: &mut Pairing, line: usize, role: Role, found: &Found) {
    match found.progress {
        Some(progress) if role.is_second_layer() => {
            pairing.add(line, role, found.board.map(|_| progress))
        }
        Some(progress) => {
            pairing.add(line, role.max(Role::Unnamed), found.board);
            pairing.add(line, Role::Saved, Ok(progress));
        }
        None => pairing.add(line, role, found.board),
    }
}
