//! The roles of the boards in a row of a table.

use crate::{
    check_attempt,
    text::{
        error::{Problem, ReadError},
        input::{line::Line, scan, symbols},
        recognise::{
            found::Found,
            one_line::{damage, is_rounded},
            role::Role,
            table::{column_role, fields},
        },
        rows::plain::is_date,
    },
};
use alloc::vec::Vec;

/// A shorter field in a column of solutions is a count or a flag, not what is left of a board.
const SHORTEST_REMNANT: usize = 7;

#[derive(Clone, Copy, Debug, Default)]
struct Column {
    role: Role,
    /// Whether its name, or an earlier record, says that it holds boards.
    has_boards: bool,
}

/// What the header and the records so far say about the next record.
#[derive(Debug, Default)]
pub struct Columns {
    columns: Vec<Column>,
    /// The delimiter of the header, if there is one.
    header: Option<u8>,
    /// Whether the text is surely a table, so that a row without a board is a fault.
    is_table: bool,
}

impl Columns {
    pub fn from_header(names: &[&[u8]], delimiter: u8) -> Self {
        let mut table = Self { header: Some(delimiter), ..Self::default() };
        for name in names {
            let role = column_role(name);
            let has_boards = role != Role::Unnamed && Role::is_promised_by(name);
            table.columns.push(Column { role, has_boards });
        }
        // "Puzzle, easy" could be a title.
        let is_terse = names.iter().filter(|name| !name.is_empty()).count() > 1
            && !names.iter().any(|name| name.starts_with(b" "));
        table.is_table = table.place(false).is_some() && (is_terse || table.place(true).is_some());
        table
    }

    pub fn is_table(&self) -> bool {
        self.is_table
    }

    pub fn is_headed(&self) -> bool {
        self.header.is_some()
    }

    /// The column of the puzzles, or of their second layers.
    fn place(&self, is_second_layer: bool) -> Option<usize> {
        self.columns.iter().position(|column| {
            column.has_boards && column.role.is_second_layer() == is_second_layer
        })
    }

    /// Gives each board of a record, and any that it lacks, to `add` with its role. Returns the field
    /// of its solution, if that holds none.
    pub fn add<'a>(
        &mut self,
        line: &Line<'a>,
        found: &[Found],
        add: &mut dyn FnMut(Role, &Found),
    ) -> Option<&'a [u8]> {
        let fields = fields(line.bytes, &mut self.header.clone());
        let place = |found: &Found| {
            let start = line.offset(found.text);
            fields.partition_point(|field| line.offset(field) <= start).saturating_sub(1)
        };
        let fits = fields.len() == self.columns.len();
        let is_headed = fits && self.header.is_some();
        let named =
            |found: &Found| if is_headed { self.columns[place(found)].role } else { Role::Unnamed };
        let guessed = match found {
            [first, second]
                if !named(first).is_second_layer() && !named(second).is_second_layer() =>
            {
                Some(pair(first, second))
            }
            _ => None,
        };
        if let [only] = found
            && fits
            && let Some((role, error)) = self.missing_partner(line, &fields, place(only))
        {
            add(self.columns[place(only)].role.max(Role::Puzzle), only);
            add(role, &Found::new(only.text, Err(error)));
            return None;
        }

        let unused =
            self.place(true).filter(|_| found.len() == 1 && (fits || self.header.is_some()));
        let unused = unused.map(|place| if fits { fields[place] } else { &line.bytes[..0] });
        self.is_table =
            fields.iter().filter(|field| !field.is_empty()).count() > 1 || fits && self.is_table;
        let is_new_table = !fits && self.is_table;
        if is_new_table {
            (self.columns, self.header) = (alloc::vec![Column::default(); fields.len()], None);
        }
        for (index, board) in found.iter().enumerate() {
            let mut unknown = Column::default();
            let column =
                if fits || is_new_table { &mut self.columns[place(board)] } else { &mut unknown };
            let named = if is_headed { column.role } else { Role::Unnamed };
            let role = guessed.map_or(named, |roles| roles[index]);
            if is_new_table {
                column.role = role;
            }
            column.has_boards |= is_new_table || column.role != Role::Unnamed;
            // A field with several boards is a text, whose last one counts.
            let follows =
                index > 0 && named.is_second_layer() && place(&found[index - 1]) == place(board);
            add(
                if follows {
                    Role::Reply
                } else if board.is_in_text {
                    role.within_text()
                } else {
                    role
                },
                board,
            );
        }
        unused
    }

    /// For a record with one board: the fault, if its partner was too damaged to be found.
    fn missing_partner(
        &self,
        line: &Line,
        fields: &[&[u8]],
        own: usize,
    ) -> Option<(Role, ReadError)> {
        if self.columns[own].role.is_second_layer() {
            return Some((
                Role::Puzzle,
                line.error_at(fields[self.place(false)?], Problem::MissingBoard),
            ));
        }
        let text = symbols::unquote(fields[self.place(true).filter(|&place| place != own)?]);
        let is_remnant = text.len() >= SHORTEST_REMNANT
            && symbols::cells(text) * 2 > text.len()
            && !is_date(text);
        (is_remnant || is_rounded(text)).then(|| (Role::Solution, damage(line, text)))
    }

    /// Whether a line without a board is a row of this table, or the start of one.
    pub fn has_row(&self, line: &Line) -> bool {
        let fields = fields(line.bytes, &mut self.header.clone());
        let is_prose = scan::contains(line.bytes, ", ") && symbols::digits(line.bytes) == 0;
        let is_titled = fields.iter().filter(|field| !field.is_empty()).count() <= 1
            && symbols::digits(line.bytes) == 0;
        self.is_table
            && match fields.len() == self.columns.len() {
                true => self.header.is_some() || !is_prose,
                false => fields.len() > 1 && !is_titled && !scan::contains(line.bytes, ", "),
            }
    }
}

/// The roles of two boards in a record that has no header.
fn pair(first: &Found, second: &Found) -> [Role; 2] {
    match (first.board, second.board) {
        _ if first.is_in_text != second.is_in_text => {
            if first.is_in_text {
                [Role::Attempt, Role::Puzzle]
            } else {
                [Role::Puzzle, Role::Attempt]
            }
        }
        (Ok(first), Ok(second)) if !second.is_complete() => {
            if first.is_complete() {
                [Role::Solution, Role::Puzzle]
            } else if first != second && check_attempt(&first, &second).changed_givens.is_empty() {
                [Role::Puzzle, Role::Solution]
            } else {
                [Role::Unnamed; 2]
            }
        }
        _ => [Role::Puzzle, Role::Solution],
    }
}
