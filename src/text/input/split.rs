//! UTF-8 to numbered lines, wherever the chunks break.

use super::{
    scan,
    tape::{Start, Tape},
};
use crate::text::error::{Problem, ReadError};
use alloc::{string::String, vec::Vec};

/// The most bytes that a line may have, counted as UTF-8. JSON and XML may be longer, as long as
/// none of their items is.
pub const LINE_LIMIT: usize = 1 << 20;

/// A line, or a piece of a very long one.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub number: usize,
    /// How many characters of the line came in earlier pieces.
    pub column: usize,
    pub text: &'a str,
}

pub type Emit<'a> = &'a mut dyn FnMut(Source);

#[derive(Debug, Default)]
pub struct Splitter {
    unfinished: Vec<u8>,
    after_cr: bool,
    count: usize,
    column: usize,
    /// `None` unless it is wanted.
    pub tape: Option<Tape>,
}

impl Splitter {
    /// Adds bytes to the tape, as the start of a line or piece or else as its end.
    fn record(&mut self, length: Option<usize>, end: &[u8]) {
        let Some(tape) = &mut self.tape else { return };
        if let Some(length) = length {
            tape.starts.push(Start {
                number: self.count.saturating_add(1),
                column: self.column,
                offset: tape.bytes.len(),
            });
            tape.bytes.extend_from_slice(&self.unfinished[..length]);
        }
        tape.bytes.extend_from_slice(end);
    }

    pub fn push(&mut self, mut bytes: &[u8], emit: Emit) -> Result<(), ReadError> {
        while let [first, rest @ ..] = bytes {
            if core::mem::take(&mut self.after_cr) && *first == b'\n' {
                self.record(None, b"\n");
                bytes = rest;
                continue;
            }
            // The last three end Unicode's line separators, among other characters.
            let may_end = &mut |byte| matches!(byte, b'\n' | b'\r' | 0x85 | 0xa8 | 0xa9);
            let length = scan::position(bytes, may_end).unwrap_or(bytes.len());
            let room = LINE_LIMIT.saturating_sub(self.unfinished.len());
            let (piece, rest) = bytes.split_at(length.min(room));
            self.unfinished.extend_from_slice(piece);
            bytes = rest;
            if length > room {
                self.cut_long_line(emit)?;
            } else if let [last, rest @ ..] = rest {
                self.take_last_byte(*last, emit);
                bytes = rest;
            }
        }
        Ok(())
    }

    fn take_last_byte(&mut self, last: u8, emit: Emit) {
        self.after_cr = last == b'\r';
        let line = match (&self.unfinished[..], last) {
            (line, b'\n' | b'\r')
            | ([line @ .., 0xc2], 0x85)
            | ([line @ .., 0xe2, 0x80], 0xa8 | 0xa9) => line,
            _ => return self.unfinished.push(last),
        };
        self.emit(line, emit);
        self.record(Some(self.unfinished.len()), &[last]);
        self.unfinished.clear();
        (self.count, self.column) = (self.count.saturating_add(1), 0);
    }

    fn cut_long_line(&mut self, emit: Emit) -> Result<(), ReadError> {
        let end = last_item_end(&self.unfinished, self.column > 0)
            .ok_or(Problem::LineTooLong.on_line(self.count + 1))?;
        let rest = self.unfinished.split_off(end);
        self.emit(&self.unfinished, emit);
        self.record(Some(end), &[]);
        let characters = scan::count(&self.unfinished, |byte| byte & 0xc0 != 0x80);
        let mark = usize::from(self.unfinished.starts_with(BYTE_ORDER_MARK));
        self.column = self.column.saturating_add(characters - mark);
        self.unfinished.clear();
        self.unfinished.extend_from_slice(&rest);
        Ok(())
    }

    fn emit(&self, bytes: &[u8], emit: Emit) {
        let mut latin1 = String::new();
        let text = str::from_utf8(bytes).unwrap_or_else(|_| {
            // An older encoding. Its cells are ASCII or the middle dot, so Latin-1 reads them all.
            bytes.iter().for_each(|&byte| latin1.push(byte.into()));
            &latin1
        });
        emit(Source { number: self.count.saturating_add(1), column: self.column, text });
    }
}

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Where the last whole string, array, object or element ends, if this is JSON or XML.
fn last_item_end(bytes: &[u8], is_continued: bool) -> Option<usize> {
    let first = *bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes).trim_ascii_start().first()?;
    let is_json = first != b'<' && (is_continued || matches!(first, b'[' | b'{'));
    let (mut end, mut is_quoted, mut before) = (None, false, 0);
    for (place, &byte) in bytes.iter().enumerate() {
        match (before, byte) {
            (b'\\', _) => {
                before = 0;
                continue;
            }
            (_, b' ') => continue,
            (_, b'"') => is_quoted ^= true,
            (b'"' | b']' | b'}', b',') if is_json && !is_quoted => end = Some(place + 1),
            (b'>', b'<') if first == b'<' => end = Some(place),
            _ => {}
        }
        before = byte;
    }
    end
}
