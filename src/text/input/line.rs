//! A line folded to ASCII, which can still point into the text that it came from.

use super::{scan, split::Source, symbols};
use crate::text::error::{Problem, ReadError};
use alloc::vec::Vec;

/// In a line longer than this, an error about a whole row or grid gives its column too.
const LONG_LINE: usize = 2000;

/// A set of ASCII punctuation. All letters share a bit, and so do all other characters.
#[derive(Clone, Copy)]
pub struct Signs(u64);

impl Signs {
    const fn bit(byte: u8) -> u64 {
        1 << match byte {
            b'\t'..=b'\n' | b' '..=b'?' => byte,
            b'['..=b'^' => byte - b'[' + 11,
            b'{'..=b'~' => byte - b'{' + 15,
            b'@'..=b'z' => 0,
            _ => 1,
        }
    }

    pub const fn of(signs: &[u8]) -> Self {
        match signs {
            [] => Self(0),
            [first, rest @ ..] => Self(Self::bit(*first) | Self::of(rest).0),
        }
    }

    /// Also says whether there is an odd number of quotes.
    fn within(text: &[u8]) -> (Self, bool) {
        let (mut signs, mut is_odd) = (0, false);
        scan::position(text, &mut |byte| {
            signs |= Self::bit(byte);
            is_odd ^= byte == b'"';
            false
        });
        (Self(signs), is_odd)
    }
}

#[derive(Clone)]
pub struct Line<'a> {
    pub source: Source<'a>,
    /// The part of the folded text that is being read. Every later step works on slices of this.
    pub bytes: &'a [u8],
    folded: &'a [u8],
    /// Which signs it has, so that most lines are spared most searches.
    signs: Signs,
    pub has_odd_quotes: bool,
    /// Finding a column is a walk, so a line with thousands of faults resumes from the last one.
    walked: core::cell::Cell<Walk>,
}

#[derive(Clone, Copy, Default)]
struct Walk {
    original_bytes: usize,
    folded_bytes: usize,
    /// A record with a quoted field may hold line ends.
    lines: usize,
    characters: usize,
}

impl<'a> Line<'a> {
    pub fn new(source: Source<'a>, buffer: &'a mut Vec<u8>) -> Self {
        let mut bytes = source.text.as_bytes();
        let (mut signs, has_odd_quotes) = Signs::within(bytes);
        if signs.0 & const { Signs::of(b"[\x80") }.0 != 0 {
            bytes = fold_into(buffer, source.text);
            signs = Signs::within(bytes).0;
        }
        Self { source, bytes, folded: bytes, signs, has_odd_quotes, walked: Default::default() }
    }

    /// False if the line has none of these.
    pub fn may_have(&self, signs: Signs) -> bool {
        self.signs.0 & signs.0 != 0
    }

    /// The line with other bytes in the places of its own.
    pub fn rewritten<'b>(&self, bytes: &'b [u8]) -> Line<'b>
    where
        'a: 'b,
    {
        Line { bytes, folded: bytes, ..self.clone() }
    }

    /// The folded text of all parts.
    pub fn whole(&self) -> &'a [u8] {
        self.folded
    }

    pub fn number(&self) -> usize {
        self.source.number
    }

    /// Where a slice of `bytes` starts in the whole.
    pub fn offset(&self, part: &[u8]) -> usize {
        (part.as_ptr() as usize).wrapping_sub(self.folded.as_ptr() as usize).min(self.folded.len())
    }

    /// The text from the end of one slice of `bytes` to the start of a later one.
    pub fn between(&self, earlier: &[u8], later: &[u8]) -> &'a [u8] {
        self.folded
            .get(self.offset(earlier) + earlier.len()..self.offset(later))
            .unwrap_or_default()
    }

    pub fn before(&self, part: &[u8]) -> &'a [u8] {
        self.between(&self.bytes[..0], part)
    }

    pub fn after(&self, part: &[u8]) -> &'a [u8] {
        self.between(part, &self.bytes[self.bytes.len()..])
    }

    /// The text up to a `#` or `//` that starts a word.
    pub fn without_comment(&self) -> &'a [u8] {
        let bytes = self.bytes;
        let mut at = if self.may_have(const { Signs::of(b"#/") }) { 0 } else { bytes.len() };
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

    /// The column of `part`, if the line's number alone would not lead to it.
    pub fn far_column(&self, part: &[u8]) -> Option<usize> {
        let is_long = self.folded.len() > LONG_LINE || self.source.column > 0;
        is_long.then(|| self.error_at(part, Problem::NoBoard).column)?
    }

    /// The error for the first character of `part` that is not a cell.
    pub fn bad_character(&self, part: &[u8]) -> ReadError {
        let stray = &part[part.iter().position(|&byte| !symbols::is_cell(byte)).unwrap_or(0)..];
        self.error_at(stray, Problem::BadCharacter(self.walk_to(stray)))
    }

    pub fn error_at(&self, part: &[u8], problem: Problem) -> ReadError {
        self.walk_to(part);
        let Walk { lines, characters, .. } = self.walked.get();
        let column = Some(self.source.column.saturating_add(characters + 1));
        ReadError { column, ..problem.on_line(self.number().saturating_add(lines)) }
    }

    /// Returns the original character at the start of `part`.
    fn walk_to(&self, part: &[u8]) -> char {
        let target = self.offset(part);
        let mut walk = self.walked.get();
        let text = self.source.text;
        while walk.folded_bytes > target {
            // Going back to the start each time would make a long line quadratic.
            match text.get(..walk.original_bytes).and_then(|text| text.chars().next_back()) {
                Some(character) if character != '\n' => {
                    walk.original_bytes -= character.len_utf8();
                    walk.folded_bytes -= symbols::fold(character).1;
                    walk.characters -= usize::from(character != '\u{feff}');
                }
                _ => walk = Walk::default(),
            }
        }
        let mut found = ' ';
        for character in text.get(walk.original_bytes..).unwrap_or_default().chars() {
            let width = symbols::fold(character).1;
            if walk.folded_bytes + width > target {
                found = character;
                break;
            }
            walk.original_bytes += character.len_utf8();
            walk.folded_bytes += width;
            walk.characters += usize::from(character != '\u{feff}');
            if character == '\n' {
                (walk.lines, walk.characters) = (walk.lines + 1, 0);
            }
        }
        self.walked.set(walk);
        found
    }
}

fn fold_into<'a>(buffer: &'a mut Vec<u8>, text: &str) -> &'a [u8] {
    buffer.clear();
    if text.is_ascii() {
        buffer.extend_from_slice(text.as_bytes());
    } else {
        for (ascii, times) in text.chars().map(symbols::fold) {
            (0..times).for_each(|_| buffer.push(ascii));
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
