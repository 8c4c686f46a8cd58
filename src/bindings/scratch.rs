//! Fixed buffers that JavaScript writes into, so that passing input allocates nothing.
#![allow(unsafe_code)]

use crate::Board;
use core::cell::RefCell;
use wasm_bindgen::prelude::*;

/// A static that both sides use in turn.
pub struct Scratch<T>(RefCell<T>);

// SAFETY: without atomics, a module only ever has one thread.
#[cfg(not(target_feature = "atomics"))]
unsafe impl<T> Sync for Scratch<T> {}

impl<T> Scratch<T> {
    pub const fn new(value: T) -> Self {
        Self(RefCell::new(value))
    }

    pub fn address(&self) -> usize {
        self.0.as_ptr() as usize
    }

    /// A task that comes back to this same buffer, even by way of JavaScript, panics.
    pub fn with<R>(&self, task: impl FnOnce(&mut T) -> R) -> R {
        task(&mut self.0.borrow_mut())
    }
}

/// The unchecked characters of one board as UTF-16, padded to whole vectors.
pub static CELLS: Scratch<[u16; 88]> = Scratch::new([0; 88]);

/// The last two boards accepted, the newer first.
static ACCEPTED: Scratch<[Board; 2]> = Scratch::new([Board::EMPTY; 2]);

#[wasm_bindgen(js_name = cellsAddress)]
pub fn cells_address() -> usize {
    CELLS.address()
}

/// The cells as bytes. A character too wide for a byte stays a bad one.
pub fn cell_bytes() -> [u8; 81] {
    CELLS.with(|cells| core::array::from_fn(|cell| cells[cell].min(0xff) as u8))
}

/// Makes the cells the argument of the next call. Returns the first bad cell, or -1.
#[wasm_bindgen(js_name = acceptCells)]
pub fn accept_cells() -> i32 {
    match Board::from_ascii(&cell_bytes()) {
        Ok(board) => {
            ACCEPTED.with(|boards| *boards = [board, boards[0]]);
            -1
        }
        Err(cell) => cell.index() as i32,
    }
}

/// The board accepted last.
pub fn board() -> Board {
    ACCEPTED.with(|boards| boards[0])
}

/// The board accepted before that.
pub fn earlier_board() -> Board {
    ACCEPTED.with(|boards| boards[1])
}
