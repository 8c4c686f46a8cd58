//! The roles of the boards in a record.

use super::pairing::Entries;
use crate::{
    check_attempt,
    text::{
        error::{Problem, ReadError},
        input::{line::Line, scan, symbols},
        recognise::{
            one_line::{Found, damage, ends_token},
            role::Role,
        },
    },
};
use alloc::{vec, vec::Vec};

/// The key before a board, with its punctuation, as in `"puzzle": "` or `data="`.
fn lead<'a>(line: &Line<'a>, found: &Found) -> Option<(&'a [u8], Role)> {
    let before = &line.bytes[..line.offset(found.text)];
    let back = |text: &[u8], test: fn(&u8) -> bool| {
        text.iter().rev().take(32).take_while(|byte| test(byte)).count()
    };
    let key_end = before.len() - back(before, |byte| b" \"'=:".contains(byte));
    let key_start =
        key_end - back(&before[..key_end], |&byte| byte.is_ascii_alphabetic() || byte == b'_');
    let is_key = key_start < key_end && scan::has_any(&before[key_end..], b"=:");
    is_key.then(|| (&before[key_start..], Role::named(&before[key_start..key_end])))
}

/// The fields of a table's row. An unknown delimiter is the first one outside quotes.
fn fields<'a>(text: &'a [u8], delimiter: &mut Option<u8>) -> Vec<&'a [u8]> {
    let mut quoted = false;
    let mut ends_field = |byte| {
        quoted ^= byte == b'"';
        !quoted
            && matches!(byte, b',' | b';' | b'\t' | b'|')
            && *delimiter.get_or_insert(byte) == byte
    };
    scan::split(text, &mut ends_field)
}

/// What the header and the records so far say about the next record.
#[derive(Debug, Default)]
pub struct Records {
    /// The role of each field.
    columns: Vec<Role>,
    /// The delimiter of the header, if there is one.
    header: Option<u8>,
    /// Whether the text is surely a table, so that a row without a board is a fault.
    is_table: bool,
    /// The key of the last record's puzzle.
    lead: Vec<u8>,
    /// Whether the last board was a record.
    pub are_running: bool,
}

impl Records {
    pub fn add(&mut self, line: &Line, found: &[Found], entries: &mut Entries) {
        self.are_running = true;
        if found.iter().any(|found| lead(line, found).is_some()) || is_list(line, found) {
            return self.add_keyed(line, found, entries);
        }
        let fields = fields(line.bytes, &mut self.header.clone());
        let column = |found: &Found| {
            fields
                .partition_point(|field| line.offset(field) <= line.offset(found.text))
                .saturating_sub(1)
        };
        let fits = fields.len() == self.columns.len();
        let mut roles: Vec<Role> = match found {
            _ if fits && self.header.is_some() => {
                found.iter().map(|found| self.columns[column(found)]).collect()
            }
            _ => vec![Role::Unnamed; found.len()],
        };
        if let [first, second] = found
            && !roles.contains(&Role::Attempt)
        {
            roles = pair(first, second).to_vec();
        }

        entries.end_record();
        if let [only] = found
            && fits
            && let Some(error) = self.missing_partner(line, &fields, column(only))
        {
            entries.add(line.number, Role::Unnamed, Err(error));
        } else {
            for (found, &role) in found.iter().zip(&roles) {
                entries.add(line.number, role, found.board);
            }
            self.is_table = fields.iter().filter(|field| !field.is_empty()).count() > 1
                || fits && self.is_table;
            if !fits && self.is_table {
                (self.columns, self.header) = (vec![Role::Unnamed; fields.len()], None);
                for (found, &role) in found.iter().zip(&roles) {
                    self.columns[column(found)] =
                        if role == Role::Attempt { role } else { Role::Puzzle };
                }
            }
        }
        entries.end_record();
        self.lead.clear();
    }

    /// Boards in JSON, XML, links and the like, which only their keys can tie together.
    fn add_keyed(&mut self, line: &Line, found: &[Found], entries: &mut Entries) {
        let ends_record = |text: &[u8]| scan::has_any(text, b"{}<>");
        let mut earlier = &line.bytes[..0];
        for found in found {
            if ends_record(line.between(earlier, found.text)) {
                entries.end_record();
            }
            let (key, role) = lead(line, found).unwrap_or_default();
            if role != Role::Attempt {
                // A bare "Puzzle: " is too common in titles to promise a board.
                self.lead = if key.ends_with(b" ") { Vec::new() } else { key.to_vec() };
            }
            entries.add(line.number, role, found.board);
            earlier = found.text;
        }
        if ends_record(line.between(earlier, &line.bytes[line.bytes.len()..])) {
            entries.end_record();
        }
        self.is_table = false;
    }

    /// For a record with one board: the fault, if its partner was too damaged to be found.
    fn missing_partner(&self, line: &Line, fields: &[&[u8]], column: usize) -> Option<ReadError> {
        let field =
            |role| self.columns.iter().position(|&own| own == role).map(|place| fields[place]);
        if self.columns[column] == Role::Attempt {
            return field(Role::Puzzle).map(|puzzle| line.error_at(puzzle, Problem::MissingBoard));
        }
        let attempt = symbols::unquote(field(Role::Attempt)?);
        (attempt.len() > 6 && symbols::cells(attempt) * 2 > attempt.len())
            .then(|| damage(line, attempt))
    }

    /// Takes in a line without a board. It may be a header, or a record that has lost its board.
    pub fn check_text(&mut self, line: &Line) -> Option<ReadError> {
        let mut header = None;
        let fields = fields(line.bytes, &mut header);
        let role = |field: &&[u8]| match symbols::unquote(field) {
            name if name.iter().any(|&byte| byte.is_ascii_digit() || b":=<".contains(&byte)) => {
                Role::Unnamed
            }
            name => Role::named(name),
        };
        let columns: Vec<Role> = fields.iter().map(role).collect();
        let (has_puzzle, has_attempt) =
            (columns.contains(&Role::Puzzle), columns.contains(&Role::Attempt));
        if columns.len() > 1 && (has_puzzle || has_attempt) {
            *self =
                Self { columns, header, is_table: has_puzzle && has_attempt, ..Self::default() };
            return None;
        }
        let is_row = self.is_table && fields.len() == self.columns.len();
        let has_key = !self.lead.is_empty() && scan::find(line.bytes, &self.lead).is_some();
        let is_remnant = |token: &[u8]| {
            token.len() > 12 && symbols::all_cells(token) && symbols::digits(token) > 0
        };
        if self.are_running
            && let Some(remnant) =
                scan::tokens(line.bytes, ends_token).into_iter().find(|token| is_remnant(token))
        {
            return Some(damage(line, remnant));
        }
        (is_row || has_key).then(|| Problem::MissingBoard.on_line(line.number))
    }

    /// A grid has begun, so the records are over.
    pub fn forget(&mut self) {
        *self = Self::default();
    }
}

/// Whether the boards are the strings of an array.
fn is_list(line: &Line, found: &[Found]) -> bool {
    let before =
        found.first().map_or(&[][..], |first| line.bytes[..line.offset(first.text)].trim_ascii());
    matches!(before, [.., b'"' | b'\'']) && before.contains(&b'[')
}

/// The roles of two boards in a record that has no header.
fn pair(first: &Found, second: &Found) -> [Role; 2] {
    match (first.board, second.board) {
        (Ok(first), Ok(second)) if !second.is_complete() => {
            if first.is_complete() {
                [Role::Attempt, Role::Puzzle]
            } else if first != second && check_attempt(&first, &second).changed_givens.is_empty() {
                [Role::Puzzle, Role::Attempt]
            } else {
                [Role::Unnamed; 2]
            }
        }
        _ => [Role::Puzzle, Role::Attempt],
    }
}
