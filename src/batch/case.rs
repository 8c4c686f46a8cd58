//! A record as the checker takes it.

use super::verdict::AttemptVerdict;
use crate::{
    Board, Reason,
    formats::records::{Attempt, Record, Subject},
    variant::{Error, Puzzle},
    words::numeral,
};
use alloc::{string::String, vec::Vec};

/// A puzzle with its attempt, or else with the reason why there is none.
#[derive(Clone, Debug)]
pub struct Case<Givens, Digits> {
    pub puzzle: Givens,
    pub attempt: Result<Digits, Option<AttemptVerdict>>,
}

pub type Classic = Case<Board, Board>;
pub type Variant = Case<Puzzle, Vec<u8>>;

/// Makes a plain 9×9 a classic board. Without `variants`, any other puzzle becomes a fault.
pub fn admit(record: &mut Record, variants: bool) {
    let Subject::Variant(parsed) = &record.subject else { return };
    if let Some(board) = parsed.as_classic() {
        record.subject = Subject::Classic(board);
        record
            .attempt
            .digits()
            .iter()
            .for_each(|digits| record.attempt = Attempt::Classic(Board::from_digits(digits)));
    } else if !variants {
        let (side, advice) =
            (&numeral(parsed.puzzle.size()), ", which takes the option `variants`.");
        let error = match parsed.unchecked.first() {
            _ if parsed.puzzle.size() != 9 => {
                Error::new(Reason::OtherSize, &["This puzzle is ", side, "×", side, advice])
            }
            Some(note) if parsed.puzzle.rules().is_empty() => Error::new(
                Reason::OtherRules,
                &["This puzzle may have rules of its own (", note, ")", advice],
            ),
            _ => Error::new(
                Reason::OtherRules,
                &["This puzzle has rules or regions of its own", advice],
            ),
        };
        record.subject = Err(error.at_line(record.line)).into();
    }
}

fn absence(attempt: &Attempt) -> Option<AttemptVerdict> {
    match attempt {
        Attempt::Missing => Some(AttemptVerdict::Missing),
        Attempt::Unreadable(_) => Some(AttemptVerdict::Unreadable),
        _ => None,
    }
}

pub fn classic(record: &Record) -> Option<Classic> {
    let Subject::Classic(puzzle) = record.subject else { return None };
    let attempt = match &record.attempt {
        Attempt::Classic(board) => Ok(*board),
        other => other.digits().map(|digits| Board::from_digits(&digits)).ok_or(absence(other)),
    };
    Some(Case { puzzle, attempt })
}

pub fn variant(record: &Record) -> Option<Variant> {
    let Subject::Variant(parsed) = &record.subject else { return None };
    Some(Case {
        puzzle: parsed.puzzle.clone(),
        attempt: record.attempt.digits().ok_or(absence(&record.attempt)),
    })
}

/// Whatever may be a rule of its puzzle, and is not checked.
pub fn unchecked(record: &Record) -> &[String] {
    if let Subject::Variant(parsed) = &record.subject { &parsed.unchecked } else { &[] }
}
