//! The text that is not read yet, and where its lines end.

use super::source::{Place, count_characters};
use crate::text::grids::grid::Span;

/// The most bytes in a line, or in one item of a longer line of JSON or XML.
pub const LINE_LIMIT: usize = 1 << 20;
/// A container sees no more at once. So what it finds does not depend on where chunks break.
pub const WINDOW: usize = LINE_LIMIT + 2;

#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub bytes: &'a [u8],
    pub place: Place,
    /// Waiting would bring no more of it: the file ends here, or the window does.
    pub is_all: bool,
}

/// Where each line of these bytes ends.
fn line_ends(bytes: &[u8]) -> impl Iterator<Item = usize> {
    memchr::memchr2_iter(b'\n', b'\r', bytes)
        .filter(|&end| !bytes[end..].starts_with(b"\r\n"))
        .map(|end| end + 1)
}

impl Text<'_> {
    /// The length of the first line, without its end and with it. `None` if it has not ended yet.
    /// In a table or in JSON Lines only CR and LF end one, but plain text has Unicode's separators too.
    pub fn line(&self, has_separators: bool) -> Option<(usize, usize)> {
        let lead = if has_separators { 0xe2 } else { b'\n' };
        for end in memchr::memchr3_iter(b'\n', b'\r', lead, self.bytes) {
            match self.bytes[end..] {
                [b'\r'] if !self.is_all => return None,
                [b'\r', b'\n', ..] => return Some((end, end + 2)),
                [b'\n' | b'\r', ..] => return Some((end, end + 1)),
                [_, 0x80, 0xa8 | 0xa9, ..] => return Some((end, end + 3)),
                _ => {}
            }
        }
        self.is_all.then_some((self.bytes.len(), self.bytes.len()))
    }

    /// The bytes of spaces and of a byte-order mark that it starts with.
    pub fn indent(&self) -> usize {
        let mark = if self.bytes.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
        mark + self.bytes[mark..].iter().take_while(|&&byte| byte == b' ' || byte == b'\t').count()
    }

    pub fn after(&self, length: usize) -> Self {
        let (passed, bytes) = self.bytes.split_at(length);
        let (mut lines, mut start) =
            line_ends(passed).fold((0, 0), |(lines, _), end| (lines + 1, end));
        if matches!(passed, [.., 0xe2, 0x80, 0xa8 | 0xa9]) {
            (lines, start) = (lines + 1, length);
        }
        let columns = count_characters(
            passed[start..].strip_prefix("\u{feff}".as_bytes()).unwrap_or(&passed[start..]),
        );
        let columns_before = columns + if lines == 0 { self.place.columns_before } else { 0 };
        Self {
            bytes,
            place: Place {
                offset: self.place.offset + length as u64,
                line: self.place.line + lines,
                columns_before,
            },
            ..*self
        }
    }

    /// Of so many bytes from its start.
    pub fn span(&self, length: usize) -> Span {
        let Place { offset, line, .. } = self.place;
        let more = line_ends(&self.bytes[..length]).filter(|&end| end < length).count();
        Span { line, end_line: line + more, bytes: offset..offset + length as u64 }
    }
}
