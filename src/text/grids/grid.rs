//! A grid as it was written, before its symbols are given their values.

use crate::{
    symbols::{GARBLED, UNDECODED},
    text::error::{Problem, ReadError},
    variant::puzzle::LARGEST_SIZE,
};
use alloc::vec::Vec;
use core::ops::Range;

/// A cell's symbol is its ASCII character, or one of these.
pub const BLANK: u8 = b'.';
/// Several digits in one cell.
pub const SEVERAL: u8 = 2;
/// What is no symbol at all.
pub const STRAY: u8 = 3;
/// A number of two digits is this much more than its value.
pub const NUMBERS: u8 = 128;
pub const TEN: u8 = NUMBERS + 10;

pub const SIZES: core::ops::RangeInclusive<usize> = 4..=LARGEST_SIZE;
pub const FEWEST_CELLS: usize = 16;

/// The lines and the bytes of a text that something takes.
#[derive(Clone, Debug, Default)]
pub struct Span {
    pub line: usize,
    pub end_line: usize,
    pub bytes: Range<u64>,
}

impl Span {
    /// A line within a value, whose bytes are none of the file's.
    pub fn of_line(line: usize) -> Self {
        Self { line, end_line: line, bytes: 0..0 }
    }
    pub fn through(&self, last: &Self) -> Self {
        Self { line: self.line, end_line: last.end_line, bytes: self.bytes.start..last.bytes.end }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// For a damaged grid, the size that it comes nearest to.
    pub size: usize,
    pub cells: Vec<u8>,
    /// In a saved game, the cells with the player's digits.
    pub saved: Option<Vec<u8>>,
    /// The rows and the columns of a box, as far as a frame shows them.
    pub frame: (Option<u8>, Option<u8>),
    pub span: Span,
    pub fault: Option<ReadError>,
}

/// The size of a grid with exactly so many cells.
pub fn size_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|size| size * size == cells && SIZES.contains(size))
}

pub fn nearest_size(cells: usize) -> usize {
    let side = cells.isqrt();
    (side + usize::from(cells - side * side > side)).clamp(*SIZES.start(), *SIZES.end())
}

/// 0 and x are digits in some alphabets.
pub fn may_be_blank(symbol: u8) -> bool {
    matches!(symbol, b'.' | b'_' | b'-' | b'*' | b'?' | b' ' | b'0' | b'x' | b'X')
}

/// A number's own value, and 10 for A. A blank has 0.
pub fn value_of(symbol: u8) -> usize {
    usize::from(match symbol {
        _ if may_be_blank(symbol) => 0,
        b'1'..=b'9' => symbol - b'0',
        b'A'..=b'Z' | b'a'..=b'z' => symbol.to_ascii_uppercase() - b'A' + 10,
        _ => symbol.checked_sub(TEN).map_or(u8::MAX, |beyond| beyond + 10),
    })
}

/// The places of the symbols that no alphabet of that size has.
pub fn strays(symbols: &[u8], size: usize) -> impl Iterator<Item = usize> {
    let letters =
        symbols.iter().filter(|&&symbol| symbol.is_ascii_alphabetic() && !may_be_blank(symbol));
    let is_from_a =
        letters.count() > 1 && !symbols.iter().any(|symbol| matches!(symbol, b'1'..=b'9'));
    let is_stray = move |symbol: u8| {
        value_of(symbol) > size + if is_from_a && symbol.is_ascii_alphabetic() { 9 } else { 0 }
    };
    (0..symbols.len()).filter(move |&place| is_stray(symbols[place]))
}

/// What is wrong with a stray symbol, which starts with `character`.
pub fn problem_of(symbol: u8, character: char) -> Problem {
    match symbol {
        GARBLED | UNDECODED => Problem::Garbled,
        SEVERAL | TEN.. => Problem::PencilMarks,
        _ => Problem::BadCharacter(character),
    }
}

impl Grid {
    /// Every blank but 0 and x becomes a dot.
    pub fn new(size: usize, mut cells: Vec<u8>, span: Span) -> Self {
        for cell in &mut cells {
            *cell = if matches!(cell, b'_' | b'-' | b'*' | b'?' | b' ') { BLANK } else { *cell };
        }
        Self { size, cells, span, ..Self::default() }
    }

    pub fn damaged(size: usize, cells: &[u8], problem: Problem, span: Span) -> Self {
        Self { fault: Some(problem.on_line(span.line)), ..Self::new(size, cells.into(), span) }
    }

    /// Of digits and dots alone.
    pub fn plain(size: usize, cells: &[u8], span: Span) -> Self {
        Self { size, cells: cells.into(), span, ..Self::default() }
    }

    /// Why it is no sound grid of this size.
    pub fn fault_at(&self, size: usize) -> Option<ReadError> {
        let miscount = Problem::CellCount { found: self.cells.len() }.on_line(self.span.line);
        self.fault.or((self.size != size).then_some(miscount))
    }

    /// Whether it has empty cells. Where 0 or x stands as often as a digit does, it is one.
    pub fn is_open(&self) -> bool {
        let blanks = self.cells.iter().filter(|&&cell| may_be_blank(cell)).count();
        let may_be_digit = self.size > 9 && blanks == self.size && !self.cells.contains(&BLANK);
        blanks > 0 && !may_be_digit
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|&cell| may_be_blank(cell))
    }

    /// Whether it has all the digits of the other, in their places.
    pub fn keeps(&self, other: &Self) -> bool {
        let is_kept = |(&cell, &given)| may_be_blank(given) || value_of(cell) == value_of(given);
        self.cells.len() == other.cells.len() && self.cells.iter().zip(&other.cells).all(is_kept)
    }

    /// Whether it names a region or a cage for each cell. Equal labels lie together, as no digits do.
    pub fn is_labels(&self) -> bool {
        let (cells, size) = (&self.cells, self.size);
        let zeros = || cells.iter().filter(|&&cell| cell == b'0').count();
        if cells.len() != size * size || cells.contains(&BLANK) || zeros() > size + size / 2 {
            return false;
        }
        let mut counts = [0; 256];
        cells.iter().for_each(|&label| counts[usize::from(label)] += 1);
        let count = |cell: usize| counts[usize::from(cells[cell])];
        let is_joined = |cell: usize| {
            let neighbours = [cell.wrapping_sub(size), cell.wrapping_sub(1), cell + 1, cell + size];
            neighbours.iter().any(|&other| cells.get(other) == Some(&cells[cell]))
        };
        // A cage may have a single cell, and a label may have been mistyped.
        let apart = (0..cells.len()).filter(|&cell| count(cell) > 1 && !is_joined(cell)).count();
        let singles = (0..cells.len()).filter(|&cell| count(cell) == 1).count();
        apart < size / 2
            && 2 * singles < cells.len()
            && counts.iter().all(|&count| count <= size + size / 2)
    }
}
