//! Where every line ends up: in the reader of classic layouts, or in a record that is read already.
//! Such a record holds a place among the classic entries, so that all come out in the order of the text.

use super::{
    super::plain::Options,
    record::{Attempt, Fault, Record, Subject},
    remarks::Remarks,
};
use crate::text::{Details, Entry, ReadError, Stages, input::split::Source};
use alloc::{collections::VecDeque, vec::Vec};

#[derive(Debug)]
pub struct Sink {
    pub classic: Stages,
    pub options: Options,
    /// The size of the last puzzle, which a damaged one probably has too.
    pub size: Option<usize>,
    pub remarks: Remarks,
    placed: VecDeque<Record>,
}

impl Sink {
    pub fn new(options: Options) -> Self {
        Self {
            classic: Stages::detailed(),
            options,
            size: options.size,
            remarks: Remarks::default(),
            placed: VecDeque::new(),
        }
    }

    pub fn pass(&mut self, source: Source) {
        self.remarks.read(source);
        self.classic.read(source);
    }

    /// A grid ends a list of records, and anything else goes on with one.
    pub fn add(&mut self, record: Record, is_grid: bool) {
        self.size = record.size().or(self.size);
        self.classic.hold_place(record.line, is_grid);
        self.placed.push_back(record);
    }

    /// The size of the last puzzle, unless that is 9 and a damaged one is for the classic reader.
    pub fn other_size(&self) -> Option<usize> {
        self.size.filter(|&size| size != 9)
    }

    /// Adds the records that are complete.
    pub fn take(&mut self, records: &mut Vec<Record>) {
        let (entries, details) = self.classic.take_detailed();
        for (entry, details) in entries.iter().zip(&details) {
            records.extend(match details.is_placeholder {
                true => self.placed.pop_front(),
                false => Some(of_entry(entry, details)),
            });
        }
    }
}

fn of_entry(entry: &Result<Entry, ReadError>, details: &Details) -> Record {
    let unreadable = |error| Attempt::Unreadable(Fault::Classic(error));
    let (subject, attempt) = match (entry, details.puzzle) {
        (Ok(Entry { board, attempt: Some(attempt), .. }), _) => {
            (Subject::Classic(*board), Attempt::Classic(*attempt))
        }
        (Ok(entry), _) => {
            (Subject::Classic(entry.board), details.remnant.map_or(Attempt::Absent, unreadable))
        }
        (Err(error), Some(board)) => (Subject::Classic(board), unreadable(*error)),
        (Err(error), None) => (Subject::Fault(Fault::Classic(*error)), Attempt::Absent),
    };
    let record = Record::new(details.line, details.end_line, subject);
    Record { attempt, promises_solutions: details.promises_solutions, ..record }
}
