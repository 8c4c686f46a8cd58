//! A record as the checker takes it: a puzzle, and the one of its answers that decides its standing.

use super::verdict::AttemptVerdict;
use crate::{
    Board, Reason,
    text::{
        plan::record::{Answer, Record, Role},
        puzzle::{self, Options},
        reader::{attempt_of, board_of},
        records::item::Origin,
    },
    variant::{Error, Parsed, validate},
    verdict,
};
use alloc::{boxed::Box, format, vec::Vec};

/// An answer, or else the reason why there is none.
pub type Attempt<Digits> = Result<Digits, Option<AttemptVerdict>>;

#[derive(Clone, Debug)]
pub struct Classic {
    pub puzzle: Board,
    pub attempt: Attempt<Board>,
}

#[derive(Clone, Debug)]
pub struct Variant {
    pub parsed: Parsed,
    pub attempt: Attempt<Vec<u8>>,
    /// Some of its rules were read from prose, and may have been misread.
    pub is_guessed: bool,
    /// The record's own solution, which is all that there is to go by where rules are unread.
    pub reference: Option<Vec<u8>>,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Classic(Classic),
    Variant(Box<Variant>),
    Unreadable,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub origin: Origin,
    pub subject: Subject,
    /// Why the puzzle, or else the attempt, could not be read.
    pub fault: Option<Box<Error>>,
}

pub fn keeps_givens(puzzle: &Board, attempt: &Board) -> bool {
    // Without an early exit this is a few vector instructions.
    let cells = puzzle.as_ascii().iter().zip(attempt.as_ascii());
    cells.fold(true, |all, (&given, &digit)| all & ((given == b'.') | (given == digit)))
}

pub fn solves(puzzle: &Board, attempt: &Board) -> bool {
    keeps_givens(puzzle, attempt) && verdict(attempt.as_ascii()) == crate::Verdict::Solved
}

/// The first answer that is not right, or else the first. Responses come before solutions.
fn deciding<Digits>(
    mut answers: impl Iterator<Item = Digits>,
    is_right: impl Fn(&Digits) -> bool,
) -> Option<Digits> {
    let (first, mut rest) = (answers.next()?, answers.peekable());
    let looks_on = rest.peek().is_some() && is_right(&first);
    Some(rest.find(|answer| looks_on && !is_right(answer)).unwrap_or(first))
}

/// Nearly every record of a large file is a sound 9×9 with such answers, and needs no more than this.
fn plain_classic(record: &Record) -> Option<Classic> {
    let is_plain = record.extras.is_none() && !record.puzzle.is_labels();
    let puzzle = board_of(&record.puzzle).ok().filter(|_| is_plain)?;
    let read = |Answer { role, grid }: &Answer| attempt_of(*role, grid.as_ref()?, &puzzle).ok();
    let is_right = |answer: &Option<Board>| answer.is_some_and(|board| solves(&puzzle, &board));
    let attempt = match deciding(record.answers.iter().map(read), is_right) {
        Some(board) => Ok(board?),
        None => Err(None),
    };
    Some(Classic { puzzle, attempt })
}

/// Without the option `variants`, anything but a classic board is a fault.
fn refusal(parsed: &Parsed) -> Error {
    let size = parsed.puzzle.size();
    let (reason, words) = match parsed.unchecked.first() {
        _ if size != 9 => (Reason::OtherSize, format!("is {size}×{size}")),
        Some(note) if parsed.puzzle.rules().is_empty() => {
            (Reason::OtherRules, format!("may have rules of its own ({note})"))
        }
        _ => (Reason::OtherRules, "has rules or regions of its own".into()),
    };
    Error::new(reason, &format!("This puzzle {words}, which takes the option `variants`."))
}

type Read = Option<Result<Vec<u8>, Error>>;

fn answers_of(record: &Record, parsed: &Parsed) -> Vec<(Role, Read)> {
    let read = |role: Role, grid| match puzzle::record::answer(grid, parsed) {
        Ok(digits) if role == Role::Saved => parsed.puzzle.filled_in(&digits),
        other => other,
    };
    let written = record
        .answers
        .iter()
        .map(|Answer { role, grid }| (*role, grid.as_ref().map(|grid| read(*role, grid))));
    // A notation holds these itself.
    let held = [(Role::Saved, &parsed.attempt), (Role::Solution, &parsed.solution)];
    let held =
        held.into_iter().filter_map(|(role, digits)| Some((role, Some(Ok(digits.clone()?)))));
    written.chain(held).collect()
}

fn is_classic(parsed: &Parsed) -> bool {
    let Parsed { puzzle, unchecked, .. } = parsed;
    puzzle.size() == 9
        && puzzle.has_usual_boxes()
        && puzzle.rules().is_empty()
        && unchecked.is_empty()
}

impl Subject {
    /// With the fault of its attempt, if that cannot be read.
    fn of(
        record: &Record,
        options: Options,
        variants: bool,
        wants_answers: bool,
    ) -> Result<(Self, Option<Error>), Error> {
        let parsed = puzzle::record::puzzle(record, options)?;
        if !variants && !is_classic(&parsed) {
            return Err(refusal(&parsed).at_line(record.origin.span.line));
        }
        let mut answers = if wants_answers { answers_of(record, &parsed) } else { Vec::new() };
        let named = record.extras.as_ref().and_then(|extras| extras.reference.as_ref());
        let named = named.and_then(|grid| puzzle::record::answer(grid, &parsed).ok());
        let first = || answers.iter().find(|answer| answer.0 == Role::Solution)?.1.clone()?.ok();
        let reference = named
            .or_else(first)
            .filter(|digits| !parsed.unchecked.is_empty() && !digits.contains(&0));
        answers.dedup_by(|one, other| matches!((&one.1, &other.1), (Some(Ok(one)), Some(Ok(other))) if one == other));
        let is_right = |answer: &Read| {
            let Some(Ok(digits)) = answer else { return false };
            validate(&parsed.puzzle, Some(digits)).is_ok_and(|report| report.is_solved())
                && reference.as_ref().is_none_or(|reference| reference == digits)
        };
        let (attempt, fault) = match deciding(answers.into_iter().map(|answer| answer.1), is_right)
        {
            None => (Err(None), None),
            Some(None) => (Err(Some(AttemptVerdict::Missing)), None),
            Some(Some(Err(fault))) => (Err(Some(AttemptVerdict::Unreadable)), Some(fault)),
            Some(Some(Ok(digits))) => (Ok(digits), None),
        };
        if is_classic(&parsed) {
            let puzzle = Board::from_digits(parsed.puzzle.givens());
            let attempt = attempt.map(|digits| Board::from_digits(&digits));
            return Ok((Self::Classic(Classic { puzzle, attempt }), fault));
        }
        let is_guessed = !parsed.readings.is_empty() && !parsed.unchecked.is_empty();
        Ok((Self::Variant(Box::new(Variant { parsed, attempt, is_guessed, reference })), fault))
    }
}

impl Case {
    /// `wants_answers` is false where only the puzzles matter.
    pub fn of(mut record: Record, options: Options, variants: bool, wants_answers: bool) -> Self {
        if !wants_answers {
            record.answers.clear();
        }
        let (subject, fault) = match options.reads_classic().then(|| plain_classic(&record)) {
            Some(Some(classic)) => (Subject::Classic(classic), None),
            _ => Subject::of(&record, options, variants, wants_answers)
                .unwrap_or_else(|error| (Subject::Unreadable, Some(error))),
        };
        Self { origin: record.origin, subject, fault: fault.map(Box::new) }
    }

    pub fn classic(&self) -> Option<&Classic> {
        if let Subject::Classic(classic) = &self.subject { Some(classic) } else { None }
    }

    pub fn variant(&self) -> Option<&Variant> {
        if let Subject::Variant(variant) = &self.subject { Some(variant) } else { None }
    }

    /// The reader's message, if the puzzle or the attempt could not be read.
    pub fn unreadable(&self) -> &str {
        self.fault.as_ref().map_or("", |fault| &fault.message)
    }
}
