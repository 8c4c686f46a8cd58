//! A text of any size as records, in flat memory: each with its lines, its bytes, and whether a solution is due.

use super::{
    super::plain,
    batch::Batch,
    joining,
    lines::as_one_puzzle,
    record::{Attempt, Record, Settings},
    router::Router,
};
use crate::{
    Reason,
    text::{
        PARSE_LIMIT, Problem, ReadError, Skipped,
        input::{decode::Decoder, split::Source, tape::Tape},
    },
    variant::error::{Error, quoted},
};
use alloc::{string::String, vec, vec::Vec};

/// How many records wait to see whether any has a solution, which the others should then have too.
const LOOK_AHEAD: usize = 1000;
/// The last records wait for what may yet join them, or show that they have run together.
const HELD_BACK: usize = 4;
/// No run of rows that the reader holds back is as long as this, so older lines are in no record.
const MOST_LINES: usize = 500_000;

/// The text with LF between its lines.
pub fn decoded(input: &[u8]) -> Result<String, ReadError> {
    let (mut decoder, mut text) = (Decoder::default(), String::new());
    let emit = &mut |line: Source| text.extend([line.text.trim_start_matches('\u{feff}'), "\n"]);
    decoder.push(input, emit)?;
    decoder.finish(emit)?;
    decoder.file_kind().map_or(Ok(text), |kind| Err(Problem::NotText(kind).into()))
}

#[derive(Debug)]
pub struct Records {
    decoder: Decoder,
    router: Router,
    waiting: Vec<Record>,
    skipped: Vec<Skipped>,
    has_solutions: bool,
    has_looked_ahead: bool,
    is_finished: bool,
}

impl Records {
    pub fn new(settings: Settings) -> Self {
        let mut decoder = Decoder::default();
        decoder.lines.tape = Some(Tape::default());
        Self {
            decoder,
            has_solutions: settings.answer_field.is_some(),
            router: Router::new(settings),
            waiting: Vec::new(),
            skipped: Vec::new(),
            has_looked_ahead: false,
            is_finished: false,
        }
    }

    /// This only fails on a line that is too long, which ends the reading.
    pub fn push(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        self.decoder.push(chunk, &mut |source| self.router.read(source))?;
        self.gather();
        Ok(())
    }

    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.decoder.finish(&mut |source| self.router.read(source))?;
        self.router.finish();
        if let Some(kind) = self.decoder.file_kind() {
            self.router.lines.sink.classic.refuse(kind);
        }
        self.is_finished = true;
        self.gather();
        if let Some(last) = self.waiting.last_mut() {
            self.router.lines.sink.remarks.apply_rest(last);
        }
        if !self.has_looked_ahead && self.waiting.len() <= LOOK_AHEAD {
            self.read_as_whole();
        }
        self.has_looked_ahead = true;
        Ok(())
    }

    /// The lines of words that were passed over since the last call.
    pub fn take_skipped(&mut self) -> Vec<Skipped> {
        if self.has_looked_ahead || self.skipped.len() > LOOK_AHEAD {
            core::mem::take(&mut self.skipped)
        } else {
            Vec::new()
        }
    }

    /// The names of the fields that were graded so far.
    #[allow(dead_code, reason = "only the package's entry point asks")]
    pub fn graded_fields(&self) -> &[String] {
        &self.router.graded.0
    }

    /// What kind of text it is, if its records would not stand on their own.
    #[allow(dead_code, reason = "only the package's entry point asks")]
    pub fn why_not_copyable(&self) -> Option<&'static str> {
        let document = self.router.is_document().then_some("one JSON, XML, HTML or LaTeX document");
        self.decoder.is_utf16().then_some("a UTF-16 text").or(document)
    }

    fn gather(&mut self) {
        let (mut taken, sink) = (Vec::new(), &mut self.router.lines.sink);
        sink.take(&mut taken);
        self.skipped.extend(sink.classic.take_skipped());
        for record in taken {
            let mut record = joining::reread(record, self.router.settings.options);
            self.has_solutions |= record.promises_solutions;
            sink.remarks.apply(&mut record);
            if let (Some(name), false) = (&self.router.settings.puzzle_field, record.has_fields) {
                let error = Error::new(
                    Reason::MissingBoard,
                    &["This record has no field ", &quoted(name), "."],
                );
                record.subject =
                    Err(Error { field: Some(name.clone()), ..error.at_line(record.line) }).into();
            }
            joining::push(&mut self.waiting, record);
        }
        if !self.router.is_document() {
            joining::part_run_on_lines(&mut self.waiting);
        }
        // A short text may yet turn out to be one puzzle as a whole.
        let is_long =
            self.waiting.len() > LOOK_AHEAD || self.has_solutions && self.waiting.len() > HELD_BACK;
        self.has_looked_ahead |= is_long;
    }

    fn read_as_whole(&mut self) {
        let bytes = &self.decoder.lines.tape.get_or_insert_default().bytes;
        let is_read = bytes.len() <= PARSE_LIMIT
            && !self.router.has_fields
            && !self.router.settings.names_fields();
        let Some(text) = is_read.then(|| decoded(bytes).ok()).flatten() else { return };
        match &mut self.waiting[..] {
            [only] if only.size().is_some() => {
                if let Err(error) = plain::check_brackets(text.trim_ascii().as_bytes()) {
                    only.subject = Err(error.at_line(only.end_line)).into();
                }
            }
            faults if faults.iter().all(|record| !record.has_digits()) => {
                if let Some(whole) = as_one_puzzle(&text, faults, self.router.settings.options) {
                    (self.waiting, self.skipped) = (vec![whole], Vec::new());
                }
            }
            _ => {}
        }
    }

    /// The next records that are complete. Their search should take no longer than that of so many classic ones.
    pub fn take(&mut self, most_effort: usize) -> Batch {
        // Until the next line starts, an LF may yet follow a CR.
        let tape = self.decoder.lines.tape.get_or_insert_default();
        let is_over = |record: &Record| {
            tape.starts.last().is_some_and(|last| last.number > record.end_line || last.column > 0)
        };
        let ready = match (self.is_finished, self.has_looked_ahead) {
            (true, _) => self.waiting.len(),
            (_, true) => self.waiting.partition_point(is_over).saturating_sub(HELD_BACK),
            _ => 0,
        };
        let mut effort = 0;
        let has_room = |record: &&Record| {
            let is_first = effort == 0;
            effort += record.effort();
            is_first || effort <= most_effort
        };
        let count = self.waiting[..ready].iter().take_while(has_room).count();
        let mut records: Vec<_> = self.waiting.drain(..count).collect();

        let offset =
            |place: usize| tape.starts.get(place).map_or(tape.bytes.len(), |start| start.offset);
        let mut place = 0;
        for record in &mut records {
            let is_before = |place: usize, line: usize| {
                tape.starts.get(place).is_some_and(|start| start.number < line)
            };
            while is_before(place, record.line) {
                place += 1;
            }
            let end = (place..).find(|&end| !is_before(end, record.end_line.saturating_add(1)));
            record.bytes = offset(place)..offset(end.unwrap_or(place));
            if let (Attempt::Absent, true) = (&record.attempt, self.has_solutions) {
                record.attempt = Attempt::Missing;
            }
        }
        let (headers, last_line) =
            (&mut self.router.headers, records.last().map_or(0, |record| record.line));
        let headers =
            headers.drain(..headers.partition_point(|header| header.line < last_line)).collect();
        Batch { tape: self.cut_tape(&records), records, headers }
    }

    /// Takes the text up to the end of these records, but leaves a line that may hold more of them.
    fn cut_tape(&mut self, records: &[Record]) -> Tape {
        let tape = self.decoder.lines.tape.get_or_insert_default();
        let last_line = records.last().map_or(0, |record| record.end_line);
        let is_all = self.is_finished && self.waiting.is_empty();
        let given = match is_all {
            true => tape.starts.len(),
            false => tape
                .starts
                .partition_point(|start| start.number <= last_line)
                .max(tape.starts.len().saturating_sub(MOST_LINES)),
        };
        let offset =
            |place: usize| tape.starts.get(place).map_or(tape.bytes.len(), |start| start.offset);
        let is_unfinished = !is_all && given > 0 && given == tape.starts.len();
        let next_line = self.waiting.first().map_or(usize::MAX, |record| record.line);
        let shared = tape.starts.partition_point(|start| start.number < next_line);
        let (end, dropped) = (offset(given), shared.min(given - usize::from(is_unfinished)));
        let taken =
            Tape { bytes: tape.bytes[..end].to_vec(), starts: tape.starts[..given].to_vec() };
        let shift = offset(dropped);
        tape.bytes.drain(..shift);
        tape.starts.drain(..dropped);
        tape.starts.iter_mut().for_each(|start| start.offset -= shift);
        taken
    }
}
