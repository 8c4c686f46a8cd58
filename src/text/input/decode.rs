//! Chunks of bytes to numbered lines, wherever the chunks break.

use super::scan;
use crate::text::error::{Problem, ReadError};
use alloc::{string::String, vec::Vec};

/// The most bytes that a line may have, counted as UTF-8.
pub const LINE_LIMIT: usize = 1 << 20;

type Emit<'a> = &'a mut dyn FnMut(usize, &str);

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Debug, Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes that wait for more: half a byte-order mark, or part of a UTF-16 character.
    held: Vec<u8>,
    lines: Splitter,
}

impl Decoder {
    pub fn push(&mut self, chunk: &[u8], emit: Emit) -> Result<(), ReadError> {
        // In pieces, so that converting a large chunk needs little memory.
        chunk.chunks(1 << 16).try_for_each(|piece| match self.encoding {
            Some(Encoding::Utf8) => self.lines.push(piece, emit),
            _ => self.convert(piece, emit),
        })
    }

    /// For text that is known to be UTF-8 throughout.
    #[cfg(any(feature = "js-grid", test))]
    pub fn push_str(&mut self, text: &str, emit: Emit) -> Result<(), ReadError> {
        self.lines.push(text.as_bytes(), emit)
    }

    fn convert(&mut self, chunk: &[u8], emit: Emit) -> Result<(), ReadError> {
        let mut bytes = core::mem::take(&mut self.held);
        bytes.extend_from_slice(chunk);
        // The mark itself stays in the text, where it counts as a character of no width.
        self.encoding = self.encoding.or(match bytes[..] {
            [0xff, 0xfe, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xfe, 0xff, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            [_, _, ..] => Some(Encoding::Utf8),
            _ => None,
        });
        match self.encoding {
            None => self.held = bytes,
            Some(Encoding::Utf8) => self.lines.push(&bytes, emit)?,
            Some(Encoding::Utf16(unit)) => {
                let mut pairs = bytes.as_chunks().0;
                if let [whole @ .., last] = pairs
                    && (0xd800..0xdc00).contains(&unit(*last))
                {
                    pairs = whole;
                }
                let characters = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)));
                let text: String = characters.map(|found| found.unwrap_or('\u{fffd}')).collect();
                self.held = bytes[pairs.len() * 2..].to_vec();
                self.lines.push(text.as_bytes(), emit)?;
            }
        }
        Ok(())
    }

    pub fn finish(&mut self, emit: Emit) -> Result<(), ReadError> {
        let held = core::mem::take(&mut self.held);
        let is_cut_short = self.encoding.is_some() && !held.is_empty();
        self.lines.push(if is_cut_short { "\u{fffd}".as_bytes() } else { &held }, emit)?;
        self.lines.push(b"\n", emit)
    }
}

#[derive(Debug, Default)]
struct Splitter {
    unfinished: Vec<u8>,
    after_cr: bool,
    count: usize,
}

impl Splitter {
    fn push(&mut self, mut bytes: &[u8], emit: Emit) -> Result<(), ReadError> {
        while let [first, rest @ ..] = bytes {
            if core::mem::take(&mut self.after_cr) && *first == b'\n' {
                bytes = rest;
                continue;
            }
            let end = scan::position(bytes, &mut |byte| matches!(byte, b'\n' | b'\r'));
            let (piece, rest) = bytes.split_at(end.unwrap_or(bytes.len()));
            if self.unfinished.len() + piece.len() > LINE_LIMIT {
                return Err(Problem::LineTooLong.on_line(self.count + 1));
            }
            self.unfinished.extend_from_slice(piece);
            let [line_end, rest @ ..] = rest else { break };
            self.after_cr = *line_end == b'\r';
            self.end_line(emit);
            bytes = rest;
        }
        Ok(())
    }

    fn end_line(&mut self, emit: Emit) {
        let mut numbered = |text: &str| {
            self.count = self.count.saturating_add(1);
            emit(self.count, text);
        };
        match str::from_utf8(&self.unfinished) {
            Ok(text) if text.is_ascii() => numbered(text),
            Ok(text) => text.split(['\u{85}', '\u{2028}', '\u{2029}']).for_each(numbered),
            // An older encoding. Its cells are ASCII or the middle dot, so Latin-1 reads them all.
            Err(_) => {
                numbered(&self.unfinished.iter().map(|&byte| char::from(byte)).collect::<String>())
            }
        }
        self.unfinished.clear();
    }
}
