//! Records with the text that they were read from.

use super::{
    record::{Fault, Record, Subject},
    router::Header,
};
use crate::text::input::tape::{Start, Tape};
use alloc::{string::String, vec::Vec};

/// Of a longer line, only this much around the fault is a record's text.
const LONGEST_TEXT: usize = 2000;
const EXCERPT: usize = 200;

/// Records in turn, with all the text from the end of the last batch to their own end.
#[derive(Debug, Default)]
pub struct Batch {
    pub records: Vec<Record>,
    pub tape: Tape,
    /// Those above any of the records, since the last batch.
    pub headers: Vec<Header>,
}

impl Batch {
    /// The record as it was written, and how many characters of its line come before that.
    pub fn text_of(&self, record: &Record) -> (String, usize) {
        if let Some(text) = &record.text {
            return (String::from(&**text), 0);
        }
        let decode = |bytes: &[u8]| match str::from_utf8(bytes) {
            Ok(text) => text
                .trim_start_matches('\u{feff}')
                .trim_end_matches(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'])
                .into(),
            Err(_) => {
                bytes.trim_ascii_end().iter().map(|&byte| char::from(byte)).collect::<String>()
            }
        };
        let bytes = &self.tape.bytes[record.bytes.clone()];
        let is_shared = |other: &Record| !core::ptr::eq(other, record) && other.line == record.line;
        let is_long = record.line == record.end_line && bytes.len() > LONGEST_TEXT;
        if !(is_long && (bytes.len() > 50 * LONGEST_TEXT || self.records.iter().any(is_shared))) {
            return (decode(bytes), 0);
        }
        let Some(Fault::Classic(crate::text::ReadError { column: Some(column), .. })) =
            record.fault()
        else {
            return match &record.subject {
                Subject::Classic(board) => (board.as_str().into(), 0),
                _ => (String::from_utf8_lossy(&bytes[..EXCERPT]).into(), 0),
            };
        };
        let column = *column;
        let holds_fault = |start: &&Start| start.number == record.line && start.column < column;
        let Some(piece) = self.tape.starts.iter().rfind(holds_fault) else {
            return (String::new(), 0);
        };
        let skipped = (column - 1 - piece.column).saturating_sub(EXCERPT / 10);
        let bytes = &self.tape.bytes[piece.offset..record.bytes.end];
        let start = match bytes.get(..skipped).is_some_and(<[u8]>::is_ascii) {
            true => skipped,
            false => (0..bytes.len())
                .filter(|&place| bytes[place] & 0xc0 != 0x80)
                .nth(skipped)
                .unwrap_or(0),
        };
        (
            String::from_utf8_lossy(&bytes[start..bytes.len().min(start + EXCERPT)])
                .trim_end()
                .into(),
            piece.column + skipped,
        )
    }
}
