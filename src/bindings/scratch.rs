//! Fixed buffers that JavaScript writes into, so that passing input allocates nothing.
#![allow(unsafe_code)]

use crate::Board;
use core::cell::UnsafeCell;
use wasm_bindgen::prelude::*;

/// A static that both sides use in turn.
pub struct Scratch<T>(UnsafeCell<T>);

// SAFETY: the module is built without atomics, so it only ever has one thread.
unsafe impl<T> Sync for Scratch<T> {}

impl<T> Scratch<T> {
    pub const fn new(value: T) -> Self {
        Self(UnsafeCell::new(value))
    }

    pub fn address(&self) -> usize {
        self.0.get() as usize
    }

    /// `task` must not use this same buffer again, nor call JavaScript that might.
    pub fn with<R>(&self, task: impl FnOnce(&mut T) -> R) -> R {
        // SAFETY: there is one thread, and no task re-enters, so this is the only reference.
        task(unsafe { &mut *self.0.get() })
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
