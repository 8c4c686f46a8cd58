//! The stages, joined.

use super::{
    assemble::{
        Assembler, Skipped,
        pairing::{Details, Entry},
    },
    error::{FileKind, Problem, ReadError},
    input::{
        decode::Decoder,
        split::{Emit, Source, Splitter},
    },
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
    stages: Stages,
}

impl Reader {
    /// Reads a chunk. This only fails on a line that is too long, which ends the reading.
    pub fn push(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        self.stages.recogniser.set_field_reader(last_grid);
        self.stages.feed(&mut |emit| self.decoder.push(chunk, emit))
    }

    /// Ends the text, which completes its last entries.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.stages.recogniser.set_field_reader(last_grid);
        self.stages.feed(&mut |emit| self.decoder.finish(emit))?;
        self.stages.finish();
        if let Some(kind) = self.decoder.file_kind() {
            self.stages.refuse(kind);
        }
        Ok(())
    }

    /// The entries completed since the last call.
    pub fn take_entries(&mut self) -> Vec<Result<Entry, ReadError>> {
        self.stages.assembler.take_entries()
    }

    /// From now on, keeps each line of words that is passed over, for [`Self::take_skipped`].
    pub fn keep_skipped(&mut self) {
        self.stages.assembler.skipped.get_or_insert_default();
    }

    /// The lines passed over since the last call.
    pub fn take_skipped(&mut self) -> Vec<Skipped> {
        self.stages.take_skipped()
    }

    /// The board of a finished text that should hold exactly one.
    pub(crate) fn only_board(&mut self) -> Result<Board, ReadError> {
        self.stages.only_board()
    }
}

/// The stages from lines on.
#[derive(Debug, Default)]
pub struct Stages {
    recogniser: Recogniser,
    assembler: Assembler,
}

type Lines<'a> = &'a mut dyn FnMut(Emit) -> Result<(), ReadError>;

impl Stages {
    /// Stages that keep each entry's details, and the lines passed over.
    pub fn detailed() -> Self {
        let mut stages = Self::default();
        stages.recogniser.set_field_reader(last_grid);
        stages.assembler.skipped = Some(Vec::new());
        stages.assembler.pairing().details = Some(Vec::new());
        stages
    }

    pub fn read(&mut self, source: Source) {
        self.recogniser.read(source, &mut |line, event| self.assembler.take(line, event));
    }

    /// Reads a line that is known to name the columns of a table, and so is not passed over.
    pub fn read_header(&mut self, source: Source) {
        self.read(source);
        self.assembler
            .skipped
            .iter_mut()
            .for_each(|lines| _ = lines.pop_if(|last| last.line == source.number));
    }

    /// Whether the next line is a saved game's pencil marks or colours, which are passed over.
    pub fn expects_marks(&self) -> bool {
        self.recogniser.sections.ignored_lines > 0
    }

    /// Makes an entry that stands for a record of another reader.
    pub fn hold_place(&mut self, line: usize, is_grid: bool) {
        self.recogniser.finish(&mut |line, event| self.assembler.take(line, event));
        self.assembler.hold_place(line, is_grid);
    }

    pub fn refuse(&mut self, kind: FileKind) {
        self.assembler.refuse(Problem::NotText(kind).on_line(1));
    }

    pub fn take_detailed(&mut self) -> (Vec<Result<Entry, ReadError>>, Vec<Details>) {
        let entries = self.assembler.take_entries();
        let details = self.assembler.pairing().details.as_mut().filter(|_| !entries.is_empty());
        (entries, details.map(core::mem::take).unwrap_or_default())
    }

    pub fn take_skipped(&mut self) -> Vec<Skipped> {
        self.assembler.skipped.as_mut().map(core::mem::take).unwrap_or_default()
    }

    fn feed(&mut self, lines: Lines) -> Result<(), ReadError> {
        lines(&mut |source| self.read(source))
    }

    pub fn finish(&mut self) {
        self.recogniser.finish(&mut |line, event| self.assembler.take(line, event));
        self.assembler.finish();
    }

    /// Within a text field, no text fields are searched.
    fn read_whole(text: &str) -> Result<Self, ReadError> {
        let (mut stages, mut lines) = (Self::default(), Splitter::default());
        for part in [text, "\n"] {
            stages.feed(&mut |emit| lines.push(part.as_bytes(), emit))?;
        }
        stages.finish();
        Ok(stages)
    }

    fn only_board(&mut self) -> Result<Board, ReadError> {
        let entries = self.assembler.take_entries();
        let mut boards = entries.iter().flatten();
        match (boards.next(), boards.next(), entries.iter().find_map(|entry| entry.err())) {
            (_, Some(second), _) => {
                Err(Problem::MultipleBoards { found: 2 + boards.count() }.on_line(second.line))
            }
            (.., Some(error)) => Err(error),
            (Some(entry), ..) => Ok(entry.board),
            _ => Err(self.assembler.why_empty()),
        }
    }
}

/// A row or a number in the closing remarks is no grid, but one at the very end may be a grid cut off.
pub fn last_grid(text: &str) -> Option<Result<Board, ReadError>> {
    let last_line = 1 + text.trim_ascii_end().bytes().filter(|&byte| byte == b'\n').count();
    let is_remark = |error: &ReadError| {
        let is_small = matches!(
            error.problem,
            Problem::RowCount { found: 1 }
                | Problem::CellCount { found: ..20 }
                | Problem::MissingBoard
        );
        is_small && error.line < Some(last_line)
    };
    let entries = Stages::read_whole(text).ok()?.assembler.take_entries();
    let last = entries.iter().rfind(|entry| !entry.as_ref().is_err_and(is_remark))?;
    Some(last.map(|entry| entry.attempt.unwrap_or(entry.board)))
}
