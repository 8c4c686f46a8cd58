//! Where each digit can still go, and the deductions that narrow it down.

use super::bands::Bands;
use crate::{Board, Cell, Digit};

#[derive(Clone, Copy)]
pub struct Candidates {
    /// For each digit, the cells that may hold it.
    pub places: [Bands; 9],
    /// The cells with more than one candidate, as of the last round of deductions.
    pub open: Bands,
}

/// Patterns within a band. Rows are octal triples, with the first row last.
struct Masks {
    /// The first cell of the first two boxes in each row, and of the third.
    early_boxes: Bands,
    last_box: Bands,
    /// In the first row: the first two columns of each box, and the third.
    early_columns: Bands,
    last_column: Bands,
    row_starts: Bands,
    row_ends: Bands,
    before_row_ends: Bands,
}

static MASKS: Masks = Masks {
    early_boxes: Bands::each(0o011_011_011),
    last_box: Bands::each(0o100_100_100),
    early_columns: Bands::each(0o333),
    last_column: Bands::each(0o444),
    row_starts: Bands::each(0o001_001_001),
    row_ends: Bands::each(0o400_400_400),
    before_row_ends: Bands::each(0o377_377_377),
};

impl Masks {
    /// Within a band, a digit takes each row once and each box once. So it can stand where a row
    /// meets a box only if the other two rows can share out the other two boxes. This one test
    /// covers pointing, claiming, and a placed digit clearing its box.
    #[inline(always)]
    fn narrow_by_rows(&self, places: Bands) -> Bands {
        let next_box = |set: Bands| (set >> 3 & self.early_boxes) | (set << 6 & self.last_box);
        let present = places | places >> 1 | places >> 2;
        let (second, third) = (present >> 9 | present << 18, present >> 18 | present << 9);
        let possible = next_box((second & next_box(third)) | (next_box(second) & third));
        places & ((possible << 3) - possible)
    }

    /// The same within each stack, for its columns and its boxes.
    #[inline(always)]
    fn narrow_by_columns(&self, places: Bands) -> Bands {
        let next_column =
            |set: Bands| (set >> 1 & self.early_columns) | (set << 2 & self.last_column);
        let second = (places | places >> 9 | places >> 18).next_band();
        let shifted = next_column(second);
        let possible = next_column((second & shifted.next_band()) | (shifted & second.next_band()));
        places & (possible | possible << 9 | possible << 18)
    }

    /// Every row that has one of the cells, filled in.
    #[inline(always)]
    fn rows_with(&self, cells: Bands) -> Bands {
        let ends =
            (((cells & self.before_row_ends) + self.before_row_ends) | cells) & self.row_ends;
        (ends << 1) - (ends >> 8)
    }

    /// The places that are alone in their row. With an empty row the result is nonsense, but the
    /// next narrowing finds that contradiction anyway.
    #[inline(always)]
    fn alone_in_row(&self, places: Bands) -> Bands {
        places.without(self.rows_with(places & (places - self.row_starts)))
    }
}

impl Candidates {
    pub fn new(board: &Board) -> Self {
        // Slot 0 takes the empty cells, so that no branch depends on the board.
        let mut givens = [Bands::NONE; 16];
        for (cell, byte) in Cell::all().zip(board.as_ascii()) {
            let slot = &mut givens[usize::from(byte.saturating_sub(b'0') & 15)];
            *slot = *slot | Bands::cell(cell);
        }
        Self {
            places: core::array::from_fn(|digit| givens[0] | givens[digit + 1]),
            open: givens[0],
        }
    }

    /// Leaves `digit`, counted from 0, as the only candidate of a cell.
    pub fn place(&mut self, digit: usize, cell: Bands) {
        for (other, places) in self.places.iter_mut().enumerate() {
            *places = places.without(if other == digit { Bands::NONE } else { cell });
        }
        self.open = self.open.without(cell);
    }

    /// Applies singles and locked candidates until nothing changes. False on a contradiction.
    pub fn deduce(&mut self) -> bool {
        // V8 rebuilds a vector constant at each use, but keeps a loaded one at hand.
        let masks = core::hint::black_box(&MASKS);
        let mut open = self.open;
        // The cells that some digit needs, since it has no other place in their row.
        let (mut claimed, mut claims) = (Bands::NONE, [Bands::NONE; 9]);
        loop {
            let (mut once, mut twice, mut changed) = (Bands::NONE, Bands::NONE, Bands::NONE);
            let claimed_before = claimed;
            for (slot, claim) in self.places.iter_mut().zip(&mut claims) {
                let places = slot.without(claimed_before.without(*claim));
                let settled = places.without(open);
                let places = places.without(masks.rows_with(settled)) | settled;
                let places = masks.narrow_by_rows(masks.narrow_by_columns(places));
                let places = places.without(claimed.without(*claim));
                *claim = masks.alone_in_row(places);
                claimed = claimed | *claim;
                twice = twice | (once & places);
                once = once | places;
                changed = changed | (places ^ *slot);
                if !places.any() {
                    return false;
                }
                *slot = places;
            }
            if Bands::ALL.without(once).any() {
                return false;
            }
            if !(changed | (open ^ twice) | (claimed & twice)).any() {
                self.open = open;
                // A settled cell goes unclaimed only if its digit is settled twice in that row.
                return !Bands::ALL.without(open | claimed).any();
            }
            open = twice;
        }
    }

    /// The cells with exactly two candidates.
    pub fn pairs(&self) -> Bands {
        let (mut once, mut twice, mut thrice) = (Bands::NONE, Bands::NONE, Bands::NONE);
        for &places in &self.places {
            thrice = thrice | (twice & places);
            twice = twice | (once & places);
            once = once | places;
        }
        twice.without(thrice)
    }

    /// The solution, once no cell is open.
    pub fn board(&self) -> Board {
        let mut board = Board::EMPTY;
        for (digit, places) in Digit::all().zip(self.places) {
            places.cells().for_each(|cell| board.set(cell, Some(digit)));
        }
        board
    }
}
