//! Step 1: chunks of bytes to UTF-8. A byte-order mark means UTF-16, and anything else is left as it is.

mod signature;

use super::error::FileKind;
use alloc::{borrow::Cow, string::String, vec::Vec};

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
    NotText(FileKind),
}

#[derive(Debug, Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes that wait for more: the start of the file, or part of a UTF-16 character.
    held: Vec<u8>,
}

impl Decoder {
    /// The text that a chunk completes. An empty chunk ends the file.
    pub fn decode<'a>(&mut self, chunk: &'a [u8]) -> Cow<'a, [u8]> {
        if let Some(Encoding::Utf8) = self.encoding {
            return chunk.into();
        }
        let mut bytes = core::mem::take(&mut self.held);
        bytes.extend_from_slice(chunk);
        let is_known =
            bytes.len() >= signature::LENGTH || chunk.is_empty() || chunk.ends_with(b"}\n");
        if self.encoding.is_none() && is_known {
            self.encoding = Some(match (signature::file_kind(&bytes), &bytes[..]) {
                (Some(kind), _) => Encoding::NotText(kind),
                (_, [0xff, 0xfe, ..]) => Encoding::Utf16(u16::from_le_bytes),
                (_, [0xfe, 0xff, ..]) => Encoding::Utf16(u16::from_be_bytes),
                _ => Encoding::Utf8,
            });
        }
        match self.encoding {
            Some(Encoding::Utf8) => return bytes.into(),
            Some(Encoding::Utf16(unit)) => {
                let mut units: Vec<u16> =
                    bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
                units.pop_if(|last| (0xd800..0xdc00).contains(last));
                self.held = bytes.split_off(2 * units.len());
                let is_cut_short = chunk.is_empty() && !self.held.is_empty();
                units.extend(is_cut_short.then_some(0));
                return String::from_utf16_lossy(&units).into_bytes().into();
            }
            Some(Encoding::NotText(_)) => {}
            None => self.held = bytes,
        }
        Cow::default()
    }

    /// What the file is, if it is not text. It then gives none.
    pub fn file_kind(&self) -> Option<FileKind> {
        if let Some(Encoding::NotText(kind)) = self.encoding { Some(kind) } else { None }
    }
}
