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
        places & (possible | possible << 1 | possible << 2)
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

    /// The candidates after putting `digit`, counted from 0, into a cell.
    pub fn placing(&self, digit: usize, cell: Cell) -> Self {
        let alone = Bands::cell(cell);
        let mut places = self.places.map(|places| places.without(alone));
        places[digit] = places[digit].without(Bands::neighbours(cell)) | alone;
        Self { places, open: self.open.without(alone) }
    }

    /// Applies singles and locked candidates until nothing changes. False on a contradiction.
    ///
    /// Each digit sees what the digits before it found in the same round, which saves a third of
    /// the rounds.
    pub fn deduce(&mut self) -> bool {
        // V8 rebuilds a vector constant at each use, but keeps a loaded one at hand.
        let masks = core::hint::black_box(&MASKS);
        // The cells that some digit needs, since it has no other place in their row.
        let mut claims = self.places.map(|places| places.without(self.open));
        let mut claimed = Bands::NONE;
        loop {
            let later = self.places_of_later_digits();
            let (mut once, mut twice, mut changed) = (Bands::NONE, Bands::NONE, Bands::NONE);
            for digit in 0..9 {
                let before = self.places[digit];
                let settled = before.without(once | later[digit]);
                let taken = claimed.without(claims[digit]);
                let places = before.without(taken | masks.rows_with(settled)) | settled;
                let places = masks.narrow_by_columns(masks.narrow_by_rows(places));
                if !places.any() {
                    return false;
                }
                claims[digit] = masks.alone_in_row(places);
                claimed = claimed | claims[digit];
                twice = twice | (once & places);
                once = once | places;
                changed = changed | (places ^ before);
                self.places[digit] = places;
            }
            if Bands::ALL.without(once).any() {
                return false;
            }
            if !(changed | (claimed & twice)).any() {
                self.open = twice;
                // A settled cell goes unclaimed only if its digit is settled twice in that row.
                return !Bands::ALL.without(twice | claimed).any();
            }
        }
    }

    /// For each digit, the cells that may hold a greater one.
    #[inline(always)]
    fn places_of_later_digits(&self) -> [Bands; 9] {
        let mut later = [Bands::NONE; 9];
        for digit in (0..8).rev() {
            later[digit] = later[digit + 1] | self.places[digit + 1];
        }
        later
    }

    /// The cells with two candidates, or if there is none, those with three.
    pub fn narrowest_cells(&self) -> Bands {
        let [mut once, mut twice, mut thrice, mut more] = [Bands::NONE; 4];
        for &places in &self.places {
            more = more | (thrice & places);
            thrice = thrice | (twice & places);
            twice = twice | (once & places);
            once = once | places;
        }
        let pairs = twice.without(thrice);
        if pairs.any() { pairs } else { thrice.without(more) }
    }

    /// A bit for each candidate of a cell.
    pub fn digits_of(&self, cell: Cell) -> u16 {
        let has_cell = |&places: &Bands| u16::from((places & Bands::cell(cell)).any());
        self.places.iter().rfold(0, |digits, places| digits << 1 | has_cell(places))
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
