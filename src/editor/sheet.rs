//! What is written on the grid: givens, entries, and three layers of marks.

use crate::{
    validate::changes_given,
    words::{digit_of, symbol},
};
use alloc::{string::String, vec::Vec};

/// What a digit key writes. Each tool has a layer of the sheet, with one word for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Digit,
    Note,
    Corner,
    Color,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Digit, Self::Note, Self::Corner, Self::Color];
    pub const MARKS: [Self; 3] = [Self::Note, Self::Corner, Self::Color];
    /// The marks that are digits, which an entry covers.
    pub const PENCILS: [Self; 2] = [Self::Note, Self::Corner];

    pub fn numbered(number: usize) -> Self {
        Self::ALL[number % Self::ALL.len()]
    }

    pub fn name(self) -> &'static str {
        ["digit", "note", "corner", "color"][self as usize]
    }
}

/// In the layer of digits, this flag stands above the digit's byte.
const GIVEN: u32 = 1 << 8;
/// In a layer of marks, bit `d` stands for the mark `d`. This one says that the player wrote a
/// digit over the marks, which wait for it to be erased.
const COVERED: u32 = 1;

/// The layers that a host sets. An empty one stays as it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layers<'a> {
    /// A flat string, as the value is.
    pub givens: &'a str,
    pub value: &'a str,
    /// In the order of [`Tool::MARKS`].
    pub marks: [&'a [u32]; 3],
}

/// The words of every cell, a layer after a layer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet(pub Vec<u32>);

impl Sheet {
    pub fn of_givens(givens: &str) -> Self {
        let mut words = alloc::vec![0; givens.len() * Tool::ALL.len()];
        for (word, digit) in words.iter_mut().zip(givens.bytes().map(digit_of)) {
            *word = if digit == 0 { 0 } else { GIVEN | u32::from(digit) };
        }
        Self(words)
    }

    fn count(&self) -> usize {
        self.0.len() / Tool::ALL.len()
    }

    pub fn layer(&self, tool: Tool) -> &[u32] {
        self.0.chunks(self.count().max(1)).nth(tool as usize).unwrap_or_default()
    }

    fn word(&self, tool: Tool, cell: usize) -> u32 {
        self.0.get(tool as usize * self.count() + cell).copied().unwrap_or(0)
    }

    fn set(&mut self, tool: Tool, cell: usize, word: u32) {
        let place = tool as usize * self.count() + cell;
        if let Some(old) = self.0.get_mut(place) {
            *old = word;
        }
    }

    pub fn is_given(&self, cell: usize) -> bool {
        self.word(Tool::Digit, cell) & GIVEN != 0
    }

    pub fn digit(&self, cell: usize) -> u8 {
        self.word(Tool::Digit, cell) as u8
    }

    pub fn digits(&self) -> Vec<u8> {
        self.layer(Tool::Digit).iter().map(|&word| word as u8).collect()
    }

    /// A given takes only colours, and an entry no pencil marks.
    pub fn takes(&self, tool: Tool, cell: usize) -> bool {
        match tool {
            Tool::Digit => !self.is_given(cell),
            Tool::Note | Tool::Corner => self.digit(cell) == 0,
            Tool::Color => true,
        }
    }

    /// What the player sees of their own work in one layer of a cell, or 0.
    pub fn shown(&self, tool: Tool, cell: usize) -> u32 {
        if self.takes(tool, cell) { self.word(tool, cell) } else { 0 }
    }

    pub fn has_entries(&self) -> bool {
        (0..self.count()).any(|cell| self.shown(Tool::Digit, cell) != 0)
    }

    pub fn flat(&self, only_givens: bool) -> String {
        let mut flat = String::new();
        for cell in 0..self.count() {
            flat += symbol(if only_givens && !self.is_given(cell) { 0 } else { self.digit(cell) });
        }
        flat
    }

    /// The first given that a board contradicts. Its blanks contradict nothing.
    pub fn changed_given(&self, board: &str) -> Option<usize> {
        board.bytes().map(digit_of).enumerate().position(|(cell, digit)| {
            digit != 0 && changes_given(self.is_given(cell).then(|| self.digit(cell)), Some(digit))
        })
    }

    /// Says whether the digit is new there. A given stays.
    pub fn enter(&mut self, cell: usize, digit: u8, covers: bool) -> bool {
        if self.is_given(cell) || self.digit(cell) == digit {
            return false;
        }
        self.set(Tool::Digit, cell, digit.into());
        for tool in Tool::PENCILS {
            let marks = self.word(tool, cell) & !COVERED;
            self.set(tool, cell, marks | u32::from(covers && digit != 0 && marks != 0));
        }
        true
    }

    pub fn set_mark(&mut self, tool: Tool, cell: usize, digit: u8, is_on: bool) {
        self.set(tool, cell, self.word(tool, cell) & !(1 << digit) | u32::from(is_on) << digit);
    }

    /// Replaces the marks of a cell that takes them.
    pub fn set_marks(&mut self, tool: Tool, cell: usize, marks: u32) {
        if self.takes(tool, cell) {
            self.set(tool, cell, marks & !COVERED);
        }
    }

    /// Leaves only the givens.
    pub fn clear(&mut self) {
        *self = Self::of_givens(&self.flat(true));
    }

    /// What the host's layers would make of it. The error is a given that the value contradicts.
    pub fn loaded(&self, Layers { givens, value, marks }: Layers) -> Result<Self, usize> {
        let mut next = if givens.is_empty() { self.clone() } else { Self::of_givens(givens) };
        next.changed_given(value).map_or(Ok(()), Err)?;
        for (cell, digit) in value.bytes().map(digit_of).enumerate() {
            next.enter(cell, digit, false);
        }
        for (tool, layer) in Tool::MARKS.into_iter().zip(marks) {
            for (cell, &marks) in layer.iter().enumerate() {
                // The host was not shown covered marks, so its echo has none.
                if marks != 0 || next.word(tool, cell) & COVERED == 0 {
                    next.set(tool, cell, marks);
                }
            }
        }
        Ok(next)
    }

    /// Whether it has the same digits and marks, covered or not.
    pub fn is_like(&self, other: &Self) -> bool {
        let mut pairs = self.0.iter().zip(&other.0).enumerate();
        pairs.all(|(place, (a, b))| a == b || place >= self.count() && a ^ b == COVERED)
    }
}
