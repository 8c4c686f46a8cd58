//! A line folded to ASCII, which can still point into the text that it came from.

use super::{scan, symbols};
use crate::text::error::{Problem, ReadError};
use alloc::vec::Vec;

pub struct Line<'a> {
    pub number: usize,
    /// The folded text. Every later step works on slices of this.
    pub bytes: &'a [u8],
    original: &'a str,
    /// Whether it is ASCII with no tag or comment.
    is_simple: bool,
    /// Finding a column is a walk, so a line with thousands of faults resumes from the last one.
    walked: core::cell::Cell<Walk>,
}

#[derive(Clone, Copy, Default)]
struct Walk {
    original_bytes: usize,
    folded_bytes: usize,
    characters: usize,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, original: &'a str, buffer: &'a mut Vec<u8>) -> Self {
        // One search spares most lines of a large file the folding, and the search for comments.
        let needs_care = |byte| matches!(byte, b'[' | b'#' | b'/' | 0x80..);
        let is_simple = scan::position(original.as_bytes(), &mut { needs_care }).is_none();
        let bytes = if is_simple { original.as_bytes() } else { fold_into(buffer, original) };
        Self { number, bytes, original, is_simple, walked: Default::default() }
    }

    /// Where a slice of `bytes` starts.
    pub fn offset(&self, part: &[u8]) -> usize {
        (part.as_ptr() as usize).saturating_sub(self.bytes.as_ptr() as usize).min(self.bytes.len())
    }

    /// The text from the end of one slice of `bytes` to the start of a later one.
    pub fn between(&self, earlier: &[u8], later: &[u8]) -> &'a [u8] {
        self.bytes.get(self.offset(earlier) + earlier.len()..self.offset(later)).unwrap_or_default()
    }

    /// The text up to a `#` or `//` that starts a word.
    pub fn without_comment(&self) -> &'a [u8] {
        let bytes = self.bytes;
        let mut at = if self.is_simple { bytes.len() } else { 0 };
        while let Some(skipped) =
            scan::position(&bytes[at..], &mut |byte| matches!(byte, b'#' | b'/'))
        {
            let (text, rest) = bytes.split_at(at + skipped);
            if matches!(text, [] | [.., b' ' | b'\t']) && matches!(rest, [b'#', ..] | [_, b'/', ..])
            {
                return text;
            }
            at += skipped + 1;
        }
        bytes
    }

    pub fn error_at(&self, part: &[u8], problem: Problem) -> ReadError {
        ReadError { column: Some(self.locate(part).0), ..problem.on_line(self.number) }
    }

    /// The error for the first character of `part` that is not a cell.
    pub fn bad_character(&self, part: &[u8]) -> ReadError {
        let stray = &part[part.iter().position(|&byte| !symbols::is_cell(byte)).unwrap_or(0)..];
        self.error_at(stray, Problem::BadCharacter(self.locate(stray).1))
    }

    /// The column, from 1, and the original character at the start of `part`.
    fn locate(&self, part: &[u8]) -> (usize, char) {
        let target = self.offset(part);
        let mut walk =
            Some(self.walked.get()).filter(|walk| walk.folded_bytes <= target).unwrap_or_default();
        let mut found = ' ';
        for character in self.original.get(walk.original_bytes..).unwrap_or_default().chars() {
            let width = symbols::fold(character).1;
            if walk.folded_bytes + width > target {
                found = character;
                break;
            }
            walk.original_bytes += character.len_utf8();
            walk.folded_bytes += width;
            walk.characters += usize::from(character != '\u{feff}');
        }
        self.walked.set(walk);
        (walk.characters + 1, found)
    }
}

fn fold_into<'a>(buffer: &'a mut Vec<u8>, text: &str) -> &'a [u8] {
    buffer.clear();
    if text.is_ascii() {
        buffer.extend_from_slice(text.as_bytes());
    } else {
        for (ascii, times) in text.chars().map(symbols::fold) {
            buffer.resize(buffer.len() + times, ascii);
        }
    }
    // Forums leave their tags on the first and last row.
    for tag in ["[code]", "[/code]", "[CODE]", "[/CODE]"] {
        if let Some(start) = scan::find(buffer, tag.as_bytes()) {
            buffer[start..start + tag.len()].fill(b' ');
        }
    }
    buffer
}
