//! The stages, joined.

use super::{
    assemble::{Assembler, pairing::Entry},
    error::{Problem, ReadError},
    input::{decode::Decoder, line::Line},
    recognise::Recogniser,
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
        let Lines { recogniser, assembler } = lines;
        let end = Line::new(0, "", folded);
        recogniser.finish(&mut |event| assembler.take(&end, event));
        assembler.finish();
        Ok(())
    }

    /// The entries completed since the last call.
    pub fn take_entries(&mut self) -> Vec<Result<Entry, ReadError>> {
        core::mem::take(&mut self.lines.assembler.block.entries.ready)
    }

    /// The board of a finished text that should hold exactly one.
    pub(crate) fn only_board(&self) -> Result<Board, ReadError> {
        let entries = &self.lines.assembler.block.entries.ready;
        let mut boards = entries.iter().flatten();
        match (boards.next(), boards.next(), entries.iter().find_map(|entry| entry.err())) {
            (_, Some(second), _) => {
                Err(Problem::MultipleBoards { found: 2 + boards.count() }.on_line(second.line))
            }
            (.., Some(error)) => Err(error),
            (Some(entry), ..) => Ok(entry.board),
            _ => Err(match self.lines.assembler.link_without_board {
                Some(line) => Problem::PackedLink.on_line(line),
                None => Problem::NoBoard.into(),
            }),
        }
    }
}

#[derive(Debug, Default)]
struct Lines {
    recogniser: Recogniser,
    assembler: Assembler,
}

impl Lines {
    fn read(&mut self, line: &Line) {
        self.recogniser.read(line, &mut |event| self.assembler.take(line, event));
    }
}
