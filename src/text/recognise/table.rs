//! Tables of records: their headers, their fields, and quoted fields that run over several lines.

use super::role::Role;
use crate::text::input::{
    scan,
    split::{LINE_LIMIT, Source},
    symbols,
};
use alloc::{string::String, vec::Vec};

const fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'\t')
}

/// The fields of a table's row. An unknown delimiter is the first one outside quotes.
pub fn fields<'a>(text: &'a [u8], delimiter: &mut Option<u8>) -> Vec<&'a [u8]> {
    let mut quoted = false;
    let mut ends_field = |byte| {
        quoted ^= byte == b'"';
        !quoted && (is_delimiter(byte) || byte == b'|') && *delimiter.get_or_insert(byte) == byte
    };
    scan::split(text, &mut ends_field)
}

/// The role that a field of a header gives its column.
pub fn column_role(field: &[u8]) -> Role {
    match symbols::unquote(field) {
        name if name.iter().any(|&byte| byte.is_ascii_digit() || b":=<".contains(&byte)) => {
            Role::Unnamed
        }
        name => Role::named(name),
    }
}

/// The names of the columns and their delimiter, if the line names a column of boards.
pub fn header(text: &[u8]) -> Option<(Vec<&[u8]>, u8)> {
    let mut delimiter = None;
    let names = fields(text, &mut delimiter);
    let has_boards = names.iter().any(|name| column_role(name) != Role::Unnamed);
    Some((names, delimiter.filter(|_| has_boards)?))
}

/// Whether a quoted field is open at the end of a line. `None` if a quote is out of place.
fn ends_in_quotes(text: &[u8], mut is_quoted: bool) -> Option<bool> {
    let mut place = 0;
    while let Some(skipped) = scan::position(text.get(place..)?, &mut |byte| byte == b'"') {
        place += skipped + 1;
        match (is_quoted, &text[..place - 1], text.get(place)) {
            (true, _, Some(b'"')) => place += 1,
            (true, _, next) if next.is_none_or(|&next| is_delimiter(next)) => is_quoted = false,
            (false, before, _) if before.last().is_none_or(|&last| is_delimiter(last)) => {
                is_quoted = true
            }
            _ => return None,
        }
    }
    Some(is_quoted)
}

/// The lines so far of a record whose quoted field has not closed.
#[derive(Debug, Default)]
pub struct Unclosed {
    pub number: usize,
    pub text: String,
    fields: usize,
}

pub enum Joined {
    Waiting,
    /// The record is whole.
    Closed(Unclosed),
    /// The quote was a stray one, and this line is not part of its field.
    Abandoned(Unclosed),
}

impl Unclosed {
    pub fn start(source: Source) -> Option<Self> {
        let text = source.text.strip_prefix('\u{feff}').unwrap_or(source.text);
        ends_in_quotes(text.as_bytes(), false)?.then(|| Self {
            number: source.number,
            text: text.into(),
            fields: fields(text.as_bytes(), &mut None).len(),
        })
    }

    pub fn join(&mut self, line: &str) -> Joined {
        let bytes = line.as_bytes();
        // A stray quote must not swallow the records after it.
        let others = fields(bytes, &mut None);
        let is_record = others.len() >= self.fields.max(2)
            && others.iter().any(|field| field.len() == 81 && symbols::all_cells(field));
        let has_room = self.text.len() + line.len() < LINE_LIMIT;
        let is_open = ends_in_quotes(bytes, true).filter(|_| has_room && !is_record);
        let Some(is_open) = is_open else { return Joined::Abandoned(core::mem::take(self)) };
        self.text.push('\n');
        self.text.push_str(line);
        if is_open { Joined::Waiting } else { Joined::Closed(core::mem::take(self)) }
    }
}
