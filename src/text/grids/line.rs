//! A line folded to ASCII, which still knows where each character stood.

use super::grid::Span;
use crate::{
    symbols::{UNDECODED, fold},
    text::error::{Problem, ReadError},
};
use alloc::vec::Vec;

#[derive(Debug, Default)]
pub struct Line {
    pub text: Vec<u8>,
    pub span: Span,
    /// The characters before it, if it is a piece of a longer line. `None` for a row put together from tags.
    pub columns_before: Option<usize>,
    /// The column and the character behind each byte. A line of ASCII needs none.
    origins: Vec<(usize, char)>,
}

impl Line {
    pub fn set(&mut self, bytes: &[u8], span: Span, columns_before: usize) {
        self.span = span;
        self.columns_before = Some(columns_before);
        self.text.clear();
        self.origins.clear();
        if bytes.iter().fold(true, |is_plain, byte| is_plain & (b'\t'..0x80).contains(byte)) {
            return self.text.extend_from_slice(bytes);
        }
        let mut column = 0;
        for chunk in bytes.utf8_chunks() {
            let folded = chunk.valid().chars().map(|character| (character, fold(character)));
            let undecoded = chunk.invalid().iter().map(|_| ('\u{fffd}', (UNDECODED, 1)));
            for (character, (ascii, times)) in folded.chain(undecoded) {
                self.text.resize(self.text.len() + times, ascii);
                self.origins.resize(self.text.len(), (column, character));
                column += usize::from(character != '\u{feff}');
            }
        }
    }

    /// The column, from 1, and the first character of a part of the text.
    pub fn origin(&self, part: &[u8]) -> (Option<usize>, char) {
        let offset = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        let plain = (offset, char::from(part.first().copied().unwrap_or(b' ')));
        let (column, character) = self.origins.get(offset).copied().unwrap_or(plain);
        let before = self.columns_before.filter(|_| offset <= self.text.len());
        (before.map(|before| before + column + 1), character)
    }

    pub fn error_at(&self, part: &[u8], problem: Problem) -> ReadError {
        ReadError { problem, line: Some(self.span.line), column: self.origin(part).0 }
    }
}
