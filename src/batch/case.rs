//! A record as the checker takes it: a puzzle, and the one of its answers that decides its standing.

use super::verdict::AttemptVerdict;
use crate::{
    Board, Reason,
    text::{
        grids::grid::Grid,
        plan::record::{Answer, Record, Role},
        puzzle::{self, Options},
        reader::{board_of, with_givens},
        records::item::Origin,
    },
    variant::{Error, Parsed, Puzzle, validate},
    verdict,
};
use alloc::{boxed::Box, format, string::String, vec::Vec};

/// An error, with its column if that is known.
pub type Fault = Box<(Error, Option<usize>)>;
/// An answer, or else the reason why there is none.
pub type Attempt<Digits> = Result<Digits, Option<AttemptVerdict>>;

#[derive(Clone, Debug)]
pub struct Classic {
    pub puzzle: Board,
    pub attempt: Attempt<Board>,
}

#[derive(Clone, Debug)]
pub struct Variant {
    pub puzzle: Puzzle,
    pub attempt: Attempt<Vec<u8>>,
    /// Whatever may be a rule of the puzzle, and is not checked.
    pub unchecked: Vec<String>,
    /// Some of its rules were read from prose, and may have been misread.
    pub is_guessed: bool,
    /// The record's own solution, which is all that there is to go by where rules are unread.
    pub reference: Option<Vec<u8>>,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Classic(Classic),
    Variant(Box<(Variant, Parsed)>),
    Unreadable,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub origin: Origin,
    pub subject: Subject,
    /// Why the puzzle, or else the attempt, could not be read.
    pub fault: Option<Fault>,
}

pub fn keeps_givens(puzzle: &Board, attempt: &Board) -> bool {
    // Without an early exit this is a few vector instructions.
    let cells = puzzle.as_ascii().iter().zip(attempt.as_ascii());
    cells.fold(true, |all, (&given, &digit)| all & ((given == b'.') | (given == digit)))
}

/// The first answer that is not right, or else the first. Responses come before solutions.
fn deciding<Digits>(
    mut answers: impl Iterator<Item = Digits>,
    is_right: impl Fn(&Digits) -> bool,
) -> Option<Digits> {
    let first = answers.next()?;
    let mut rest = answers.peekable();
    if rest.peek().is_some() && is_right(&first) {
        rest.find(|answer| !is_right(answer)).or(Some(first))
    } else {
        Some(first)
    }
}

/// Nearly every record of a large file is a sound 9×9 with such answers, and needs no more than this.
fn plain_classic(record: &Record) -> Option<Classic> {
    let puzzle = board_of(&record.puzzle)
        .ok()
        .filter(|_| record.extras.is_none() && !record.puzzle.is_labels())?;
    let read = |Answer { role, grid }: &Answer| {
        let board = board_of(grid.as_ref()?).ok()?;
        Some(if *role == Role::Saved { with_givens(board, &puzzle) } else { board })
    };
    let is_right = |answer: &Option<Board>| {
        answer.is_some_and(|board| {
            keeps_givens(&puzzle, &board) && verdict(board.as_ascii()) == crate::Verdict::Solved
        })
    };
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

type Read = Option<Result<Vec<u8>, Fault>>;

fn answers_of(record: &Record, parsed: &Parsed) -> Vec<(Role, Read)> {
    let read = |role: Role, grid: &Grid| {
        let mut digits = puzzle::record::answer(grid, parsed)
            .map_err(|error| Box::new((error, grid.fault.and_then(|fault| fault.column))))?;
        for (digit, &given) in
            digits.iter_mut().zip(parsed.puzzle.givens()).filter(|_| role == Role::Saved)
        {
            *digit = if *digit == 0 { given } else { *digit };
        }
        Ok(digits)
    };
    let mut answers: Vec<_> = record
        .answers
        .iter()
        .map(|Answer { role, grid }| (*role, grid.as_ref().map(|grid| read(*role, grid))))
        .collect();
    // A notation holds these itself.
    for (role, digits) in [(Role::Saved, &parsed.attempt), (Role::Solution, &parsed.solution)] {
        answers.extend(digits.clone().map(|digits| (role, Some(Ok(digits)))));
    }
    answers
}

impl Case {
    /// `wants_answers` is false where only the puzzles matter.
    pub fn of(mut record: Record, options: Options, variants: bool, wants_answers: bool) -> Self {
        if !wants_answers {
            record.answers.clear();
        }
        if let Some(classic) = options.reads_classic().then(|| plain_classic(&record)).flatten() {
            return Self { origin: record.origin, subject: Subject::Classic(classic), fault: None };
        }
        let is_classic = |parsed: &Parsed| {
            parsed.is_plain()
                && parsed.unchecked.is_empty()
                && parsed.puzzle.size() == 9
                && parsed.puzzle.has_usual_boxes()
        };
        let parsed = puzzle::record::puzzle(&record, options).and_then(|parsed| {
            if variants || is_classic(&parsed) {
                Ok(parsed)
            } else {
                Err(refusal(&parsed).at_line(record.origin.span.line))
            }
        });
        let parsed = match parsed {
            Ok(parsed) => parsed,
            Err(error) => {
                let column = record.puzzle.fault.and_then(|fault| fault.column);
                return Self {
                    origin: record.origin,
                    subject: Subject::Unreadable,
                    fault: Some(Box::new((error, column))),
                };
            }
        };

        let mut answers = if wants_answers { answers_of(&record, &parsed) } else { Vec::new() };
        let named = record
            .extras
            .as_ref()
            .and_then(|extras| puzzle::record::answer(extras.reference.as_ref()?, &parsed).ok());
        let reference = named
            .or_else(|| answers.iter().find(|answer| answer.0 == Role::Solution)?.1.clone()?.ok());
        let reference =
            reference.filter(|digits| !parsed.unchecked.is_empty() && !digits.contains(&0));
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
        let subject = if is_classic(&parsed) {
            let puzzle = Board::from_digits(parsed.puzzle.givens());
            Subject::Classic(Classic {
                puzzle,
                attempt: attempt.map(|digits| Board::from_digits(&digits)),
            })
        } else {
            let variant = Variant {
                puzzle: parsed.puzzle.clone(),
                attempt,
                unchecked: parsed.unchecked.clone(),
                is_guessed: !parsed.readings.is_empty() && !parsed.unchecked.is_empty(),
                reference,
            };
            Subject::Variant(Box::new((variant, parsed)))
        };
        Self { origin: record.origin, subject, fault }
    }

    pub fn classic(&self) -> Option<&Classic> {
        if let Subject::Classic(classic) = &self.subject { Some(classic) } else { None }
    }

    pub fn variant(&self) -> Option<&Variant> {
        if let Subject::Variant(variant) = &self.subject { Some(&variant.0) } else { None }
    }

    /// The reader's message, if the puzzle or the attempt could not be read.
    pub fn unreadable(&self) -> &str {
        self.fault.as_ref().map_or("", |fault| &fault.0.message)
    }
}
