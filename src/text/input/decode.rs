//! Chunks of bytes in any encoding to lines.

use super::{
    signature,
    split::{Emit, Splitter},
};
use crate::text::error::{FileKind, ReadError};
use alloc::{string::String, vec::Vec};

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
    NotText(FileKind),
}

impl Encoding {
    /// A byte-order mark stays in the text, where it counts as a character of no width.
    fn of(start: &[u8]) -> Self {
        match (signature::file_kind(start), start) {
            (Some(kind), _) => Self::NotText(kind),
            (_, [0xff, 0xfe, ..] | [1..=0xff, 0, 1..=0xff, 0, ..]) => {
                Self::Utf16(u16::from_le_bytes)
            }
            (_, [0xfe, 0xff, ..] | [0, 1..=0xff, 0, 1..=0xff, ..]) => {
                Self::Utf16(u16::from_be_bytes)
            }
            _ => Self::Utf8,
        }
    }
}

#[derive(Debug, Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes that wait for more: the start of the file, or part of a UTF-16 character.
    held: Vec<u8>,
    pub lines: Splitter,
}

impl Decoder {
    pub fn push(&mut self, chunk: &[u8], emit: Emit) -> Result<(), ReadError> {
        // In pieces, so that converting a large chunk needs little memory.
        chunk.chunks(1 << 16).try_for_each(|piece| match self.encoding {
            Some(Encoding::Utf8) => self.lines.push(piece, emit),
            _ => self.convert(piece, emit),
        })
    }

    /// What the file is, if it is not text. It then gives no lines.
    pub fn file_kind(&self) -> Option<FileKind> {
        if let Some(Encoding::NotText(kind)) = self.encoding { Some(kind) } else { None }
    }

    pub fn is_utf16(&self) -> bool {
        matches!(self.encoding, Some(Encoding::Utf16(_)))
    }

    /// An empty chunk is the end of the file.
    fn convert(&mut self, chunk: &[u8], emit: Emit) -> Result<(), ReadError> {
        let mut bytes = core::mem::take(&mut self.held);
        bytes.extend_from_slice(chunk);
        if self.encoding.is_none() && (bytes.len() >= signature::LENGTH || chunk.is_empty()) {
            self.encoding = Some(Encoding::of(&bytes));
        }
        match self.encoding {
            None => self.held = bytes,
            Some(Encoding::NotText(_)) => {}
            Some(Encoding::Utf8) => self.lines.push(&bytes, emit)?,
            Some(Encoding::Utf16(unit)) => {
                let mut pairs = bytes.as_chunks().0;
                if let [whole @ .., last] = pairs
                    && (0xd800..0xdc00).contains(&unit(*last))
                {
                    pairs = whole;
                }
                let mut text = String::new();
                for character in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
                    text.push(character.unwrap_or('\u{fffd}'));
                }
                self.held.extend_from_slice(&bytes[pairs.len() * 2..]);
                self.lines.push(text.as_bytes(), emit)?;
            }
        }
        Ok(())
    }

    pub fn finish(&mut self, emit: Emit) -> Result<(), ReadError> {
        self.convert(&[], emit)?;
        let is_cut_short = !core::mem::take(&mut self.held).is_empty();
        self.lines.push(if is_cut_short { "\u{fffd}\n" } else { "\n" }.as_bytes(), emit)?;
        // That line end was not written.
        if let Some(tape) = &mut self.lines.tape {
            tape.bytes.pop();
            tape.starts
                .iter_mut()
                .for_each(|start| start.offset = start.offset.min(tape.bytes.len()));
        }
        Ok(())
    }
}
