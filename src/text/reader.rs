//! Sending each line to the step that understands it.

use super::{
    assemble::{columns::Records, pairing::Entry, runs::Block},
    error::{Problem, ReadError},
    input::{decode::Decoder, line::Line, symbols},
    recognise::{
        arrays::Lists,
        one_line::{self, Found},
        role::Role,
        spaced,
    },
    rows::{classify, row::Shape},
};
use crate::Board;
use alloc::vec::Vec;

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
#[derive(Debug, Default)]
pub struct Reader {
    decoder: Decoder,
    folded: Vec<u8>,
    lines: Lines,
}

impl Reader {
    /// Reads a chunk. This only fails on a line that is too long, which ends the reading.
    pub fn push(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        let Self { decoder, folded, lines } = self;
        decoder.push(chunk, &mut |number, text| lines.read(&Line::new(number, text, folded)))
    }

    /// As [`parse`](super::parse), which spares the grid the code for other encodings.
    #[cfg(any(feature = "js-grid", test))]
    pub(crate) fn parse_str(text: &str) -> Result<Board, ReadError> {
        super::check_size(text.len(), super::PARSE_LIMIT)?;
        let mut reader = Self::default();
        let Self { decoder, folded, lines } = &mut reader;
        decoder.push_str(text, &mut |number, text| lines.read(&Line::new(number, text, folded)))?;
        reader.finish()?;
        reader.only_board()
    }

    /// Ends the text, which completes its last entries.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        let Self { decoder, folded, lines } = self;
        decoder.finish(&mut |number, text| lines.read(&Line::new(number, text, folded)))?;
        lines.end_grids();
        lines.block.entries.end_record();
        Ok(())
    }

    /// The entries completed since the last call.
    pub fn take_entries(&mut self) -> Vec<Result<Entry, ReadError>> {
        core::mem::take(&mut self.lines.block.entries.ready)
    }

    /// The board of a finished text that should hold exactly one.
    pub(crate) fn only_board(&self) -> Result<Board, ReadError> {
        let entries = &self.lines.block.entries.ready;
        let mut boards = entries.iter().flatten();
        match (boards.next(), boards.next(), entries.iter().find_map(|entry| entry.err())) {
            (_, Some(second), _) => {
                Err(Problem::MultipleBoards { found: 2 + boards.count() }.on_line(second.line))
            }
            (.., Some(error)) => Err(error),
            (Some(entry), ..) => Ok(entry.board),
            _ => Err(match self.lines.link_without_board {
                Some(line) => Problem::PackedLink.on_line(line),
                None => Problem::NoBoard.into(),
            }),
        }
    }
}

#[derive(Debug, Default)]
struct Lines {
    records: Records,
    lists: Lists,
    block: Block,
    section: Section,
    /// Whether bare numbers serve as titles in this text.
    has_numbered_titles: bool,
    link_without_board: Option<usize>,
}

/// The place in a SadMan file.
#[derive(Debug, Default, PartialEq)]
enum Section {
    #[default]
    None,
    Board,
    /// Pencil marks, colours and the like.
    Other,
}

impl Lines {
    fn read(&mut self, line: &Line) {
        if self.enter_section(line) || self.section == Section::Other {
            return;
        }
        if matches!(line.bytes.trim_ascii_start(), [b'#', ..] | [b'/', b'/', ..]) {
            return self.block.add_gap();
        }
        let text = line.without_comment();
        let mut found = one_line::find(line, text);
        if found.is_empty() && text.len() < line.bytes.len() && symbols::cells(text) < 9 {
            // The "#" of "Puzzle #12: 53..7" starts no comment.
            found = one_line::find(line, line.bytes);
        }
        if found.iter().any(|found| found.board.is_ok()) {
            if found.len() == 1
                && text.len() > 2 * 81
                && let Some(partner) = spaced::find(line, text)
            {
                let is_later = line.offset(partner.text) > line.offset(found[0].text);
                found.insert(usize::from(is_later), partner);
            }
            self.add_record(line, &found);
        } else if found.is_empty() && self.lists.read(line, text, &mut self.block) {
            self.records.forget();
        } else if let Some(spaced) = spaced::find(line, text) {
            self.add_record(line, &[spaced]);
        } else if !found.is_empty() {
            self.add_record(line, &found);
        } else {
            self.read_row(line, text);
        }
        if found.is_empty() && text.contains(&b'}') {
            self.block.close_brace();
        }
    }

    fn add_record(&mut self, line: &Line, found: &[Found]) {
        self.lists.close(&mut self.block);
        let role = self.block.end();
        match found {
            [only] if role != Role::Unnamed => {
                self.block.entries.add(line.number, role, only.board)
            }
            _ => self.records.add(line, found, &mut self.block.entries),
        }
    }

    fn read_row(&mut self, line: &Line, text: &[u8]) {
        match classify::read(line, text) {
            Shape::Gap if text.trim_ascii().is_empty() => self.block.add_blank_line(),
            Shape::Gap => self.block.add_gap(),
            Shape::Row(row) if row.fault.is_none() && row.marks.len() == 9 => {
                self.records.forget();
                self.block.add_row(row);
            }
            Shape::Row(row)
                if !self.records.are_running
                    || matches!(row.marks.len(), 10 | 11) && row.fault.is_none() =>
            {
                self.block.add_row(row)
            }
            // Among records, each damaged line is a fault of its own.
            Shape::Row(row) => self.block.add_row(row.into_whole_board()),
            Shape::Number(row) if self.block.is_mid_grid() && !self.has_numbered_titles => {
                self.block.add_row(row)
            }
            shape => {
                self.has_numbered_titles |= matches!(shape, Shape::Number(_));
                self.read_text(line);
            }
        }
    }

    fn read_text(&mut self, line: &Line) {
        self.block.end();
        if let Some(error) = self.records.check_text(line) {
            self.block.entries.add(line.number, Role::Puzzle, Err(error));
        } else if one_line::is_link(line.bytes) {
            self.link_without_board.get_or_insert(line.number);
        }
    }

    fn enter_section(&mut self, line: &Line) -> bool {
        let [b'[', name @ .., b']'] = line.bytes.trim_ascii() else { return false };
        let role = match Role::named(name) {
            _ if name.len() < 3 || !name.iter().all(u8::is_ascii_alphabetic) => return false,
            Role::Puzzle if !name.eq_ignore_ascii_case(b"puzzle") => Role::Unnamed,
            role => role,
        };
        self.end_grids();
        self.block.start(role);
        self.section = match role {
            Role::Puzzle | Role::Attempt => Section::Board,
            // Outside a SadMan file, a word in brackets is a title.
            Role::Unnamed if self.section == Section::None => Section::None,
            Role::Unnamed => Section::Other,
        };
        true
    }

    fn end_grids(&mut self) {
        self.lists.close(&mut self.block);
        self.block.end();
    }
}
