//! The board and its flat 81-character form.

use crate::geometry::{Cell, CellSet};
use alloc::vec::Vec;
use core::{fmt, num::NonZeroU8, str::FromStr};

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= 9 => Some(Self(digit)),
            _ => None,
        }
    }

    /// The nine digits, ascending.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..10).filter_map(Self::new)
    }

    /// The value, from 1 to 9.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    pub(crate) const fn from_ascii(byte: u8) -> Option<Self> {
        Self::new(byte.wrapping_sub(b'0'))
    }

    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }

    /// This digit's place in a 9-bit set of digits.
    pub(crate) const fn bit(self) -> u16 {
        1 << self.index()
    }
}

/// 81 cells, each empty or holding a digit. A board may break the rules.
///
/// ```
/// use valid_sudoku::{Board, Cell, Digit};
///
/// let mut board = Board::EMPTY;
/// board.set(Cell::new(2).unwrap(), Digit::new(7));
/// assert!(board.to_string().starts_with("..7......"));
/// assert_eq!(board.to_string().parse(), Ok(board));
///
/// let mut rows = [[0; 9]; 9];
/// rows[0][2] = 7;
/// assert_eq!(Board::try_from(rows), Ok(board));
/// ```
// Held as its flat form, so that the kernels read boards and raw input alike.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board([u8; 81]);

impl Board {
    /// The board with no digits.
    pub const EMPTY: Self = Self([b'.'; 81]);

    /// Reads the flat form from bytes. The error is the first cell that is not `1`-`9`, `.` or `0`.
    pub fn from_ascii(flat: &[u8; 81]) -> Result<Self, Cell> {
        let stray = Cell::all().find(|cell| !is_flat_cell(flat[cell.index()]));
        match stray {
            Some(cell) => Err(cell),
            None => Ok(Self::from_marks(flat)),
        }
    }

    /// Reads 81 ASCII marks: `1`-`9` as digits, and every other as an empty cell.
    pub(crate) fn from_marks(marks: &[u8]) -> Self {
        const EACH: u64 = u64::from_ne_bytes([1; 8]);
        let Some(&(mut flat)) = marks.first_chunk::<81>() else { return Self::EMPTY };
        // Eight cells at a time, for large files. The last step overlaps the one before it.
        for start in (0..11).map(|step| (step * 8).min(73)) {
            let Some(eight) = flat[start..].first_chunk_mut() else { break };
            let word = u64::from_ne_bytes(*eight) & (EACH * 0x7f);
            let is_digit = (word + EACH * (0x80 - 0x31)) & !(word + EACH * (0x80 - 0x3a));
            let digits = (is_digit >> 7 & EACH) * 0xff;
            *eight = (word & digits | (EACH * 0x2e) & !digits).to_ne_bytes();
        }
        Self(flat)
    }

    /// From a digit or 0 for each cell.
    pub(crate) fn from_digits(digits: &[u8]) -> Self {
        Self::from_marks(&digits.iter().map(|digit| b'0' + digit % 10).collect::<Vec<_>>())
    }

    /// The flat form, with `.` for an empty cell.
    pub const fn as_ascii(&self) -> &[u8; 81] {
        &self.0
    }

    /// The same as text. Unlike `Display`, this needs no formatting code.
    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }

    /// The digit in a cell.
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::from_ascii(self.0[cell.index()])
    }

    /// Fills or empties a cell.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(b'.', |digit| b'0' + digit.get());
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell).is_some()).collect()
    }

    /// Whether no cell is empty.
    pub fn is_complete(&self) -> bool {
        self.0.iter().all(|&byte| byte != b'.')
    }

    /// The cells in which two boards differ.
    pub fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }
}

pub(crate) const fn is_flat_cell(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'.')
}

impl Default for Board {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// The flat form, so that [`is_valid`](crate::is_valid) takes a board too.
impl AsRef<[u8]> for Board {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// From the numbers 1 to 9, and 0 for an empty cell. For characters, see [`Board::from_ascii`].
impl TryFrom<[u8; 81]> for Board {
    type Error = BadNumber;

    fn try_from(numbers: [u8; 81]) -> Result<Self, BadNumber> {
        match Cell::all().zip(numbers).find(|&(_, number)| number > 9) {
            Some((cell, number)) => Err(BadNumber { cell, number }),
            None => Ok(Self::from_digits(&numbers)),
        }
    }
}

/// From nine rows of such numbers.
impl TryFrom<[[u8; 9]; 9]> for Board {
    type Error = BadNumber;

    fn try_from(rows: [[u8; 9]; 9]) -> Result<Self, BadNumber> {
        let numbers: [u8; 81] = core::array::from_fn(|cell| rows[cell / 9][cell % 9]);
        numbers.try_into()
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(flat: &str) -> Result<Self, ParseError> {
        let found = flat.chars().count();
        if found != 81 {
            return Err(ParseError::WrongLength { found });
        }
        let mut board = Self::EMPTY;
        for (cell, character) in Cell::all().zip(flat.chars()) {
            match u8::try_from(character) {
                Ok(byte) if is_flat_cell(byte) => board.set(cell, Digit::from_ascii(byte)),
                _ => return Err(ParseError::BadCharacter { cell, character }),
            }
        }
        Ok(board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.as_str())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Board({self})")
    }
}

/// Why a string is not the flat form of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseError {
    /// There are not 81 characters.
    WrongLength {
        /// How many there are.
        found: usize,
    },
    /// A character is not `1`-`9`, `.` or `0`.
    BadCharacter {
        /// The first cell with such a character.
        cell: Cell,
        /// The character in that cell.
        character: char,
    },
}

impl fmt::Display for ParseError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WrongLength { found } => write!(out, "expected 81 characters, found {found}"),
            Self::BadCharacter { cell, character } if character.is_ascii() => {
                write!(out, "'{}' at {cell} is not 1-9, '.' or '0'", character.escape_default())
            }
            // It may be invisible, or look like a digit. `{:?}` would link in Unicode's tables.
            Self::BadCharacter { cell, character } => {
                let code = u32::from(*character);
                write!(out, "'{character}' at {cell} is U+{code:04X}, not 1-9, '.' or '0'")
            }
        }
    }
}

impl core::error::Error for ParseError {}

/// Why an array is not a board: it has a number above 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadNumber {
    /// The first cell with such a number.
    pub cell: Cell,
    /// The number in that cell.
    pub number: u8,
}

impl fmt::Display for BadNumber {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} at {} is not a number from 0 to 9", self.number, self.cell)
    }
}

impl core::error::Error for BadNumber {}
