//! Whether the text is a list of records, and so whether a line without a board may have been one.
//!
//! A short line such as `7.2` could be a record that was cut off, or a rating. It is taken for a
//! remark only if the list has such lines between all of its records, which takes three to tell.

use super::pairing::Pairing;
use crate::text::{
    error::{Problem, ReadError},
    input::{
        line::Line,
        scan,
        symbols::{self, GARBLED, is_letter},
    },
    recognise::one_line::{self, LONGEST_NUMBER, damage, ends_token, is_number},
    rows::plain::is_date,
};
use alloc::vec::Vec;

/// How many records show a list's habits.
const TELLING_RECORDS: usize = 3;
/// No more entries than this wait for a doubt to be settled.
const MOST_DOUBTS: usize = 16;
/// How much of the first record is kept, to know the others by.
const SAMPLE_BYTES: usize = 400;
/// The shortest token of letters and digits that is taken for a hash.
const SHORTEST_HASH: usize = 8;

pub enum Suspicion {
    None,
    Weak(ReadError),
    Strong(ReadError),
}

#[derive(Debug, Default)]
pub struct List {
    records: usize,
    /// What the first record has before its board, and what kinds of token it has at all.
    lead: Vec<u8>,
    has_hash: bool,
    has_decimal: bool,
    /// How the records write an empty cell.
    pub blank: Option<u8>,
    /// Whether a doubtful line has come before the first record, and since the last.
    has_leading_remark: bool,
    has_remark: bool,
    /// Whether the last two records had no such line between them.
    is_dense: bool,
    /// The last number that stood alone.
    title: Option<usize>,
    /// Errors that are not yet sure, each with its place among the entries.
    doubts: Vec<(usize, ReadError)>,
}

impl List {
    pub fn is_running(&self) -> bool {
        self.records > 0
    }

    pub fn has_doubts(&self) -> bool {
        !self.doubts.is_empty()
    }

    /// Learns from a record's line and the text of its first board.
    pub fn learn(&mut self, line: &Line, board: &[u8]) {
        if self.blank.is_none() {
            self.blank = board
                .iter()
                .copied()
                .find(|&byte| symbols::is_cell(byte) && !matches!(byte, b'1'..=b'9'));
        }
        if self.records == 0 && line.bytes.len() < SAMPLE_BYTES {
            let tokens = scan::tokens(line.bytes, ends_token);
            self.has_hash = tokens.iter().any(|token| is_hash(token));
            self.has_decimal = tokens.iter().any(|token| is_decimal(token));
            self.lead = outline(line.before(board));
        }
    }

    pub fn add_record(&mut self, pairing: &mut Pairing) {
        self.is_dense = self.records > 0 && !core::mem::take(&mut self.has_remark);
        self.has_remark = false;
        self.records = self.records.saturating_add(1);
        if self.records >= TELLING_RECORDS {
            self.confirm(pairing);
        }
    }

    /// The records are over.
    pub fn end(&mut self, pairing: &mut Pairing) {
        if self.records > 1 && !self.has_leading_remark {
            self.confirm(pairing);
        }
        *self = Self::default();
    }

    fn confirm(&mut self, pairing: &mut Pairing) {
        while let Some((place, error)) = self.doubts.pop() {
            pairing.insert(place, error);
        }
    }

    /// Says whether the line is a fault for sure.
    pub fn doubt(&mut self, error: ReadError, pairing: &Pairing) -> bool {
        match self.records {
            _ if self.is_dense || self.doubts.len() == MOST_DOUBTS => return true,
            0 => self.has_leading_remark = true,
            1 => self.doubts.push((pairing.count(), error)),
            _ => self.doubts.clear(),
        }
        self.has_remark = true;
        false
    }

    /// Whether the line is the next of the numbers that head the records.
    pub fn counts_on(&mut self, digits: &[u8]) -> bool {
        let number = digits
            .iter()
            .filter(|byte| byte.is_ascii_digit())
            .fold(0, |number, digit| number * 10 + usize::from(digit - b'0'));
        let is_next = self.title.replace(number).is_some_and(|last| number == last + 1);
        self.has_remark |= is_next;
        is_next && self.has_leading_remark
    }

    /// How much a line without a board looks like a record that has lost it.
    pub fn suspect(&self, line: &Line, is_border: bool) -> Suspicion {
        let text = line.without_comment().trim_ascii();
        let tokens = scan::tokens(text, ends_token);
        let any = |test: &dyn Fn(&[u8]) -> bool| tokens.iter().copied().find(|token| test(token));
        let missing = Problem::MissingBoard.on_line(line.number());
        if let Some(token) = any(&one_line::is_rounded) {
            return Suspicion::Strong(damage(line, token));
        }
        if let Some(place) = text.iter().position(|&byte| symbols::is_garbled(byte)) {
            let error = line.error_at(&text[place..], Problem::Garbled);
            let is_padding = text.iter().all(|&byte| byte == GARBLED);
            let is_sure = text.len() > LONGEST_NUMBER && (self.is_running() || !is_padding);
            return if is_sure { Suspicion::Strong(error) } else { Suspicion::Weak(error) };
        }
        let is_remnant = |token: &[u8]| {
            token.len() > LONGEST_NUMBER && symbols::all_cells(token) && symbols::digits(token) > 0
        };
        if let Some(token) = any(&is_remnant).filter(|_| self.is_running()) {
            return Suspicion::Strong(damage(line, token));
        }
        let has_lead = !self.lead.is_empty() && outline(text).starts_with(&self.lead);
        let has_words = any(&is_word).is_some();
        // An attribute or a key promises a board, but "Puzzle 3:" is common as a title too.
        if has_lead && self.lead.ends_with(b"\"")
            || !has_words && self.has_hash && any(&is_hash).is_some()
        {
            return Suspicion::Strong(missing);
        }
        let is_doubtful = match text {
            [] => line.bytes.trim_ascii().starts_with(b"#"),
            _ if has_lead || text.len() > 3 && self.lead.starts_with(&outline(text)) => {
                self.lead.iter().any(|byte| b"0:=>".contains(byte))
            }
            [first, ..] if is_border => {
                b"?\"".contains(first) || text.iter().all(|&byte| Some(byte) == self.blank)
            }
            _ if !has_words => !tokens.first().is_some_and(|token| is_date(token)),
            _ => {
                symbols::value(tokens[0]).is_some() && tokens.len() == 1
                    || text.eq_ignore_ascii_case(b"n/a")
                    || self.has_hash && any(&is_hash).is_some()
                    || self.has_decimal && any(&is_decimal).is_some() && !text.contains(&b':')
                    || any(&|token| token.len() >= 81).is_some() && !one_line::is_link(text)
            }
        };
        if is_doubtful { Suspicion::Weak(missing) } else { Suspicion::None }
    }
}

/// The fault of a line that starts with a hash, and was cut short in its board. The hash is not to blame.
pub fn cut_after_hash(line: &Line) -> Option<ReadError> {
    match scan::tokens(line.bytes, ends_token)[..] {
        [hash] if is_hash(hash) && hash.len() > 10 && hash.len() < 41 => {
            Some(Problem::MissingBoard.on_line(line.number()))
        }
        [hash, cells, ..] if is_hash(hash) && hash.len() > 10 && !symbols::all_cells(hash) => {
            Some(damage(line, cells))
        }
        _ => None,
    }
}

/// The text with each number as `0`, and without spaces.
fn outline(text: &[u8]) -> Vec<u8> {
    let mut outline = Vec::new();
    for &byte in text.iter().take(SAMPLE_BYTES) {
        let byte = if byte.is_ascii_digit() { b'0' } else { byte };
        if byte != b' ' && (byte != b'0' || outline.last() != Some(&b'0')) {
            outline.push(byte);
        }
    }
    outline
}

fn is_hash(token: &[u8]) -> bool {
    (SHORTEST_HASH..=64).contains(&token.len())
        && token.iter().all(|&byte| byte.is_ascii_hexdigit() || byte == b'-')
        && !is_date(token)
}

fn is_decimal(token: &[u8]) -> bool {
    is_number(token) && matches!(token, [b'0'..=b'9', .., b'0'..=b'9']) && token.contains(&b'.')
}

fn is_word(token: &[u8]) -> bool {
    let letters = scan::count(token, is_letter);
    letters >= 2 && !is_hash(token) && !is_date(token)
}
