//! The reader, asked for classic boards.

use super::{
    error::{Problem, ReadError},
    grids::grid::Grid,
    plan::{
        Records,
        record::{Record, Role},
    },
    records::item::{Settings, Skipped},
};
use crate::{Board, Cell};
use alloc::vec::Vec;

/// The most bytes that [`parse`] accepts.
pub const PARSE_LIMIT: usize = 1 << 20;
/// The most bytes that [`parse_all`] accepts. A [`Reader`] has no such limit.
pub const PARSE_ALL_LIMIT: usize = 256 << 20;

/// A board that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The puzzle.
    pub board: Board,
    /// A solution or a saved game that the text ties to it.
    pub attempt: Option<Board>,
}

/// Reads exactly one board. If the text ties a solution to it, this returns the puzzle.
/// An empty text is [`Problem::NoBoard`].
pub fn parse(input: impl AsRef<[u8]>) -> Result<Board, ReadError> {
    let board = read(input.as_ref(), PARSE_LIMIT)?.only_board();
    board.map_err(
        |error| if error.problem == Problem::Empty { Problem::NoBoard.into() } else { error },
    )
}

/// Reads every board. A damaged one becomes an error in its place, and the others are still read.
/// The whole call only fails on input that is too large.
pub fn parse_all(input: impl AsRef<[u8]>) -> Result<Vec<Result<Entry, ReadError>>, ReadError> {
    Ok(read(input.as_ref(), PARSE_ALL_LIMIT)?.take_entries())
}

fn read(input: &[u8], limit: usize) -> Result<Reader, ReadError> {
    check_size(input.len(), limit)?;
    let mut reader = Reader::default();
    reader.push(input)?;
    reader.finish()?;
    Ok(reader)
}

pub fn check_size(size: usize, limit: usize) -> Result<(), ReadError> {
    if size > limit { Err(Problem::TooLarge { limit }.into()) } else { Ok(()) }
}

pub fn board_of(grid: &Grid) -> Result<Board, ReadError> {
    let is_other = |cell: &u8| cell.is_ascii_alphabetic() && !matches!(cell, b'x' | b'X');
    grid.fault_at(9).map_or(Ok(()), Err)?;
    // The highest is quickly found, and nearly always shows that there is no letter.
    let has_letters = grid.cells.iter().fold(0, |highest, &cell| cell.max(highest)) > b'9';
    match has_letters.then(|| grid.cells.iter().copied().find(is_other)).flatten() {
        Some(letter) => Err(Problem::BadCharacter(letter.into()).on_line(grid.span.line)),
        None => Ok(Board::from_marks(&grid.cells)),
    }
}

/// A player's digits get the givens where they have none.
pub fn attempt_of(role: Role, grid: &Grid, givens: &Board) -> Result<Board, ReadError> {
    let mut board = board_of(grid)?;
    if role == Role::Saved {
        Cell::all().for_each(|cell| board.set(cell, board.get(cell).or(givens.get(cell))));
    }
    Ok(board)
}

fn entry_of(record: &Record) -> Result<Entry, ReadError> {
    let has_rules = record.extras.as_ref().is_some_and(|extras| {
        extras.labels.is_some()
            || !extras.rules.is_empty()
            || extras.notation.is_some() && record.puzzle.cells.is_empty()
    });
    if has_rules {
        return Err(Problem::OtherRules.on_line(record.origin.span.line));
    }
    let board = board_of(&record.puzzle)?;
    let mut answers =
        record.answers.iter().filter_map(|answer| Some((answer.role, answer.grid.as_ref()?)));
    let is_absent =
        |fault: ReadError| matches!(fault.problem, Problem::NoBoard | Problem::MissingBoard);
    let answer = answers.find(|(_, grid)| !grid.fault.is_some_and(is_absent));
    let attempt = answer.map(|(role, grid)| attempt_of(role, grid, &board));
    Ok(Entry { line: record.puzzle.span.line, board, attempt: attempt.transpose()? })
}

/// Reads a text of any size in constant memory. Where the chunks break makes no difference.
///
/// ```
/// use valid_sudoku::text::Reader;
///
/// let mut reader = Reader::default();
/// for chunk in [".".repeat(50), ".".repeat(31)] {
///     reader.push(chunk.as_bytes())?;
/// }
/// reader.finish()?;
/// assert_eq!(reader.take_entries().len(), 1);
/// # Ok::<(), valid_sudoku::text::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Reader {
    records: Records,
    entries: Vec<Result<Entry, ReadError>>,
}

impl Default for Reader {
    fn default() -> Self {
        let records = Records::new(Settings { size: Some(9), ..Settings::default() });
        Self { records, entries: Vec::new() }
    }
}

impl Reader {
    /// Reads a chunk. This only fails on a line that is too long, which ends the reading.
    pub fn push(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        chunk.chunks(1 << 16).try_for_each(|piece| self.read(piece))
    }

    /// Ends the text, which completes its last entries.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.read(&[])
    }

    fn read(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        self.records.push(chunk, &mut |_| ());
        for entry in self.records.records.drain(..).map(|record| entry_of(&record)) {
            match entry {
                Err(error) if error.problem == Problem::LineTooLong => return Err(error),
                _ => self.entries.push(entry),
            }
        }
        Ok(())
    }

    /// The entries completed since the last call.
    pub fn take_entries(&mut self) -> Vec<Result<Entry, ReadError>> {
        core::mem::take(&mut self.entries)
    }

    /// From now on, keeps each line of words that is passed over, for [`Self::take_skipped`].
    pub fn keep_skipped(&mut self) {
        self.records.found().skipped.get_or_insert_default();
    }

    /// The lines passed over since the last call.
    pub fn take_skipped(&mut self) -> Vec<Skipped> {
        self.records.found().take_skipped()
    }

    /// The board of a finished text that should hold exactly one.
    pub(crate) fn only_board(&mut self) -> Result<Board, ReadError> {
        let mut boards = self.entries.iter().flatten();
        match (boards.next(), boards.next(), self.entries.iter().find_map(|entry| entry.err())) {
            (_, Some(second), _) => {
                Err(Problem::MultipleBoards { found: 2 + boards.count() }.on_line(second.line))
            }
            (.., Some(error)) => Err(error),
            (Some(entry), ..) => Ok(entry.board),
            _ => Err(self.records.lack()),
        }
    }
}
