//! Whether a unit has room for all of its digits.
//!
//! Three digits with only two cells between them break no rule that `deduce` knows, and guessing
//! can take very long to stumble on them.

use super::bands::Bands;

/// Whether each digit can have a cell of the unit to itself.
pub fn has_room(places: &[Bands; 9], unit: Bands) -> bool {
    let mut seating = Seating { places, unit, free: unit, asked: Bands::NONE, digits: [0; 81] };
    (0..9).all(|digit| {
        seating.asked = Bands::NONE;
        seating.seat(digit)
    })
}

struct Seating<'a> {
    places: &'a [Bands; 9],
    unit: Bands,
    free: Bands,
    /// The cells whose digits were already asked to move for the current digit.
    asked: Bands,
    /// Who sits in each cell that is not free.
    digits: [u8; 81],
}

impl Seating<'_> {
    /// Takes a free cell, or one whose digit can move elsewhere.
    fn seat(&mut self, digit: u8) -> bool {
        let wanted = self.places[usize::from(digit) % 9] & self.unit;
        let cell = (wanted & self.free).cells().next().or_else(|| {
            let taken = wanted.without(self.asked);
            self.asked = self.asked | taken;
            taken.cells().find(|cell| self.seat(self.digits[cell.index()]))
        });
        let Some(cell) = cell else { return false };
        self.free = self.free.without(Bands::cell(cell));
        self.digits[cell.index()] = digit;
        true
    }
}
