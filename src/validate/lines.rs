//! One verdict for each line of a text that arrives in chunks.

use super::{GROUP, Verdict, kernel};
use alloc::vec::Vec;

const BOM: &[u8] = b"\xef\xbb\xbf";

/// Judges one flat board a line, so that verdict `i` belongs to line `i + 1`.
///
/// Lines end with LF or CRLF, the last line end is optional, and a leading UTF-8 BOM is ignored.
///
/// ```
/// use valid_sudoku::{Verdict, validate_many};
///
/// let text = format!("# two boards\n{}\n{}", ".".repeat(81), "1".repeat(81));
/// assert_eq!(validate_many(text), [Verdict::Skipped, Verdict::Valid, Verdict::Conflict]);
/// ```
pub fn validate_many(text: impl AsRef<[u8]>) -> Vec<Verdict> {
    let mut all = Vec::new();
    let mut validator = LineValidator::new();
    validator.push(text.as_ref(), |verdicts| all.extend_from_slice(verdicts));
    all.extend(validator.finish());
    all
}

/// [`validate_many`] for text that comes in chunks. It never allocates.
#[derive(Clone, Debug)]
pub struct LineValidator {
    /// The start of the line being read: enough for a board and a CR.
    head: [u8; 82],
    /// The length of that line so far, which stops counting once it is past `head`.
    length: usize,
    blank: bool,
    past_bom: bool,
}

impl Default for LineValidator {
    fn default() -> Self {
        Self::new()
    }
}

impl LineValidator {
    /// A validator at the start of a text.
    pub const fn new() -> Self {
        Self { head: [0; 82], length: 0, blank: true, past_bom: false }
    }

    /// Reads a chunk, and passes `emit` the verdicts of the lines that end in it, in order.
    pub fn push(&mut self, mut chunk: &[u8], mut emit: impl FnMut(&[Verdict])) {
        while !chunk.is_empty() {
            if self.length == 0
                && let Some(rest) = judge_in_place(chunk, &mut emit)
            {
                self.past_bom = true;
                chunk = rest;
                continue;
            }
            let end = line_end(chunk);
            let (line, rest) = chunk.split_at(end.unwrap_or(chunk.len()).min(chunk.len()));
            self.extend(line);
            if end.is_some() {
                emit(&[self.end_line()]);
            }
            chunk = rest.get(1..).unwrap_or_default();
        }
    }

    /// Ends the text: the verdict of a last line that has no line end.
    pub fn finish(mut self) -> Option<Verdict> {
        (self.length > 0).then(|| self.end_line())
    }

    fn extend(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.blank &= matches!(byte, b' ' | b'\t' | b'\r');
            if let Some(slot) = self.head.get_mut(self.length) {
                *slot = byte;
            }
            self.length = (self.length + 1).min(self.head.len() + 1);
            if !self.past_bom && self.length == BOM.len() {
                self.past_bom = true;
                if self.head.starts_with(BOM) {
                    (self.length, self.blank) = (0, true);
                }
            }
        }
    }

    #[inline(never)]
    fn end_line(&mut self) -> Verdict {
        let [flat @ .., after] = &self.head;
        let verdict = match self.length {
            _ if self.blank || flat[0] == b'#' => Verdict::Skipped,
            81 => kernel::verdict(flat),
            82 if *after == b'\r' => kernel::verdict(flat),
            _ => Verdict::Malformed,
        };
        (self.length, self.blank, self.past_bom) = (0, true, true);
        verdict
    }
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    bytes.iter().position(|&byte| byte == b'\n')
}

/// The fast path: judges the boards that start the chunk, if any do, and returns the rest.
#[inline(always)]
fn judge_in_place<'a>(chunk: &'a [u8], emit: &mut impl FnMut(&[Verdict])) -> Option<&'a [u8]> {
    let (flat, after) = chunk.split_first_chunk()?;
    let (stride, rest) = match after {
        [b'\n', rest @ ..] => (82, rest),
        [b'\r', b'\n', rest @ ..] => (83, rest),
        _ => return None,
    };
    if let Some((group, rest)) = chunk.split_at_checked(GROUP * stride)
        && let Some(verdicts) = judge_group(group, stride)
    {
        emit(&verdicts);
        return Some(rest);
    }
    let verdict = kernel::verdict(flat);
    (verdict != Verdict::Malformed).then(|| {
        emit(&[verdict]);
        rest
    })
}

/// The verdicts of a group, if it is sixteen lines of 81 bytes and none is to be skipped.
#[inline(always)]
fn judge_group(group: &[u8], stride: usize) -> Option<[Verdict; GROUP]> {
    let ends_in_place = |line: &[u8]| matches!(line.get(81..), Some(b"\n" | b"\r\n"));
    if !group.chunks_exact(stride).all(ends_in_place) {
        return None;
    }
    let verdicts = kernel::verdicts(group, stride);
    if verdicts.iter().fold(false, |any, &verdict| any | (verdict == Verdict::Malformed)) {
        // What looks like a bad board may be a comment, a blank, or several short lines.
        let is_one_line = |line: &[u8]| {
            !matches!(line.first(), Some(b'#' | b' ' | b'\t' | b'\r'))
                && line_end(line) == Some(stride - 1)
        };
        let mut lines = group.chunks_exact(stride).zip(verdicts);
        if !lines.all(|(line, verdict)| verdict != Verdict::Malformed || is_one_line(line)) {
            return None;
        }
    }
    Some(verdicts)
}
