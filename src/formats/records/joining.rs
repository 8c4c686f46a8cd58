//! Records that only make sense with their neighbours.

use super::{
    super::{
        parsed::Parsed,
        plain::{self, Options},
    },
    record::{Attempt, Record, Subject},
    token::is_layout,
};
use crate::{Board, Reason, variant::error::Error};
use alloc::{boxed::Box, vec::Vec};

/// The classic reader takes a jigsaw's labels for digits, and a label of 0 for an empty cell.
fn as_layout(board: &Board) -> Option<Parsed> {
    let marks = board.as_ascii();
    if marks[0] != marks[1] && marks[0] != marks[9]
        || marks.iter().filter(|&&mark| mark == marks[0]).count() != 9
    {
        return None;
    }
    let labels = marks.map(|mark| if mark == b'.' { b'0' } else { mark });
    is_layout(&labels).then(|| plain::read_word(&labels, Options::default()).ok())?
}

fn with_regions(record: &Record, layout: &Parsed) -> Option<Subject> {
    let (regions, size) = (layout.puzzle.regions(), layout.puzzle.size());
    // One row over and over is a lazy answer, and no jigsaw.
    let is_striped = regions.chunks(size).all(|row| row == &regions[..size]);
    let mut parsed =
        record.parsed().ok().filter(|parsed| !parsed.has_structure() && !is_striped)?;
    parsed.join_regions(regions).ok()?;
    Some(Subject::Variant(Box::new(parsed)))
}

/// What the classic reader took for a board may be a jigsaw's labels, or be written in another alphabet.
pub fn reread(mut record: Record, options: Options) -> Record {
    if let Subject::Classic(board) = &record.subject {
        if let Some(layout) = as_layout(board) {
            record.subject = Ok(layout).into();
        } else if !options.reads_classic() {
            record.subject =
                plain::reread(board, options).map_err(|error| error.at_line(record.line)).into();
        }
    }
    record
}

/// Adds a record, or joins it to the last: as its jigsaw, or as its solution.
pub fn push(records: &mut Vec<Record>, mut record: Record) {
    if let Attempt::Classic(board) = &record.attempt
        && let Some(subject) = as_layout(board).and_then(|layout| with_regions(&record, &layout))
    {
        (record.subject, record.attempt, record.promises_solutions) =
            (subject, Attempt::Absent, false);
    }
    let last = records.last_mut().filter(|last| matches!(last.attempt, Attempt::Absent));
    match (last, &record.subject) {
        (Some(last), Subject::Fault(fault)) if record.is_second_layer => {
            (last.attempt, last.end_line) = (Attempt::Unreadable(fault.clone()), record.end_line);
        }
        (Some(last), Subject::Variant(own))
            if record.is_second_layer && last.size() == record.size() =>
        {
            (last.attempt, last.end_line) =
                (Attempt::Digits(own.puzzle.givens().into()), record.end_line);
            last.promises_solutions = true;
        }
        (Some(last), Subject::Variant(own))
            if own.is_layout() && !record.has_fields && record.line <= last.end_line + 2 =>
        {
            match with_regions(last, own) {
                Some(subject) => (last.subject, last.end_line) = (subject, record.end_line),
                None => records.push(record),
            }
        }
        _ => records.push(record),
    }
}

/// In a list with a record on each line, makes one fault of the records of a line that has several.
pub fn part_run_on_lines(records: &mut Vec<Record>) {
    let is_alone = |records: &[Record], place: usize, line: usize| {
        let is_on_line = |place: usize| {
            records.get(place).is_some_and(|own| own.line == line && own.end_line == line)
        };
        is_on_line(place) && !is_on_line(place.wrapping_sub(1)) && !is_on_line(place + 1)
    };
    let mut start = 0;
    while let Some(Record { line, .. }) = records.get(start) {
        let line = *line;
        let end = start + records[start..].iter().take_while(|own| own.line == line).count();
        let is_in_list = || {
            let above = (1..=2)
                .take_while(|&by| is_alone(records, start.wrapping_sub(by), line.wrapping_sub(by)));
            let below = (1..=2).take_while(|&by| is_alone(records, end + by - 1, line + by));
            above.count() + below.count() >= 2
        };
        if end > start + 1 && is_in_list() {
            let error = Error::new(
                Reason::MultipleBoards,
                &["Several records have run together: a line end is missing."],
            );
            records.splice(start..end, [Record::new(line, line, Err(error.at_line(line)))]);
            start += 1;
        } else {
            start = end;
        }
    }
}
